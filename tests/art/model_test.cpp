#include "base/disk.hpp"
#include "formats/gltf.hpp"
#include "formats/png.hpp"
#include "support/errors.hpp"
#include "support/paths.hpp"
#include "support/pictures.hpp"
#include "support/small_model.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>
#include <tiny_gltf.h>

namespace curio::test {
namespace {

using Changes = std::vector<std::pair<std::string, std::string>>;

art::Model model_in(const Files& files, const std::string& name) {
    formats::SharedTextures textures;
    return formats::read_gltf(files, name, textures);
}

art::Model small_model_with(const Changes& changes) {
    MemoryFiles files(small_model());
    files.contents["models/paint.png"] = formats::write_png(quartered());
    std::string& json = files.contents["models/m.gltf"];
    for (const auto& [old, replacement] : changes) {
        json.replace(json.find(old), old.size(), replacement);
    }
    return model_in(files, "models/m.gltf");
}

std::vector<art::Vertex> posed(const art::Model& model, std::size_t clip, float seconds) {
    art::Pose pose = rest_pose(model);
    apply_clip(model.clips.at(clip), seconds, pose);
    const std::vector<art::Matrix> bones = bone_matrices(model, pose);
    std::vector<art::Vertex> vertices = model.meshes.at(0).vertices;
    for (art::Vertex& vertex : vertices) {
        vertex = skinned(vertex, bones);
    }
    return vertices;
}

/// The specification's own formulas, in GLM's doubles, straight from the file. It knows only
/// tightly packed accessors and linear keys.
class Reckoner {
public:
    explicit Reckoner(const std::string& path) {
        std::string fault;
        EXPECT_TRUE(tinygltf::TinyGLTF().LoadBinaryFromFile(&file_, &fault, &fault, path)) << fault;
    }

    std::vector<glm::dvec3> positions(int clip, double seconds) const {
        std::vector<glm::dvec3> all;
        for (int n = 0; n < int(file_.nodes.size()); ++n) {
            const tinygltf::Node& node = file_.nodes[n];
            if (node.mesh < 0) {
                continue;
            }
            const auto& attributes = file_.meshes[node.mesh].primitives.at(0).attributes;
            std::vector<glm::dmat4> joints;
            for (int j = 0; node.skin >= 0 && j < int(file_.skins[node.skin].joints.size()); ++j) {
                const tinygltf::Skin& skin = file_.skins[node.skin];
                joints.push_back(global(skin.joints[j], clip, seconds) *
                                 glm::make_mat4(element(skin.inverseBindMatrices, j).data()));
            }
            const glm::dmat4 own = global(n, clip, seconds);
            for (int v = 0; v < int(file_.accessors[attributes.at("POSITION")].count); ++v) {
                glm::dmat4 matrix = joints.empty() ? own : glm::dmat4(0);
                for (int k = 0; k < 4 && !joints.empty(); ++k) {
                    matrix += joints.at(std::size_t(element(attributes.at("JOINTS_0"), v)[k])) *
                              element(attributes.at("WEIGHTS_0"), v)[k];
                }
                const auto at = element(attributes.at("POSITION"), v);
                all.emplace_back(matrix * glm::dvec4(at[0], at[1], at[2], 1));
            }
        }
        return all;
    }

private:
    std::vector<double> element(int index, int i) const {
        const tinygltf::Accessor& accessor = file_.accessors[index];
        const tinygltf::BufferView& view = file_.bufferViews[accessor.bufferView];
        const unsigned char* bytes = file_.buffers[0].data.data() + view.byteOffset +
                                     accessor.byteOffset +
                                     std::ptrdiff_t{i} * accessor.ByteStride(view);
        const int width = tinygltf::GetNumComponentsInType(accessor.type);
        const auto all = [&](auto* first) { return std::vector<double>(first, first + width); };
        return accessor.componentType == 5126   ? all(reinterpret_cast<const float*>(bytes))
               : accessor.componentType == 5123 ? all(reinterpret_cast<const std::uint16_t*>(bytes))
                                                : all(bytes);
    }

