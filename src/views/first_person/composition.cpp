#include "views/first_person/composition.hpp"

namespace curio::first_person {

Composition::Composition(Scenery& scenery)
    : scenery_(&scenery), contents_(scenery.layout().slots.size()),
      floors_(scenery.layout().floors.size()), ceilings_(scenery.layout().ceilings.size()) {
    const auto used = [](const Ceiling& ceiling) { return !ceiling.stamps.empty(); };
    one_ceiling_ = std::count_if(scenery.ceilings.begin(), scenery.ceilings.end(), used) == 1;
}

std::size_t Composition::most_stamps() const {
    const Layout& layout = scenery_->layout();
    return layout.slots.size() * (8 + 2 * most_sprites_a_cell) + layout.floors.size() +
           layout.ceilings.size() + 2;
}

std::optional<int> Composition::compose(const rules::World& world, std::int64_t clock_ms,
                                        raster::Painter& painter) {
    level_ = &rules::level_of(world);
    stamps_by_name_.resize(rules::thing_names(world).size());
    painter_ = &painter;
    camera_ = rules::player_pose(world);
    ahead_ = step(camera_.facing);
    right_ = step(turned(camera_.facing, 1));
    // All grounds change together: a flipped picture would not join an unflipped one.
    ground_variant_ = parity(camera_.cell, camera_.facing);
    clock_ms_ = clock_ms;
    next_change_ms_.reset();

    const Layout& layout = scenery_->layout();
    const bool one_ceiling = one_ceiling_ && painter.takes_shortcuts();
    const bool roofs = scenery_->has_sky && !one_ceiling_;
    if (!one_ceiling) {
        look_at_ceilings();
    }
    std::size_t roof = 0;
    for (std::size_t next = 0; next < layout.slots.size();) {
        const int ahead = layout.slots[next].ahead;
        const Rect window = painter.window(layout.row_bounds[static_cast<std::size_t>(ahead)]);
        std::size_t count = 0;
        for (; next < layout.slots.size() && layout.slots[next].ahead == ahead; ++next) {
            const Rect bounds = layout.slot_bounds[next];
            if (bounds.right() > window.x && bounds.x < window.right()) {
                Contents& contents = contents_[count];
                contents.slot = next;
                contents.at = cell_at(layout.slots[next]);
                look_into(world, contents);
                count += contents.block != nullptr || contents.sprite_count > 0 ? 1 : 0;
            }
        }
        add_row(ahead, std::span(contents_).first(count));
        // Outdoors a tree may stand taller than the walls, and a nearer roof has to hide it.
        roof = roofs ? add_roofs(roof, ahead) : 0;
    }
    if (roofs && !scenery_->gloom.empty()) {
        add_roofs(roof, INT32_MAX);
    }
    look_at_floors();
    add_grounds(layout.floors, floors_, Layout::far);
    if (one_ceiling) {
        const Ceiling& ceiling = scenery_->ceilings[dungeon::plain];
        add_backdrop(layout.ceilings, {&ceiling.stamps, ceiling.sky});
    } else {
        add_grounds(layout.ceilings, ceilings_, INT32_MIN);
    }
    return next_change_ms_;
}

void Composition::look_into(const rules::World& world, Contents& contents) {
    contents.wall = level_->cell(contents.at).wall;
    contents.block = contents.wall == dungeon::no_wall ? nullptr : &scenery_->walls[contents.wall];
    contents.door = contents.hung = nullptr;
    contents.sprite_count = 0;
    for (const rules::ThingState& thing : rules::things_at(world, contents.at, things_)) {
        const std::string& name = rules::thing_names(world)[thing.name];
        const ThingStamps*& known = stamps_by_name_[thing.name];
        known = known != nullptr ? known : &scenery_->thing(name);
        const ThingStamps& stamps = *known;
        if (thing.kind == dungeon::Kind::secret_wall && !thing.open) {
            contents.wall = wall_round(*level_, contents.at);
            contents.block = &scenery_->walls[contents.wall];
        } else if (dungeon::is_door(thing.kind) && !stamps.closed.empty()) {
            const dungeon::Surface wall = wall_round(*level_, contents.at);
            const auto made = stamps.doorways.find(wall);
            contents.block =
                made != stamps.doorways.end() ? &made->second : &scenery_->doorway(name, wall);
            contents.door = thing.open ? &stamps.open : &stamps.closed;
        } else if (contents.wall != dungeon::no_wall && !stamps.closed.empty()) {
            contents.hung = thing.open && !stamps.open.empty() ? &stamps.open : &stamps.closed;
            contents.hung_on = thing.pose.facing;
        } else if (!stamps.sprite.empty() &&
                   std::find(left_out_.begin(), left_out_.end(), thing.id) == left_out_.end()) {
            const int side = static_cast<int>(thing.pose.facing) - static_cast<int>(camera_.facing);
            contents.sprites[contents.sprite_count++] = {
                thing.open && !stamps.sprite_on.empty() ? &stamps.sprite_on : &stamps.sprite, side};
        }
    }
}

/// Within a row, fronts are nearest. Then the further out a cell is, the more of it lies behind
/// the others. What sticks out of a sprite's cell goes last, so that a wall beside it hides it.
void Composition::add_row(int ahead, std::span<const Contents> row) {
    for (const Contents& contents : row) {
        if (contents.block != nullptr) {
            add_face(contents, opposite(camera_.facing), Layout::front(contents.slot));
        }
    }
    stamps_before_[static_cast<std::size_t>(ahead)] = painter_->stamps().size();
    for (const Contents& contents : row) {
        const int right = scenery_->layout().slots[contents.slot].right;
        if (contents.block != nullptr && right != 0) {
            add_face(contents, turned(camera_.facing, right < 0 ? 1 : -1),
                     Layout::side(contents.slot));
        }
        add_sprites(contents, Layout::body(contents.slot));
    }
    for (const Contents& contents : row) {
        add_sprites(contents, Layout::wings(contents.slot));
    }
}

void Composition::add_face(const Contents& contents, Facing face, std::size_t place) {
    // A run of hedge or bars has no partitions inside it, and a door no face against its wall.
    const dungeon::Surface before = level_->cell(contents.at + step(face)).wall;
    if (before != dungeon::no_wall && (before == contents.wall || contents.door != nullptr)) {
        return;
    }
    const int alt = parity(contents.at, face);
    const StampSet* hung = contents.hung_on == face ? contents.hung : nullptr;
    const StampSet* decal = scenery_->decal(contents.at, face);
    for (const StampSet* over : {hung, decal, contents.door}) {
        if (over != nullptr && !over->empty()) {
            add(*over, place, alt);
        }
    }
    // An alt may have a feature of its own, such as a niche, which a torch must not hang over.
    add(*contents.block, place, hung != nullptr || decal != nullptr ? 0 : alt);
}

/// The newest thing in a cell is in front.
void Composition::add_sprites(const Contents& contents, std::size_t place) {
    for (std::size_t i = contents.sprite_count; i-- > 0;) {
        add(*contents.sprites[i].stamps, place, contents.sprites[i].side);
    }
}

void Composition::look_at_floors() {
    const StampSet* floors = scenery_->floors.data();
    Ground* ground = floors_.data();
    for (const Patch& patch : scenery_->layout().floors) {
        *ground++ = {&floors[level_->cell(cell_at(patch.cell)).floor]};
    }
}

void Composition::look_at_ceilings() {
    const Scenery& scenery = *scenery_;
    Ground* ground = ceilings_.data();
    for (const Patch& patch : scenery.layout().ceilings) {
        const Point at = cell_at(patch.cell);
        const Ceiling* ceiling = &scenery.ceilings[level_->cell(at).ceiling];
        const bool far_roof = scenery.has_sky && !ceiling->sky && patch.cell.ahead > scenery.depth;
        // A building that begins past the last wall is not there yet, so neither is its roof.
        if (far_roof && scenery.ceilings[level_->cell(at - ahead_).ceiling].sky) {
            ceiling = &scenery.ceilings[level_->cell(at - ahead_).ceiling];
        }
        const bool gloom = far_roof && !ceiling->sky && !scenery.gloom.empty();
        *ground++ = {gloom ? &scenery.gloom : &ceiling->stamps, ceiling->sky};
    }
}

/// Adds those from `patch` on that lie no further than `ahead`, and returns the next patch.
std::size_t Composition::add_roofs(std::size_t patch, int ahead) {
    const std::vector<Patch>& patches = scenery_->layout().ceilings;
    for (; patch < patches.size() && patches[patch].cell.ahead <= ahead; ++patch) {
        if (Ground& ceiling = ceilings_[patch]; !ceiling.sky) {
            add(*ceiling.stamps, patch, ground_variant_);
            ceiling = {};
        }
    }
    return patch;
}

int Composition::variant_of(Ground ground) const {
    return ground.sky ? static_cast<int>(camera_.facing) : ground_variant_;
}

/// One copy of the commonest ground, behind the rest, is quicker than its patches.
void Composition::add_grounds(const std::vector<Patch>& patches, const std::vector<Ground>& grounds,
                              int backdrop_from) {
    Ground commonest;
    int lead = 0;
    for (std::size_t patch = 0; patch < patches.size() && painter_->takes_shortcuts(); ++patch) {
        // A majority vote in one pass. With no majority, any ground will do.
        if (const Ground ground = grounds[patch];
            ground.stamps != nullptr && patches[patch].cell.ahead >= backdrop_from) {
            commonest = lead == 0 ? ground : commonest;
            lead += ground.stamps == commonest.stamps ? 1 : -1;
        }
    }
    for (std::size_t patch = 0; patch < patches.size(); ++patch) {
        if (const Ground ground = grounds[patch];
            ground.stamps != nullptr &&
            (ground.stamps != commonest.stamps || patches[patch].cell.ahead < backdrop_from)) {
            add(*ground.stamps, patch, variant_of(ground));
        }
    }
    if (commonest.stamps != nullptr) {
        add_backdrop(patches, commonest);
    }
}

void Composition::add_backdrop(const std::vector<Patch>& patches, Ground ground) {
    const raster::Artwork* animation = ground.stamps->animation();
    const raster::Beat beat = animation != nullptr ? animation->beat_at(clock_ms_) : raster::Beat{};
    painter_->add_backdrop(ground.stamps->at(patches.size(), variant_of(ground), beat.frame));
    if (animation != nullptr) {
        wake_in(beat.ms);
    }
}

void Composition::add(const StampSet& stamps, std::size_t place, int variant) {
    if (stamps.animation() == nullptr) {
        painter_->add_behind(stamps.at(place, variant));
        return;
    }
    const raster::Beat beat = stamps.animation()->beat_at(clock_ms_);
    if (painter_->add_behind(stamps.at(place, variant, beat.frame))) {
        wake_in(beat.ms);
    }
}

void Composition::wake_in(int ms) {
    next_change_ms_ = std::min(next_change_ms_.value_or(ms), ms);
}

} // namespace curio::first_person
