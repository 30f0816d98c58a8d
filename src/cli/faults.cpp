#include "cli/faults.hpp"

#include "cli/game_flags.hpp"
#include "game/survey.hpp"
#include "script/scripts.hpp"

#include <fmt/core.h>

namespace curio::cli {

std::shared_ptr<const game::Game> open_for_check(const Arguments& arguments,
                                                 const check::CheckOptions& options) {
    game::Survey survey =
        game::survey_game(arguments.text("GAME").value_or("."), load_options(arguments));
    if (survey.thorough) {
        survey.problems.attempt([&] { script::make_scripts(survey.game); });
    }
    const std::vector<Problem>& problems = survey.problems.all();
    if (!survey.problems.failed()) {
        std::for_each(problems.begin(), problems.end(), print_warning);
        survey.game.warnings = problems;
        return std::make_shared<game::Game>(std::move(survey.game));
    }
    const auto findings = check::check_what_loaded(survey.game, problems, options);
    const auto notes = survey.thorough ? check::notes_on(survey.game) : std::vector<check::Note>{};
    if (arguments.has("--json")) {
        fmt::print("{}\n", check::json_of(findings, notes, problems));
    } else {
        for (const check::Finding& finding : findings) {
            fmt::print("{}\n", text_of(finding));
        }
        for (const check::Note& note : notes) {
            fmt::print("{}\n", text_of(note));
        }
    }
    throw Error(problems);
}

} // namespace curio::cli
