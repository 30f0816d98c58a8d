#include "playtest/bot.hpp"
#include "playtest/bots/attacks.hpp"
#include "playtest/bots/errands.hpp"
#include "playtest/bots/fighting.hpp"
#include "playtest/bots/kit.hpp"
#include "playtest/bots/nerve.hpp"

namespace curio::playtest {
namespace {

using dungeon::Kind;
using rules::Happening;
using rules::Verb;

constexpr int most_trips = 20;
/// After this many decisions in no time, its commands are being refused, or a talk goes in circles.
constexpr int most_at_once = 40;

class Adventurer : public Bot {
public:
    Adventurer(Style style, const Witness& witness, std::uint64_t seed)
        : mind_{witness, witness.self(), style, Random(seed, "bot")}, witness_(witness) {}

    void decide(Orders& orders) override {
        mind_.orders = &orders;
        mind_.elapsed = witness_.now() - std::exchange(decided_at_, witness_.now());
        at_once_ = mind_.elapsed == 0 ? at_once_ + 1 : 0;
        take_stock();
        if (!witness_.on_grid()) {
            // Short enough that even a fast runner does not overshoot a cell.
            const auto& leader = mind_.self.active_member();
            orders.ticks = std::clamp(600 / std::max(1, stat_of(leader, "speed")), 1, 5);
        }
        orders.gives_up = nerve_.trips() >= most_trips;
        if (witness_.question()) {
            const std::size_t option = answer(*witness_.question());
            mind_.stand_and({.verb = Verb::choose, .number = static_cast<int>(option) + 1});
            orders.ticks = 0;
        } else if (at_once_ > most_at_once) {
            mind_.stand_and({Verb::wait});
        } else if (tend() || fighting_.fight(mind_)) {
            mind_.touched = rules::nobody;
            runner_.interrupt();
        } else {
            explore();
        }
    }

private:
    /// The kit is looked over only when there is news or danger, as most steps bring neither.
    bool tend() {
        const int threat = threat_in_sight(mind_);
        kit_stale_ = kit_stale_ || threat > 0 || !witness_.news().empty();
        if (!kit_stale_) {
            return false;
        }
        urges_.shaken = Nerve::shaken(mind_);
        if (threat == 0 && mind_.seen_on(mind_.here(), Kind::spikes) != nullptr) {
            return false;
        }
        const bool tended = tend_kit(mind_, threat);
        kit_stale_ = tended || threat > 0;
        return tended;
    }

    void explore() {
        const Chart& chart = *mind_.chart;
        if (chart.way_home && !urges_.homeward && mind_.self.gold > 0) {
            const bool unasked =
                !witness_.rules().luck.ask_at_exits && runner_.exit_ahead(mind_) != nullptr;
            urges_.homeward = urges_.shaken || (unasked && !nerve_.goes_on(mind_));
            cut_short_ = cut_short_ || urges_.homeward;
        }
        runner_.run(mind_, urges_);
    }

    std::size_t answer(const rules::Choice& question) {
        const std::size_t count = question.options.size();
        const Known* asker = mind_.chart->find(question.asker);
        const auto any = [&] {
            return static_cast<std::size_t>(mind_.dice.below(std::max(1, static_cast<int>(count))));
        };
        if (at_once_ > most_at_once || count == 0) {
            return any();
        }
        if (question.from_script) {
            const auto least = std::min_element(question.options.begin(), question.options.end(),
                                                [&](const auto& a, const auto& b) {
                                                    return answered_[a.label] < answered_[b.label];
                                                });
            ++answered_[least->label];
            return static_cast<std::size_t>(least - question.options.begin());
        }
        if (question.options.front().action == "go-on") {
            const bool goes_on = nerve_.goes_on(mind_);
            cut_short_ = !goes_on;
            return goes_on ? 0 : 1;
        }
        // At a shrine it picks by chance, so that the report can compare the upgrades fairly.
        return asker != nullptr && asker->kind == Kind::person ? trade(mind_, question, *asker->is)
                                                               : any();
    }

