#include "formats/foreign.hpp"

#include <algorithm>

namespace curio::formats {
namespace {

using namespace std::string_view_literals;

struct Signature {
    std::string_view bytes;
    std::string_view name;
    std::size_t offset = 0;
};

constexpr Signature signatures[] = {
    {"\xff\xd8\xff"sv, "a JPEG"},
    {"GIF8"sv, "a GIF"},
    {"WEBP"sv, "a WebP", 8},
    {"BM"sv, "a BMP"},
    {"8BPS"sv, "a Photoshop file (PSD)"},
    {"gimp xcf"sv, "a GIMP file (XCF)"},
    {"PDN3"sv, "a Paint.NET file (PDN)"},
    {"II*\0"sv, "a TIFF"},
    {"MM\0*"sv, "a TIFF"},
    {"ftypavif"sv, "an AVIF", 4},
    {"ftypheic"sv, "a HEIC", 4},
    {"DDS "sv, "a DDS texture"},
    {"ASEF"sv, "an Adobe swatch file"},
    {"PK\3\4"sv, "a zip archive, as Krita saves"},
    {"<"sv, "a web page or an SVG"},
    {"version https://git-lfs"sv, "a Git LFS pointer (run `git lfs pull`)"}};

} // namespace

std::optional<std::string_view> foreign_format(std::string_view bytes) {
    for (const Signature& signature : signatures) {
        if (bytes.substr(std::min(signature.offset, bytes.size())).starts_with(signature.bytes)) {
            return signature.name;
        }
    }
    return std::nullopt;
}

} // namespace curio::formats
