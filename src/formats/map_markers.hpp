// The markers and lettering of map_picture(). Markers are shapes, so they suit cells of any size.
#pragma once

#include "art/image.hpp"
#include "dungeon/level.hpp"

namespace curio::formats {

inline constexpr art::Color map_ink = art::Color::rgb(0x14161c);
/// Of switches, their doors and the wires between; and of pits, teleporters and where they lead.
inline constexpr art::Color wire_color = art::Color::rgb(0x1fd1b5);
inline constexpr art::Color journey_color = art::Color::rgb(0xb48cff);

/// Each is `side` pixels square, with soft edges. `tint` colours a lock, a gate key or a ring.
art::Image thing_marker(dungeon::Kind kind, int letter, art::Color tint, int side);
art::Image start_marker(int side);
art::Image ring_marker(art::Color tint, int side);

/// Letters and digits, 5 × `scale` pixels high. Anything else is a space.
art::Image lettering(std::string_view text, art::Color color, int scale);

/// Lays `from` on an opaque image, by its alpha, with its middle at `middle`.
void stamp(art::Image& onto, const art::Image& from, Point middle);

} // namespace curio::formats
