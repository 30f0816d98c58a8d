#include "formats/piece_canvas.hpp"

#include "formats/piece_layers.hpp"
#include "raster/face.hpp"

#include <fmt/format.h>

namespace curio::formats {
namespace {

using aseprite::Document;
using aseprite::Part;
using aseprite::View;
using raster::PieceId;
using raster::Shape;

struct Source {
    View view;
    bool sliced = false;
};

using Sources = std::map<PieceId, Source>;

Source source_of(const Document& document, Part part, const Part& scope) {
    part.layer = part.layer.empty() ? scope.layer : part.layer;
    if (!part.frame && part.tag.empty()) {
        part.frame = scope.frame;
        part.tag = scope.tag;
    }
    return {view_of(document, part), !part.slice.empty()};
}

/// The table has the first say, then the names of layers, of slices and of tags.
Sources sources_in(const Document& document, const CanvasTable& table, raster::Use use) {
    Sources sources;
    const auto wanted = [&](std::optional<PieceId> id) {
        return id && suits(*id, use) && !sources.contains(*id);
    };
    for (const auto& [id, part] : table.parts) {
        sources[id] = source_of(document, part, table.scope);
    }
    const View scope = source_of(document, {.origin = table.scope.origin}, table.scope).view;
    const auto layers = piece_layers(document, scope.layer);
    for (const auto& [id, layer] : layers) {
        if (!wanted(id)) {
            continue;
        }
        if (const std::size_t last = std::prev(layers.upper_bound(id))->second; last != layer) {
            throw Error(table.scope.origin,
                        fmt::format("{} has two layers for one piece: \"{}\" and \"{}\". Choose a "
                                    "group with `layer`, or rename one.",
                                    document.file, document.path_of(layer),
                                    document.path_of(last)));
        }
        sources[id] = {{scope.frame, layer, scope.area}};
    }
    for (const aseprite::Slice& slice : document.slices) {
        if (const auto id = piece_called(slice.name); wanted(id)) {
            sources[*id] = {{scope.frame, scope.layer, slice.at(scope.frame)}, true};
        }
    }
    for (const aseprite::Tag& tag : document.tags) {
        if (const auto id = piece_called(tag.name); wanted(id)) {
            sources[*id] = {{tag.from, scope.layer, scope.area}};
        }
    }
    return sources;
}

/// Paint on a layer that is no piece would otherwise vanish without a word.
void warn_of_strays(const Document& document, const CanvasTable& table, const Sources& sources,
                    Problems& problems) {
    const bool by_layers = std::all_of(sources.begin(), sources.end(), [&](const auto& source) {
        const auto& layer = source.second.view.layer;
        return layer && piece_called(document.layers[*layer].name);
    });
    if (!by_layers || sources.empty() || !table.parts.empty() || !table.scope.layer.empty()) {
        return;
    }
    const auto frame = static_cast<std::size_t>(sources.begin()->second.view.frame);
    for (std::size_t index = 0; index < document.layers.size();) {
        const aseprite::Layer& layer = document.layers[index];
        const bool accounted_for = !layer.visible || layer.reference || layer.name == guide_name ||
                                   piece_called(layer.name);
        if (!accounted_for && document.frames[frame].cel(index) != nullptr) {
            problems.warn({document.file},
                          fmt::format("layer \"{}\" is no piece, so it is not used. Merge it into "
                                      "one, put it in a group with a piece's name, or hide it.",
                                      layer.name));
        }
        index = accounted_for ? layer.end : index + 1;
    }
}

/// Fronts slide by the perspective's widths, so those drawn for another would not join up.
void warn_of_misfit(const Document& document, const PieceFolder& folder,
                    const raster::Perspective& perspective, Problems& problems) {
    std::vector<std::string> rects;
    std::size_t fitting = 0;
    for (int ahead = 1; folder.pieces.contains({Shape::front, {ahead, 0}}); ++ahead) {
        const PieceFile& front = folder.pieces.at({Shape::front, {ahead, 0}});
        const Rect rect = Rect::of(front.at.value_or(Point{}), front.image.size());
        rects.push_back(fmt::format("[{}, {}, {}, {}]", rect.x, rect.y, rect.width, rect.height));
        const bool fits = ahead > perspective.depth() ||
                          std::abs(rect.width - perspective.wall(ahead).width) <= 2;
        fitting += fits ? 1 : 0;
    }
    if (2 * fitting < rects.size()) {
        problems.warn({document.file},
                      fmt::format("its fronts are drawn for another perspective, so they won't "
                                  "join up. In the tileset, set depth = {} and rects = [{}].",
                                  rects.size(), fmt::join(rects, ", ")));
    }
}

} // namespace

bool holds_pieces(const Document& document, Size viewport) {
    // A small texture may well have a layer called "floor".
    const auto any_in = [&](const auto& all) {
        return std::any_of(all.begin(), all.end(), [&](const auto& one) {
            const auto id = piece_called(one.name);
            return id && (id->shape < Shape::floor || document.canvas == viewport);
        });
    };
    return any_in(document.layers) || any_in(document.slices) || any_in(document.tags);
}

PieceFolder read_piece_canvas(const Document& document, const CanvasTable& table,
                              const raster::Perspective& perspective, raster::Use use,
                              Problems& problems) {
    const Sources sources = sources_in(document, table, use);
    PieceFolder folder;
    const auto usual_rect = [&](PieceId id) {
        const raster::Area area = folder.baked_for ? folder.baked_for->area : raster::Area{};
        return id.cell.ahead <= perspective.depth() ? piece_rect(perspective, id, area) : Rect{};
    };
    std::vector<View> views;
    for (const auto& [id, source] : sources) {
        View& view = views.emplace_back(source.view);
        const auto note = BakeNote::in(document, view);
        if (note) {
            folder.baked_for = {.area = note->area};
        }
        // A front slides, so what lies off the canvas can come into view.
        view.area = source.sliced ? view.area : enclosing(view.area, usual_rect(id));
    }
    tighten(document, views);
    const std::vector<art::Image> images = render(document, views);

    bool off_viewport = false;
    std::size_t index = 0;
    for (const auto& [id, source] : sources) {
        raster::Piece piece = trimmed(images[index], views[index].area.corner());
        const auto note = BakeNote::in(document, views[index++]);
        const bool untouched = note && note->describes(piece);
        if (piece.image.empty() && !untouched) {
            continue;
        }
        const Rect box = source.sliced ? source.view.area : piece.rect();
        const auto own_place = place_in(table.layout, id);
        const bool on_a_sheet = document.canvas != perspective.viewport() && source.sliced &&
                                box.size() == usual_rect(id).size();
        if (own_place || on_a_sheet) {
            piece.at = piece.at - box.corner() + own_place.value_or(usual_rect(id)).corner();
        } else {
            off_viewport = document.canvas != perspective.viewport();
        }
        const std::string baked = untouched ? art::fingerprint(piece.image) : "";
        folder.pieces[id] = {
            .image = std::move(piece.image), .file = document.file, .baked = baked, .at = piece.at};
    }

    if (off_viewport) {
        problems.warn({document.file},
                      fmt::format("pieces keep their places on its {0}x{1} canvas, and the "
                                  "viewport is {2}x{3}. Set screen.size = [{0}, {1}], or a "
                                  "screen.viewport of that size.",
                                  document.canvas.width, document.canvas.height,
                                  perspective.viewport().width, perspective.viewport().height));
    }
    const bool whole_faces = !folder.baked_for || folder.baked_for->area == raster::Area{};
    if (use == raster::Use::wall && table.layout.empty() && whole_faces) {
        warn_of_misfit(document, folder, perspective, problems);
    }
    warn_of_strays(document, table, sources, problems);
    return folder;
}

} // namespace curio::formats
