// What outlasts a run of the program: saves, and scores.
#include "player/screens/screens.hpp"
#include "rules/score.hpp"

#include <fmt/core.h>

namespace curio::player::screens {
namespace {

using Pick = std::function<void(std::size_t slot, bool used)>;

void list_slots(Sitting& sitting, const std::string& title, std::size_t count, std::size_t first,
                const Pick& pick) {
    const Words& tr = sitting.tr;
    std::vector<ui::List::Item> items;
    for (std::size_t slot = 0; slot < count; ++slot) {
        const Archive::SlotNote note = sitting.archive.note_on(slot);
        const bool used = !note.written.empty();
        const std::string what =
            !used ? tr("Empty")
            : note.level.empty()
                ? "{red}" + tr("Can't be loaded") + "{/}"
                : joined_by(", ", {ui::escaped(note.player), tr.place(note.level)});
        const std::string number =
            slot_names[slot] == autosave_slot ? tr("Auto") : std::to_string(slot + 1);
        items.push_back({fmt::format("{} {}\n{{grey}}  {}", number, what, note.written), "",
                         [=] { pick(slot, used); }, !used});
    }
    ui::Window& window = sitting.desktop.open(title, {.name = "slots"});
    window.content.add<ui::List>(std::move(items), 32).move_to(static_cast<int>(first));
    add_buttons(window, {{tr("~C~ancel")}});
}

void add_table(Sitting& sitting, ui::Window& window, const std::vector<HighScore>& best,
               const std::optional<HighScore>& latest) {
    const Words& tr = sitting.tr;
    std::vector<ui::List::Item> items;
    items.reserve(best.size());
    for (const HighScore& score : best) {
        items.push_back({fmt::format("{:2} {}", items.size() + 1,
                                     score.name.empty() ? tr("Nameless") : ui::escaped(score.name)),
                         fmt::format("{}{} {{gold}}{:5}", score.won ? "{green}" : "{grey}",
                                     score.won ? tr("won") : tr("fell"), score.points)});
    }
    const auto place = std::find(best.begin(), best.end(), latest);
    window.content.add<ui::List>(std::move(items), 30)
        .move_to(place == best.end() ? 0 : static_cast<int>(place - best.begin()));
}

} // namespace

void save(Sitting& sitting) {
    const Words& tr = sitting.tr;
    const auto write = [&sitting](std::size_t slot) {
        sitting.archive.choose_slot(slot);
        sitting.desktop.close_all();
        sitting.act("save");
    };
    list_slots(sitting, tr("Save"), slot_names.size() - 1, sitting.archive.slot(),
               [&sitting, &tr, write](std::size_t slot, bool used) {
                   if (used) {
                       ask(sitting, tr("Save"),
                           tr("Replace the game in slot {}?", static_cast<int>(slot + 1)),
                           {{tr("~Y~es"), [=] { write(slot); }}, {tr("~N~o")}});
                   } else {
                       write(slot);
                   }
               });
}

void load(Sitting& sitting) {
    list_slots(sitting, sitting.tr("Load"), slot_names.size(),
               sitting.archive.newest_slot().value_or(0), [&sitting](std::size_t slot, bool used) {
                   if (used) {
                       sitting.archive.choose_slot(slot);
                       load_chosen(sitting);
                   }
               });
}

void load_chosen(Sitting& sitting) {
    const Words& tr = sitting.tr;
    Archive::Loaded loaded = sitting.archive.load();
    if (loaded.played) {
        sitting.take_up(std::move(*loaded.played), false);
    }
    if (sitting.archive.offers()) {
        offer_previous_save(sitting);
    } else if (loaded.played || sitting.desktop.front() == nullptr) {
        sitting.say(loaded.news);
    } else {
        ask(sitting, tr("Load"), tr(loaded.news), {{tr("~O~K")}});
    }
}

void offer_previous_save(Sitting& sitting) {
    const Words& tr = sitting.tr;
    const ui::Action decline = [&sitting] { sitting.archive.choose_slot(sitting.archive.slot()); };
    ask(sitting, tr("Load"),
        tr("That save is damaged, or does not fit this game.") + " " +
            tr("Load the one before it?"),
        {{tr("~Y~es"), [&sitting] { load_chosen(sitting); }}, {tr("~N~o"), decline}})
        .on_cancel = decline;
}

void ending(Sitting& sitting) {
    const Words& tr = sitting.tr;
    const bool won = rules::outcome_of(sitting.session.world()) == rules::Outcome::won;
    const rules::Score score = rules::score_of(sitting.session);
    const HighScore latest{sitting.played.player, score.points, won, score.turns,
                           std::to_string(sitting.played.earlier.start.seed)};
    ui::Window& window = sitting.desktop.open(won ? tr("Victory") : tr("The end"),
                                              {.closable = false, .name = "ending"});
    const ui::Text::Options centred{ui::Align::middle};
    window.content.add_space();
    window.content.add<ui::Text>(won ? "{green}" + tr(sitting.interface.won)
                                     : "{red}" + tr(sitting.interface.lost),
                                 centred);
    window.content.add_space();
    window.content.add<ui::Text>(
        tr("{} gold, {} defeated, {} turns", score.gold, score.monsters, score.turns) + "\n{gold}" +
            tr("Score: {}", score.points),
        centred);
    if (const std::vector<HighScore> best = sitting.archive.scores(latest); !best.empty()) {
        window.content.add_space();
        add_table(sitting, window, best, latest);
    }
    window.content.add_space();
    // These leave the ending open behind them, to come back to.
    ui::Group& row = window.content.add_row();
    window.on_accept = [&sitting] { new_game(sitting); };
    row.add<ui::PushButton>(tr("~A~gain"), window.on_accept);
    row.add<ui::PushButton>(tr("~L~oad"), [&sitting] { load(sitting); });
    row.add<ui::PushButton>(tr("~T~itle"), [&sitting] {
        sitting.take_up(sitting.archive.new_game(sitting.setup.start), true);
    });
    row.add<ui::PushButton>(tr("~Q~uit"), [&sitting] { sitting.quit(); });
}

void scores(Sitting& sitting) {
    const Words& tr = sitting.tr;
    ui::Window& window = open_window(sitting, tr("Scores"), "scores");
    window.content.add_space();
    if (const std::vector<HighScore> best = sitting.archive.scores(); best.empty()) {
        window.content.add<ui::Text>(tr("No game has ended yet."));
    } else {
        add_table(sitting, window, best, {});
    }
    add_buttons(window, {{tr("~O~K")}});
}

} // namespace curio::player::screens
