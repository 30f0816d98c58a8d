#include "dungeon/proof/proof.hpp"

#include "dungeon/proof/idle_locks.hpp"
#include "dungeon/proof/level_graph.hpp"
#include "dungeon/proof/search.hpp"

#include <fmt/core.h>

namespace curio::dungeon {
namespace {

using namespace proof;

std::string text_of(Point at) {
    return fmt::format("{},{}", at.x, at.y);
}

Finding unwinnable(const Level& level) {
    const bool has_exit = std::any_of(level.things.begin(), level.things.end(),
                                      [](const Thing& it) { return it.type.kind == Kind::exit; });
    return {Flaw::unwinnable, level.start,
            has_exit ? fmt::format("no way of playing leads from the start at {} to an exit. Look "
                                   "for a wall in the way, or a lock with no key before it.",
                                   text_of(level.start))
                     : "there is no exit. Put a `>` where the level ends."};
}

Finding strands(const LevelGraph& built, const Verdict& verdict) {
    Finding finding{Flaw::strands};
    std::string doors;
    for (Region door : verdict.losing_order) {
        finding.at = finding.losing_order.emplace_back(built.cells[door]);
        doors += (doors.empty() ? "" : " then ") + text_of(finding.at);
    }
    finding.message = fmt::format(
        "open the door{} at {} and no key is left for {}.{} Add a key, or take a lock away.",
        verdict.losing_order.size() == 1 ? "" : "s", doors,
        verdict.denied == none ? "the way out" : text_of(built.cells[verdict.denied]),
        verdict.shortest ? "" : " A shorter order may lose too.");
    return finding;
}

/// Adds each `unreachable`, and returns how many prizes the search could not decide.
int judge_prizes(const Level& level, const LevelGraph& built, const Verdict& verdict,
                 std::vector<Finding>& findings) {
    int undecided = 0;
    std::size_t pickup = 0;
    for (std::size_t index = 0; index < level.things.size(); ++index) {
        const Thing& thing = level.things[index];
        Answer reached = is_prize(thing.type.kind) ? Answer::no : Answer::yes;
        for (; pickup < built.things.size() && built.things[pickup] == index; ++pickup) {
            reached = std::max(reached, verdict.reached[pickup]);
        }
        undecided += reached == Answer::unknown ? 1 : 0;
        if (reached == Answer::no) {
            findings.push_back(
                {Flaw::unreachable, thing.at,
                 fmt::format(
                     "no way of playing reaches the {} at {}. Move it, or open a way to it.",
                     thing.type.kind == Kind::gate_key ? "key" : name_of(thing.type.kind),
                     text_of(thing.at))});
        }
    }
    return undecided;
}

Finding undecided(const Level& level, const Verdict& verdict) {
    const char* question = "every key and treasure can be reached";
    if (verdict.winnable == Answer::unknown) {
        question = "an exit can be reached";
    } else if (verdict.strands == Answer::unknown) {
        question = "some order of spending keys loses";
    }
    return {Flaw::undecided, level.start,
            fmt::format("the proof ran out of its budget before it knew whether {}. Use fewer "
                        "locks on loops, or raise --budget.",
                        question)};
}

} // namespace

std::vector<Finding> prove(const Level& level, const ProofOptions& options) {
    if (has_furniture(level)) {
        return prove(dungeon_of(level), options);
    }
    const Regions regions(level);
    const LevelGraph built = graph_of(level, regions);
    const Verdict verdict = search(built.graph, options.budget);

    std::vector<Finding> findings = idle_locks(level, regions);
    if (verdict.winnable == Answer::no) {
        findings.push_back(unwinnable(level));
    }
    if (verdict.strands == Answer::yes) {
        findings.push_back(strands(built, verdict));
    }
    if (judge_prizes(level, built, verdict, findings) > 0 || verdict.strands == Answer::unknown) {
        findings.push_back(undecided(level, verdict));
    }
    sort_findings(findings);
    return findings;
}

void sort_findings(std::vector<Finding>& findings) {
    std::stable_sort(findings.begin(), findings.end(), [](const Finding& a, const Finding& b) {
        const auto first = std::pair(a.level, a.kind);
        const auto second = std::pair(b.level, b.kind);
        return first != second ? first < second : a.at < b.at;
    });
}

} // namespace curio::dungeon
