#include "formats/bake_manifest.hpp"

#include "formats/image_limits.hpp"
#include "formats/json.hpp"

#include <fmt/format.h>

namespace curio::formats {
namespace {

constexpr int version = 1;

std::string json_of(Rect rect) {
    return fmt::format(R"({{"x": {}, "y": {}, "w": {}, "h": {}}})", rect.x, rect.y, rect.width,
                       rect.height);
}

Size size_of(const JsonValue& value, int most) {
    return {value["w"].integer(1, most), value["h"].integer(1, most)};
}

} // namespace

BakeManifest read_manifest(const std::string& text, const std::string& file) {
    const nlohmann::json json = parse_json(text, file);
    const JsonValue root(json, file);
    if (!root.has("pieces")) {
        throw Error({file}, "`curio bake` did not write this file. Keep pieces in a folder of "
                            "their own; an AtlasMaker atlas is used with --atlas.");
    }
    if (root["version"].integer(1, INT32_MAX) > version) {
        throw Error({file}, "a newer Curio wrote this file. Update Curio to read it.");
    }
    BakeManifest manifest{.sheet = size_of(root["sheet"], limits::image_side)};
    raster::PerspectiveOptions& perspective = manifest.baked_for.perspective;
    perspective.viewport = size_of(root["viewport"], limits::screen_side);
    perspective.horizon = root["horizon"].integer(0, limits::screen_side);
    perspective.depth = root["depth"].integer(1, limits::view_depth);
    for (const JsonValue& wall : root["walls"].items()) {
        perspective.walls.push_back(wall.rect());
    }
    const JsonValue area = root["area"];
    manifest.baked_for.area = {area["x"].number(-1, 2), area["y"].number(-1, 2),
                               area["w"].number(1e-3, 3), area["h"].number(1e-3, 3)};
    manifest.baked_for.faces =
        root["faces"].text() == "decal" ? raster::Use::decal : raster::Use::wall;
    std::uint64_t pixels = 0;
    for (const JsonValue& piece : root["pieces"].items()) {
        const auto id = raster::piece_named(piece["name"].text());
        if (!id || !Rect::of(manifest.sheet).contains(piece["sheet"].rect())) {
            piece.refuse(id ? "lies outside the sheet" : "has no name that a piece can have");
        }
        manifest.records[*id] = {piece["screen"].rect(), piece["sheet"].rect(),
                                 piece["baked"].text(), piece["shown"].text()};
        pixels += manifest.records[*id].on_sheet.size().area();
    }
    require_pixels(pixels, limits::image_pixels, file, "its pieces", "Bake into a new folder.");
    return manifest;
}

/// One line a piece, so that two people's bakes merge.
std::string write_manifest(const BakeManifest& manifest) {
    const auto& [perspective, faces, area] = manifest.baked_for;
    std::vector<std::string> walls;
    std::transform(perspective.walls.begin(), perspective.walls.end(), std::back_inserter(walls),
                   json_of);
    std::vector<std::string> pieces;
    pieces.reserve(manifest.records.size());
    for (const auto& [id, record] : manifest.records) {
        pieces.push_back(fmt::format(
            R"({{"name": "{0}", "file": "{0}.png", "screen": {1}, "sheet": {2}, "baked": "{3}", "shown": "{4}"}})",
            name_of(id), json_of(record.on_screen), json_of(record.on_sheet), record.baked,
            record.shown));
    }
    return fmt::format(R"({{
  "version": {},
  "viewport": {{"w": {}, "h": {}}},
  "depth": {},
  "horizon": {},
  "walls": [
    {}
  ],
  "faces": "{}",
  "area": {{"x": {}, "y": {}, "w": {}, "h": {}}},
  "sheet": {{"file": "{}", "w": {}, "h": {}}},
  "pieces": [
    {}
  ]
}}
)",
                       version, perspective.viewport.width, perspective.viewport.height,
                       perspective.depth, perspective.horizon.value(), fmt::join(walls, ",\n    "),
                       faces == raster::Use::decal ? "decal" : "wall", area.x, area.y, area.width,
                       area.height, sheet_name, manifest.sheet.width, manifest.sheet.height,
                       fmt::join(pieces, ",\n    "));
}

} // namespace curio::formats
