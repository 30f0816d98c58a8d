#include "player/journal.hpp"

#include "player/news.hpp"

#include <fmt/core.h>

#include <utility>

namespace curio::player {
namespace {

constexpr std::size_t most_entries = 200;
constexpr std::size_t most_sentences = 8;
constexpr std::size_t longest_entry = 4000;

} // namespace

std::string Journal::Entry::text() const {
    return times == 1 ? markup : fmt::format("{} (×{})", markup, times);
}

void Journal::hear(const rules::Session& session, std::int64_t clock_ms) {
    using rules::Happening;
    std::vector<std::string> heard;
    for (const rules::Event& event : session.events()) {
        if (std::string news = news_of(event, session.game());
            !news.empty() && std::find(heard.begin(), heard.end(), news) == heard.end()) {
            heard.push_back(std::move(news));
            heard.erase(heard.begin(),
                        heard.end() - static_cast<int>(std::min(heard.size(), most_sentences)));
        }
        // A level's title is no sentence, so it ends its line.
        if (event.what == Happening::arrived) {
            say(joined_by(" ", std::exchange(heard, {})), clock_ms);
        }
        if (event.what == Happening::hit || event.what == Happening::missed) {
            // The player's own target counts for more than whoever strikes back.
            const bool has_one = session.most_hp(fought_) > 0;
            fought_ = event.source == rules::player_name && event.thing_id != rules::player_id
                          ? event.thing_id
                      : event.thing_id == rules::player_id && !has_one ? event.source_id
                                                                       : fought_;
        }
    }
    say(joined_by(" ", heard), clock_ms);
}

void Journal::say(const std::string& markup, std::int64_t clock_ms, int extra_ms) {
    if (markup.empty()) {
        return;
    }
    Entry entry{markup.substr(0, longest_entry), 1,
                clock_ms + 2500 + extra_ms + 50 * std::min<std::int64_t>(std::ssize(markup), 200)};
    if (!entries_.empty() && entries_.back().markup == entry.markup) {
        entry.times = rules::bounded(entries_.back().times + 1);
        entries_.pop_back();
    } else if (entries_.size() == most_entries) {
        entries_.pop_front();
    }
    entries_.push_back(std::move(entry));
}

void Journal::move_on() {
    for (auto entry = entries_.rbegin(); entry != entries_.rend() && entry->fresh; ++entry) {
        entry->fresh = false;
    }
}

std::optional<Journal::Enemy> Journal::enemy(const rules::Session& session, bool all_round) const {
    const rules::World& world = session.world();
    const rules::Pose player = rules::player_pose(world);
    std::optional<Enemy> best;
    std::int64_t nearest = INT64_MAX;
    for (const rules::ThingState& thing : rules::things_of(world)) {
        const Point way = thing.pose.cell - player.cell;
        const bool ahead = way == step(player.facing) * (std::abs(way.x) + std::abs(way.y));
        const std::int64_t distance = thing.id == fought_ ? 0 : rules::square_of(way) + 1;
        if (thing.hp && distance < nearest && rules::in_sight(world, thing.pose.cell) &&
            (all_round || ahead || thing.id == fought_)) {
            nearest = distance;
            best = {rules::thing_names(world)[thing.name], *thing.hp, session.most_hp(thing.id)};
        }
    }
    return best;
}

} // namespace curio::player
