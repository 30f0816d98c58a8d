#include "formats/tiled_write.hpp"

#include "base/disk.hpp"
#include "base/file_names.hpp"
#include "dungeon/legend.hpp"
#include "formats/editor_document.hpp"
#include "formats/png.hpp"
#include "formats/tiled_sheet.hpp"

#include <fmt/core.h>

namespace curio::formats {
namespace {

using namespace dungeon;
using Json = nlohmann::json;
using Role = TileSheet::Role;

constexpr int side = TileSheet::side;

std::string compact(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// A row of tiles or one object to a line, so that two people's changes merge.
void print(const Json& json, std::size_t depth, std::size_t row, std::string& text) {
    const auto new_line = [&](std::size_t indent) { text.append("\n").append(indent, ' '); };
    if (!json.is_structured() || json.empty() || json.contains("gid") || json.contains("value")) {
        text +=
            json.is_number_unsigned() ? std::to_string(json.get<std::uint64_t>()) : compact(json);
        return;
    }
    const auto width = json.find("width");
    const std::size_t inner_row =
        width != json.end() && width->is_number_integer() ? width->get<std::size_t>() : 1;
    text += json.is_array() ? '[' : '{';
    std::size_t index = 0;
    for (auto item = json.begin(); item != json.end(); ++item, ++index) {
        text += index == 0 ? "" : ",";
        if (index % std::max<std::size_t>(row, 1) == 0) {
            new_line(depth + 1);
        }
        text += json.is_object() ? compact(item.key()) + ": " : "";
        const bool tiles = json.is_object() && item.key() == "data";
        print(*item, depth + 1, tiles ? inner_row : 1, text);
    }
    new_line(depth);
    text += json.is_array() ? ']' : '}';
}

std::string printed(const Json& json) {
    std::string text;
    print(json, 0, 1, text);
    return text + "\n";
}

void add_property(Json& owner, const std::string& name, Json value, const char* type = "string") {
    owner["properties"].push_back({{"name", name}, {"type", type}, {"value", std::move(value)}});
}

Json tile_json(std::size_t id, const TileSheet::Tile& tile) {
    Json json{{"id", id}};
    switch (tile.role) {
    case Role::thing:
        json["type"] = tile.name;
        // For a game that lacks the thing itself.
        if (const std::string usual = default_thing(tile.kind, tile.letter).name;
            usual != tile.name) {
            add_property(json, "kind", usual);
        }
        break;
    case Role::obstacle:
        json["type"] = "floor";
        add_property(json, "solid", true, "bool");
        break;
    default:
        const std::string role(TileSheet::role_names[static_cast<std::size_t>(tile.role)]);
        json["type"] = role;
        if (!tile.name.empty()) {
            add_property(json, role, tile.name);
        }
    }
    return json;
}

class Writer {
public:
    Writer(const Level& level, const std::vector<ThingType>& palette) : level_(level) {
        for (Role role : {Role::wall, Role::floor, Role::obstacle, Role::start}) {
            sheet_.gid({role});
        }
        for (const ThingType& type : palette) {
            sheet_.gid(TileSheet::tile_of(type));
        }
    }

    TiledLevel write(const std::string& picture) && {
        add_cells();
        add_things();
        add_decals();
        art::Image image = sheet_.picture();
        Json tileset{{"firstgid", 1},
                     {"name", "curio"},
                     {"image", picture},
                     {"imagewidth", image.width()},
                     {"imageheight", image.height()},
                     {"tilewidth", side},
                     {"tileheight", side},
                     {"columns", TileSheet::columns},
                     {"tilecount", image.size().area() / side / side},
                     {"margin", 0},
                     {"spacing", 0}};
        for (std::size_t id = 0; id < sheet_.tiles().size(); ++id) {
            tileset["tiles"].push_back(tile_json(id, sheet_.tiles()[id]));
        }
        Json map{{"type", "map"},
                 {"version", "1.10"},
                 {"orientation", "orthogonal"},
                 {"renderorder", "right-down"},
                 {"backgroundcolor", "#14161c"},
                 {"infinite", false},
                 {"width", level_.cells.width()},
                 {"height", level_.cells.height()},
                 {"tilewidth", side},
                 {"tileheight", side},
                 {"nextlayerid", layers_.size() + 1},
                 {"nextobjectid", next_object_}};
        map["tilesets"].push_back(std::move(tileset));
        map["layers"] = std::move(layers_);
        return {printed(map), std::move(image)};
    }

private:
    Json& add_layer(const char* name, const char* type) {
        layers_.push_back({{"id", layers_.size() + 1},
                           {"name", name},
                           {"type", type},
                           {"opacity", 1},
                           {"visible", true},
                           {"x", 0},
                           {"y", 0}});
        return layers_.back();
    }

    template <typename GidAt>
    Json& add_tiles(const char* name, GidAt gid_at) {
        Json& layer = add_layer(name, "tilelayer");
        layer["width"] = level_.cells.width();
        layer["height"] = level_.cells.height();
        Json& data = layer["data"];
        for (Point at : points(level_.cells.size())) {
            data.push_back(gid_at(at, level_.cells[at]));
        }
        return layer;
    }

    std::uint32_t gid(Role role, Surface surface) {
        std::uint32_t& known = surface_gids_[{role, surface}];
        known = known != 0 ? known : sheet_.gid({role, level_.surfaces[surface]});
        return known;
    }

    void add_cells() {
        // There is floor under the walls too, so that erasing a wall opens a way.
        add_tiles("Floor", [&](Point, Cell cell) { return gid(Role::floor, cell.floor); });
        if (std::ranges::any_of(level_.cells.values(), [](Cell c) { return c.ceiling != plain; })) {
            add_tiles("Ceiling", [&](Point, Cell cell) {
                return cell.ceiling == plain ? 0 : gid(Role::ceiling, cell.ceiling);
            })["opacity"] = 0.5;
        }
        add_tiles("Walls", [&](Point at, Cell cell) {
            if (cell.wall != no_wall || !cell.solid) {
                return cell.solid ? gid(Role::wall, cell.wall) : 0;
            }
            const Thing* thing = level_.thing_at(at);
            return thing != nullptr && thing->type.solid ? 0 : gid(Role::obstacle, plain);
        });
    }

    Json object(const TileSheet::Tile& tile, const std::string& type, Point at) {
        return {{"id", next_object_++}, {"gid", sheet_.gid(tile)}, {"type", type},
                {"name", ""},           {"x", at.x * side},        {"y", (at.y + 1) * side},
                {"width", side},        {"height", side},          {"rotation", 0},
                {"visible", true}};
    }

    /// A reference where there is an object to refer to, which Tiled draws as an arrow.
    void add_spot(Json& owner, const std::string& name, const Spot& spot) const {
        const Thing* thing =
            spot.cell && spot.level.empty() ? level_.thing_at(*spot.cell) : nullptr;
        if (thing != nullptr) {
            add_property(owner, name, thing - level_.things.data() + 1, "object");
        } else if (spot.cell) {
            add_property(owner, name,
                         fmt::format("{}{}{},{}", spot.level, spot.level.empty() ? "" : " ",
                                     spot.cell->x, spot.cell->y));
        } else {
            add_property(owner, name, spot.level);
        }
    }

    void add_details(Json& owner, const Details& details) const {
        for (std::size_t i = 0; i < details.wires.size(); ++i) {
            add_spot(owner, i == 0 ? "wires" : fmt::format("wires{}", i + 1), details.wires[i]);
        }
        if (details.signal) {
            add_property(owner, "signal", signal_names[static_cast<std::size_t>(*details.signal)]);
        }
        if (details.to) {
            add_spot(owner, "to", *details.to);
        }
        if (details.holds) {
            add_property(owner, "holds", details.holds->name);
        }
        if (!details.text.empty()) {
            add_property(owner, "text", details.text);
        }
        if (details.open) {
            add_property(owner, "open", true, "bool");
        }
    }

    /// These are the first objects, so a thing's id follows from its index.
    void add_things() {
        Json& objects = add_layer("Things", "objectgroup")["objects"] = Json::array();
        for (const Thing& thing : level_.things) {
            Json json = object(TileSheet::tile_of(thing.type), thing.type.name, thing.at);
            if (thing.facing != Facing::south || level_.cells[thing.at].wall != no_wall) {
                add_property(json, "facing", name_of(thing.facing));
            }
            add_details(json, level_.details_at(thing.at));
            objects.push_back(std::move(json));
        }
        if (level_.cells.contains(level_.start)) {
            objects.push_back(object({Role::start}, "start", level_.start));
            add_property(objects.back(), "facing", name_of(level_.facing));
        }
    }

    void add_decals() {
        if (level_.decals.empty()) {
            return;
        }
        Json& objects = add_layer("Decals", "objectgroup")["objects"];
        for (const Decal& decal : level_.decals) {
            objects.push_back(object({Role::decal, decal.name}, "decal", decal.at));
            add_property(objects.back(), "facing", name_of(decal.face));
        }
    }

    const Level& level_;
    TileSheet sheet_;
    std::map<std::pair<Role, Surface>, std::uint32_t> surface_gids_;
    Json layers_ = Json::array();
    int next_object_ = 1;
};

void move_paths(Json& json, const std::string& way_back) {
    if (!json.is_structured()) {
        return;
    }
    if (json.is_object()) {
        json.erase(line_key);
    }
    const bool file_property = json.contains("type") && json["type"] == "file";
    for (auto item = json.begin(); item != json.end(); ++item) {
        const std::string key = json.is_object() ? item.key() : "";
        const bool path =
            item->is_string() && (key == "source" || key == "image" || key == "template" ||
                                  (key == "value" && file_property));
        if (!path) {
            move_paths(*item, way_back);
        } else if (const auto old = item->get<std::string>(); !old.empty() && !is_absolute(old)) {
            *item = joined(way_back, old);
        }
    }
}

} // namespace

TiledLevel write_tiled(const Level& level, const std::vector<ThingType>& palette,
                       const std::string& picture) {
    return Writer(level, palette).write(picture);
}

void save_tiled(const std::string& file, const Level& level,
                const std::vector<ThingType>& palette) {
    const std::filesystem::path picture = path_from(with_ending(file, ".tiles.png"));
    const TiledLevel tiled = write_tiled(level, palette, text_of(picture.filename()));
    write_file(path_from(file), tiled.json);
    write_file(picture, write_png(tiled.tiles));
}

std::string copy_tiled(const Files& files, const std::string& name, const std::string& way_back) {
    Document document = open_document(files, name);
    move_paths(document.json, way_back);
    return printed(document.json);
}

} // namespace curio::formats
