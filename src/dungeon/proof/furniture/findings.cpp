#include "dungeon/proof/furniture/careless_player.hpp"
#include "dungeon/proof/furniture/causes.hpp"
#include "dungeon/proof/idle_locks.hpp"

#include <fmt/core.h>

namespace curio::dungeon {
namespace {

using namespace proof;

class Judge {
public:
    Judge(const Dungeon& dungeon, const ProofOptions& options)
        : dungeon_(dungeon), net_(network_of(dungeon)), budget_(options.budget) {}

    std::vector<Finding> findings() && {
        add_idle_locks();
        if (net_.wired_doors.size() > Wires::most) {
            add(Flaw::undecided, start(),
                fmt::format("the proof follows at most {} wired doors that can shut, and there are "
                            "{}. Give some of their switches `signal = \"open\"`.",
                            Wires::most, net_.wired_doors.size()));
        } else {
            play();
        }
        sort_findings(findings_);
        return std::move(findings_);
    }

private:
    Site start() const { return {0, dungeon_.levels[0].start}; }
    Narrator narrator(Site site) const { return {dungeon_, net_, site.level}; }

    Finding& add(Flaw flaw, Site site, std::string message) {
        return findings_.emplace_back(Finding{flaw, site.at, std::move(message), {}, site.level});
    }

    void add_undecided(std::string_view question) {
        add(Flaw::undecided, start(),
            fmt::format("the proof ran out of its budget before it knew whether {}. Use fewer "
                        "switches that shut doors, or raise --budget.",
                        question));
    }

    void add_idle_locks() {
        std::vector<std::vector<Point>> landings(dungeon_.levels.size());
        for (std::size_t level = 0; level < landings.size(); ++level) {
            for (const Thing& thing : dungeon_.levels[level].things) {
                if (const auto site = leads_elsewhere(thing.type.kind)
                                          ? dungeon_.landing(level, thing)
                                          : std::nullopt) {
                    landings[site->level].push_back(site->at);
                }
            }
        }
        for (std::size_t level = 0; level < landings.size(); ++level) {
            for (Finding& finding :
                 idle_locks_among_furniture(dungeon_.levels[level], landings[level])) {
                finding.level = level;
                findings_.push_back(std::move(finding));
            }
        }
    }

    void play() {
        const Tour tour = tour_from(net_, first_state(net_), Budget(budget_));
        if (tour.complete) {
            add_unreachable(tour);
        }
        if (dungeon_.needs_exit && tour.wins && !judge_strands()) {
            add_undecided("some way of playing loses");
        } else if (!tour.complete) {
            add_undecided(tour.wins || !dungeon_.needs_exit ? "everything can be reached"
                                                            : "an exit can be reached");
        } else if (dungeon_.needs_exit && !tour.wins) {
            add(Flaw::unwinnable, start(),
                fmt::format(
                    "no way of playing leads from the start at {},{} to an exit that wins. {}",
                    start().at.x, start().at.y, narrator(start()).obstacle_to_winning(tour)));
        }
    }

    void add_unreachable(const Tour& tour) {
        std::vector<bool> entered(dungeon_.levels.size());
        for (Region place = 0; place < net_.size(); ++place) {
            if (tour.reached[place]) {
                entered[net_.places[place].thing.site.level] = true;
            }
        }
        // One finding is enough for a level that nobody enters.
        std::vector<bool> dismissed(entered.size());
        for (const auto& [site, places] : net_.prizes) {
            if (!tour.reaches(places) && !dismissed[site.level]) {
                dismissed[site.level] = !entered[site.level];
                add(Flaw::unreachable, site,
                    fmt::format("no way of playing reaches {}{}. {}", narrator(site).name(site),
                                entered[site.level] ? "" : ", or anything else on this level",
                                narrator(site).obstacle(tour, places)));
            }
        }
    }

    /// False if it could not decide.
    bool judge_strands() {
        Loss loss = find_loss(net_, budget_);
        if (loss.strands != Answer::yes) {
            return loss.strands == Answer::no;
        }
        shorten(net_, loss, budget_ / 8);
        const Site site = loss.deeds.empty() ? start() : loss.deeds.back().site;
        const Tour left = tour_from(net_, loss.state, Budget(budget_ / 8));
        Finding& finding = add(
            Flaw::strands, site,
            fmt::format("{} and the exit is out of reach for good.{}{}",
                        loss.deeds.empty() ? "step off the start" : narrator(site).tell(loss.deeds),
                        left.complete ? " " + narrator(site).obstacle_to_winning(left) : "",
                        loss.shortest ? "" : " A shorter order may lose too."));
        for (const Deed& deed : loss.deeds) {
            if (deed.site.level == site.level) {
                finding.losing_order.push_back(deed.site.at);
            }
        }
        finding.deeds = std::move(loss.deeds);
        return true;
    }

    const Dungeon& dungeon_;
    Network net_;
    std::int64_t budget_;
    std::vector<Finding> findings_;
};

} // namespace

std::vector<Finding> prove(const Dungeon& dungeon, const ProofOptions& options) {
    return Judge(dungeon, options).findings();
}

} // namespace curio::dungeon
