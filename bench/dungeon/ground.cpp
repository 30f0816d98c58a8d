// Distance maps and sight, beside libtcod on the same maps and from the same cells.
#include "dungeon/parts.hpp"

#include "base/random.hpp"
#include "dungeon/distances.hpp"
#include "dungeon/generate/generate.hpp"
#include "dungeon/sight.hpp"

#include <fmt/core.h>
#include <libtcod/fov.h>
#include <libtcod/path.h>

#include <memory>

namespace curio::bench {
namespace {

using namespace dungeon;

constexpr int radius = 20;

/// One map as each library keeps it, with all that it reuses from call to call.
struct Ground {
    std::string name;
    Obstacles obstacles;
    DistanceMap distances;
    Sight sight;
    std::shared_ptr<TCOD_Map> map;
    std::shared_ptr<TCOD_Dijkstra> dijkstra;
    /// Enough that the processor can't learn the branches by heart.
    std::vector<Point> origins;
    std::size_t turn = 0;

    Point next_origin() { return origins[turn++ % origins.size()]; }
};

std::shared_ptr<Ground> ground_of(std::string_view what, const Obstacles& obstacles) {
    const Size size = obstacles.size();
    auto ground = std::make_shared<Ground>();
    ground->name = fmt::format("{} {}x{}", what, size.width, size.height);
    ground->obstacles = obstacles;
    ground->map = {TCOD_map_new(size.width, size.height), TCOD_map_delete};
    for (Point at : points(size)) {
        const bool clear = !obstacles.blocks(at);
        TCOD_map_set_properties(ground->map.get(), at.x, at.y, clear, clear);
        if (clear) {
            ground->origins.push_back(at);
        }
    }
    Random(1).shuffle(ground->origins);
    // A diagonal cost of 0 gives libtcod the same four moves.
    ground->dijkstra = {TCOD_dijkstra_new(ground->map.get(), 0), TCOD_dijkstra_delete};
    return ground;
}

std::shared_ptr<Ground> generated(Style style, Size size) {
    return ground_of(style_names[static_cast<std::size_t>(style)],
                     obstacles_to_walking(generate({.style = style, .size = size}, 1)));
}

std::shared_ptr<Ground> pillars(Size size, int percent) {
    Obstacles obstacles(size);
    Random random(1);
    for (Point at : points(size)) {
        obstacles.set(at, random.percent(percent));
    }
    return ground_of(fmt::format("{}% pillars", percent), obstacles);
}

void require_same_distances(Ground& ground) {
    const Point origin = ground.next_origin();
    ground.distances.measure(ground.obstacles, origin);
    TCOD_dijkstra_compute(ground.dijkstra.get(), origin.x, origin.y);
    for (Point at : points(ground.obstacles.size())) {
        const float theirs = TCOD_dijkstra_get_distance(ground.dijkstra.get(), at.x, at.y);
        if (std::abs(theirs - static_cast<float>(ground.distances.at(at).value_or(-1))) > 0.1F) {
            throw std::logic_error("libtcod's distances differ on " + ground.name);
        }
    }
}

void print_pair(const std::string& name, double ours, double theirs, double target) {
    print_time(name, ours);
    print_time("  libtcod", theirs);
    print_at_least("  against libtcod", theirs / ours, target);
}

} // namespace

Report add_distances() {
    std::vector<std::string> names;
    for (Size size : {Size{80, 50}, Size{256, 256}}) {
        for (const auto& ground : {generated(Style::rooms, size), generated(Style::maze, size),
                                   generated(Style::caves, size), pillars(size, 10)}) {
            require_same_distances(*ground);
            names.push_back(ground->name);
            add("distances " + ground->name,
                [ground] { ground->distances.measure(ground->obstacles, ground->next_origin()); });
            add("dijkstra " + ground->name, [ground] {
                const Point origin = ground->next_origin();
                TCOD_dijkstra_compute(ground->dijkstra.get(), origin.x, origin.y);
            });
        }
    }
    add("near", [ground = generated(Style::rooms, {1024, 1024})] {
        ground->distances.measure(ground->obstacles, ground->next_origin(), radius);
    });
    return [names](const Timings& timings) {
        fmt::print("Distance maps\n");
        for (const std::string& name : names) {
            print_pair(name, timings.at("distances " + name), timings.at("dijkstra " + name), 3);
        }
        print_time("rooms 1024x1024, within 20 steps", timings.at("near"));
    };
}

Report add_sight() {
    std::vector<std::string> names;
    const Size size{80, 50};
    for (const auto& ground : {generated(Style::rooms, size), generated(Style::caves, size),
                               pillars(size, 10), pillars(size, 2)}) {
        names.push_back(ground->name);
        add("sight " + ground->name,
            [ground] { ground->sight.look(ground->obstacles, ground->next_origin(), radius); });
        const auto add_peer = [&ground](const std::string& what, TCOD_fov_algorithm_t algorithm) {
            add(what + ground->name, [ground, algorithm] {
                const Point eye = ground->next_origin();
                TCOD_map_compute_fov(ground->map.get(), eye.x, eye.y, radius, true, algorithm);
            });
        };
        add_peer("symmetric ", FOV_SYMMETRIC_SHADOWCAST);
        add_peer("shadow ", FOV_SHADOW);
    }
    return [names](const Timings& timings) {
        fmt::print("Sight at radius {}, against the faster of libtcod's two shadowcasters\n",
                   radius);
        for (const std::string& name : names) {
            print_pair(name, timings.at("sight " + name),
                       std::min(timings.at("symmetric " + name), timings.at("shadow " + name)),
                       1.2);
        }
    };
}

} // namespace curio::bench
