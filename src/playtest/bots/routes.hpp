// The cheapest way across a Chart to the nearest of many goals.
#pragma once

#include "playtest/bots/chart.hpp"

namespace curio::playtest {

/// Goals that are a kind of ground.
enum class Seek : std::uint8_t { nothing, unknown, unswept, unknocked };

struct Route {
    /// From the goal back to the first step. Empty if the goal is the start.
    std::vector<Point> cells;
    Point goal;
    /// What the goal was marked for, or nobody if it was sought.
    rules::Id thing = rules::nobody;
};

/// Keep one: it reuses its memory, and a search costs only as much as the cells that it visits.
class Router {
public:
    /// Forgets all goals.
    void begin(const Chart& chart);
    /// A goal with `by_entering` must be stepped onto, even by one who stands there.
    void mark(Point cell, rules::Id thing, bool by_entering);
    /// Once for each begin(). Returns false if no goal can be reached.
    bool search(const rules::PlayerState& self, Seek seek, Route& route);

private:
    struct Node {
        /// Each is the number of the last search that set what follows it.
        std::uint32_t reached = 0;
        int from = 0;
        std::uint32_t noted = 0;
        int toll = 0;
        int lands = 0;
        bool by_entering = false;
        rules::Id goal = rules::nobody;
    };

    int index_of(Point cell) const { return (cell.y + 1) * width_ + cell.x + 1; }
    Point cell_at(int index) const { return {index % width_ - 1, index / width_ - 1}; }
    Node& noted(Point cell);
    void charge_tolls(const rules::PlayerState& self);

    const Chart* chart_ = nullptr;
    int width_ = 0;
    std::uint32_t search_ = 0;
    bool has_goals_ = false;
    std::vector<Node> nodes_;
    /// A cell, and how many more times it must go round before it is entered.
    std::vector<std::pair<int, int>> queue_;
};

} // namespace curio::playtest
