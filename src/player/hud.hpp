// The interface over the scene: a compass, what the player carries, and a line of news.
#pragma once

#include "art/image.hpp"
#include "player/menu.hpp"

namespace curio::player {

class Hud {
public:
    /// How long the screen reddens when the player is hurt.
    static constexpr int flash_ms = 120;

    /// Turns the last command's events into news.
    void hear(const rules::Session& session);
    void say(std::string news, int for_ms = 2500);
    void pass(int elapsed_ms);
    /// When the news will go.
    std::optional<int> wake_in_ms() const;

    void draw(const rules::Session& session, const Menu& menu, art::Image& onto) const;

private:
    std::string news_;
    int news_left_ms_ = 0;
    int flash_left_ms_ = 0;
};

} // namespace curio::player
