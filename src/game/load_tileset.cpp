#include "game/load_tileset.hpp"

#include "base/file_names.hpp"
#include "formats/atlas.hpp"
#include "game/embedded.hpp"
#include "game/load_things.hpp"

#include <fmt/core.h>

namespace curio::game {
namespace {

using raster::Use;

bool from_command_line(const Section& section) {
    return section.given() && section.source().layer == Layer::command_line;
}

/// Runs `work`, and puts an Error that has no place of its own at `origin`.
template <typename Work>
void attempt_at(const Origin& origin, Problems& problems, Work work) {
    Problems found;
    found.attempt(work);
    for (Problem problem : found.all()) {
        problem.origin = problem.origin.file.empty() ? origin : problem.origin;
        problems.add(problem);
    }
}

raster::Patchwork load_patchwork(const Section& file, const raster::Perspective& perspective,
                                 ArtLoader& art, const std::string& purpose) {
    const raster::Artwork image = art.picture(file, purpose);
    if (image.empty()) {
        return {};
    }
    const std::string path = file.existing_path(purpose);
    const std::string table_name = file_beside(*file.source().files, path, ".toml", art.problems())
                                       .value_or(with_ending(path, ".toml"));
    if (!file.source().files->has_file(table_name)) {
        throw Error(file.origin(), fmt::format("no table \"{}\" for {}. `curio bake --as patchwork "
                                               "-o DIR` writes one to start from.",
                                               table_name, purpose));
    }
    const Setting table = read_settings(patchwork_keys(), file.source().files, table_name,
                                        Layer::game, art.problems());
    raster::PatchworkPicture picture{*image.texture};
    for (const Section& entry : Section(patchwork_keys(), &table)["cells"].entries()) {
        const auto color = art::parse_color(entry.name());
        if (!color) {
            throw Error(
                entry.origin(),
                fmt::format("\"{}\" is not a colour. Write it like \"#ff8000\".", entry.name()));
        }
        picture.table[color->packed()] = {.ahead = entry.pair().y, .right = entry.pair().x};
    }
    return raster::read_patchwork(picture, perspective, image.name);
}

class TilesetLoader {
public:
    TilesetLoader(const Section& root, const Section& own, const Game& game,
                  const formats::Atlas* atlas, ArtLoader& art)
        : root_(root), own_(own), fallback_(root["tilesets"]["default"]), game_(game),
          atlas_(atlas), art_(art) {}

    Tileset load() {
        attempt_at(
            own_["rects"].or_else(own_["horizon"]).or_else(own_["atlas"]).or_else(own_).origin(),
            art_.problems(), [&] { tileset_.perspective = perspective(); });
        art_.problems().attempt([&] {
            tileset_.patchwork = load_patchwork(own_["patchwork"], tileset_.perspective, art_,
                                                purpose("the patchwork"));
        });
        tileset_.side_shade = own_["side_shade"].number();
        tileset_.sky = art_.picture(own_["sky"].or_else(fallback_["sky"]), purpose("the sky"));
        load_surfaces("wall", Use::wall, &formats::Atlas::wall, tileset_.walls);
        load_surfaces("floor", Use::floor, &formats::Atlas::floor, tileset_.floors);
        load_surfaces("ceiling", Use::ceiling, &formats::Atlas::ceiling, tileset_.ceilings);
        add_text_only("walls", tileset_.walls);
        add_text_only("floors", tileset_.floors);
        if (own_["sky"].given() &&
            (!own_["ceiling"].given() || own_["ceiling"].source().layer == Layer::built_in)) {
            tileset_.ceilings.erase("");
        }
        load_named("decal", Use::decal, tileset_.decals);
        for (const Section& look : own_["things"].entries()) {
            art_.problems().attempt([&] { thing_named(game_, look.name(), look.origin()); });
        }
        for (const auto& [name, thing] : game_.things) {
            tileset_.looks[name] = look_of(thing);
        }
        return std::move(tileset_);
    }

private:
    std::string purpose(const std::string& what) const {
        return fmt::format("{} of tileset \"{}\"", what, own_.name());
    }

