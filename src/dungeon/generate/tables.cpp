#include "dungeon/generate/tables.hpp"

#include "dungeon/legend.hpp"

namespace curio::dungeon {

std::vector<Table> default_tables() {
    const auto only = [](Kind kind) { return std::vector<TableEntry>{{default_thing(kind)}}; };
    return {{only(Kind::monster), 9, 2, VaultRole::guard},
            {only(Kind::treasure), 4, 1, VaultRole::prize},
            {only(Kind::spikes), 4, 1, VaultRole::guard},
            {only(Kind::barrel), 7, 0, VaultRole::none}};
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
