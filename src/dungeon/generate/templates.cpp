// The `templates` style: each room is laid against a doorway of an earlier one, wall to wall or at
// the end of a straight corridor. Rooms and corridors may share walls and nothing else, so no two
// meet except where they were joined.
#include "dungeon/generate/templates.hpp"

#include "dungeon/generate/passes.hpp"

#include <cstring>
#include <queue>

namespace curio::dungeon::passes {
namespace {

constexpr int tries_at_an_opening = 4;
/// A large map is built a square at a time, so that rooms near in it are near in memory too.
constexpr int district_side = 96;
/// From one doorway to the next. At 0 the two rooms share it.
constexpr std::array corridor_lengths{0, 0, 0, 2, 3, 4, 4, 6};
constexpr int least_to_branch = 4;
constexpr int longest_corridor = 14;

class Builder {
public:
    explicit Builder(Draft& draft)
        : draft_(draft), random_(draft.random),
          rooms_(draft.recipe.templates.empty() ? built_in_templates() : draft.recipe.templates),
          waiting_({draft.ground.width() / district_side + 1,
                    draft.ground.height() / district_side + 1}) {
        // The less land there is for each room that must be made, the more small ones are wanted.
        const auto rooms_wanted = static_cast<std::size_t>(2 * draft.lock_count() + 4);
        crowding_ = static_cast<int>(130 * rooms_wanted / draft.recipe.size.area());
        crowding_ += crowding_ > 0 ? draft.attempt / 2 : 0;
    }

    bool lay_first() {
        const Size map = draft_.recipe.size;
        for (int tries = 0; tries < 100; ++tries) {
            const RoomTemplate& room = choose_room(crowding_);
            const Pose& pose = random_.pick(room.poses);
            const Size size = pose.cells.size();
            const Rect corners{0, 0, map.width - size.width + 1, map.height - size.height + 1};
            if (!corners.empty()) {
                Point corner = any_cell(corners, random_);
                if (crowding_ > 0) {
                    // Starting in the nearest corner of the map wastes less of a small one.
                    corner.x = 2 * corner.x < corners.width ? 0 : corners.width - 1;
                    corner.y = 2 * corner.y < corners.height ? 0 : corners.height - 1;
                }
                lay({&room, &pose}, corner, nullptr);
                return true;
            }
        }
        return false;
    }

    /// Tries every opening once, and keeps those that nothing fits for loops. Taken in order,
    /// they would grow in long straight lines.
    void spread() {
        while (!districts_due_.empty()) {
            std::vector<Opening>& waiting = waiting_[districts_due_.front()];
            // Building adds to the list, which would leave an iterator dangling.
            for (std::size_t next = 0; next < waiting.size(); ++next) {
                const auto any = static_cast<std::size_t>(
                    random_.below(static_cast<int>(waiting.size() - next)));
                std::swap(waiting[next], waiting[next + any]);
                const Opening opening = waiting[next];
                --untried_;
                if (!has_space(opening.doorway) || !build_on(opening)) {
                    draft_.openings.push_back(opening);
                }
            }
            waiting = std::vector<Opening>();
            districts_due_.pop();
        }
    }

private:
    void put_off(const Opening& opening) {
        const Point district{opening.doorway.at.x / district_side,
                             opening.doorway.at.y / district_side};
        if (waiting_[district].empty()) {
            districts_due_.push(district);
        }
        waiting_[district].push_back(opening);
        ++untried_;
    }

    /// The smallest of a few, or with `rivals` negative the largest.
    const RoomTemplate& choose_room(int rivals) {
        const RoomTemplate* room = &random_.pick(rooms_);
        for (int count = std::abs(rivals); count > 0; --count) {
            const RoomTemplate& rival = random_.pick(rooms_);
            const bool smaller =
                rival.poses[0].cells.size().area() < room->poses[0].cells.size().area();
            room = rival.roomy && smaller == (rivals > 0) ? &rival : room;
        }
        return *room;
    }

    bool is_unbuilt(Rect inside) const {
        if (!inset(Rect::of(draft_.recipe.size), 1).contains(inside)) {
            return false;
        }
        const auto width = static_cast<std::size_t>(inside.width);
        for (int y = inside.y; y < inside.bottom(); ++y) {
            if (std::memchr(&draft_.built[{inside.x, y}], 1, width) != nullptr) {
                return false;
            }
        }
        return true;
    }

    /// Every template has two cells of floor inside a doorway, so most openings fail here quickly.
    bool has_space(const Doorway& doorway) const {
        const Point ahead = step(doorway.facing);
        return is_unbuilt(spanning(doorway.at + ahead, doorway.at + ahead * 2));
    }

    int choose_length(const Opening& opening, bool must_branch) {
        if (must_branch) {
            return random_.between(least_to_branch, longest_corridor);
        }
        const int usual = random_.pick(corridor_lengths);
        // A corridor's side is no place for a door, so a room can't share it.
        return std::max(opening.in_corridor ? 2 : 0, random_.below(crowding_ + 1) > 0 ? 0 : usual);
    }