    /// An atlas gives way to a key that is set beside it or later, and to nothing earlier.
    bool atlas_wins_over(const Section& key) const {
        return atlas_ != nullptr &&
               (!key.given() || key.source().layer < own_["atlas"].source().layer);
    }

    raster::Perspective perspective() const {
        raster::PerspectiveOptions options{
            game_.screen.viewport.size(), own_["depth"].integer(), {}, own_["rects"].rects()};
        if (own_["horizon"].given() && !atlas_wins_over(own_["horizon"])) {
            options.horizon = own_["horizon"].integer();
        }
        if (atlas_ != nullptr && atlas_->perspective.viewport != options.viewport) {
            const Size drawn_for = atlas_->perspective.viewport;
            throw Error(own_["atlas"].origin(),
                        fmt::format("the atlas is drawn for a viewport of {}x{}, and the game's is "
                                    "{}x{}. Set screen.size and screen.viewport to suit it.",
                                    drawn_for.width, drawn_for.height, options.viewport.width,
                                    options.viewport.height));
        }
        if (atlas_wins_over(own_["rects"])) {
            options.walls = atlas_->perspective.walls;
            options.horizon = options.horizon ? options.horizon : atlas_->perspective.horizon;
        }
        options.depth = atlas_wins_over(own_["depth"]) ? atlas_->perspective.depth : options.depth;
        return raster::Perspective(options);
    }

    void load_named(const std::string& noun, Use use, Tileset::Artworks& artworks) {
        const std::string group = noun + "s";
        if (atlas_ != nullptr && use == Use::decal) {
            artworks = atlas_->decals;
        }
        for (const Section* tileset : {&own_, &fallback_}) {
            for (const Section& entry : (*tileset)[group].entries()) {
                const bool replaces = tileset == &own_ && !atlas_wins_over(entry);
                if (replaces || !artworks.contains(entry.name())) {
                    artworks[entry.name()] =
                        art_.artwork(entry, tileset_.perspective, use,
                                     purpose(fmt::format("the {} \"{}\"", noun, entry.name())));
                }
            }
        }
    }

    void load_surfaces(const std::string& noun, Use use, raster::Artwork formats::Atlas::*in_atlas,
                       Tileset::Artworks& artworks) {
        load_named(noun, use, artworks);
        if (atlas_wins_over(own_[noun]) && !(atlas_->*in_atlas).empty()) {
            artworks[""] = atlas_->*in_atlas;
            return;
        }
        const Section plain = own_[noun].or_else(fallback_[noun]);
        artworks[""] =
            art_.artwork(plain, tileset_.perspective, use,
                         from_command_line(plain) ? "the " + noun : purpose("the " + noun));
    }

    /// A wall or floor that has only a glyph looks like the plain one in the other views.
    void add_text_only(const std::string& group, Tileset::Artworks& artworks) const {
        for (const std::string& name : root_["text"][group].entry_names()) {
            artworks.try_emplace(name, artworks.at(""));
        }
    }

    /// An atlas has one door for all kinds, and its first object is the treasure.
    bool take_from_atlas(const dungeon::ThingType& type, Look& look) const {
        if (dungeon::is_door(type.kind)) {
            look.door.closed = atlas_->door;
        } else if (atlas_->objects.contains(type.name)) {
            look.sprite.art = atlas_->objects.at(type.name);
        } else if (type.name == "treasure" && !atlas_->objects.empty()) {
            look.sprite.art = atlas_->objects.begin()->second;
        }
        return !look.door.closed.empty() || !look.sprite.empty();
    }

