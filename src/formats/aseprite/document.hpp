// What an Aseprite file holds. Its pixels stay packed until a Renderer needs them, so reading one
// takes memory in step with the file, whatever it claims.
#pragma once

#include "art/palette.hpp"
#include "formats/aseprite/blend.hpp"
#include "formats/aseprite/chunks.hpp"

#include <map>
#include <memory>
#include <optional>

namespace curio::formats::aseprite {

struct Layer {
    enum class Kind : std::uint8_t { image, group, tilemap };

    std::string name;
    Kind kind = Kind::image;
    bool visible = true;
    bool background = false;
    /// Only there to be traced; Aseprite never exports one.
    bool reference = false;
    Blend blend = Blend::normal;
    int opacity = 255;
    std::uint32_t tileset = 0;
    std::optional<std::size_t> parent;
    /// A group's layers follow it, up to this index.
    std::size_t end = 0;
};

/// What the bits of a tile mean.
struct TileCoding {
    std::size_t bytes = 0;
    std::uint32_t id = 0;
    std::uint32_t flip_x = 0;
    std::uint32_t flip_y = 0;
    std::uint32_t flip_diagonal = 0;
};

/// One layer's picture in one frame. A linked cel shares another's `data`.
struct Cel {
    std::size_t layer = 0;
    Point at;
    int opacity = 255;
    /// Moves it so many layers up.
    int z = 0;
    /// In pixels, or in tiles.
    Size size;
    bool packed = true;
    std::string_view data;
    std::optional<TileCoding> tiles;
    /// The text of its user data.
    std::string note;
};

struct Frame {
    int ms = 0;
    /// In the order of their layers.
    std::vector<Cel> cels;
    /// The first 256 entries, with their alpha.
    std::shared_ptr<const art::Palette> palette;

    /// Null if the layer is empty in this frame.
    const Cel* cel(std::size_t layer) const;
};

struct Tileset {
    Size tile;
    std::uint32_t count = 0;
    bool zero_is_empty = true;
    /// The tiles from top to bottom, packed. Empty if they are in another file.
    std::string_view data;
};

struct Tag {
    enum class Direction : std::uint8_t { forward, reverse, ping_pong, ping_pong_reverse };

    std::string name;
    int from = 0;
    int to = 0;
    Direction direction = Direction::forward;
    /// 0 for ever.
    int repeats = 0;
};

struct Slice {
    std::string name;
    /// Its rectangle from each of these frames on.
    std::map<std::uint32_t, Rect> keys;

    /// Empty where it is hidden.
    Rect at(int frame) const;
};

struct Document {
    /// For messages.
    std::string file;
    std::shared_ptr<const std::string> bytes;
    Size canvas;
    /// 4 for RGBA, 2 for grey and 1 for indexed.
    std::size_t pixel_bytes = 4;
    std::uint8_t clear_index = 0;
    /// Whether a group is flattened first, and has an opacity and a blend mode of its own.
    bool groups_blend = false;
    /// From the bottom up.
    std::vector<Layer> layers;
    /// At least one.
    std::vector<Frame> frames;
    std::map<std::uint32_t, Tileset> tilesets;
    std::vector<Tag> tags;
    std::vector<Slice> slices;

    /// The indices, first and past the last, of a layer with all that it holds, or of every layer.
    std::pair<std::size_t, std::size_t> layers_in(std::optional<std::size_t> layer) const {
        return {layer.value_or(0), layer ? layers[*layer].end : layers.size()};
    }
    /// With its groups: "walls/front-1".
    std::string path_of(std::size_t layer) const;
};

/// Requires is_aseprite(bytes). Throws an Error that names `file`.
Document read_document(std::string bytes, const std::string& file);

} // namespace curio::formats::aseprite
