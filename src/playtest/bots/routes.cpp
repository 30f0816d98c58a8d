#include "playtest/bots/routes.hpp"

namespace curio::playtest {
namespace {

using dungeon::Kind;

constexpr int barred = 1 << 20;

/// The steps that a bot would walk to keep off a thing's cell.
int toll_of(const Known& thing, const rules::PlayerState& self) {
    if (dungeon::is_door(thing.kind) && thing.open) {
        return 0;
    }
    switch (thing.kind) {
    case Kind::door:
        return 1;
    case Kind::locked_door:
        return self.keys > 0 ? 60 : barred;
    case Kind::gate:
        return self.gate_keys.find(static_cast<char>('a' + thing.is->type.letter)) !=
                       std::string::npos
                   ? 1
                   : barred;
    case Kind::wired_door:
        return thing.unsure ? 2 : barred;
    case Kind::spikes:
        return 6;
    case Kind::item:
        return thing.is->instant && thing.is->effect && thing.is->effect->heal < 0 ? 30 : 0;
    case Kind::barrel:
    case Kind::monster:
    case Kind::plate:
        return 5;
    case Kind::exit:
    case Kind::pit:
    case Kind::teleporter:
        return thing.lands ? 4 : barred;
    default:
        return 0;
    }
}

bool sought(Seek seek, const Tile& tile) {
    switch (seek) {
    case Seek::unknown:
        return tile.ground == Ground::unknown;
    case Seek::unswept:
        return tile.ground == Ground::open && !tile.swept;
    case Seek::unknocked:
        return tile.ground == Ground::wall && !tile.knocked;
    default:
        return false;
    }
}

} // namespace

void Router::begin(const Chart& chart) {
    chart_ = &chart;
    width_ = chart.tiles().width();
    nodes_.resize(std::max(nodes_.size(), chart.tiles().size().area()));
    has_goals_ = false;
    ++search_;
}

Router::Node& Router::noted(Point cell) {
    Node& node = nodes_[static_cast<std::size_t>(index_of(cell))];
    if (node.noted != search_) {
        node = {.noted = search_};
    }
    return node;
}

void Router::mark(Point cell, rules::Id thing, bool by_entering) {
    if (chart_->open(cell) && noted(cell).goal == rules::nobody) {
        noted(cell).goal = thing;
        noted(cell).by_entering = by_entering;
        has_goals_ = true;
    }
}

void Router::charge_tolls(const rules::PlayerState& self) {
    for (const Known& thing : chart_->things) {
        if (const int toll = toll_of(thing, self); toll > 0) {
            Node& node = noted(thing.cell);
            const bool is_goal = node.goal == thing.id && node.by_entering;
            node.toll += is_goal ? 0 : toll;
            if (thing.lands && dungeon::carries_away(thing.kind) && !is_goal) {
                node.lands = index_of(*thing.lands);
                node.goal = rules::nobody;
            }
        }
    }
}

/// Every way into a cell costs the same, so the first to reach it is the cheapest, and a plain
/// queue does the work of a heap.
bool Router::search(const rules::PlayerState& self, Seek seek, Route& route) {
    if (!has_goals_ && seek == Seek::nothing) {
        return false;
    }
    charge_tolls(self);
    const Point here = self.pose.cell;
    route.cells.clear();
    if (const Node& own = noted(here); own.goal != rules::nobody && !own.by_entering) {
        route.goal = here;
        route.thing = own.goal;
        return true;
    }
    const Tile* tiles = chart_->tiles().data();
    Node* nodes = nodes_.data();
    const auto reach = [&](int index, int from) {
        Node& node = nodes[index];
        const Tile& tile = tiles[index];
        if ((tile.ground == Ground::open || sought(seek, tile)) && node.reached != search_ &&
            !tile.shunned) {
            node.reached = search_;
            node.from = from;
            if (const int toll = node.noted == search_ ? node.toll : 0; toll < barred) {
                queue_.emplace_back(index, toll);
            }
        }
    };
    const auto spread = [&](int index) {
        for (int offset : {-width_, 1, width_, -1}) {
            reach(index + offset, index);
        }
    };
    const int start = index_of(here);
    queue_.clear();
    spread(start);
    for (std::size_t next = 0; next < queue_.size(); ++next) {
        const auto [index, toll] = queue_[next];
        const Node& node = nodes[index];
        const bool is_noted = node.noted == search_;
        if (toll > 0) {
            queue_.emplace_back(index, toll - 1);
        } else if ((is_noted && node.goal != rules::nobody) || sought(seek, tiles[index])) {
            route.goal = cell_at(index);
            route.thing = is_noted ? node.goal : rules::nobody;
            for (int on = index; route.cells.empty() || on != start; on = nodes[on].from) {
                route.cells.push_back(cell_at(on));
            }
            return true;
        } else if (is_noted && node.lands != 0) {
            reach(node.lands, index);
        } else {
            spread(index);
        }
    }
    return false;
}

} // namespace curio::playtest
