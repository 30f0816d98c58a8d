#include "base/text.hpp"
#include "playtest/tables.hpp"

#include <fmt/core.h>

namespace curio::playtest {
namespace {

/// A label longer than this gets a line of its own.
constexpr std::size_t longest_label = 44;

/// A game's text must not steer the terminal.
std::string printable(std::string_view text) {
    std::string plain;
    for (const char32_t letter : code_points(text)) {
        plain += letter < 0x20 || (letter >= 0x7f && letter < 0xa0) ? " " : to_utf8(letter);
    }
    return plain;
}

std::string text_of(const Table& table, std::size_t sides) {
    std::vector<Row> rows{{table.title}};
    for (std::size_t i = 0; i < sides * table.columns.size(); ++i) {
        rows.front().figures.push_back({table.columns[i % table.columns.size()]});
    }
    for (const Row& row : table.rows) {
        rows.push_back({"  " + printable(row.label), row.figures});
    }
    std::size_t label_width = 20;
    std::vector<std::size_t> widths(rows.front().figures.size(), 6);
    for (const Row& row : rows) {
        const std::size_t length = code_points(row.label).size();
        label_width = std::max(label_width, length > longest_label ? 0 : length);
        for (std::size_t i = 0; i < widths.size(); ++i) {
            widths[i] = std::max(widths[i], code_points(row.figures[i].text).size());
        }
    }
    std::string text;
    for (const Row& row : rows) {
        const bool own_line = code_points(row.label).size() > label_width;
        text += own_line ? row.label + "\n" : "";
        text += fmt::format("{:<{}}", own_line ? "" : row.label, label_width);
        for (std::size_t i = 0; i < widths.size(); ++i) {
            text += i > 0 && i % table.columns.size() == 0 ? "  |" : "";
            text += fmt::format("  {:>{}}", row.figures[i].text, widths[i]);
        }
        text += "\n";
    }
    return table.note.empty() ? text : text + "  " + table.note + "\n";
}

} // namespace

std::string text_report(Summaries summaries) {
    const Summary& last = summaries.back();
    std::string text = fmt::format("{}: {}\n", printable(last.trial.game->title), headline(last));
    if (summaries.size() > 1) {
        text += fmt::format("Left: {}. Right: {}.\n", balance_of(summaries.front()),
                            printable(balance_of(last)));
    } else if (!last.trial.overrides.empty()) {
        text += fmt::format("With {}.\n", printable(balance_of(last)));
    }
    for (const Table& table : tables_of(summaries)) {
        text += "\n" + text_of(table, summaries.size());
    }
    return text;
}

} // namespace curio::playtest
