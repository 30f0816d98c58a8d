#include "views/overhead/kit.hpp"

#include "base/random.hpp"

#include <cmath>

namespace curio::overhead {
namespace {

using game::Variants;
using Role = Placement::Role;

/// A sort of surface that has no models of its own keeps its own texture.
template <typename Models>
const Models* models_for(const std::map<std::string, Models>& sorts, const dungeon::Level& level,
                         dungeon::Surface surface) {
    const auto found = sorts.find(level.surfaces[surface]);
    return surface == dungeon::no_wall || found == sorts.end() ? nullptr : &found->second;
}

bool is_open(const dungeon::Level& level, Point cell) {
    return level.cell(cell).wall == dungeon::no_wall;
}

/// Whether a wall has floor behind it, as the camera sees it, and none in front.
bool only_hides(const dungeon::Level& level, Point cell, Point to_camera) {
    bool hides = false;
    for (Point way : points(Rect{-1, -1, 3, 3})) {
        if (is_open(level, cell + way)) {
            const int nearness = way.x * to_camera.x + way.y * to_camera.y;
            if (nearness > 0) {
                return false;
            }
            hides |= nearness < 0;
        }
    }
    return hides;
}

const game::WallKit* walls_at(const game::Kit& kit, const dungeon::Level& level, Point cell) {
    const dungeon::Surface wall = level.cell(cell).wall;
    return kit.near_walls && wall == dungeon::plain && only_hides(level, cell, kit.near_way)
               ? &*kit.near_walls
               : models_for(kit.walls, level, wall);
}

Point right_of(Facing facing) {
    return step(turned(facing, 1));
}

/// The models of one cell.
class Site {
public:
    Site(const game::Kit& kit, const dungeon::Level& level, Point cell,
         std::vector<Placement>& into)
        : kit_(kit), level_(level), cell_(cell), into_(into),
          random_(Hash().add(cell.x).add(cell.y).add(level.start.x).add(level.start.y).value()) {}

    void build() {
        const dungeon::Cell cell = level_.cell(cell_);
        if (open({})) {
            build_floor(cell);
        } else if (!open_within(1)) {
            if (!open_within(2) && open_within(kit_margin) &&
                random_.percent(kit_.outside.percent)) {
                put(kit_.outside.variants, Role::prop, random_.pick(facings));
            }
        } else if (const game::WallKit* walls = walls_at(kit_, level_, cell_)) {
            build_block(*walls);
            line_wall(*walls);
        }
    }

private:
    bool open(Point offset) const { return is_open(level_, cell_ + offset); }

    bool open_within(int reach) const {
        for (Point offset : points(Rect::between(-reach, -reach, reach + 1, reach + 1))) {
            if (open(offset)) {
                return true;
            }
        }
        return false;
    }

    /// `towards` is in half cells from the centre.
    void put(const Variants& variants, Role role, Facing facing, Point towards = {}) {
        if (const game::Figure* figure = choose(variants, random_.below(1 << 30))) {
            const Point halves = cell_ * 2 + Point{1, 1} + towards;
            const art::Vec3 at{static_cast<float>(halves.x) / 2, 0,
                               static_cast<float>(halves.y) / 2};
            into_.push_back({figure, placed(*figure, at, heading_of(step(facing))), cell_, role});
        }
    }

    void build_floor(dungeon::Cell cell) {
        if (const Variants* floor = models_for(kit_.floors, level_, cell.floor)) {
            put(*floor, Role::floor, Facing::south);
        }
        if (!random_.percent(kit_.props.percent) || cell.solid || cell_ == level_.start ||
            level_.thing_at(cell_) != nullptr) {
            return;
        }
        for (Facing facing : facings) {
            if (!open(step(opposite(facing))) && open(step(facing))) {
                put(kit_.props.variants, Role::prop, facing);
                return;
            }
        }
    }

