#include "formats/palettes.hpp"

#include "base/disk.hpp"
#include "base/problems.hpp"
#include "base/text.hpp"
#include "formats/aseprite/document.hpp"
#include "formats/foreign.hpp"
#include "formats/images.hpp"

#include <fmt/core.h>

namespace curio::formats {
namespace {

/// More than any editor's palette, and far fewer than a photograph has.
constexpr std::size_t most_swatches = 65536;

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

/// Paint.NET puts two digits of alpha first, and allows a comment after.
std::optional<art::Color> hexadecimal_color(std::string_view line) {
    line = trimmed(line.substr(0, line.find(';')));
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
    int promise_line = 0;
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
            promise_line = number;
            if (header_lines == 0 && jasc && !promised) {
                throw Error({file, number, 1}, "the third line of a JASC palette is its number of "
                                               "colours. Add it, or export the file again.");
            }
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
        throw Error({file, promise_line, 1},
                    fmt::format("the header promises {} colours, and the file has {}. "
                                "It may be cut short; export it again.",
                                *promised, palette.size()));
    }
    return palette;
}

std::uint8_t byte_at(std::string_view bytes, std::size_t at) {
    return static_cast<std::uint8_t>(bytes[at]);
}

/// Each entry begins with red, green and blue.
art::Palette read_entries(std::string_view bytes, std::size_t count, std::size_t entry_size) {
    art::Palette palette;
    for (std::size_t at = 0; at < count * entry_size; at += entry_size) {
        palette.push_back(
            {byte_at(bytes, at), byte_at(bytes, at + 1), byte_at(bytes, at + 2), 255});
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
    const std::size_t stated =
        bytes.size() == 772 ? byte_at(bytes, 768) * 256U + byte_at(bytes, 769) : 0;
    return read_entries(bytes, stated > 0 && stated < 256 ? stated : 256, 3);
}

bool is_riff_palette(std::string_view bytes) {
    return bytes.size() >= 24 && bytes.starts_with("RIFF") && bytes.substr(8, 8) == "PAL data";
}

/// Microsoft's .pal: a count at byte 22, then four bytes a colour.
art::Palette read_riff(std::string_view bytes, const std::string& file) {
    const std::size_t count = byte_at(bytes, 22) + byte_at(bytes, 23) * 256U;
    if (bytes.size() < 24 + 4 * count) {
        throw Error({file}, "the palette is cut short. Export it again.");
    }
    return read_entries(bytes.substr(24), count, 4);
}

art::Palette read_swatches(std::string_view bytes, const std::string& file) {
    art::Palette palette;
    if (aseprite::is_aseprite(bytes)) {
        const aseprite::Document document = aseprite::read_document(std::string(bytes), file);
        if (document.pixel_bytes == 1) {
            for (art::Color color : *document.frames.front().palette) {
                palette.push_back(art::Color::rgb(color.packed()));
            }
            return palette;
        }
    }
    for (const art::Swatch& swatch : art::swatches_of(read_image(bytes, file), most_swatches)) {
        palette.push_back(swatch.color);
    }
    if (palette.size() > most_swatches) {
        throw Error({file}, "the image has far more than 256 colours. A palette's is a row or a "
                            "grid of flat swatches.");
    }
    return palette;
}

art::Palette read_any(std::string_view bytes, const std::string& file) {
    if (ending_of(file) == ".act") {
        return read_act(bytes, file);
    }
    if (is_riff_palette(bytes)) {
        return read_riff(bytes, file);
    }
    if (const auto format = foreign_format(bytes)) {
        throw Error({file}, fmt::format("this is {}. Export the palette as .gpl, .pal, .act or "
                                        ".hex, or as a PNG of swatches.",
                                        *format));
    }
    return is_image(bytes) || has_image_ending(file) ? read_swatches(bytes, file)
                                                     : read_lines(decode_text(bytes, file), file);
}

} // namespace

art::Palette read_colors(std::string_view bytes, const std::string& file) {
    art::Palette palette = read_any(bytes, file);
    if (palette.empty()) {
        throw Error({file}, "the palette has no colours. Give it from 1 to 256.");
    }
    return palette;
}

art::Palette read_palette(std::string_view bytes, const std::string& file) {
    art::Palette palette = read_colors(bytes, file);
    if (palette.size() > art::palette_limit) {
        throw Error({file}, "the palette has more than 256 colours. Give it from 1 to 256.");
    }
    return palette;
}

std::string write_hex(const art::Palette& palette) {
    std::string text;
    for (art::Color color : palette) {
        text += fmt::format("{:06x}\n", color.packed());
    }
    return text;
}

} // namespace curio::formats
