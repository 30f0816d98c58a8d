#include "export/pocket/budget.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace curio::pocket {

std::string text_of(const Fitted& fitted, const Machine& machine) {
    std::string text = fmt::format("The {} has {} bytes.\n", machine.title, machine.memory());
    for (const Cost& cost : fitted.costs) {
        text += fmt::format("{:7}  {:8} {}\n", cost.bytes, cost.kind, cost.name);
    }
    text += fmt::format("{:7}  left\n", fitted.free_bytes);
    text += fitted.left_out.empty() ? "" : "\nLeft out:\n";
    for (const LeftOut& feature : fitted.left_out) {
        text += fmt::format("  {}: {}{}\n", name_of(feature.feature), feature.reason,
                            feature.bytes ? fmt::format(" for {} bytes", *feature.bytes) : "");
    }
    if (!fitted.tables.omissions.empty()) {
        text += "\n" + text_of(fitted.tables.omissions) + "\n";
    }
    return text;
}

std::string json_of(const Fitted& fitted, const Machine& machine) {
    using Json = nlohmann::ordered_json;
    Json json{{"target", machine.name},
              {"memory", machine.memory()},
              {"used", machine.memory() - fitted.free_bytes},
              {"free", fitted.free_bytes},
              {"file_size", fitted.program.size()}};
    for (const char* list : {"costs", "features", "left_out", "not_carried"}) {
        json[list] = Json::array();
    }
    for (const Cost& cost : fitted.costs) {
        json["costs"].push_back({{"kind", cost.kind}, {"name", cost.name}, {"bytes", cost.bytes}});
    }
    for (const game::Feature feature : fitted.features) {
        json["features"].push_back(name_of(feature));
    }
    for (const LeftOut& feature : fitted.left_out) {
        Json entry{{"name", name_of(feature.feature)}, {"reason", feature.reason}};
        if (feature.bytes) {
            entry["bytes"] = *feature.bytes;
        }
        json["left_out"].push_back(entry);
    }
    for (const Omission& omission : fitted.tables.omissions) {
        json["not_carried"].push_back({{"name", omission.name}, {"reason", omission.reason}});
    }
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace curio::pocket
