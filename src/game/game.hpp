// What was authored, loaded and checked. It never changes; a reload makes a new one.
#pragma once

#include "base/buttons.hpp"
#include "base/problems.hpp"
#include "dungeon/legend.hpp"
#include "game/definitions.hpp"
#include "game/tileset.hpp"
#include "raster/fog.hpp"

namespace curio::dungeon {
struct Recipe;
}

namespace curio::game {

struct Setting;

enum class Movement : std::uint8_t { grid, free };
enum class Clock : std::uint8_t { turns, realtime };

/// One floor of a generated level.
struct Generated {
    /// Shared by all the floors, and so with the first one's depth.
    std::shared_ptr<const dungeon::Recipe> recipe;
    /// The level's name, which keeps two levels with one recipe from being alike.
    std::string stream;
    int depth = 1;
    std::optional<Facing> facing;

    dungeon::Recipe floor_recipe() const;
    std::uint64_t floor_seed(std::uint64_t game_seed) const;
};

struct LevelPlan {
    std::string name;
    std::string title;
    /// Where cell (0, 0) is in the map's file, or where a generated level is declared.
    Origin origin;
    /// Has no cells if the level is generated.
    dungeon::Level drawn;
    std::optional<Generated> generated;
    /// Put on the start cell, to lead back to the level before.
    std::optional<dungeon::ThingType> stairs_back;
    std::string tileset;
    /// Empty if it is to be made from the art.
    art::Palette palette;
    raster::Fog fog;
};

/// The level that a plan gives in the game with this seed.
dungeon::Level make_level(const LevelPlan& plan, std::uint64_t seed);

struct ScreenLayout {
    Size size;
    Rect viewport;
    /// Its texture, if any, is shown round the viewport.
    raster::Artwork border;
};

/// What the game suggests, and the player's own settings override.
struct Preferences {
    int scale = 0;
    bool fullscreen = false;
    bool aspect_4_3 = false;
    bool transitions = true;
    int transition_ms = 0;
    int hold_ms = 0;
    int repeat_ms = 0;
    /// The name of the action, as in [controls].
    std::map<Button, std::string> controls;
};

struct Game {
    std::string title;
    Movement movement = Movement::grid;
    Clock clock = Clock::turns;
    Rules rules;
    ScreenLayout screen;
    Preferences preferences;
    dungeon::Legend legend;
    std::map<std::string, ThingDefinition> things;
    std::map<std::string, Tileset> tilesets;
    /// At least one. The first is the start.
    std::vector<LevelPlan> levels;

    /// Every value, with its file's text and its place there.
    std::shared_ptr<const Setting> settings;
    std::vector<Problem> warnings;

    /// Null if there is none of that name.
    const LevelPlan* find_level(std::string_view name) const;
    std::vector<std::string> level_names() const;

    /// Where an exit, pit, teleporter or stairs on the level of this name leads, with the level
    /// filled in. Nothing for an exit from the last level, which wins.
    std::optional<dungeon::Spot> destination(const std::string& level, dungeon::Kind kind, Point at,
                                             const dungeon::Details& details) const;
};

} // namespace curio::game
