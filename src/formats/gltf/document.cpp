// The file itself: the .glb container, the JSON, and the files that it names.
#include "formats/gltf/document.hpp"

#include "base/limits.hpp"
#include "base/problems.hpp"
#include "base/text.hpp"
#include "formats/json.hpp"

#include <fmt/core.h>

#include <cmath>
#include <cstring>
#include <utility>

namespace curio::formats::gltf {
namespace {

std::uint32_t word_at(std::string_view bytes, std::size_t at) {
    std::uint32_t word = 0;
    std::memcpy(&word, bytes.data() + at, sizeof word);
    return word;
}

/// The first chunk of each type.
std::map<std::string_view, std::string_view> chunks_of(std::string_view glb, const Document& file) {
    constexpr std::size_t header = 12;
    constexpr std::size_t chunk_header = 8;
    if (glb.size() < header || word_at(glb, 8) < header || word_at(glb, 8) > glb.size()) {
        file.refuse("the file is cut short");
    }
    if (word_at(glb, 4) != 2) {
        file.refuse(fmt::format("this is glTF {}, not glTF 2", word_at(glb, 4)));
    }
    std::map<std::string_view, std::string_view> chunks;
    std::string_view rest = glb.substr(header, word_at(glb, 8) - header);
    while (rest.size() >= chunk_header) {
        const std::size_t length = word_at(rest, 0);
        if (length > rest.size() - chunk_header) {
            file.refuse("a chunk runs past the end of the file");
        }
        chunks.emplace(rest.substr(4, 3), rest.substr(chunk_header, length));
        rest.remove_prefix(chunk_header + length);
    }
    return chunks;
}

/// Materials' extensions only refine a look that the core describes too.
bool can_do_without(const std::string& extension) {
    return extension == "KHR_texture_transform" || extension == "KHR_mesh_quantization" ||
           extension == "KHR_lights_punctual" || extension.starts_with("KHR_materials_");
}

std::string percent_decoded(const std::string& uri) {
    std::string text;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        const int byte = uri[i] == '%' ? parse_int(uri.substr(i + 1, 2), 16).value_or(0) : 0;
        text += byte > 0 ? static_cast<char>(byte) : uri[i];
        i += byte > 0 ? 2 : 0;
    }
    return text;
}

std::size_t triangles_in(const tinygltf::Primitive& primitive, const Document& file) {
    const auto positions = primitive.attributes.find("POSITION");
    if (positions == primitive.attributes.end() || primitive.mode < TINYGLTF_MODE_TRIANGLES) {
        return 0;
    }
    const int counted = primitive.indices >= 0 ? primitive.indices : positions->second;
    const std::size_t corners = file.at(file.parsed().accessors, counted, "accessor").count;
    return primitive.mode == TINYGLTF_MODE_TRIANGLES ? corners / 3
                                                     : std::max<std::size_t>(corners, 2) - 2;
}

double rounded(float number) {
    return std::round(double{number} * 1e4) / 1e4;
}

} // namespace

Document::Document(const Files& files, const std::string& name) : files_(&files), name_(name) {
    const std::string bytes = files.read(name);
    if (bytes.starts_with("glTF")) {
        auto chunks = chunks_of(bytes, *this);
        chunk_ = chunks["BIN"];
        const std::string_view json = chunks["JSO"];
        parse(std::string(json.substr(0, json.find('\0'))));
        return;
    }
    if (bytes.find('{') == bytes.npos || bytes.starts_with("Kaydara") ||
        bytes.starts_with("BLENDER")) {
        refuse("this is not a glTF model");
    }
    parse(decode_text(bytes, files.shown(name)));
}

void Document::parse(const std::string& json) {
    nlohmann::json tree = parse_json(json, files_->shown(name_));
    const JsonValue top(tree, files_->shown(name_));
    if (!top.has("asset") || !top["asset"]["version"].text().starts_with("2.")) {
        refuse("this is not a glTF 2 model");
    }
    const auto list = [&](const char* key) {
        return top.has(key) ? top[key].items() : std::vector<JsonValue>{};
    };
    for (const JsonValue& extension : list("extensionsRequired")) {
        if (!can_do_without(extension.text())) {
            throw Error({files_->shown(name_)},
                        fmt::format("the model needs the extension {}, which Curio lacks. Export "
                                    "it with no compression, and with PNG or JPEG textures.",
                                    extension.text()));
        }
    }
    for (const auto& [key, sources] : {std::pair{"buffers", &buffers_}, {"images", &images_}}) {
        for (const JsonValue& item : list(key)) {
            Source& source = sources->emplace_back();
            source.uri = item.has("uri") ? item["uri"].text() : "";
            source.view = item.has("bufferView") ? item["bufferView"].integer(0, INT32_MAX) : -1;
        }
        tree.erase(key);
    }
    const std::string rest = tree.dump();
    std::string fault;
    std::string warning;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&parsed_, &fault, &warning, rest.data(),
                                                  static_cast<unsigned>(rest.size()), "")) {
        refuse(fmt::format("the model is damaged ({})", trimmed(split(fault, '\n').front())));
    }
}

