#include "player/hud.hpp"

#include "rules/observe.hpp"
#include "ui/font.hpp"

#include <fmt/core.h>

namespace curio::player {
namespace {

using rules::Happening;

constexpr art::Color parchment = art::Color::rgb(0xf4ecd8);
constexpr art::Color gold = art::Color::rgb(0xf8d058);
constexpr art::Color blood = art::Color::rgb(0xf07868);
constexpr int margin = 4;
constexpr int line_height = ui::Font::glyph_side + 2;

std::string news_of(const rules::Event& event, const rules::Session& session) {
    const auto& things = session.game().things;
    const std::string title =
        things.contains(event.thing) ? things.at(event.thing).title : event.thing;
    switch (event.what) {
    case Happening::arrived:
        return session.game().find_level(rules::level_name(session.world()))->title;
    case Happening::locked:
        return fmt::format("The {} is locked.", title);
    case Happening::opened:
        return fmt::format("The {} opens.", title);
    case Happening::picked_up:
        return event.amount > 0 ? fmt::format("You take the {}: {} gold.", title, event.amount)
                                : fmt::format("You take the {}.", title);
    case Happening::hit:
        return fmt::format("You strike the {}.", title);
    case Happening::died:
        return fmt::format("The {} falls.", title);
    default:
        return "";
    }
}

/// `bottom` is just below the last line.
void draw_centred(art::Image& onto, const std::string& text, int bottom, art::Color color) {
    const auto lines = ui::wrapped(text, (onto.width() - 2 * margin) / ui::Font::glyph_side);
    int y = bottom - static_cast<int>(lines.size()) * line_height;
    for (const std::string& line : lines) {
        ui::built_in_font().draw(onto, {(onto.width() - ui::Font::width_of(line)) / 2, y}, line,
                                 color);
        y += line_height;
    }
}

void draw_status(const rules::PlayerState& player, art::Image& onto) {
    const ui::Font& font = ui::built_in_font();
    font.draw(onto, {margin, margin}, fmt::format("HP {}", player.hp), blood);
    draw_centred(onto, std::string(1, "NESW"[static_cast<int>(player.pose.facing)]),
                 margin + line_height, parchment);
    const int keys = player.keys + static_cast<int>(player.gate_keys.size());
    int y = margin;
    for (const auto& [count, label, color] :
         {std::tuple{player.gold, "Gold", gold}, {keys, "Keys", parchment}}) {
        if (count > 0) {
            const std::string text = fmt::format("{} {}", label, count);
            font.draw(onto, {onto.width() - margin - ui::Font::width_of(text), y}, text, color);
            y += line_height;
        }
    }
}

} // namespace

void Hud::hear(const rules::Session& session) {
    std::string heard;
    for (const rules::Event& event : session.events()) {
        if (const std::string news = news_of(event, session); !news.empty()) {
            heard += news + " ";
        }
    }
    if (!heard.empty()) {
        say(heard);
    }
}

void Hud::say(std::string news, int for_ms) {
    news_ = std::move(news);
    news_left_ms_ = for_ms;
}

void Hud::pass(int elapsed_ms) {
    news_left_ms_ = std::max(0, news_left_ms_ - elapsed_ms);
}

std::optional<int> Hud::wake_in_ms() const {
    return news_left_ms_ > 0 ? std::optional(news_left_ms_) : std::nullopt;
}

void Hud::draw(const rules::Session& session, art::Image& onto) const {
    const rules::PlayerState player = rules::player_of(session.world());
    const rules::Outcome outcome = rules::outcome_of(session.world());
    if (outcome == rules::Outcome::playing) {
        draw_status(player, onto);
    } else {
        for (art::Color& color : onto.values()) {
            color = art::mix(color, art::Color::rgb(0x14101c), 0.6);
        }
        const bool won = outcome == rules::Outcome::won;
        const std::string ending = !won ? "You have fallen."
                                   : player.gold > 0
                                       ? fmt::format("You made it out, with {} gold!", player.gold)
                                       : "You made it out!";
        draw_centred(onto, ending, onto.height() / 2, won ? gold : blood);
        draw_centred(onto, "Press Use (Space) to play again.", onto.height() / 2 + 3 * line_height,
                     parchment);
    }
    if (news_left_ms_ > 0) {
        draw_centred(onto, news_, onto.height() - margin + 2, parchment);
    }
}

} // namespace curio::player
