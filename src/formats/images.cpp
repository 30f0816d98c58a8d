#include "formats/images.hpp"

#include "base/disk.hpp"
#include "formats/png.hpp"

namespace curio::formats {

art::Image read_image(std::string_view bytes, const std::string& file, int /*frame*/) {
    return read_png(bytes, file);
}

bool has_image_ending(std::string_view file) {
    const std::string ending = ending_of(file);
    return ending == ".png" || ending == ".aseprite" || ending == ".ase";
}

} // namespace curio::formats
