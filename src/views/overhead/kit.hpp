// Chooses a kit's models and turns them to fit a level. No GL. The centre of cell (x, y) is at
// (x + 0.5, 0, y + 0.5), and the floor's top is at height 0.
#pragma once

#include "dungeon/level.hpp"
#include "game/models.hpp"

namespace curio::overhead {

struct Placement {
    enum class Role : std::uint8_t { floor, wall, prop };

    const game::Figure* figure = nullptr;
    /// From the model to the world, with the figure's fit counted in.
    art::Matrix matrix;
    Point cell;
    Role role = Role::floor;
};

/// How far past the map's edge place_kit() may put something.
inline constexpr int kit_margin = 4;

/// All that stands still on these cells, which may reach past the map. A cell's models depend only
/// on the level, so it can be built chunk by chunk.
std::vector<Placement> place_kit(const game::Kit& kit, const dungeon::Level& level, Rect cells);

/// Whether the kit has blocks for this cell's wall, so that no textured one is needed. Faces and
/// posts alone are laid over a textured block.
bool has_wall_model(const game::Kit& kit, const dungeon::Level& level, Point cell);
bool has_floor_model(const game::Kit& kit, const dungeon::Level& level, Point cell);

/// Always the same for one `identity`, such as a thing's id. Null if there are none.
const game::Figure* choose(const game::Variants& variants, std::int64_t identity);
/// Null if the thing has no model.
const game::Figure* figure_of(const game::Kit& kit, const std::string& thing, std::int64_t id);

/// The turn from south to this way on the map, in radians.
float heading_of(Point way);
/// The way that a thing which never turns should face: a door along its passage, and furniture
/// away from the wall behind it. Otherwise, and on a wall, it is the thing's own `facing`.
Facing facing_in(const dungeon::Level& level, dungeon::Kind kind, Point cell, Facing facing);
/// From the model to the world.
art::Matrix placed(const game::Figure& figure, art::Vec3 position, float heading);

} // namespace curio::overhead
