#include "player/news.hpp"

#include <fmt/core.h>

namespace curio::player {
namespace {

using rules::Happening;

/// {0} is the thing's title, {1} the amount and {2} the event's text.
constexpr std::pair<Happening, std::string_view> sentences[] = {
    {Happening::arrived, "{2}"},
    {Happening::opened, "The {0} opens."},
    {Happening::shut, "The {0} slams shut."},
    {Happening::locked, "The {0} is locked."},
    {Happening::switched, "The {0} clicks."},
    {Happening::teleported, "The world blinks."},
    {Happening::fell, "You fall!"},
    {Happening::dropped, "You drop the {0}."},
    {Happening::equipped, "You ready the {0}."},
    {Happening::unequipped, "You put the {0} away."},
    {Happening::consumed, "You use the {0}."},
    {Happening::sold, "You sell the {0} for {1} gold."},
    {Happening::upgraded, "You gain {2}."},
    {Happening::learnt, "You learn {2}."},
    {Happening::banked, "You bank {1} gold."},
    {Happening::noticed, "The {0} sees you!"},
    {Happening::cast, "You cast {2}."},
    {Happening::levelled_up, "You reach level {1}!"},
    {Happening::exploded, "The {0} explodes!"},
    {Happening::tipped_over, "You tip the {0} over."},
    {Happening::said, "{2}"},
    {Happening::refused, "{2}"},
    {Happening::script_failed, "{2}"},
};

std::string title_of(const std::string& name, const game::Game& game) {
    const auto thing = game.things.find(name);
    return thing == game.things.end() ? name : thing->second.title;
}

std::string news_of_fight(const rules::Event& event, const game::Game& game) {
    const bool ours = event.thing == rules::player_name;
    const std::string victim = !ours                ? "the " + title_of(event.thing, game)
                               : event.text.empty() ? "you"
                                                    : event.text;
    const bool by_us = event.source == rules::player_name;
    const std::string attacker = by_us ? "You" : "The " + title_of(event.source, game);
    const bool plural = by_us || (game.things.contains(event.source) &&
                                  game.things.at(event.source).type.kind == dungeon::Kind::spikes);
    switch (event.what) {
    case Happening::hit:
        return event.source.empty() ? ""
                                    : fmt::format("{} {} {} for {}.", attacker,
                                                  plural ? "hit" : "hits", victim, event.amount);
    case Happening::missed:
        return fmt::format("{} {}.", attacker, plural ? "miss" : "misses");
    case Happening::died:
        return ours && event.text.empty()
                   ? ""
                   : fmt::format("{} falls.", ours ? victim : "T" + victim.substr(1));
    case Happening::afflicted:
        return ours ? fmt::format("You feel {}.", event.text) : "";
    default:
        return "";
    }
}

} // namespace

std::string news_of(const rules::Event& event, const game::Game& game) {
    const std::string title = title_of(event.thing, game);
    if (event.what == Happening::picked_up) {
        return event.amount > 0 ? fmt::format("You take the {}: {} gold.", title, event.amount)
                                : fmt::format("You take the {}.", title);
    }
    for (const auto& [what, sentence] : sentences) {
        if (what == event.what) {
            return fmt::format(fmt::runtime(sentence), title, event.amount, event.text);
        }
    }
    return news_of_fight(event, game);
}

} // namespace curio::player
