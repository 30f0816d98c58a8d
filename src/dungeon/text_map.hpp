// A level as text, one character a cell.
#pragma once

#include "base/problems.hpp"
#include "dungeon/legend.hpp"

namespace curio::dungeon {

/// Where a cell is in its file, given where cell (0, 0) is. Only a text map has lines.
inline Origin origin_of_cell(const Origin& map, Point at) {
    return map.line == 0 ? map : Origin{map.file, map.line + at.y, at.x + 1};
}

/// The characters of a map, before a legend gives them a meaning.
struct Glyphs {
    /// Short rows are padded with spaces.
    Grid<char32_t> grid;
    /// Where cell (0, 0) is in its file.
    Origin origin;

    Origin origin_of(Point at) const { return origin_of_cell(origin, at); }
};

/// Drops blank lines before and after, and spaces at the ends of rows. `origin` is the text's
/// first line. Throws an Error past the size limit.
Glyphs read_glyphs(std::string_view text, Origin origin);

/// Whether the first row is words, and a wall or a blank line cuts it off from the rest.
bool begins_with_title(const Glyphs& glyphs, const Legend& legend);

/// South, or for a thing in a wall a face that looks onto the floor.
Facing usual_facing(const Level& level, Point at);

/// The cell that a character stands for. Adds its surfaces to the level.
Cell cell_for(const Meaning& meaning, Level& level);

/// Throws an Error with every unknown character, and unless there is exactly one start.
/// `text` is plain UTF-8, as decode_text() gives.
Level read_text_map(std::string_view text, const std::string& file,
                    const Legend& legend = default_legend());

/// Each cell gets the character that says most about it. A thing that the legend has no
/// character for is written as another of its kind, or else left out.
std::string write_text_map(const Level& level, const Legend& legend = default_legend());

} // namespace curio::dungeon
