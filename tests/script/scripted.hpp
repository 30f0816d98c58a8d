// Scenes with one script, "game.lua".
#pragma once

#include "script/scripts.hpp"
#include "support/errors.hpp"
#include "support/scene.hpp"

namespace curio::test {

inline const std::vector<std::string> hall{"##########", "#@.......#", "##########"};

/// The word `go` calls the script's function of that name. `rules` may begin with top-level keys.
inline Scene scripted(const std::vector<std::string>& rows, const std::string& lua,
                      const std::string& rules = "", const Mode& mode = grid_turns) {
    return Scene(rows,
                 {.mode = mode,
                  .rules = "scripts = ['game.lua']\n" + rules + "\n[commands.go]\nscript = 'go'\n",
                  .files = {{"game.lua", lua}},
                  .make_scripts = script::make_scripts});
}

/// All that was said and every error, a line each.
inline std::string heard(const Scene& scene) {
    std::string lines;
    for (const rules::Event& event : scene.events) {
        if (event.what == rules::Happening::said || event.what == rules::Happening::script_failed) {
            lines += (lines.empty() ? "" : "\n") + event.text;
        }
    }
    return lines;
}

/// What is heard when `body`, which begins on line 1, is run once.
inline std::string output_of(const std::string& body, const std::vector<std::string>& rows = hall,
                             const std::string& rules = "", const Mode& mode = grid_turns) {
    return heard(scripted(rows, "function go(me) " + body + "\nend", rules, mode).play("go"));
}

} // namespace curio::test
