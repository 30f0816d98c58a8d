#include "base/suggest.hpp"
#include "game/load_art.hpp"
#include "game/load_level.hpp"
#include "game/load_parts.hpp"
#include "game/overhead.hpp"

#include <fmt/core.h>

#include <cmath>

namespace curio::game {
namespace {

void read(const Section& key, bool* value) {
    *value = key.boolean();
}

void read(const Section& key, art::Color* value) {
    *value = key.color();
}

void read(const Section& key, Point* value) {
    *value = key.pair();
}

template <typename Number>
void read(const Section& key, Number* value) {
    *value = static_cast<Number>(key.number());
}

KeyPath operator+(KeyPath first, const KeyPath& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

void add(std::vector<Dial>& dials, const KeyPath& table, std::initializer_list<Dial> own) {
    for (const Dial& dial : own) {
        dials.push_back({table + dial.path, dial.value});
    }
}

void add(std::vector<Dial>& dials, const KeyPath& table, Light& light) {
    add(dials, table,
        {{{"color"}, &light.color},
         {{"strength"}, &light.strength},
         {{"radius"}, &light.radius},
         {{"height"}, &light.height},
         {{"flicker"}, &light.flicker}});
}

class OutlookLoader {
public:
    OutlookLoader(const Section& root, const Game& game, const LevelPlan& plan, ArtLoader& art)
        : root_(root), game_(game), plan_(plan), art_(art) {}

    Outlook load() {
        for (const std::string& name : names_in("lights")) {
            require_known(name, sources(), key({"lights", name}), "thing, kind or decal");
            outlook_.lights[name] = {};
        }
        for (const std::string& name : names_in("status_tints")) {
            require_known(name, keys_of(game_.rules.statuses), key({"status_tints", name}),
                          "status");
            outlook_.status_tints[name] = {};
        }
        for (const std::string& name : names_in("particles")) {
            outlook_.particles[name] = particles(name);
        }
        for (const std::string& name : names_in("parallax")) {
            outlook_.parallax[name] = layer(name);
        }
        outlook_.player = art_.sprite(key({"player"}), "the player's sprite");
        for (const Dial& dial : dials_of(outlook_)) {
            std::visit([&](auto* value) { read(deciding(dial.path), value); }, dial.value);
        }
        fill_in();
        return std::move(outlook_);
    }

private:
    Section deciding(const KeyPath& path) const {
        return section_at(root_, deciding_path(root_, table_of(plan_), path));
    }
    Section key(const KeyPath& path) const { return deciding(KeyPath{"overhead"} + path); }

    std::vector<std::string> names_in(const std::string& table) const {
        return root_["overhead"][table].entry_names() +
               root_["levels"][table_of(plan_)]["overhead"][table].entry_names();
    }

    /// What can have a light or give off particles.
    const std::vector<std::string>& sources() {
        if (sources_.empty()) {
            sources_ = KeyPath{"player"} + keys_of(game_.things) + strings_of(dungeon::kind_names);
            for (const auto& tileset : game_.tilesets) {
                sources_ = std::move(sources_) + keys_of(tileset.second.decals);
            }
        }
        return sources_;
    }

    void require_known(const std::string& name, const std::vector<std::string>& known,
                       const Section& where, const char* noun) const {
        if (std::find(known.begin(), known.end(), name) == known.end()) {
            art_.problems().error(where.origin(),
                                  fmt::format("`{}`: no {} \"{}\".{}", where.path(), noun, name,
                                              suggest_or_list(name, known)));
        }
    }

    Particles particles(const std::string& name) {
        const auto own = [&](const char* child) { return key({"particles", name, child}); };
        Particles made;
        made.on = own("on").texts();
        made.things = own("things").texts();
        for (const std::string& thing : made.things) {
            require_known(thing, sources(), own("things"), "thing, kind or decal");
        }
        for (const std::string& color : own("colors").texts()) {
            made.colors.push_back(art::parse_color(color).value_or(art::Color{}));
        }
        made.colors.resize(std::max<std::size_t>(made.colors.size(), 1), art::Color::rgb(0xffffff));
        made.image = art_.picture(own("image"), fmt::format("the particles \"{}\"", name)).texture;
        return made;
    }

    ParallaxLayer layer(const std::string& name) {
        const std::string purpose = fmt::format("the parallax layer \"{}\"", name);
        const Section image = key({"parallax", name, "image"});
        if (!image.given()) {
            art_.problems().error(key({"parallax", name}).origin(),
                                  purpose + " has no picture. Give it an `image`.");
        }
        const raster::Artwork picture = art_.picture(image, purpose);
        return {picture.texture};
    }

    /// The defaults that depend on the level.
    void fill_in() {
        const auto unless_given = [&](const KeyPath& path, auto& value, auto fallback) {
            value = key(path).given() ? value : fallback;
        };
        const auto tileset = game_.tilesets.find(plan_.tileset);
        if (tileset != game_.tilesets.end() && tileset->second.is_sky("")) {
            unless_given({"sun", "color"}, outlook_.sun.color, art::Color::rgb(0xffecc0));
            unless_given({"sun", "strength"}, outlook_.sun.strength, 0.62F);
            unless_given({"ambient", "strength"}, outlook_.ambient.strength, 0.68F);
            unless_given({"light_scale"}, outlook_.light_scale, 0.25F);
        }
        // The emptiness is so far off that any fog at all hides most of it.
        constexpr double far_off = 30;
        unless_given({"background"}, outlook_.background,
                     art::mix(art::Color::rgb(0x07060d), outlook_.fog.color,
                              1 - std::exp(-far_off * outlook_.fog.density)));
        unless_given({"height_fog", "color"}, outlook_.height_fog.color, outlook_.background);
        for (const auto& [name, status] : game_.rules.statuses) {
            const std::uint32_t tint = status.stuns    ? 0x80b0ff
                                       : status.hp < 0 ? 0x90ff70
                                                       : 0xffffff;
            outlook_.status_tints.try_emplace(name, art::Color::rgb(tint));
        }
        for (auto& [name, particles] : outlook_.particles) {
            unless_given({"particles", name, "light"}, particles.light.strength, 0.0F);
        }
    }

    const Section& root_;
    const Game& game_;
    const LevelPlan& plan_;
    ArtLoader& art_;
    std::vector<std::string> sources_;
    Outlook outlook_;
};

} // namespace

std::vector<Dial> dials_of(Outlook& outlook) {
    std::vector<Dial> dials;
    add(dials, {"fog"},
        {{{"color"}, &outlook.fog.color},
         {{"density"}, &outlook.fog.density},
         {{"start"}, &outlook.fog.start}});
    add(dials, {"overhead"},
        {{{"fog_scale"}, &outlook.fog_scale},
         {{"height_fog", "color"}, &outlook.height_fog.color},
         {{"height_fog", "density"}, &outlook.height_fog.density},
         {{"height_fog", "top"}, &outlook.height_fog.top},
         {{"camera", "yaw"}, &outlook.camera.yaw},
         {{"camera", "pitch"}, &outlook.camera.pitch},
         {{"camera", "cells"}, &outlook.camera.cells},
         {{"camera", "follow_ms"}, &outlook.camera.follow_ms},
         {{"camera", "lead"}, &outlook.camera.lead},
         {{"sun", "color"}, &outlook.sun.color},
         {{"sun", "strength"}, &outlook.sun.strength},
         {{"sun", "from"}, &outlook.sun.from},
         {{"sun", "height"}, &outlook.sun.height},
         {{"sun", "shadows"}, &outlook.sun.shadows},
         {{"ambient", "color"}, &outlook.ambient.color},
         {{"ambient", "strength"}, &outlook.ambient.strength},
         {{"background"}, &outlook.background},
         {{"light_scale"}, &outlook.light_scale},
         {{"glow"}, &outlook.glow},
         {{"silhouette"}, &outlook.silhouette},
         {{"silhouettes", "player"}, &outlook.player_silhouette},
         {{"silhouettes", "monster"}, &outlook.monster_silhouette},
         {{"dither_walls"}, &outlook.dither_walls},
         {{"wall_height"}, &outlook.wall_height},
         {{"wall_top"}, &outlook.wall_top},
         {{"hit_tint"}, &outlook.hit_tint}});
    for (auto& [name, tint] : outlook.status_tints) {
        dials.push_back({{"overhead", "status_tints", name}, &tint});
    }
    for (auto& [name, light] : outlook.lights) {
        add(dials, {"overhead", "lights", name}, light);
    }
    for (auto& [name, layer] : outlook.parallax) {
        add(dials, {"overhead", "parallax", name},
            {{{"depth"}, &layer.depth},
             {{"drift"}, &layer.drift},
             {{"tint"}, &layer.tint},
             {{"opacity"}, &layer.opacity},
             {{"scale"}, &layer.scale},
             {{"mirror"}, &layer.mirror}});
    }
    for (auto& [name, particles] : outlook.particles) {
        add(dials, {"overhead", "particles", name},
            {{{"count"}, &particles.count},
             {{"life_ms"}, &particles.life_ms},
             {{"glow"}, &particles.glow},
             {{"size"}, &particles.size},
             {{"growth"}, &particles.growth},
             {{"height"}, &particles.height},
             {{"spread"}, &particles.spread},
             {{"speed"}, &particles.speed},
             {{"rise"}, &particles.rise},
             {{"gravity"}, &particles.gravity},
             {{"shake"}, &particles.shake}});
        add(dials, {"overhead", "particles", name, "light"}, particles.light);
    }
    return dials;
}

Section section_at(Section section, const KeyPath& path) {
    for (const std::string& name : path) {
        section = section[name];
    }
    return section;
}

KeyPath deciding_path(const Section& root, const std::string& level_table, const KeyPath& path) {
    const KeyPath own = KeyPath{"levels", level_table} + path;
    const Section of_level = section_at(root, own);
    return most_specific(of_level, section_at(root, path)).path() == of_level.path() ? own : path;
}

const std::string& table_of(const LevelPlan& plan) {
    return plan.generated ? plan.generated->stream : plan.name;
}

void load_overhead(const Section& root, Game& game, Problems& problems) {
    const Point size = root["overhead"]["size"].pair();
    Overhead overhead{.size = {size.x, size.y}};
    overhead.debug_menu = root["overhead"]["debug_menu"].boolean();
    overhead.graphics.quality = root["graphics"]["quality"].choice<Quality>();
    read(root["graphics"]["render_scale"], &overhead.graphics.render_scale);
    ArtLoader art(problems);
    std::map<std::string, std::shared_ptr<const Outlook>> by_table;
    for (const LevelPlan& plan : game.levels) {
        auto& outlook = by_table[table_of(plan)];
        if (!outlook) {
            outlook = std::make_shared<Outlook>(OutlookLoader(root, game, plan, art).load());
        }
        overhead.levels[plan.name] = outlook;
    }
    game.overhead = std::make_shared<Overhead>(std::move(overhead));
}

} // namespace curio::game
