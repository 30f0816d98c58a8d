#include "player/menu.hpp"

#include <fmt/core.h>

namespace curio::player {

using rules::Verb;

void Menu::move_cursor(int lines_down) {
    const int count = static_cast<int>(lines.size());
    cursor = (cursor + lines_down + count) % count;
}

Menu menu_of_choice(const rules::World& world) {
    Menu menu;
    if (const rules::Choice* choice = rules::choice_of(world)) {
        menu.text = choice->text;
        for (const rules::Choice::Option& option : choice->options) {
            menu.lines.push_back(
                {option.label,
                 {.verb = Verb::choose, .number = static_cast<int>(menu.lines.size()) + 1}});
        }
    }
    return menu;
}

Menu menu_of_pack(const rules::Session& session) {
    const game::Game& game = session.game();
    const rules::PlayerState player = session.player();
    const rules::MemberState& active = player.members[static_cast<std::size_t>(player.active)];
    Menu menu{player.members.size() > 1 ? active.title : "Your pack"};
    for (const auto& [item, count] : player.items) {
        const std::string& title = game.things.at(item).title;
        menu.lines.push_back(
            {count > 1 ? fmt::format("{} ({})", title, count) : title, {Verb::apply, item}});
    }
    for (const std::string& spell : active.spells) {
        const game::Spell& definition = game.rules.spells.at(spell);
        menu.lines.push_back({fmt::format("Cast {}: {} mana", definition.title, definition.cost),
                              {Verb::cast, spell}});
    }
    for (const auto& worn : active.equipment) {
        menu.lines.push_back(
            {"Put away " + game.things.at(worn.second).title, {Verb::unequip, worn.second}});
    }
    if (player.members.size() > 1) {
        const int count = static_cast<int>(player.members.size());
        menu.lines.push_back({"Change rank", {.verb = Verb::rank, .number = player.active + 1}});
        menu.lines.push_back(
            {"Next member", {.verb = Verb::member, .number = (player.active + 1) % count + 1}});
    }
    return menu;
}

} // namespace curio::player
