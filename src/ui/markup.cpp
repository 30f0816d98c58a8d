#include "ui/markup.hpp"

#include "base/text.hpp"

namespace curio::ui {
namespace {

constexpr std::size_t longest_tag = 32;

std::optional<art::Color> color_of(std::string_view tag, const Theme& theme) {
    if (const auto named = theme.colors.find(tag); named != theme.colors.end()) {
        return named->second;
    }
    return tag.starts_with('#') ? art::parse_color(tag) : std::nullopt;
}

/// Latin-1, Greek and Cyrillic capitals all lie 32 before their small letters.
char32_t folded(char32_t c) {
    const bool capital = (c >= 'A' && c <= 'Z') || (c >= U'À' && c <= U'Þ') ||
                         (c >= U'Α' && c <= U'Ω') || (c >= U'А' && c <= U'Я');
    return capital ? c + 32 : c;
}

} // namespace

std::string escaped(std::string_view text) {
    std::string markup;
    for (const char c : text) {
        markup.append(c == '{' ? 2 : 1, c);
    }
    return markup;
}

Line verbatim(std::string_view text) {
    Line line;
    for (const char32_t c : code_points(text)) {
        line.push_back({c < ' ' && c != '\n' ? U' ' : c});
    }
    return line;
}

Line parsed(std::string_view markup, const Theme& theme) {
    Line line;
    std::vector<art::Color> inks{{}};
    const auto take = [&](std::size_t length, std::size_t skipped) {
        for (const Letter letter : verbatim(markup.substr(0, length))) {
            line.push_back({letter.character, inks.back()});
        }
        markup.remove_prefix(std::min(markup.size(), length + skipped));
    };
    while (take(std::min(markup.find('{'), markup.size()), 0), !markup.empty()) {
        const std::size_t close = markup.substr(0, longest_tag).find('}');
        const std::string_view tag = close == markup.npos ? "" : markup.substr(1, close - 1);
        if (markup.starts_with("{{")) {
            take(1, 1);
        } else if (tag == "/") {
            inks.resize(std::max<std::size_t>(inks.size() - 1, 1));
            take(0, close + 1);
        } else if (const auto color = color_of(tag, theme)) {
            inks.push_back(*color);
            take(0, close + 1);
        } else {
            take(1, 0);
        }
    }
    return line;
}

std::vector<Line> wrapped(const Line& text, int columns) {
    const auto width = static_cast<std::size_t>(std::max(columns, 1));
    const auto is_space = [](Letter letter) { return letter.character == ' '; };
    std::vector<Line> lines(1);
    bool broken = false;
    for (const Letter letter : text) {
        if (letter.character == '\n') {
            lines.resize(lines.size() + (broken ? 0 : 1));
            broken = false;
        } else if (lines.back().size() < width) {
            if (!broken || !is_space(letter)) {
                lines.back().push_back(letter);
                broken = false;
            }
        } else {
            Line& full = lines.back();
            const auto space = std::find_if(full.rbegin(), full.rend(), is_space);
            Line next;
            if (!is_space(letter)) {
                if (space != full.rend()) {
                    next.assign(space.base(), full.end());
                    full.erase(space.base() - 1, full.end());
                }
                next.push_back(letter);
            }
            broken = next.empty();
            lines.push_back(std::move(next));
        }
    }
    if (lines.back().empty()) {
        lines.pop_back();
    }
    return lines;
}

Label::Label(std::string_view marked) : text(verbatim(marked)) {
    for (std::size_t i = 0; i + 2 < text.size() && hot < 0; ++i) {
        if (text[i].character == '~' && text[i + 2].character == '~') {
            hot = static_cast<int>(i);
            text.erase(text.begin() + hot + 2);
            text.erase(text.begin() + hot);
        }
    }
}

bool Label::answers_to(char32_t typed) const {
    return hot >= 0 && folded(text[static_cast<std::size_t>(hot)].character) == folded(typed);
}

} // namespace curio::ui
