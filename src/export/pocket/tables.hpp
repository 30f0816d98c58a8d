// A game as the pocket runtime reads it. pocket/runtime/exported.h says what each name means.
#pragma once

#include "export/pocket/machine.hpp"
#include "game/game.hpp"

#include <set>

namespace curio::pocket {

using Features = std::set<game::Feature>;

struct Table {
    /// The index of the first byte. Nothing below it is ever read.
    int first = 0;
    Bytes bytes;

    friend bool operator==(const Table&, const Table&) = default;
};

/// Something in the game that the machine does not have, or has in another way.
struct Omission {
    /// A key of game.toml, or a file.
    std::string name;
    std::string reason;
};

/// "Not carried:", and a line for each reason.
std::string text_of(const std::vector<Omission>& omissions);

struct Tables {
    std::map<std::string, int> settings;
    std::map<std::string, Table> tables;
    /// By number. Walls, floors, the hero and what never lies in a cell have no name.
    std::vector<dungeon::ThingType> things;
    /// What each screen code looks like in a terminal, where it is not the ROM's.
    std::map<Byte, char32_t> pictured;
    /// Whether each level is generated.
    std::vector<bool> generated;
    std::vector<Omission> omissions;
    /// Why the machine can't hold these tables whatever their size, or "".
    std::string overfull;
};

/// Throws an Error for every number that the runtime would overflow on.
Tables make_tables(const game::Game& game, const Machine& machine, const Features& features);

/// Throws an Error if the tables are overfull.
void require_room(const Tables& tables, const Machine& machine);

} // namespace curio::pocket
