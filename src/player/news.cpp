#include "player/news.hpp"

#include "base/phrase.hpp"
#include "ui/markup.hpp"

namespace curio::player {
namespace {

using rules::Happening;

/// What fills a sentence's blanks, in order.
enum class Blanks : std::uint8_t { thing, amount, text, thing_and_amount };

struct Sentence {
    Happening what;
    const char* english;
    Blanks blanks = Blanks::thing;
    /// A colour of the theme.
    const char* color = "";
};

constexpr Sentence sentences[] = {
    {Happening::opened, phrase("The {} opens.")},
    {Happening::shut, phrase("The {} slams shut.")},
    {Happening::locked, phrase("The {} is locked.")},
    {Happening::switched, phrase("The {} clicks.")},
    {Happening::teleported, phrase("The world blinks.")},
    {Happening::fell, phrase("You fall!"), Blanks::thing, "red"},
    {Happening::dropped, phrase("You drop the {}.")},
    {Happening::equipped, phrase("You ready the {}.")},
    {Happening::unequipped, phrase("You put the {} away.")},
    {Happening::consumed, phrase("You use the {}.")},
    {Happening::sold, phrase("You sell the {} for {} gold."), Blanks::thing_and_amount, "gold"},
    {Happening::upgraded, phrase("You gain {}."), Blanks::text, "green"},
    {Happening::learnt, phrase("You learn {}."), Blanks::text, "green"},
    {Happening::banked, phrase("You bank {} gold."), Blanks::amount, "gold"},
    {Happening::noticed, phrase("The {} sees you!"), Blanks::thing, "orange"},
    {Happening::cast, phrase("You cast {}."), Blanks::text, "blue"},
    {Happening::levelled_up, phrase("You reach level {}!"), Blanks::amount, "green"},
    {Happening::exploded, phrase("The {} explodes!"), Blanks::thing, "orange"},
    {Happening::tipped_over, phrase("You tip the {} over.")},
};

std::string in(std::string_view color, const std::string& text) {
    return color.empty() ? text : "{" + std::string(color) + "}" + text + "{/}";
}

/// A blow to the party names the hero in the event's text, if there are several.
std::string news_of_blow(const rules::Event& event, const game::Game& game, const Words& tr) {
    const std::string attacker = tr.thing(event.source);
    const auto source = game.things.find(event.source);
    const bool plural =
        source != game.things.end() && source->second.type.kind == dungeon::Kind::spikes;
    if (event.thing != rules::player_name) {
        const std::string victim = tr.thing(event.thing);
        return event.source == rules::player_name
                   ? tr("You hit the {} for {}.", victim, event.amount)
               : plural ? tr("The {} hit the {} for {}.", attacker, victim, event.amount)
                        : tr("The {} hits the {} for {}.", attacker, victim, event.amount);
    }
    const std::string hero = event.text.empty() ? tr("you") : tr(event.text);
    return in("red", event.source == rules::player_name ? tr("You are hurt for {}.", event.amount)
                     : plural ? tr("The {} hit {} for {}.", attacker, hero, event.amount)
                              : tr("The {} hits {} for {}.", attacker, hero, event.amount));
}

} // namespace

std::string news_of(const rules::Event& event, const game::Game& game) {
    const Words tr(game);
    const bool ours = event.thing == rules::player_name;
    switch (event.what) {
    case Happening::arrived:
    case Happening::said:
    case Happening::refused:
        return tr(event.text);
    case Happening::script_failed:
        return in("red", ui::escaped(event.text));
    case Happening::picked_up:
        return in("gold", event.amount > 0
                              ? tr("You take the {}: {} gold.", tr.thing(event.thing), event.amount)
                              : tr("You take the {}.", tr.thing(event.thing)));
    case Happening::hit:
        return event.source.empty() ? "" : news_of_blow(event, game, tr);
    case Happening::missed:
        return event.source == rules::player_name ? tr("You miss.")
                                                  : tr("The {} misses.", tr.thing(event.source));
    case Happening::died:
        return !ours                ? tr("The {} falls.", tr.thing(event.thing))
               : event.text.empty() ? ""
                                    : in("red", tr("{} falls.", tr(event.text)));
    case Happening::afflicted:
        return ours ? in("purple", tr("You feel {}.", tr(event.text))) : "";
    default:
        break;
    }
    for (const auto& [what, english, blanks, color] : sentences) {
        if (what == event.what) {
            return in(color, blanks == Blanks::amount ? tr(english, event.amount)
                             : blanks == Blanks::text
                                 ? tr(english, tr(event.text))
                                 : tr(english, tr.thing(event.thing), event.amount));
        }
    }
    return "";
}

} // namespace curio::player
