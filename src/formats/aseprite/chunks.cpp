#include "formats/aseprite/chunks.hpp"

#include "base/problems.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

namespace curio::formats::aseprite {
namespace {

/// A frame or a chunk begins with its size, which counts that field too.
Cursor sized_part(Cursor& cursor) {
    const std::size_t size = cursor.dword();
    if (size < 4) {
        cursor.refuse("a part of it has no length");
    }
    return cursor.part(size - 4);
}

ChunkedFrame read_frame(Cursor cursor) {
    if (cursor.word() != frame_magic) {
        cursor.refuse("a frame should begin here");
    }
    const std::uint32_t old_count = cursor.word();
    ChunkedFrame frame{.ms = cursor.word()};
    cursor.take(2);
    const std::uint32_t new_count = cursor.dword();
    for (std::uint32_t left = new_count != 0 ? new_count : old_count; left > 0; --left) {
        Cursor body = sized_part(cursor);
        const auto type = static_cast<ChunkType>(body.word());
        frame.chunks.push_back({type, body});
    }
    return frame;
}

} // namespace

std::string_view Cursor::take(std::size_t count) {
    if (count > bytes_.size()) {
        refuse("it is cut short");
    }
    const std::string_view taken = bytes_.substr(0, count);
    bytes_.remove_prefix(count);
    offset_ += count;
    return taken;
}

Cursor Cursor::part(std::size_t count) {
    const std::size_t start = offset_;
    return {take(count), *file_, start};
}

std::uint8_t Cursor::byte() {
    return static_cast<std::uint8_t>(take(1).front());
}

std::uint16_t Cursor::word() {
    const std::uint8_t low = byte();
    return static_cast<std::uint16_t>(low | byte() << 8);
}

std::uint32_t Cursor::dword() {
    const std::uint32_t low = word();
    return low | std::uint32_t{word()} << 16;
}

std::string Cursor::text() {
    std::string text;
    for (char32_t code : code_points(take(word()))) {
        text += to_utf8(code < ' ' ? ' ' : code);
    }
    return text;
}

void Cursor::refuse(std::string_view fault) const {
    throw Error({*file_}, fmt::format("the Aseprite file is damaged at byte {}: {}. Save it again "
                                      "from Aseprite.",
                                      offset_, fault));
}

bool is_aseprite(std::string_view bytes) {
    return bytes.size() >= 6 && bytes.substr(4, 2) == "\xe0\xa5";
}

std::vector<ChunkedFrame> split_frames(std::string_view bytes, const std::string& file) {
    Cursor cursor(bytes, file);
    Cursor header = cursor.part(header_size);
    header.take(6);
    const std::size_t count = header.word();
    if (count == 0) {
        header.refuse("it has no frames");
    }
    std::vector<ChunkedFrame> frames;
    while (frames.size() < count) {
        frames.push_back(read_frame(sized_part(cursor)));
    }
    return frames;
}

} // namespace curio::formats::aseprite
