#include "formats/aseprite/parts.hpp"

#include "base/suggest.hpp"
#include "base/text.hpp"
#include "formats/image_limits.hpp"

#include <fmt/core.h>

namespace curio::formats::aseprite {
namespace {

using Direction = Tag::Direction;

template <typename Named>
std::vector<std::string> names_of(const std::vector<Named>& all) {
    std::vector<std::string> names;
    names.reserve(all.size());
    for (const Named& one : all) {
        names.push_back(one.name);
    }
    return names;
}

/// A name in the very same case comes first.
template <typename Named>
const Named* find_named(const std::vector<Named>& all, std::string_view name) {
    const Named* found = nullptr;
    for (const Named& one : all) {
        if (one.name == name) {
            return &one;
        }
        if (found == nullptr && one.name.size() == name.size() &&
            lower_case(one.name) == lower_case(name)) {
            found = &one;
        }
    }
    return found;
}

[[noreturn]] void refuse(const Document& document, const Origin& origin, std::string_view noun,
                         const std::string& name, const std::vector<std::string>& known) {
    throw Error(origin,
                fmt::format("no {} \"{}\" in {}.{}", noun, name, document.file,
                            known.empty() ? " It has none." : suggest_or_list(name, known)));
}

enum class Match : std::uint8_t { none, end_of_path, whole_path };

Match match(const Document& document, std::size_t index, std::string_view path) {
    const Layer& layer = document.layers[index];
    if (path == layer.name) {
        return layer.parent ? Match::end_of_path : Match::whole_path;
    }
    if (!layer.parent || !path.ends_with(layer.name)) {
        return Match::none;
    }
    path.remove_suffix(layer.name.size());
    return path.ends_with('/') ? match(document, *layer.parent, path.substr(0, path.size() - 1))
                               : Match::none;
}

/// Those that match best.
std::vector<std::size_t> layers_named(const Document& document, std::string_view path) {
    std::map<Match, std::vector<std::size_t>> found;
    for (std::size_t index = 0; index < document.layers.size(); ++index) {
        if (const Match how = match(document, index, path); how != Match::none) {
            found[how].push_back(index);
        }
    }
    return found.empty() ? std::vector<std::size_t>{} : found.rbegin()->second;
}

/// With their groups, if what was typed has any.
std::vector<std::string> layer_names(const Document& document, const std::string& typed) {
    constexpr std::size_t most_paths = 1000;
    std::vector<std::string> names = names_of(document.layers);
    for (std::size_t i = 0; typed.find('/') != typed.npos && i < std::min(names.size(), most_paths);
         ++i) {
        const auto& parent = document.layers[i].parent;
        names[i] = parent ? fmt::format("{:.200}/{}", names[*parent], names[i]) : names[i];
    }
    return names;
}

std::optional<std::size_t> layer_of(const Document& document, const Part& part) {
    if (part.layer.empty()) {
        return std::nullopt;
    }
    const std::vector<std::size_t> found = layers_named(document, part.layer);
    if (found.empty()) {
        refuse(document, part.origin, "layer", part.layer, layer_names(document, part.layer));
    }
    if (found.size() > 1) {
        throw Error(
            part.origin,
            fmt::format("{} layers of {} are called \"{}\", such as \"{}\" and \"{}\". Name "
                        "one with its group, or rename it.",
                        found.size(), document.file, part.layer, document.path_of(found[0]),
                        document.path_of(found[1])));
    }
    return found.front();
}

template <typename Named>
const Named& require_named(const Document& document, const std::vector<Named>& all,
                           std::string_view noun, const std::string& name, const Origin& origin) {
    const Named* found = find_named(all, name);
    if (found == nullptr) {
        refuse(document, origin, noun, name, names_of(all));
    }
    return *found;
}

Tag tag_of(const Document& document, const Part& part) {
    const int last = static_cast<int>(document.frames.size()) - 1;
    if (part.frame && (*part.frame < 0 || *part.frame > last)) {
        throw Error(part.origin,
                    fmt::format("no frame {} in {}. Frames count from 0, and its last is {}.",
                                *part.frame, document.file, last));
    }
    if (part.frame || part.tag.empty()) {
        return {.from = part.frame.value_or(0), .to = part.frame.value_or(last)};
    }
    return require_named(document, document.tags, "tag", part.tag, part.origin);
}

bool starts_backwards(const Tag& tag) {
    return tag.direction == Direction::reverse || tag.direction == Direction::ping_pong_reverse;
}

bool comes_back(const Tag& tag) {
    return tag.direction == Direction::ping_pong || tag.direction == Direction::ping_pong_reverse;
}

Rect area_of(const Document& document, const Part& part, int frame) {
    if (part.slice.empty()) {
        return Rect::of(document.canvas);
    }
    const Rect area =
        require_named(document, document.slices, "slice", part.slice, part.origin).at(frame);
    if (area.empty()) {
        throw Error(part.origin, fmt::format("slice \"{}\" of {} is not there in frame {}. Choose "
                                             "a `frame` or a `tag` that has it.",
                                             part.slice, document.file, frame));
    }
    return area;
}

} // namespace

const Tag* find_tag(const Document& document, std::string_view name) {
    return find_named(document.tags, name);
}

Part part_named(const Document& document, const std::string& name, const Origin& origin) {
    Part part{.origin = origin};
    if (!layers_named(document, name).empty()) {
        part.layer = name;
    } else if (find_named(document.slices, name) != nullptr) {
        part.slice = name;
    } else if (find_tag(document, name) != nullptr) {
        part.tag = name;
    } else {
        std::vector<std::string> known = layer_names(document, name);
        for (const auto& more : {names_of(document.slices), names_of(document.tags)}) {
            known.insert(known.end(), more.begin(), more.end());
        }
        refuse(document, origin, "layer, slice or tag", name, known);
    }
    return part;
}

View view_of(const Document& document, const Part& part) {
    const Tag tag = tag_of(document, part);
    const int frame = starts_backwards(tag) ? tag.to : tag.from;
    return {frame, layer_of(document, part), area_of(document, part, frame)};
}

raster::Reel reel_of(const Document& document, const Part& part) {
    const Tag tag = tag_of(document, part);
    const int count = tag.to - tag.from + 1;
    if (count > limits::animation_frames) {
        throw Error(part.origin,
                    fmt::format("the animation in {} has {} frames, and the limit is {}. Choose a "
                                "shorter `tag`, or one `frame`.",
                                document.file, count, limits::animation_frames));
    }
    const View first = view_of(document, part);
    std::vector<View> views;
    std::vector<raster::Beat> beats;
    for (int index = 0; index < count; ++index) {
        const int frame = first.frame + (starts_backwards(tag) ? -index : index);
        // A slice may move from frame to frame, and the frames keep the size of the first.
        const Point corner = area_of(document, part, frame).corner();
        views.push_back({frame, first.layer, Rect::of(corner, first.area.size())});
        beats.push_back({index, document.frames[static_cast<std::size_t>(frame)].ms});
    }
    for (int index = count - 2; comes_back(tag) && index > 0; --index) {
        beats.push_back(beats[static_cast<std::size_t>(index)]);
    }
    return raster::reel_of(render(document, views), std::move(beats));
}

int last_frame(const Tag& tag) {
    const bool turned = comes_back(tag) && tag.repeats % 2 == 0;
    return starts_backwards(tag) != turned ? tag.from : tag.to;
}

} // namespace curio::formats::aseprite
