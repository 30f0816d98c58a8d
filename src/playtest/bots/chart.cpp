#include "playtest/bots/chart.hpp"

namespace curio::playtest {
namespace {

using dungeon::Kind;

/// A door that has been found shut this often is no longer worth the walk.
constexpr int most_letdowns = 6;

auto first_from(std::vector<Known>& things, rules::Id id) {
    return std::partition_point(things.begin(), things.end(),
                                [&](const Known& thing) { return thing.id < id; });
}

} // namespace

Chart::Chart(const Witness& witness)
    : edition(witness.edition()), tiles_({witness.extent().width + 2, witness.extent().height + 2},
                                         {.ground = Ground::wall, .knocked = true}) {
    const Size size = witness.extent();
    for (int y = 0; y < size.height; ++y) {
        std::fill_n(&tile({0, y}), size.width, Tile{});
    }
}

void Chart::learn(Point cell, Ground ground) {
    tile(cell).ground = ground;
    if (ground == Ground::wall) {
        return;
    }
    for (Facing way : facings) {
        Tile& next = tile(cell + step(way));
        if (next.ground == Ground::unknown && !std::exchange(next.on_frontier, true)) {
            frontier_.push_back(cell + step(way));
        }
    }
}

void Chart::note(const Sighting& seen) {
    auto known = first_from(things, seen.id);
    if (known == things.end() || known->id != seen.id) {
        known = things.insert(known, Known{seen});
        ++revision;
        if (const auto before = slipped_away_.extract(seen.id)) {
            known->wasted = before.mapped();
        }
        if (seen.kind == Kind::secret_wall) {
            learn(seen.cell, Ground::open);
        }
    }
    if (known->open != seen.open || known->unsure ||
        (known->cell != seen.cell && seen.kind != Kind::monster)) {
        ++revision;
    }
    known->letdowns += std::exchange(known->unsure, false) && !seen.open ? 1 : 0;
    known->wasted = seen.hp < known->hp ? 0 : known->wasted;
    static_cast<Sighting&>(*known) = seen;
}

void Chart::update(const Witness& witness) {
    const std::vector<Sighting>& in_sight = witness.in_sight();
    for (const Sighting& seen : in_sight) {
        if (seen.kind != Kind::shot && (seen.kind != Kind::prop || !seen.is->hooks.empty())) {
            note(seen);
        }
    }
    auto next = in_sight.begin();
    std::erase_if(things, [&](const Known& thing) {
        while (next != in_sight.end() && next->id < thing.id) {
            ++next;
        }
        const bool gone = (next == in_sight.end() || next->id != thing.id) &&
                          witness.sees(thing.cell) && tile(thing.cell).ground == Ground::open;
        revision += gone && thing.kind != Kind::monster ? 1 : 0;
        if (gone && thing.wasted > 0) {
            slipped_away_[thing.id] = thing.wasted;
        }
        return gone;
    });

    const Point here = witness.self().pose.cell;
    if (std::exchange(looked_from_, {here, revision}) == std::pair(here, revision)) {
        return;
    }
    learn(here, Ground::open);
    for (std::size_t i = 0; i < frontier_.size();) {
        const Point cell = frontier_[i];
        if (!witness.sees(cell)) {
            ++i;
            continue;
        }
        frontier_[i] = frontier_.back();
        frontier_.pop_back();
        learn(cell, witness.ground(cell));
    }
}

void Chart::sweep(const Witness& witness) {
    const int radius = witness.rules().sight;
    const Point corner = witness.self().pose.cell - Point{radius, radius};
    for (Point cell : points(overlap(Rect::of(corner, {2 * radius + 1, 2 * radius + 1}),
                                     Rect::of(witness.extent())))) {
        tile(cell).swept = tile(cell).swept || witness.sees(cell);
    }
}

void Chart::doubt_doors(const Witness& witness) {
    for (Known& thing : things) {
        if (thing.kind == Kind::wired_door && !witness.sees(thing.cell) &&
            thing.letdowns < most_letdowns) {
            thing.unsure = true;
            ++revision;
        }
    }
}

void Chart::begin_round() {
    ++round;
    slipped_away_.clear();
    ++revision;
    for (Tile& each : tiles_.values()) {
        each.swept = each.shunned = false;
    }
    for (Known& thing : things) {
        thing.letdowns = 0;
        thing.refused_at = -1;
        thing.wasted = 0;
    }
}

Known* Chart::find(rules::Id id) {
    const auto found = first_from(things, id);
    return found != things.end() && found->id == id ? &*found : nullptr;
}

} // namespace curio::playtest
