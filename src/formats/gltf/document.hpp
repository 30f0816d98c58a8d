// A glTF file, parsed by tinygltf, with the checks that it leaves to its callers. tinygltf sees
// only the JSON: it never opens a file, and never holds a buffer.
#pragma once

#include "formats/gltf.hpp"

#include <tiny_gltf.h>

#include <cmath>

namespace curio::formats::gltf {

/// An accessor's elements, each of `width` numbers.
struct Numbers {
    std::size_t count = 0;
    std::size_t width = 0;
    std::vector<float> values;

    const float* operator[](std::size_t element) const { return &values[element * width]; }
    art::Vec3 vec3(std::size_t element) const {
        return {(*this)[element][0], (*this)[element][1], (*this)[element][2]};
    }
};

/// Any number can be given to Document::checked() as this.
inline int index_from(float number) {
    return static_cast<int>(std::clamp(number, -1.0F, 1e9F));
}

class Document {
public:
    Document(const Files& files, const std::string& name);

    const tinygltf::Model& parsed() const { return parsed_; }

    /// `why` is followed by the advice to export the model again.
    [[noreturn]] void refuse(const std::string& why) const;
    [[noreturn]] void refuse_size(std::size_t limit, const std::string& things) const;

    /// Refuses an index that is out of bounds.
    std::size_t checked(int index, std::size_t count, const char* noun) const;
    template <typename Item>
    const Item& at(const std::vector<Item>& items, int index, const char* noun) const {
        return items[checked(index, items.size(), noun)];
    }

    /// All finite. Refuses elements that are not from `narrowest` to `widest` numbers wide.
    Numbers numbers(int accessor, std::size_t narrowest, std::size_t widest);
    std::shared_ptr<const art::Image> image(int index, SharedTextures& shared);

    /// The JSON of describe_gltf().
    std::string description(const art::Model& model) const;

private:
    /// Where a buffer or an image is.
    struct Source {
        std::string uri;
        int view = -1;
        /// A buffer's, once it is needed.
        std::optional<std::string> bytes;
    };

    void parse(const std::string& json);
    std::string path_of(const std::string& uri) const;
    std::string fetch(const std::string& uri);
    std::string_view view_bytes(int view);
    void read_elements(int view, std::size_t offset, int component, bool normalized, Numbers& into);
    void read_sparse(const tinygltf::Accessor& accessor, Numbers& numbers);

    const Files* files_;
    std::string name_;
    tinygltf::Model parsed_;
    std::vector<Source> buffers_;
    std::vector<Source> images_;
    /// A .glb's own buffer.
    std::string chunk_;
    std::map<int, std::shared_ptr<const art::Image>> decoded_;
    std::size_t bytes_read_ = 0;
    std::size_t numbers_read_ = 0;
    std::size_t pixels_read_ = 0;
};

} // namespace curio::formats::gltf
