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
    // A drawn level is known by its file. A generated one has only its name.
    const std::string which =
        finding.seed ? fmt::format("level \"{}\", seed {}: ", finding.level, *finding.seed) : "";
    return Problem{finding.origin, fmt::format("{}{}: {}", which, name_of(finding.found.kind),
                                               finding.found.message)}
        .text();
}

std::string text_of(const Note& note) {
    return "note: " + note.message;
}

std::string json_of(const std::vector<Finding>& findings, const std::vector<Note>& notes) {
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
    return fmt::format(R"({{"ok":{},"findings":[{}]{}}})", findings.empty(), list,
                       notes.empty() ? "" : R"(,"notes":)" + line_of(remarks));
}

} // namespace curio::check
