#include "game/interface.hpp"

namespace curio::game {

std::string with_values(std::string_view text,
                        const std::function<std::string(const std::string&)>& value_of) {
    std::string filled;
    while (true) {
        const std::size_t close = text.find('>');
        if (close == text.npos) {
            return filled.append(text);
        }
        const std::size_t open = text.rfind('<', close);
        if (open == text.npos || text.find(' ', open) == open + 1 || close == open + 1) {
            filled.append(text.substr(0, close + 1));
        } else {
            filled.append(text.substr(0, open))
                .append(value_of(std::string(text.substr(open + 1, close - open - 1))));
        }
        text.remove_prefix(close + 1);
    }
}

Rect Panel::place_on(Size screen) const {
    const auto length = [](int wanted, int room) {
        return std::clamp(wanted > 0 ? wanted : room + wanted, 0, room);
    };
    const auto start = [](int side, int offset, int spare) {
        return spare * side / 2 + (side == 2 ? -offset : offset);
    };
    const Size extent{length(size.width, screen.width), length(size.height, screen.height)};
    return Rect::of({start(anchor.x, at.x, screen.width - extent.width),
                     start(anchor.y, at.y, screen.height - extent.height)},
                    extent);
}

} // namespace curio::game
