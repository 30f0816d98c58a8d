#include "formats/image_limits.hpp"

#include "base/problems.hpp"

#include <fmt/core.h>

namespace curio::formats {

void require_image_size(Size size, const std::string& file, std::string_view what) {
    if (std::max(size.width, size.height) > limits::image_side) {
        throw Error({file}, fmt::format("{0} is {1}×{2}, and the limit is {3}×{3}. Scale it down.",
                                        what, size.width, size.height, limits::image_side));
    }
}

} // namespace curio::formats
