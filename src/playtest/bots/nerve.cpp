#include "playtest/bots/nerve.hpp"

#include "playtest/bots/kit.hpp"

namespace curio::playtest {
namespace {

using rules::Happening;

int risen(int percent, game::Luck::Rise rise) {
    return std::min(percent + rise.per_level + rise.per_100_turns, std::max(rise.most, percent));
}

/// In thousandths. It is even when the damage expected is all the life there is, and one in nine
/// when it is half.
std::int64_t chance_of_death(std::int64_t damage, std::int64_t life) {
    const std::int64_t ratio =
        std::min<std::int64_t>(damage * 100 / std::max<std::int64_t>(life, 1), 1000);
    const std::int64_t cube = ratio * ratio * ratio;
    return 1000 * cube / (cube + 1'000'000);
}

} // namespace

void Nerve::hear(const News& news) {
    if (news.what == Happening::hit && news.thing == rules::player_id) {
        damage_ = rules::bounded(std::int64_t{damage_} + news.amount);
    } else if (news.what == Happening::picked_up) {
        gold_ = rules::bounded(std::int64_t{gold_} + news.amount);
    }
}

/// Danger makes a monster both last longer and hit harder, so damage goes with its square.
Nerve::Toll Nerve::this_level() const {
    return {std::int64_t{damage_} * 1'000'000 / danger_ / danger_,
            std::int64_t{gold_} * 10'000 / reward_};
}

void Nerve::arrive(const Mind& mind) {
    if (away_) {
        earlier_.damage += this_level().damage;
        earlier_.gold += this_level().gold;
        ++levels_;
        trips_ += mind.at_home() ? 1 : 0;
    }
    away_ = !mind.at_home();
    damage_ = gold_ = 0;
    danger_ = std::max(1, mind.self.danger);
    reward_ = std::max(1, mind.self.reward);
}

bool Nerve::goes_on(const Mind& mind) const {
    if (mind.style != Style::measured) {
        return mind.style == Style::greedy;
    }
    const game::Luck& luck = mind.witness.rules().luck;
    // The level just played tells more of the next than all the others do.
    const Toll last = this_level();
    const auto usual = [&](std::int64_t now, std::int64_t before) {
        return (now + (now + before) / (levels_ + 1)) / 2;
    };
    const std::int64_t danger = risen(mind.self.danger, luck.danger);
    const std::int64_t damage = usual(last.damage, earlier_.damage) * danger / 100 * danger / 100;
    const std::int64_t death =
        chance_of_death(damage, (std::int64_t{mind.self.hp} + healing_held(mind)) * 100);
    const std::int64_t gold = std::max<std::int64_t>(
        100, usual(last.gold, earlier_.gold) * risen(mind.self.reward, luck.reward) / 100);
    // Where trips are repeated, going on also brings the end nearer, which tempts more each time.
    const std::int64_t gain = luck.home.empty() ? gold : gold * (6 + trips_) / 4;
    const std::int64_t loss =
        std::int64_t{mind.self.gold} * 100 + (luck.wake_at_home ? 0 : 2 * gold);
    return (1000 - death) * gain > death * loss;
}

bool Nerve::shaken(const Mind& mind) {
    const int percent = mind.style == Style::cautious ? 60 : mind.style == Style::measured ? 40 : 0;
    const std::int64_t bar = std::int64_t{full_health(mind)} * percent;
    return std::int64_t{mind.self.hp} * 100 < bar && !mind.at_home() &&
           (std::int64_t{mind.self.hp} + healing_held(mind)) * 100 < bar;
}

} // namespace curio::playtest
