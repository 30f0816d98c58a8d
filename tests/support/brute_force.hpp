// The findings of `curio check` by their definitions, cell by cell, on the text of a map. It shares
// no code with the proof. It tries every set of doors, so it suits maps with a dozen or so.
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace curio::test {

class BruteForce {
public:
    /// x, y
    using Spot = std::pair<int, int>;
    using Spots = std::set<Spot>;

    /// `text` is in the default legend.
    explicit BruteForce(const std::string& text) {
        std::istringstream lines(text);
        for (std::string row; std::getline(lines, row);) {
            for (std::size_t x = 0; x < row.size(); ++x) {
                const Spot spot{static_cast<int>(x), static_cast<int>(rows_.size())};
                start_ = row[x] == '@' ? spot : start_;
                if (is(row[x], "+ABCDkabcd$")) {
                    (is(row[x], "+ABCD") ? locks_ : prizes_).insert(spot);
                }
            }
            width_ = std::max(width_, row.size());
            rows_.push_back(row);
        }
        can_win({});
    }

    /// The names of the kinds found. Empty for a sound map.
    std::set<std::string> kinds() const {
        std::set<std::string> kinds;
        for (const auto& entry : places()) {
            kinds.insert(entry.first);
        }
        if (!games_.at({})) {
            kinds.insert("unwinnable");
        } else if (shortest_loss() > 0) {
            kinds.insert("strands");
        }
        return kinds;
    }

    /// Where each `unreachable`, `bypassed` and `cupboard` is.
    std::map<std::string, Spots> places() const {
        std::map<std::string, Spots> places;
        for (const Spot& prize : prizes_) {
            if (!reached_.contains(prize)) {
                places["unreachable"].insert(prize);
            }
        }
        for (const Spot& lock : locks_) {
            if (const std::string kind = judge(lock); !kind.empty()) {
                places[kind].insert(lock);
            }
        }
        return places;
    }

    /// The fewest doors after which no exit can be reached, or -1.
    int shortest_loss() const {
        int fewest = -1;
        for (const auto& [opened, winnable] : games_) {
            if (!winnable && (fewest < 0 || std::ssize(opened) < fewest)) {
                fewest = static_cast<int>(opened.size());
            }
        }
        return fewest;
    }

    /// Whether the doors can be opened in this order, and no exit reached after.
    bool loses(const std::vector<Spot>& order) const {
        Spots opened;
        for (const Spot& door : order) {
            if (!opened.insert(door).second || !games_.contains(opened)) {
                return false;
            }
        }
        return !games_.at(opened);
    }

private:
    static bool is(char glyph, std::string_view sort) { return sort.find(glyph) != sort.npos; }

    static std::array<Spot, 4> around(Spot spot) {
        const auto [x, y] = spot;
        return {{{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}}};
    }

    char glyph(Spot spot) const {
        const auto x = static_cast<std::size_t>(spot.first);
        const auto y = static_cast<std::size_t>(spot.second);
        return y < rows_.size() && x < rows_[y].size() && rows_[y][x] != ' ' ? rows_[y][x] : '#';
    }

    /// The cells that aren't wall, found from `first` by stepping off those that `crosses` allows.
    template <typename Crosses>
    std::vector<Spot> spread(Spot first, Crosses crosses) const {
        std::vector<char> seen(width_ * rows_.size());
        const auto is_new = [&](Spot spot) {
            const auto row = static_cast<std::size_t>(spot.second) * width_;
            return seen[row + static_cast<std::size_t>(spot.first)]++ == 0;
        };
        std::vector<Spot> found{first};
        is_new(first);
        for (std::size_t next = 0; next < found.size(); ++next) {
            if (!crosses(found[next])) {
                continue;
            }
            for (const Spot& side : around(found[next])) {
                if (glyph(side) != '#' && is_new(side)) {
                    found.push_back(side);
                }
            }
        }
        return found;
    }

    /// Every cell that the player can stand on or bump into.
    std::vector<Spot> walk(const Spots& opened) const {
        for (std::set<char> gates;;) {
            std::vector<Spot> found = spread(start_, [&](Spot spot) {
                const char here = glyph(spot);
                return here == '+'
                           ? opened.contains(spot)
                           : here != '>' && (here < 'A' || here > 'D' || gates.contains(here));
            });
            const std::size_t before = gates.size();
            for (const Spot& spot : found) {
                if (glyph(spot) >= 'a' && glyph(spot) <= 'd') {
                    gates.insert(static_cast<char>(glyph(spot) - 'a' + 'A'));
                }
            }
            if (gates.size() == before) {
                return found;
            }
        }
    }

    /// Plays on even with an exit in reach, since a player may put off leaving.
    bool can_win(const Spots& opened) {
        if (const auto known = games_.find(opened); known != games_.end()) {
            return known->second;
        }
        bool wins = false;
        std::size_t keys = 0;
        std::vector<Spot> doors;
        for (const Spot& spot : walk(opened)) {
            const char here = glyph(spot);
            wins = wins || here == '>';
            keys += here == 'k' ? 1 : 0;
            if (here == '+' && !opened.contains(spot)) {
                doors.push_back(spot);
            } else if (here != '.' && is(here, "kabcd$")) {
                reached_.insert(spot);
            }
        }
        for (const Spot& door : keys > opened.size() ? doors : std::vector<Spot>{}) {
            Spots next = opened;
            next.insert(door);
            wins = can_win(next) || wins;
        }
        return games_[opened] = wins;
    }

    std::string judge(Spot lock) const {
        std::vector<Spot> open;
        for (const Spot& side : around(lock)) {
            if (glyph(side) != '#') {
                open.push_back(side);
            }
        }
        const auto is_floor = [&](Spot spot) { return !is(glyph(spot), "+ABCD"); };
        bool cupboard = open.size() < 2;
        for (const Spot& side : open) {
            if (!is_floor(side)) {
                continue;
            }
            // The space, and the locks round it.
            const std::vector<Spot> space = spread(side, is_floor);
            const auto inside = [&](Spot spot) {
                return is_floor(spot) && std::find(space.begin(), space.end(), spot) != space.end();
            };
            if (open.size() >= 2 && std::all_of(open.begin(), open.end(), inside)) {
                return "bypassed";
            }
            cupboard = cupboard || std::none_of(space.begin(), space.end(), [&](Spot spot) {
                           return spot != lock && is(glyph(spot), "+ABCD@>kabcd$");
                       });
        }
        return cupboard ? "cupboard" : "";
    }

    std::vector<std::string> rows_;
    std::size_t width_ = 0;
    Spot start_;
    Spots locks_;
    Spots prizes_;
    Spots reached_;
    /// Every set of doors that can be opened, and whether an exit can be reached after it.
    std::map<Spots, bool> games_;
};

} // namespace curio::test
