// How much work a search may still do. A step is about one look at a region or an edge.
#pragma once

#include <cstddef>
#include <cstdint>

namespace curio::dungeon::proof {

class Budget {
public:
    explicit Budget(std::int64_t steps) : left_(steps) {}

    void spend(std::size_t steps) { left_ -= static_cast<std::int64_t>(steps); }
    bool spent() const { return left_ < 0; }

    /// Whether a recursive search may go on at this depth. Too deep spends everything, which
    /// keeps the stack small however large the budget is.
    bool allows(int depth) {
        left_ = depth > deepest ? -1 : left_;
        return !spent();
    }

private:
    static constexpr int deepest = 1500;

    std::int64_t left_;
};

} // namespace curio::dungeon::proof
