#include "cli/commands.hpp"
#include "cli/game_flags.hpp"
#include "rules/observe.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace curio::cli {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(const rules::ThingState& thing, const rules::World& world) {
    Json json{{"kind", name_of(thing.kind)},
              {"x", thing.pose.cell.x},
              {"y", thing.pose.cell.y},
              {"name", rules::thing_names(world)[thing.name]}};
    if (thing.hp) {
        json["hp"] = *thing.hp;
    }
    if (dungeon::is_door(thing.kind)) {
        json["open"] = thing.open;
    }
    return json;
}

Json json_of(const rules::World& world) {
    const rules::PlayerState player = rules::player_of(world);
    Json things = Json::array();
    for (const rules::ThingState& thing : rules::things_of(world)) {
        things.push_back(json_of(thing, world));
    }
    return {{"outcome", rules::outcome_names[static_cast<std::size_t>(rules::outcome_of(world))]},
            {"hash", rules::hash_of(world)},
            {"level", rules::level_name(world)},
            {"time", rules::time_of(world)},
            {"player",
             {{"x", player.pose.cell.x},
              {"y", player.pose.cell.y},
              {"facing", name_of(player.pose.facing)},
              {"hp", player.hp},
              {"keys", player.keys},
              {"gate_keys", player.gate_keys},
              {"gold", player.gold}}},
            {"things", things}};
}

int run(const Arguments& arguments) {
    const rules::Session session = played(arguments);
    const rules::World& world = session.world();
    if (arguments.has("--json")) {
        fmt::print("{}\n", json_of(world).dump(-1, ' ', false, Json::error_handler_t::replace));
        return exit_done;
    }
    const rules::PlayerState player = rules::player_of(world);
    fmt::print("{}: at {},{} of level \"{}\", facing {}; hp {}, keys {}, gold {}\n",
               rules::outcome_names[static_cast<std::size_t>(rules::outcome_of(world))],
               player.pose.cell.x, player.pose.cell.y, rules::level_name(world),
               name_of(player.pose.facing), player.hp, player.keys, player.gold);
    return exit_done;
}

} // namespace

Command run_command() {
    return {"run", "Play commands with no window, and print the state",
            with_play_flags({game_argument(),
                             {"--do", "WORDS", "commands, such as \"east*3 use\""},
                             {"--json", "", "print the whole state as JSON"}}),
            run};
}

} // namespace curio::cli
