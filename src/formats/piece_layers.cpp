#include "formats/piece_layers.hpp"

#include "base/problems.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <sstream>

namespace curio::formats {
namespace {

constexpr std::string_view note_mark = "curio-bake";
constexpr int version = 1;

bool within(double number, double least, double most) {
    return number >= least && number <= most;
}

} // namespace

std::optional<raster::PieceId> piece_called(std::string_view name) {
    return raster::piece_named(lower_case(curio::trimmed(name)));
}

std::multimap<raster::PieceId, std::size_t> piece_layers(const aseprite::Document& document,
                                                         std::optional<std::size_t> group) {
    std::multimap<raster::PieceId, std::size_t> found;
    for (auto [index, end] = document.layers_in(group); index < end;) {
        const aseprite::Layer& layer = document.layers[index];
        const auto id = layer.reference ? std::nullopt : piece_called(layer.name);
        if (id) {
            found.emplace(*id, index);
        }
        index = id ? layer.end : index + 1;
    }
    return found;
}

raster::Piece trimmed(const art::Image& image, Point at) {
    const Rect drawn = art::visible_bounds(image);
    return drawn.empty() ? raster::Piece{}
                         : raster::Piece{at + drawn.corner(), cropped(image, drawn)};
}

BakeNote BakeNote::of(const raster::Piece& piece, raster::Area area) {
    const auto [at, image] = trimmed(piece.image, piece.at);
    return {fmt::format("{}@{},{}", art::fingerprint(image), at.x, at.y), area};
}

std::optional<BakeNote> BakeNote::in(const aseprite::Document& document,
                                     const aseprite::View& view) {
    const aseprite::Frame& frame = document.frames[static_cast<std::size_t>(view.frame)];
    const aseprite::Cel* cel = view.layer ? frame.cel(*view.layer) : nullptr;
    std::istringstream words(cel != nullptr ? cel->note : "");
    std::string mark;
    int its_version = 0;
    if (!(words >> mark >> its_version) || mark != note_mark) {
        return std::nullopt;
    }
    if (its_version > version) {
        throw Error({document.file}, "a newer Curio baked this file. Update Curio to read it.");
    }
    BakeNote note;
    auto& [x, y, width, height] = note.area;
    const bool sound = words >> note.fingerprint >> x >> y >> width >> height && within(x, -1, 3) &&
                       within(y, -1, 3) && within(width, 1e-3, 3) && within(height, 1e-3, 3);
    return sound ? std::optional(note) : std::nullopt;
}

bool BakeNote::describes(const raster::Piece& piece) const {
    return of(piece, area).fingerprint == fingerprint;
}

std::string BakeNote::text() const {
    return fmt::format("{} {} {} {} {} {} {}", note_mark, version, fingerprint, area.x, area.y,
                       area.width, area.height);
}

} // namespace curio::formats
