// What a designer asks of the generator.
#pragma once

#include "dungeon/generate/room_template.hpp"
#include "dungeon/generate/tables.hpp"

namespace curio::dungeon {

enum class Style : std::uint8_t { rooms, maze, caves, templates };

inline constexpr std::array<std::string_view, 4> style_names{"rooms", "maze", "caves", "templates"};

/// Room for two chambers each way.
inline constexpr int least_generated_side = 13;
inline constexpr std::size_t gate_letters = 4;

/// What every level is built of, whatever its tables say.
struct Fixtures {
    Meaning wall;
    Meaning floor;
    ThingType exit;
    ThingType door;
    ThingType locked_door;
    ThingType key;
    /// Left in a vault when no table has a prize for it.
    ThingType treasure;
    std::array<ThingType, gate_letters> gates;
    std::array<ThingType, gate_letters> gate_keys;
    /// Trees and statues: a cell is solid where a table puts one of these.
    std::vector<ThingType> obstacles;
};

/// Each is the legend's thing_like() its usual character.
Fixtures fixtures_of(const Legend& legend);

struct Recipe {
    Style style = Style::rooms;
    Size size{80, 50};
    /// Exactly so many locked doors, and as many keys.
    int locks = 0;
    /// Exactly so many gates. Past four, several share a letter and its one key.
    int gates = 0;
    /// 1 for the first floor. It chooses from the tables, and each depth has its own layout.
    int depth = 1;
    /// Per cent of the places where a second way could be opened. In a maze, of the dead ends.
    int loops = 50;
    /// Per cent of doorways that get a plain door.
    int doors = 40;
    /// Per cent of dead-end chambers that are open vaults. Every locked side room is one anyway.
    int vaults = 25;
    /// For the `templates` style. With none it uses the built-in ones.
    std::vector<RoomTemplate> templates;
    std::vector<Table> tables = default_tables();
    Fixtures fixtures = fixtures_of(default_legend());
};

/// How many locks and gates together fit in a level of this size, in every style.
int most_locks(Size size);

struct Refusal {
    /// The field of the Recipe to change: "size", "locks", "gates", "depth" or "templates".
    std::string field;
    std::string reason;
};

/// Why no level can be made from the recipe. With no refusal, every seed gives one.
std::optional<Refusal> refusal(const Recipe& recipe);

} // namespace curio::dungeon
