#include "export/pocket/machine.hpp"

#include "base/text.hpp"
#include "game/embedded.hpp"

#include <cmath>
#include <numbers>

namespace curio::game {
/// pocket/CMakeLists.txt defines it.
std::span<const EmbeddedFile> pocket_files();
} // namespace curio::game

namespace curio::pocket {
namespace {

using art::Color;
using game::Feature;

std::vector<Color> palette_of(std::initializer_list<std::uint32_t> packed) {
    std::vector<Color> palette;
    std::ranges::transform(packed, std::back_inserter(palette), Color::rgb);
    return palette;
}

/// The C16's colours are sixteen hues in the low bits, at eight levels of brightness.
std::vector<Color> ted_palette() {
    constexpr std::array<double, 8> levels{32, 48, 64, 80, 120, 144, 192, 255};
    constexpr std::array<double, 16> degrees{0,   0,   103, 283, 53,  241, 347, 167,
                                             123, 148, 195, 83,  265, 323, 3,   213};
    std::vector<Color> palette;
    for (const double level : levels) {
        for (std::size_t hue = 0; hue < degrees.size(); ++hue) {
            const double angle = degrees[hue] * std::numbers::pi / 180;
            const double u = hue < 2 ? 0 : 46 * std::cos(angle);
            const double v = hue < 2 ? 0 : 46 * std::sin(angle);
            const auto channel = [&](double offset) {
                return static_cast<Byte>(hue == 0 ? 0 : std::clamp(level + offset, 0.0, 255.0));
            };
            palette.push_back(
                {channel(1.14 * v), channel(-0.395 * u - 0.581 * v), channel(2.032 * u), 255});
        }
    }
    return palette;
}

std::vector<Character> read_characters() {
    std::vector<Character> read;
    for (const std::string_view line : split(runtime_file("characters.txt"), '\n')) {
        if (line.empty() || line.starts_with(';')) {
            continue;
        }
        const auto hex = [&](std::size_t at) {
            return static_cast<Byte>(parse_int(line.substr(at, 2), 16).value_or(0));
        };
        Character& character = read.emplace_back(Character{hex(0), code_points(line)[3]});
        for (std::size_t row = 0; row < character.dots.size(); ++row) {
            character.dots[row] = hex(line.size() - 3 * (character.dots.size() - row) + 1);
        }
    }
    return read;
}

} // namespace

std::string_view Machine::lacks(Feature feature) const {
    if ((feature == Feature::color || feature == Feature::pictures) && palette.size() == 1) {
        return "its screen has one colour and only the ROM's characters";
    }
    if (feature == Feature::messages && screen.height < 25) {
        return "its screen has no rows to spare";
    }
    return feature == Feature::first_person && name != "c64" ? "only the C64 has it" : "";
}

Byte Machine::ink_like(Color color) const {
    // With eight pure colours, the hue is all that can be kept.
    if (palette.size() == 8) {
        const int most = std::max({color.r, color.g, color.b});
        const auto on = [&](int channel) { return 2 * channel * channel >= most * most; };
        constexpr std::array<Byte, 8> by_channels{1, 6, 5, 3, 2, 4, 7, 1};
        return by_channels[(on(color.r) ? 4U : 0U) + (on(color.g) ? 2U : 0U) +
                           (on(color.b) ? 1U : 0U)];
    }
    const auto unlikeness = [&](Color ink) {
        return ink.packed() == 0 ? INT32_MAX : art::difference(ink, color);
    };
    return static_cast<Byte>(std::ranges::min_element(palette, {}, unlikeness) - palette.begin());
}

std::span<const Machine> machines() {
    static const std::array<Machine, 4> all{{
        {"pet", "PET", {40, 25}, 0x0401, 0x8000, 1024, 128, 4, false, palette_of({0x58f078})},
        {"c64",
         "C64",
         {40, 25},
         0x0801,
         0xD000,
         3072,
         128,
         4,
         true,
         palette_of({0x000000, 0xffffff, 0x813338, 0x75cec8, 0x8e3c97, 0x56ac4d, 0x2e2c9b, 0xedf171,
                     0x8e5029, 0x553800, 0xc46c71, 0x4a4a4a, 0x7b7b7b, 0xa9ff9f, 0x706deb,
                     0xb2b2b2})},
        {"c16", "C16", {40, 25}, 0x1001, 0x4000, 1024, 128, 4, true, ted_palette()},
        {"vic20",
         "VIC-20",
         {22, 23},
         0x1001,
         0x1E00,
         0,
         16,
         3,
         true,
         palette_of(
             {0x000000, 0xffffff, 0xa83c38, 0xa0f8f8, 0xb050c0, 0x7cd874, 0x4038c0, 0xf8f880})},
    }};
    return all;
}

const Machine* machine_named(std::string_view name) {
    const auto found = std::ranges::find(machines(), name, &Machine::name);
    return found == machines().end() ? nullptr : &*found;
}

std::span<const Character> characters() {
    static const std::vector<Character> all = read_characters();
    return all;
}

const Character* character_like(char32_t character) {
    // From U+00C0, for capitals and again for small letters.
    constexpr std::string_view latin = "AAAAAAACEEEEIIIIDNOOOOOXOUUUUYPS";
    constexpr std::u32string_view others = U"^·‘’“”–—_|\\";
    constexpr std::u32string_view likenesses = U"↑.''\"\"--▄│╲";
    if (character >= 'a' && character <= 'z') {
        character -= 'a' - 'A';
    } else if (character >= 0xC0 && character <= 0xFF) {
        character = static_cast<char32_t>(latin[character % latin.size()]);
    } else if (const std::size_t at = others.find(character); at != others.npos) {
        character = likenesses[at];
    }
    const auto found = std::ranges::find(characters(), character, &Character::character);
    return found == characters().end() ? nullptr : &*found;
}

std::string_view runtime_file(std::string_view name) {
    const auto files = game::pocket_files();
    const auto found = std::ranges::find(files, name, &game::EmbeddedFile::name);
    if (found == files.end()) {
        throw std::logic_error("the pocket runtime has no " + std::string(name));
    }
    return found->bytes;
}

} // namespace curio::pocket
