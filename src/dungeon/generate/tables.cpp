#include "dungeon/generate/tables.hpp"

namespace curio::dungeon {

ThingType thing_like(char32_t glyph, const Legend& legend) {
    const ThingType& usual = *default_legend().at(glyph).thing;
    const auto suits = [&](const Legend::value_type& entry) {
        const auto& thing = entry.second.thing;
        return thing && thing->kind == usual.kind && thing->letter == usual.letter;
    };
    auto found = legend.find(glyph);
    if (found == legend.end() || !suits(*found)) {
        found = std::find_if(legend.begin(), legend.end(), suits);
    }
    return found == legend.end() ? usual : *found->second.thing;
}

std::vector<Table> default_tables(const Legend& legend) {
    const auto only = [&](char32_t glyph) {
        return std::vector<TableEntry>{{thing_like(glyph, legend)}};
    };
    return {{only('m'), 9, 2, VaultRole::guard},
            {only('$'), 4, 1, VaultRole::prize},
            {only('^'), 4, 1, VaultRole::guard},
            {only('0'), 7, 0, VaultRole::none}};
}

std::string_view why_not_stocked(Kind kind) {
    switch (kind) {
    case Kind::door:
    case Kind::locked_door:
    case Kind::gate:
    case Kind::key:
    case Kind::gate_key:
    case Kind::exit:
        return "the generator places doors, locks, keys and exits itself. Use `locks`, `gates` and "
               "`doors` under the level's `generate`.";
    case Kind::shot:
        return "a shot is fired, not placed. Name it as the `shot` of a monster or an item.";
    default:
        return "it changes where a player can go, so the level might not be winnable. Put it in a "
               "drawn level.";
    }
}

const TableEntry* draw(const Table& table, int depth, Random& random) {
    const auto weight_of = [&](const TableEntry& entry) {
        return depth >= entry.min_depth && depth <= entry.max_depth ? entry.weight : 0;
    };
    int total = 0;
    for (const TableEntry& entry : table.entries) {
        total += weight_of(entry);
    }
    int roll = total > 0 ? random.below(total) : 0;
    for (const TableEntry& entry : table.entries) {
        roll -= weight_of(entry);
        if (roll < 0) {
            return &entry;
        }
    }
    return nullptr;
}

const TableEntry* draw_for_vault(const Table& table, int depth, int risk, Random& random) {
    const TableEntry* best = nullptr;
    for (int deeper = 0; deeper <= risk; ++deeper) {
        const TableEntry* entry = draw(table, depth + deeper, random);
        if (entry != nullptr && (best == nullptr || entry->min_depth > best->min_depth)) {
            best = entry;
        }
    }
    return best;
}

} // namespace curio::dungeon
