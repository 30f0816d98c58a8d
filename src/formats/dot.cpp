#include "formats/dot.hpp"

#include "dungeon/proof/lists.hpp"
#include "dungeon/proof/regions.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

namespace curio::formats {
namespace {

using namespace dungeon;
using proof::Region;

struct Contents {
    int keys = 0;
    int treasure = 0;
    int monsters = 0;
    std::set<std::uint8_t> gate_keys;
};

std::vector<Contents> contents_of(const Level& level, const proof::Regions& regions) {
    std::vector<Contents> all(regions.count());
    for (const Thing& thing : level.things) {
        const Region region = regions.at(thing.at);
        if (region == proof::none) {
            continue;
        }
        Contents& contents = all[region];
        contents.keys += thing.type.kind == Kind::key ? 1 : 0;
        contents.treasure += thing.type.kind == Kind::treasure ? 1 : 0;
        contents.monsters += thing.type.kind == Kind::monster ? 1 : 0;
        if (thing.type.kind == Kind::gate_key) {
            contents.gate_keys.insert(thing.type.letter);
        }
    }
    return all;
}

std::string floor_node(const Contents& contents, Region region, bool start) {
    std::string label = start ? "start" : fmt::format("region {}", region);
    const auto add = [&](int count, std::string_view what) {
        label += count == 0 ? "" : fmt::format("\\n{} {}{}", count, what, count == 1 ? "" : "s");
    };
    add(contents.keys, "key");
    for (std::uint8_t letter : contents.gate_keys) {
        label += fmt::format("\\ngate key {:c}", 'a' + letter);
    }
    add(contents.treasure, "treasure");
    add(contents.monsters, "monster");
    return fmt::format("label=\"{}\"{}", label, start ? ", penwidth=3" : "");
}

std::string threshold_node(const proof::Threshold& threshold) {
    const std::string place = fmt::format("\\n{},{}", threshold.at.x, threshold.at.y);
    if (threshold.lock == nullptr) {
        return fmt::format("label=\"exit{}\", shape=doublecircle, fillcolor=palegreen", place);
    }
    if (threshold.lock->kind == Kind::gate) {
        return fmt::format("label=\"gate {:c}{}\", shape=hexagon, fillcolor=lightblue",
                           'A' + threshold.lock->letter, place);
    }
    return fmt::format("label=\"locked door{}\", shape=octagon, fillcolor=gold", place);
}

proof::Lists neighbours_of(const proof::Regions& regions) {
    proof::Lists::Entries entries;
    for (Region region = regions.floors(); region < regions.count(); ++region) {
        for (Region side : regions.threshold(region)->sides) {
            if (side != proof::none) {
                entries.insert(entries.end(), {{region, side}, {side, region}});
            }
        }
    }
    return {regions.count(), entries};
}

/// Each pair of neighbours once, from the one that a walk from the start comes to first.
std::string ways_between(const proof::Regions& regions, Region start) {
    const proof::Lists neighbours = neighbours_of(regions);
    std::vector<Region> queue{start};
    std::vector<bool> done(regions.count());
    std::string text;
    // Regions that are cut off from the start follow the rest.
    for (Region next = 0, spare = 0; next < queue.size() || spare < regions.count();) {
        const Region region = next < queue.size() ? queue[next++] : spare++;
        if (region == proof::none || done[region]) {
            continue;
        }
        done[region] = true;
        for (Region beyond : neighbours[region]) {
            if (!done[beyond]) {
                text += fmt::format("    r{} -> r{};\n", region, beyond);
                queue.push_back(beyond);
            }
        }
    }
    return text;
}

} // namespace

std::string write_dot(const Level& level) {
    const proof::Regions regions(level);
    const std::vector<Contents> contents = contents_of(level, regions);
    const Region start = regions.at(level.start);
    std::string text = "digraph level {\n    rankdir=LR;\n"
                       "    node [shape=box, style=filled, fillcolor=white];\n";
    std::map<std::uint8_t, std::vector<Region>> gates;
    for (Region region = 0; region < regions.count(); ++region) {
        const proof::Threshold* threshold = regions.threshold(region);
        text += fmt::format("    r{} [{}];\n", region,
                            threshold != nullptr
                                ? threshold_node(*threshold)
                                : floor_node(contents[region], region, region == start));
        if (threshold != nullptr && threshold->lock != nullptr &&
            threshold->lock->kind == Kind::gate) {
            gates[threshold->lock->letter].push_back(region);
        }
    }
    text += ways_between(regions, start);
    for (Region region = 0; region < regions.count(); ++region) {
        for (std::uint8_t letter : contents[region].gate_keys) {
            for (Region gate : gates[letter]) {
                text +=
                    fmt::format("    r{} -> r{} [style=dashed, constraint=false];\n", region, gate);
            }
        }
    }
    return text + "}\n";
}

} // namespace curio::formats
