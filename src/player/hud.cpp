#include "player/hud.hpp"

#include "player/news.hpp"
#include "ui/font.hpp"

#include <fmt/format.h>

namespace curio::player {
namespace {

constexpr art::Color parchment = art::Color::rgb(0xf4ecd8);
constexpr art::Color gold = art::Color::rgb(0xf8d058);
constexpr art::Color blood = art::Color::rgb(0xf07868);
constexpr art::Color night = art::Color::rgb(0x14101c);
constexpr std::size_t most_sentences = 4;
constexpr int margin = 4;
constexpr int line_height = ui::Font::glyph_side + 2;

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

void dim(art::Image& onto, Rect area, art::Color towards, double amount) {
    for (Point p : points(overlap(area, Rect::of(onto.size())))) {
        onto[p] = art::mix(onto[p], towards, amount);
    }
}

void draw_status(const rules::PlayerState& player, art::Image& onto) {
    const ui::Font& font = ui::built_in_font();
    int y = margin;
    for (const rules::MemberState& member : player.members) {
        const std::string mana =
            member.stats.at("mana") > 0 ? fmt::format(" MP {}", member.mana) : "";
        font.draw(onto, {margin, y},
                  fmt::format("{} {}{}", player.members.size() > 1 ? member.title : "HP", member.hp,
                              mana),
                  blood);
        y += line_height;
    }
    draw_centred(onto, std::string(1, "NESW"[static_cast<int>(player.pose.facing)]),
                 margin + line_height, parchment);
    const int keys = player.keys + static_cast<int>(player.gate_keys.size());
    y = margin;
    for (const auto& [count, label, color] : {std::tuple{player.gold, "Gold", gold},
                                              {player.banked, "Bank", gold},
                                              {keys, "Keys", parchment}}) {
        if (count > 0) {
            const std::string text = fmt::format("{} {}", label, count);
            font.draw(onto, {onto.width() - margin - ui::Font::width_of(text), y}, text, color);
            y += line_height;
        }
    }
}

void draw_menu(const Menu& menu, art::Image& onto) {
    const int columns = (onto.width() - 6 * margin) / ui::Font::glyph_side;
    const std::vector<std::string> text = ui::wrapped(menu.text, columns);
    const int count = static_cast<int>(menu.lines.size());
    const int shown =
        std::clamp(onto.height() / line_height - static_cast<int>(text.size()) - 7, 1, count);
    const int first = std::clamp(menu.cursor - shown / 2, 0, count - shown);
    const int height = (static_cast<int>(text.size()) + shown + 1) * line_height;
    Point at{3 * margin, std::max(0, onto.height() - height - 2 * line_height - margin)};
    dim(onto, {margin, at.y - 2 * margin, onto.width() - 2 * margin, height + 3 * margin}, night,
        0.8);
    for (const std::string& line : text) {
        ui::built_in_font().draw(onto, at, line, parchment);
        at.y += line_height;
    }
    for (int i = first; i < first + shown; ++i) {
        at.y += line_height;
        const std::string line = fmt::format("{} {}", i == menu.cursor ? ">" : " ",
                                             menu.lines[static_cast<std::size_t>(i)].label);
        ui::built_in_font().draw(onto, at, line, i == menu.cursor ? gold : parchment);
    }
}

} // namespace

void Hud::hear(const rules::Session& session) {
    std::vector<std::string> heard;
    for (const rules::Event& event : session.events()) {
        if (std::string news = news_of(event, session.game());
            !news.empty() && std::find(heard.begin(), heard.end(), news) == heard.end()) {
            heard.push_back(std::move(news));
            heard.erase(heard.begin(),
                        heard.end() - static_cast<int>(std::min(heard.size(), most_sentences)));
        }
        flash_left_ms_ = event.what == rules::Happening::hit && event.thing == rules::player_name
                             ? flash_ms
                             : flash_left_ms_;
    }
    if (!heard.empty()) {
        const std::string news = fmt::format("{}", fmt::join(heard, " "));
        say(news, 2000 + 50 * static_cast<int>(std::min<std::size_t>(news.size(), 400)));
    }
}

void Hud::say(std::string news, int for_ms) {
    news_ = std::move(news);
    news_left_ms_ = for_ms;
}

void Hud::pass(int elapsed_ms) {
    news_left_ms_ = std::max(0, news_left_ms_ - elapsed_ms);
    flash_left_ms_ = std::max(0, flash_left_ms_ - elapsed_ms);
}

std::optional<int> Hud::wake_in_ms() const {
    const int left_ms = flash_left_ms_ > 0 ? flash_left_ms_ : news_left_ms_;
    return left_ms > 0 ? std::optional(left_ms) : std::nullopt;
}

void Hud::draw(const rules::Session& session, const Menu& menu, art::Image& onto) const {
    const rules::PlayerState player = session.player();
    const rules::Outcome outcome = rules::outcome_of(session.world());
    if (outcome == rules::Outcome::playing) {
        dim(onto, flash_left_ms_ > 0 ? Rect::of(onto.size()) : Rect{}, art::Color::rgb(0xd02020),
            0.25);
        draw_status(player, onto);
        if (!menu.empty()) {
            draw_menu(menu, onto);
        } else if (const auto prompt = session.prompt()) {
            draw_centred(onto, prompt->text, margin + 3 * line_height, gold);
        }
    } else {
        dim(onto, Rect::of(onto.size()), night, 0.6);
        const bool won = outcome == rules::Outcome::won;
        const std::string ending =
            !won                ? "You have fallen."
            : player.banked > 0 ? fmt::format("You made it out, with {} gold!", player.banked)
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
