// A buffer's bytes as numbers.
#include "formats/gltf/document.hpp"

#include <fmt/core.h>

#include <cmath>
#include <cstring>

namespace curio::formats::gltf {
namespace {

/// Accessors can overlap, or have no bytes at all, so the file's size does not bound this.
constexpr std::size_t number_limit = 32'000'000;

template <typename Stored>
float number_at(const char* bytes, bool normalized) {
    Stored stored{};
    std::memcpy(&stored, bytes, sizeof stored);
    const auto number = static_cast<float>(stored);
    constexpr auto most = static_cast<float>(std::numeric_limits<Stored>::max());
    return normalized && std::is_integral_v<Stored> ? std::max(number / most, -1.0F) : number;
}

using NumberAt = float (*)(const char*, bool);

NumberAt reader_of(int component) {
    switch (component) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return number_at<std::int8_t>;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return number_at<std::uint8_t>;
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return number_at<std::int16_t>;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return number_at<std::uint16_t>;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return number_at<std::uint32_t>;
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
        return number_at<float>;
    default:
        return nullptr;
    }
}

} // namespace

void Document::read_elements(int view, std::size_t offset, int component, bool normalized,
                             Numbers& into) {
    const std::string_view bytes = view_bytes(view);
    const NumberAt read = reader_of(component);
    if (read == nullptr) {
        refuse(fmt::format("an accessor has the unknown componentType {}", component));
    }
    const auto size = static_cast<std::size_t>(
        tinygltf::GetComponentSizeInBytes(static_cast<unsigned>(component)));
    const std::size_t element = size * into.width;
    const std::size_t given_stride = at(parsed_.bufferViews, view, "buffer view").byteStride;
    const std::size_t stride = given_stride == 0 ? element : given_stride;
    if (offset > bytes.size() || element > bytes.size() - offset ||
        into.count - 1 > (bytes.size() - offset - element) / stride) {
        refuse(fmt::format("an accessor runs past the end of buffer view {}", view));
    }
    into.values.resize(into.count * into.width);
    for (std::size_t i = 0; i < into.values.size(); ++i) {
        into.values[i] =
            read(&bytes[offset + i / into.width * stride + i % into.width * size], normalized);
        if (!std::isfinite(into.values[i])) {
            refuse(fmt::format("buffer view {} holds a number that is not finite", view));
        }
    }
}

void Document::read_sparse(const tinygltf::Accessor& accessor, Numbers& numbers) {
    const auto& sparse = accessor.sparse;
    const std::size_t count = checked(sparse.count - 1, numbers.count, "sparse element") + 1;
    Numbers places{count, 1};
    Numbers values{count, numbers.width};
    read_elements(sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
                  sparse.indices.componentType, false, places);
    read_elements(sparse.values.bufferView, static_cast<std::size_t>(sparse.values.byteOffset),
                  accessor.componentType, accessor.normalized, values);
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t place = checked(index_from(*places[i]), numbers.count, "sparse element");
        std::copy_n(values[i], values.width, &numbers.values[place * numbers.width]);
    }
}

Numbers Document::numbers(int accessor, std::size_t narrowest, std::size_t widest) {
    const tinygltf::Accessor& source = at(parsed_.accessors, accessor, "accessor");
    const int width = tinygltf::GetNumComponentsInType(static_cast<unsigned>(source.type));
    Numbers numbers{source.count, static_cast<std::size_t>(width)};
    if (numbers.width < narrowest || numbers.width > widest || numbers.count == 0) {
        refuse(fmt::format("accessor {} is empty, or of the wrong type for its use", accessor));
    }
    if (numbers.count > (number_limit - numbers_read_) / numbers.width) {
        refuse_size(number_limit, "numbers in its meshes and animations");
    }
    numbers_read_ += numbers.count * numbers.width;
    if (source.bufferView == -1) {
        numbers.values.resize(numbers.count * numbers.width);
    } else {
        read_elements(source.bufferView, source.byteOffset, source.componentType, source.normalized,
                      numbers);
    }
    if (source.sparse.isSparse && source.sparse.count > 0) {
        read_sparse(source, numbers);
    }
    return numbers;
}

} // namespace curio::formats::gltf