    bool build_on(const Opening& opening) {
        const Doorway& from = opening.doorway;
        const Point ahead = step(from.facing);
        // Growth stops when the last opening fails, so the last few are tried much harder.
        const int usual_tries = tries_at_an_opening + crowding_;
        const bool dwindling = untried_ < 4;
        for (int tries = 0; tries < (dwindling ? usual_tries + 20 : usual_tries); ++tries) {
            // Large rooms get the first try, since small ones fit where they leave off.
            const RoomTemplate& room = choose_room(crowding_ + (tries == 0 ? -1 : tries / 4));
            if (tries < 2 && &room == draft_.stamps[opening.chamber].room) {
                continue;
            }
            const std::size_t mirror = random_.percent(50) ? 4 : 0;
            const auto& choices = room.poses[mirror].doorways;
            const Doorway& drawn = random_.pick(choices);
            const int turns = (int(opposite(from.facing)) - int(drawn.facing)) & 3;
            const Pose& pose = room.poses[mirror + static_cast<std::size_t>(turns)];
            const Doorway& entry = pose.doorways[static_cast<std::size_t>(&drawn - choices.data())];

            const bool must_branch =
                tries >= usual_tries || (choices.size() <= 2 && (dwindling || crowding_ == 0));
            const int length = choose_length(opening, must_branch);
            const Point mouth = from.at + ahead * length;
            const Rect plot = Rect::of(mouth - entry.at, pose.cells.size());
            if (is_unbuilt(inset(plot, 1)) &&
                is_unbuilt(spanning(from.at + ahead, mouth + ahead))) {
                lay({&room, &pose}, plot.corner(), &entry);
                join(opening, {mouth, entry.facing, entry.recess}, length);
                return true;
            }
        }
        return false;
    }

    void lay(Stamp stamp, Point corner, const Doorway* entry) {
        const Pose& pose = *stamp.pose;
        const Rect plot = Rect::of(corner, pose.cells.size());
        const auto id = static_cast<Id>(draft_.chambers.size());
        draft_.chambers.push_back({.plot = plot,
                                   .room = inset(plot, 1),
                                   .heart = corner + pose.heart,
                                   .roomy = stamp.room->roomy});
        draft_.stamps.push_back(stamp);
        fill(draft_.built, plot, 1);
        for (int y = 1; y < plot.height - 1; ++y) {
            std::copy_n(&pose.floor[{1, y}], plot.width - 2, &draft_.ground[corner + Point{1, y}]);
        }
        for (const Doorway& doorway : pose.doorways) {
            if (&doorway != entry) {
                put_off({id, {corner + doorway.at, doorway.facing, doorway.recess}});
            }
        }
        for (Doorway door : pose.inner_doors) {
            door.at = corner + door.at;
            draft_.doorways.push_back(door);
        }
    }

    /// Joins the newest room on.
    void join(const Opening& opening, const Doorway& entry, int length) {
        const Doorway& from = opening.doorway;
        const auto id = static_cast<Id>(draft_.chambers.size() - 1);
        open_doorway(draft_, opening);
        open_doorway(draft_, {id, entry});
        if (length >= 2) {
            const Point ahead = step(from.facing);
            dig_corridor(draft_, spanning(from.at + ahead, entry.at - ahead));
        }
        // A long corridor can branch, so that even rooms with a single doorway fill the map.
        // A lock at `entry` leaves the branch on the older room's side, so it counts as that's.
        for (int along = 2 + (length - least_to_branch) % 4 / 2; along <= length - 2; along += 4) {
            for (int turn : {-1, 1}) {
                const Facing side = turned(from.facing, turn);
                const Point at = from.at + step(from.facing) * along + step(side);
                put_off({opening.chamber, {at, side}, true});
            }
        }
        draft_.passages.push_back(
            {.from = opening.chamber, .to = id, .facing = from.facing, .at = entry.at});
        draft_.open(draft_.passages.back());
    }

    Draft& draft_;
    Random& random_;
    const std::vector<RoomTemplate>& rooms_;
    int crowding_ = 0;
    int untried_ = 0;
    Grid<std::vector<Opening>> waiting_;
    std::queue<Point> districts_due_;
};

} // namespace

void open_doorway(Draft& draft, const Opening& opening) {
    const Doorway& doorway = opening.doorway;
    const Point mark = doorway.at - step(doorway.facing) * doorway.recess;
    fill(draft.ground, spanning(doorway.at, mark), tile::floor);
    if (!opening.in_corridor) {
        draft.doorways.push_back({mark, doorway.facing});
    }
}

void dig_corridor(Draft& draft, Rect corridor) {
    fill(draft.ground, corridor, tile::floor);
    fill(draft.built, inset(corridor, -1), 1);
}

bool join_templates(Draft& draft) {
    draft.built = Grid<std::uint8_t>(draft.recipe.size);
    const std::size_t likely = draft.recipe.size.area() / 64;
    draft.chambers.reserve(likely);
    draft.passages.reserve(likely);
    draft.stamps.reserve(likely);
    draft.doorways.reserve(3 * likely);
    draft.openings.reserve(3 * likely);
    Builder builder(draft);
    if (!builder.lay_first()) {
        return false;
    }
    builder.spread();
    const auto roomy = std::count_if(draft.chambers.begin(), draft.chambers.end(),
                                     [](const Chamber& chamber) { return chamber.roomy; });
    // Rooms with few doorways can wall themselves in early, and leave most of the map bare.
    const auto built = static_cast<std::size_t>(
        std::count(draft.built.values().begin(), draft.built.values().end(), 1));
    const bool bare = draft.choosy() && 2 * built < draft.recipe.size.area();
    return roomy > std::max(1, draft.lock_count()) && !bare;
}

} // namespace curio::dungeon::passes