void Document::refuse(const std::string& why) const {
    throw Error({files_->shown(name_)}, why + ". Export it again, as glTF 2.0.");
}

void Document::refuse_size(std::size_t limit, const std::string& things) const {
    throw Error({files_->shown(name_)},
                fmt::format("the model has more than the limit of {} {}. Make it simpler, or split "
                            "it up.",
                            limit, things));
}

std::size_t Document::checked(int index, std::size_t count, const char* noun) const {
    if (index < 0 || static_cast<std::size_t>(index) >= count) {
        refuse(fmt::format("the model uses {} {}, and has {} of them", noun, index, count));
    }
    return static_cast<std::size_t>(index);
}

std::string Document::path_of(const std::string& uri) const {
    const std::string relative = percent_decoded(uri);
    if (relative.find(':') != relative.npos || relative.starts_with('/') ||
        relative.starts_with('\\')) {
        throw Error({files_->shown(name_)},
                    fmt::format("\"{:.80}\" is not a path from the model's folder. Put the file "
                                "beside the model, or export it as one .glb.",
                                relative));
    }
    std::string path = joined(folder_of(name_), relative);
    if (!files_->has_file(path)) {
        const std::string hint = suggest_file(*files_, path);
        throw Error({files_->shown(name_)},
                    fmt::format("no file \"{}\", which the model uses.{}", path,
                                hint.empty() ? " Copy it there, or export one .glb." : hint));
    }
    return path;
}

std::string Document::fetch(const std::string& uri) {
    std::string bytes;
    if (uri.starts_with("data:")) {
        // tinygltf knows only a few media types, and the bytes themselves say what they are.
        const std::string plain = "data:application/octet-stream" +
                                  uri.substr(std::min(uri.find(";base64,"), uri.size()));
        std::vector<unsigned char> decoded;
        std::string type;
        if (!tinygltf::DecodeDataURI(&decoded, type, plain, 0, false)) {
            refuse("an embedded buffer or texture is not base64");
        }
        bytes.assign(decoded.begin(), decoded.end());
    } else {
        bytes = files_->read(path_of(uri));
    }
    if ((bytes_read_ += bytes.size()) > limits::file_bytes) {
        refuse_size(limits::file_bytes, "bytes");
    }
    return bytes;
}

std::string_view Document::view_bytes(int view) {
    const tinygltf::BufferView& part = at(parsed_.bufferViews, view, "buffer view");
    Source& buffer = buffers_[checked(part.buffer, buffers_.size(), "buffer")];
    if (!buffer.bytes) {
        buffer.bytes = buffer.uri.empty() ? std::exchange(chunk_, {}) : fetch(buffer.uri);
    }
    const std::string_view bytes = *buffer.bytes;
    if (part.byteOffset > bytes.size() || part.byteLength > bytes.size() - part.byteOffset) {
        refuse(fmt::format("buffer view {} runs past the end of its buffer", view));
    }
    return bytes.substr(part.byteOffset, part.byteLength);
}

std::string Document::description(const art::Model& model) const {
    std::size_t triangles = 0;
    for (const tinygltf::Mesh& mesh : parsed_.meshes) {
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            triangles += triangles_in(primitive, *this);
        }
    }
    const auto corner = [](art::Vec3 at) {
        return nlohmann::json{rounded(at.x), rounded(at.y), rounded(at.z)};
    };
    nlohmann::json json{{"nodes", parsed_.nodes.size()},
                        {"meshes", parsed_.meshes.size()},
                        {"triangles", triangles},
                        {"materials", parsed_.materials.size()},
                        {"lamps", model.lamps.size()},
                        {"least", corner(model.least)},
                        {"most", corner(model.most)},
                        {"skin_joints", nlohmann::json::array()},
                        {"animations", nlohmann::json::array()}};
    for (const tinygltf::Skin& skin : parsed_.skins) {
        json["skin_joints"].push_back(skin.joints.size());
    }
    for (const art::Clip& clip : model.clips) {
        json["animations"].push_back({{"name", clip.name}, {"seconds", rounded(clip.seconds)}});
    }
    return json.dump();
}

} // namespace curio::formats::gltf
