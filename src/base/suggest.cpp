#include "base/suggest.hpp"

#include "base/grid.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace curio {
namespace {

constexpr int most_slips = 3;

/// Letters added, dropped, changed or swapped with a neighbour.
int slips_between(const std::string& a, const std::string& b) {
    const int columns = static_cast<int>(a.size());
    const int rows = static_cast<int>(b.size());
    if (std::abs(columns - rows) > most_slips || columns > 500) {
        return most_slips + 1;
    }
    const auto same = [&](int x, int y) {
        return a[static_cast<std::size_t>(x - 1)] == b[static_cast<std::size_t>(y - 1)];
    };
    Grid<int> slips({columns + 1, rows + 1});
    for (auto [x, y] : points(slips.size())) {
        int best = x + y;
        if (x > 0 && y > 0) {
            best = std::min({slips[{x - 1, y}] + 1, slips[{x, y - 1}] + 1,
                             slips[{x - 1, y - 1}] + (same(x, y) ? 0 : 1)});
        }
        if (x > 1 && y > 1 && same(x, y - 1) && same(x - 1, y)) {
            best = std::min(best, slips[{x - 2, y - 2}] + 1);
        }
        slips[{x, y}] = best;
    }
    return slips[{columns, rows}];
}

} // namespace

std::optional<std::string> closest(std::string_view typed, const std::vector<std::string>& known) {
    const std::string wanted = lower_case(typed);
    int fewest = std::min(most_slips, (static_cast<int>(typed.size()) + 1) / 3) + 1;
    std::optional<std::string> best;
    for (const std::string& name : known) {
        const int slips = slips_between(wanted, lower_case(name));
        if (slips < fewest) {
            fewest = slips;
            best = name;
        }
    }
    return best;
}

std::string did_you_mean(std::string_view typed, const std::vector<std::string>& known) {
    const auto name = closest(typed, known);
    return name ? fmt::format(" Did you mean \"{}\"?", *name) : "";
}

std::string suggest_or_list(std::string_view typed, const std::vector<std::string>& known) {
    std::string suggestion = did_you_mean(typed, known);
    if (suggestion.empty() && !known.empty()) {
        return fmt::format(" Choose from: {}.", fmt::join(known, ", "));
    }
    return suggestion;
}

} // namespace curio
