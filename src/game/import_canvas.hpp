// A level while the tiles and objects of a map are laid on it. Places are the level's own cells.
#pragma once

#include "game/import_level.hpp"

#include <deque>

namespace curio::game {

/// A tile or object with its meaning, ready to be laid.
struct Mark {
    Sense sense;
    formats::Labels labels;
    Origin origin;
    /// The surfaces that it sets. A plain one gives way to any that is named.
    dungeon::Cell surfaces;
};

class Canvas {
public:
    /// `bounds` is in the editor's cells.
    Canvas(const formats::EditorMap& map, Importing& job, Rect bounds);

    dungeon::Level& level() { return level_; }
    bool is_free(Point at) const {
        return level_.cells[at].wall == dungeon::no_wall && thing_at_[at] < 0;
    }
    std::string cell_text(Point at) const;

    /// Lays the mark's surfaces. A wall stays, whatever is laid over it.
    void paint(const Mark& mark, Point at);
    /// Lays its start, thing or decal, if it has one.
    void put(const Mark& mark, Point at, std::uint32_t flips, int quarter_turns);

    /// Empty cells outside `drawn`, which is in the editor's cells, are wall.
    Imported finish(Rect drawn) &&;

private:
    using Sighting = Strangers::Sighting;

    void put_start(Point at, std::optional<Facing> facing, const Sighting& where);
    void put_thing(Placed thing, const formats::Labels& labels, const Sighting& where);
    Placed& placed(int index);
    void fill_empty_cells(Rect drawn);
    void refuse_blocked(const std::string& name, Point at, const Origin& origin);
    void settle_things();
    void settle_decals();

    const formats::EditorMap& map_;
    Importing& job_;
    Point corner_;
    dungeon::Level level_;
    Grid<std::uint8_t> covered_;
    bool floor_is_painted_ = false;
    /// Each with its line in the file.
    std::deque<std::pair<Placed, int>> things_;
    Grid<int> thing_at_;
    std::vector<Link> links_;
    std::optional<Origin> start_origin_;
    std::optional<Facing> start_facing_;
};

} // namespace curio::game
