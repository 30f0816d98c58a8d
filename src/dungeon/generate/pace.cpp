#include "dungeon/generate/passes.hpp"

#include <memory>

namespace curio::dungeon::passes {

void pace_out(Draft& draft) {
    draft.steps = Grid<std::uint32_t>(draft.recipe.size);
    Tile* ground = draft.ground.data();
    std::uint32_t* steps = draft.steps.data();
    const auto width = static_cast<std::uint32_t>(draft.ground.width());
    const std::size_t area = draft.recipe.size.area();

    // Floor is lifted as it is queued, and put back afterwards, so that a neighbour is queued by
    // adding its tile to the queue's length. A branch there would be guessed wrong half the time.
    const auto queue = std::make_unique_for_overwrite<std::uint32_t[]>(area);
    queue[0] = static_cast<std::uint32_t>(draft.ground.index(draft.chambers[draft.first].heart));
    ground[queue[0]] = tile::rock;
    std::size_t length = 1;
    std::size_t ring_end = 1;
    std::uint32_t ring = 1;
    for (std::size_t done = 0; done < length; ++done) {
        const bool farther = done == ring_end;
        ring += farther ? 1 : 0;
        ring_end = farther ? length : ring_end;
        const std::uint32_t at = queue[done];
        steps[at] = ring;
        for (std::uint32_t next : {at - width, at - 1, at + 1, at + width}) {
            queue[length] = next;
            length += std::exchange(ground[next], tile::rock);
        }
    }
    for (std::size_t at = 0; at < area; ++at) {
        ground[at] = steps[at] != 0 ? tile::floor : tile::rock;
    }
}

} // namespace curio::dungeon::passes
