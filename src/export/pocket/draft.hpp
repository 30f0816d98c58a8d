// Tables in the making, and the passes that make them, in order.
#pragma once

#include "export/pocket/tables.hpp"
#include "game/settings.hpp"
#include "pocket/runtime/numbers.h"

namespace curio::pocket {

/// One of the runtime's numbered things.
struct Entry {
    /// Null for the wall, floor and doorway, and for spells.
    const game::ThingDefinition* definition = nullptr;
    Byte kind = KIND_FLOOR;
    /// Its key in `pocket.chars`.
    std::string name;
    /// Shown in its other state: a door open, spikes raised.
    bool on = false;
};

/// What a level holds, before its things are numbered.
struct Outline {
    const game::LevelPlan* plan = nullptr;
    /// The part of a hand-made level that is not wall. Empty for a generated one.
    Rect drawn;
    int locks = 0;
    int doors = 0;
    int loops = 0;
    /// How many of each thing there are on average.
    std::map<std::string, double> stock;
};

struct SpellEntry {
    /// Its word of --do.
    std::string command;
    game::Spell spell;
};

struct Draft {
    const game::Game& game;
    const Machine& machine;
    const Features& features;
    game::Section root;
    Tables made;
    Problems problems;

    std::vector<Outline> levels;
    std::vector<Entry> entries;
    std::vector<SpellEntry> spells;
    /// The one stat that counts as a guard, and the one as a dodge.
    std::string guard;
    std::string dodge;

    bool has(game::Feature feature) const { return features.contains(feature); }
    const game::ThingDefinition& hero() const { return game.rules.heroes.front(); }
    int& operator[](const std::string& setting) { return made.settings[setting]; }
    /// Sets one byte of a table, which grows to hold it.
    void set(const std::string& name, std::size_t index, int value);
    void omit(const std::string& name, const std::string& reason);
    /// A value of the setting at `where`, or of a part of it. One out of range is an error.
    int checked(int value, int least, int most, const game::Section& where, std::string_view what);
    /// The entry of the thing with this name, or nothing.
    std::optional<Byte> number_of(const std::string& name) const;
};

/// The kind that a thing of the game has in the runtime, or nothing if it is left out.
std::optional<Byte> kind_of(Draft& draft, const game::ThingDefinition& thing);

void choose_stats(Draft& draft);
void outline_levels(Draft& draft);
void number_things(Draft& draft);
void write_things(Draft& draft);
void write_looks(Draft& draft);
void write_levels(Draft& draft);
void write_texts(Draft& draft);
void list_omissions(Draft& draft);

/// `help` is each key and what it does.
void write_pages(Draft& draft, const std::vector<std::string>& help);
/// Screen codes, with no END. `name` is what an omission calls the text.
Bytes screen_codes(Draft& draft, std::string_view text, const std::string& name = "");

} // namespace curio::pocket
