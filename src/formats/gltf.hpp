// glTF 2.0 models, as .glb or .gltf. Buffers and textures are read through `files` alone.
#pragma once

#include "art/model.hpp"
#include "base/files.hpp"

namespace curio::formats {

/// Texture files that have been read, by Files::shown(), so that a kit's models share one image.
using SharedTextures = std::map<std::string, std::shared_ptr<const art::Image>>;

bool has_model_ending(std::string_view file);

/// Throws an Error that names the file, and the part of it that is wrong.
art::Model read_gltf(const Files& files, const std::string& name, SharedTextures& textures);

/// What `curio inspect` prints: the text of a JSON object, with the file's own counts of nodes,
/// meshes, triangles and joints, and its animations. Throws as read_gltf() does.
std::string describe_gltf(const Files& files, const std::string& name);

} // namespace curio::formats
