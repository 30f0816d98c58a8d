#include "game/import_maps.hpp"

#include "base/suggest.hpp"
#include "base/text.hpp"
#include "game/level_details.hpp"

#include <fmt/core.h>

namespace curio::game {

using dungeon::Spot;

/// Turns the links of one file's levels into wires and destinations.
class Importer::Linker {
public:
    Linker(Opened& opened, const Game& game, std::vector<LevelPlan>& levels)
        : opened_(opened), game_(game), levels_(levels) {
        for (std::size_t index = 0; index < levels.size(); ++index) {
            plans_.try_emplace(levels[index].name, index);
        }
        const std::vector<formats::EditorMap>& maps = opened.file.maps;
        for (const Made& made : opened.made) {
            made_from_.try_emplace(made.map, &made);
            plans_.try_emplace(maps[made.map].labels.name, made.plan);
        }
        for (std::size_t map = 0; map < maps.size(); ++map) {
            for (const formats::EditorLayer& layer : maps[map].layers) {
                for (const formats::EditorObject& object : layer.objects) {
                    by_id_.try_emplace(object.id, Found{map, &object});
                    by_name_.try_emplace(object.labels.name, Found{map, &object});
                }
            }
        }
    }

    void join(const Made& made, const Link& link) {
        const Places places = places_of(made, link);
        LevelPlan* const target = places.plan ? &levels_[*places.plan] : nullptr;
        std::vector<Spot> spots;
        for (Point cell : places.cells) {
            spots.push_back({places.level, cell});
            if (target != nullptr && link.wire) {
                wire_up(target->drawn, cell);
            } else if (target != nullptr && *places.plan != 0 && spots.size() == 1) {
                offer_start(target->drawn, cell);
            }
        }
        opened_.job.allowance.take(spots.size() * (sizeof(Spot) + places.level.size()),
                                   link.origin);
        if (spots.empty() && !places.object) {
            spots.push_back({places.level});
        }
        if (spots.empty()) {
            return;
        }
        dungeon::Details& details = levels_[made.plan].drawn.details[link.from];
        if (link.wire) {
            details.wires.insert(details.wires.end(), spots.begin(), spots.end());
        } else {
            details.to = spots.front();
        }
    }

private:
    struct Found {
        std::size_t map = 0;
        const formats::EditorObject* object = nullptr;
    };

    struct Places {
        /// Empty for the link's own.
        std::string level;
        /// Nothing for a level that the game lacks, which check_links() reports.
        std::optional<std::size_t> plan;
        std::vector<Point> cells;
        bool object = false;
    };

    [[noreturn]] void refuse(const Made& made, const Link& link, const std::string& why) const {
        const Point cell = link.from + levels_[made.plan].corner;
        throw Error(link.origin,
                    fmt::format("the {} at {} refers to {}", link.wire ? "wire" : "destination",
                                cell_text(opened_.file.maps[made.map], opened_.job, cell), why));
    }

    Places places_of(const Made& made, const Link& link) const {
        const bool level = !link.reference && !link.wire && plans_.contains(link.value);
        if (link.reference || (!level && parse_int(link.value))) {
            if (!by_id_.contains(link.value)) {
                refuse(made, link, "an object that is gone. Choose its target again.");
            }
            return places_of(made, link, by_id_.at(link.value));
        }
        if (!level && by_name_.contains(link.value)) {
            return places_of(made, link, by_name_.at(link.value));
        }
        const Spot spot = spot_named(link.value, link.origin);
        Places places{spot.level};
        if (const auto named = plans_.find(spot.level); spot.level.empty()) {
            places.plan = made.plan;
        } else if (named != plans_.end()) {
            places = {levels_[named->second].name, named->second};
        }
        if (spot.cell) {
            const Point far{1 << 28, 1 << 28};
            const Point cell{std::clamp(spot.cell->x, -far.x, far.x),
                             std::clamp(spot.cell->y, -far.y, far.y)};
            places.cells = {cell - (places.plan ? levels_[*places.plan].corner : Point{})};
        }
        return places;
    }

