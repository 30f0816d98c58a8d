#include "dungeon/proof/blocks.hpp"

#include "dungeon/proof/groups.hpp"

namespace curio::dungeon::proof {

Rooms rooms_of(const Play& play, bool gates_yield) {
    const FloorPlan& plan = play.plan();
    Rooms rooms{.doors = std::vector<std::uint8_t>(plan.size()),
                .worth = std::vector<std::int64_t>(plan.size())};
    for (Region region = 0; region < plan.size(); ++region) {
        rooms.doors[region] = !play.entered(region) && (plan[region].door || play.shut(region));
    }
    const auto is_room = [&](Region region) { return rooms.doors[region] == 0; };
    const auto is_wall = [&](Region region) { return !gates_yield && play.shut(region); };
    Groups groups(plan.size());
    for (Region region = 0; region < plan.size(); ++region) {
        for (Region side : plan.neighbours[region]) {
            if (side < region && is_room(region) && is_room(side)) {
                groups.join(region, side);
            }
        }
    }
    rooms.here = groups.leader(plan.start);
    Lists::Entries pairs;
    pairs.reserve(plan.neighbours.total());
    for (Region region = 0; region < plan.size(); ++region) {
        if (is_wall(region)) {
            continue;
        }
        const Region room = groups.leader(region);
        if (plan[region].exit || (!gates_yield && play.raises_flag(region))) {
            rooms.worth[room] += forbidden;
        } else if (!play.entered(region)) {
            rooms.worth[room] += (plan[region].door ? 1 : 0) - plan[region].keys;
        }
        for (Region side : plan.neighbours[region]) {
            if (!is_wall(side) && groups.leader(side) != room) {
                pairs.emplace_back(room, groups.leader(side));
            }
        }
    }
    rooms.neighbours = Lists(plan.size(), pairs);
    return rooms;
}

void each_block(const Rooms& rooms, const BlockVisit& visit) {
    struct Frame {
        Region room;
        /// Its index in `pending`, and the lowest such index that a way from below it leads to.
        std::uint32_t depth;
        std::uint32_t lowest;
        std::uint32_t sides_tried = 0;
    };
    std::vector<std::uint32_t> depths(rooms.worth.size(), none);
    std::vector<Region> pending{rooms.here};
    std::vector<Frame> path{{rooms.here, 0, 0}};
    depths[rooms.here] = 0;
    while (true) {
        Frame& frame = path.back();
        if (const auto sides = rooms.neighbours[frame.room]; frame.sides_tried < sides.size()) {
            const Region side = sides[frame.sides_tried++];
            frame.lowest = std::min(frame.lowest, depths[side]);
            if (depths[side] == none) {
                depths[side] = static_cast<std::uint32_t>(pending.size());
                pending.push_back(side);
                path.push_back({side, depths[side], depths[side]});
            }
            continue;
        }
        const Frame done = frame;
        path.pop_back();
        if (path.empty()) {
            return;
        }
        path.back().lowest = std::min(path.back().lowest, done.lowest);
        if (done.lowest >= path.back().depth) {
            visit(path.back().room, std::span<const Region>(pending).subspan(done.depth));
            pending.resize(done.depth);
        }
    }
}

} // namespace curio::dungeon::proof
