// Tiled and LDtk files of any size: a walled room with a start, an exit and scattered treasure.
#pragma once

#include "base/geometry.hpp"
#include "formats/compression.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <vector>

namespace curio::test {

inline std::string base64_of(std::string_view bytes) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view part = bytes.substr(at, 3);
        unsigned bits = 0;
        for (std::size_t i = 0; i < 3; ++i) {
            bits = bits << 8 | (i < part.size() ? static_cast<unsigned char>(part[i]) : 0U);
        }
        for (std::size_t i = 0; i < 4; ++i) {
            text += i <= part.size() ? digits[bits >> (18 - 6 * i) & 63] : '=';
        }
    }
    return text;
}

inline std::string bytes_of(const std::vector<std::uint32_t>& gids) {
    std::string bytes;
    for (std::uint32_t gid : gids) {
        for (int shift = 0; shift < 32; shift += 8) {
            bytes += static_cast<char>(gid >> shift);
        }
    }
    return bytes;
}

struct SampleRoom {
    Size size;
    /// 1 for a wall.
    std::vector<std::uint32_t> cells;
    std::vector<std::pair<std::string, Point>> things;

    /// At least 5 by 5. There is a pillar or a treasure on every sixteenth cell.
    explicit SampleRoom(Size whole) : size(whole) {
        things = {{"start", {1, 1}}, {"exit", {size.width - 2, 1}}};
        for (Point at : points(size)) {
            const bool edge = !Rect{1, 1, size.width - 2, size.height - 2}.contains(at);
            const bool spot = !edge && at.x % 4 == 2 && at.y % 4 == 2;
            const bool pillar = spot && (at.x * 7 + at.y * 13) / 4 % 3 == 0;
            cells.push_back(edge || pillar ? 1 : 0);
            if (spot && !pillar) {
                things.emplace_back("treasure", at);
            }
        }
    }
};

enum class Packing : std::uint8_t { csv, xml, base64, zlib };

inline std::string tmx_data(const std::vector<std::uint32_t>& gids, Packing packing) {
    switch (packing) {
    case Packing::csv:
        return fmt::format(R"(<data encoding="csv">{}</data>)", fmt::join(gids, ","));
    case Packing::xml:
        return fmt::format(R"(<data><tile gid="{}"/></data>)",
                           fmt::join(gids, R"("/><tile gid=")"));
    case Packing::base64:
        return fmt::format(R"(<data encoding="base64">{}</data>)", base64_of(bytes_of(gids)));
    case Packing::zlib:
        break;
    }
    return fmt::format(R"(<data encoding="base64" compression="zlib">{}</data>)",
                       base64_of(formats::compress(bytes_of(gids))));
}

/// A map of tiles of 16 pixels round `body`. `more` is further attributes.
inline std::string tmx(Size size, const std::string& body, const std::string& more = "") {
    return fmt::format(
        "<map width=\"{}\" height=\"{}\" tilewidth=\"16\" tileheight=\"16\" {}>\n{}\n"
        "</map>\n",
        size.width, size.height, more, body);
}

inline std::string sample_tmx(Size size, Packing packing = Packing::csv) {
    const SampleRoom room(size);
    std::string body = R"(<tileset firstgid="1" name="stone"><tile id="0" type="wall"/></tileset>)";
    body += "\n<layer name=\"Map\">" + tmx_data(room.cells, packing) + "</layer>\n<objectgroup>\n";
    for (int id = 1; const auto& [type, at] : room.things) {
        body += fmt::format("<object id=\"{}\" type=\"{}\" x=\"{}\" y=\"{}\"/>\n", id++, type,
                            at.x * 16 + 8, at.y * 16 + 8);
    }
    return tmx(size, body + "</objectgroup>");
}

inline std::string sample_tmj(Size size) {
    const SampleRoom room(size);
    std::vector<std::string> objects;
    objects.reserve(room.things.size());
    for (const auto& [type, at] : room.things) {
        objects.push_back(fmt::format(R"({{"id":{},"type":"{}","x":{},"y":{}}})",
                                      objects.size() + 1, type, at.x * 16 + 8, at.y * 16 + 8));
    }
    return fmt::format(R"({{"type":"map","width":{},"height":{},"tilewidth":16,"tileheight":16,
"tilesets":[{{"firstgid":1,"name":"stone","tiles":[{{"id":0,"type":"wall"}}]}}],
"layers":[{{"type":"tilelayer","name":"Map","data":[{}]}},{{"type":"objectgroup","objects":[{}]}}]}})",
                       size.width, size.height, fmt::join(room.cells, ","),
                       fmt::join(objects, ",\n"));
}

/// `fields` is the items of its list of fields.
inline std::string ldtk_entity(const std::string& type, Point at, const std::string& id = "",
                               const std::string& fields = "") {
    return fmt::format(
        R"({{"__identifier":"{}","iid":"{}","__grid":[{},{}],"fieldInstances":[{}]}})", type, id,
        at.x, at.y, fields);
}

inline std::string ldtk_level(const std::string& name, Size size,
                              const std::vector<std::uint32_t>& cells,
                              const std::vector<std::string>& entities) {
    return fmt::format(R"({{"identifier":"{}","pxWid":{},"pxHei":{},"layerInstances":[
{{"__identifier":"Entities","__type":"Entities","__gridSize":16,"entityInstances":[{}]}},
{{"__identifier":"Map","__type":"IntGrid","__gridSize":16,"__cWid":{},"__cHei":{},"intGridCsv":[{}]}}]}})",
                       name, size.width * 16, size.height * 16, fmt::join(entities, ",\n"),
                       size.width, size.height, fmt::join(cells, ","));
}

/// The value 1 of its layer "Map" is called "walls".
inline std::string ldtk_project(const std::vector<std::string>& levels) {
    return fmt::format(R"({{"defs":{{"layers":[{{"identifier":"Map",
"intGridValues":[{{"value":1,"identifier":"walls"}}]}}]}},"levels":[{}]}})",
                       fmt::join(levels, ",\n"));
}

inline std::string sample_ldtk(Size size) {
    const SampleRoom room(size);
    std::vector<std::string> entities;
    entities.reserve(room.things.size());
    for (const auto& [type, at] : room.things) {
        entities.push_back(ldtk_entity(type, at, fmt::format("e{}", entities.size())));
    }
    return ldtk_project({ldtk_level("Room", size, room.cells, entities)});
}

} // namespace curio::test
