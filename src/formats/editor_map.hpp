// What a Tiled or LDtk file holds, in one shape for both, before a game gives it a meaning.
// Places are in cells, as the editor counts them. No image is ever read.
#pragma once

#include "base/files.hpp"
#include "base/grid.hpp"
#include "base/problems.hpp"

#include <cstdint>
#include <optional>

namespace curio::formats {

struct Property {
    std::string name;
    /// One, or each item of a list, as text: "true", "12", and "4,2" for a cell.
    std::vector<std::string> values;
    /// The values are the ids of objects.
    bool references = false;
};

/// What a designer has said about a tile, an object, a layer or a map.
struct Labels {
    /// Tiled's class, or LDtk's identifier.
    std::string type;
    /// For a tile, the name of its own image, or of its IntGrid group.
    std::string name;
    /// Of two with one name, the later counts.
    std::vector<Property> properties;

    std::size_t bytes() const;
};

/// An IntGrid layer's values count as a tileset with the layer's name.
struct EditorTileset {
    Labels labels;
    std::map<std::uint32_t, Labels> tiles;
};

struct TileId {
    /// An index into EditorFile::tilesets.
    std::size_t set = 0;
    std::uint32_t id = 0;

    friend auto operator<=>(const TileId&, const TileId&) = default;
};

/// The top bits of a global tile id. The diagonal flip comes first.
namespace gid {
inline constexpr std::uint32_t flip_x = 0x8000'0000;
inline constexpr std::uint32_t flip_y = 0x4000'0000;
inline constexpr std::uint32_t flip_diagonal = 0x2000'0000;
/// Those three, and the turn of a hexagon.
inline constexpr std::uint32_t flags = 0xf000'0000;
} // namespace gid

/// A point in fractions of a cell.
struct Vertex {
    double x = 0;
    double y = 0;

    Point cell() const;
};

struct EditorObject {
    std::string id;
    Labels labels;
    Origin origin;
    std::optional<TileId> tile;
    std::uint32_t flips = 0;
    /// Clockwise.
    int quarter_turns = 0;
    /// Its middle, or the foot of a tall picture.
    Point cell;
    /// Empty for a point or a picture.
    std::vector<Vertex> outline;
    /// False for a line.
    bool closed = true;
};

struct Chunk {
    Point corner;
    /// With their flags. 0 is no tile.
    Grid<std::uint32_t> gids;
};

struct EditorLayer {
    enum class Kind : std::uint8_t { tiles, objects, group };

    Kind kind = Kind::tiles;
    Labels labels;
    Origin origin;
    /// The index of the group that holds it.
    std::optional<std::size_t> group;
    std::vector<Chunk> chunks;
    std::vector<EditorObject> objects;
    /// How many cells the file fills, and the sum of their ids without the flags.
    std::uint64_t painted = 0;
    std::uint64_t sum = 0;
};

struct EditorMap {
    /// An LDtk level's identifier is its `name`.
    Labels labels;
    /// As a message should name it.
    std::string file;
    /// As the header states it, which says nothing about an infinite map.
    Size size;
    bool infinite = false;
    std::string orientation = "orthogonal";
    /// All of its tiles, and unless it is infinite all of its size.
    Rect extent;
    /// From the bottom up, hidden ones too, with each group before what it holds.
    std::vector<EditorLayer> layers;
};

struct EditorFile {
    enum class Editor : std::uint8_t { tiled, ldtk };

    Editor editor = Editor::tiled;
    /// At least one.
    std::vector<EditorMap> maps;
    /// The first stands in for a tileset that a map leaves out.
    std::vector<EditorTileset> tilesets{{.labels = {.name = "tile"}}};
    /// The tileset that begins at each global id.
    std::map<std::uint32_t, std::size_t> first_gids{{0, 0}};
    /// The images and other files that only the editor needs.
    std::vector<std::string> companions;

    TileId tile_of(std::uint32_t global_id) const;
};

/// Whether the name ends as a Tiled or LDtk map's does, in either case.
bool has_editor_ending(std::string_view file);

/// Reads the map and the tilesets, templates or levels that it names. Throws an Error.
EditorFile read_editor_file(const Files& files, const std::string& name);

/// What one file may unfold into. A few bytes can claim a whole layer or copy a large template, so
/// each such claim is counted before memory or time is spent on it.
class Allowance {
public:
    /// Both throw an Error at `origin` once the limit is passed.
    void take(std::size_t bytes, const Origin& origin);
    void take_cells(Size size, const Origin& origin);

private:
    std::size_t taken_ = 0;
};

/// Throws an Error past the limit on a map's side. `what` begins the message.
void require_map_size(Size size, const Origin& origin, std::string_view what);

/// The cells whose middles are inside the object's outline, or that its line runs through, and
/// that lie within `bounds`.
std::vector<Point> cells_under(const EditorObject& object, Rect bounds, Allowance& allowance);

} // namespace curio::formats
