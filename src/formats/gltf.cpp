// A glTF scene, gathered into one mesh for each material.
#include "formats/gltf.hpp"

#include "base/disk.hpp"
#include "formats/gltf/primitives.hpp"
#include "formats/gltf/rig.hpp"

namespace curio::formats {
namespace {

using namespace gltf;

constexpr std::size_t part_limit = 100'000;
constexpr float farthest = 1e6;

class SceneReader {
public:
    SceneReader(Document& file, SharedTextures& textures) : file_(file), textures_(textures) {}

    art::Model read() {
        const std::vector<int> places = read_rig(file_, model_);
        place_nodes(places);
        for (std::size_t i = 0; i < places.size(); ++i) {
            const Spot& spot = spots_[static_cast<std::size_t>(places[i])];
            if (spot.in_scene) {
                add_mesh(file_.parsed().nodes[i], spot, places);
                add_lamp(file_.parsed().nodes[i], spot);
            }
        }
        std::erase_if(model_.meshes, [](const art::Mesh& mesh) { return mesh.indices.empty(); });
        if (model_.bones.empty()) {
            model_.bones.emplace_back();
        }
        measure();
        return std::move(model_);
    }

private:
    /// Where a node is. What it holds is baked into the space of its anchor, the nearest node at or
    /// above it that any clip moves, so only those need bones.
    struct Spot {
        bool in_scene = false;
        int anchor = -1;
        art::Matrix to_anchor;
        art::Matrix at_rest;
    };

    void place_nodes(const std::vector<int>& places) {
        const tinygltf::Model& parsed = file_.parsed();
        spots_.resize(model_.nodes.size(), {.in_scene = parsed.scenes.empty()});
        if (!parsed.scenes.empty()) {
            for (int root :
                 file_.at(parsed.scenes, std::max(0, parsed.defaultScene), "scene").nodes) {
                spots_[static_cast<std::size_t>(file_.at(places, root, "node"))].in_scene = true;
            }
        }
        for (const art::Clip& clip : model_.clips) {
            for (const art::Track& track : clip.tracks) {
                spots_[track.node].anchor = static_cast<int>(track.node);
            }
        }
        for (std::size_t i = 0; i < spots_.size(); ++i) {
            const art::Node& node = model_.nodes[i];
            const Spot above =
                node.parent < 0 ? Spot{} : spots_[static_cast<std::size_t>(node.parent)];
            Spot& spot = spots_[i];
            spot.in_scene |= above.in_scene;
            spot.at_rest = above.at_rest * node.rest.matrix();
            if (spot.anchor < 0) {
                spot.anchor = above.anchor;
                spot.to_anchor = above.to_anchor * node.rest.matrix();
            }
        }
    }

    std::uint8_t bone_for(const art::Bone& bone) {
        const auto index = std::ranges::find(model_.bones, bone) - model_.bones.begin();
        if (index == std::ssize(model_.bones)) {
            if (model_.bones.size() == art::bone_limit) {
                file_.refuse_size(art::bone_limit, "joints and moving parts");
            }
            model_.bones.push_back(bone);
        }
        return static_cast<std::uint8_t>(index);
    }

    const std::vector<std::uint8_t>& joints_of(int skin_index, const std::vector<int>& places) {
        std::vector<std::uint8_t>& joints = skins_[skin_index];
        if (skin_index == -1 || !joints.empty()) {
            return joints;
        }
        const tinygltf::Skin& skin = file_.at(file_.parsed().skins, skin_index, "skin");
        const bool has_binds = skin.inverseBindMatrices != -1;
        const Numbers binds =
            has_binds ? file_.numbers(skin.inverseBindMatrices, 16, 16) : Numbers{};
        if (has_binds && binds.count < skin.joints.size()) {
            file_.refuse("a skin has fewer inverse bind matrices than joints");
        }
        for (int joint : skin.joints) {
            art::Bone bone{file_.at(places, joint, "node")};
            if (has_binds) {
                std::copy_n(binds[joints.size()], binds.width, bone.inverse_bind.values.begin());
            }
            joints.push_back(bone_for(bone));
        }
        return joints;
    }

