// The colour grade of each level, and the change from one to the next.
#pragma once

#include "art/lut.hpp"

#include <map>
#include <memory>

namespace curio::game {

struct Grade {
    /// Null changes nothing. Levels that name one file share one.
    std::shared_ptr<const art::Lut> lut;
    /// How much of the LUT's change is made, from 0 to 1.
    double strength = 1;
    /// How long it takes to come in, after another level's.
    int blend_ms = 0;

    art::Color operator()(art::Color color) const {
        return lut ? art::mix(color, (*lut)(color), strength) : color;
    }
    friend bool operator==(const Grade&, const Grade&) = default;
};

struct Grades {
    /// For every level, by its name.
    std::map<std::string, Grade> levels;

    Grade of(const std::string& level) const {
        const auto found = levels.find(level);
        return found == levels.end() ? Grade{} : found->second;
    }
};

/// What a view shows: so much of the way from the last level's grade to this one's.
struct GradeBlend {
    Grade from;
    Grade to;
    /// From 0 to 1.
    double amount = 1;

    /// Call it each frame. The first grade is there at once. Set `amount` to 1 to end a blend.
    void follow(const Grade& wanted, std::int64_t clock_ms) {
        if (wanted.lut != to.lut || wanted.strength != to.strength) {
            from = amount < 0.5 ? from : to;
            since_ms = clock_ms;
            amount = started && wanted.blend_ms > 0 ? 0 : 1;
        } else if (amount < 1) {
            const auto elapsed_ms = static_cast<double>(clock_ms - since_ms);
            amount = std::clamp(elapsed_ms / std::max(1, wanted.blend_ms), amount, 1.0);
        }
        to = wanted;
        started = true;
    }
    art::Color operator()(art::Color color) const {
        return amount < 1 ? art::mix(from(color), to(color), amount) : to(color);
    }

    std::int64_t since_ms = 0;
    bool started = false;
};

} // namespace curio::game
