#include "formats/editor_document.hpp"

#include "base/disk.hpp"
#include "base/file_names.hpp"
#include "base/text.hpp"
#include "formats/compression.hpp"

#include <fmt/format.h>

namespace curio::formats {
namespace {

/// Nothing for text that is not base64. White space is passed over.
std::optional<std::string> from_base64(std::string_view text) {
    static constexpr std::array<int, 256> digits = [] {
        constexpr std::string_view alphabet =
            "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::array<int, 256> table{};
        table.fill(-1);
        for (int value = 0; char digit : alphabet) {
            table[static_cast<unsigned char>(digit)] = value++;
        }
        return table;
    }();
    std::string bytes;
    bytes.reserve(text.size() / 4 * 3 + 2);
    unsigned held = 0;
    int bits = 0;
    for (char c : text.substr(0, text.find_last_not_of("= \t\r\n") + 1)) {
        const int digit = digits[static_cast<unsigned char>(c)];
        if (digit < 0 && !trimmed({&c, 1}).empty()) {
            return std::nullopt;
        }
        if (digit >= 0) {
            held = held << 6 | static_cast<unsigned>(digit);
            bits += 6;
        }
        if (bits >= 8) {
            bits -= 8;
            bytes += static_cast<char>(held >> bits);
        }
    }
    return bytes;
}

std::string unpacked(const JsonValue& layer, const JsonValue& data, std::size_t size,
                     const std::string& what) {
    static const std::map<std::string, Compression> methods{
        {"zlib", Compression::zlib}, {"gzip", Compression::gzip}, {"zstd", Compression::zstd}};
    std::optional<std::string> bytes = from_base64(data.text());
    if (!bytes) {
        throw Error(data.origin(), what + " is not base64. Save the map again from Tiled.");
    }
    const std::string method = layer.text_or("compression");
    if (method.empty()) {
        return std::move(*bytes);
    }
    if (!methods.contains(method)) {
        throw Error(layer.origin(),
                    fmt::format("{} is packed with \"{}\". In Tiled, set the map's Tile Layer "
                                "Format to CSV, zlib, gzip or Zstandard.",
                                what, method));
    }
    return decompress(*bytes, methods.at(method), size, data.origin(), what);
}

} // namespace

Document open_document(const Files& files, const std::string& name) {
    const std::string shown = files.shown(name);
    const std::string text = files.read_text(name);
    if (trimmed(text).empty()) {
        throw Error({shown}, "the file is empty. Save it again from its editor.");
    }
    nlohmann::json json =
        trimmed(text).starts_with('<') ? tiled_json_from_xml(text, shown) : parse_json(text, shown);
    return {name, shown, std::move(json)};
}

std::string linked_file(const Files& files, const Document& from, const JsonValue& path,
                        std::string_view noun, const std::vector<std::string>& endings) {
    const std::string typed = path.text();
    if (is_absolute(typed)) {
        throw Error(path.origin(), fmt::format("the {} \"{}\" has an absolute path, which leads "
                                               "outside the game's folder. Keep it beside the map, "
                                               "and choose it again in the editor.",
                                               noun, typed));
    }
    std::string name = existing_name(files, folder_of(from.name), typed,
                                     fmt::format("the {}", noun), path.origin());
    if (std::find(endings.begin(), endings.end(), ending_of(name)) == endings.end()) {
        throw Error(path.origin(), fmt::format("\"{}\" is no {}, whose name ends in {}.", typed,
                                               noun, fmt::join(endings, " or ")));
    }
    return name;
}

Grid<std::uint32_t> read_gids(const JsonValue& layer, const JsonValue& data, Size size,
                              const std::string& what) {
    const auto require_count = [&](std::size_t count, bool whole) {
        if (count != size.area() || !whole) {
            throw Error(data.origin(),
                        fmt::format("{} holds {} tiles, and its {}x{} cells need {}. Save the map "
                                    "again from Tiled.",
                                    what, count, size.width, size.height, size.area()));
        }
    };
    if (data.is_list()) {
        require_count(data.raw().size(), true);
        Grid<std::uint32_t> gids(size);
        data.read_naturals(gids.values(), UINT32_MAX);
        return gids;
    }
    const std::string bytes = unpacked(layer, data, 4 * size.area(), what);
    require_count(bytes.size() / 4, bytes.size() % 4 == 0);
    Grid<std::uint32_t> gids(size);
    for (std::size_t at = 0; std::uint32_t & value : gids.values()) {
        for (int shift = 0; shift < 32; shift += 8) {
            value |= std::uint32_t{static_cast<unsigned char>(bytes[at++])} << shift;
        }
    }
    return gids;
}

void add_values(const nlohmann::json& value, Property& property) {
    if (value.is_array()) {
        for (const nlohmann::json& item : value) {
            add_values(item, property);
        }
    } else if (value.is_string()) {
        property.values.push_back(value.get<std::string>());
    } else if (value.is_number() || value.is_boolean()) {
        property.values.push_back(value.dump());
    }
}

EditorFile read_editor_file(const Files& files, const std::string& name) {
    const Document document = open_document(files, name);
    const JsonValue root = document.root();
    if (root.has("defs") || root.has("layerInstances")) {
        return read_ldtk(files, document);
    }
    const std::string type = root.has("layers") ? "map" : root.text_or("type");
    if (type == "map") {
        return read_tiled(files, document);
    }
    throw Error({document.shown},
                type == "tileset" || type == "template"
                    ? fmt::format("this is a Tiled {}. Name a map that uses it.", type)
                    : "this is neither a Tiled map nor an LDtk project. Name the file that the "
                      "editor saves: a .tmx, .tmj or .ldtk.");
}

} // namespace curio::formats
