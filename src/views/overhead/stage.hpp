// What everything that adds to a Scene needs to know of the level, and small measures they share.
#pragma once

#include "game/models.hpp"
#include "rules/units.hpp"
#include "views/overhead/wardrobe.hpp"

namespace curio::dungeon {
struct Level;
}

namespace curio::overhead {

struct Stage {
    const dungeon::Level& level;
    const game::Tileset& tileset;
    const game::Kit& kit;
    const game::Outlook& outlook;
    Wardrobe& wardrobe;
    std::int64_t clock_ms = 0;
};

/// What may have a light, or give off particles.
struct Source {
    /// Of a thing and its kind, or of a decal.
    std::string_view name;
    std::string_view kind;
    /// On the floor.
    Vec3 at;
    /// In cells a second.
    Vec3 velocity;
    /// Keeps each out of step with the others.
    std::uint64_t seed = 0;
};

/// From the rules' 1/256 cell.
constexpr Vec3 on_floor(Point position) {
    return Vec3{float(position.x), 0, float(position.y)} * (1.0F / rules::cell_size);
}

constexpr Vec3 middle_of(Point cell) {
    return on_floor(rules::centre_of(cell));
}

constexpr Vec3 way_of(Facing facing) {
    return on_floor(rules::aim_of(facing));
}

constexpr Vec3 above(Vec3 at, float height) {
    return {at.x, at.y + height, at.z};
}

/// Takes the quad to this part of a face of wall that stands on `foot` and looks along `out`.
inline Matrix on_face(Vec3 foot, Vec3 out, float height, raster::Area area = {}) {
    const Vec3 along{out.z, 0, -out.x};
    return matrix_of(along * float(area.width), {0, height * float(area.height), 0}, out,
                     above(foot + along * float(area.x + area.width / 2 - 0.5),
                           height * float(1 - area.y - area.height)));
}

/// Takes the quad to lie round `middle`, with its bottom edge towards `near`.
inline Matrix lying_at(Vec3 middle, float width = 1, float length = 1, Vec3 near = {0, 0, 1}) {
    return matrix_of(Vec3{near.z, 0, -near.x} * width, near * -length, {0, 1, 0},
                     middle + near * (length / 2));
}

/// The lamps that are part of a model.
inline void add_lamps(const art::Model& model, const Matrix& matrix, std::vector<Lamp>& lamps) {
    for (const art::Lamp& lamp : model.lamps) {
        if (lamp.radius > 0) {
            lamps.push_back(
                {matrix.point(lamp.position), shade_of(lamp.color) * lamp.strength, lamp.radius});
        }
    }
}

} // namespace curio::overhead
