// One map of a Tiled or LDtk file, made into a Level. Its links wait until all levels are there.
#pragma once

#include "game/import_strangers.hpp"

namespace curio::game {

/// A wire or a destination, as a property gives it.
struct Link {
    Point from;
    bool wire = false;
    std::string value;
    /// The value is surely an object's id.
    bool reference = false;
    Origin origin;
};

using ObjectCells = std::map<const formats::EditorObject*, std::vector<Point>>;

struct Imported {
    /// Its start lies off the map if it has none.
    dungeon::Level level;
    /// The editor's name for the level's cell (0, 0).
    Point corner;
    std::string title;
    std::vector<Link> links;
    /// The cells of each object that became a thing.
    ObjectCells things;
};

/// What the maps of one file share while they are made into levels.
struct Importing {
    const formats::EditorFile& file;
    const Vocabulary& vocabulary;
    Problems& problems;
    Strangers strangers;
    formats::Allowance allowance;
};

Imported import_level(const formats::EditorMap& map, Importing& job);

/// A cell as a message gives it: "4,2", with the level's name if the file has several.
std::string cell_text(const formats::EditorMap& map, const Importing& job, Point editor_cell);

/// A thing as it was placed, in the level's cells.
struct Placed {
    dungeon::ThingType type;
    Point at;
    std::optional<Facing> facing;
    dungeon::Details details;
};

/// Nothing, unless a property says so. Throws an Error at `where` for a value that is no way.
std::optional<Facing> facing_in(const formats::Labels& labels, const Vocabulary& vocabulary,
                                const Strangers::Sighting& where);

/// Adds what a thing's properties say of it, and its links. Throws an Error at `where`.
void add_properties(const formats::Labels& labels, const Strangers::Sighting& where, Importing& job,
                    Placed& thing, std::vector<Link>& links);

} // namespace curio::game
