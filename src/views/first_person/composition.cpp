#include "views/first_person/composition.hpp"

namespace curio::first_person {

Composition::Composition(Scenery& scenery)
    : scenery_(&scenery), contents_(scenery.layout().slots.size()) {}

std::size_t Composition::most_stamps() const {
    const Layout& layout = scenery_->layout();
    return layout.slots.size() * (6 + 2 * most_sprites_a_cell) + layout.floors.size() +
           layout.ceilings.size();
}

std::optional<int> Composition::compose(const rules::World& world, std::int64_t clock_ms,
                                        raster::Painter& painter) {
    level_ = &rules::level_of(world);
    painter_ = &painter;
    camera_ = rules::player_pose(world);
    ahead_ = step(camera_.facing);
    right_ = step(turned(camera_.facing, 1));
    // All grounds change together: a flipped picture would not join an unflipped one.
    ground_variant_ = parity(camera_.cell, camera_.facing);
    clock_ms_ = clock_ms;
    next_change_ms_.reset();

    const Layout& layout = scenery_->layout();
    std::size_t roof = 0;
    for (std::size_t first = 0, end = 0; first < layout.slots.size(); first = end) {
        const int ahead = layout.slots[first].ahead;
        for (; end < layout.slots.size() && layout.slots[end].ahead == ahead; ++end) {
            contents_[end].at = cell_at(layout.slots[end]);
            look_into(world, contents_[end]);
        }
        add_row(first, end);
        // Outdoors a tree may stand taller than the walls, and a nearer roof has to hide it.
        for (; scenery_->has_sky && roof < layout.ceilings.size() &&
               layout.ceilings[roof].cell.ahead <= ahead;
             ++roof) {
            add_ceiling(roof, true, false);
        }
    }
    for (std::size_t patch = 0; patch < layout.floors.size(); ++patch) {
        add_floor(patch);
    }
    for (std::size_t patch = 0; patch < layout.ceilings.size(); ++patch) {
        add_ceiling(patch, patch >= roof, true);
    }
    return next_change_ms_;
}

void Composition::look_into(const rules::World& world, Contents& contents) {
    contents.wall = level_->cell(contents.at).wall;
    contents.block = contents.wall == dungeon::no_wall ? nullptr : &scenery_->walls[contents.wall];
    contents.door = nullptr;
    contents.sprite_count = 0;
    for (const rules::ThingState& thing : rules::things_at(world, contents.at, things_)) {
        const std::string& name = rules::thing_names(world)[thing.name];
        const ThingStamps& stamps = scenery_->thing(name);
        if (!stamps.closed.empty()) {
            contents.block = &scenery_->doorway(name, wall_round(*level_, contents.at));
            contents.door = thing.open ? &stamps.open : &stamps.closed;
        } else if (!stamps.sprite.empty()) {
            const int side = static_cast<int>(thing.pose.facing) - static_cast<int>(camera_.facing);
            contents.sprites[contents.sprite_count++] = {&stamps.sprite, side};
        }
    }
}

/// Within a row, fronts are nearest. Then the further out a cell is, the more of it lies behind
/// the others. What sticks out of a sprite's cell goes last, so that a wall beside it hides it.
void Composition::add_row(std::size_t first, std::size_t end) {
    const std::vector<raster::Offset>& slots = scenery_->layout().slots;
    for (std::size_t slot = first; slot < end; ++slot) {
        add_face(contents_[slot], opposite(camera_.facing), Layout::front(slot));
    }
    for (std::size_t slot = first; slot < end; ++slot) {
        if (slots[slot].right != 0) {
            add_face(contents_[slot], turned(camera_.facing, slots[slot].right < 0 ? 1 : -1),
                     Layout::side(slot));
        }
        add_sprites(contents_[slot], Layout::body(slot));
    }
    for (std::size_t slot = first; slot < end; ++slot) {
        add_sprites(contents_[slot], Layout::wings(slot));
    }
}

void Composition::add_face(const Contents& contents, Facing face, std::size_t place) {
    if (contents.block == nullptr) {
        return;
    }
    // A run of hedge or bars has no partitions inside it, and a door no face against its wall.
    const dungeon::Surface before = level_->cell(contents.at + step(face)).wall;
    if (before != dungeon::no_wall && (before == contents.wall || contents.door != nullptr)) {
        return;
    }
    const int alt = parity(contents.at, face);
    if (const StampSet* over =
            contents.door != nullptr ? contents.door : scenery_->decal(contents.at, face);
        over != nullptr && !over->empty()) {
        add(*over, place, alt);
    }
    add(*contents.block, place, alt);
}

/// The newest thing in a cell is in front.
void Composition::add_sprites(const Contents& contents, std::size_t place) {
    for (std::size_t i = contents.sprite_count; i-- > 0;) {
        add(*contents.sprites[i].stamps, place, contents.sprites[i].side);
    }
}

bool Composition::in_gloom(raster::Offset offset, dungeon::Cell cell) const {
    return offset.ahead > scenery_->depth && !scenery_->floor_gloom.empty() &&
           !scenery_->ceilings[cell.ceiling].sky;
}

void Composition::add_floor(std::size_t patch) {
    const raster::Offset offset = scenery_->layout().floors[patch].cell;
    const dungeon::Cell cell = level_->cell(cell_at(offset));
    const StampSet& stamps =
        in_gloom(offset, cell) ? scenery_->floor_gloom : scenery_->floors[cell.floor];
    painter_->add_behind(stamps.at(patch, ground_variant_));
}

void Composition::add_ceiling(std::size_t patch, bool roofs, bool skies) {
    const raster::Offset offset = scenery_->layout().ceilings[patch].cell;
    const dungeon::Cell cell = level_->cell(cell_at(offset));
    const Ceiling& ceiling = scenery_->ceilings[cell.ceiling];
    if (ceiling.sky ? skies : roofs) {
        const StampSet& stamps = in_gloom(offset, cell) ? scenery_->ceiling_gloom : ceiling.stamps;
        painter_->add_behind(
            stamps.at(patch, ceiling.sky ? static_cast<int>(camera_.facing) : ground_variant_));
    }
}

void Composition::add(const StampSet& stamps, std::size_t place, int variant) {
    if (stamps.frames() == 1) {
        painter_->add_behind(stamps.at(place, variant));
        return;
    }
    const auto frame = static_cast<int>(clock_ms_ / stamps.frame_ms() % stamps.frames());
    if (painter_->add_behind(stamps.at(place, variant, frame))) {
        const auto left_ms = static_cast<int>(stamps.frame_ms() - clock_ms_ % stamps.frame_ms());
        next_change_ms_ = std::min(next_change_ms_.value_or(left_ms), left_ms);
    }
}

} // namespace curio::first_person
