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

void require_pixels(std::uint64_t pixels, std::uint64_t limit, const std::string& file,
                    std::string_view what, std::string_view fix) {
    if (pixels > limit) {
        throw Error({file}, fmt::format("{} come to more than the limit of {} million pixels. {}",
                                        what, limit / 1'000'000, fix));
    }
}

} // namespace curio::formats
