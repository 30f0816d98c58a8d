#include "views/first_person/level_palette.hpp"

#include <fmt/format.h>

#include <bitset>
#include <cmath>

namespace curio::first_person {
namespace {

/// When the art has too many colours, those with the fewest keep theirs, up to this many in all.
constexpr std::size_t kept_when_crowded = 112;

struct Picture {
    std::string name;
    std::vector<art::Swatch> swatches;
    /// How much of a frame it tends to fill.
    double weight = 0;
    bool fogged = true;
    bool has_sides = false;
};

/// A photograph is sampled; art that a palette could hold is counted in full.
std::vector<art::Swatch> swatches_of(const art::Image& image) {
    std::vector<art::Swatch> swatches = art::swatches_of(image, 4 * art::palette_limit);
    if (swatches.size() <= 4 * art::palette_limit) {
        return swatches;
    }
    for (art::Swatch& swatch : swatches) {
        swatch.weight *= 0.01;
    }
    const auto sampled = art::swatches_of(
        resized(image, {std::min(image.width(), 128), std::min(image.height(), 128)}));
    swatches.insert(swatches.end(), sampled.begin(), sampled.end());
    return swatches;
}

class Gallery {
public:
    std::vector<Picture> pictures;

    void add(const raster::Artwork& artwork, double weight, bool has_sides = false,
             std::vector<raster::SharedImage> more = {}) {
        more.insert(more.end(), {artwork.texture, artwork.alt_texture});
        std::vector<const art::Image*> images;
        for (const raster::SharedImage& image : more) {
            if (image && std::find(images.begin(), images.end(), image.get()) == images.end()) {
                images.push_back(image.get());
            }
        }
        for (const auto& piece : artwork.drawn) {
            images.push_back(&piece.second.image);
        }
        std::map<std::uint32_t, double> weights;
        for (const art::Image* image : images) {
            for (const art::Swatch& swatch : first_person::swatches_of(*image)) {
                weights[swatch.color.packed()] +=
                    swatch.weight / static_cast<double>(images.size());
            }
        }
        Picture picture{artwork.name, {}, weight, artwork.fogged, has_sides};
        for (const auto& [packed, share] : weights) {
            picture.swatches.push_back({art::Color::rgb(packed), share});
        }
        pictures.push_back(std::move(picture));
    }
};

std::vector<Picture> pictures_in(const game::Game& game, const game::Tileset& tileset,
                                 const ArtInUse& in_use) {
    Gallery gallery;
    for (const std::string& name : in_use.walls) {
        gallery.add(tileset.walls.at(name), 8, true);
    }
    for (const std::string& name : in_use.floors) {
        gallery.add(tileset.floors.at(name), 4);
    }
    for (const std::string& name : in_use.ceilings) {
        raster::Artwork sky = tileset.sky;
        sky.fogged = false;
        gallery.add(tileset.is_sky(name) ? sky : tileset.ceilings.at(name), 3);
    }
    for (const std::string& name : in_use.decals) {
        gallery.add(tileset.decals.at(name), 1, true);
    }
    for (const std::string& name : in_use.things) {
        const game::Look& look = tileset.looks.at(name);
        gallery.add(look.door.closed, 1, true);
        gallery.add(look.door.open, 1, true);
        gallery.add(look.decal.closed, 1, true);
        gallery.add(look.decal.open, 1, true);
        gallery.add(look.on.art, 1, false, {look.on.sides.front()});
        gallery.add(look.sprite.art, 1, false,
                    {look.sprite.sides.begin(), look.sprite.sides.end()});
    }
    gallery.add(game.screen.border, 2);
    return std::move(gallery.pictures);
}

/// Every colour of as many pictures as fit in `room`, taking them in order.
art::Palette exact_colors(const std::vector<Picture>& pictures, std::size_t room, bool& all_fit) {
    std::set<std::uint32_t> colors;
    all_fit = true;
    for (const Picture& picture : pictures) {
        std::set<std::uint32_t> with = colors;
        for (std::size_t i = 0; i < picture.swatches.size() && with.size() <= room; ++i) {
            with.insert(picture.swatches[i].color.packed());
        }
        all_fit = all_fit && with.size() <= room;
        colors = with.size() <= room ? with : colors;
    }
    art::Palette palette;
    std::transform(colors.begin(), colors.end(), std::back_inserter(palette), art::Color::rgb);
    return palette;
}

/// Each colour as it is, and as it shows at each distance.
std::vector<art::Swatch> colors_on_screen(const std::vector<Picture>& pictures,
                                          const raster::Fog& fog, const game::Tileset& tileset) {
    std::vector<art::Swatch> wanted;
    const int half_steps = fog.density > 0 ? 2 * tileset.perspective.depth() : 0;
    for (const Picture& picture : pictures) {
        for (const art::Swatch& swatch : picture.swatches) {
            // The square root gives a rare highlight some say against a common base colour.
            const double weight =
                picture.weight *
                std::sqrt(swatch.weight / static_cast<double>(picture.swatches.size()));
            const art::Color side = art::mix(swatch.color, art::Color::rgb(0),
                                             picture.has_sides ? tileset.side_shade : 0);
            for (int step = 0; step <= (picture.fogged ? half_steps : 0); ++step) {
                const double distance = 1 + step / 2.0;
                const double amount = picture.fogged ? fog.amount(distance) : 0;
                wanted.push_back({art::mix(swatch.color, fog.color, amount), weight / distance});
                wanted.push_back({art::mix(side, fog.color, amount), weight / distance});
            }
        }
    }
    return wanted;
}

void warn_of_lost_colors(const std::vector<Picture>& pictures, const art::Palette& palette,
                         const game::LevelPlan& plan, Problems& problems) {
    std::set<std::uint32_t> held;
    for (art::Color color : palette) {
        held.insert(color.packed());
    }
    std::set<std::string> losers;
    for (const Picture& picture : pictures) {
        if (!std::all_of(
                picture.swatches.begin(), picture.swatches.end(),
                [&](const art::Swatch& swatch) { return held.contains(swatch.color.packed()); })) {
            losers.insert(picture.name);
        }
    }
    problems.warn(
        {plan.origin.file},
        fmt::format("the art of this level has more than 256 colours, so these lose some: "
                    "{}. Reduce their colours, or name a `palette`.",
                    fmt::join(losers, ", ")));
}

void add_loot(const game::Game& game, const std::string& name, std::set<std::string>& things);

void add_thing(const game::Game& game, const std::string& name, std::set<std::string>& things) {
    const auto thing = game.things.find(name);
    if (thing != game.things.end() && things.insert(name).second &&
        thing->second.type.kind == dungeon::Kind::monster) {
        add_loot(game, thing->second.drops, things);
    }
}

void add_loot(const game::Game& game, const std::string& name, std::set<std::string>& things) {
    const auto table = game.rules.loot.find(name);
    if (table == game.rules.loot.end()) {
        add_thing(game, name, things);
        return;
    }
    for (const auto& entry : table->second.weights) {
        add_thing(game, entry.first, things);
    }
}

} // namespace

ArtInUse art_in_use(const game::Game& game, const dungeon::Level& level) {
    std::bitset<256> walls;
    std::bitset<256> floors;
    std::bitset<256> ceilings;
    // What lies outside the map is plain.
    walls[dungeon::plain] = floors[dungeon::plain] = ceilings[dungeon::plain] = true;
    for (dungeon::Cell cell : level.cells.values()) {
        walls[cell.wall] = floors[cell.floor] = ceilings[cell.ceiling] = true;
    }
    ArtInUse in_use;
    for (std::size_t surface = dungeon::plain; surface < level.surfaces.size(); ++surface) {
        for (auto [used, names] : {std::pair{&walls, &in_use.walls},
                                   {&floors, &in_use.floors},
                                   {&ceilings, &in_use.ceilings}}) {
            if ((*used)[surface]) {
                names->insert(level.surfaces[surface]);
            }
        }
    }
    for (const dungeon::Decal& decal : level.decals) {
        in_use.decals.insert(decal.name);
    }
    for (const dungeon::Thing& thing : level.things) {
        add_thing(game, thing.type.name, in_use.things);
    }
    add_loot(game, game.rules.luck.wanderers, in_use.things);
    return in_use;
}

art::Palette level_palette(const game::Game& game, const game::LevelPlan& plan,
                           const ArtInUse& in_use, Problems& problems) {
    if (!plan.palette.empty()) {
        return plan.palette;
    }
    const game::Tileset& tileset = game.tilesets.at(plan.tileset);
    std::vector<Picture> pictures = pictures_in(game, tileset, in_use);
    std::stable_sort(pictures.begin(), pictures.end(), [](const Picture& a, const Picture& b) {
        return a.swatches.size() < b.swatches.size();
    });
    bool exact = true;
    art::Palette kept = exact_colors(pictures, art::palette_limit, exact);
    if (!exact) {
        kept = exact_colors(pictures, kept_when_crowded, exact);
    }
    if (kept.size() < art::palette_limit &&
        std::find(kept.begin(), kept.end(), plan.fog.color) == kept.end()) {
        kept.push_back(plan.fog.color);
    }
    art::Palette palette = art::filled_palette(kept, colors_on_screen(pictures, plan.fog, tileset));
    if (!exact) {
        warn_of_lost_colors(pictures, palette, plan, problems);
    }
    return palette;
}

} // namespace curio::first_person
