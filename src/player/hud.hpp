// What is shown during play, laid out by the game's [hud].
#pragma once

#include "player/sitting.hpp"

namespace curio::player {

class Hud {
public:
    /// The sitting must outlive this.
    explicit Hud(Sitting& sitting) : sitting_(sitting) {}

    /// Of the screen, in cells.
    Size size;

    /// Those of the present view.
    const game::Hud& panels() const;
    /// `prompt_at` is the cell just above the thing that can be used, if the view can tell.
    /// Returns the milliseconds until it changes by itself, if it will.
    std::optional<int> draw(art::Cells& cells, std::optional<Point> prompt_at);
    /// Returns whether there was something to click there, when it was last drawn.
    bool click(Point cell);
    /// Whether the log has room for all of this at once.
    bool fits_in_log(const std::string& markup) const;

private:
    struct Job;

    void draw(const Job& job);
    void draw_party(const Job& job);
    void draw_enemy(const Job& job) const;
    void draw_log(const Job& job);
    void draw_prompt(const Job& job) const;
    void draw_keys(const Job& job);
    void wake_in(std::optional<int> ms);

    Sitting& sitting_;
    std::optional<Point> prompt_at_;
    std::optional<int> wake_in_ms_;
    std::vector<Rect> cards_;
    ui::StatusLine keys_;
    Rect keys_row_;
};

/// A panel's pieces of text with their values filled in, but for those whose values are all
/// nothing.
std::vector<std::string> filled_in(const std::vector<std::string>& pieces, const Sitting& sitting);

void draw_health(const ui::Canvas& canvas, Rect row, int hp, int most);
void draw_mana(const ui::Canvas& canvas, Rect row, const rules::MemberState& member);

} // namespace curio::player
