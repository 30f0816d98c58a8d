// The simulation's measures, all integers: positions in 1/256 cell, and time in ticks.
#pragma once

#include "base/facing.hpp"

#include <cstdlib>

namespace curio::rules {

/// An entity's number, which is saved and never used again. Entities act in this order.
using Id = std::int64_t;
inline constexpr Id nobody = 0;
inline constexpr Id player_id = 1;

using Ticks = std::int64_t;
inline constexpr int ticks_a_second = 60;
inline constexpr int ticks_a_turn = 15;

inline constexpr int cell_size = 256;
/// Health, gold and every stat stay within this, so that no sum or percentage overflows.
inline constexpr int largest_number = 10'000'000;

constexpr int bounded(std::int64_t number) {
    return static_cast<int>(std::clamp<std::int64_t>(number, -largest_number, largest_number));
}

constexpr int percent_of(int number, int percent) {
    return bounded(std::int64_t{number} * percent / 100);
}

constexpr Point cell_of(Point position) {
    return {position.x >> 8, position.y >> 8};
}

constexpr Point centre_of(Point cell) {
    return cell * cell_size + Point{cell_size / 2, cell_size / 2};
}

constexpr Point aim_of(Facing facing) {
    return step(facing) * cell_size;
}

/// The nearest of the four; a diagonal counts as east or west.
constexpr Facing facing_of(Point way) {
    if (way.x * std::int64_t{way.x} >= way.y * std::int64_t{way.y} && way.x != 0) {
        return way.x > 0 ? Facing::east : Facing::west;
    }
    return way.y > 0 ? Facing::south : Facing::north;
}

constexpr std::int64_t square_of(Point way) {
    return std::int64_t{way.x} * way.x + std::int64_t{way.y} * way.y;
}

constexpr bool within(Point way, int distance) {
    return square_of(way) <= std::int64_t{distance} * distance;
}

/// The same direction, about `length` long. No way at all stays so.
Point scaled_to(Point way, int length);

/// This tick's share of what is covered in a turn. Any 15 ticks in a row add up to all of it.
constexpr int share_of_turn(int distance, Ticks now) {
    const Ticks phase = now % ticks_a_turn;
    return static_cast<int>(distance * (phase + 1) / ticks_a_turn -
                            distance * phase / ticks_a_turn);
}

} // namespace curio::rules
