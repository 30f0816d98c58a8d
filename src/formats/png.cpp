#include "formats/png.hpp"

#include "base/limits.hpp"
#include "base/problems.hpp"

#include <fmt/core.h>
#include <spng.h>

#include <bit>
#include <cstdlib>
#include <memory>
#include <unordered_map>

namespace curio::formats {
namespace {

using Context = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

std::string what_it_is(std::string_view bytes) {
    using namespace std::string_view_literals;
    constexpr std::pair<std::string_view, std::string_view> signatures[] = {
        {"\xff\xd8\xff"sv, "a JPEG"},
        {"GIF8"sv, "a GIF"},
        {"BM"sv, "a BMP"},
        {"RIFF"sv, "a WebP"},
        {"8BPS"sv, "a Photoshop file"}};
    for (const auto& [signature, name] : signatures) {
        if (bytes.starts_with(signature)) {
            return fmt::format("this is {}, not a PNG", name);
        }
    }
    return bytes.empty() ? "the file is empty" : "this is not a PNG image";
}

/// Fills in the palette chunks and one index a pixel, unless there are too many colours.
bool make_indexed(const art::Image& image, spng_plte& colors, spng_trns& alphas,
                  std::vector<std::uint8_t>& indices) {
    std::unordered_map<std::uint32_t, std::uint8_t> index_of;
    for (art::Color color : image.values()) {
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

art::Image read_png(std::string_view bytes, const std::string& file) {
    if (!bytes.starts_with("\x89PNG")) {
        throw Error({file}, what_it_is(bytes) + ". Save it as a PNG from your image editor.");
    }
    const auto require = [&](int status) {
        if (status != 0) {
            throw Error({file}, fmt::format("the PNG is damaged ({}). Save it again from your "
                                            "image editor.",
                                            spng_strerror(status)));
        }
    };
    const Context context(spng_ctx_new(0), spng_ctx_free);
    spng_set_chunk_limits(context.get(), std::size_t{64} << 20, std::size_t{64} << 20);
    require(spng_set_png_buffer(context.get(), bytes.data(), bytes.size()));
    spng_ihdr header{};
    require(spng_get_ihdr(context.get(), &header));
    if (header.width > limits::image_side || header.height > limits::image_side) {
        throw Error({file}, fmt::format("the image is {0}×{1}, and the limit is {2}×{2}. Scale "
                                        "it down.",
                                        header.width, header.height, limits::image_side));
    }
    art::Image image({static_cast<int>(header.width), static_cast<int>(header.height)});
    require(spng_decode_image(context.get(), image.data(), image.values().size_bytes(),
                              SPNG_FMT_RGBA8, SPNG_DECODE_TRNS));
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
