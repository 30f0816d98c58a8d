// Follows docs/ase-file-specs.md in Aseprite's repository.
#include "formats/aseprite/document.hpp"

#include "base/limits.hpp"
#include "base/problems.hpp"
#include "formats/image_limits.hpp"

#include <fmt/core.h>

namespace curio::formats::aseprite {
namespace {

/// A cel names its layer in 16 bits.
constexpr std::size_t most_layers = 65536;

Size size_from(Cursor& cursor) {
    return {cursor.word(), cursor.word()};
}

art::Color rgb_from(Cursor& cursor) {
    return {cursor.byte(), cursor.byte(), cursor.byte(), 255};
}

TileCoding tile_coding_from(Cursor& cursor) {
    const std::size_t bits = cursor.word();
    if (bits != 8 && bits != 16 && bits != 32) {
        cursor.refuse(fmt::format("a tile has {} bits", bits));
    }
    const TileCoding coding{bits / 8, cursor.dword(), cursor.dword(), cursor.dword(),
                            cursor.dword()};
    cursor.take(10);
    return coding;
}

Slice slice_from(Cursor cursor) {
    std::uint32_t keys = cursor.dword();
    const std::uint32_t flags = cursor.dword();
    const std::size_t centre_and_pivot = ((flags & 1) != 0 ? 16U : 0) + ((flags & 2) != 0 ? 8U : 0);
    cursor.take(4);
    Slice slice{cursor.text()};
    // Far enough out to be refused when it is used, and near enough not to overflow.
    const auto number = [&](int least) {
        return std::clamp(static_cast<std::int32_t>(cursor.dword()), least, 1 << 24);
    };
    for (; keys > 0; --keys) {
        const std::uint32_t frame = cursor.dword();
        slice.keys[frame] = {number(-(1 << 24)), number(-(1 << 24)), number(0), number(0)};
        cursor.take(centre_and_pivot);
    }
    return slice;
}

class Reader {
public:
    explicit Reader(Document& document) : document_(document) {}

    void read() {
        read_header({*document_.bytes, document_.file});
        for (const ChunkedFrame& chunked : split_frames(*document_.bytes, document_.file)) {
            frame_ = {.ms = chunked.ms > 0 ? chunked.ms : usual_ms_};
            cels_.clear();
            for (const Chunk& chunk : chunked.chunks) {
                read_chunk(chunk);
            }
            for (auto& cel : cels_) {
                frame_.cels.push_back(std::move(cel.second));
            }
            if (document_.frames.empty() || *document_.frames.back().palette != palette_) {
                frame_.palette = std::make_shared<art::Palette>(palette_);
            } else {
                frame_.palette = document_.frames.back().palette;
            }
            document_.frames.push_back(std::move(frame_));
            last_cel_ = nullptr;
        }
        // Deleting frames can leave a tag past the end, which Aseprite puts up with.
        for (Tag& tag : document_.tags) {
            tag.to = std::min(tag.to, static_cast<int>(document_.frames.size()) - 1);
            tag.from = std::min(tag.from, tag.to);
        }
    }

private:
    void read_header(Cursor cursor) {
        cursor.take(8);
        document_.canvas = size_from(cursor);
        require_image_size(document_.canvas, document_.file, "the image");
        const std::size_t bits = cursor.word();
        if ((bits != 8 && bits != 16 && bits != 32) || document_.canvas.area() == 0) {
            cursor.refuse("its size or colour depth is impossible");
        }
        document_.pixel_bytes = bits / 8;
        const std::uint32_t flags = cursor.dword();
        has_opacity_ = (flags & opacity_flag) != 0;
        document_.groups_blend = (flags & group_blending_flag) != 0;
        const int speed = cursor.word();
        usual_ms_ = speed > 0 ? speed : 100;
        cursor.take(8);
        document_.clear_index = cursor.byte();
    }

