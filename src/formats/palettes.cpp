#include "formats/palettes.hpp"

#include "base/disk.hpp"
#include "base/problems.hpp"
#include "base/text.hpp"
#include "formats/png.hpp"

#include <fmt/core.h>

namespace curio::formats {
namespace {

std::optional<art::Color> decimal_color(std::string_view line) {
    const std::vector<std::string_view> parts = words(line);
    std::uint32_t packed = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        const auto channel = i < parts.size() ? parse_int(parts[i]) : std::nullopt;
        if (!channel || *channel < 0 || *channel > 255) {
            return std::nullopt;
        }
        packed = packed << 8 | static_cast<std::uint32_t>(*channel);
    }
    return art::Color::rgb(packed);
}

/// Paint.NET puts two digits of alpha first.
std::optional<art::Color> hexadecimal_color(std::string_view line) {
    const bool has_alpha = line.size() == 8 && parse_int(line.substr(0, 2), 16);
    return art::parse_color(has_alpha ? line.substr(2) : line);
}

art::Palette read_lines(const std::string& text, const std::string& file) {
    const bool gimp = trimmed(text).starts_with("GIMP Palette");
    const bool jasc = trimmed(text).starts_with("JASC-PAL");
    int header_lines = jasc ? 3 : gimp ? 1 : 0;
    art::Palette palette;
    int number = 0;
    std::optional<int> promised;
    for (std::string_view line : split(text, '\n')) {
        ++number;
        line = trimmed(line);
        const bool gimp_note =
            gimp && (line.starts_with('#') || line.starts_with("Name:") ||
                     line.starts_with("Columns:") || line.starts_with("Channels:"));
        if (line.empty() || line.starts_with(';') || gimp_note) {
            continue;
        }
        if (header_lines > 0) {
            promised = --header_lines == 0 && jasc ? parse_int(line) : std::nullopt;
            continue;
        }
        const auto color = gimp || jasc ? decimal_color(line) : hexadecimal_color(line);
        if (!color) {
            throw Error({file, number, 1},
                        fmt::format("this line is not a colour. Write one a line, such as {}.",
                                    gimp || jasc ? "255 128 0" : "ff8000"));
        }
        palette.push_back(*color);
    }
    if (promised && static_cast<int>(palette.size()) < *promised) {
        throw Error({file, 3, 1},
                    fmt::format("the header promises {} colours, and the file has {}. "
                                "It may be cut short; export it again.",
                                *promised, palette.size()));
    }
    return palette;
}

/// 256 colours of three bytes, then perhaps how many of them count.
art::Palette read_act(std::string_view bytes, const std::string& file) {
    if (bytes.size() != 768 && bytes.size() != 772) {
        throw Error({file}, fmt::format("an .act palette is 768 or 772 bytes long, and this is "
                                        "{}. Export it again.",
                                        bytes.size()));
    }
    const auto byte = [&](std::size_t i) { return static_cast<std::uint8_t>(bytes[i]); };
    const std::size_t stated = bytes.size() == 772 ? byte(768) * 256U + byte(769) : 0;
    art::Palette palette(stated > 0 && stated < art::palette_limit ? stated : art::palette_limit);
    for (std::size_t i = 0; i < palette.size(); ++i) {
        palette[i] = {byte(3 * i), byte(3 * i + 1), byte(3 * i + 2), 255};
    }
    return palette;
}

} // namespace

art::Palette read_palette(std::string_view bytes, const std::string& file) {
    art::Palette palette;
    if (ending_of(file) == ".png") {
        for (const art::Swatch& swatch :
             art::swatches_of(read_png(bytes, file), art::palette_limit)) {
            palette.push_back(swatch.color);
        }
    } else if (ending_of(file) == ".act") {
        palette = read_act(bytes, file);
    } else {
        palette = read_lines(decode_text(bytes, file), file);
    }
    if (palette.empty() || palette.size() > art::palette_limit) {
        throw Error({file}, fmt::format("the palette has {} colours. Give it from 1 to 256.",
                                        palette.empty() ? "no" : "more than 256"));
    }
    return palette;
}

} // namespace curio::formats
