// Games of a few small levels, furnished and wired with no thought for whether they can be played.
#pragma once

#include "base/random.hpp"
#include "dungeon/proof/dungeon.hpp"
#include "dungeon/text_map.hpp"

namespace curio::test {

/// The default legend, and: `W` wired door, `S` secret wall, `L` lever, `J` lever on a wall,
/// `P` button, `_` plate, `O` pit, `T` teleporter, `<` stairs, `H` solid chest, `N` alcove in a
/// wall, `i` the item "idol".
inline const dungeon::Legend& furniture_legend() {
    using dungeon::Kind;
    static const dungeon::Legend legend = [] {
        dungeon::Legend all = dungeon::default_legend();
        const std::map<char32_t, Kind> kinds{
            {'W', Kind::wired_door}, {'S', Kind::secret_wall}, {'L', Kind::lever},
            {'J', Kind::lever},      {'P', Kind::button},      {'_', Kind::plate},
            {'O', Kind::pit},        {'T', Kind::teleporter},  {'<', Kind::stairs},
            {'H', Kind::chest},      {'N', Kind::alcove}};
        for (const auto& [glyph, kind] : kinds) {
            all[glyph].thing = dungeon::default_thing(kind);
        }
        all['i'].thing = {"idol", Kind::item};
        all['H'].solid = true;
        all['J'].wall = "";
        all['N'].wall = "";
        return all;
    }();
    return legend;
}

/// Levels "0", "1" and so on. Without a `to`, an exit or pit leads to the next level's start, and
/// stairs to the exit of the level before.
inline dungeon::Dungeon joined(std::vector<dungeon::Level> levels) {
    dungeon::Dungeon game{.levels = std::move(levels)};
    for (std::size_t level = 0; level < game.levels.size(); ++level) {
        game.names.push_back(std::to_string(level));
    }
    game.destination = [all = game.levels](std::size_t level, const dungeon::Thing& thing) {
        std::optional<dungeon::Spot> to = all[level].details_at(thing.at).to;
        if (!to && thing.type.kind == dungeon::Kind::stairs) {
            to = {.level = std::to_string(level - 1), .at_exit = true};
        } else if (!to && level + 1 < all.size()) {
            to = {std::to_string(level + 1)};
        }
        return to;
    };
    return game;
}

/// Anything anywhere; or, with `in_rooms`, a hall with doors off it to rooms of two cells.
inline dungeon::Level careless_level(Random& random, bool in_rooms, int spare_keys) {
    const Size size = in_rooms ? Size{2 * random.between(2, spare_keys > 0 ? 3 : 4) - 1, 5}
                               : Size{random.between(2, 6), random.between(2, 3)};
    Grid<char> map = make_grid(size, [&](Point at) {
        return (in_rooms ? at.y > 1 && at.x % 2 == 1 : random.percent(15)) ? '#' : '.';
    });
    const auto scatter = [&](std::string_view glyphs, int count) {
        for (int placed = 0; placed < count; ++placed) {
            const Point at{random.below(size.width), random.below(size.height)};
            map[!in_rooms  ? at
                : at.y < 2 ? Point{at.x, 0}
                           : Point{at.x & ~1, 4}] = random.pick(glyphs);
        }
    };
    for (int x = 0; in_rooms && x < size.width; x += 2) {
        const std::string_view doors = "+++++WWA_.";
        map[{x, 2}] = random.pick(doors);
        map[{x, 3}] = random.percent(15) ? '+' : '.';
    }
    scatter("++WWWABS", in_rooms ? random.below(2) : random.between(1, 4));
    scatter("LLJP__", random.below(3));
    scatter("kkkkab$iHN", random.between(1, in_rooms ? 5 : 3));
    scatter("k", spare_keys);
    scatter("OT<<", random.below(3));
    scatter(">", 1);
    scatter("@", 1);
    std::string text;
    for (Point at : points(size)) {
        text += std::string(1, map[at]) + (at.x + 1 == size.width ? "\n" : "");
    }
    return read_text_map(text, "map.txt", furniture_legend());
}

/// Up to four `spare_keys` a level make for longer games.
inline dungeon::Dungeon careless_game(Random& random, int most_levels, int spare_keys = 0) {
    using namespace dungeon;
    std::vector<Level> levels(static_cast<std::size_t>(random.between(1, most_levels)));
    std::vector<Spot> doors;
    const bool in_rooms = spare_keys > 0 || random.percent(50);
    for (std::size_t level = 0; level < levels.size(); ++level) {
        levels[level] = careless_level(random, in_rooms, spare_keys);
        for (const Thing& thing : levels[level].things) {
            if (thing.type.kind == Kind::wired_door) {
                doors.push_back({std::to_string(level), thing.at});
            }
        }
    }
    for (Level& level : levels) {
        for (Thing& thing : level.things) {
            const Kind kind = thing.type.kind;
            Details& details = level.details[thing.at];
            thing.facing = random.pick(facings);
            details.open = is_door(kind) && random.percent(kind == Kind::wired_door ? 35 : 5);
            if (is_switch(kind) && random.percent(50)) {
                details.signal = static_cast<Signal>(random.below(3));
            }
            for (int wires = random.between(1, 2); is_switch(kind) && !doors.empty() && wires > 0;
                 --wires) {
                details.wires.push_back(random.pick(doors));
            }
            if (kind == Kind::chest || kind == Kind::alcove) {
                const std::u32string_view prizes = U"kka$i";
                details.holds = furniture_legend().at(random.pick(prizes)).thing;
            }
            const bool aimless = kind == Kind::teleporter ||
                                 (kind == Kind::pit && &level == &levels.back()) ||
                                 (kind == Kind::stairs && &level == &levels.front());
            if (aimless || (leads_elsewhere(kind) && random.percent(kind == Kind::exit ? 8 : 40))) {
                details.to = {std::to_string(random.below(static_cast<int>(levels.size()))),
                              Point{random.below(5), random.below(5)}};
            }
        }
    }
    Dungeon game = joined(std::move(levels));
    game.goal_items.resize(random.percent(40) ? 1 : 0, "idol");
    return game;
}

/// Enough to see why a test failed.
inline std::string text_of(const dungeon::Dungeon& game) {
    const auto text_for = [](const dungeon::Spot& spot) {
        const Point cell = spot.cell.value_or(Point{-1, -1});
        return " " + spot.level + ":" + std::to_string(cell.x) + "," + std::to_string(cell.y);
    };
    std::string text = game.goal_items.empty() ? "" : "The goal needs the idol.\n";
    for (const dungeon::Level& level : game.levels) {
        text += "\n" + write_text_map(level, furniture_legend());
        for (const auto& [at, details] : level.details) {
            if (details == dungeon::Details{}) {
                continue;
            }
            text += text_for({"", at}) + (details.open ? " open" : "");
            text += details.holds ? " holds " + details.holds->name : "";
            text += details.to ? " to" + text_for(*details.to) : "";
            text += details.signal ? " signal " + std::to_string(static_cast<int>(*details.signal))
                                   : "";
            for (const dungeon::Spot& wire : details.wires) {
                text += " wire" + text_for(wire);
            }
            text += "\n";
        }
    }
    return text;
}

} // namespace curio::test
