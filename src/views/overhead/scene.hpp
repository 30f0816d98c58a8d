// All that the renderer draws in one frame. It knows nothing of a World.
#pragma once

#include "art/model.hpp"
#include "game/grades.hpp"
#include "game/overhead.hpp"
#include "gl/objects.hpp"
#include "views/overhead/camera.hpp"

namespace curio::overhead {

/// 255 is 1.
constexpr Vec3 shade_of(art::Color color) {
    return Vec3{float(color.r), float(color.g), float(color.b)} * (1.0F / 255);
}

constexpr Vec3 operator*(Vec3 a, Vec3 b) {
    return {a.x * b.x, a.y * b.y, a.z * b.z};
}

constexpr Vec3 mix(Vec3 from, Vec3 to, float amount) {
    return from + (to - from) * amount;
}

inline constexpr Vec3 white{1, 1, 1};

/// Triangles, on the GPU.
class Shape {
public:
    Shape(std::span<const art::Vertex> vertices, std::span<const std::uint32_t> indices);
    /// As many as before.
    void move(std::span<const art::Vertex> vertices);
    /// To the shader's first four inputs.
    void feed() const;

    int index_count = 0;
    /// Of a ball round it.
    Vec3 centre;
    float radius = 0;

private:
    gl::Object vertices_{gl::Kind::buffer};
    gl::Object indices_{gl::Kind::buffer};
};

struct Paint {
    /// Null is white. With a cutoff, it is premultiplied.
    const gl::Texture* texture = nullptr;
    const gl::Texture* glow_texture = nullptr;
    Vec3 glow;
    float cutoff = 0;
    bool two_sided = false;

    friend bool operator==(const Paint&, const Paint&) = default;
};

/// In the order of drawing, which puts first what is likeliest to hide the rest.
enum class Role : std::uint8_t { player, monster, thing, wall, ground };

struct Item {
    const Shape* shape = nullptr;
    Paint paint;
    Matrix matrix;
    Role role = Role::thing;
    /// The colour multiplier. It may pass 1.
    Vec3 tint = white;
    /// Below 1, it is dithered away.
    float opacity = 1;
    /// How much of its own colour it gives off, from 0 to 1.
    float glow = 0;
    /// The part of its texture's width that it shows.
    float first_u = 0;
    float width_u = 1;
    /// It will be the same next frame, so its shadow can be kept.
    bool still = false;
};

struct Lamp {
    Vec3 at;
    /// With its strength counted in.
    Vec3 color;
    float radius = 0;
};

/// One particle.
struct Mote {
    Vec3 at;
    float size = 0;
    /// Multiplied by its opacity.
    Vec3 color;
    /// How much it hides of what is behind it.
    float cover = 0;
};

struct Layer {
    const game::ParallaxLayer* settings = nullptr;
    /// Premultiplied.
    const gl::Texture* texture = nullptr;
};

struct Scene {
    const game::Outlook* outlook = nullptr;
    game::Quality quality = game::Quality::medium;
    Camera camera;
    /// Sees all that may cast a shadow into view.
    Camera sun;
    double seconds = 0;
    Vec3 player;
    std::vector<Item> items;
    std::vector<Lamp> lamps;
    /// In runs that share a picture. A null picture is a soft dot.
    std::vector<std::pair<const gl::Texture*, std::vector<Mote>>> motes;
    /// From far to near.
    std::vector<Layer> layers;
    /// A texel a cell, which is 1 for a wall, with a border of one cell.
    const gl::Texture* walls = nullptr;
    game::GradeBlend grade;
};

} // namespace curio::overhead
