// glTF's materials, as far as the overhead view can show them.
#pragma once

#include "formats/gltf/document.hpp"

namespace curio::formats::gltf {

struct Finish {
    art::Material material;
    /// The attribute that its textures are read by, and what is done to it first.
    std::string uv_attribute = "TEXCOORD_0";
    art::Matrix uv_transform;
};

/// -1 is glTF's default material.
Finish read_material(Document& file, int index, SharedTextures& textures);

/// glTF's colours are linear. `rgb` has three numbers or more.
template <typename Number>
art::Color color_from_linear(const Number* rgb, double alpha = 1, double gain = 1) {
    const auto byte = [](double value) {
        return static_cast<std::uint8_t>(value > 0 ? std::lround(std::min(value, 1.0) * 255) : 0);
    };
    const auto encoded = [&](double linear) {
        return byte(linear <= 0.0031308 ? 12.92 * linear
                                        : 1.055 * std::pow(linear, 1 / 2.4) - 0.055);
    };
    return {encoded(rgb[0] * gain), encoded(rgb[1] * gain), encoded(rgb[2] * gain), byte(alpha)};
}

/// A number of an extension's object, if it is there.
double number_in(const tinygltf::ExtensionMap& extensions, const std::string& extension,
                 const std::string& key, double otherwise);

/// Never infinite, as a plain cast may be.
inline float narrowed(double number) {
    return static_cast<float>(std::clamp(number, -1e9, 1e9));
}

} // namespace curio::formats::gltf
