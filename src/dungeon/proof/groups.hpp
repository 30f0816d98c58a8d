// Numbered things, joined into groups (union-find).
#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace curio::dungeon::proof {

class Groups {
public:
    explicit Groups(std::size_t count) : leaders_(count) {
        std::iota(leaders_.begin(), leaders_.end(), 0U);
    }

    /// The lowest number in the group.
    std::uint32_t leader(std::uint32_t member) {
        while (leaders_[member] != member) {
            leaders_[member] = leaders_[leaders_[member]];
            member = leaders_[member];
        }
        return member;
    }

    void join(std::uint32_t a, std::uint32_t b) {
        a = leader(a);
        b = leader(b);
        leaders_[std::max(a, b)] = std::min(a, b);
    }

private:
    std::vector<std::uint32_t> leaders_;
};

} // namespace curio::dungeon::proof
