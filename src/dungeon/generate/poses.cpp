#include "dungeon/generate/poses.hpp"

namespace curio::dungeon {
namespace {

/// The pose with every cell moved by `move`, which must be a turn or a reflection.
template <typename Move>
Pose moved(const Pose& pose, Size size, Move move) {
    Pose result = pose;
    result.cells = Grid<std::uint8_t>(size);
    result.floor = Grid<std::uint8_t>(size);
    for (Point at : points(pose.cells.size())) {
        result.cells[move(at)] = pose.cells[at];
        result.floor[move(at)] = pose.floor[at];
    }
    for (auto* doorways : {&result.doorways, &result.inner_doors}) {
        for (Doorway& doorway : *doorways) {
            const Point ahead = move(doorway.at + step(doorway.facing)) - move(doorway.at);
            doorway.at = move(doorway.at);
            doorway.facing = *std::find_if(facings.begin(), facings.end(),
                                           [&](Facing way) { return step(way) == ahead; });
        }
    }
    std::transform(pose.things.begin(), pose.things.end(), result.things.begin(), move);
    result.heart = move(pose.heart);
    return result;
}

Pose turned_clockwise(const Pose& pose) {
    const Size size = pose.cells.size();
    return moved(pose, {size.height, size.width}, [&](Point at) {
        return Point{size.height - 1 - at.y, at.x};
    });
}

Pose mirrored(const Pose& pose) {
    const Size size = pose.cells.size();
    return moved(pose, size, [&](Point at) { return Point{size.width - 1 - at.x, at.y}; });
}

} // namespace

std::array<Pose, 8> all_poses(const Pose& drawn) {
    std::array<Pose, 8> poses{drawn};
    for (std::size_t index = 1; index < poses.size(); ++index) {
        poses[index] = index == 4 ? mirrored(drawn) : turned_clockwise(poses[index - 1]);
    }
    return poses;
}

} // namespace curio::dungeon
