#include "player/player.hpp"

#include <fmt/core.h>

namespace curio::player {
namespace {

using first_person::Motion;

constexpr int frame_ms = 16;
constexpr int longest_catch_up_ms = 100;
constexpr int time_to_confirm_ms = 2500;
constexpr int time_to_consider_ms = 10000;

std::optional<int> soonest(std::initializer_list<std::optional<int>> times) {
    std::optional<int> first;
    for (std::optional<int> time : times) {
        first = time && (!first || *time < *first) ? time : first;
    }
    return first;
}

bool has(const std::vector<rules::Event>& events, rules::Happening what) {
    return std::any_of(events.begin(), events.end(),
                       [&](const rules::Event& event) { return event.what == what; });
}

} // namespace

Player::Player(std::shared_ptr<const game::Game> game, const rules::Start& start, Warn warn,
               Keeping keeping, std::optional<rules::Playthrough> resumed)
    : game_(std::move(game)), start_(start), warn_(std::move(warn)),
      archive_(game_, std::move(keeping), warn_),
      played_(resumed ? std::move(*resumed) : archive_.new_game(start)), view_(*game_),
      controls_(game_->preferences, game_->screen.viewport),
      transitions_(game_->preferences.transitions), fullscreen_(game_->preferences.fullscreen) {
    greet();
    if (!archive_.offer().empty()) {
        hud_.say(archive_.offer(), time_to_consider_ms);
    }
}

void Player::leave() {
    archive_.autosave(played_);
    archive_.record(played_);
}

void Player::load() {
    Archive::Loaded loaded = archive_.load();
    if (loaded.played) {
        take_up(std::move(*loaded.played));
    }
    hud_.say(loaded.news, archive_.offer().empty() ? time_to_confirm_ms : time_to_consider_ms);
}

void Player::take_up(rules::Playthrough other) {
    archive_.put_away(played_);
    played_ = std::move(other);
    transition_.motion = Motion::none;
    controls_.let_go();
    greet();
}

/// Names the first button of each movement, so that it stays true when they are rebound.
void Player::greet() {
    const auto key = [&](std::string_view action) {
        for (const auto& [button, bound] : game_->preferences.controls) {
            if (bound == action) {
                return label_of(button);
            }
        }
        return std::string("-");
    };
    menu_ = menu_of_choice(session_.world());
    const std::string& title = game_->find_level(rules::level_name(session_.world()))->title;
    hud_.say(fmt::format("{}\n{} {} step   {} {} strafe   {} {} turn\n{} use   {} fire   {} pack",
                         title, key("forward"), key("back"), key("left"), key("right"),
                         key("turn-left"), key("turn-right"), key("use"), key("fire"), key("pack")),
             6000);
    // What the game's `start` hook says, or its error, matters more than the buttons.
    if (has(session().events(), rules::Happening::said) ||
        has(session().events(), rules::Happening::script_failed)) {
        hud_.hear(session());
    }
}

platform::Frame Player::frame(const platform::Input& input, int elapsed_ms) {
    clock_ms_ += elapsed_ms;
    transition_age_ms_ += transition_.motion == Motion::none ? 0 : elapsed_ms;
    hud_.pass(elapsed_ms);
    for (const std::string& action : controls_.actions(input, elapsed_ms)) {
        act(action);
    }
    const std::optional<int> tick_ms = pass_time(elapsed_ms);
    const std::optional<int> redraw_ms = draw();
    return {&picture_,
            soonest({tick_ms, redraw_ms, controls_.wake_in_ms(), hud_.wake_in_ms(),
                     archive_.pass(elapsed_ms, played_)}),
            fullscreen_, quit_};
}

void Player::act(const std::string& action) {
    if (action == "fullscreen") {
        fullscreen_ = !fullscreen_;
    } else if (action == "transitions") {
        transitions_ = !transitions_;
        hud_.say(transitions_ ? "Steps are animated." : "Steps are instant.");
    } else if (action == "save") {
        hud_.say(archive_.save(played_));
    } else if (action == "load") {
        load();
    } else if (action == "next-slot") {
        hud_.say(archive_.next_slot());
    } else if (action == "quit" && menu_.empty()) {
        quit_ = clock_ms_ <= quit_confirmed_until_ms_;
        quit_confirmed_until_ms_ = clock_ms_ + time_to_confirm_ms;
        hud_.say("Press again to quit.", time_to_confirm_ms);
    } else if (!menu_.empty()) {
        steer_menu(action);
    } else if (rules::outcome_of(session_.world()) == rules::Outcome::playing) {
        if (action == "pack") {
            menu_ = menu_of_pack(session_);
            hud_.say(menu_.empty() ? "Your pack is empty." : "");
        } else {
            command(rules::parse_commands(action, "[controls]", *game_).front().command);
        }
    } else if (action == "use") {
        take_up(archive_.new_game(start_));
    }
}

void Player::steer_menu(const std::string& action) {
    const rules::Choice* choice = rules::choice_of(session_.world());
    if (action == "forward" || action == "back") {
        menu_.move_cursor(action == "back" ? 1 : -1);
    } else if (action == "use") {
        const Menu before = menu_;
        command(before.lines[static_cast<std::size_t>(before.cursor)].command);
        // A shop asks again after each sale, and the cursor stays on the same ware.
        menu_.cursor = menu_.text == before.text && before.cursor < std::ssize(menu_.lines)
                           ? before.cursor
                           : 0;
    } else if (choice == nullptr) {
        menu_ = {};
    } else if (!choice->insists) {
        command({rules::Verb::wait});
    }
}

/// Real time stands still while a menu is open, and never runs far to catch up after a stall.
std::optional<int> Player::pass_time(int elapsed_ms) {
    const auto running = [&] {
        return game_->clock == game::Clock::realtime && menu_.empty() &&
               rules::outcome_of(session_.world()) == rules::Outcome::playing;
    };
    owed_ticks_x1000_ = running() ? owed_ticks_x1000_ + std::min(elapsed_ms, longest_catch_up_ms) *
                                                            rules::ticks_a_second
                                  : 0;
    for (; owed_ticks_x1000_ >= 1000 && running(); owed_ticks_x1000_ -= 1000) {
        session_.apply({rules::Verb::tick});
        take_in_events();
    }
    return running() ? std::optional(frame_ms) : std::nullopt;
}

void Player::take_in_events() {
    hud_.hear(session_);
    menu_ = menu_of_choice(session_.world());
    if (has(session_.events(), rules::Happening::arrived)) {
        transition_.motion = Motion::none;
        controls_.let_go();
        if (!archive_.autosave(played_)) {
            hud_.say("The autosave failed. Is the disk full?");
        }
    }
    if (!menu_.empty()) {
        controls_.let_go();
    }
}

/// A transition that is under way is cut short: the World never waits for the picture.
void Player::command(const rules::Command& command) {
    const rules::Pose before = rules::player_pose(session_.world());
    view_.draw(session_.world(), clock_ms_);
    transition_.before = view_.screen().pixels;
    session_.apply(command);

    const rules::Pose after = rules::player_pose(session_.world());
    const bool bumped = before == after && command.verb == rules::Verb::forward;
    transition_.motion = !transitions_ ? Motion::none
                         : bumped      ? Motion::bump
                                       : first_person::motion_between(before, after);
    // Starting one frame in, the first picture after a press already shows movement.
    transition_age_ms_ = frame_ms;
    take_in_events();
}

std::optional<int> Player::draw() {
    std::optional<int> redraw_ms = view_.draw(session_.world(), clock_ms_);
    for (const Problem& warning : view_.take_warnings()) {
        warn_(warning);
    }
    const double progress = double(transition_age_ms_) / game_->preferences.transition_ms;
    if (transition_.motion == Motion::none || progress >= 1) {
        transition_.motion = Motion::none;
        show(view_.screen(), picture_);
    } else {
        const game::LevelPlan& plan = *game_->find_level(rules::level_name(session_.world()));
        moving_.palette = view_.screen().palette;
        transition_.draw(view_.screen().pixels, game_->screen.viewport,
                         game_->tilesets.at(plan.tileset).perspective, progress, moving_.pixels);
        show(moving_, picture_);
        redraw_ms = frame_ms;
    }
    hud_.draw(session_, menu_, picture_);
    return redraw_ms;
}

} // namespace curio::player
