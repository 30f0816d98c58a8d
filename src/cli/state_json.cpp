#include "cli/state_json.hpp"

#include <nlohmann/json.hpp>

namespace curio::cli {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(Point position) {
    return {position.x, position.y};
}

Json json_of(const rules::ThingState& thing, const rules::World& world) {
    Json json{{"kind", name_of(thing.kind)},
              {"x", thing.pose.cell.x},
              {"y", thing.pose.cell.y},
              {"name", rules::thing_names(world)[thing.name]},
              {"id", thing.id},
              {"position", json_of(thing.position)}};
    if (thing.hp) {
        json["hp"] = *thing.hp;
    }
    if (dungeon::is_door(thing.kind)) {
        json["open"] = thing.open;
    } else if (thing.open) {
        json["on"] = true;
    }
    return json;
}

Json json_of(const rules::PlayerState& player) {
    Json party = Json::array();
    for (const rules::MemberState& member : player.members) {
        party.push_back({{"name", member.name},
                         {"hp", member.hp},
                         {"mana", member.mana},
                         {"rank", member.back_rank ? "back" : "front"},
                         {"stats", member.stats},
                         {"equipment", member.equipment},
                         {"statuses", member.statuses},
                         {"spells", member.spells}});
    }
    return {{"x", player.pose.cell.x},
            {"y", player.pose.cell.y},
            {"facing", name_of(player.pose.facing)},
            {"hp", player.hp},
            {"keys", player.keys},
            {"gate_keys", player.gate_keys},
            {"gold", player.gold},
            {"banked", player.banked},
            {"experience", player.experience},
            {"level", player.level},
            {"position", json_of(player.position)},
            {"items", player.items},
            {"upgrades", player.upgrades},
            {"party", party}};
}

Json json_of(const rules::Event& event) {
    const Point cell = rules::cell_of(event.position);
    return {{"what", rules::happening_names[static_cast<std::size_t>(event.what)]},
            {"x", cell.x},
            {"y", cell.y},
            {"thing", event.thing},
            {"source", event.source},
            {"amount", event.amount},
            {"text", event.text}};
}

} // namespace

std::string state_json(const rules::Session& session, bool with_events) {
    const rules::World& world = session.world();
    const rules::PlayerState player = session.player();
    Json json{{"outcome", rules::outcome_names[static_cast<std::size_t>(rules::outcome_of(world))]},
              {"hash", rules::hash_of(world)},
              {"level", rules::level_name(world)},
              {"ticks", rules::time_of(world)},
              {"danger", player.danger},
              {"reward", player.reward},
              {"player", json_of(player)},
              {"things", Json::array()}};
    for (const rules::ThingState& thing : rules::things_of(world)) {
        json["things"].push_back(json_of(thing, world));
    }
    if (const auto prompt = session.prompt()) {
        json["prompt"] = prompt->text;
    }
    if (const rules::Choice* choice = rules::choice_of(world)) {
        json["choice"]["text"] = choice->text;
        for (const rules::Choice::Option& option : choice->options) {
            json["choice"]["options"].push_back(option.label);
        }
    }
    if (with_events) {
        Json& events = json["events"] = Json::array();
        for (const rules::Event& event : session.events()) {
            events.push_back(json_of(event));
        }
    }
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace curio::cli
