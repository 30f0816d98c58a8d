// The pack, and the character sheet. Both are of the active hero.
#include "player/hud.hpp"
#include "player/screens/screens.hpp"

#include <fmt/core.h>

namespace curio::player::screens {
namespace {

using rules::Verb;

/// The next who stands, as a fallen hero can't be the active one.
void next_hero(Sitting& sitting) {
    const rules::PlayerState player = sitting.session.player();
    const int count = static_cast<int>(player.members.size());
    int next = (player.active + 1) % count;
    while (next != player.active && player.members[static_cast<std::size_t>(next)].hp <= 0) {
        next = (next + 1) % count;
    }
    sitting.command({.verb = Verb::member, .number = next + 1});
}

struct Belonging {
    ui::List::Item item;
    std::string about;
    rules::Command use;
};

std::vector<Belonging> belongings(const Sitting& sitting) {
    const Words& tr = sitting.tr;
    const game::Game& game = *sitting.game;
    const rules::MemberState hero = sitting.session.player().active_member();
    const rules::PlayerState player = sitting.session.player();
    std::vector<Belonging> all;
    for (const auto& [name, count] : player.items) {
        const game::ThingDefinition& item = game.things.at(name);
        all.push_back({{capitalised(tr.thing(name)),
                        count > 1 ? fmt::format("×{}", count) : "",
                        {},
                        item.slot.empty() && !item.effect},
                       tr.about(item),
                       {Verb::apply, name}});
    }
    for (const std::string& name : hero.spells) {
        const game::Spell& spell = game.rules.spells.at(name);
        all.push_back(
            {{"{blue}" + capitalised(tr(spell.title)), "{blue}" + tr("{} mana", spell.cost)},
             tr.about(spell.effect),
             {Verb::cast, name}});
    }
    for (const auto& [slot, name] : hero.equipment) {
        all.push_back({{"{green}" + capitalised(tr.thing(name)), "{green}√ " + tr(slot)},
                       tr.about(game.things.at(name)),
                       {Verb::unequip, name}});
    }
    return all;
}

std::string sheet_text(const Sitting& sitting) {
    const Words& tr = sitting.tr;
    const game::Rules& rules = sitting.game->rules;
    const rules::PlayerState player = sitting.session.player();
    const rules::MemberState hero = sitting.session.player().active_member();
    std::vector<std::string> lines;
    const auto line = [&](const std::string& label, const std::string& value) {
        lines.push_back(value.empty() || value == "0"
                            ? ""
                            : fmt::format("{{grey}}{:<12}{{/}} {}", label, value));
    };
    if (!rules.experience_levels.empty()) {
        const auto next = static_cast<std::size_t>(player.level - 1);
        line(tr("Level"), std::to_string(player.level));
        line(tr("Experience"),
             next < rules.experience_levels.size()
                 ? fmt::format("{}/{}", player.experience, rules.experience_levels[next])
                 : std::to_string(player.experience));
    }
    line(tr("Rank"), player.members.size() == 1 ? "" : hero.back_rank ? tr("back") : tr("front"));
    for (const auto& [stat, value] : hero.stats) {
        const bool shown = stat != "hp" && stat != "mana" &&
                           (stat != "speed" || sitting.game->movement == game::Movement::free);
        line(tr.stat(stat), shown ? std::to_string(value) : "");
    }
    line(tr("Gold"), std::to_string(player.gold));
    line(tr("Banked"), std::to_string(player.banked));
    for (const auto& [slot, item] : hero.equipment) {
        line(capitalised(tr(slot)), tr.thing(item));
    }
    for (const std::string& spell : hero.spells) {
        line(tr("Spell"), tr(rules.spells.at(spell).title));
    }
    for (const std::string& status : hero.statuses) {
        line(tr("Feels"), "{purple}" + tr(rules.statuses.at(status).title) + "{/}");
    }
    for (const auto& [upgrade, count] : player.upgrades) {
        lines.push_back("{green}" + tr(rules.upgrades.at(upgrade).title) +
                        (count > 1 ? fmt::format(" ×{}", count) : "") + "{/}");
    }
    return joined_by("\n", lines);
}

} // namespace

void pack(Sitting& sitting) {
    const Words& tr = sitting.tr;
    ui::Window& window = open_window(sitting, "", "pack", {0, 0});
    auto& list = window.content.add<ui::List>(std::vector<ui::List::Item>{}, 26);
    window.content.add_space();
    auto& about = window.content.add<ui::Text>("", ui::Text::Options{.size = {26, 2}});
    // What takes a turn closes the windows, to show what comes of it.
    const auto give = [&sitting, &list](bool dropping) {
        const std::vector<Belonging> all = belongings(sitting);
        const rules::Command use =
            all.empty() ? rules::Command{} : all[static_cast<std::size_t>(list.cursor())].use;
        if (!all.empty() && (!dropping || use.verb == Verb::apply)) {
            sitting.desktop.close_all();
            sitting.command({dropping ? Verb::drop : use.verb, use.name});
        }
    };
    ui::Group& row = window.content.add_row();
    row.add<ui::PushButton>(tr("~U~se"), [give] { give(false); });
    row.add<ui::PushButton>(tr("D~r~op"), [give] { give(true); });
    if (sitting.game->rules.heroes.size() > 1) {
        row.add<ui::PushButton>(tr("~N~ext hero"), [&sitting] { next_hero(sitting); });
    }
    window.refresh = [&, give] {
        const std::vector<Belonging> all = belongings(sitting);
        std::vector<ui::List::Item> items;
        for (const Belonging& belonging : all) {
            items.push_back(belonging.item);
            items.back().accept = [give] { give(false); };
        }
        list.set(std::move(items));
        about.set("{grey}" + capitalised(all.empty()
                                             ? tr("Your pack is empty.")
                                             : all[static_cast<std::size_t>(list.cursor())].about));
        window.title = sitting.game->rules.heroes.size() > 1
                           ? sitting.name_of(sitting.session.player().active_member())
                           : tr("Pack");
    };
}

void sheet(Sitting& sitting) {
    const Words& tr = sitting.tr;
    ui::Window& window = open_window(sitting, tr("Character"), "sheet", {2, 2});
    const auto face_of = [&sitting](int hero) {
        return sitting.mosaic(sitting.interface.hero_portraits[static_cast<std::size_t>(hero)]);
    };
    const int rows = face_of(0) != nullptr ? std::max(face_of(0)->height(), 3) : 3;
    window.content.add<ui::Drawing>(Size{24, rows}, [&sitting, face_of](const ui::Canvas& canvas,
                                                                        Rect area) {
        const rules::MemberState hero = sitting.session.player().active_member();
        if (const ui::Mosaic* face = face_of(sitting.session.player().active)) {
            canvas.show(area.corner(), *face);
            area = Rect::between(area.x + face->width() + 1, area.y, area.right(), area.bottom());
        }
        canvas.write(area, ui::parsed(sitting.name_of(hero), canvas.theme()),
                     canvas.pen(game::Role::frame));
        draw_health(canvas, {area.x, area.y + 1, area.width, 1}, hero.hp, hero.stats.at("hp"));
        draw_mana(canvas, {area.x, area.y + 2, area.width, 1}, hero);
    });
    window.content.add_space();
    auto& text = window.content.add<ui::Text>("");
    window.refresh = [&] { text.set(sheet_text(sitting)); };
    window.on_accept = [&window] { window.close(); };
    if (sitting.game->rules.heroes.size() > 1) {
        window.content.add_space();
        ui::Group& row = window.content.add_row();
        row.add<ui::PushButton>(tr("~N~ext hero"), [&sitting] { next_hero(sitting); });
        row.add<ui::PushButton>(tr("~R~ank"), [&sitting] {
            sitting.command({.verb = Verb::rank, .number = sitting.session.player().active + 1});
        });
    }
}

} // namespace curio::player::screens
