// The container of an Aseprite file: a header, then frames of chunks, all little-endian.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace curio::formats::aseprite {

inline constexpr std::size_t header_size = 128;
inline constexpr std::uint16_t file_magic = 0xa5e0;
inline constexpr std::uint16_t frame_magic = 0xf1fa;

enum class ChunkType : std::uint16_t {
    old_palette = 0x0004,
    six_bit_palette = 0x0011,
    layer = 0x2004,
    cel = 0x2005,
    cel_extra = 0x2006,
    tags = 0x2018,
    palette = 0x2019,
    user_data = 0x2020,
    slice = 0x2022,
    tileset = 0x2023,
};

/// Whether such a chunk says more about the one before it.
constexpr bool annotates(ChunkType type) {
    return type == ChunkType::user_data || type == ChunkType::cel_extra;
}

enum CelType : std::uint8_t { raw_cel, linked_cel, packed_cel, tilemap_cel };

enum LayerFlag : std::uint8_t {
    visible_flag = 1,
    editable_flag = 2,
    background_flag = 8,
    reference_flag = 64,
};

enum HeaderFlag : std::uint8_t { opacity_flag = 1, group_blending_flag = 2, uuid_flag = 4 };

/// Reads fields in order. Reading past the end throws an Error with the file and the byte.
class Cursor {
public:
    /// `file` must outlive this. `offset` is where the bytes lie in it.
    Cursor(std::string_view bytes, const std::string& file, std::size_t offset = 0)
        : bytes_(bytes), file_(&file), offset_(offset) {}

    std::string_view take(std::size_t count);
    /// The next bytes, as a cursor of their own.
    Cursor part(std::size_t count);
    std::string_view rest() const { return bytes_; }

    std::uint8_t byte();
    std::uint16_t word();
    std::int16_t signed_word() { return static_cast<std::int16_t>(word()); }
    std::uint32_t dword();
    /// Always sound UTF-8, with no control characters.
    std::string text();

    [[noreturn]] void refuse(std::string_view fault) const;

private:
    std::string_view bytes_;
    const std::string* file_;
    std::size_t offset_;
};

struct Chunk {
    ChunkType type;
    Cursor body;
};

struct ChunkedFrame {
    /// 0 in files older than frame durations.
    int ms = 0;
    std::vector<Chunk> chunks;
};

/// Goes by the magic number alone.
bool is_aseprite(std::string_view bytes);

/// At least one frame. The bytes and the name must outlive the result.
std::vector<ChunkedFrame> split_frames(std::string_view bytes, const std::string& file);

} // namespace curio::formats::aseprite
