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
    return json;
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

std::string json_of(const std::vector<Finding>& findings) {
    // Written a finding at a time: as one tree, a million of them would take gigabytes.
    std::string list;
    for (const Finding& finding : findings) {
        list += list.empty() ? "" : ",";
        list += json_of(finding).dump(-1, ' ', false, Json::error_handler_t::replace);
    }
    return fmt::format(R"({{"ok":{},"findings":[{}]}})", findings.empty(), list);
}

} // namespace curio::check
