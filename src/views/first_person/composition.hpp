// Chooses the stamps of one frame, from near to far. It looks only at the cells in view.
#pragma once

#include "base/limits.hpp"
#include "raster/painter.hpp"
#include "rules/observe.hpp"
#include "views/first_person/scenery.hpp"

namespace curio::first_person {

/// Chooses between main and alt. It changes with every step and every quarter turn, so that neither
/// can go unseen.
constexpr int parity(Point cell, Facing facing) {
    return (cell.x + cell.y + static_cast<int>(facing)) & 1;
}

class Composition {
public:
    /// The scenery must outlive this.
    explicit Composition(Scenery& scenery);

    /// The most that compose() can add.
    std::size_t most_stamps() const;

    /// Returns the milliseconds until an animation in view moves on, if there is one.
    std::optional<int> compose(const rules::World& world, std::int64_t clock_ms,
                               raster::Painter& painter);

    /// Things that compose() is not to show, until this is next called. They must live till then.
    void leave_out(std::span<const rules::Id> things) { left_out_ = things; }
    /// How many of the last frame's stamps are nearer than the inside of a cell so far ahead.
    std::size_t stamps_before(int ahead) const {
        return stamps_before_[static_cast<std::size_t>(ahead)];
    }

private:
    static constexpr std::size_t most_sprites_a_cell = 4;

    struct Standing {
        const StampSet* stamps = nullptr;
        int side = 0;
    };

    /// What is in one slot this frame.
    struct Contents {
        std::size_t slot = 0;
        Point at;
        /// A wall, or the wall round a door.
        const StampSet* block = nullptr;
        const StampSet* door = nullptr;
        /// A lever or alcove, and the face that it hangs on.
        const StampSet* hung = nullptr;
        Facing hung_on = Facing::north;
        dungeon::Surface wall = dungeon::no_wall;
        std::size_t sprite_count = 0;
        std::array<Standing, most_sprites_a_cell> sprites;
    };

    /// What one patch shows this frame.
    struct Ground {
        const StampSet* stamps = nullptr;
        bool sky = false;
    };

    Point cell_at(raster::Offset offset) const {
        return camera_.cell + ahead_ * offset.ahead + right_ * offset.right;
    }
    void look_into(const rules::World& world, Contents& contents);
    void add_row(int ahead, std::span<const Contents> row);
    void add_face(const Contents& contents, Facing face, std::size_t place);
    void add_sprites(const Contents& contents, std::size_t place);
    void look_at_floors();
    void look_at_ceilings();
    std::size_t add_roofs(std::size_t patch, int ahead);
    void add_backdrop(const std::vector<Patch>& patches, Ground ground);
    void add_grounds(const std::vector<Patch>& patches, const std::vector<Ground>& grounds,
                     int backdrop_from);
    int variant_of(Ground ground) const;
    void add(const StampSet& stamps, std::size_t place, int variant);
    void wake_in(int ms);

    Scenery* scenery_;
    /// No cell of the level has any but the plain one.
    bool one_ceiling_ = false;
    std::vector<Contents> contents_;
    /// Spares each frame the search by name.
    std::vector<const ThingStamps*> stamps_by_name_;
    std::vector<Ground> floors_;
    std::vector<Ground> ceilings_;
    std::array<rules::ThingState, most_sprites_a_cell> things_;
    std::span<const rules::Id> left_out_;
    std::array<std::size_t, limits::view_depth + 1> stamps_before_{};

    const dungeon::Level* level_ = nullptr;
    raster::Painter* painter_ = nullptr;
    rules::Pose camera_;
    Point ahead_;
    Point right_;
    int ground_variant_ = 0;
    std::int64_t clock_ms_ = 0;
    std::optional<int> next_change_ms_;
};

} // namespace curio::first_person
