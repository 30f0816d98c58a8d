#include "game/load_art.hpp"

#include "base/disk.hpp"
#include "base/suggest.hpp"
#include "formats/piece_folder.hpp"
#include "formats/png.hpp"
#include "raster/alt_names.hpp"

#include <fmt/format.h>

namespace curio::game {

using raster::Artwork;
using raster::Use;

struct ArtLoader::Job {
    const Section& art;
    const raster::Perspective& perspective;
    Use use;
    const std::string& purpose;

    bool ground() const { return use == Use::floor || use == Use::ceiling; }
};

namespace {

std::string shown_name(const Section& file) {
    return file.source().files->shown(joined("", file.text()));
}

/// The keys that every use has, or may have.
Artwork settings_of(const Section& art) {
    Artwork artwork{.fogged = art["fog"].boolean()};
    if (art.key().find("filter") != nullptr) {
        artwork.filter = art["filter"].choice<raster::Filter>();
    }
    if (art.key().find("area") != nullptr) {
        const std::vector<double> area = art["area"].numbers();
        artwork.area = {area[0], area[1], area[2], area[3]};
    }
    if (art.key().find("frames") != nullptr) {
        artwork.frames = art["frames"].integer();
        artwork.frame_ms = art["frame_ms"].integer();
    }
    return artwork;
}

void require_whole_frames(const art::Image& image, int frames, const Section& file) {
    if (image.width() % frames != 0) {
        throw Error(file.origin(), fmt::format("\"{}\" is {} pixels wide, which is not {} equal "
                                               "frames. Check `frames`, or the canvas.",
                                               file.text(), image.width(), frames));
    }
}

formats::Layout layout_of(const Section& art) {
    formats::Layout layout;
    if (art.key().find("layout") == nullptr) {
        return layout;
    }
    for (const Section& entry : art["layout"].entries()) {
        const auto id = raster::piece_named(entry.name());
        if (!id) {
            throw Error(entry.origin(), fmt::format("no piece is called \"{}\". Names are like "
                                                    "front-1, side-2-1 and side-2-1-right.",
                                                    entry.name()));
        }
        layout[*id] = entry.rect();
    }
    return layout;
}

std::vector<std::string> missing_pieces(const Artwork& artwork,
                                        const raster::Perspective& perspective, Use use) {
    const auto has = [&](raster::PieceId id) {
        return artwork.drawn.contains(id) || artwork.drawn.contains(id.as_alt());
    };
    std::vector<std::string> names;
    for (raster::PieceId id : raster::pieces_needed(perspective, use, artwork.area)) {
        if (id.cell.right <= 0 && !has(id) && !has(id.other_hand())) {
            names.push_back(name_of(id) + ".png");
        }
    }
    return names;
}

} // namespace

raster::SharedImage ArtLoader::image(const Section& file, const std::string& purpose) {
    const Files& files = *file.source().files;
    const std::string path = file.existing_path(purpose);
    raster::SharedImage& image = images_[files.shown(path)];
    if (!image) {
        image =
            std::make_shared<art::Image>(formats::read_png(files.read(path), files.shown(path)));
    }
    return image;
}

Artwork ArtLoader::picture(const Section& file, const std::string& purpose) {
    Artwork artwork;
    if (file.given()) {
        problems_->attempt([&] { artwork = {shown_name(file), image(file, purpose)}; });
    }
    return artwork;
}

void ArtLoader::add_image(const Job& job, const Section& file, bool alt, Artwork& artwork) {
    const raster::SharedImage pixels = image(file, job.purpose);
    const Size viewport = job.perspective.viewport();
    artwork.name = alt ? artwork.name : shown_name(file);
    const bool finished = job.ground() && !job.art["texture"].given() &&
                          (job.art["picture"].given() || pixels->size() == viewport);
    if (!finished) {
        require_whole_frames(*pixels, artwork.frames, file);
        (alt ? artwork.alt_texture : artwork.texture) = pixels;
        return;
    }
    const bool floor = job.use == Use::floor;
    const int rows =
        floor ? viewport.height - job.perspective.horizon() : job.perspective.horizon();
    if (pixels->width() != viewport.width || pixels->height() > viewport.height) {
        throw Error(file.origin(), fmt::format("\"{0}\" is {1}x{2}. A finished picture must be "
                                               "{3}x{4}, or {3}x{5} for its own rows alone; for a "
                                               "flat image, use `texture`.",
                                               file.text(), pixels->width(), pixels->height(),
                                               viewport.width, viewport.height, rows));
    }
    const raster::PieceId id{floor ? raster::Shape::floor : raster::Shape::ceiling, {}, alt};
    artwork.drawn[id] = {{0, floor ? viewport.height - pixels->height() : 0}, *pixels};
}

void ArtLoader::add_pieces(const Job& job, const Section& folder, Artwork& artwork) {
    const Files& files = *folder.source().files;
    const std::string path = folder.existing_path(job.purpose);
    const formats::PieceFolder pieces = formats::read_piece_folder(files, path, *problems_);
    artwork.name = artwork.texture ? artwork.name : files.shown(path);
    if (pieces.baked_for && !job.ground() && !job.art["area"].given()) {
        artwork.area = pieces.baked_for->area;
    }
    Problems faults;
    const formats::Layout layout = layout_of(job.art);
    formats::place_pieces(pieces, layout, job.perspective, job.use, artwork, faults);
    faults.throw_if_failed();
    for (const Problem& warning : faults.all()) {
        problems_->add(warning);
    }
    const std::vector<std::string> missing = missing_pieces(artwork, job.perspective, job.use);
    // Fronts sort first, and a wall's other pieces can be made from any one of them.
    const bool usable =
        artwork.texture ||
        (!artwork.drawn.empty() &&
         (job.use != Use::wall || artwork.drawn.begin()->first.shape == raster::Shape::front));
    if (!usable || files.has_file(path)) {
        throw Error(folder.origin(),
                    fmt::format("\"{}\" is not a folder with pieces for {}, such "
                                "as {}. `curio bake` makes one.",
                                folder.text(), job.purpose,
                                missing.empty() ? "front-1.png" : missing.front()));
    }
    if (!artwork.texture && !missing.empty() && layout.empty()) {
        problems_->warn({artwork.name},
                        fmt::format("no {}. {}", fmt::join(missing, ", "),
                                    job.use == Use::wall ? "They are made from the nearest front."
                                                         : "Nothing shows in their place."));
    }
}

void ArtLoader::add_either(const Job& job, const Section& path, Artwork& artwork) {
    if (path.source().files->has_file(path.existing_path(job.purpose))) {
        add_image(job, path, false, artwork);
    } else {
        add_pieces(job, path, artwork);
    }
}

Artwork ArtLoader::artwork(const Section& art, const raster::Perspective& perspective, Use use,
                           const std::string& purpose) {
    const Job job{art, perspective, use, purpose};
    Artwork artwork = settings_of(art);
    const bool loaded = problems_->attempt([&] {
        const Section file = job.ground() ? art["texture"].or_else(art["picture"]) : art["texture"];
        if (file.given()) {
            add_image(job, file, false, artwork);
        } else if (art.has_value()) {
            add_either(job, art, artwork);
        }
        if (art["pieces"].given()) {
            add_pieces(job, art["pieces"], artwork);
        }
        if (artwork.empty()) {
            throw Error(
                art.origin(),
                fmt::format("{} has no picture. Give it a `texture` or `pieces`.", purpose));
        }
        const std::string alt = art["alt"].text();
        artwork.steady = alt == "none";
        artwork.alt_flip = raster::flip_named(alt);
        if (!artwork.alt_flip && art["alt"].given() && !artwork.steady) {
            if (const auto meant = closest(alt, art["alt"].key().choices);
                meant && ending_of(alt).empty()) {
                throw Error(art["alt"].origin(),
                            fmt::format("no alt \"{}\". Did you mean \"{}\"?", alt, *meant));
            }
            add_image(job, art["alt"], true, artwork);
        }
    });
    return loaded ? artwork : Artwork{};
}

Sprite ArtLoader::sprite(const Section& art, const std::string& purpose) {
    Sprite sprite{.size = {art["height"].number(), art["lift"].number()}, .art = settings_of(art)};
    const bool loaded = problems_->attempt([&] {
        const Section front = art["image"].or_else(art);
        if (!front.has_value()) {
            throw Error(art.origin(),
                        fmt::format("{} has no picture. Give it an `image`.", purpose));
        }
        sprite.art.name = shown_name(front);
        const auto side = [&](const Section& file, const Section& twin) -> raster::SharedImage {
            const Section source = file.or_else(twin).or_else(front);
            raster::SharedImage strip = image(source, purpose);
            require_whole_frames(*strip, sprite.art.frames, source);
            if (file.given() || !twin.given()) {
                return strip;
            }
            const int width = strip->width() / sprite.art.frames;
            return std::make_shared<art::Image>(make_grid(strip->size(), [&](Point p) {
                return (*strip)[{p.x / width * width + width - 1 - p.x % width, p.y}];
            }));
        };
        sprite.sides[Sprite::front] = side(front, front);
        sprite.sides[Sprite::back] = side(art["back"], art["back"]);
        sprite.sides[Sprite::left] = side(art["left"], art["right"]);
        sprite.sides[Sprite::right] = side(art["right"], art["left"]);
    });
    return loaded ? sprite : Sprite{};
}

Sprite ArtLoader::other_state(const Section& art, const Sprite& off, const std::string& purpose) {
    const Artwork picture_on = picture(art["on"], purpose);
    if (picture_on.empty() || off.empty()) {
        return {};
    }
    Sprite on{.size = off.size, .art = {.name = picture_on.name, .fogged = off.art.fogged}};
    on.sides.fill(picture_on.texture);
    on.size.height *= double(picture_on.texture->height()) / off.sides[Sprite::front]->height();
    return on;
}

Door ArtLoader::door(const Section& art, const raster::Perspective& perspective,
                     const std::string& purpose) {
    Door door{artwork(art, perspective, Use::decal, purpose), settings_of(art)};
    if (art["open"].given()) {
        problems_->attempt([&] {
            add_either({art, perspective, Use::decal, purpose}, art["open"], door.open);
        });
    }
    return door;
}

} // namespace curio::game
