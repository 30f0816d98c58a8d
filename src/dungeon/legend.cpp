#include "dungeon/legend.hpp"

namespace curio::dungeon {
namespace {

Legend make_default_legend() {
    Legend legend{{'#', {.wall = ""}}, {' ', {.wall = ""}}, {'.', {}}, {'@', {.start = true}}};
    constexpr std::pair<char32_t, Kind> things[] = {
        {'>', Kind::exit},     {'\'', Kind::door},  {'+', Kind::locked_door}, {'k', Kind::key},
        {'$', Kind::treasure}, {'^', Kind::spikes}, {'0', Kind::barrel},      {'m', Kind::monster}};
    for (const auto& [glyph, kind] : things) {
        legend[glyph].thing = default_thing(kind);
    }
    for (int letter = 0; letter < 4; ++letter) {
        legend[static_cast<char32_t>('A' + letter)].thing = default_thing(Kind::gate, letter);
        legend[static_cast<char32_t>('a' + letter)].thing = default_thing(Kind::gate_key, letter);
    }
    return legend;
}

} // namespace

const Legend& default_legend() {
    static const Legend legend = make_default_legend();
    return legend;
}

ThingType default_thing(Kind kind, int letter) {
    ThingType type{std::string(name_of(kind)), kind, static_cast<std::uint8_t>(letter)};
    if (kind == Kind::gate || kind == Kind::gate_key) {
        type.name += {'-', static_cast<char>('a' + letter)};
    }
    return type;
}

} // namespace curio::dungeon
