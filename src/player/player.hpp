// A game being played: input into commands, and the World into frames. It never blocks.
#pragma once

#include "player/archive.hpp"
#include "player/controls.hpp"
#include "player/hud.hpp"
#include "views/first_person/transition.hpp"
#include "views/first_person/view.hpp"

namespace curio::player {

class Player : public platform::App {
public:
    /// `warn` hears of what is amiss with a level's art, when the player reaches it, and of
    /// saves that fail. It carries on from `resumed`, if given; `start` is for playing again.
    Player(std::shared_ptr<const game::Game> game, const rules::Start& start, Warn warn,
           Keeping keeping = {}, std::optional<rules::Playthrough> resumed = {});

    platform::Frame frame(const platform::Input& input, int elapsed_ms) override;
    const rules::Session& session() const { return session_; }
    /// Autosaves and records. Call it when the window has closed.
    void leave();

private:
    void act(const std::string& action);
    void command(const rules::Command& command);
    void steer_menu(const std::string& action);
    std::optional<int> pass_time(int elapsed_ms);
    void take_in_events();
    void load();
    void take_up(rules::Playthrough other);
    void greet();
    std::optional<int> draw();

    std::shared_ptr<const game::Game> game_;
    rules::Start start_;
    Warn warn_;
    Archive archive_;
    rules::Playthrough played_;
    rules::Session& session_ = played_.session;
    first_person::View view_;
    Controls controls_;
    Hud hud_;
    Menu menu_;

    bool transitions_;
    bool fullscreen_;
    bool quit_ = false;
    std::int64_t clock_ms_ = 0;
    int owed_ticks_x1000_ = 0;
    std::int64_t quit_confirmed_until_ms_ = -1;
    first_person::Transition transition_;
    int transition_age_ms_ = 0;
    raster::Screen moving_;
    art::Image picture_;
};

} // namespace curio::player
