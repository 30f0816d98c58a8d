// The layers, slices, tags and frames of an Aseprite file, found by the names that an artist types.
#pragma once

#include "base/problems.hpp"
#include "formats/aseprite/render.hpp"
#include "raster/reel.hpp"

namespace curio::formats::aseprite {

/// Whatever is left out narrows nothing.
struct Part {
    /// A layer or group: its name, with as many of its groups as tell it apart.
    std::string layer;
    std::string slice;
    std::string tag;
    /// From 0. It takes the place of a tag.
    std::optional<int> frame;
    /// Where it was asked for.
    Origin origin;
};

/// In either case. Null if there is none.
const Tag* find_tag(const Document& document, std::string_view name);

/// The layer of this name, or else the slice, or else the tag.
Part part_named(const Document& document, const std::string& name, const Origin& origin);

/// The part's first frame. This and the rest throw an Error, with a suggestion, for what the file
/// lacks.
View view_of(const Document& document, const Part& part);

/// The frames of the part's tag, or else all of them, in the order and at the pace that they play.
raster::Reel reel_of(const Document& document, const Part& part);

/// Where a tag that plays a fixed number of times comes to rest.
int last_frame(const Tag& tag);

} // namespace curio::formats::aseprite
