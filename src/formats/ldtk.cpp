// An LDtk project's levels: their IntGrid layers and entities. Tile layers are only art.
#include "formats/editor_document.hpp"

#include "base/disk.hpp"

#include <fmt/core.h>

#include <set>

namespace curio::formats {
namespace {

constexpr int far = 1 << 26;
/// Each IntGrid layer gets this many global ids.
constexpr std::uint32_t values_a_layer = 1 << 16;

Vertex pair_of(const JsonValue& list) {
    const std::vector<JsonValue> two = list.items();
    if (two.size() != 2) {
        list.refuse("must be two numbers");
    }
    return {two[0].number(-far, far), two[1].number(-far, far)};
}

/// How one layer's own grid lies on the level's cells.
struct Lattice {
    double grid = 1;
    Vertex offset;
    double cell = 1;

    Vertex from_pixels(Vertex p) const {
        return {(p.x + offset.x) / cell, (p.y + offset.y) / cell};
    }
    Point from_grid(Vertex p) const {
        return from_pixels({(p.x + 0.5) * grid, (p.y + 0.5) * grid}).cell();
    }
    Point to_grid(Point p) const {
        return Vertex{((p.x + 0.5) * cell - offset.x) / grid,
                      ((p.y + 0.5) * cell - offset.y) / grid}
            .cell();
    }
};

void add_fields(const JsonValue& owner, const Lattice& lattice, Labels& labels) {
    for (const JsonValue& field : owner.items_of("fieldInstances")) {
        Property& property = labels.properties.emplace_back();
        property.name = field["__identifier"].text();
        const auto value = field.find("__value");
        if (!value) {
            continue;
        }
        for (const JsonValue& item : value->is_list() ? value->items() : std::vector{*value}) {
            if (item.has("entityIid")) {
                property.references = true;
                property.values.push_back(item["entityIid"].text());
            } else if (item.has("cx")) {
                const Point cell =
                    lattice.from_grid({item["cx"].number(-far, far), item["cy"].number(-far, far)});
                property.values.push_back(fmt::format("{},{}", cell.x, cell.y));
            } else {
                add_values(item.raw(), property);
            }
        }
    }
}

EditorObject entity(const JsonValue& json, const Lattice& lattice) {
    EditorObject object;
    object.id = json.text_or("iid");
    object.origin = json.origin();
    object.labels.type = json["__identifier"].text();
    add_fields(json, lattice, object.labels);
    object.cell = lattice.from_grid(pair_of(json["__grid"]));
    if (json.has("px") && json.has("__pivot")) {
        const Vertex at = pair_of(json["px"]);
        const Vertex pivot = pair_of(json["__pivot"]);
        const Vertex size{json.number_or("width", 0, 0, far), json.number_or("height", 0, 0, far)};
        for (Vertex corner : {Vertex{0, 0}, Vertex{1, 0}, Vertex{1, 1}, Vertex{0, 1}}) {
            object.outline.push_back(lattice.from_pixels(
                {at.x + (corner.x - pivot.x) * size.x, at.y + (corner.y - pivot.y) * size.y}));
        }
    }
    return object;
}

bool is_int_grid(const JsonValue& layer) {
    return layer.text_or("__type") == "IntGrid";
}

class Reader {
public:
    explicit Reader(const Files& files) : files_(files) { file_.editor = EditorFile::Editor::ldtk; }

    EditorFile read(const Document& document) && {
        const JsonValue root = document.root();
        if (root.has("defs")) {
            define(document);
            add_levels(document, root);
            for (const JsonValue& world : root.items_of("worlds")) {
                add_levels(document, world);
            }
        } else {
            // LDtk keeps separate levels in a folder that is named after the project.
            const std::string folder = folder_of(document.name);
            if (!folder.empty() && files_.has_file(folder + ".ldtk")) {
                define(open_document(files_, folder + ".ldtk"));
            }
            add_level(document, root);
        }
        problems_.throw_if_failed();
        if (file_.maps.empty()) {
            throw Error({document.shown}, "the project has no level. Add one in LDtk.");
        }
        return std::move(file_);
    }

private:
    void note_file(const Document& document, const JsonValue& owner, const std::string& key) {
        if (const std::string path = owner.text_or(key); !path.empty()) {
            file_.companions.push_back(joined(folder_of(document.name), path));
        }
    }

    /// The first global id of the IntGrid layer with this name.
    std::uint32_t first_gid(const JsonValue& name) {
        const auto first = static_cast<std::uint32_t>(file_.tilesets.size()) * values_a_layer;
        const auto [known, fresh] = first_gids_.try_emplace(name.text(), first);
        if (fresh && (first & gid::flags) != 0) {
            name.refuse("is one IntGrid layer too many");
        }
        if (fresh) {
            file_.first_gids[first] = file_.tilesets.size();
            file_.tilesets.push_back({.labels = {.name = known->first}});
        }
        return known->second;
    }

    void define(const Document& project) {
        usual_grid_ = project.root().integer_or("defaultGridSize", usual_grid_, 1, far);
        const JsonValue definitions = project.root()["defs"];
        for (const JsonValue& layer : definitions.items_of("layers")) {
            std::map<int, std::string> groups;
            for (const JsonValue& group : layer.items_of("intGridValuesGroups")) {
                groups[group["uid"].integer(0, far)] = group.text_or("identifier");
            }
            // Early versions number the values by their order alone.
            for (int order = 1; const JsonValue& value : layer.items_of("intGridValues")) {
                const int number = value.integer_or("value", order++, 0, values_a_layer - 1);
                const TileId tile = file_.tile_of(first_gid(layer["identifier"]));
                Labels& labels = file_.tilesets[tile.set].tiles[static_cast<std::uint32_t>(number)];
                labels.type = value.text_or("identifier");
                labels.name = groups[value.integer_or("groupUid", 0, 0, far)];
                allowance_.take(labels.bytes(), value.origin());
            }
        }
        for (const char* list : {"tilesets", "externalEnums"}) {
            for (const JsonValue& entry : definitions.items_of(list)) {
                note_file(project, entry, "relPath");
                note_file(project, entry, "externalRelPath");
            }
        }
    }

