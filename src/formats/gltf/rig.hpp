// glTF's nodes and animations.
#pragma once

#include "formats/gltf/document.hpp"

namespace curio::formats::gltf {

/// Fills in the model's nodes, parents first, and its clips. Returns the model's index for each of
/// the file's nodes.
std::vector<int> read_rig(Document& file, art::Model& model);

} // namespace curio::formats::gltf
