#include "cli/faults.hpp"

#include "cli/game_flags.hpp"
#include "game/survey.hpp"
#include "script/scripts.hpp"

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
    std::vector<Problem> faults = problems;
    for (const check::Finding& finding : check::check_what_loaded(survey.game, problems, options)) {
        faults.emplace_back().message = text_of(finding);
    }
    if (survey.thorough) {
        for (const check::Note& note : check::notes_on(survey.game)) {
            faults.emplace_back().message = text_of(note);
        }
    }
    throw Error(std::move(faults));
}

} // namespace curio::cli
