// The title, a new game, the pause, and the menu bar.
#include "base/text.hpp"
#include "player/screens/screens.hpp"

#include <random>

namespace curio::player::screens {
namespace {

ui::Action opener(Sitting& sitting, void (*screen)(Sitting&)) {
    return [&sitting, screen] { screen(sitting); };
}

ui::Action doer(Sitting& sitting, const std::string& action) {
    return [&sitting, action] { sitting.act(action); };
}

void to_title(Sitting& sitting) {
    sitting.archive.autosave(sitting.played);
    sitting.take_up(sitting.archive.new_game(sitting.setup.start), true);
}

ui::MenuBar menu_bar(Sitting& sitting) {
    const Words& tr = sitting.tr;
    const auto item = [&](const std::string& label, const std::string& action) {
        return ui::MenuItem{label, sitting.key_for(action), doer(sitting, action)};
    };
    ui::Menu view{tr("~V~iew"),
                  {item(tr("~P~ack"), "pack"), item(tr("~C~haracter"), "sheet"),
                   item(tr("~M~ap"), "map"), item(tr("M~e~ssages"), "log")}};
    if (sitting.has_pixels() && sitting.game->movement == game::Movement::grid) {
        view.items.push_back(item(tr("Switch ~v~iew"), "view"));
    }
    return ui::MenuBar(
        {{tr("~G~ame"),
          {{tr("~R~esume"), "", [&sitting] { sitting.desktop.close_all(); }},
           {tr("~N~ew game…"), "", opener(sitting, new_game)},
           {tr("~S~ave…"), "", opener(sitting, save)},
           {tr("~L~oad…"), "", opener(sitting, load)},
           {tr("~O~ptions…"), "", opener(sitting, options)},
           {tr("~T~itle screen"), "", opener(sitting, to_title)},
           item(tr("~Q~uit"), "quit")}},
         view,
         {tr("~H~elp"),
          {item(tr("~H~ow to play"), "help"), {tr("~S~cores"), "", opener(sitting, scores)}}}});
}

} // namespace

void title(Sitting& sitting) {
    const Words& tr = sitting.tr;
    std::vector<ui::List::Item> items;
    if (const auto slot = sitting.archive.newest_slot()) {
        items.push_back({tr("Continue"), "", [&sitting, slot] {
                             // Quick saves should not go on to replace the autosave.
                             const std::size_t before = sitting.archive.slot();
                             sitting.archive.choose_slot(*slot);
                             load_chosen(sitting);
                             if (slot_names[*slot] == autosave_slot && !sitting.archive.offers()) {
                                 sitting.archive.choose_slot(before);
                             }
                         }});
    }
    items.insert(items.end(), {{tr("New game"), "", opener(sitting, new_game)},
                               {tr("Load"), "", opener(sitting, load)},
                               {tr("Options"), "", opener(sitting, options)},
                               {tr("Scores"), "", opener(sitting, scores)},
                               {tr("Help"), "", opener(sitting, help)},
                               {tr("Quit"), "", [&sitting] { sitting.quit(); }}});
    ui::Window& window =
        sitting.desktop.open(sitting.has_pixels() ? "" : tr(sitting.game->title),
                             {.closable = false, .anchor = {1, 2}, .name = "title"});
    window.content.add<ui::List>(std::move(items), 14);
}

void new_game(Sitting& sitting) {
    const Words& tr = sitting.tr;
    ui::Window& window = sitting.desktop.open(tr("New game"));
    window.content.add_space();
    const auto& name = window.content.add<ui::InputLine>(tr("~N~ame"), sitting.played.player,
                                                         ui::InputLine::Options{});
    window.content.add_space();
    const auto& seed = window.content.add<ui::InputLine>(
        tr("S~e~ed"), sitting.setup.seed_is_chosen ? std::to_string(sitting.setup.start.seed) : "",
        ui::InputLine::Options{20, true, tr("any")});
    const auto begin = [&] {
        rules::Start start = sitting.setup.start;
        start.seed = parse_seed(seed.text()).value_or(std::random_device{}());
        Problems problems;
        // --at may name a cell that this seed's level has made solid.
        problems.attempt([&] {
            rules::Playthrough played = sitting.archive.new_game(start);
            played.player = trimmed(name.text());
            sitting.archive.autosave(sitting.played);
            sitting.take_up(std::move(played), false);
        });
        for (const Problem& problem : problems.all()) {
            ask(sitting, tr("New game"), ui::escaped(problem.text()), {{tr("~O~K")}});
        }
    };
    add_buttons(window, {{tr("~S~tart"), begin}, {tr("~C~ancel")}});
}

void pause(Sitting& sitting) {
    const Words& tr = sitting.tr;
    ui::Window& window = open_window(sitting, tr("Paused"), "menu");
    window.content.add<ui::List>(
        std::vector<ui::List::Item>{{tr("Resume"), "", [&window] { window.close(); }},
                                    {tr("Save"), "", opener(sitting, save)},
                                    {tr("Load"), "", opener(sitting, load)},
                                    {tr("Options"), "", opener(sitting, options)},
                                    {tr("Help"), "", opener(sitting, help)},
                                    {tr("Title screen"), "", opener(sitting, to_title)},
                                    {tr("Quit"), "", [&sitting] { sitting.quit(); }}},
        16);
}

void confirm_quit(Sitting& sitting) {
    const Words& tr = sitting.tr;
    ask(sitting, tr("Quit"), tr("Leave the game?"),
        {{tr("~Y~es"), [&sitting] { sitting.quit(); }}, {tr("~N~o")}}, "quit");
}

void set_bars(Sitting& sitting) {
    const Words& tr = sitting.tr;
    ui::Desktop& desktop = sitting.desktop;
    const ui::Window* front = desktop.front();
    desktop.status_line = {};
    if (front == nullptr || desktop.modal()) {
        return;
    }
    const auto key = [&desktop](ui::Key pressed) {
        return [&desktop, pressed] { desktop.handle({.key = pressed}); };
    };
    desktop.status_line.items = {{"Esc", tr("Close"), key(ui::Key::cancel)},
                                 {"F10", tr("Menu"), key(ui::Key::menu)},
                                 {"F6", tr("Next window"), key(ui::Key::next_window)}};
    if (!desktop.menu_bar.is_open()) {
        desktop.menu_bar = menu_bar(sitting);
    }
}

} // namespace curio::player::screens