    Places places_of(const Made& made, const Link& link, Found found) const {
        if (found.map != made.map && !made_from_.contains(found.map)) {
            refuse(made, link,
                   fmt::format("level \"{0}\", which is not in the game. Add a level with "
                               "map_level = \"{0}\".",
                               opened_.file.maps[found.map].labels.name));
        }
        const Made& home = found.map == made.map ? made : *made_from_.at(found.map);
        Places places{&home == &made ? "" : levels_[home.plan].name, home.plan, {}, true};
        // A wire to what has no meaning is left out with it.
        if (!link.wire) {
            places.cells = {found.object->cell - levels_[home.plan].corner};
        } else if (const auto thing = home.things.find(found.object); thing != home.things.end()) {
            places.cells = thing->second;
        }
        return places;
    }

    /// An ordinary door that a switch is wired to is meant to open by that switch.
    void wire_up(dungeon::Level& level, Point at) const {
        const dungeon::Thing* door = level.thing_at(at);
        if (door != nullptr && (door->type.name == "door" || door->type.name == "locked-door")) {
            level.things[static_cast<std::size_t>(door - level.things.data())].type =
                game_.things.at("wired-door").type;
        }
    }

    static void offer_start(dungeon::Level& level, Point arrival) {
        if (!level.cells.contains(level.start) && !level.solid(arrival)) {
            level.start = arrival;
        }
    }

    Opened& opened_;
    const Game& game_;
    std::vector<LevelPlan>& levels_;
    /// By the game's name for a level, or else the editor's.
    std::map<std::string, std::size_t> plans_;
    std::map<std::size_t, const Made*> made_from_;
    std::map<std::string_view, Found> by_id_;
    std::map<std::string_view, Found> by_name_;
};

Importer::Importer(const Section& root, const Game& game, Problems& problems)
    : game_(game), problems_(problems), vocabulary_(root["import"], game, problems) {}

Importer::Opened& Importer::open(const Files& files, const std::string& name) {
    const std::string shown = files.shown(name);
    if (!opened_.contains(shown)) {
        formats::EditorFile file = formats::read_editor_file(files, name);
        // Asking for them marks them as used. They may be missing, or lie outside the game.
        for (const std::string& companion :
             std::set(file.companions.begin(), file.companions.end())) {
            Problems().attempt([&] { files.find(companion); });
        }
        opened_.try_emplace(shown, std::move(file), vocabulary_, problems_);
    }
    return opened_.at(shown);
}

void Importer::add(const Files& files, const std::string& name, const std::string& which,
                   const Origin& asked, const LevelPlan& base, std::vector<LevelPlan>& levels) {
    Opened& opened = open(files, name);
    const std::vector<formats::EditorMap>& maps = opened.file.maps;
    std::vector<std::string> others;
    for (std::size_t index = 0; index < maps.size(); ++index) {
        if (!which.empty() && maps[index].labels.name != which) {
            others.push_back(maps[index].labels.name);
            continue;
        }
        Imported imported = import_level(maps[index], opened.job);
        opened.made.push_back(
            {levels.size(), index, std::move(imported.links), std::move(imported.things)});
        LevelPlan& plan = levels.emplace_back(base);
        plan.name = which.empty() && maps.size() > 1 ? maps[index].labels.name : base.name;
        plan.title = base.title.empty() ? imported.title : base.title;
        plan.origin = {maps[index].file};
        plan.corner = imported.corner;
        plan.drawn = std::move(imported.level);
        if (!which.empty()) {
            return;
        }
    }
    if (!which.empty()) {
        throw Error(asked, fmt::format("{} has no level \"{}\".{}", files.shown(name), which,
                                       opened.file.editor == formats::EditorFile::Editor::ldtk
                                           ? suggest_or_list(which, others)
                                           : " Only an LDtk project has several; take this out."));
    }
}

void Importer::finish(std::vector<LevelPlan>& levels) {
    for (auto& entry : opened_) {
        Opened& opened = entry.second;
        Linker linker(opened, game_, levels);
        for (const Made& made : opened.made) {
            for (const Link& link : made.links) {
                problems_.attempt([&] { linker.join(made, link); });
            }
        }
        opened.job.strangers.report(vocabulary_, problems_);
    }
}

} // namespace curio::game
