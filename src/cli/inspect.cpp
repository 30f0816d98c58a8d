// `curio inspect`: what Curio reads from a map, a model, an image, a palette or a LUT.
#include "cli/commands.hpp"

#include "base/disk.hpp"
#include "base/text.hpp"
#include "dungeon/text_map.hpp"
#include "formats/aseprite/document.hpp"
#include "formats/editor_map.hpp"
#include "formats/gltf.hpp"
#include "formats/images.hpp"
#include "formats/luts.hpp"
#include "formats/palettes.hpp"
#include "game/convert_map.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace curio::cli {
namespace {

using Json = nlohmann::ordered_json;
using formats::EditorFile;
using formats::EditorLayer;
using formats::EditorMap;

Json describe_object(const formats::EditorObject& object, const EditorFile& file) {
    Json json{{"id", object.id},
              {"class", object.labels.type},
              {"name", object.labels.name},
              {"at", {object.cell.x, object.cell.y}}};
    if (object.tile) {
        json["tile"] =
            fmt::format("{:.200}:{}", file.tilesets[object.tile->set].labels.name, object.tile->id);
    }
    for (const formats::Property& property : object.labels.properties) {
        json["properties"].push_back(
            {{"name", property.name},
             {"value", property.values.size() == 1 ? Json(property.values.front())
                                                   : Json(property.values)}});
    }
    return json;
}

Json describe_editor_file(const EditorFile& file) {
    Json layers = Json::array();
    Json levels = Json::array();
    Json objects = Json::array();
    for (const EditorMap& map : file.maps) {
        std::uint64_t painted = 0;
        const std::size_t before = objects.size();
        for (const EditorLayer& layer : map.layers) {
            if (layer.kind == EditorLayer::Kind::tiles) {
                layers.push_back({{"name", layer.labels.name},
                                  {"nonzero_cells", layer.painted},
                                  {"gid_sum", layer.sum}});
            }
            painted += layer.painted;
            for (const formats::EditorObject& object : layer.objects) {
                objects.push_back(describe_object(object, file));
            }
        }
        levels.push_back({{"identifier", map.labels.name},
                          {"intgrid_nonzero", painted},
                          {"entities", objects.size() - before}});
    }
    if (file.editor == EditorFile::Editor::ldtk) {
        return {{"format", "ldtk"}, {"levels", levels}, {"object_list", std::move(objects)}};
    }
    const EditorMap& map = file.maps.front();
    Json tilesets = Json::array();
    for (std::size_t set = 1; set < file.tilesets.size(); ++set) {
        tilesets.push_back(file.tilesets[set].labels.name);
    }
    return {{"format", "tiled"},
            {"width", map.size.width},
            {"height", map.size.height},
            {"infinite", map.infinite},
            {"orientation", map.orientation},
            {"tilesets", tilesets},
            {"layers", layers},
            {"objects", objects.size()},
            {"object_list", std::move(objects)}};
}

/// The levels as they would be played, and what loading them has to say.
void add_levels(const game::Game& game, Json& json) {
    for (const game::LevelPlan& plan : game.levels) {
        const dungeon::Level& level = plan.drawn;
        std::map<std::string, int> things;
        for (const dungeon::Thing& thing : level.things) {
            ++things[thing.type.name];
        }
        const std::string text = write_text_map(level, game.legend);
        json["plays_as"].push_back(
            {{"level", plan.name},
             {"size", {level.cells.width(), level.cells.height()}},
             {"start",
              level.cells.contains(level.start) ? Json{level.start.x, level.start.y} : Json()},
             {"things", things},
             {"rows", split(std::string_view(text).substr(0, text.size() - 1), '\n')}});
    }
    for (const Problem& warning : game.warnings) {
        json["problems"].push_back(warning.text());
    }
}

Json describe_map(const std::string& file, const game::MapOptions& options) {
    if (!formats::has_editor_ending(file)) {
        const game::Game game = read_levels(file, options);
        const Size size = game.levels.front().drawn.cells.size();
        Json json{{"format", "text"}, {"width", size.width}, {"height", size.height}};
        add_levels(game, json);
        return json;
    }
    Json json = describe_editor_file(formats::read_editor_file(DiskFiles{}, file));
    // The file has been read, whether or not it can be played.
    Problems unplayable;
    unplayable.attempt([&] { add_levels(read_levels(file, options), json); });
    for (const Problem& problem : unplayable.all()) {
        json["problems"].push_back(problem.text());
    }
    return json;
}

Json describe_image(const std::string& file) {
    const std::string bytes = read_file(path_from(file));
    const art::Image image = formats::read_image(bytes, file);
    const bool png = bytes.substr(1, 3) == "PNG";
    Json json{{"format", png ? "png" : "aseprite"},
              {"width", image.width()},
              {"height", image.height()},
              {"opaque", std::ranges::all_of(image.values(), [](auto c) { return c.a == 255; })}};
    if (png) {
        return json;
    }
    const auto document = formats::aseprite::read_document(bytes, file);
    for (const auto& frame : document.frames) {
        json["frame_ms"].push_back(frame.ms);
    }
    for (std::size_t layer = 0; layer < document.layers.size(); ++layer) {
        json["layers"].push_back(
            {{"name", document.path_of(layer)}, {"visible", document.layers[layer].visible}});
    }
    for (const auto& tag : document.tags) {
        json["tags"].push_back({{"name", tag.name}, {"from", tag.from}, {"to", tag.to}});
    }
    for (const auto& slice : document.slices) {
        json["slices"].push_back(slice.name);
    }
    return json;
}

Json describe(const std::string& file, const game::MapOptions& options) {
    if (formats::has_model_ending(file)) {
        return Json::parse(formats::describe_gltf(DiskFiles{}, file));
    }
    if (formats::has_image_ending(file)) {
        return describe_image(file);
    }
    const std::string ending = ending_of(file);
    if (ending == ".cube") {
        const art::Lut lut = formats::read_lut(read_file(path_from(file)), file);
        return {{"format", "lut"},
                {"title", lut.title},
                {"curve_entries", lut.curves.side},
                {"cube_side", lut.cube.side}};
    }
    // Paint.NET's palettes share their ending with text maps, and begin with a comment.
    if (ending == ".hex" || ending == ".gpl" || ending == ".pal" || ending == ".act" ||
        (ending == ".txt" && trimmed(DiskFiles{}.read_text(file)).starts_with(';'))) {
        const std::string hex =
            formats::write_hex(formats::read_colors(read_file(path_from(file)), file));
        return {{"format", "palette"}, {"colors", words(hex)}};
    }
    return describe_map(file, options);
}

std::string line_of(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// On one line, with no quotes but where text holds what a terminal would act on.
std::string plain(const Json& json) {
    if (json.is_string()) {
        const auto& text = json.get_ref<const std::string&>();
        const bool safe = std::ranges::none_of(text, [](unsigned char c) { return c < ' '; });
        return safe ? text : line_of(json);
    }
    std::string text;
    for (auto item = json.begin(); json.is_structured() && item != json.end(); ++item) {
        const std::string value = plain(*item);
        if (!value.empty() && !(json.is_object() && item.key() == "rows")) {
            text += text.empty() ? "" : ", ";
            text += json.is_object() ? plain(item.key()) + " " : "";
            text += item->is_structured() ? "(" + value + ")" : value;
        }
    }
    return json.is_structured() ? text : json.is_null() ? "none" : line_of(json);
}

void print_for_people(const Json& json) {
    constexpr std::size_t most_listed = 40;
    constexpr std::size_t widest_map = 160;
    for (const auto& [key, value] : json.items()) {
        if (!value.is_array() || value.empty() || (!value[0].is_object() && key != "problems")) {
            fmt::print("{}: {}\n", key, value.empty() ? "none" : plain(value));
            continue;
        }
        fmt::print("{}:\n", key);
        for (std::size_t index = 0; index < std::min(value.size(), most_listed); ++index) {
            const Json& item = value[index];
            fmt::print("  {}\n", plain(item));
            if (item.contains("rows") && item["size"][0] <= widest_map) {
                for (const Json& row : item["rows"]) {
                    fmt::print("    {}\n", plain(row));
                }
            }
        }
        if (value.size() > most_listed) {
            fmt::print("  and {} more, which --json lists\n", value.size() - most_listed);
        }
    }
}

int inspect(const Arguments& arguments) {
    const Json json = describe(*arguments.text("FILE"), {arguments.text("--game").value_or("")});
    if (arguments.has("--json")) {
        fmt::print("{}\n", line_of(json));
    } else {
        print_for_people(json);
    }
    return exit_done;
}

} // namespace

Command inspect_command() {
    return {"inspect",
            "Show what Curio reads from a map, a model, an image, a palette or a LUT",
            {{"FILE", "", "the file to read", true},
             {"--json", "", "print it as JSON"},
             {"--game", "DIR", "read a map with this game's legend, things and [import]"}},
            inspect};
}

} // namespace curio::cli
