// What was authored, loaded and checked. It never changes; a reload makes a new one.
#pragma once

#include "base/buttons.hpp"
#include "base/problems.hpp"
#include "dungeon/legend.hpp"
#include "game/definitions.hpp"
#include "game/tileset.hpp"
#include "raster/fog.hpp"

namespace curio {
class WatchedFiles;
}

namespace curio::dungeon {
struct Recipe;
}

namespace curio::game {

struct Grades;
struct Interface;
struct Models;
struct Overhead;
struct Pocket;
struct Setting;
struct Sounds;
struct TextLook;

enum class Movement : std::uint8_t { grid, free };
enum class Clock : std::uint8_t { turns, realtime };
enum class View : std::uint8_t { first_person, overhead, text };
inline constexpr std::array<std::string_view, 3> view_names{"first-person", "overhead", "text"};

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
    /// The editor's own name for cell (0, 0): an infinite Tiled map may reach above and left of it.
    Point corner;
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
    bool shake = true;
    /// Percentages. The other two are parts of `volume`.
    int volume = 0;
    int effects_volume = 0;
    int music_volume = 0;
    /// The name of the action, as in [controls]: in first person, and in the views from above.
    std::map<Button, std::string> controls;
    std::map<Button, std::string> controls_above;
};

struct Game {
    std::string title;
    Movement movement = Movement::grid;
    Clock clock = Clock::turns;
    View view = View::first_person;
    Rules rules;
    ScreenLayout screen;
    Preferences preferences;
    dungeon::Legend legend;
    std::map<std::string, ThingDefinition> things;
    std::map<std::string, Tileset> tilesets;
    /// At least one. The first is the start.
    std::vector<LevelPlan> levels;

    /// Each is declared in the header of its name, so that only its readers compile it.
    std::shared_ptr<const TextLook> text_look;
    std::shared_ptr<const Interface> interface;
    std::shared_ptr<const Sounds> sounds;
    std::shared_ptr<const Grades> grades;
    std::shared_ptr<const Models> models;
    std::shared_ptr<const Overhead> overhead;
    std::shared_ptr<const Pocket> pocket;

    /// Every value, with its file's text and its place there.
    std::shared_ptr<const Setting> settings;
    /// The game's folder, which knows the files that were used. Null for a bare map.
    std::shared_ptr<const WatchedFiles> files;
    std::vector<Problem> warnings;
    /// What only `curio check` mentions, such as a piece that nobody has drawn yet.
    std::vector<Problem> remarks;

    /// Null if there is none of that name.
    const LevelPlan* find_level(std::string_view name) const;
    std::vector<std::string> level_names() const;

    /// Where an exit, pit, teleporter or stairs on the level of this name leads, with the level
    /// filled in. Nothing for an exit from the last level, which wins.
    std::optional<dungeon::Spot> destination(const std::string& level, dungeon::Kind kind, Point at,
                                             const dungeon::Details& details) const;
};

} // namespace curio::game
