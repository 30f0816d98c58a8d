#include "formats/tiled_objects.hpp"

#include <cmath>
#include <numbers>

namespace curio::formats {
namespace {

constexpr double most_pixels = 1e9;

/// The members of a class count as properties of whatever has it.
void add_property(const std::string& name, const nlohmann::json& value, bool references,
                  Labels& labels) {
    if (value.is_object()) {
        for (const auto& member : value.items()) {
            add_property(member.key(), member.value(), false, labels);
        }
        return;
    }
    Property& property = labels.properties.emplace_back(Property{name, {}, references});
    add_values(value, property);
    for (std::size_t i = 0; value.is_array() && i < value.size(); ++i) {
        if (const nlohmann::json& item = value[i]; item.contains("value")) {
            add_values(item["value"], property);
            property.references = item.contains("type") && item["type"] == "object";
        }
    }
    if (property.references) {
        std::erase(property.values, "0");
    }
}

std::vector<Vertex> ellipse_in(Vertex size) {
    constexpr int sides = 32;
    std::vector<Vertex> corners;
    for (int side = 0; side < sides; ++side) {
        const double angle = 2 * std::numbers::pi * side / sides;
        corners.push_back({size.x * (1 + std::cos(angle)) / 2, size.y * (1 + std::sin(angle)) / 2});
    }
    return corners;
}

/// From `at`: the middle of the picture's lowest cell.
Vertex foot_of(Vertex size, Vertex cell_size, std::string_view alignment) {
    const double left = alignment.ends_with("left") ? 0 : alignment.ends_with("right") ? 1 : 0.5;
    const double top = alignment.starts_with("top") ? 0 : alignment.starts_with("bottom") ? 1 : 0.5;
    return {size.x * (0.5 - left), size.y * (1 - top) - std::min(size.y, cell_size.y) / 2};
}

Vertex middle_of(const std::vector<Vertex>& corners) {
    Vertex sum;
    for (Vertex corner : corners) {
        sum = {sum.x + corner.x, sum.y + corner.y};
    }
    const auto count = static_cast<double>(corners.size());
    return {sum.x / count, sum.y / count};
}

} // namespace

void add_labels(const JsonValue& owner, Labels& labels) {
    if (const std::string type = owner.text_or("class"); !type.empty()) {
        labels.type = type;
    }
    if (const std::string name = owner.text_or("name"); !name.empty()) {
        labels.name = name;
    }
    const auto properties = owner.find("properties");
    if (properties && !properties->is_list()) {
        // Before Tiled 1.2 they were one table.
        add_property("", properties->raw(), false, labels);
        return;
    }
    for (const JsonValue& property : owner.items_of("properties")) {
        if (const auto value = property.find("value")) {
            add_property(property.text_or("name"), value->raw(),
                         property.text_or("type") == "object", labels);
        }
    }
}

void TiledObject::take(const JsonValue& json) {
    const auto pixels = [](const JsonValue& owner, const char* key, double fallback) {
        return owner.number_or(key, fallback, -most_pixels, most_pixels);
    };
    object.origin = json.origin();
    object.id = std::to_string(json.integer_or("id", 0, 0, INT32_MAX));
    if (const std::string type = json.text_or("type"); !type.empty()) {
        object.labels.type = type;
    }
    if (const auto text = json.find("text")) {
        object.labels.properties.push_back({"text", {text->text_or("text")}});
    }
    add_labels(json, object.labels);
    at = {pixels(json, "x", at.x), pixels(json, "y", at.y)};
    size = {pixels(json, "width", size.x), pixels(json, "height", size.y)};
    rotation = pixels(json, "rotation", rotation);
    ellipse = ellipse || json.flag("ellipse");
    for (const std::string shape : {"polygon", "polyline"}) {
        if (json.has(shape)) {
            object.closed = shape == "polygon";
            corners.clear();
        }
        for (const JsonValue& corner : json.items_of(shape)) {
            corners.push_back({pixels(corner, "x", 0), pixels(corner, "y", 0)});
        }
    }
}

EditorObject placed(TiledObject drawn, const Projection& projection, std::string_view alignment) {
    const double degrees = std::fmod(drawn.rotation, 360);
    const double cosine = std::cos(degrees * std::numbers::pi / 180);
    const double sine = std::sin(degrees * std::numbers::pi / 180);
    const auto in_cells = [&](Vertex p) {
        // A quarter turn leaves rounding errors, which must not tip a point into the next cell.
        constexpr double nudge = 1e-6;
        const double x = projection.offset.x + drawn.at.x + p.x * cosine - p.y * sine;
        const double y = projection.offset.y + drawn.at.y + p.x * sine + p.y * cosine;
        return Vertex{x / projection.cell_size.x + nudge, y / projection.cell_size.y + nudge};
    };
    EditorObject object = std::move(drawn.object);
    object.quarter_turns = static_cast<int>(std::lround(degrees / 90));
    const Vertex size = drawn.size;
    if (object.tile) {
        const Vertex picture = size.x > 0 && size.y > 0 ? size : projection.cell_size;
        object.cell = in_cells(foot_of(picture, projection.cell_size, alignment)).cell();
        return object;
    }
    if (drawn.corners.empty()) {
        drawn.corners = drawn.ellipse ? ellipse_in(size)
                                      : std::vector<Vertex>{{0, 0}, {size.x, 0}, size, {0, size.y}};
    }
    object.cell = in_cells(object.closed ? middle_of(drawn.corners) : drawn.corners[0]).cell();
    object.outline = std::move(drawn.corners);
    std::transform(object.outline.begin(), object.outline.end(), object.outline.begin(), in_cells);
    return object;
}

} // namespace curio::formats
