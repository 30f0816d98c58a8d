// What each kind of interactable does. A new one is a class here, and a line in interaction_for().
#include "base/phrase.hpp"
#include "rules/fighters.hpp"
#include "rules/furniture.hpp"
#include "rules/interactables.hpp"
#include "rules/inventory.hpp"
#include "rules/luck.hpp"
#include "rules/spawn.hpp"
#include "rules/travel.hpp"

#include <fmt/core.h>

namespace curio::rules {
namespace {

using dungeon::Kind;
using Text = std::optional<std::string>;

Text about(const char* sentence, const Play& play, Entity thing) {
    return fmt::format(fmt::runtime(sentence), play.definition(thing).title);
}

Fixture& fixture(const Play& play, Entity thing) {
    return play.floor().get<Fixture>(thing);
}

const std::string& words_of(const Play& play, Entity thing) {
    const std::string& own = play.details(thing).text;
    return own.empty() ? play.definition(thing).text : own;
}

class OpenDoor : public Interaction {
    Text prompt(const Play& play, Entity door) const override {
        return play.floor().get<Door>(door).open ? std::nullopt
                                                 : about(phrase("Open the {}"), play, door);
    }
    void use(Play& play, Entity door) const override { push_door(play, door); }
};

/// So that no barrel can block the only way, even for a hero with nothing to shoot.
class TipBarrel : public Interaction {
    Text prompt(const Play& play, Entity barrel) const override {
        return about(phrase("Tip over the {}"), play, barrel);
    }
    void use(Play& play, Entity barrel) const override {
        play.raise(Happening::tipped_over, barrel, play.player());
        play.floor().remove(barrel);
    }
};

class ThrowSwitch : public Interaction {
    Text prompt(const Play& play, Entity lever) const override {
        const Floor& floor = play.floor();
        const auto wired = [&](Entity thing) { return floor.kind(thing) == Kind::wired_door; };
        if (floor.find_on(floor.cell(floor.player()), wired) != no_entity) {
            return std::nullopt;
        }
        return about(floor.kind(lever) == Kind::lever ? phrase("Pull the {}")
                                                      : phrase("Press the {}"),
                     play, lever);
    }
    void use(Play& play, Entity lever) const override { throw_switch(play, lever); }
};

class Climb : public Interaction {
    Text prompt(const Play& play, Entity stairs) const override {
        return about(phrase("Take the {}"), play, stairs);
    }
    void use(Play& play, Entity stairs) const override { set_out(play, stairs); }
};

/// An exit is stepped onto, not used, but it may ask whether to go on.
class Leave : public Interaction {
    Text prompt(const Play& /*play*/, Entity /*exit*/) const override { return std::nullopt; }
    void use(Play& play, Entity exit) const override { set_out(play, exit); }
    void answer(Play& play, Entity exit, const Choice::Option& option) const override {
        answer_whether_to_go_on(play, exit, option);
    }
};

class Loot : public Interaction {
    Text prompt(const Play& play, Entity chest) const override {
        return fixture(play, chest).on
                   ? std::nullopt
                   : about(play.floor().kind(chest) == Kind::chest ? phrase("Open the {}")
                                                                   : phrase("Search the {}"),
                           play, chest);
    }
    void use(Play& play, Entity chest) const override {
        fixture(play, chest).on = true;
        play.raise(Happening::opened, chest, play.player());
        const auto held = play.details(chest).holds;
        for (const std::string& thing :
             held ? std::vector{held->name} : roll_loot(play, play.definition(chest).drops)) {
            give(play, thing);
        }
    }
};

class Pray : public Interaction {
    Text prompt(const Play& play, Entity shrine) const override {
        return fixture(play, shrine).on ? std::nullopt
                                        : about(phrase("Pray at the {}"), play, shrine);
    }
    void use(Play& play, Entity shrine) const override {
        const game::ThingDefinition& definition = play.definition(shrine);
        const auto used_up = [&](const std::string& upgrade) {
            return !can_upgrade(play, upgrade);
        };
        std::vector<std::string>& offer = fixture(play, shrine).offer;
        std::erase_if(offer, used_up);
        if (offer.empty()) {
            offer = definition.offers;
            std::erase_if(offer, used_up);
            play.world.random("shrines").shuffle(offer);
            offer.resize(std::min(offer.size(), static_cast<std::size_t>(definition.choices)));
        }
        if (offer.empty()) {
            play.refuse(fmt::format(phrase("The {} has nothing more for you."), definition.title));
            return;
        }
        Choice choice{.text = words_of(play, shrine).empty() ? phrase("Choose one.")
                                                             : words_of(play, shrine),
                      .asker = play.id_of(shrine)};
        for (const std::string& upgrade : offer) {
            choice.options.push_back({play.rules.upgrades.at(upgrade).title, upgrade});
        }
        play.world.choice = std::move(choice);
    }
    void answer(Play& play, Entity shrine, const Choice::Option& option) const override {
        if (play.rules.upgrades.contains(option.action)) {
            fixture(play, shrine).on = true;
            take_upgrade(play, option.action);
        }
    }
};

class Drink : public Interaction {
    Text prompt(const Play& play, Entity fountain) const override {
        return fixture(play, fountain).on ? std::nullopt
                                          : about(phrase("Drink from the {}"), play, fountain);
    }
    void use(Play& play, Entity fountain) const override {
        const game::ThingDefinition& definition = play.definition(fountain);
        Fixture& state = fixture(play, fountain);
        state.times_used = bounded(std::int64_t{state.times_used} + 1);
        state.on = definition.uses > 0 && state.times_used >= definition.uses;
        play.raise(Happening::consumed, fountain, play.player());
        const game::Effect effect = definition.effect.value_or(game::Effect{});
        Fighter& first = active_member(play);
        // Everyone drinks, and what the party gains as one is gained once.
        for (Fighter& member : play.world.party.members) {
            if (member.alive()) {
                apply_effect(play, member,
                             &member == &first ? effect
                                               : game::Effect{.heal = effect.heal,
                                                              .mana = effect.mana,
                                                              .status = effect.status,
                                                              .cure = effect.cure});
            }
        }
    }
};

class Read : public Interaction {
    Text prompt(const Play& play, Entity sign) const override {
        return about(phrase("Read the {}"), play, sign);
    }
    void use(Play& play, Entity sign) const override {
        play.raise(Happening::said, sign, no_entity, 0, words_of(play, sign));
    }
};

class Talk : public Interaction {
    Text prompt(const Play& play, Entity person) const override {
        return about(phrase("Talk to the {}"), play, person);
    }

