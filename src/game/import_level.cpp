#include "game/import_level.hpp"

#include "base/limits.hpp"
#include "dungeon/text_map.hpp"
#include "game/import_canvas.hpp"

#include <fmt/core.h>

#include <unordered_map>

namespace curio::game {
namespace {

using namespace dungeon;
using formats::EditorLayer;
using formats::EditorMap;
using formats::EditorObject;
using formats::Labels;
using formats::TileId;
using Sighting = Strangers::Sighting;

/// One for each cell of its shape, since one alone could be walked round.
bool spreads(Kind kind) {
    return is_door(kind) || kind == Kind::exit || kind == Kind::pit || kind == Kind::spikes;
}

/// In the editor's cells, which keep their numbers wherever they can.
Rect bounds_of(const EditorMap& map, formats::Allowance& allowance) {
    if (map.orientation == "hexagonal" || map.orientation == "staggered") {
        throw Error({map.file}, fmt::format("the map is {}, and Curio's cells are squares in rows. "
                                            "Draw it as an orthogonal map.",
                                            map.orientation));
    }
    Rect bounds = map.extent;
    for (const EditorLayer& layer : map.layers) {
        for (const EditorObject& object : layer.objects) {
            bounds = map.infinite ? enclosing(bounds, Rect::of(object.cell, {1, 1})) : bounds;
        }
    }
    if (bounds.empty()) {
        throw Error({map.file}, "the map is empty. Paint walls or floor, and place a start.");
    }
    formats::require_map_size(bounds.size(), {map.file}, "the map, with its objects,");
    const int left = bounds.right() <= limits::map_side ? std::min(bounds.x, 0) : bounds.x;
    const int top = bounds.bottom() <= limits::map_side ? std::min(bounds.y, 0) : bounds.y;
    bounds = Rect::between(left, top, bounds.right(), bounds.bottom());
    allowance.take_cells(bounds.size(), {map.file});
    return bounds;
}

class Builder {
public:
    Builder(const EditorMap& map, Importing& job)
        : map_(map), job_(job), words_(job.vocabulary), bounds_(bounds_of(map, job.allowance)),
          canvas_(map, job, bounds_) {}

    Imported build() && {
        // A group comes before its layers, and lends them its meaning.
        std::vector<std::optional<Sense>> senses;
        for (const EditorLayer& layer : map_.layers) {
            const auto outer = layer.group ? senses[*layer.group] : std::nullopt;
            const auto own = words_.read(layer.labels);
            senses.push_back(own && !(outer && outer->nothing) ? own : outer);
            find_destinations(layer);
        }
        // Tiles first, so that a wide door knows where the walls are.
        for (auto kind : {EditorLayer::Kind::tiles, EditorLayer::Kind::objects}) {
            for (std::size_t i = 0; i < senses.size(); ++i) {
                if (map_.layers[i].kind == kind && !(senses[i] && senses[i]->nothing)) {
                    add_tiles(map_.layers[i], senses[i]);
                    add_objects(map_.layers[i], senses[i]);
                }
            }
        }
        Imported imported = std::move(canvas_).finish(map_.extent.empty() ? bounds_ : map_.extent);
        imported.things = std::move(things_);
        return imported;
    }

private:
    void find_destinations(const EditorLayer& layer) {
        for (const EditorObject& object : layer.objects) {
            for (const formats::Property& property : object.labels.properties) {
                const std::optional<Trait> trait = words_.trait(property.name);
                if (trait == Trait::to || trait == Trait::target) {
                    destinations_.insert(property.values.begin(), property.values.end());
                }
            }
        }
    }

    const Labels& labels_of(TileId tile) const {
        static const Labels none;
        const auto& tiles = job_.file.tilesets[tile.set].tiles;
        const auto found = tiles.find(tile.id);
        return found == tiles.end() ? none : found->second;
    }

    /// By its own labels if they have a meaning, else by its tile's, its layer's or its tileset's.
    std::optional<Mark> identify(Labels labels, std::optional<TileId> tile,
                                 const EditorLayer& layer, const std::optional<Sense>& outer,
                                 const Sighting& where) {
        const Labels& set = job_.file.tilesets[tile.value_or(TileId{}).set].labels;
        std::optional<Sense> general;
        std::string picture;
        if (tile) {
            const Labels& own = labels_of(*tile);
            job_.allowance.take(sizeof(Mark) + own.bytes() + set.name.size(), where.origin);
            general = labels.type.empty() ? words_.tile(set.name, tile->id) : std::nullopt;
            labels.type = labels.type.empty() ? own.type : labels.type;
            labels.properties.insert(labels.properties.begin(), own.properties.begin(),
                                     own.properties.end());
            picture = own.name;
        }
        std::optional<Sense> sense = words_.read(labels, general);
        sense = sense ? sense : words_.word(picture);
        if (!sense) {
            sense = outer ? outer : tile ? words_.word(set.name) : std::nullopt;
            note_stranger(labels, picture, tile, layer, sense, where);
        }
        if (!sense || sense->nothing) {
            return sense || layer.kind == EditorLayer::Kind::objects
                       ? std::nullopt
                       : std::optional(Mark{{.nothing = true}});
        }
        const Cell surfaces = cell_for(sense->meaning, canvas_.level());
        return Mark{*sense, std::move(labels), where.origin, surfaces};
    }

