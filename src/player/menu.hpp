// A short list to pick from: a question of the World's, or the party's items and spells.
#pragma once

#include "rules/session.hpp"

namespace curio::player {

struct Menu {
    struct Line {
        std::string label;
        rules::Command command;
    };

    std::string text;
    std::vector<Line> lines;
    int cursor = 0;

    bool empty() const { return lines.empty(); }
    void move_cursor(int lines_down);
};

/// Empty if nothing is being asked.
Menu menu_of_choice(const rules::World& world);
/// Empty if there is nothing to use.
Menu menu_of_pack(const rules::Session& session);

} // namespace curio::player
