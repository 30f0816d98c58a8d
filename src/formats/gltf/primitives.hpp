// One primitive of a glTF mesh, as triangles.
#pragma once

#include "formats/gltf/materials.hpp"

namespace curio::formats::gltf {

inline constexpr std::size_t vertex_limit = 1'000'000;

/// In its node's own space, with no material. Empty for points and lines. Its vertices follow
/// `joints`, the bone of each of its skin's joints, unless there are none.
art::Mesh read_primitive(Document& file, const tinygltf::Primitive& primitive, const Finish& finish,
                         const std::vector<std::uint8_t>& joints);

} // namespace curio::formats::gltf
