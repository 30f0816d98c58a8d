#include "check/report.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace curio::check {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(const Finding& finding) {
    Json json{{"kind", name_of(finding.found.kind)},
              {"at", {finding.found.at.x, finding.found.at.y}},
              {"message", finding.found.message},
              {"level", finding.level},
              {"file", finding.origin.file}};
    if (finding.origin.line > 0) {
        json["line"] = finding.origin.line;
    }
    if (finding.origin.column > 0) {
        json["column"] = finding.origin.column;
    }
    if (const Point cell = finding.found.at + finding.corner; cell != finding.found.at) {
        json["editor_at"] = {cell.x, cell.y};
    }
    if (finding.seed) {
        json["seed"] = *finding.seed;
    }
    for (Point door : finding.found.losing_order) {
        json["order"].push_back({door.x, door.y});
    }
    for (std::size_t index = 0; index < finding.found.deeds.size(); ++index) {
        const auto [kind, site] = finding.found.deeds[index];
        json["actions"].push_back({{"thing", name_of(kind)},
                                   {"level", finding.deed_levels.at(index)},
                                   {"at", {site.at.x, site.at.y}}});
    }
    return json;
}

std::string line_of(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace

std::string text_of(const Finding& finding) {
    const Point at = finding.found.at;
    // A text map's cell is known by its line and column. Other levels need naming.
    std::string which;
    if (finding.seed) {
        which = fmt::format("level \"{}\", seed {}: ", finding.level, *finding.seed);
    } else if (finding.origin.line == 0) {
        which = fmt::format("level \"{}\", cell {},{}: ", finding.level, at.x, at.y);
    }
    std::string message =
        fmt::format("{}{}: {}", which, name_of(finding.found.kind), finding.found.message);
    if (const Point cell = at + finding.corner; cell != at) {
        message += fmt::format(
            " Cells count from the top left of what is painted: {},{} is {},{} in Tiled.", at.x,
            at.y, cell.x, cell.y);
    }
    return Problem{finding.origin, message}.text();
}

std::string text_of(const Note& note) {
    return "note: " + note.message;
}

std::string json_of(const std::vector<Finding>& findings, const std::vector<Note>& notes,
                    const std::vector<Problem>& warnings) {
    // Written a finding at a time: as one tree, a million of them would take gigabytes.
    std::string list;
    for (const Finding& finding : findings) {
        list += list.empty() ? "" : ",";
        list += line_of(json_of(finding));
    }
    Json remarks = Json::array();
    for (const Note& note : notes) {
        remarks.push_back({{"kind", note.kind}, {"name", note.name}, {"message", note.message}});
    }
    for (const Problem& warning : warnings) {
        remarks.push_back(
            {{"kind", "warning"}, {"name", warning.origin.file}, {"message", warning.text()}});
    }
    return fmt::format(R"({{"ok":{},"findings":[{}]{}}})", findings.empty(), list,
                       remarks.empty() ? "" : R"(,"notes":)" + line_of(remarks));
}

} // namespace curio::check
