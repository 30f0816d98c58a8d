// The image files that keys name, each read once, and the frames that a key takes from one.
#pragma once

#include "formats/piece_canvas.hpp"
#include "game/settings.hpp"

namespace curio::game {

/// What a key wants from a file.
struct Take {
    Section file;
    /// The table whose `layer`, `slice`, `tag` and `frame` apply, if they do to this file.
    std::optional<Section> choices;
    /// "back" or "open": a tag of this name is taken first. Empty for the usual look.
    std::string state;
    /// Whether the file's frames play even though no tag is named.
    bool plays = false;
    /// How many lie side by side, in a file with no frames of its own.
    int frames = 1;
};

/// Everything here throws an Error. A `purpose` says in messages what the art is for.
class ArtFiles {
public:
    /// Null for a PNG.
    const formats::aseprite::Document* document(const Section& file, const std::string& purpose);
    raster::Reel reel(const Take& take, const std::string& purpose);
    /// Made once, however many things share the picture.
    raster::Reel mirrored(const raster::Reel& reel);
    /// Whether the file has a tag for the take's state.
    bool has_state(const Take& take, const std::string& purpose);

private:
    struct File {
        raster::SharedImage image;
        std::optional<formats::aseprite::Document> document;
        std::map<std::tuple<std::string, std::string, std::string, std::optional<int>>,
                 raster::Reel>
            reels;
    };

    File& open(const Section& file, const std::string& purpose);

    std::map<std::string, File> files_;
    std::map<std::pair<raster::SharedImage, int>, raster::SharedImage> mirrors_;
};

/// The `layer`, `slice`, `tag` and `frame` of a table.
formats::aseprite::Part part_of(const Section& table);

} // namespace curio::game
