// The native build's side of the emulator tests. It reads a request as JSON, and prints what the
// game's characters mean and the screens that it shows for each list of keys.
#include "export/pocket/native.hpp"
#include "game/load.hpp"

#include <nlohmann/json.hpp>

#include <iostream>

namespace {

using namespace curio;
using Json = nlohmann::json;

/// As many as the tests let pass when they wait: enough for anything to settle.
constexpr int ticks_of_a_wait = 250;

Json screen_of(const pocket::Native& native, Size size) {
    std::vector<int> codes;
    std::vector<int> inks;
    for (const Point at : points(size)) {
        codes.push_back(native.code_at(at));
        inks.push_back(native.ink_at(at));
    }
    return {{"codes", codes}, {"inks", inks}};
}

Json answer(const Json& request) {
    const game::Game game = game::open_game(request.at("game"), {request.at("set")});
    const pocket::Machine& machine =
        *pocket::machine_named(request.at("target").get<std::string>());
    pocket::Features features;
    for (const std::string name : request.at("features")) {
        features.insert(static_cast<game::Feature>(std::ranges::find(game::feature_names, name) -
                                                   game::feature_names.begin()));
    }
    pocket::Native native(machine, make_tables(game, machine, features));
    const pocket::Tables& tables = native.tables();

    Json json{{"codes", tables.tables.at("thing_code").bytes}, {"settings", tables.settings}};
    for (const dungeon::ThingType& thing : tables.things) {
        json["things"].push_back({{"name", thing.name}, {"kind", name_of(thing.kind)}});
    }
    for (const art::Color color : machine.palette) {
        json["palette"].push_back({color.r, color.g, color.b});
    }
    for (const pocket::Character& character : pocket::characters()) {
        json["rom"][std::to_string(character.code)] = character.dots;
    }
    // A key of 0 is a wait, and one of 1 asks for the screen.
    for (const Json& play : request.at("plays")) {
        Json screens;
        native.start(play.at("seed"));
        for (const pocket::Byte key : play.at("keys")) {
            if (key == 1) {
                screens.push_back(screen_of(native, machine.screen));
            } else {
                key == 0 ? native.idle(ticks_of_a_wait) : native.press(key);
            }
        }
        json["plays"].push_back(screens);
    }
    return json;
}

} // namespace

int main() {
    std::cout << answer(Json::parse(std::cin)) << '\n';
}