    glm::dmat4 global(int n, int clip, double seconds) const {
        const tinygltf::Node& node = file_.nodes[n];
        const auto turn = [](const std::vector<double>& q) {
            return glm::dquat(q[3], q[0], q[1], q[2]);
        };
        std::map<std::string, glm::dvec3> vectors{
            {"translation",
             node.translation.empty() ? glm::dvec3(0) : glm::make_vec3(node.translation.data())},
            {"scale", node.scale.empty() ? glm::dvec3(1) : glm::make_vec3(node.scale.data())}};
        glm::dquat rotation = node.rotation.empty() ? turn({0, 0, 0, 1}) : turn(node.rotation);
        for (const auto& channel : file_.animations[clip].channels) {
            if (channel.target_node != n) {
                continue;
            }
            const auto& sampler = file_.animations[clip].samplers[channel.sampler];
            EXPECT_EQ(sampler.interpolation, "LINEAR");
            const auto time = [&](int i) { return element(sampler.input, i)[0]; };
            const int last = int(file_.accessors[sampler.input].count) - 1;
            int i = 0;
            while (i < last && time(i + 1) <= seconds) {
                ++i;
            }
            const double t =
                i == last ? 0 : std::max(0.0, seconds - time(i)) / (time(i + 1) - time(i));
            const auto from = element(sampler.output, i);
            const auto to = element(sampler.output, std::min(i + 1, last));
            if (channel.target_path == "rotation") {
                rotation = glm::normalize(glm::slerp(turn(from), turn(to), t));
            } else {
                vectors[channel.target_path] =
                    glm::mix(glm::make_vec3(from.data()), glm::make_vec3(to.data()), t);
            }
        }
        glm::dmat4 above(1);
        for (int other = 0; other < int(file_.nodes.size()); ++other) {
            if (std::ranges::count(file_.nodes[other].children, n) > 0) {
                above = global(other, clip, seconds);
            }
        }
        return glm::scale(glm::translate(above, vectors["translation"]) * glm::mat4_cast(rotation),
                          vectors["scale"]);
    }

