// A 3D model and its animation, as plain data. It faces south (+z), as glTF's do.
//
// Skins and moving nodes are one thing here: every vertex follows up to four of the model's bones,
// and a rigid part simply follows one. So a model is one mesh for each material, however it moves.
#pragma once

#include "art/image.hpp"
#include "art/space.hpp"

#include <memory>
#include <vector>

namespace curio::art {

inline constexpr std::size_t bone_limit = 256;

struct Vertex {
    Vec3 position;
    Vec3 normal;
    /// (0, 0) is the top left of the texture.
    std::array<float, 2> uv{};
    /// Multiplies the material's.
    Color color{255, 255, 255, 255};
    /// Indices into Model::bones. The weights add up to 1, and the largest is first.
    std::array<std::uint8_t, 4> bones{};
    std::array<float, 4> weights{1, 0, 0, 0};
};

/// Colours are sRGB, as everywhere else. A null texture is white.
struct Material {
    enum class Wrap : std::uint8_t { repeat, mirror, clamp };

    Color color{255, 255, 255, 255};
    /// Models that name one file share one image.
    std::shared_ptr<const Image> texture;
    /// The light that it gives off is this, times its glow texture at the same uv.
    Color glow{0, 0, 0, 255};
    std::shared_ptr<const Image> glow_texture;
    /// Pixels with less alpha than this, from 0 to 1, are holes. 0 is solid.
    float cutoff = 0;
    bool double_sided = false;
    /// Its texels stay square.
    bool nearest = false;
    std::array<Wrap, 2> wrap{};
};

struct Mesh {
    Material material;
    std::vector<Vertex> vertices;
    /// Triangles, anticlockwise from the front.
    std::vector<std::uint32_t> indices;
};

struct Node {
    std::string name;
    /// An earlier node, or -1.
    int parent = -1;
    Transform rest;
};

struct Bone {
    /// -1 never moves.
    int node = -1;
    /// From a vertex to the node's own space.
    Matrix inverse_bind;

    friend bool operator==(const Bone&, const Bone&) = default;
};

/// How one property of one node changes.
struct Track {
    enum class Property : std::uint8_t { translation, rotation, scale };
    enum class Curve : std::uint8_t { step, linear, cubic };

    std::size_t node = 0;
    Property property = Property::translation;
    Curve curve = Curve::linear;
    /// In seconds, never falling. At least one.
    std::vector<float> times;
    /// One for each time; or for a cubic, three: the slope in, the value, the slope out.
    std::vector<std::array<float, 4>> values;
};

struct Clip {
    std::string name;
    float seconds = 0;
    std::vector<Track> tracks;
};

/// A point light that is part of a model, where it is at rest.
struct Lamp {
    Vec3 position;
    Color color;
    /// How far it shines.
    float radius = 0;
    /// 1 is an ordinary lamp.
    float strength = 1;
};

struct Model {
    std::vector<Mesh> meshes;
    std::vector<Node> nodes;
    /// From 1 to bone_limit.
    std::vector<Bone> bones;
    std::vector<Clip> clips;
    std::vector<Lamp> lamps;
    /// The box round it at rest.
    Vec3 least;
    Vec3 most;
};

/// Where each node is, within its parent.
using Pose = std::vector<Transform>;

Pose rest_pose(const Model& model);
/// Moves the nodes that the clip has tracks for. Outside its times, a track holds still.
void apply_clip(const Clip& clip, float seconds, Pose& pose);
/// Moves `pose` so much of the way (0 to 1) to `towards`.
void blend(Pose& pose, const Pose& towards, float amount);

/// Where each node is within the model.
std::vector<Matrix> node_matrices(const Model& model, const Pose& pose);
/// For each bone, from a vertex to the world, with the model at `placed`.
std::vector<Matrix> bone_matrices(const Model& model, const Pose& pose, const Matrix& placed = {});
/// With its position and normal where those matrices take them.
Vertex skinned(Vertex vertex, std::span<const Matrix> bones);

} // namespace curio::art
