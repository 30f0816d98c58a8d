// A Tiled map's layers, tilesets and templates.
#include "formats/tiled_objects.hpp"

#include "base/disk.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

namespace curio::formats {
namespace {

constexpr int far = 1 << 24;

std::uint32_t gid_of(const JsonValue& value) {
    return static_cast<std::uint32_t>(value.number(0, UINT32_MAX));
}

Size size_of(const JsonValue& owner, Size fallback = {}) {
    return {owner.integer_or("width", fallback.width, 0, INT32_MAX),
            owner.integer_or("height", fallback.height, 0, INT32_MAX)};
}

/// Tiles that are counted against the limits first, and unpacked once all have been.
struct Claim {
    std::size_t layer = 0;
    JsonValue packing;
    JsonValue data;
    Rect cells;
};

class Reader {
public:
    Reader(const Files& files, const Document& document) : files_(files), document_(document) {}

    EditorFile read() && {
        const JsonValue root = document_.root();
        map_.file = document_.shown;
        map_.size = size_of(root);
        map_.infinite = root.flag("infinite");
        map_.orientation = root.text_or("orientation", map_.orientation);
        if (!map_.infinite) {
            require_map_size(map_.size, root.origin(), "the map");
            map_.extent = Rect::of(map_.size);
        }
        add_labels(root, map_.labels);
        // An isometric map measures both axes of its objects in the height of a tile.
        const double height = root["tileheight"].number(1, far);
        cell_size_ = {isometric() ? height : root["tilewidth"].number(1, far), height};
        for (const JsonValue& entry : root.items_of("tilesets")) {
            problems_.attempt([&] {
                const std::size_t set = tileset(document_, entry);
                file_.first_gids[gid_of(entry["firstgid"])] = set;
            });
        }
        problems_.attempt([&] { add_layers(root, std::nullopt, {}); });
        problems_.throw_if_failed();
        for (const Claim& claim : claims_) {
            unpack(claim);
        }
        file_.maps.push_back(std::move(map_));
        return std::move(file_);
    }

private:
    bool isometric() const { return map_.orientation == "isometric"; }

    void note_image(const Document& document, const JsonValue& owner) {
        if (const std::string image = owner.text_or("image"); !image.empty()) {
            file_.companions.push_back(joined(folder_of(document.name), image));
        }
    }

    Document open(const std::string& name, const std::string& noun, const std::string& key) const {
        Document document = open_document(files_, name);
        if (document.root().text_or("type") != noun && !document.root().has(key)) {
            throw Error({document.shown},
                        fmt::format("{} names this as a {}, and it is none. Choose the {} again in "
                                    "Tiled.",
                                    document_.shown, noun, noun));
        }
        return document;
    }

    std::size_t tileset(const Document& from, const JsonValue& entry) {
        if (!entry.has("source")) {
            return add_tileset(from, entry);
        }
        const std::string name = linked_file(files_, from, entry["source"], "tileset",
                                             {".tsx", ".tsj", ".json", ".xml"});
        // One that fails is reported once.
        const auto [known, fresh] = tilesets_.try_emplace(name, 0);
        if (fresh) {
            const Document document = open(name, "tileset", "tilewidth");
            known->second = add_tileset(document, document.root());
        }
        return known->second;
    }

    std::size_t add_tileset(const Document& document, const JsonValue& json) {
        EditorTileset set;
        add_labels(json, set.labels);
        note_image(document, json);
        const auto add_tile = [&](int id, const JsonValue& tile) {
            Labels& labels = set.tiles[static_cast<std::uint32_t>(id)];
            labels.type = tile.text_or("type");
            labels.name = text_of(path_from(joined("", tile.text_or("image"))).stem());
            add_labels(tile, labels);
            note_image(document, tile);
        };
        if (const auto tiles = json.find("tiles"); tiles && !tiles->is_list()) {
            // Before Tiled 1.2 the tiles were a table, by id.
            for (const auto& [id, tile] : tiles->entries()) {
                add_tile(parse_int(id).value_or(0), tile);
            }
        } else {
            for (const JsonValue& tile : json.items_of("tiles")) {
                add_tile(tile["id"].integer(0, INT32_MAX), tile);
            }
        }
        file_.tilesets.push_back(std::move(set));
        alignments_[file_.tilesets.size() - 1] = json.text_or("objectalignment");
        return file_.tilesets.size() - 1;
    }

    /// `chain` is the templates that are being read, from the outermost.
    const TiledObject& stencil(const Document& from, const JsonValue& path,
                               std::vector<std::string> chain) {
        const auto spelled = spellings_.find(path.text());
        if (chain.empty() && spelled != spellings_.end()) {
            return templates_.at(spelled->second);
        }
        const std::string name =
            linked_file(files_, from, path, "template", {".tx", ".tj", ".json", ".xml"});
        const bool loops = std::find(chain.begin(), chain.end(), name) != chain.end();
        chain.push_back(name);
        if (loops) {
            throw Error(path.origin(),
                        fmt::format("these templates include each other: {}. Take the `template` "
                                    "out of one of them.",
                                    fmt::join(chain, ", ")));
        }
        if (chain.size() > limits::nesting) {
            throw Error(path.origin(), fmt::format("templates nest deeper than the limit of {}.",
                                                   limits::nesting));
        }
        const auto [known, fresh] = templates_.try_emplace(name);
        if (chain.size() == 1) {
            spellings_[path.text()] = name;
        }
        if (fresh) {
            const Document document = open(name, "template", "object");
            known->second = object(document, document.root()["object"], chain);
        }
        return known->second;
    }