    void read_chunk(Chunk chunk) {
        if (!annotates(chunk.type)) {
            last_cel_ = nullptr;
        }
        switch (chunk.type) {
        case ChunkType::old_palette:
        case ChunkType::six_bit_palette:
            return read_old_palette(chunk.body, chunk.type == ChunkType::six_bit_palette);
        case ChunkType::palette:
            return read_palette(chunk.body);
        case ChunkType::layer:
            return read_layer(chunk.body);
        case ChunkType::cel:
            return read_cel(chunk.body);
        case ChunkType::tags:
            return read_tags(chunk.body);
        case ChunkType::slice:
            return document_.slices.push_back(slice_from(chunk.body));
        case ChunkType::tileset:
            return read_tileset(chunk.body);
        case ChunkType::user_data:
            if (last_cel_ != nullptr && (chunk.body.dword() & 1) != 0) {
                last_cel_->note = chunk.body.text();
            }
            return;
        default:
            return;
        }
    }

    void set_color(std::size_t index, art::Color color) {
        if (index < art::palette_limit) {
            palette_.resize(std::max(palette_.size(), index + 1));
            palette_[index] = color;
        }
    }

    void read_old_palette(Cursor cursor, bool six_bits) {
        const auto widened = [&](std::uint8_t value) {
            return six_bits ? static_cast<std::uint8_t>(value << 2 | (value & 63) >> 4) : value;
        };
        std::size_t index = 0;
        for (int packets = has_new_palette_ ? 0 : cursor.word(); packets > 0; --packets) {
            index += cursor.byte();
            const int count = cursor.byte();
            for (int left = count == 0 ? 256 : count; left > 0; --left) {
                const art::Color color = rgb_from(cursor);
                set_color(index++, {widened(color.r), widened(color.g), widened(color.b), 255});
            }
        }
    }

    void read_palette(Cursor cursor) {
        has_new_palette_ = true;
        palette_.resize(std::min<std::size_t>(cursor.dword(), art::palette_limit));
        const std::uint64_t first = cursor.dword();
        const std::uint64_t last = cursor.dword();
        cursor.take(8);
        for (std::uint64_t index = first; index <= last; ++index) {
            const bool named = (cursor.word() & 1) != 0;
            art::Color color = rgb_from(cursor);
            color.a = cursor.byte();
            cursor.take(named ? cursor.word() : 0);
            set_color(static_cast<std::size_t>(index), color);
        }
    }

    void read_layer(Cursor cursor) {
        std::vector<Layer>& layers = document_.layers;
        const int flags = cursor.word();
        const int kind = cursor.word();
        const std::size_t level = cursor.word();
        cursor.take(4);
        const int blend = cursor.word();
        const int opacity = cursor.byte();
        cursor.take(3);
        Layer layer{cursor.text(), static_cast<Layer::Kind>(kind), (flags & visible_flag) != 0,
                    (flags & background_flag) != 0, (flags & reference_flag) != 0};
        if (kind > static_cast<int>(Layer::Kind::tilemap) ||
            blend > static_cast<int>(Blend::divide)) {
            throw Error({document_.file},
                        fmt::format("layer \"{}\" is of a kind, or has a blend mode, that Curio "
                                    "doesn't know. Flatten it.",
                                    layer.name));
        }
        if (level > groups_.size() || layers.size() == most_layers || !document_.frames.empty()) {
            cursor.refuse(fmt::format("layer \"{}\" has no place among the others", layer.name));
        }
        if (level >= limits::nesting) {
            throw Error({document_.file},
                        fmt::format("layer \"{}\" nests deeper than the limit of {}.", layer.name,
                                    limits::nesting));
        }
        const bool group = layer.kind == Layer::Kind::group;
        if (!layer.background && (!group || document_.groups_blend)) {
            layer.blend = static_cast<Blend>(blend);
            layer.opacity = has_opacity_ ? opacity : 255;
        }
        layer.tileset = layer.kind == Layer::Kind::tilemap ? cursor.dword() : 0;
        groups_.resize(level);
        layer.end = layers.size() + 1;
        for (std::size_t ancestor : groups_) {
            layers[ancestor].end = layer.end;
            layer.parent = ancestor;
        }
        if (group) {
            groups_.push_back(layers.size());
        }
        layers.push_back(std::move(layer));
    }

