#include "dungeon/generate/passes.hpp"

#include <limits>

namespace curio::dungeon::passes {

void pace_out(Draft& draft) {
    constexpr std::uint32_t most_steps = std::numeric_limits<Steps>::max();
    draft.steps = Grid<Steps>(draft.recipe.size);
    Tile* ground = draft.ground.data();
    Steps* steps = draft.steps.data();
    const auto width = static_cast<std::uint32_t>(draft.ground.width());

    // Floor is lifted as it is queued, and put back afterwards, so that a neighbour is queued by
    // adding its tile to the queue's length. A branch there would be guessed wrong half the time.
    std::vector<std::uint32_t> queue(1024);
    queue[0] = static_cast<std::uint32_t>(draft.ground.index(draft.chambers[draft.first].heart));
    ground[queue[0]] = tile::rock;
    steps[queue[0]] = 1;
    for (std::size_t length = 1; length > 0;) {
        // Work until the queue is full, then drop what is done, so that it stays in the cache.
        std::uint32_t* cells = queue.data();
        const std::size_t full = queue.size() - 4;
        std::size_t done = 0;
        for (; done < length && length < full; ++done) {
            const std::uint32_t at = cells[done];
            const std::uint32_t farther = std::min(steps[at] + 1U, most_steps);
            for (std::uint32_t next : {at - width, at - 1, at + 1, at + width}) {
                const std::uint32_t fresh = std::exchange(ground[next], tile::rock);
                cells[length] = next;
                length += fresh;
                steps[next] |= static_cast<Steps>(farther & (0 - fresh));
            }
        }
        std::copy(cells + done, cells + length, cells);
        length -= done;
        queue.resize(std::max(queue.size(), 4 * length));
    }
    const std::size_t area = draft.recipe.size.area();
    Steps longest = 0;
    for (std::size_t at = 0; at < area; ++at) {
        ground[at] = steps[at] != 0 ? tile::floor : tile::rock;
        longest = std::max(longest, steps[at]);
    }
    draft.longest_walk = longest;
}

} // namespace curio::dungeon::passes
