#include "formats/piece_folder.hpp"

#include "base/disk.hpp"
#include "base/suggest.hpp"
#include "base/text.hpp"
#include "formats/bake_manifest.hpp"
#include "formats/images.hpp"
#include "raster/face.hpp"

#include <fmt/core.h>

namespace curio::formats {
namespace {

using raster::PieceId;
using raster::Shape;

/// Only a name that comes close to a piece's is worth a warning; the rest are the artist's own.
void warn_of_near_miss(const std::string& stem, const std::string& file, Problems& problems) {
    std::vector<std::string> names{"floor", "floor-alt", "ceiling", "ceiling-alt"};
    for (PieceId id : raster::visible_faces(raster::Perspective{})) {
        names.push_back(name_of(id));
        names.push_back(name_of(id.as_alt()));
    }
    if (const auto meant = closest(stem, names)) {
        problems.warn({file}, fmt::format("no piece has this name, so the file is not used. Did "
                                          "you mean \"{}{}\"?",
                                          *meant, ending_of(file)));
    }
}

void take_sheet_edits(const art::Image& sheet, const std::string& file,
                      const BakeManifest& manifest, PieceFolder& folder) {
    if (sheet.size() != manifest.sheet) {
        throw Error({file}, fmt::format("the sheet is {}×{}, and must stay {}×{} as it was baked. "
                                        "Undo the resize, or delete the sheet.",
                                        sheet.width(), sheet.height(), manifest.sheet.width,
                                        manifest.sheet.height));
    }
    for (const auto& [id, record] : manifest.records) {
        const art::Image image = cropped(sheet, record.on_sheet);
        const std::string on_sheet = art::fingerprint(image);
        if (on_sheet == record.shown) {
            continue;
        }
        if (const auto own = folder.pieces.find(id); own != folder.pieces.end()) {
            const std::string in_file = art::fingerprint(own->second.image);
            if (in_file == on_sheet) {
                continue;
            }
            if (in_file != record.shown) {
                throw Error({own->second.file},
                            fmt::format("this piece was repainted both here and on {}. Delete "
                                        "this file to keep the sheet's, or the sheet to keep this.",
                                        sheet_name));
            }
        }
        folder.pieces[id] = {image, file, record.baked, true};
    }
}

/// Beside a PNG of the same name, an Aseprite file is its source or its successor: it counts
/// unless the PNG has been repainted.
void take_aseprite(PieceId id, PieceFile piece, PieceFolder& folder, Problems& problems) {
    const auto png = folder.pieces.find(id);
    if (png == folder.pieces.end() || !png->second.repainted()) {
        folder.pieces[id] = std::move(piece);
    } else if (art::fingerprint(png->second.image) != art::fingerprint(piece.image)) {
        problems.warn({piece.file}, fmt::format("{} differs from this file, and is used instead. "
                                                "Delete it to use this one.",
                                                png->second.file));
    }
}

} // namespace

std::optional<Rect> place_in(const Layout& layout, PieceId id) {
    const auto place = layout.contains(id) ? layout.find(id) : layout.find(id.as_main());
    return place != layout.end() ? std::optional(place->second) : std::nullopt;
}

bool suits(PieceId id, raster::Use use) {
    switch (use) {
    case raster::Use::floor:
        return id.shape == Shape::floor;
    case raster::Use::ceiling:
        return id.shape == Shape::ceiling;
    case raster::Use::sprite:
        return id.shape == Shape::object;
    default:
        return id.shape == Shape::front || id.shape == Shape::side;
    }
}

PieceFolder read_piece_folder(const Files& files, const std::string& folder, Problems& problems,
                              std::string manifest) {
    manifest = manifest.empty() ? joined(folder, manifest_name) : manifest;
    PieceFolder result;
    BakeManifest baked;
    if (files.has_file(manifest)) {
        baked = read_manifest(files.read_text(manifest), files.shown(manifest));
        result.baked_for = baked.baked_for;
    }
    std::map<PieceId, PieceFile> from_aseprite;
    for (const std::string& entry : files.list(folder)) {
        const std::string name = joined(folder, entry);
        const std::string stem = lower_case(with_ending(entry, ""));
        if (!has_image_ending(entry)) {
            continue;
        }
        if (const auto id = raster::piece_named(stem)) {
            (has_aseprite_ending(entry) ? from_aseprite : result.pieces)[*id] = {
                read_image(files.read(name), files.shown(name)), files.shown(name),
                baked.records.contains(*id) ? baked.records.at(*id).baked : ""};
        } else {
            warn_of_near_miss(stem, files.shown(name), problems);
        }
    }
    for (auto& [id, piece] : from_aseprite) {
        take_aseprite(id, std::move(piece), result, problems);
    }
    if (const std::string sheet = joined(folder, sheet_name);
        result.baked_for && files.has_file(sheet)) {
        take_sheet_edits(read_image(files.read(sheet), files.shown(sheet)), files.shown(sheet),
                         baked, result);
    }
    return result;
}

void place_pieces(const PieceFolder& folder, const Layout& layout,
                  const raster::Perspective& perspective, raster::Use use, raster::Artwork& artwork,
                  Problems& problems) {
    for (const auto& [id, piece] : folder.pieces) {
        if (!suits(id, use) || id.cell.ahead > perspective.depth()) {
            continue;
        }
        if (artwork.texture && !piece.repainted()) {
            artwork.untouched.insert(id);
            continue;
        }
        const Rect rect = place_in(layout, id).value_or(piece_rect(perspective, id, artwork.area));
        if (piece.at || piece.image.size() == rect.size()) {
            artwork.drawn[id] = {piece.at.value_or(rect.corner()), piece.image};
        } else if (piece.image.size() == perspective.viewport()) {
            const Rect drawn = art::visible_bounds(piece.image);
            artwork.drawn[id] = {drawn.corner(), cropped(piece.image, drawn)};
        } else if (rect.empty()) {
            problems.warn({piece.file}, "this piece is out of view in this perspective, so it is "
                                        "not used. To show it, give it a place in `layout`.");
        } else {
            problems.error({piece.file},
                           fmt::format("the piece {} is {}x{}, and must be {}x{}. Resize its "
                                       "canvas, or give it a place of its own in `layout`.",
                                       name_of(id), piece.image.width(), piece.image.height(),
                                       rect.width, rect.height));
        }
    }
}

} // namespace curio::formats
