// What a generated level is stocked with: weighted choices that change with depth.
#pragma once

#include "base/random.hpp"
#include "dungeon/legend.hpp"

namespace curio::dungeon {

inline constexpr int deepest = 999;

struct TableEntry {
    ThingType thing;
    /// Its share of the draws, among the entries that belong at the depth. Up to 10,000.
    int weight = 1;
    int min_depth = 1;
    int max_depth = deepest;
};

/// What a table supplies to vaults.
enum class VaultRole : std::uint8_t { none, guard, prize };

struct Table {
    /// Holds only what may_be_stocked().
    std::vector<TableEntry> entries;
    /// Things for every 1,000 cells of floor, at depth 1.
    int density = 10;
    /// Added to the density on each floor below.
    int density_per_depth = 0;
    VaultRole in_vaults = VaultRole::none;
};

/// What the character means in the legend, if that is the kind of thing that it usually means; or
/// else the legend's first thing of that kind; or else the default legend's.
ThingType thing_like(char32_t glyph, const Legend& legend);

/// Tables of the legend's `m`, `$`, `^` and `0`.
std::vector<Table> default_tables(const Legend& legend = default_legend());

/// False for the kinds whose places decide whether a level can be won, and for shots.
constexpr bool may_be_stocked(Kind kind) {
    return !is_door(kind) && !is_switch(kind) && !carries_away(kind) && kind != Kind::key &&
           kind != Kind::gate_key && kind != Kind::stairs && kind != Kind::shot;
}

/// Why no table or template can hold a kind, and what to do instead. Requires !may_be_stocked().
std::string_view why_not_stocked(Kind kind);

/// Null when nothing in the table belongs at the depth.
const TableEntry* draw(const Table& table, int depth, Random& random);

/// As draw(), but from as far as `risk` floors deeper, and favouring what lives deepest.
const TableEntry* draw_for_vault(const Table& table, int depth, int risk, Random& random);

} // namespace curio::dungeon
