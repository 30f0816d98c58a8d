#include "views/overhead/scenery.hpp"

#include "base/hash.hpp"
#include "views/overhead/kit.hpp"

namespace curio::overhead {
namespace {

/// How many heights of wall the level stands on, where it meets the emptiness.
constexpr int foundation_courses = 2;

bool is_wall(const dungeon::Level& level, Point cell) {
    return level.cell(cell).wall != dungeon::no_wall;
}

/// Rock that touches no floor is left out, so the level floats.
bool is_shown(const dungeon::Level& level, Point cell) {
    for (const Point near : points(Rect{cell.x - 1, cell.y - 1, 3, 3})) {
        if (!is_wall(level, near)) {
            return true;
        }
    }
    return false;
}

const raster::Artwork& wall_of(const Stage& stage, Point cell) {
    return stage.tileset.walls.at(stage.level.surfaces[stage.level.cell(cell).wall]);
}

Vec3 foot_of(Point cell, Facing face, float out = 0) {
    return middle_of(cell) + way_of(face) * (0.5F + out);
}

} // namespace

Item wall_top(const Stage& stage, const raster::Artwork& wall, Vec3 middle, float length,
              Vec3 near) {
    return {.shape = &stage.wardrobe.quad,
            .paint = stage.wardrobe.solid(wall),
            .matrix = lying_at(above(middle, stage.outlook.wall_height), 1, length, near),
            .role = Role::wall,
            .tint = shade_of(stage.outlook.wall_top),
            .still = true};
}

Scenery::Scenery(const dungeon::Level& level) {
    const auto texels =
        make_grid({level.cells.width() + 2, level.cells.height() + 2}, [&](Point p) {
            return std::uint8_t(is_wall(level, p - Point{1, 1}) ? 255 : 0);
        });
    walls_ = gl::make_texture(texels.size(), gl::one_byte, gl::smoothly, texels.data());
}

void Scenery::add_to(Scene& scene, const Stage& stage, Rect region, std::vector<Source>& sources) {
    const game::Outlook& outlook = stage.outlook;
    if (const std::tuple wanted{region, outlook.wall_height, outlook.wall_top,
                                outlook.dither_walls};
        wanted != built_) {
        built_ = wanted;
        build(stage, region);
    }
    for (const auto& [index, artwork] : animated_) {
        show_frame(items_[index], *artwork, stage.clock_ms);
    }
    scene.walls = &walls_;
    scene.items.insert(scene.items.end(), items_.begin(), items_.end());
    scene.lamps.insert(scene.lamps.end(), lamps_.begin(), lamps_.end());
    sources.insert(sources.end(), sources_.begin(), sources_.end());
}

void Scenery::build(const Stage& stage, Rect region) {
    const dungeon::Level& level = stage.level;
    items_.clear();
    animated_.clear();
    lamps_.clear();
    sources_.clear();
    for (const Placement& placed : place_kit(stage.kit, level, region)) {
        const Role role = placed.role == Placement::Role::wall    ? Role::wall
                          : placed.role == Placement::Role::floor ? Role::ground
                                                                  : Role::thing;
        const Item like{.matrix = placed.matrix,
                        .role = role,
                        .tint = shade_of(placed.figure->tint),
                        .still = true};
        stage.wardrobe.add_model(*placed.figure->model, nullptr, like, items_);
        add_lamps(*placed.figure->model, placed.matrix, lamps_);
    }
    for (const Point cell : points(region)) {
        if (!is_shown(level, cell)) {
            continue;
        }
        const bool wall = is_wall(level, cell);
        const bool textured = wall && !has_wall_model(stage.kit, level, cell);
        if (textured) {
            build_wall(stage, cell);
        }
        if (wall ? textured && stage.wardrobe.picture(wall_of(stage, cell)).see_through
                 : !has_floor_model(stage.kit, level, cell)) {
            add(stage, stage.tileset.floors.at(level.surfaces[level.cell(cell).floor]),
                lying_at(middle_of(cell)), Role::ground);
        } else if (wall && stage.outlook.dither_walls) {
            // Walls are hollow, so one that dissolves needs a stump.
            items_.push_back({.shape = &stage.wardrobe.quad,
                              .matrix = lying_at(above(middle_of(cell), 0.02F)),
                              .role = Role::ground,
                              .tint = white * 0.12F});
        }
    }
    for (const dungeon::Decal& decal : level.decals) {
        if (region.contains(decal.at)) {
            build_decal(stage, decal);
        }
    }
}

void Scenery::build_wall(const Stage& stage, Point cell) {
    const dungeon::Level& level = stage.level;
    const raster::Artwork& wall = wall_of(stage, cell);
    const bool see_through = stage.wardrobe.picture(wall).see_through;
    if (!see_through) {
        items_.push_back(wall_top(stage, wall, middle_of(cell)));
    }
    for (const Facing face : facings) {
        const Point before = cell + step(face);
        if (!is_shown(level, before)) {
            build_foundation(stage, cell, face);
        } else if (is_wall(level, before) &&
                   (see_through || !stage.wardrobe.picture(wall_of(stage, before)).see_through)) {
            continue;
        }
        add(stage, wall,
            on_face(foot_of(cell, face), way_of(face), stage.outlook.wall_height, wall.area),
            Role::wall);
        items_.back().paint.two_sided = see_through;
        // An alt may have a feature of its own, such as a niche, which a decal must not hang over.
        const auto here = [&](const dungeon::Decal& decal) { return decal.at == cell; };
        if (wall.alt_texture && wall.frames == 1 && (cell.x + cell.y) % 2 != 0 &&
            level.thing_at(cell) == nullptr &&
            std::none_of(level.decals.begin(), level.decals.end(), here)) {
            items_.back().paint = stage.wardrobe.picture(wall.alt_texture).paint;
        }
    }
}

void Scenery::build_foundation(const Stage& stage, Point cell, Facing face) {
    const float height = stage.outlook.wall_height;
    for (int course = 1; course <= foundation_courses; ++course) {
        const Vec3 foot = above(foot_of(cell, face), -height * float(course));
        items_.push_back({.shape = &stage.wardrobe.quad,
                          .paint = stage.wardrobe.solid(wall_of(stage, cell)),
                          .matrix = on_face(foot, way_of(face), height),
                          .role = Role::ground});
    }
}

void Scenery::build_decal(const Stage& stage, const dungeon::Decal& decal) {
    if (is_wall(stage.level, decal.at + step(decal.face))) {
        return;
    }
    const raster::Artwork& art = stage.tileset.decals.at(decal.name);
    add(stage, art,
        on_face(foot_of(decal.at, decal.face, 0.01F), way_of(decal.face), stage.outlook.wall_height,
                art.area),
        Role::wall);
    sources_.push_back({.name = decal.name,
                        .at = foot_of(decal.at, decal.face, 0.25F),
                        .seed = Hash().add(decal.at.x).add(decal.at.y).value()});
}

void Scenery::add(const Stage& stage, const raster::Artwork& artwork, const Matrix& matrix,
                  Role role) {
    if (artwork.frames > 1) {
        animated_.emplace_back(items_.size(), &artwork);
    }
    items_.push_back({.shape = &stage.wardrobe.quad,
                      .paint = stage.wardrobe.picture(artwork).paint,
                      .matrix = matrix,
                      .role = role,
                      .still = true});
    show_frame(items_.back(), artwork, 0);
}

} // namespace curio::overhead