    TiledObject object(const Document& document, const JsonValue& json,
                       const std::vector<std::string>& chain) {
        TiledObject drawn;
        if (const auto path = json.find("template")) {
            const TiledObject* base = &drawn;
            problems_.attempt([&] { base = &stencil(document, *path, chain); });
            // A copy is copied again on its way into a level.
            const std::size_t bytes =
                base->object.labels.bytes() + base->corners.size() * sizeof(Vertex);
            allowance_.take(4 * bytes, json.origin());
            drawn = *base;
        }
        drawn.take(json);
        const std::uint32_t global = json.has("gid") ? gid_of(json["gid"]) : 0;
        if ((global & ~gid::flags) == 0) {
            return drawn;
        }
        drawn.object.flips = global & gid::flags;
        if (chain.empty()) {
            drawn.object.tile = file_.tile_of(global);
        } else {
            // A template counts from a tileset of its own.
            const JsonValue entry = document.root()["tileset"];
            const std::uint32_t id = (global & ~gid::flags) - gid_of(entry["firstgid"]);
            drawn.object.tile = TileId{tileset(document, entry), id};
        }
        return drawn;
    }

    void add_objects(const JsonValue& json, Vertex offset, EditorLayer& layer) {
        for (const JsonValue& entry : json.items_of("objects")) {
            TiledObject drawn = object(document_, entry, {});
            std::string_view alignment = alignments_[drawn.object.tile.value_or(TileId{}).set];
            if (isometric()) {
                // Its pictures stand upright, off the grid, so `at` is the best guess at the cell.
                drawn.size = drawn.object.tile ? Vertex{1, 1} : drawn.size;
                alignment = "bottomright";
            } else if (alignment.empty() || alignment == "unspecified") {
                alignment = "bottomleft";
            }
            layer.objects.push_back(placed(std::move(drawn), {cell_size_, offset}, alignment));
        }
    }

    void claim_tiles(const JsonValue& json, Vertex offset, std::size_t index) {
        const Point shift =
            Vertex{offset.x / cell_size_.x + 0.5, offset.y / cell_size_.y + 0.5}.cell();
        const auto claim = [&](const JsonValue& owner, Size size) {
            require_map_size(size, owner.origin(), "a layer");
            allowance_.take_cells(size, owner.origin());
            const Point corner{owner.integer_or("x", 0, -4 * far, 4 * far),
                               owner.integer_or("y", 0, -4 * far, 4 * far)};
            claims_.push_back({index, json, owner["data"], Rect::of(corner + shift, size)});
        };
        for (const JsonValue& chunk : json.items_of("chunks")) {
            claim(chunk, size_of(chunk));
        }
        // An infinite map's empty layer has neither chunks nor tiles.
        const auto data = json.find("data");
        const bool blank = data && (data->is_list() ? data->raw().empty() : data->text().empty());
        if (data && !(map_.infinite && blank)) {
            claim(json, size_of(json, map_.size));
        }
    }

    void add_layers(const JsonValue& parent, std::optional<std::size_t> group, Vertex offset) {
        for (const JsonValue& json : parent.items_of("layers")) {
            const std::string type = json.text_or("type");
            EditorLayer layer{.group = group};
            layer.origin = json.origin();
            add_labels(json, layer.labels);
            Vertex own = offset;
            if (!isometric()) {
                own.x += json.number_or("offsetx", 0, -far, far);
                own.y += json.number_or("offsety", 0, -far, far);
            }
            const std::size_t index = map_.layers.size();
            if (type == "tilelayer") {
                claim_tiles(json, own, index);
            } else if (type == "objectgroup") {
                layer.kind = EditorLayer::Kind::objects;
                add_objects(json, own, layer);
            } else if (type == "group") {
                layer.kind = EditorLayer::Kind::group;
            } else {
                note_image(document_, json);
                continue;
            }
            map_.layers.push_back(std::move(layer));
            if (type == "group") {
                add_layers(json, index, own);
            }
        }
    }

    void unpack(const Claim& claim) {
        EditorLayer& layer = map_.layers[claim.layer];
        const std::string what = fmt::format("layer \"{}\"", layer.labels.name.substr(0, 80));
        Chunk chunk{claim.cells.corner(),
                    read_gids(claim.packing, claim.data, claim.cells.size(), what)};
        for (Point at : points(chunk.gids.size())) {
            if (const std::uint32_t id = chunk.gids[at] & ~gid::flags; id != 0) {
                ++layer.painted;
                layer.sum += id;
                map_.extent = enclosing(map_.extent, Rect::of(chunk.corner + at, {1, 1}));
            }
        }
        require_map_size(map_.extent.size(), claim.data.origin(), "the painted part of the map");
        layer.chunks.push_back(std::move(chunk));
    }

    const Files& files_;
    const Document& document_;
    EditorFile file_;
    EditorMap map_;
    Vertex cell_size_;
    Problems problems_;
    Allowance allowance_;
    std::vector<Claim> claims_;
    /// By the file's name.
    std::map<std::string, std::size_t> tilesets_;
    std::map<std::string, TiledObject> templates_;
    /// The template that a path in the map leads to, since each look at the disk is slow.
    std::map<std::string, std::string> spellings_;
    std::map<std::size_t, std::string> alignments_;
};

} // namespace

EditorFile read_tiled(const Files& files, const Document& document) {
    return Reader(files, document).read();
}

} // namespace curio::formats
