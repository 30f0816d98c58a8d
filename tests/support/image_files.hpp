// PNG and Aseprite files, put together byte by byte from their specifications. They share no code
// with Curio's readers or writers, and may be as wrong as a test likes.
#pragma once

#include "art/image.hpp"

#include <zlib.h>

#include <string>
#include <vector>

namespace curio::test {

/// Level 0 leaves the bytes readable, for a fuzzer to change.
inline std::string deflated(std::string_view bytes, int level = 1) {
    uLongf size = compressBound(bytes.size());
    std::string out(size, '\0');
    compress2(reinterpret_cast<Bytef*>(out.data()), &size,
              reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(), level);
    return out.substr(0, size);
}

/// Each number, little-endian, in `width` bytes.
inline std::string little(int width, const std::vector<std::int64_t>& numbers) {
    std::string bytes;
    for (std::int64_t number : numbers) {
        for (int i = 0; i < width; ++i) {
            bytes += static_cast<char>(number >> (8 * i));
        }
    }
    return bytes;
}

inline std::string bytes_of(const art::Image& image) {
    return {reinterpret_cast<const char*>(image.data()), image.values().size_bytes()};
}

namespace png {

inline std::string number(std::size_t value) {
    const std::string bytes = little(4, {static_cast<std::int64_t>(value)});
    return {bytes.rbegin(), bytes.rend()};
}

/// `content` is the type and then the data.
inline std::string chunk(const std::string& content) {
    const auto size = static_cast<uInt>(content.size());
    return number(size - 4) + content +
           number(crc32(0, reinterpret_cast<const Bytef*>(content.data()), size));
}

struct Header {
    Size size;
    int depth = 8;
    int color_type = 6;
    bool interlaced = false;
};

/// `chunks` go between the header and the packed rows.
inline std::string file(const Header& header, const std::string& packed,
                        const std::string& chunks = "") {
    return "\x89PNG\r\n\x1a\n" +
           chunk("IHDR" + number(static_cast<std::size_t>(header.size.width)) +
                 number(static_cast<std::size_t>(header.size.height)) +
                 little(1, {header.depth, header.color_type, 0, 0, header.interlaced})) +
           chunks + chunk("IDAT" + packed) + chunk("IEND");
}

} // namespace png

namespace ase {

inline std::string gap(std::size_t size) {
    return std::string(size, '\0');
}

inline std::string counted(int width, std::size_t count) {
    return little(width, {static_cast<std::int64_t>(count)});
}

inline std::string text(const std::string& name) {
    return counted(2, name.size()) + name;
}

inline std::string chunk(int type, const std::string& body) {
    return counted(4, body.size() + 6) + little(2, {type}) + body;
}

enum Kind { plain, group, tilemap };
enum Flags { hidden = 2, shown = 3, background = 11, reference = 67 };

struct Layer {
    std::string name;
    Kind kind = plain;
    int level = 0;
    Flags flags = shown;
    int blend = 0;
    int opacity = 255;
};

inline std::string layer(const Layer& l) {
    return chunk(0x2004, little(2, {l.flags, l.kind, l.level, 0, 0, l.blend}) +
                             little(4, {l.opacity}) + text(l.name) +
                             gap(l.kind == tilemap ? 4 : 0));
}

struct Cel {
    int layer = 0;
    Point at;
    int opacity = 255;
    int z = 0;
};

/// `type` is 0 for raw pixels, 1 for a link, 2 for packed pixels and 3 for tiles.
inline std::string cel(const Cel& c, int type, const std::string& rest) {
    return chunk(0x2005, little(2, {c.layer, c.at.x, c.at.y}) + little(1, {c.opacity}) +
                             little(2, {type, c.z}) + gap(5) + rest);
}

inline std::string raw_cel(const Cel& c, Size size, const std::string& pixels) {
    return cel(c, 0, little(2, {size.width, size.height}) + pixels);
}

inline std::string packed_cel(const Cel& c, Size size, const std::string& packed) {
    return cel(c, 2, little(2, {size.width, size.height}) + packed);
}

inline std::string cel(const Cel& c, const art::Image& image) {
    return packed_cel(c, image.size(), deflated(bytes_of(image)));
}

inline std::string linked_cel(const Cel& c, int frame) {
    return cel(c, 1, little(2, {frame}));
}

inline constexpr std::int64_t flip_x = 1LL << 31;
inline constexpr std::int64_t flip_y = 1LL << 30;
inline constexpr std::int64_t flip_diagonal = 1LL << 29;

inline std::string tile_cel(const Cel& c, Size size, const std::vector<std::int64_t>& tiles) {
    return cel(c, 3,
               little(2, {size.width, size.height, 32}) +
                   little(4, {flip_diagonal - 1, flip_x, flip_y, flip_diagonal}) + gap(10) +
                   deflated(little(4, tiles), 0));
}

inline std::string tileset(Size tile, std::int64_t count, const std::string& packed) {
    return chunk(0x2023, little(4, {0, 6, count}) + little(2, {tile.width, tile.height, 1}) +
                             gap(14) + text("tiles") + counted(4, packed.size()) + packed);
}

inline std::string palette(const std::vector<art::Color>& colors) {
    std::string body = counted(4, colors.size()) + gap(4) + counted(4, colors.size() - 1) + gap(8);
    for (art::Color c : colors) {
        body += little(2, {1}) + little(1, {c.r, c.g, c.b, c.a}) + text("a name");
    }
    return chunk(0x2019, body);
}

struct Tag {
    std::string name;
    int from = 0;
    int to = 0;
    int direction = 0;
    int repeats = 0;
};

inline std::string tags(const std::vector<Tag>& all) {
    std::string body = counted(2, all.size()) + gap(8);
    for (const Tag& tag : all) {
        body += little(2, {tag.from, tag.to}) + little(1, {tag.direction}) +
                little(2, {tag.repeats}) + gap(10) + text(tag.name);
    }
    return chunk(0x2018, body);
}

/// A rectangle for each frame from the first, each with a pivot.
inline std::string slice(const std::string& name, const std::vector<Rect>& rects) {
    std::string body = counted(4, rects.size()) + little(4, {2, 0}) + text(name);
    int frame = 0;
    for (Rect rect : rects) {
        body += little(4, {frame++, rect.x, rect.y, rect.width, rect.height, 7, 7});
    }
    return chunk(0x2022, body);
}

inline std::string note(const std::string& words) {
    return chunk(0x2020, little(4, {1}) + text(words));
}

struct Frame {
    std::vector<std::string> chunks;
    int ms = 100;
};

struct Header {
    Size canvas;
    int depth = 32;
    int flags = 1;
    int clear_index = 0;
};

inline std::string file(const Header& header, const std::vector<Frame>& frames) {
    std::string bytes = little(2, {0xa5e0}) + counted(2, frames.size()) +
                        little(2, {header.canvas.width, header.canvas.height, header.depth}) +
                        little(4, {header.flags}) + little(2, {70}) + gap(8) +
                        little(4, {header.clear_index}) + gap(96);
    for (const Frame& frame : frames) {
        std::string body;
        for (const std::string& one : frame.chunks) {
            body += one;
        }
        bytes += counted(4, body.size() + 16) +
                 little(2, {0xf1fa, frame.chunks.empty() ? 0 : 0xffff, frame.ms, 0});
        bytes += counted(4, frame.chunks.size()) + body;
    }
    return counted(4, bytes.size() + 4) + bytes;
}

} // namespace ase

} // namespace curio::test
