// Each tileset's kit, and the models of the things in it.
#include "base/suggest.hpp"
#include "game/load_figures.hpp"
#include "game/load_parts.hpp"
#include "game/load_things.hpp"

#include <fmt/core.h>

namespace curio::game {
namespace {

class KitLoader {
public:
    KitLoader(const Section& root, const Section& own, const Game& game, FigureLoader& figures,
              Problems& problems)
        : root_(root), own_(own), fallback_(root["tilesets"]["default"]), game_(game),
          figures_(figures), problems_(problems) {}

    Kit load() {
        const Tileset& tileset = game_.tilesets.at(own_.name());
        Kit kit;
        if (const auto source = kit_for(
                "wall", {"wall", "corner", "inner_corner", "pillar", "face", "post", "near"})) {
            kit.walls[""] = wall_kit(*source);
            add_near_walls(*source, kit);
        }
        if (const auto source = kit_for("floor", {"floor"})) {
            kit.floors[""] = figures_.variants((*source)["floor"]);
        }
        for (const Section& source : {fallback_["kit"], own_["kit"]}) {
            for (const Section& wall : source["walls"].entries()) {
                require_picture("wall", wall, tileset.walls);
                kit.walls[wall.name()] = wall_kit(wall);
            }
            for (const Section& floor : source["floors"].entries()) {
                require_picture("floor", floor, tileset.floors);
                kit.floors[floor.name()] = figures_.variants(floor);
            }
        }
        kit.props = {figures_.variants(key("props")), key("props_percent").integer()};
        kit.outside = {figures_.variants(key("outside")), key("outside_percent").integer()};
        add_things(kit);
        const std::vector<Section> party = root_["party"].entries();
        kit.player = figures_.variants((party.empty() ? root_["player"] : party.front())["model"]);
        return kit;
    }

private:
    Section key(const std::string& name) const {
        return own_["kit"][name].or_else(fallback_["kit"][name]);
    }

    /// The kit that builds the plain wall or floor. A tileset's own texture comes before the kit of
    /// the default one, and a texture tried from the command line before any.
    std::optional<Section> kit_for(const char* texture,
                                   const std::vector<const char*>& keys) const {
        if (own_[texture].given() && own_[texture].source().layer == Layer::command_line) {
            return std::nullopt;
        }
        if (std::ranges::any_of(keys,
                                [&](const char* name) { return own_["kit"][name].given(); })) {
            return own_["kit"];
        }
        return own_[texture].given() ? std::nullopt : std::optional(fallback_["kit"]);
    }

    WallKit wall_kit(const Section& source) const {
        for (const char* block : {"corner", "inner_corner", "pillar"}) {
            if (source[block].given() && !source["wall"].given()) {
                problems_.error(source[block].origin(),
                                fmt::format("a kit with a `{}` needs a `wall` too, for the cells "
                                            "between. Where walls are panels, use `post`.",
                                            block));
            }
        }
        const auto load = [&](const char* name) { return figures_.variants(source[name]); };
        return {load("wall"),   load("corner"), load("inner_corner"),
                load("pillar"), load("face"),   load("post")};
    }

    void add_near_walls(const Section& source, Kit& kit) const {
        if (source["near"].given()) {
            kit.near_walls = wall_kit(source["near"]);
        }
        kit.near_way = source["near_sides"].given() ? Point{} : Point{1, 1};
        for (const std::string& side : source["near_sides"].texts()) {
            kit.near_way = kit.near_way + step(facing_named(side).value_or(Facing::south));
        }
    }

    void require_picture(const char* noun, const Section& entry,
                         const Tileset::Artworks& artworks) const {
        if (!artworks.contains(entry.name())) {
            problems_.error(
                entry.origin(),
                fmt::format("the tileset has no {0} \"{1}\".{2} Give it a picture under "
                            "`{0}s`, for the other views.",
                            noun, entry.name(), did_you_mean(entry.name(), keys_of(artworks))));
        }
    }

    void add_things(Kit& kit) const {
        for (const Section& model : own_["kit"]["things"].entries()) {
            problems_.attempt([&] { thing_named(game_, model.name(), model.origin()); });
        }
        for (const auto& [name, thing] : game_.things) {
            const Section model = own_["kit"]["things"][name]
                                      .or_else(fallback_["kit"]["things"][name])
                                      .or_else(root_["things"][name]["model"]);
            const bool plain_door = thing.type.kind == dungeon::Kind::door;
            Variants variants = figures_.variants(plain_door ? model.or_else(key("door")) : model);
            if (variants.empty() && thing.type.kind == dungeon::Kind::secret_wall &&
                kit.walls.contains("")) {
                variants = kit.walls.at("").wall;
            }
            if (!variants.empty()) {
                kit.things[name] = std::move(variants);
            }
        }
    }

    const Section& root_;
    const Section& own_;
    const Section fallback_;
    const Game& game_;
    FigureLoader& figures_;
    Problems& problems_;
};

} // namespace

void load_models(const Section& root, Game& game, Problems& problems) {
    const auto models = std::make_shared<Models>();
    game.models = models;
    FigureLoader figures(problems);
    for (const Section& tileset : root["tilesets"].entries()) {
        models->kits[tileset.name()] = KitLoader(root, tileset, game, figures, problems).load();
    }
}

} // namespace curio::game