    void read_cel(Cursor cursor) {
        Cel cel{cursor.word(), {cursor.signed_word(), cursor.signed_word()}, cursor.byte()};
        const int type = cursor.word();
        cel.z = cursor.signed_word();
        cursor.take(5);
        if (cel.layer >= document_.layers.size() || cels_.contains(cel.layer) ||
            document_.layers[cel.layer].kind == Layer::Kind::group || type > tilemap_cel) {
            cursor.refuse("a cel belongs to no layer, or is of no known kind");
        }
        if (type == linked_cel) {
            link(cel, cursor);
        } else {
            cel.size = size_from(cursor);
            cel.packed = type != raw_cel;
            cel.tiles =
                type == tilemap_cel ? std::optional(tile_coding_from(cursor)) : std::nullopt;
            cel.data =
                cel.packed ? cursor.rest() : cursor.take(cel.size.area() * document_.pixel_bytes);
        }
        if (cel.tiles && document_.layers[cel.layer].kind != Layer::Kind::tilemap) {
            cursor.refuse("a layer of pixels has a cel of tiles");
        }
        last_cel_ = &(cels_[cel.layer] = cel);
    }

    void link(Cel& cel, Cursor& cursor) const {
        const std::size_t frame = cursor.word();
        const Cel* original =
            frame < document_.frames.size() ? document_.frames[frame].cel(cel.layer) : nullptr;
        if (original == nullptr) {
            cursor.refuse("a cel is linked to one that is not there");
        }
        cel.size = original->size;
        cel.packed = original->packed;
        cel.data = original->data;
        cel.tiles = original->tiles;
    }

    void read_tags(Cursor cursor) {
        int count = cursor.word();
        cursor.take(8);
        for (; count > 0; --count) {
            Tag tag;
            tag.from = cursor.word();
            tag.to = cursor.word();
            const std::uint8_t direction = cursor.byte();
            tag.direction = static_cast<Tag::Direction>(direction < 4 ? direction : 0);
            tag.repeats = cursor.word();
            cursor.take(10);
            tag.name = cursor.text();
            document_.tags.push_back(std::move(tag));
        }
    }

    void read_tileset(Cursor cursor) {
        Tileset& tileset = document_.tilesets[cursor.dword()];
        const std::uint32_t flags = cursor.dword();
        tileset.count = cursor.dword();
        tileset.tile = size_from(cursor);
        require_image_size(tileset.tile, document_.file, "a tile");
        if (tileset.tile.area() == 0) {
            cursor.refuse("its tiles have no size");
        }
        tileset.zero_is_empty = (flags & 4) != 0;
        cursor.take(16);
        cursor.take(cursor.word());
        cursor.take((flags & 1) != 0 ? 8 : 0);
        tileset.data = cursor.take((flags & 2) != 0 ? cursor.dword() : 0);
    }

    Document& document_;
    bool has_opacity_ = false;
    bool has_new_palette_ = false;
    int usual_ms_ = 0;
    art::Palette palette_;
    /// Those that the next layer may be in, from the outside inwards.
    std::vector<std::size_t> groups_;
    Frame frame_;
    std::map<std::size_t, Cel> cels_;
    /// What the next user data belongs to.
    Cel* last_cel_ = nullptr;
};

} // namespace

const Cel* Frame::cel(std::size_t layer) const {
    const auto found = std::partition_point(cels.begin(), cels.end(),
                                            [&](const Cel& cel) { return cel.layer < layer; });
    return found != cels.end() && found->layer == layer ? &*found : nullptr;
}

Rect Slice::at(int frame) const {
    const auto next = keys.upper_bound(static_cast<std::uint32_t>(frame));
    return next == keys.begin() ? Rect{} : std::prev(next)->second;
}

std::string Document::path_of(std::size_t layer) const {
    const auto& parent = layers[layer].parent;
    return (parent ? path_of(*parent) + "/" : "") + layers[layer].name;
}

Document read_document(std::string bytes, const std::string& file) {
    Document document{file, std::make_shared<std::string>(std::move(bytes))};
    Reader(document).read();
    return document;
}

} // namespace curio::formats::aseprite