    void add_levels(const Document& project, const JsonValue& world) {
        for (const JsonValue& level : world.items_of("levels")) {
            note_file(project, level, "bgRelPath");
            const auto path = level.find("externalRelPath");
            std::string name;
            if (!path || level.find("layerInstances")) {
                add_level(project, level);
            } else if (problems_.attempt([&] {
                           name = linked_file(files_, project, *path, "level", {".ldtkl", ".json"});
                       })) {
                if (!level_files_.insert(name).second) {
                    path->refuse("names the same file as another level");
                }
                const Document document = open_document(files_, name);
                add_level(document, document.root());
            }
        }
    }

    /// The project's usual grid if an IntGrid layer has it, or else the finest of theirs.
    int cell_size(const std::vector<JsonValue>& layers) const {
        std::set<int> grids;
        for (const JsonValue& layer : layers) {
            if (is_int_grid(layer)) {
                grids.insert(layer["__gridSize"].integer(1, far));
            }
        }
        return grids.empty() || grids.contains(usual_grid_) ? usual_grid_ : *grids.begin();
    }

    void add_level(const Document& document, const JsonValue& level) {
        EditorMap map{.file = document.shown};
        map.labels.name = level["identifier"].text();
        const std::vector<JsonValue> layers = level.items_of("layerInstances");
        const int cell = cell_size(layers);
        map.size = {(level["pxWid"].integer(1, 8 * far) + cell - 1) / cell,
                    (level["pxHei"].integer(1, 8 * far) + cell - 1) / cell};
        require_map_size(map.size, level.origin(), fmt::format("level \"{}\"", map.labels.name));
        allowance_.take_cells(map.size, level.origin());
        map.extent = Rect::of(map.size);
        add_fields(level, {}, map.labels);
        // LDtk lists its layers from the top down.
        for (auto json = layers.rbegin(); json != layers.rend(); ++json) {
            const Lattice lattice{(*json)["__gridSize"].number(1, far),
                                  {json->number_or("__pxTotalOffsetX", 0, -far, far),
                                   json->number_or("__pxTotalOffsetY", 0, -far, far)},
                                  static_cast<double>(cell)};
            EditorLayer layer{.kind = EditorLayer::Kind::objects};
            layer.origin = json->origin();
            layer.labels.name = (*json)["__identifier"].text();
            for (const JsonValue& instance : json->items_of("entityInstances")) {
                layer.objects.push_back(entity(instance, lattice));
            }
            if (is_int_grid(*json)) {
                add_int_grid(*json, lattice, map.size, layer);
            }
            if (is_int_grid(*json) || !layer.objects.empty()) {
                map.layers.push_back(std::move(layer));
            }
        }
        file_.maps.push_back(std::move(map));
    }

    Grid<std::uint32_t> values_of(const JsonValue& layer) {
        const Size size{layer["__cWid"].integer(0, far), layer["__cHei"].integer(0, far)};
        const auto csv = layer.find("intGridCsv");
        if (csv && (!csv->is_list() || csv->raw().size() != size.area())) {
            csv->refuse(
                fmt::format("must list the {}x{} cells of its layer", size.width, size.height));
        }
        if (csv) {
            Grid<std::uint32_t> values(size);
            csv->read_naturals(values.values(), values_a_layer - 1);
            return values;
        }
        // Before LDtk 0.8 only the cells with a value were listed, and values began at 0.
        require_map_size(size, layer.origin(), "a layer");
        allowance_.take_cells(size, layer.origin());
        Grid<std::uint32_t> values(size);
        for (const JsonValue& cell : layer.items_of("intGrid")) {
            const int index = cell["coordId"].integer(0, static_cast<int>(size.area()) - 1);
            values.data()[index] =
                static_cast<std::uint32_t>(cell["v"].integer(-1, values_a_layer - 2) + 1);
        }
        return values;
    }

    void add_int_grid(const JsonValue& json, const Lattice& lattice, Size size,
                      EditorLayer& layer) {
        layer.kind = EditorLayer::Kind::tiles;
        const Grid<std::uint32_t> values = values_of(json);
        for (std::uint32_t value : values.values()) {
            layer.painted += value != 0 ? 1 : 0;
            layer.sum += value;
        }
        if (layer.painted == 0) {
            return;
        }
        allowance_.take_cells(size, json.origin());
        const std::uint32_t first = first_gid(json["__identifier"]);
        layer.chunks.emplace_back().gids = make_grid(size, [&](Point at) {
            const std::uint32_t value = values.value_or(lattice.to_grid(at), 0);
            return value == 0 ? 0 : first + value;
        });
    }

    const Files& files_;
    EditorFile file_;
    Problems problems_;
    Allowance allowance_;
    int usual_grid_ = 16;
    std::map<std::string, std::uint32_t> first_gids_;
    std::set<std::string> level_files_;
};

} // namespace

EditorFile read_ldtk(const Files& files, const Document& document) {
    return Reader(files).read(document);
}

} // namespace curio::formats