    tinygltf::Model file_;
};

const std::array corpus_models{"models/kenney-mini-arena/character-soldier",
                               "models/kenney-platformer/character"};

TEST(Models, OfOtherToolsAreDescribedAsExpected) {
    CURIO_NEEDS_CORPUS();
    for (const std::string name : corpus_models) {
        const std::string path = corpus_path(name + ".glb");
        const auto described = nlohmann::json::parse(formats::describe_gltf(DiskFiles{}, path));
        const auto expected =
            nlohmann::json::parse(read_file(corpus_path(name + ".expected.json")));
        for (const auto& field : expected.items()) {
            EXPECT_EQ(described.at(field.key()), field.value()) << name;
        }
        EXPECT_NE(model_in(DiskFiles{}, path).meshes.at(0).material.texture, nullptr);
    }
}

TEST(Models, OfOtherToolsArePosedAsTheSpecificationSays) {
    CURIO_NEEDS_CORPUS();
    for (const std::string name : corpus_models) {
        const std::string path = corpus_path(name + ".glb");
        const art::Model model = model_in(DiskFiles{}, path);
        const Reckoner reckoner(path);
        for (std::size_t clip = 0; clip < model.clips.size(); ++clip) {
            for (float share : {0.0F, 0.31F, 0.77F, 1.5F}) {
                const float seconds = share * model.clips[clip].seconds;
                const std::vector<art::Vertex> ours = posed(model, clip, seconds);
                const std::vector<glm::dvec3> theirs = reckoner.positions(int(clip), seconds);
                ASSERT_EQ(ours.size(), theirs.size());
                for (std::size_t v = 0; v < ours.size(); ++v) {
                    const art::Vec3 at = ours[v].position;
                    ASSERT_LT(glm::distance(theirs[v], {at.x, at.y, at.z}), 1e-4)
                        << name << " " << model.clips[clip].name << " at " << seconds;
                }
            }
        }
    }
}

TEST(Models, StepOrSlideOrCurveBetweenKeysAndHoldStillOutsideThem) {
    const art::Model model = small_model_with({});
    const auto x = [&](std::size_t clip, float seconds) {
        return posed(model, clip, seconds)[0].position.x;
    };
    EXPECT_EQ(x(0, 1.9F), 0);
    EXPECT_EQ(x(0, 2), 4);
    EXPECT_EQ(x(1, 0.5F), 1);
    // The cubic through (0, 0) and (2, 4) with slopes 3 and 1 is 3t - t²/2.
    EXPECT_FLOAT_EQ(x(2, 0.5F), 1.375F);
    EXPECT_FLOAT_EQ(x(2, 1.5F), 3.375F);
    EXPECT_EQ(x(2, -1), 0);
    EXPECT_EQ(x(2, 7), 4);
}

TEST(Models, KeepTheirFrontsOutwardsUnderAMirroringMatrix) {
    // x goes to -2z, y stays, z goes to -x, and all moves up by 5.
    const art::Model model = small_model_with(
        {{R"({"mesh":0})", R"({"mesh":0,"matrix":[0,0,-2,0, 0,1,0,0, -1,0,0,0, 0,5,0,1]})"}});
    const std::vector<art::Vertex> vertices = posed(model, 1, 0);
    EXPECT_NEAR(vertices[1].position.z, -2, 1e-5);
    EXPECT_NEAR(model.most.y, 6, 1e-5);
    EXPECT_NEAR(vertices[0].normal.x, -1, 1e-5);
    const auto corner = [&](int i) { return vertices[model.meshes[0].indices[i]].position; };
    EXPECT_LT(cross(corner(1) - corner(0), corner(2) - corner(0)).x, 0);
}

TEST(Models, ShareAVertexAmongItsJointsByWeight) {
    const std::array bones{art::Transform{{8, 0, 0}}.matrix(), art::Transform{{0, 4, 0}}.matrix()};
    const art::Vertex vertex{.bones = {1, 0}, .weights = {0.75F, 0.25F}};
    EXPECT_EQ(skinned(vertex, bones).position, (art::Vec3{2, 3, 0}));
}

TEST(Models, TakeSparseValuesFromAnEmbeddedBuffer) {
    // The one byte is the index 2, and the value is the buffer's (4, 0, 0).
    const art::Model model = small_model_with(
        {{R"(188}],)", R"(188},{"uri":"data:x/y;base64,Ag==","byteLength":1}],)"},
         {R"("buffer":0,"byteLength":188})",
          R"("buffer":0,"byteLength":188},{"buffer":1,"byteLength":1})"},
         {R"("count":3,)", R"("count":3,"sparse":{"count":1,"indices":{"bufferView":1,
             "componentType":5121},"values":{"bufferView":0,"byteOffset":56}},)"}});
    EXPECT_EQ(model.meshes[0].vertices[2].position, (art::Vec3{4, 0, 0}));
}

TEST(Models, HaveMaterialsAndLamps) {
    const art::Model model = small_model_with(
        {{R"("POSITION":0})", R"("POSITION":0,"TEXCOORD_1":6},"material":0)"},
         {R"("VEC3"}],)",
          R"("VEC3"},{"bufferView":0,"componentType":5126,"count":3,"type":"VEC2"}],)"},
         {R"({"mesh":0})",
          R"({"mesh":0,"translation":[0,2,0],"extensions":{"KHR_lights_punctual":{"light":0}}})"},
         {R"("scenes")", R"("images":[{"uri":"paint.png"}],"textures":[{"source":0,"sampler":0}],
          "samplers":[{"magFilter":9728,"wrapT":33071}],
          "extensions":{"KHR_lights_punctual":{"lights":[{"type":"point","color":[1,0,0],"range":3}]}},
          "materials":[{"alphaMode":"MASK","emissiveFactor":[0,1,0],"pbrMetallicRoughness":{
            "baseColorFactor":[0.216,1,0,1],"baseColorTexture":{"index":0,"extensions":{
            "KHR_texture_transform":{"texCoord":1,"offset":[1,1],"scale":[1,2],"rotation":1.5707963}}}}}],
          "scenes")"}});
    const art::Material& material = model.meshes.at(0).material;
    EXPECT_EQ(material.color, art::Color::rgb(0x80ff00));
    EXPECT_EQ(material.glow, art::Color::rgb(0x00ff00));
    EXPECT_EQ(*material.texture, quartered());
    EXPECT_EQ(material.cutoff, 0.5);
    EXPECT_TRUE(material.nearest);
    EXPECT_EQ(material.wrap[1], art::Material::Wrap::clamp);
    // (0, 1) is scaled to (0, 2), turned to (2, 0) and moved.
    EXPECT_NEAR(model.meshes[0].vertices[1].uv[0], 3, 1e-5);
    EXPECT_NEAR(model.meshes[0].vertices[1].uv[1], 1, 1e-5);
    EXPECT_EQ(model.lamps.at(0).position, (art::Vec3{0, 2, 0}));
    EXPECT_EQ(model.lamps.at(0).radius, 3);
}

TEST(Models, AreRefusedWithTheCause) {
    const std::array<std::string, 3> cases[] = {
        {R"("2.0")", R"("1.0")", "not a glTF 2 model"},
        {R"("scenes")", R"(,"scenes")", "m.gltf:1:28: this is not JSON"},
        {R"("scenes")", R"("extensionsRequired":["KHR_draco_mesh_compression"],"scenes")",
         "no compression"},
        {R"("nodes":[0])", R"("nodes":[2])", "uses node 2, and has 2"},
        {R"("children":[1])", R"("children":[1,1])", "two parents"},
        {R"({"mesh":0})", R"({"mesh":0,"children":[0]})", "its own ancestor"},
        {R"("mesh":0)", R"("mesh":-2)", "uses mesh -2"},
        {R"("mesh":0)", R"("mesh":0,"scale":[1])", "1 numbers where 3 belong"},
        {R"("mesh":0)", R"("mesh":0,"translation":[1e300,0,0])", "a million units"},
        {R"("POSITION":0)", R"("POSITION":9)", "uses accessor 9"},
        {R"("POSITION":0)", R"("POSITION":1)", "wrong type"},
        {R"("POSITION":0)", R"("POSITION":0,"NORMAL":2)", "2 of NORMAL for 3 vertices"},
        {R"("POSITION":0})", R"("POSITION":2},"indices":1)", "uses vertex 2, and has 2"},
        {R"("POSITION":0})", R"("POSITION":0},"material":0)", "uses material 0"},
        {R"("count":3)", R"("count":16)", "past the end of buffer view 0"},
        {R"("count":3)", R"("count":4000000000)", "limit of 1000000 vertices"},
        {R"("count":2,"type":"SCALAR")", R"("count":4000000000,"type":"SCALAR")",
         "limit of 32000000"},
        {R"("byteOffset":36)", R"("byteOffset":18446744073709551615)", "past the end"},
        {R"("byteOffset":36)", R"("byteOffset":40)", "run backwards"},
        {R"("buffer":0,)", R"("buffer":0,"byteOffset":4,)", "past the end of its buffer"},
        {R"("output":3)", R"("output":2)", "2 values for 2 times"},
        {R"("sampler":0)", R"("sampler":1)", "uses animation sampler 1"},
        {"the%20buffer", "the%20bufer", "Did you mean \"models/the buffer.bin\"?"},
        {"the%20buffer", "/the%20buffer", "not a path from the model's folder"}};
    for (const auto& refused : cases) {
        EXPECT_TRUE(says(error_from([&] {
                             small_model_with({{refused[0], refused[1]}});
                         }),
                         refused[2]));
    }
}

TEST(Models, ReadNothingOutsideTheGamesFolder) {
    const Scratch scratch;
    auto files = small_model();
    std::string& json = files["models/m.gltf"];
    json.insert(json.find("the%20"), "%2e%2e/");
    write_file(scratch / "game/m.gltf", json);
    write_file(scratch / "the buffer.bin", files["models/the buffer.bin"]);
    EXPECT_EQ(model_in(DiskFiles{}, scratch / "game/m.gltf").meshes.size(), 1);
    EXPECT_TRUE(
        says(error_from([&] { model_in(FolderFiles(scratch / "game"), "m.gltf"); }), "outside"));
}

} // namespace
} // namespace curio::test
