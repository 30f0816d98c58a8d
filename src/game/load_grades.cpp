#include "formats/luts.hpp"
#include "game/grades.hpp"
#include "game/load_level.hpp"
#include "game/load_parts.hpp"

namespace curio::game {

void load_grades(const Section& root, Game& game, Problems& problems) {
    const auto grades = std::make_shared<Grades>();
    game.grades = grades;
    std::map<std::pair<std::string, formats::Green>, std::shared_ptr<const art::Lut>> luts;
    const auto load_lut = [&](const Section& file, formats::Green green) {
        const Files& files = *file.source().files;
        const std::string path = file.existing_path("the grade");
        const auto [entry, is_new] = luts.try_emplace({files.shown(path), green});
        if (is_new) {
            entry->second = std::make_shared<art::Lut>(
                formats::read_lut(files.read(path), files.shown(path), green));
        }
        return entry->second;
    };
    for (const LevelPlan& plan : game.levels) {
        const Section level = root["levels"][plan.generated ? plan.generated->stream : plan.name];
        const auto key = [&](const char* name) {
            return most_specific(level["grade"][name], root["grade"][name]);
        };
        Grade& grade = grades->levels[plan.name];
        grade.strength = key("strength").number();
        grade.blend_ms = key("blend_ms").integer();
        if (key("lut").given() && key("lut").text() != "none") {
            problems.attempt(
                [&] { grade.lut = load_lut(key("lut"), key("green").choice<formats::Green>()); });
        }
    }
}

} // namespace curio::game