    void take_stock() {
        std::optional<Point> landed;
        for (const News& news : witness_.news()) {
            nerve_.hear(news);
            if (news.what == Happening::teleported || news.what == Happening::fell) {
                mind_.touched = news.source;
                landed = mind_.here();
            } else if (news.what == Happening::died && news.thing == rules::player_id) {
                cut_short_ = true;
                mind_.touched = rules::nobody;
            }
        }
        if (mind_.chart == nullptr || mind_.chart->edition != witness_.edition()) {
            arrive();
            return;
        }
        Chart& chart = *mind_.chart;
        chart.update(witness_);
        if (Known* way = landed ? chart.find(mind_.touched) : nullptr) {
            way->lands = landed;
            ++way->tries;
            runner_.interrupt();
        }
        for (const News& news : witness_.news()) {
            take_in(news);
        }
    }

    void take_in(const News& news) {
        Chart& chart = *mind_.chart;
        if (news.what == Happening::died || news.what == Happening::picked_up) {
            ++mind_.fortune;
            runner_.interrupt();
        } else if (news.what == Happening::switched || news.what == Happening::said) {
            chart.doubt_doors(witness_);
        } else if (Known* exit =
                       news.what == Happening::refused ? chart.find(mind_.touched) : nullptr) {
            exit->refused_at = mind_.fortune;
            runner_.interrupt();
        }
    }

    void arrive() {
        const std::string left = std::exchange(level_, witness_.level());
        const bool left_home = !left.empty() && left == witness_.rules().luck.home;
        const bool has_way_home = left_home || (mind_.chart != nullptr && mind_.chart->way_home);
        if (Known* way = mind_.chart != nullptr ? mind_.chart->find(mind_.touched) : nullptr) {
            way->leads_to = level_;
            ++way->tries;
            set_out_by_ = left_home ? way->id : set_out_by_;
        }
        const auto old = charts_.find(level_);
        const bool is_new = old == charts_.end() || old->second.edition != witness_.edition();
        Chart& chart =
            is_new ? charts_.insert_or_assign(level_, Chart(witness_)).first->second : old->second;
        mind_.chart = &chart;
        mind_.touched = rules::nobody;
        chart.update(witness_);
        runner_.interrupt();
        if (is_new) {
            chart.came_from = left;
            const Sighting* stairs = mind_.seen_on(mind_.here(), Kind::stairs);
            if (Known* back =
                    stairs != nullptr && !left.empty() ? chart.find(stairs->id) : nullptr) {
                back->leads_to = left;
                back->tries = 1;
                chart.way_home = has_way_home && !mind_.at_home();
            }
        }
        if (is_new || mind_.at_home()) {
            nerve_.arrive(mind_);
            urges_.homeward = false;
        }
        if (mind_.at_home()) {
            come_home(chart);
        }
    }

    /// The people and things at home may have something new for it.
    void come_home(Chart& home) {
        if (Known* way = home.find(set_out_by_)) {
            way->finished = way->finished || !cut_short_;
        }
        cut_short_ = false;
        home.round = 0;
        home.doubt_doors(witness_);
        for (Known& thing : home.things) {
            thing.tries = is_way(thing) || dungeon::is_switch(thing.kind) ? thing.tries : 0;
            thing.letdowns = 0;
        }
    }

    Mind mind_;
    const Witness& witness_;
    std::map<std::string, Chart> charts_;
    std::string level_;
    Runner runner_;
    Fighting fighting_;
    Nerve nerve_;
    Urges urges_;
    /// How often it has given each answer to a script.
    std::map<std::string, int> answered_;
    rules::Id set_out_by_ = rules::nobody;
    /// This trip ended, or will, by turning back or by dying.
    bool cut_short_ = false;
    bool kit_stale_ = true;
    rules::Ticks decided_at_ = 0;
    int at_once_ = 0;
};

} // namespace

std::unique_ptr<Bot> make_adventurer(Style style, const Witness& witness, std::uint64_t seed) {
    return std::make_unique<Adventurer>(style, witness, seed);
}

} // namespace curio::playtest