    void build_block(const game::WallKit& walls) {
        const auto put_block = [&](const Variants& special, Facing facing) {
            put(special.empty() ? walls.wall : special, Role::wall, facing);
        };
        const auto sides = std::count_if(facings.begin(), facings.end(),
                                         [&](Facing side) { return open(step(side)); });
        // Where several ways would do, it faces the camera.
        for (Facing way : {Facing::south, Facing::east, Facing::west, Facing::north}) {
            const Point ahead = step(way);
            const Point left = step(turned(way, -1));
            if (sides == 0 && open(ahead + left)) {
                return put_block(walls.inner_corner, way);
            }
            if (sides == 2 && open(ahead) && open(left)) {
                return put_block(walls.corner, way);
            }
            if (open(ahead) && (sides != 2 || !open(right_of(way)))) {
                return put_block(sides > 2 ? walls.pillar : walls.wall, way);
            }
        }
    }

    void line_wall(const game::WallKit& walls) {
        for (Facing way : facings) {
            const Point ahead = step(way);
            const Point right = right_of(way);
            if (open(ahead)) {
                put(walls.face, Role::wall, way, ahead);
                // Each post belongs to the face whose right-hand end it stands at.
                if (open(right) || !open(ahead + right)) {
                    put(walls.post, Role::wall, way, ahead + right);
                }
            }
        }
    }

    const game::Kit& kit_;
    const dungeon::Level& level_;
    Point cell_;
    std::vector<Placement>& into_;
    Random random_;
};

} // namespace

std::vector<Placement> place_kit(const game::Kit& kit, const dungeon::Level& level, Rect cells) {
    std::vector<Placement> placements;
    for (Point cell : points(cells)) {
        Site(kit, level, cell, placements).build();
    }
    return placements;
}

bool has_wall_model(const game::Kit& kit, const dungeon::Level& level, Point cell) {
    const game::WallKit* walls = walls_at(kit, level, cell);
    return walls != nullptr && !walls->wall.empty();
}

bool has_floor_model(const game::Kit& kit, const dungeon::Level& level, Point cell) {
    const Variants* floor = models_for(kit.floors, level, level.cell(cell).floor);
    return floor != nullptr && !floor->empty();
}

const game::Figure* choose(const Variants& variants, std::int64_t identity) {
    Random random(static_cast<std::uint64_t>(identity));
    const game::Figure* chosen = nullptr;
    int weight_so_far = 0;
    for (const game::Figure& figure : variants) {
        weight_so_far += figure.weight;
        if (random.below(weight_so_far) < figure.weight) {
            chosen = &figure;
        }
    }
    return chosen;
}

const game::Figure* figure_of(const game::Kit& kit, const std::string& thing, std::int64_t id) {
    const auto found = kit.things.find(thing);
    return found == kit.things.end() ? nullptr : choose(found->second, id);
}

float heading_of(Point way) {
    return std::atan2(static_cast<float>(way.x), static_cast<float>(way.y));
}

Facing facing_in(const dungeon::Level& level, dungeon::Kind kind, Point cell, Facing facing) {
    const auto open = [&](Facing way) { return is_open(level, cell + step(way)); };
    if (dungeon::is_door(kind)) {
        const auto ways_on = [&](Facing way) { return int{open(way)} + int{open(opposite(way))}; };
        return ways_on(Facing::east) > ways_on(Facing::south) ? Facing::east : Facing::south;
    }
    if (dungeon::is_fixture(kind) && is_open(level, cell) && facing == Facing::south) {
        for (Facing way : {Facing::south, Facing::east, Facing::west, Facing::north}) {
            if (open(way) && !open(opposite(way))) {
                return way;
            }
        }
    }
    return facing;
}

art::Matrix placed(const game::Figure& figure, art::Vec3 position, float heading) {
    return art::Transform{position, art::turn_by(heading)}.matrix() * figure.fit;
}

} // namespace curio::overhead
