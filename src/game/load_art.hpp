// The keys that name a picture, into Artwork. Each image file is read once.
#pragma once

#include "game/settings.hpp"
#include "game/tileset.hpp"

namespace curio::game {

/// Faults are collected, and leave the result empty. A `purpose` says in messages what the art is
/// for: `the wall of tileset "crypt"`.
class ArtLoader {
public:
    explicit ArtLoader(Problems& problems) : problems_(&problems) {}

    Problems& problems() const { return *problems_; }

    /// One image file, as the artwork's texture.
    raster::Artwork picture(const Section& file, const std::string& purpose);
    raster::Artwork artwork(const Section& art, const raster::Perspective& perspective,
                            raster::Use use, const std::string& purpose);
    Sprite sprite(const Section& art, const std::string& purpose);
    /// The picture for the other state, at the scale of `off`. Empty if there is none.
    Sprite other_state(const Section& art, const Sprite& off, const std::string& purpose);
    Door door(const Section& art, const raster::Perspective& perspective,
              const std::string& purpose);

private:
    struct Job;

    raster::SharedImage image(const Section& file, const std::string& purpose);
    void add_image(const Job& job, const Section& file, bool alt, raster::Artwork& artwork);
    void add_pieces(const Job& job, const Section& folder, raster::Artwork& artwork);
    void add_either(const Job& job, const Section& path, raster::Artwork& artwork);

    Problems* problems_;
    std::map<std::string, raster::SharedImage> images_;
};

} // namespace curio::game
