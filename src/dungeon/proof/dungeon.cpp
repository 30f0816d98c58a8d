#include "dungeon/proof/dungeon.hpp"

#include "dungeon/proof/level_graph.hpp"

namespace curio::dungeon {
namespace {

/// `use` takes what is underfoot before anything beside it, and these never wear out.
bool always_answers(Kind kind) {
    return kind == Kind::stairs || kind == Kind::lever || kind == Kind::button ||
           kind == Kind::sign || kind == Kind::person;
}

} // namespace

std::optional<std::size_t> Dungeon::level_of(const Spot& spot, std::size_t from) const {
    if (spot.level.empty()) {
        return from;
    }
    const auto found = std::find(names.begin(), names.end(), spot.level);
    if (found == names.end()) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - names.begin());
}

std::optional<Site> Dungeon::landing(std::size_t level, const Thing& thing) const {
    const std::optional<Spot> spot = destination(level, thing);
    const std::optional<std::size_t> there = spot ? level_of(*spot, level) : std::nullopt;
    if (!spot || !there) {
        return std::nullopt;
    }
    return Site{*there, levels[*there].arrival(*spot)};
}

Dungeon dungeon_of(const Level& level) {
    const auto destination = [details = level.details](std::size_t, const Thing& thing) {
        if (const auto found = details.find(thing.at); found != details.end() && found->second.to) {
            return found->second.to;
        }
        return thing.type.kind == Kind::exit ? std::nullopt : std::optional(Spot{});
    };
    return {.levels = {level}, .names = {""}, .destination = destination};
}

bool has_furniture(const Level& level) {
    const auto moves_players = [](const Thing& thing) {
        const Kind kind = thing.type.kind;
        return kind == Kind::wired_door || is_switch(kind) ||
               (leads_elsewhere(kind) && kind != Kind::exit);
    };
    const auto matters = [](const auto& entry) {
        return entry.second.holds || entry.second.to || entry.second.open;
    };
    return std::any_of(level.things.begin(), level.things.end(), moves_players) ||
           std::any_of(level.details.begin(), level.details.end(), matters);
}

const ThingType* prize_of(const Level& level, const Thing& thing) {
    const ThingType* prize = &thing.type;
    if (thing.type.kind == Kind::chest || thing.type.kind == Kind::alcove) {
        const std::optional<ThingType>& held = level.details_at(thing.at).holds;
        prize = held ? &*held : prize;
    }
    return proof::is_prize(prize->kind) ? prize : nullptr;
}

std::vector<Point> stances_at(const Level& level, const Thing& fixture) {
    std::vector<Point> cells{fixture.at + step(fixture.facing)};
    if (level.cell(fixture.at).wall == no_wall) {
        cells = {fixture.at};
        for (Facing side : facings) {
            cells.push_back(fixture.at + step(side));
        }
    }
    std::erase_if(cells, [&](Point cell) {
        const Thing* other = cell == fixture.at ? nullptr : level.thing_at(cell);
        const Kind underfoot = other != nullptr ? other->type.kind : Kind::prop;
        return level.solid(cell) || always_answers(underfoot) ||
               (underfoot == Kind::wired_door && is_switch(fixture.type.kind));
    });
    return cells;
}

} // namespace curio::dungeon
