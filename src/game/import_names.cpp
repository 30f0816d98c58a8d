#include "game/import_names.hpp"

#include "base/suggest.hpp"
#include "base/text.hpp"
#include "game/load_things.hpp"

#include <fmt/core.h>

namespace curio::game {
namespace {

using dungeon::Kind;
using formats::Labels;
using formats::Property;

/// Each word, and others that people use for it.
constexpr std::pair<std::string_view, std::string_view> synonyms[] = {
    {"wall", "collision collider solid"},
    {"floor", "ground"},
    {"start", "player playerstart playerspawn spawn spawnpoint"},
    {"nothing", "marker note"},
    {"exit", "goal finish"},
    {"monster", "enemy enemies"},
    {"treasure", "gold coin"},
    {"gate-a", "gate"},
    {"gate-key-a", "gatekey"},
    {"spikes", "spike trap"},
    {"lever", "switch"},
    {"teleporter", "teleport portal"},
    {"person", "npc"}};

constexpr std::pair<std::string_view, Trait> trait_synonyms[] = {
    {"collides", Trait::solid}, {"collision", Trait::solid}, {"direction", Trait::facing},
    {"wire", Trait::wires},     {"destination", Trait::to},  {"contains", Trait::holds},
    {"message", Trait::text}};

/// "Walls 2" is looked up as "walls2", "walls" and "wall".
template <typename Value>
std::optional<Value> look_up(const std::map<std::string, Value>& known, std::string_view name) {
    const std::string whole = folded(name);
    const std::string stem = whole.substr(0, whole.find_last_not_of("0123456789") + 1);
    const std::string single = stem.substr(0, stem.size() - (stem.ends_with('s') ? 1 : 0));
    for (const std::string* form : {&whole, &stem, &single}) {
        if (const auto found = known.find(*form); found != known.end() && !form->empty()) {
            return found->second;
        }
    }
    return std::nullopt;
}

/// Whether `special` says which one of a general class is meant: the "skeleton" among "enemies".
bool narrows(const Sense& general, const std::string& name, const Sense& special) {
    const auto& wide = general.meaning.thing;
    const auto& narrow = special.meaning.thing;
    if (!wide || !narrow) {
        return narrow && !general.chosen && folded(name).starts_with("spawn");
    }
    const std::string_view kind = name_of(wide->kind);
    return (wide->name == kind || folded(name) == folded(kind)) &&
           (wide->kind == narrow->kind ||
            (wide->kind == Kind::item && dungeon::can_be_carried(narrow->kind)) ||
            (wide->kind == Kind::key && narrow->kind == Kind::gate_key) ||
            (wide->kind == Kind::door && dungeon::is_door(narrow->kind)));
}

/// From "0-3,7". Empty if it is anything else.
std::vector<std::pair<int, int>> ranges_in(std::string_view text) {
    std::vector<std::pair<int, int>> ranges;
    for (std::string_view part : split(text, ',')) {
        const std::vector<std::string_view> ends = split(part, '-');
        const auto first = parse_int(trimmed(ends.front()));
        const auto last = parse_int(trimmed(ends.back()));
        if (!first || !last || ends.size() > 2) {
            return {};
        }
        ranges.emplace_back(std::min(*first, *last), std::max(*first, *last));
    }
    return ranges;
}

} // namespace

bool Sense::plain_floor() const {
    return !nothing && !meaning.blocks() && !meaning.thing && !meaning.start &&
           meaning.floor.empty() && meaning.ceiling.empty() && meaning.decal.empty();
}

std::string folded(std::string_view name) {
    std::string letters = lower_case(name);
    std::erase_if(letters, [](char c) {
        return static_cast<unsigned char>(c) < 0x80 && (c < 'a' || c > 'z') && (c < '0' || c > '9');
    });
    // A name of signs alone is still a name.
    return letters.empty() ? std::string(name) : letters;
}

bool is_true(const Property& property) {
    const std::string value = property.values.empty() ? "" : lower_case(property.values.front());
    return value == "true" || value == "1" || value == "yes";
}

Vocabulary::Vocabulary(const Section& table, const Game& game, Problems& problems) : game_(game) {
    add_defaults();
    std::vector<std::pair<std::string, Sense>> entries;
    for (const Section& name : table["names"].entries()) {
        // Spares the user a warning for each use of a name whose entry is at fault.
        entries.emplace_back(name.name(), Sense{.nothing = true});
        problems.attempt([&] { entries.back().second = entry(name); });
    }
    for (auto& [name, sense] : entries) {
        sense.chosen = true;
        choose(name, sense);
    }
    for (const Section& property : table["properties"].entries()) {
        traits_[folded(property.name())] = property.choice<Trait>();
    }
}

void Vocabulary::add_defaults() {
    defaults_ = {{"wall", {{.wall = ""}}},
                 {"floor", {}},
                 {"start", {{.start = true}}},
                 {"nothing", {.nothing = true}}};
    // The first meaning that a word is given stays.
    const auto add = [&](const std::string& name, const dungeon::Meaning& meaning) {
        if (!meaning.thing || meaning.thing->kind != Kind::shot) {
            defaults_.try_emplace(folded(name), Sense{meaning});
        }
    };
    for (const auto& [name, thing] : game_.things) {
        add(name, {.thing = thing.type});
    }
    for (const auto& entry : game_.tilesets) {
        const Tileset& tileset = entry.second;
        for (const std::string& name : keys_of(tileset.walls)) {
            if (!tileset.floors.contains(name)) {
                add(name, {.wall = name});
            }
        }
        for (const std::string& name : keys_of(tileset.floors)) {
            if (!tileset.walls.contains(name)) {
                add(name, {.floor = name});
            }
        }
        for (const std::string& name : keys_of(tileset.ceilings)) {
            add(name, {.ceiling = name});
        }
        for (const std::string& name : keys_of(tileset.decals)) {
            add(name, {.decal = name});
        }
    }
    for (const auto& [name, others] : synonyms) {
        const auto meant = defaults_.find(folded(name));
        for (std::string_view other : words(meant == defaults_.end() ? "" : others)) {
            defaults_.try_emplace(std::string(other), meant->second);
        }
    }
    for (const auto& entry : game_.things) {
        add(entry.second.title, {.thing = entry.second.type});
    }
    for (std::size_t index = 0; index < trait_names.size(); ++index) {
        traits_[std::string(trait_names[index])] = static_cast<Trait>(index);
    }
    traits_.insert(std::begin(trait_synonyms), std::end(trait_synonyms));
}

Sense Vocabulary::entry(const Section& entry) const {
    if (!entry.has_value()) {
        return {load_meaning(entry, game_)};
    }
    const std::string name = entry.text();
    const std::u32string glyph = code_points(name);
    if (glyph.size() == 1 && game_.legend.contains(glyph[0])) {
        return {game_.legend.at(glyph[0])};
    }
    if (const std::optional<Sense> sense = word(name)) {
        return *sense;
    }
    const std::string hint = likely(name, "");
    throw Error(
        entry.origin(),
        fmt::format("\"{}\" is no thing, nor \"wall\", \"floor\", \"start\" or \"nothing\". {}",
                    name,
                    hint.empty() ? fmt::format("Define it under [things.{}].", name)
                                 : fmt::format("Did you mean \"{}\"?", hint)));
}

void Vocabulary::choose(const std::string& name, const Sense& sense) {
    const std::size_t colon = name.rfind(':');
    const auto ranges = ranges_in(colon == name.npos ? "" : name.substr(colon + 1));
    for (const auto& [first, last] : ranges) {
        tiles_[folded(name.substr(0, colon))].push_back(
            {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(last), sense});
    }
    if (ranges.empty()) {
        chosen_[folded(name)] = sense;
    }
}

std::optional<Sense> Vocabulary::word(const std::string& name) const {
    const std::string whole = folded(name);
    if (const auto own = chosen_.find(whole); own != chosen_.end()) {
        return own->second;
    }
    const auto thing = game_.things.find(name);
    if (const auto usual = defaults_.find(whole); usual != defaults_.end() && !name.empty()) {
        // Two things' names may fold alike.
        const bool exact = usual->second.meaning.thing && thing != game_.things.end() &&
                           thing->second.type.kind != Kind::shot;
        return exact ? Sense{{.thing = thing->second.type}} : usual->second;
    }
    const std::optional<Sense> own = look_up(chosen_, name);
    return own ? own : look_up(defaults_, name);
}

std::optional<Sense> Vocabulary::tile(const std::string& tileset, std::uint32_t id) const {
    const auto ranges = tiles_.find(folded(tileset));
    if (ranges == tiles_.end()) {
        return std::nullopt;
    }
    // The narrowest wins, so that one tile can be an exception to a range.
    const TileRange* best = nullptr;
    for (const TileRange& range : ranges->second) {
        if (id >= range.first && id <= range.last &&
            (best == nullptr || range.last - range.first <= best->last - best->first)) {
            best = &range;
        }
    }
    return best != nullptr ? std::optional(best->sense) : std::nullopt;
}

std::optional<Trait> Vocabulary::trait(const std::string& property) const {
    return look_up(traits_, property);
}

std::string Vocabulary::likely(const std::string& name, const std::string& fallback) const {
    std::vector<std::string> known{"wall", "floor", "start", "nothing"};
    for (const auto& entry : game_.things) {
        known.push_back(entry.first);
    }
    return closest(name, known).value_or(fallback);
}

std::string Vocabulary::value(const Labels& labels, Trait wanted) const {
    std::string found;
    for (const Property& property : labels.properties) {
        if (!property.values.empty() && trait(property.name) == wanted) {
            found = property.values.front();
        }
    }
    return found;
}

void Vocabulary::add_traits(const Labels& labels, std::optional<Sense>& sense) const {
    const auto meaning = [&]() -> dungeon::Meaning& {
        return (sense ? *sense : sense.emplace()).meaning;
    };
    const auto holds = [&](Trait wanted) { return is_true({"", {value(labels, wanted)}}); };
    // True is the plain one.
    const auto surface = [&](Trait wanted) -> std::optional<std::string> {
        // No tileset has a longer name, and each cell that it is laid on would copy it.
        const std::string name = value(labels, wanted).substr(0, 200);
        const bool unset = name.empty() || lower_case(name) == "false" || parse_int(name);
        return holds(wanted) ? "" : unset ? std::nullopt : std::optional(name);
    };
    if (const auto name = surface(Trait::wall)) {
        meaning().wall = name;
    }
    for (const auto& [wanted, field] : {std::pair{Trait::floor, &dungeon::Meaning::floor},
                                        {Trait::ceiling, &dungeon::Meaning::ceiling},
                                        {Trait::decal, &dungeon::Meaning::decal}}) {
        if (const auto name = surface(wanted)) {
            meaning().*field = *name;
        }
    }
    if (holds(Trait::start)) {
        meaning().start = true;
    }
    if (holds(Trait::solid) && !sense) {
        meaning().wall = "";
    } else if (holds(Trait::solid)) {
        // Of a door or a monster it says what the rules see to.
        const auto& thing = sense->meaning.thing;
        meaning().solid = !sense->meaning.start && (!thing || dungeon::is_fixture(thing->kind));
    }
    if (sense && sense->meaning.thing && sense->meaning.thing->name == "door" &&
        holds(Trait::locked)) {
        meaning().thing = game_.things.at("locked-door").type;
    }
}

std::optional<Sense> Vocabulary::read(const Labels& labels, std::optional<Sense> general) const {
    std::optional<Sense> sense = general ? std::move(general) : word(labels.type);
    if (sense && sense->nothing) {
        return sense;
    }
    for (const std::string& name : {value(labels, Trait::type), labels.name}) {
        const std::optional<Sense> special = word(name);
        if (special && (!sense || narrows(*sense, labels.type, *special))) {
            sense = special;
            break;
        }
    }
    if (const auto named = word(value(labels, Trait::thing)); named || !sense) {
        sense = named ? named : word(value(labels, Trait::kind));
    }
    if (!labels.properties.empty()) {
        add_traits(labels, sense);
    }
    return sense;
}

} // namespace curio::game
