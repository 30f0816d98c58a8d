// A room that a designer drew as a text map, for the `templates` style. A plain door (') in its
// outer wall marks a doorway, where another room may be joined on; an unused one is walled up.
#pragma once

#include "dungeon/legend.hpp"

namespace curio::dungeon {

inline constexpr int most_template_side = 64;
/// A template needs this many cells of open floor to hold a start, an exit, a key or a vault.
inline constexpr int roomy_cells = 6;

struct Doorway {
    Point at;
    /// The way through it: outwards, in an outer wall.
    Facing facing = Facing::north;
    /// How far in from `at`, which is on the edge of the drawing, the mark was drawn.
    int recess = 0;
    /// A door was drawn here, inside a room, so it is not left to chance.
    bool always = false;
};

/// A template turned and perhaps mirrored.
struct Pose {
    /// Indices into RoomTemplate::meanings.
    Grid<std::uint8_t> cells;
    /// 1 for floor, with every doorway shut.
    Grid<std::uint8_t> floor;
    /// In the same order in every pose.
    std::vector<Doorway> doorways;
    std::vector<Doorway> inner_doors;
    std::vector<Point> things;
    /// The cell of floor nearest to the middle.
    Point heart;
};

struct RoomTemplate {
    std::vector<Meaning> meanings;
    /// Turned clockwise by 0 to 3 quarters, and then the same for its mirror image.
    std::array<Pose, 8> poses;
    bool roomy = false;
    /// Has walls, grounds or decals other than the plain ones.
    bool dressed = false;

    /// Whether some pose fits in a map of this size.
    bool fits(Size map) const;
};

/// The rooms of a file, which has a blank line between each two. Throws an Error with the faults
/// of all of them. `text` is plain UTF-8.
std::vector<RoomTemplate> read_room_templates(std::string_view text, const std::string& file,
                                              const Legend& legend = default_legend());

const std::vector<RoomTemplate>& built_in_templates();

} // namespace curio::dungeon