    void use(Play& play, Entity person) const override {
        const game::ThingDefinition& definition = play.definition(person);
        Choice choice{.text = words_of(play, person), .asker = play.id_of(person)};
        for (const auto& [ware, price] : definition.sells) {
            choice.options.push_back(
                {fmt::format(phrase("Buy {}: {} gold"), play.game.things.at(ware).title, price),
                 "buy", ware});
        }
        for (const auto& held : play.world.party.items) {
            const game::ThingDefinition& item = play.game.things.at(held.first);
            if (const int price = offer_for(play, definition, item); price > 0) {
                choice.options.push_back(
                    {fmt::format(phrase("Sell {}: {} gold"), item.title, price), "sell",
                     held.first});
            }
        }
        if (!choice.options.empty()) {
            choice.options.push_back({phrase("Goodbye")});
            play.world.choice = std::move(choice);
        } else if (!choice.text.empty()) {
            play.raise(Happening::said, person, no_entity, 0, choice.text);
        }
    }

    void answer(Play& play, Entity person, const Choice::Option& option) const override {
        const game::ThingDefinition& definition = play.definition(person);
        const std::string* item = std::get_if<std::string>(&option.argument);
        if (item == nullptr) {
            return;
        }
        const auto ware = std::find_if(definition.sells.begin(), definition.sells.end(),
                                       [&](const auto& sold) { return sold.first == *item; });
        if (option.action == "sell" && take(play, *item)) {
            const int price = offer_for(play, definition, play.game.things.at(*item));
            play.world.party.gold = bounded(std::int64_t{play.world.party.gold} + price);
            play.raise_for_item(Happening::sold, *item, price);
        } else if (option.action == "buy" && ware != definition.sells.end() &&
                   pay(play, ware->second)) {
            play.raise_for_item(Happening::bought, *item, ware->second);
            give(play, *item);
        } else {
            play.refuse(phrase("You can't afford it."));
        }
        if (play.world.outcome == Outcome::playing && !play.journey) {
            use(play, person);
        }
    }

    /// Half its worth, and nothing for what the goal needs.
    static int offer_for(const Play& play, const game::ThingDefinition& person,
                         const game::ThingDefinition& item) {
        const std::vector<std::string>& needed = play.rules.goal.items;
        return person.buys &&
                       std::find(needed.begin(), needed.end(), item.type.name) == needed.end()
                   ? item.value / 2
                   : 0;
    }
};

template <typename Concrete>
const Interaction* the() {
    static const Concrete interaction;
    return &interaction;
}

} // namespace

const Interaction* interaction_for(Kind kind) {
    static const std::map<Kind, const Interaction*> interactions{
        {Kind::door, the<OpenDoor>()},     {Kind::locked_door, the<OpenDoor>()},
        {Kind::gate, the<OpenDoor>()},     {Kind::barrel, the<TipBarrel>()},
        {Kind::lever, the<ThrowSwitch>()}, {Kind::button, the<ThrowSwitch>()},
        {Kind::stairs, the<Climb>()},      {Kind::exit, the<Leave>()},
        {Kind::chest, the<Loot>()},        {Kind::alcove, the<Loot>()},
        {Kind::shrine, the<Pray>()},       {Kind::fountain, the<Drink>()},
        {Kind::sign, the<Read>()},         {Kind::person, the<Talk>()}};
    const auto found = interactions.find(kind);
    return found == interactions.end() ? nullptr : found->second;
}

} // namespace curio::rules
