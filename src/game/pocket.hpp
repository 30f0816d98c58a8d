// What a game asks of its export to the Commodore machines.
#pragma once

#include "base/problems.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <string_view>

namespace curio::game {

/// What a pocket game can do without, in the usual order of priority.
enum class Feature : std::uint8_t {
    maps,
    weapons,
    color,
    armor,
    speeds,
    potions,
    spells,
    messages,
    pictures,
    spikes,
    barrels,
    title,
    sound,
    banking,
    first_person,
};

inline constexpr std::array<std::string_view, 15> feature_names{
    "maps",     "weapons", "color",   "armor", "speeds", "potions", "spells",      "messages",
    "pictures", "spikes",  "barrels", "title", "sound",  "banking", "first-person"};

constexpr std::string_view name_of(Feature feature) {
    return feature_names[static_cast<std::size_t>(feature)];
}

struct Pocket {
    /// A C file or header of the game's own.
    struct Source {
        /// With no folder, and safe in a makefile.
        std::string name;
        /// As messages name it.
        std::string shown;
        std::string text;
    };

    /// Every feature but those that the game leaves out, the most wanted first.
    std::vector<Feature> priority;
    std::vector<Source> hooks;
    /// Carried even if no level holds them, for the hooks to use.
    std::vector<std::string> things;
    /// Where there are no pictures, in place of the text view's: by a thing's name, or "player",
    /// "wall" or "floor".
    std::map<std::string, char32_t> characters;
    /// These may have the interface's markup.
    std::string intro;
    std::string won;
    std::string lost;
};

} // namespace curio::game