    Look look_of(const ThingDefinition& thing) {
        const std::string& name = thing.type.name;
        const bool is_door = dungeon::is_door(thing.type.kind);
        Look look;
        if (thing.type.kind == dungeon::Kind::secret_wall ||
            (atlas_wins_over(own_["things"][name][is_door ? "door" : "sprite"]) &&
             take_from_atlas(thing.type, look))) {
            return look;
        }
        // With no picture of its own, a thing looks like the built-in one of its kind.
        const auto own = [&](const char* key) {
            return own_["things"][name][key].or_else(root_["things"][name][key]);
        };
        const bool has_own =
            is_door ? own("door").given() : own("sprite").given() || own("decal").given();
        const std::string stand_in =
            dungeon::default_thing(thing.type.kind, thing.type.letter % 4).name;
        const auto art = [&](const char* key) {
            return has_own ? own(key) : built_in_["things"][stand_in][key];
        };
        const auto purpose = [&](const char* key) {
            return fmt::format("the {} of thing \"{}\"", key, name);
        };
        if (is_door) {
            look.door = art_.door(art("door"), tileset_.perspective, purpose("door"));
            return look;
        }
        if (art("sprite").given()) {
            look.sprite = art_.sprite(art("sprite"), purpose("sprite"));
            look.on = art_.other_state(art("sprite"), look.sprite, purpose("sprite"));
        }
        if (art("decal").given()) {
            look.decal = art_.door(art("decal"), tileset_.perspective, purpose("decal"));
        } else if (!art("sprite").given() && !root_["things"][name]["model"].given()) {
            art_.problems().error(
                root_["things"][name].origin(),
                fmt::format("thing \"{}\" has no picture. Give it a `sprite`.", name));
        }
        return look;
    }

    const Section& root_;
    const Section& own_;
    const Section fallback_;
    const Section built_in_{game_keys(), &built_in_settings()};
    const Game& game_;
    const formats::Atlas* atlas_;
    ArtLoader& art_;
    Tileset tileset_;
};

using Atlases = std::map<std::string, formats::Atlas>;

Atlases load_atlases(const Section& root, Problems& problems) {
    Atlases atlases;
    for (const Section& tileset : root["tilesets"].entries()) {
        if (const Section file = tileset["atlas"]; file.given()) {
            attempt_at(file.origin(), problems, [&] {
                atlases[tileset.name()] = formats::read_atlas(
                    *file.source().files, file.existing_path("the atlas"), problems);
            });
        }
    }
    return atlases;
}

ScreenLayout load_screen(const Section& root, const Atlases& atlases, ArtLoader& art) {
    const Section screen = root["screen"];
    ScreenLayout layout{{screen["size"].pair().x, screen["size"].pair().y}};
    layout.viewport =
        screen["viewport"].given() ? screen["viewport"].rect() : Rect::of(layout.size);
    // An atlas is drawn for one size, so it sets the screen's unless the game has a say.
    const bool chosen = screen["size"].given() || screen["viewport"].given();
    if (!atlases.empty() && (!chosen || from_command_line(root["tilesets"]["default"]["atlas"]))) {
        const Size drawn_for = atlases.begin()->second.perspective.viewport;
        if (layout.viewport.size() != drawn_for) {
            return {drawn_for, Rect::of(drawn_for)};
        }
    }
    if (!Rect::of(layout.size).contains(layout.viewport) ||
        std::min(layout.viewport.width, layout.viewport.height) < 32) {
        art.problems().error(screen["viewport"].origin(),
                             fmt::format("the viewport must be at least 32x32, and lie within the "
                                         "screen, which is {}x{}.",
                                         layout.size.width, layout.size.height));
        layout.viewport = Rect::of(layout.size);
    }
    layout.border = art.picture(screen["border"], "the screen's border");
    if (const auto& border = layout.border.texture; border && border->size() != layout.size) {
        art.problems().error(
            screen["border"].origin(),
            fmt::format("the border is {}x{}, and must be the size of the screen, {}x{}.",
                        border->width(), border->height(), layout.size.width, layout.size.height));
    }
    return layout;
}

} // namespace

void load_tilesets(const Section& root, Game& game, ArtLoader& art) {
    const Atlases atlases = load_atlases(root, art.problems());
    game.screen = load_screen(root, atlases, art);
    for (const Section& tileset : root["tilesets"].entries()) {
        const auto atlas = atlases.find(tileset.name());
        game.tilesets[tileset.name()] =
            TilesetLoader(root, tileset, game, atlas == atlases.end() ? nullptr : &atlas->second,
                          art)
                .load();
    }
    game.remarks.insert(game.remarks.end(), art.remarks().begin(), art.remarks().end());
}

} // namespace curio::game
