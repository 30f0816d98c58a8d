// What the classes, names and properties in a Tiled or LDtk map mean: the defaults and [import].
#pragma once

#include "formats/editor_map.hpp"
#include "game/game.hpp"
#include "game/settings.hpp"

namespace curio::game {

/// What a property can stand for. Those before `facing` say what its owner is.
enum class Trait : std::uint8_t {
    nothing,
    wall,
    floor,
    ceiling,
    decal,
    solid,
    start,
    thing,
    type, ///< Which monster, of a class that means any monster.
    kind, ///< Stands in for a class that the game lacks.
    locked,
    facing,
    wires,
    signal,
    to,
    target, ///< A switch's wires, or where anything else leads.
    holds,
    text,
    open,
    title,
};

inline constexpr std::array<std::string_view, 20> trait_names{
    "nothing", "wall",   "floor", "ceiling", "decal", "solid",  "start", "thing", "type", "kind",
    "locked",  "facing", "wires", "signal",  "to",    "target", "holds", "text",  "open", "title"};

struct Sense {
    dungeon::Meaning meaning;
    /// It is to be passed over.
    bool nothing = false;
    /// The game's table says so, and no default.
    bool chosen = false;

    bool plain_floor() const;
};

/// Letters and digits alone, in lower case, so that "Locked_door" is "locked-door".
std::string folded(std::string_view name);
bool is_true(const formats::Property& property);

class Vocabulary {
public:
    /// Requires the game's things, legend and tilesets. `table` is [import].
    Vocabulary(const Section& table, const Game& game, Problems& problems);

    std::optional<Sense> word(const std::string& name) const;
    /// Only what the table says of this very tile.
    std::optional<Sense> tile(const std::string& tileset, std::uint32_t id) const;
    /// `general` takes the place of the class. Nothing, if no label has a meaning.
    std::optional<Sense> read(const formats::Labels& labels,
                              std::optional<Sense> general = std::nullopt) const;
    std::optional<Trait> trait(const std::string& property) const;
    /// The known name that is closest, or else `fallback`.
    std::string likely(const std::string& name, const std::string& fallback) const;

private:
    struct TileRange {
        std::uint32_t first = 0;
        std::uint32_t last = 0;
        Sense sense;
    };

    void add_defaults();
    Sense entry(const Section& entry) const;
    void choose(const std::string& name, const Sense& sense);
    /// Of the property with this trait, or "".
    std::string value(const formats::Labels& labels, Trait wanted) const;
    void add_traits(const formats::Labels& labels, std::optional<Sense>& sense) const;

    const Game& game_;
    /// By their folded names.
    std::map<std::string, Sense> defaults_;
    std::map<std::string, Sense> chosen_;
    std::map<std::string, std::vector<TileRange>> tiles_;
    std::map<std::string, Trait> traits_;
};

} // namespace curio::game
