#include "formats/editor_map.hpp"

#include "base/disk.hpp"
#include "base/limits.hpp"

#include <fmt/core.h>

#include <cmath>

namespace curio::formats {
namespace {

constexpr std::size_t most_full_layers = 32;
constexpr std::size_t bytes_a_cell = sizeof(std::uint32_t);

Rect box_round(const std::vector<Vertex>& outline) {
    Rect box;
    for (Vertex vertex : outline) {
        box = enclosing(box, Rect::of(vertex.cell(), {1, 1}));
    }
    return box;
}

/// Where the outline crosses the middle of a row, from left to right.
std::vector<double> crossings(const std::vector<Vertex>& outline, int row) {
    const double y = row + 0.5;
    std::vector<double> found;
    Vertex from = outline.back();
    for (Vertex to : outline) {
        if ((from.y <= y) != (to.y <= y)) {
            found.push_back(from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));
        }
        from = to;
    }
    std::sort(found.begin(), found.end());
    return found;
}

std::vector<Point> cells_along(const EditorObject& line, Rect bounds, Allowance& allowance) {
    std::vector<Point> cells;
    for (std::size_t i = 1; i < line.outline.size(); ++i) {
        const Point from = line.outline[i - 1].cell();
        const Point span = line.outline[i].cell() - from;
        const int steps = std::max({1, std::abs(span.x), std::abs(span.y)});
        allowance.take(static_cast<std::size_t>(steps) * sizeof(Point), line.origin);
        for (int step = 0; step <= steps; ++step) {
            const double part = static_cast<double>(step) / steps;
            const Point cell = from + Vertex{span.x * part + 0.5, span.y * part + 0.5}.cell();
            if (bounds.contains(cell)) {
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

} // namespace

std::size_t Labels::bytes() const {
    std::size_t sum = type.size() + name.size();
    for (const Property& property : properties) {
        sum += sizeof(Property) + property.name.size();
        for (const std::string& value : property.values) {
            sum += sizeof(std::string) + value.size();
        }
    }
    return sum;
}

Point Vertex::cell() const {
    // Far beyond any map, and still safe to add and subtract.
    constexpr double far = 1 << 26;
    const auto whole = [&](double value) {
        return static_cast<int>(std::clamp(std::floor(value), -far, far));
    };
    return {whole(x), whole(y)};
}

TileId EditorFile::tile_of(std::uint32_t global_id) const {
    const std::uint32_t bare = global_id & ~gid::flags;
    const auto& [first, set] = *std::prev(first_gids.upper_bound(bare));
    return {set, bare - first};
}

bool has_editor_ending(std::string_view file) {
    const std::string ending = ending_of(file);
    return ending == ".tmx" || ending == ".tmj" || ending == ".json" || ending == ".xml" ||
           ending == ".ldtk" || ending == ".ldtkl";
}

void Allowance::take(std::size_t bytes, const Origin& origin) {
    constexpr std::size_t most =
        most_full_layers * Size{limits::map_side, limits::map_side}.area() * bytes_a_cell;
    taken_ += bytes;
    if (taken_ > most) {
        throw Error(origin, fmt::format("the file unfolds to more than the limit of {0} MiB, which "
                                        "is {1} layers of {2}x{2}. Merge layers, use fewer large "
                                        "shapes and templates, or split the file.",
                                        most >> 20, most_full_layers, limits::map_side));
    }
}

void Allowance::take_cells(Size size, const Origin& origin) {
    take(size.area() * bytes_a_cell, origin);
}

void require_map_size(Size size, const Origin& origin, std::string_view what) {
    if (size.width > limits::map_side || size.height > limits::map_side) {
        throw Error(origin, fmt::format("{0} is {1}x{2} cells, and the limit is {3}x{3}. Split it "
                                        "into levels, or erase what lies far out.",
                                        what, size.width, size.height, limits::map_side));
    }
}

std::vector<Point> cells_under(const EditorObject& object, Rect bounds, Allowance& allowance) {
    if (!object.closed) {
        return cells_along(object, bounds, allowance);
    }
    const Rect box = overlap(box_round(object.outline), bounds);
    allowance.take_cells({box.width + static_cast<int>(object.outline.size()), box.height},
                         object.origin);
    std::vector<Point> cells;
    for (int y = box.y; y < box.bottom(); ++y) {
        const std::vector<double> edges = crossings(object.outline, y);
        const auto first_after = [&](double x) {
            return std::clamp(Vertex{std::ceil(x - 0.5)}.cell().x, box.x, box.right());
        };
        for (std::size_t i = 0; i + 1 < edges.size(); i += 2) {
            for (int x = first_after(edges[i]); x < first_after(edges[i + 1]); ++x) {
                cells.push_back({x, y});
            }
        }
    }
    return cells;
}

} // namespace curio::formats
