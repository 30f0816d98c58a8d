// Seeded random numbers (SplitMix64), the same on every platform. Seeds are stored in games, so
// the sequence that any of these functions gives can never change.
#pragma once

#include "base/hash.hpp"

#include <cassert>
#include <cstdint>
#include <iterator>
#include <string_view>
#include <utility>

namespace curio {

class Random {
public:
    explicit constexpr Random(std::uint64_t seed = 0) : state_(seed) {}

    /// One of a seed's independent streams, so that drawing from one never shifts another.
    constexpr Random(std::uint64_t seed, std::string_view stream)
        : state_(Random(seed).next() ^ Hash().add(stream).value()) {}

    constexpr std::uint64_t next() {
        state_ += 0x9e3779b97f4a7c15;
        std::uint64_t mixed = (state_ ^ (state_ >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31);
    }

    /// From 0 to count - 1. Requires count > 0.
    constexpr int below(int count) {
        assert(count > 0);
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(count)) >> 32);
    }

    /// Both ends included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    constexpr bool percent(int chance) { return below(100) < chance; }

    /// Requires at least one choice.
    template <typename Range>
    constexpr auto& pick(Range& choices) {
        return *(std::begin(choices) + below(static_cast<int>(std::size(choices))));
    }

    template <typename Range>
    constexpr void shuffle(Range& items) {
        const auto first = std::begin(items);
        for (int count = static_cast<int>(std::size(items)); count > 1; --count) {
            std::swap(*(first + (count - 1)), *(first + below(count)));
        }
    }

    /// Random(state()) carries on from here.
    constexpr std::uint64_t state() const { return state_; }

private:
    std::uint64_t state_;
};

} // namespace curio