    void add_mesh(const tinygltf::Node& node, const Spot& spot, const std::vector<int>& places) {
        if (node.mesh == -1) {
            return;
        }
        for (const auto& primitive :
             file_.at(file_.parsed().meshes, node.mesh, "mesh").primitives) {
            if (++parts_ > part_limit) {
                file_.refuse_size(part_limit, "parts");
            }
            if (!finishes_.contains(primitive.material)) {
                const Finish finish = read_material(file_, primitive.material, textures_);
                finishes_[primitive.material] = {finish, model_.meshes.size()};
                model_.meshes.push_back({finish.material});
            }
            const auto& [finish, mesh] = finishes_.at(primitive.material);
            // A skinned mesh follows its joints alone, wherever its own node is.
            const auto& joints =
                joints_of(primitive.attributes.contains("JOINTS_0") ? node.skin : -1, places);
            art::Mesh part = read_primitive(file_, primitive, finish, joints);
            if (joints.empty()) {
                anchor(part, spot);
            }
            append(part, model_.meshes[mesh]);
        }
    }

    void anchor(art::Mesh& part, const Spot& spot) {
        const std::uint8_t bone = bone_for({spot.anchor});
        for (art::Vertex& vertex : part.vertices) {
            vertex = skinned(vertex, {&spot.to_anchor, 1});
            vertex.bones[0] = bone;
        }
        if (spot.at_rest.mirrors()) {
            std::ranges::reverse(part.indices);
        }
    }

    void append(const art::Mesh& part, art::Mesh& mesh) {
        if ((vertices_ += part.vertices.size()) > vertex_limit) {
            file_.refuse_size(vertex_limit, "vertices");
        }
        for (std::uint32_t index : part.indices) {
            mesh.indices.push_back(index + static_cast<std::uint32_t>(mesh.vertices.size()));
        }
        mesh.vertices.insert(mesh.vertices.end(), part.vertices.begin(), part.vertices.end());
    }

    void add_lamp(const tinygltf::Node& node, const Spot& spot) {
        const int index =
            index_from(narrowed(number_in(node.extensions, "KHR_lights_punctual", "light", -1)));
        if (index == -1) {
            return;
        }
        const tinygltf::Light& light = file_.at(file_.parsed().lights, index, "light");
        if (light.type == "directional") {
            return;
        }
        // Editors' candelas run to thousands, and they seldom give a range.
        model_.lamps.push_back(
            {require_near(spot.at_rest.column(3)),
             light.color.size() == 3 ? color_from_linear(light.color.data())
                                     : art::Color::rgb(0xffffff),
             light.range > 0 ? narrowed(std::min(light.range, 32.0)) : 4,
             narrowed(light.intensity > 8 ? 1 : std::max(light.intensity, 0.0))});
    }

    art::Vec3 require_near(art::Vec3 point) const {
        if (!(dot(point, point) < farthest * farthest)) {
            file_.refuse("part of the model is more than a million units from its origin");
        }
        return point;
    }

    void measure() {
        const std::vector<art::Matrix> bones = bone_matrices(model_, rest_pose(model_));
        art::Vec3 least{farthest, farthest, farthest};
        art::Vec3 most = least * -1;
        for (const art::Mesh& mesh : model_.meshes) {
            for (const art::Vertex& vertex : mesh.vertices) {
                const art::Vec3 at = require_near(skinned(vertex, bones).position);
                model_.least = least = {std::min(least.x, at.x), std::min(least.y, at.y),
                                        std::min(least.z, at.z)};
                model_.most =
                    most = {std::max(most.x, at.x), std::max(most.y, at.y), std::max(most.z, at.z)};
            }
        }
    }

    Document& file_;
    SharedTextures& textures_;
    art::Model model_;
    std::vector<Spot> spots_;
    std::map<int, std::vector<std::uint8_t>> skins_;
    /// For each of the file's materials, with its mesh in the model.
    std::map<int, std::pair<Finish, std::size_t>> finishes_;
    std::size_t parts_ = 0;
    std::size_t vertices_ = 0;
};

} // namespace

bool has_model_ending(std::string_view file) {
    return ending_of(file) == ".glb" || ending_of(file) == ".gltf";
}

art::Model read_gltf(const Files& files, const std::string& name, SharedTextures& textures) {
    Document file(files, name);
    return SceneReader(file, textures).read();
}

std::string describe_gltf(const Files& files, const std::string& name) {
    Document file(files, name);
    SharedTextures textures;
    return file.description(SceneReader(file, textures).read());
}

} // namespace curio::formats
