// The player's screens. Each opens a window on the sitting's desktop and returns at once.
#pragma once

#include "player/sitting.hpp"
#include "ui/controls.hpp"
#include "ui/scrolling.hpp"

namespace curio::player::screens {

// menus.cpp
void title(Sitting& sitting);
void new_game(Sitting& sitting);
void pause(Sitting& sitting);
void confirm_quit(Sitting& sitting);
/// Gives the desktop the menu bar and status line that suit what is open.
void set_bars(Sitting& sitting);

// records.cpp
void save(Sitting& sitting);
void load(Sitting& sitting);
/// The chosen slot, or the save on offer.
void load_chosen(Sitting& sitting);
void offer_previous_save(Sitting& sitting);
void ending(Sitting& sitting);
void scores(Sitting& sitting);

// preferences.cpp
void options(Sitting& sitting);
void help(Sitting& sitting);

// party.cpp
void pack(Sitting& sitting);
void sheet(Sitting& sitting);

// story.cpp
void map(Sitting& sitting);
void log(Sitting& sitting);
/// Opens a window for what the World is asking, unless there is one.
void follow_choice(Sitting& sitting);
/// What `speaker`, a thing's name or empty, has to say at length.
void speech(Sitting& sitting, const std::string& speaker, const std::string& markup);

// dialogs.cpp
struct Answer {
    std::string label;
    /// Runs after the window has closed. May be empty.
    ui::Action action;
};

/// A row of buttons at the foot of a window. The first is what Enter does elsewhere in it.
void add_buttons(ui::Window& window, const std::vector<Answer>& answers);
ui::Window& ask(Sitting& sitting, const std::string& title, const std::string& markup,
                const std::vector<Answer>& answers, const std::string& name = "");
/// One that lies among the others, unless a dialog is open.
ui::Window& open_window(Sitting& sitting, const std::string& title, const std::string& name,
                        Point anchor = {1, 1});

} // namespace curio::player::screens
