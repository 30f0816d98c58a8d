#include "formats/images.hpp"

#include "base/disk.hpp"
#include "formats/aseprite/parts.hpp"
#include "formats/png.hpp"

#include <fmt/core.h>

namespace curio::formats {

art::Image read_image(std::string_view bytes, const std::string& file, int frame) {
    if (aseprite::is_aseprite(bytes)) {
        const aseprite::Document document = aseprite::read_document(std::string(bytes), file);
        const aseprite::View view = view_of(document, {.frame = frame});
        return std::move(render(document, {&view, 1}).front());
    }
    art::Image image = read_png(bytes, file);
    if (frame != 0) {
        throw Error({file}, fmt::format("no frame {}. A PNG has only frame 0.", frame));
    }
    return image;
}

bool has_aseprite_ending(std::string_view file) {
    return ending_of(file) == ".aseprite" || ending_of(file) == ".ase";
}

bool has_image_ending(std::string_view file) {
    return ending_of(file) == ".png" || has_aseprite_ending(file);
}

bool is_image(std::string_view bytes) {
    return is_png(bytes) || aseprite::is_aseprite(bytes);
}

} // namespace curio::formats