    void note_stranger(const Labels& labels, const std::string& picture, std::optional<TileId> tile,
                       const EditorLayer& layer, const std::optional<Sense>& stand_in,
                       const Sighting& where) {
        const char* outcome =
            layer.kind == EditorLayer::Kind::tiles ? "counts as floor" : "is left out";
        const std::string& name = !labels.type.empty()   ? labels.type
                                  : !labels.name.empty() ? labels.name
                                                         : picture;
        job_.allowance.take(layer.labels.name.size(), where.origin);
        if (stand_in) {
            if (!labels.type.empty() && !stand_in->chosen) {
                job_.strangers.add_name(name, where, "counts as the rest of its layer does");
            }
        } else if (!name.empty()) {
            job_.strangers.add_name(name, where, outcome);
        } else if (tile && layer.kind == EditorLayer::Kind::tiles) {
            job_.strangers.add_tile(layer.labels.name, job_.file.tilesets[tile->set].labels.name,
                                    tile->id, where);
        } else {
            job_.strangers.add_name(
                tile ? fmt::format("{}:{}", job_.file.tilesets[tile->set].labels.name, tile->id)
                     : layer.labels.name,
                where, outcome);
        }
    }

    void add_tiles(const EditorLayer& layer, const std::optional<Sense>& outer) {
        std::unordered_map<std::uint32_t, std::optional<Mark>> marks;
        for (const formats::Chunk& chunk : layer.chunks) {
            for (Point p : points(chunk.gids.size())) {
                const std::uint32_t id = chunk.gids[p] & ~formats::gid::flags;
                if (id == 0) {
                    continue;
                }
                const Point at = chunk.corner + p - bounds_.corner();
                const auto [known, fresh] = marks.try_emplace(id);
                if (fresh) {
                    known->second = identify({}, job_.file.tile_of(id), layer, outer,
                                             {layer.origin, canvas_.cell_text(at)});
                }
                if (const std::optional<Mark>& mark = known->second) {
                    canvas_.paint(*mark, at);
                    // A tile with a decal is the wall too, as in the legend.
                    Cell& cell = canvas_.level().cells[at];
                    const bool bare = cell.wall == no_wall && !mark->sense.meaning.decal.empty();
                    cell.wall = bare ? plain : cell.wall;
                    canvas_.put(*mark, at, chunk.gids[p], 0);
                }
            }
        }
    }

    void add_objects(const EditorLayer& layer, const std::optional<Sense>& outer) {
        for (const EditorObject& object : layer.objects) {
            const Labels& labels = object.labels;
            const bool marker =
                labels.type.empty() && !object.tile && !words_.read(labels) &&
                (destinations_.contains(object.id) || destinations_.contains(labels.name));
            const Point at = object.cell - bounds_.corner();
            const auto mark = marker ? std::nullopt
                                     : identify(labels, object.tile, layer, outer,
                                                {object.origin, canvas_.cell_text(at)});
            if (mark) {
                add_object(object, *mark, at);
            }
        }
    }

    void add_object(const EditorObject& object, const Mark& mark, Point anchor) {
        const Meaning& meaning = mark.sense.meaning;
        const bool single = meaning.start || (meaning.thing && !spreads(meaning.thing->kind));
        std::vector<Point> cells;
        if (!single) {
            cells = cells_under(object, bounds_, job_.allowance);
        }
        for (Point& cell : cells) {
            cell = cell - bounds_.corner();
        }
        if (meaning.thing) {
            std::erase_if(cells, [&](Point at) { return at != anchor && !canvas_.is_free(at); });
        }
        if (cells.empty() && !canvas_.level().cells.contains(anchor)) {
            job_.problems.error(object.origin,
                                fmt::format("the object at {} lies outside the map. Move it in, or "
                                            "make the map larger.",
                                            canvas_.cell_text(anchor)));
            return;
        }
        if (cells.empty()) {
            cells.push_back(anchor);
        }
        for (Point at : cells) {
            canvas_.paint(mark, at);
            canvas_.put(mark, at, object.flips, object.quarter_turns);
        }
        if (meaning.thing) {
            things_[&object] = std::move(cells);
        }
    }

    const EditorMap& map_;
    Importing& job_;
    const Vocabulary& words_;
    Rect bounds_;
    Canvas canvas_;
    ObjectCells things_;
    /// The ids and names that a `to` gives.
    std::set<std::string> destinations_;
};

} // namespace

std::string cell_text(const EditorMap& map, const Importing& job, Point editor_cell) {
    const std::string cell = fmt::format("{},{}", editor_cell.x, editor_cell.y);
    return job.file.maps.size() == 1 ? cell
                                     : fmt::format("{} of \"{:.80}\"", cell, map.labels.name);
}

Imported import_level(const EditorMap& map, Importing& job) {
    return Builder(map, job).build();
}

} // namespace curio::game
