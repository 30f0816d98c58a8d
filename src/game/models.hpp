// The 3D models of a game's things and tilesets. Whatever has none is drawn from its pictures.
#pragma once

#include "art/model.hpp"

#include <map>

namespace curio::game {

/// What a clip shows. `open` is the change to a thing's other state: a door swinging, spikes
/// rising.
enum class Act : std::uint8_t { idle, walk, attack, hit, die, open };
inline constexpr std::array<std::string_view, 6> act_names{"idle", "walk", "attack",
                                                           "hit",  "die",  "open"};

/// A model as the game uses it.
struct Figure {
    /// Figures that name one file share one.
    std::shared_ptr<const art::Model> model;
    /// Its pivot, scale, turn and lift: stands the model on the origin, facing south.
    art::Matrix fit;
    /// Multiplies its colours.
    art::Color tint{255, 255, 255, 255};
    int weight = 1;
    /// By Act. Each is one of the model's, or null.
    std::array<const art::Clip*, act_names.size()> clips{};

    const art::Clip* clip(Act act) const { return clips[static_cast<std::size_t>(act)]; }
};

/// One is chosen by weight, which is at least 1. Empty is no model.
using Variants = std::vector<Figure>;

/// The models of one sort of wall. Blocks fill a wall cell; faces and posts line it.
struct WallKit {
    /// Blocks. A wall faces the open; a corner is open to the south and east; an inner corner only
    /// to the south-east; a pillar on three or four sides. A wall stands in for the others.
    Variants wall;
    Variants corner;
    Variants inner_corner;
    Variants pillar;
    /// On the middle of each side that is open, facing out.
    Variants face;
    /// On each point where two faces meet at an angle.
    Variants post;
};

/// Scenery that the rules know nothing of, on so many of a hundred of the cells that suit it.
struct Scatter {
    Variants variants;
    int percent = 0;
};

/// A tileset's models.
struct Kit {
    /// By the names that levels use, and "" for the plain one.
    std::map<std::string, WallKit> walls;
    /// In place of the plain wall, where it would only hide floor from the camera.
    std::optional<WallKit> near_walls;
    /// The way to the camera.
    Point near_way;
    std::map<std::string, Variants> floors;
    /// On the floor, with their backs to a wall.
    Scatter props;
    /// In the emptiness round the level's walls.
    Scatter outside;
    /// By the thing's name.
    std::map<std::string, Variants> things;
    Variants player;
};

struct Models {
    /// For every tileset, by its name.
    std::map<std::string, Kit> kits;
};

} // namespace curio::game
