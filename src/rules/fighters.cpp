#include "rules/fighters.hpp"

namespace curio::rules {
namespace {

std::span<Fighter> fighters_in(World& world, Player& /*player*/) {
    return world.party.members;
}

std::span<Fighter> fighters_in(World& /*world*/, Monster& monster) {
    return {&monster.fighter, 1};
}

template <typename... Components>
std::span<Fighter> fighters_among(World& world, Entity entity,
                                  entt::type_list<Components...> /*kinds*/) {
    std::span<Fighter> fighters;
    const auto take = [&](auto* component) {
        fighters = component != nullptr ? fighters_in(world, *component) : fighters;
    };
    (take(world.here->find<Components>(entity)), ...);
    return fighters;
}

std::int64_t value_in(const game::Stats& stats, const std::string& stat) {
    const auto found = stats.find(stat);
    return found == stats.end() ? 0 : found->second;
}

} // namespace

std::span<Fighter> fighters_of(const Play& play, Entity entity) {
    return fighters_among(play.world, entity, Damageable{});
}

Fighter make_fighter(const Play& play, Name name, bool hero, int danger) {
    Fighter fighter{
        .name = name, .danger = danger, .hero = hero, .back_rank = play.definition(name).back_rank};
    fighter.hp = stat_of(play, fighter, "hp");
    fighter.mana = stat_of(play, fighter, "mana");
    return fighter;
}

int stat_of(const Play& play, const Fighter& fighter, const std::string& stat) {
    if (stat.empty()) {
        return 0;
    }
    std::int64_t total = play.definition(fighter.name).stat(stat);
    for (const Status& status : fighter.statuses) {
        total += value_in(play.rules.statuses.at(status.name).stats, stat);
    }
    if (fighter.hero) {
        total += value_in(play.rules.level_gains, stat) * (experience_level(play) - 1);
        for (const auto& worn : fighter.equipment) {
            total += play.game.things.at(worn.second).stat(stat);
        }
        for (const auto& [upgrade, times] : play.world.party.upgrades) {
            total += value_in(play.rules.upgrades.at(upgrade).stats, stat) * times;
        }
    }
    return stat == "hp" ? std::max(1, percent_of(bounded(total), fighter.danger)) : bounded(total);
}

int speed_of(const Play& play, const Fighter& fighter) {
    static const std::string speed = "speed";
    return std::clamp(stat_of(play, fighter, speed), 0, 1000);
}

int experience_level(const Play& play) {
    const std::vector<int>& needed = play.rules.experience_levels;
    return 1 + static_cast<int>(
                   std::upper_bound(needed.begin(), needed.end(), play.world.party.experience) -
                   needed.begin());
}

Fighter& active_member(const Play& play) {
    std::vector<Fighter>& members = play.world.party.members;
    Fighter& chosen = members[static_cast<std::size_t>(play.world.party.active)];
    const auto standing =
        std::find_if(members.begin(), members.end(), std::mem_fn(&Fighter::alive));
    return chosen.alive() || standing == members.end() ? chosen : *standing;
}

bool in_front(const Play& play, const Fighter& member) {
    const std::vector<Fighter>& members = play.world.party.members;
    return !member.back_rank ||
           std::none_of(members.begin(), members.end(),
                        [](const Fighter& other) { return other.alive() && !other.back_rank; });
}

void change_stats(Play& play, const std::function<void()>& change) {
    std::vector<Fighter>& members = play.world.party.members;
    std::vector<std::pair<int, int>> before;
    before.reserve(members.size());
    for (const Fighter& member : members) {
        before.emplace_back(stat_of(play, member, "hp"), stat_of(play, member, "mana"));
    }
    change();
    for (std::size_t i = 0; i < members.size(); ++i) {
        if (Fighter& member = members[i]; member.alive()) {
            member.hp += std::max(0, stat_of(play, member, "hp") - before[i].first);
            member.mana += std::max(0, stat_of(play, member, "mana") - before[i].second);
            keep_within_stats(play, member);
        }
    }
}

void keep_within_stats(const Play& play, Fighter& fighter) {
    fighter.hp = std::min(fighter.hp, stat_of(play, fighter, "hp"));
    fighter.mana = std::max(0, std::min(fighter.mana, stat_of(play, fighter, "mana")));
}

void gain_experience(Play& play, int amount) {
    const int before = experience_level(play);
    int& experience = play.world.party.experience;
    change_stats(play,
                 [&] { experience = std::max(0, bounded(std::int64_t{experience} + amount)); });
    if (experience_level(play) > before) {
        play.raise(Happening::levelled_up, play.player(), no_entity, experience_level(play));
    }
}

} // namespace curio::rules
