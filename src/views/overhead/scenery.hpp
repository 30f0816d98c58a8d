// The walls, floors and decals round the camera, from a kit's models or else from textures. Only
// that region is ever built, so the size of a level costs nothing.
#pragma once

#include "dungeon/level.hpp"
#include "views/overhead/stage.hpp"

namespace curio::overhead {

/// Of one level.
class Scenery {
public:
    explicit Scenery(const dungeon::Level& level);

    void add_to(Scene& scene, const Stage& stage, Rect region, std::vector<Source>& sources);

private:
    void build(const Stage& stage, Rect region);
    void build_wall(const Stage& stage, Point cell);
    void build_foundation(const Stage& stage, Point cell, Facing face);
    void build_decal(const Stage& stage, const dungeon::Decal& decal);
    void add(const Stage& stage, const raster::Artwork& artwork, const Matrix& matrix, Role role);

    gl::Texture walls_;
    /// What it was built for.
    std::tuple<Rect, float, art::Color, bool> built_;
    std::vector<Item> items_;
    /// Those of the items that have frames.
    std::vector<std::pair<std::size_t, const raster::Artwork*>> animated_;
    std::vector<Lamp> lamps_;
    std::vector<Source> sources_;
};

/// The top of a block of this wall, round `middle`, which is on the floor.
Item wall_top(const Stage& stage, const raster::Artwork& wall, Vec3 middle, float length = 1,
              Vec3 near = {0, 0, 1});

} // namespace curio::overhead
