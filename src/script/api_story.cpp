// What the party carries, what it is told and asked, time, chance, and where the game goes next.
#include "script/api.hpp"

#include "rules/goal.hpp"
#include "rules/inventory.hpp"
#include "script/functions.hpp"
#include "script/library.hpp"
#include "script/values.hpp"

#include <cmath>

namespace curio::script {
namespace {

using namespace rules;
using dungeon::Kind;

constexpr int most_at_once = 1000;
constexpr std::size_t most_timers = 1000;
constexpr int most_options = 16;

const dungeon::ThingType& carried_type(const Request& request) {
    const dungeon::ThingType& type = request.named(1, "item", request.play.game.things).second.type;
    if (!can_be_carried(type.kind)) {
        request.refuse(fmt::format("\"{}\" can't be carried.", type.name));
    }
    return type;
}

int how_many(const Request& request) {
    return request.given(2) ? request.whole(2, "the count", 0, most_at_once) : 1;
}

/// Leaves out what is worn.
int in_pack(const Party& party, const dungeon::ThingType& type) {
    if (type.kind == Kind::key || type.kind == Kind::gate_key) {
        return type.kind == Kind::key ? party.keys
                                      : static_cast<int>(party.gate_keys >> type.letter & 1);
    }
    const auto held = party.items.find(type.name);
    return held == party.items.end() ? 0 : held->second;
}

int count(const Request& request) {
    return request.integer(in_pack(request.play.world.party, carried_type(request)));
}

int give_item(const Request& request) {
    const dungeon::ThingType& type = carried_type(request);
    for (int left = how_many(request); left > 0; --left) {
        spend(request.lua, steps_to_act);
        give(request.play, type.name);
    }
    return 0;
}

int take_item(const Request& request) {
    Party& party = request.play.world.party;
    const dungeon::ThingType& type = carried_type(request);
    const int wanted = how_many(request);
    if (in_pack(party, type) < wanted) {
        return request.truth(false);
    }
    for (int taken = 0; taken < wanted; ++taken) {
        if (type.kind == Kind::key) {
            --party.keys;
        } else if (type.kind == Kind::gate_key) {
            party.gate_keys &= ~(1U << type.letter);
        } else {
            take(request.play, type.name);
        }
    }
    return request.truth(true);
}

int gold(const Request& request) {
    const Party& party = request.play.world.party;
    return request.integer(party.gold) + request.integer(party.banked);
}

int earn(const Request& request) {
    int& carried = request.play.world.party.gold;
    carried = bounded(carried + request.whole(1, "the amount"));
    return 0;
}

int pay_gold(const Request& request) {
    return request.truth(pay(request.play, request.whole(1, "the price")));
}

int say(const Request& request) {
    request.play.raise(Happening::said, no_entity, no_entity, 0, request.text(1, "the text"));
    return 0;
}

int print(const Request& request) {
    const int values = lua_gettop(request.lua);
    lua_pushliteral(request.lua, "");
    for (int i = 1; i <= values; ++i) {
        lua_pushstring(request.lua, i > 1 ? " " : "");
        push_as_text(request.lua, i);
        lua_concat(request.lua, 3);
    }
    lua_insert(request.lua, 1);
    return say(request);
}

/// Checked now, while the error can still name the line.
std::string function_name(const Request& request, int index) {
    if (lua_isfunction(request.lua, index)) {
        request.refuse("give the function's name in quotes, as a function itself can't be saved.");
    }
    std::string name = request.text(index, "the function's name");
    push_function(request.lua, name);
    lua_pop(request.lua, 1);
    return name;
}

Choice::Option option_at(const Request& request, int index) {
    lua_State* lua = request.lua;
    if (!lua_istable(lua, index)) {
        request.refuse("each option must be a table, such as {\"Yes\", \"agree\"}.");
    }
    for (int part = 1; part <= 3; ++part) {
        lua_geti(lua, index, part);
    }
    return {request.text(index + 1, "an option's label"),
            request.given(index + 2) ? function_name(request, index + 2) : "",
            value_at(lua, index + 3, "the option's argument", most_argument_bytes)};
}

int ask(const Request& request) {
    lua_State* lua = request.lua;
    Choice choice{.text = request.text(1, "the question"),
                  .from_script = true,
                  .insists = lua_toboolean(lua, 3) != 0};
    const lua_Integer options = lua_istable(lua, 2) ? luaL_len(lua, 2) : 0;
    if (options < 1 || options > most_options) {
        request.refuse(fmt::format(
            "give it a list of 1 to {} options, such as {{{{\"Yes\", \"agree\"}}, {{\"No\"}}}}.",
            most_options));
    }
    for (lua_Integer option = 1; option <= options; ++option) {
        spend(lua, steps_to_act);
        lua_settop(lua, 2);
        lua_geti(lua, 2, option);
        choice.options.push_back(option_at(request, 3));
    }
    World& world = request.play.world;
    const bool can_ask = !world.choice && world.outcome == Outcome::playing;
    if (can_ask) {
        world.choice = std::move(choice);
    }
    return request.truth(can_ask);
}

int after(const Request& request) {
    World& world = request.play.world;
    if (world.timers.size() >= most_timers) {
        request.refuse(
            fmt::format("{} timers are waiting already, which is the most.", most_timers));
    }
    const Ticks delay =
        std::llround(request.number(1, "the number of turns", 0, largest_number) * ticks_a_turn);
    Timer timer{world.now + delay, function_name(request, 2),
                value_at(request.lua, 3, "the timer's argument", most_argument_bytes)};
    world.timers.push_back(std::move(timer));
    return 0;
}

int cancel(const Request& request) {
    const std::string function = function_name(request, 1);
    std::erase_if(request.play.world.timers,
                  [&](const Timer& timer) { return timer.function == function; });
    return 0;
}

int time(const Request& request) {
    return request.integer(request.play.world.now / ticks_a_turn);
}

int level(const Request& request) {
    push_text(request.lua, request.floor.name);
    return 1;
}

int travel(const Request& request) {
    dungeon::Spot spot{request.text(1, "the level's name")};
    if (request.play.game.find_level(spot.level) == nullptr) {
        request.refuse_name("level", spot.level, request.play.game.level_names());
    }
    if (const auto place = request.given(2) ? request.place(2) : std::nullopt) {
        spot.cell = cell_of(*place);
    }
    request.play.journey = spot;
    return 0;
}

template <Outcome Ending>
int finish(const Request& request) {
    end_game(request.play, Ending);
    return 0;
}

int random(const Request& request) {
    constexpr int bound = 1'000'000'000;
    const bool two = request.given(2);
    if (!request.given(1) && !two) {
        lua_pushnumber(
            request.lua,
            std::ldexp(static_cast<double>(request.play.world.random("scripts").next() >> 11),
                       -53));
        return 1;
    }
    const int low = two ? request.whole(1, "the lowest", -bound, bound) : 1;
    const int high = request.whole(two ? 2 : 1, "the highest", low, bound);
    return request.integer(request.play.world.random("scripts").between(low, high));
}

} // namespace

void add_story(lua_State* lua) {
    add_functions(lua, {{"count", served<count, steps_to_look>},
                        {"give", served<give_item>},
                        {"take", served<take_item>},
                        {"gold", served<gold, steps_to_look>},
                        {"earn", served<earn>},
                        {"pay", served<pay_gold>},
                        {"say", served<say>},
                        {"ask", served<ask>},
                        {"after", served<after>},
                        {"cancel", served<cancel>},
                        {"time", served<time, steps_to_look>},
                        {"level", served<level, steps_to_look>},
                        {"travel", served<travel>},
                        {"win", served<finish<Outcome::won>>},
                        {"lose", served<finish<Outcome::lost>>}});
    lua_register(lua, "print", served<print>);
    lua_getglobal(lua, "math");
    add_functions(lua, {{"random", served<random, steps_to_look>}});
    lua_pop(lua, 1);
}

} // namespace curio::script
