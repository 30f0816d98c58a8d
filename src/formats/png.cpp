#include "formats/png.hpp"

#include "base/problems.hpp"
#include "formats/compression.hpp"
#include "formats/foreign.hpp"
#include "formats/image_limits.hpp"
#include "formats/images.hpp"

#include <fmt/core.h>
#include <spng.h>

#include <bit>
#include <cstdlib>
#include <memory>
#include <unordered_map>
#include <utility>

namespace curio::formats {
namespace {

using Context = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

/// The most that text, a colour profile and the like may unpack to.
constexpr std::size_t most_metadata = std::size_t{64} << 20;

[[noreturn]] void refuse_other_format(std::string_view bytes, const std::string& file) {
    const char* wanted = has_aseprite_ending(file) ? "an Aseprite file" : "a PNG";
    const auto format = foreign_format(bytes);
    const std::string fault = bytes.empty() ? "the file is empty"
                              : format      ? fmt::format("this is {}, not {}", *format, wanted)
                                            : fmt::format("this is not {}", wanted);
    throw Error({file}, fault + ". Save it as a PNG or an Aseprite file from your image editor; "
                                "renaming it is not enough.");
}

std::size_t number_at(std::string_view bytes, std::size_t at) {
    std::size_t number = 0;
    for (char byte : bytes.substr(at, 4)) {
        number = number << 8 | static_cast<std::uint8_t>(byte);
    }
    return number;
}

/// The length of all the IDAT chunks, as far as the file really has them.
std::size_t packed_size(std::string_view bytes) {
    constexpr std::size_t framing = 12;
    std::size_t size = 0;
    for (bytes.remove_prefix(8); bytes.size() >= framing && bytes.substr(4, 4) != "IEND";) {
        const std::size_t length = std::min(number_at(bytes, 0), bytes.size() - framing);
        size += bytes.substr(4, 4) == "IDAT" ? length : 0;
        bytes.remove_prefix(framing + length);
    }
    return size;
}

/// Refuses a header and pixels that can't belong together, before memory is taken for either.
void require_fitting_data(const spng_ihdr& header, std::size_t packed, const std::string& file) {
    constexpr std::size_t channels[] = {1, 0, 3, 1, 2, 0, 4};
    const std::size_t row = (header.width * channels[header.color_type] * header.bit_depth + 7) / 8;
    // Even with no compression at all, and a block for each row of each pass.
    const std::size_t most = (2 * row + 64) * header.height + 4096;
    if (most_inflated(packed) < row * header.height) {
        throw Error({file}, fmt::format("the PNG is damaged: it has too little data for a {}×{} "
                                        "image. Save it again from your image editor.",
                                        header.width, header.height));
    }
    if (packed > most) {
        throw Error({file}, fmt::format("the PNG has far more data than a {}×{} image can hold, as "
                                        "a compression bomb does. Save it again from your image "
                                        "editor.",
                                        header.width, header.height));
    }
}

/// Fills in the palette chunks and one index a pixel, unless there are too many colours.
bool make_indexed(const art::Image& image, spng_plte& colors, spng_trns& alphas,
                  std::vector<std::uint8_t>& indices) {
    std::unordered_map<std::uint32_t, std::uint8_t> index_of;
    art::Color last;
    for (art::Color color : image.values()) {
        if (std::exchange(last, color) == color && !indices.empty()) {
            indices.push_back(indices.back());
            continue;
        }
        const auto [entry, added] = index_of.try_emplace(
            std::bit_cast<std::uint32_t>(color), static_cast<std::uint8_t>(colors.n_entries));
        if (added) {
            if (colors.n_entries == 256) {
                return false;
            }
            alphas.type3_alpha[colors.n_entries] = color.a;
            colors.entries[colors.n_entries++] = {color.r, color.g, color.b, 0};
            alphas.n_type3_entries = color.a < 255 ? colors.n_entries : alphas.n_type3_entries;
        }
        indices.push_back(entry->second);
    }
    return true;
}

} // namespace

bool is_png(std::string_view bytes) {
    return bytes.starts_with("\x89PNG");
}

art::Image read_png(std::string_view bytes, const std::string& file) {
    if (!is_png(bytes)) {
        refuse_other_format(bytes, file);
    }
    const auto require = [&](int status) {
        if (status == SPNG_ECHUNK_LIMITS) {
            throw Error({file}, fmt::format("the PNG's metadata is past the limit of {} MiB. Save "
                                            "it again without any.",
                                            most_metadata >> 20));
        }
        if (status != 0) {
            throw Error({file}, fmt::format("the PNG is damaged ({}). Save it again from your "
                                            "image editor.",
                                            spng_strerror(status)));
        }
    };
    const Context context(spng_ctx_new(0), spng_ctx_free);
    spng_set_chunk_limits(context.get(), most_metadata, most_metadata);
    require(spng_set_png_buffer(context.get(), bytes.data(), bytes.size()));
    spng_ihdr header{};
    require(spng_get_ihdr(context.get(), &header));
    const Size size{static_cast<int>(header.width), static_cast<int>(header.height)};
    require_image_size(size, file, "the image");
    require_fitting_data(header, packed_size(bytes), file);
    art::Image image(size);
    require(spng_decode_image(context.get(), image.data(), image.values().size_bytes(),
                              SPNG_FMT_RGBA8, SPNG_DECODE_TRNS));
    // The last pixels' checksum is only seen on the way to what follows them.
    const int rest = spng_decode_chunks(context.get());
    require(rest == SPNG_ECHUNK_CRC ? rest : 0);
    return image;
}

std::string write_png(const art::Image& image) {
    const auto require = [](int status) {
        if (status != 0) {
            throw Error(fmt::format("can't make a PNG: {}.", spng_strerror(status)));
        }
    };
    spng_plte colors{};
    spng_trns alphas{};
    std::vector<std::uint8_t> indices;
    const bool indexed = make_indexed(image, colors, alphas, indices);

    const Context context(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
    require(spng_set_option(context.get(), SPNG_ENCODE_TO_BUFFER, 1));
    spng_ihdr header{.width = static_cast<std::uint32_t>(image.width()),
                     .height = static_cast<std::uint32_t>(image.height()),
                     .bit_depth = 8,
                     .color_type = static_cast<std::uint8_t>(
                         indexed ? SPNG_COLOR_TYPE_INDEXED : SPNG_COLOR_TYPE_TRUECOLOR_ALPHA)};
    require(spng_set_ihdr(context.get(), &header));
    if (indexed) {
        require(spng_set_plte(context.get(), &colors));
        require(alphas.n_type3_entries > 0 ? spng_set_trns(context.get(), &alphas) : 0);
    }
    const auto pixels = indexed ? std::as_bytes(std::span(indices)) : std::as_bytes(image.values());
    require(spng_encode_image(context.get(), pixels.data(), pixels.size(), SPNG_FMT_PNG,
                              SPNG_ENCODE_FINALIZE));
    std::size_t size = 0;
    int status = 0;
    const std::unique_ptr<char, decltype(&std::free)> buffer(
        static_cast<char*>(spng_get_png_buffer(context.get(), &size, &status)), std::free);
    require(status);
    return {buffer.get(), size};
}

} // namespace curio::formats
