#include "game/load_pieces.hpp"

#include <fmt/format.h>

namespace curio::game {
namespace {

using raster::Artwork;
using raster::Use;

raster::PieceId piece_for(const Section& entry) {
    const auto id = raster::piece_named(entry.name());
    if (!id) {
        throw Error(entry.origin(), fmt::format("no piece is called \"{}\". Names are like "
                                                "front-1, side-2-1 and side-2-1-right.",
                                                entry.name()));
    }
    return *id;
}

formats::Layout layout_of(const Section& art) {
    formats::Layout layout;
    if (art.key().find("layout") != nullptr) {
        for (const Section& entry : art["layout"].entries()) {
            const raster::PieceId id = piece_for(entry);
            layout[id] = entry.rect();
        }
    }
    return layout;
}

/// Throws one Error for every line that is wrong.
formats::CanvasTable table_of(const PiecesWanted& wanted) {
    formats::CanvasTable table{.scope = {.origin = wanted.path.origin()}};
    table.layout = layout_of(wanted.art);
    if (!wanted.mapped) {
        return table;
    }
    table.scope = part_of(wanted.art);
    if (!table.scope.slice.empty()) {
        throw Error(wanted.art["slice"].origin(),
                    "a slice is one piece. Say which in `parts`, as in parts.front-1.slice.");
    }
    Problems faults;
    for (const Section& entry : wanted.art["parts"].entries()) {
        faults.attempt([&] {
            const raster::PieceId id = piece_for(entry);
            if (!formats::suits(id, wanted.use)) {
                throw Error(entry.origin(), fmt::format("{} is not a piece that {} can have.",
                                                        entry.name(), wanted.purpose));
            }
            const auto part = entry.has_value()
                                  ? part_named(*wanted.document, entry.text(), entry.origin())
                                  : part_of(entry);
            view_of(*wanted.document, {part.layer, "", part.tag, part.frame, part.origin});
            table.parts[id] = part;
        });
    }
    faults.throw_if_failed();
    return table;
}

std::vector<std::string> missing_pieces(const Artwork& artwork, const PiecesWanted& wanted) {
    const auto has = [&](raster::PieceId id) {
        return artwork.drawn.contains(id) || artwork.drawn.contains(id.as_alt());
    };
    std::vector<std::string> names;
    for (raster::PieceId id : raster::pieces_needed(wanted.perspective, wanted.use, artwork.area)) {
        if (id.cell.right <= 0 && !has(id) && !has(id.other_hand())) {
            names.push_back(name_of(id) + (wanted.document != nullptr ? "" : ".png"));
        }
    }
    return names;
}

[[noreturn]] void refuse(const PiecesWanted& wanted, const std::vector<std::string>& missing) {
    const std::string example = missing.empty() ? "front-1.png" : missing.front();
    throw Error(wanted.path.origin(),
                wanted.document != nullptr
                    ? fmt::format("\"{0}\" has no layer, slice or tag called {2}, with something "
                                  "in it, for {1}. Rename one, or add parts.{2} = \"its name\".",
                                  wanted.path.text(), wanted.purpose, example)
                    : fmt::format("\"{}\" is not a folder with pieces for {}, such as {}. `curio "
                                  "bake` makes one.",
                                  wanted.path.text(), wanted.purpose, example));
}

} // namespace

void add_pieces(const PiecesWanted& wanted, Artwork& artwork, Problems& problems,
                Problems& remarks) {
    const auto& [art, key, document, perspective, use, purpose, mapped] = wanted;
    const Files& files = *key.source().files;
    const std::string path = key.existing_path(purpose);
    const formats::PieceFolder pieces =
        document != nullptr
            ? formats::read_piece_canvas(*document, table_of(wanted), perspective, use, problems)
            : formats::read_piece_folder(files, path, problems);
    artwork.name = artwork.texture ? artwork.name : files.shown(path);
    if (pieces.baked_for && art.key().find("area") != nullptr && !art["area"].given()) {
        artwork.area = pieces.baked_for->area;
    }
    Problems faults;
    const formats::Layout layout = layout_of(art);
    formats::place_pieces(pieces, layout, perspective, use, artwork, faults);
    faults.throw_if_failed();
    for (const Problem& warning : faults.all()) {
        problems.add(warning);
    }
    const std::vector<std::string> missing = missing_pieces(artwork, wanted);
    // Fronts sort first, and a wall's other pieces can be made from any one of them.
    const bool usable =
        artwork.texture ||
        (!artwork.drawn.empty() &&
         (use != Use::wall || artwork.drawn.begin()->first.shape == raster::Shape::front));
    if (!usable || (document == nullptr && files.has_file(path))) {
        refuse(wanted, missing);
    }
    if (artwork.texture || missing.empty()) {
        return;
    }
    const char* outcome = use == Use::wall ? "They are made from the nearest front."
                                           : "Nothing shows in their place.";
    if (document != nullptr) {
        remarks.warn({artwork.name}, fmt::format("{} is missing these pieces: {}. {}", purpose,
                                                 fmt::join(missing, ", "), outcome));
    } else if (layout.empty()) {
        problems.warn({artwork.name}, fmt::format("no {}. {}", fmt::join(missing, ", "), outcome));
    }
}

} // namespace curio::game
