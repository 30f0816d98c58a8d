#include "base/text.hpp"
#include "playtest/charts.hpp"
#include "playtest/tables.hpp"

#include <fmt/core.h>

namespace curio::playtest {
namespace {

constexpr const char* style = R"(
:root{color-scheme:dark;--ink:#e8e4da;--dim:#a09cb0;--line:#38354a;--side:#62b6e8}
body{margin:0 auto;padding:24px;max-width:1180px;background:#16141f;color:var(--ink);
font:15px/1.45 system-ui,sans-serif}
h1{margin:0;font-size:30px}h2{margin:0 0 8px;font-size:17px}h1,th{overflow-wrap:anywhere}
p,figcaption{margin:6px 0;color:var(--dim)}figure{margin:0}
.side0{--side:#62b6e8}.side1{--side:#f0a850}
.row{display:flex;flex-wrap:wrap;gap:16px;margin:16px 0}
section{flex:1 1 auto;padding:16px;background:#201e2d;border-radius:8px;overflow-x:auto}
.even section{flex:1 1 220px}
.big{display:block;font-size:32px;font-weight:600;color:var(--side)}
.key{margin-right:20px;color:var(--side)}.key:before{content:"\25A0  "}
table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums}
th,td{padding:3px 8px;text-align:right;font-weight:400}td{white-space:nowrap}
th:first-child{text-align:left;padding-left:0}thead th{color:var(--side)}
tbody tr{border-top:1px solid var(--line)}
.bar{display:inline-block;width:90px;height:9px;margin-left:8px;background:var(--line)}
.bar i{display:block;height:100%;background:var(--side)}.bar .worse{background:#e86060}
svg{display:block;width:100%}.chart rect{fill:var(--side)}.axis{stroke:var(--line)}
.chart text{fill:var(--dim);font-size:11px}
.maps{display:grid;grid-template-columns:repeat(auto-fill,minmax(260px,1fr));gap:16px}
.pairs{grid-template-columns:1fr 1fr}
.map{height:220px;background:#100e17;shape-rendering:crispEdges}
.lattice{stroke:#2c2a3c;stroke-width:.08;shape-rendering:auto}.ground{fill:#3c3950}
.start,.exit{fill:none;stroke-width:.2;shape-rendering:auto}.start{stroke:#fff}.exit{stroke:#70e090}
figcaption b{color:var(--side)}
.heat{display:inline-block;width:90px;height:9px;
background:linear-gradient(90deg,hsl(0,95%,30%),hsl(26,95%,54%),hsl(52,95%,64%))}
)";

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char32_t letter : code_points(text)) {
        const bool markup =
            std::u32string_view(U"<>&\"'").find(letter) != std::u32string_view::npos;
        safe += markup ? fmt::format("&#{};", static_cast<int>(letter))
                       : to_utf8(letter < 0x20 ? U' ' : letter);
    }
    return safe;
}

std::string section(std::string_view title, const std::string& body) {
    return fmt::format("<section><h2>{}</h2>{}</section>\n", escaped(title), body);
}

std::string html_of(const Table& table, std::size_t sides) {
    const std::size_t width = table.columns.size();
    std::string html = "<table><thead><tr><th></th>";
    for (std::size_t i = 0; i < sides * width; ++i) {
        html +=
            fmt::format("<th class='side{}'>{}</th>", i / width, escaped(table.columns[i % width]));
    }
    html += "</tr></thead><tbody>";
    for (const Row& row : table.rows) {
        html += fmt::format("\n<tr><th>{}</th>", escaped(row.label));
        for (std::size_t i = 0; i < row.figures.size(); ++i) {
            const Figure& figure = row.figures[i];
            html += fmt::format("<td class='side{}'>{}", i / width, escaped(figure.text));
            if (figure.bar) {
                html += fmt::format("<span class='bar'><i{} style='width:{:.1f}%'></i></span>",
                                    *figure.bar < 0 ? " class='worse'" : "",
                                    std::abs(*figure.bar) * 100);
            }
            html += "</td>";
        }
        html += "</tr>";
    }
    html += "</tbody></table>";
    return section(table.title,
                   table.note.empty() ? html : html + "<p>" + escaped(table.note) + "</p>");
}

template <typename TextOf>
std::string big_figure(const char* title, Summaries summaries, TextOf text_of) {
    std::string html;
    for (std::size_t side = 0; side < summaries.size(); ++side) {
        html += fmt::format("<span class='big side{}'>{}</span>", side, text_of(summaries[side]));
    }
    return section(title, html);
}

std::string overview(Summaries summaries) {
    const auto mean = [](Spread Summary::*field) {
        return [field](const Summary& summary) {
            return fmt::format("{:.0f}", (summary.*field).mean());
        };
    };
    return "<div class='row even'>" +
           big_figure("Won", summaries, [](const Summary& s) { return percent(s.share(s.won)); }) +
           big_figure("Stuck", summaries,
                      [](const Summary& s) { return std::to_string(s.stuck); }) +
           big_figure("Mean score", summaries, mean(&Summary::score)) +
           big_figure("Mean turns", summaries, mean(&Summary::turns)) +
           "</div><div class='row even'>" +
           section("Runs by score", histogram(summaries, &Summary::score)) +
           section("Runs by gold banked", histogram(summaries, &Summary::banked)) +
           section("Runs by turns", histogram(summaries, &Summary::turns)) + "</div>";
}

bool has_a_picture(Summaries summaries, const std::string& name) {
    return std::any_of(summaries.begin(), summaries.end(), [&](const Summary& summary) {
        return std::any_of(
            summary.levels.begin(), summary.levels.end(), [&](const LevelSummary& level) {
                return level.name == name &&
                       (level.deaths > 0 || !summary.trial.game->find_level(name)->generated);
            });
    });
}

std::string heat_maps(Summaries summaries) {
    std::string html = fmt::format(
        "<p>Few <span class='heat'></span> the most on a cell of that level. A white ring is "
        "the start, and a green one an exit. A generated level is another map in each run, so its "
        "walls are left out, as is all of it if nobody died there.</p><div class='maps{}'>",
        summaries.size() > 1 ? " pairs" : "");
    for (const LevelSummary& named : summaries.back().levels) {
        for (std::size_t side = 0; side < summaries.size(); ++side) {
            for (const LevelSummary& level : summaries[side].levels) {
                if (level.name == named.name && has_a_picture(summaries, level.name)) {
                    html += fmt::format("\n<figure class='side{}'>{}<figcaption><b>{}</b>: {} {}"
                                        "</figcaption></figure>",
                                        side, heat_map(summaries[side], level), escaped(level.name),
                                        level.deaths, level.deaths == 1 ? "death" : "deaths");
                }
            }
        }
    }
    return section("Where they died", html + "</div>");
}

} // namespace

std::string html_report(Summaries summaries) {
    const std::string title = escaped(summaries.back().trial.game->title);
    std::string html = fmt::format(
        "<!doctype html>\n<html lang='en'><head><meta charset='utf-8'>"
        "<meta name='viewport' content='width=device-width,initial-scale=1'>"
        "<title>Playtest of {0}</title><style>{1}</style></head>\n<body><h1>{0}</h1><p>{2}</p><p>",
        title, style, headline(summaries.back()));
    for (std::size_t side = 0; side < summaries.size(); ++side) {
        if (!summaries.back().trial.overrides.empty()) {
            html += fmt::format("<span class='key side{}'>{}</span>", side,
                                escaped(balance_of(summaries[side])));
        }
    }
    html += "</p>" + overview(summaries) + "<div class='row'>";
    for (const Table& table : tables_of(summaries)) {
        html += html_of(table, summaries.size());
    }
    return html + "</div>" + heat_maps(summaries) + "</body></html>\n";
}

} // namespace curio::playtest
