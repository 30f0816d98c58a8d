// A Tiled object's properties and shape. Heavy: include it from .cpp files only.
#pragma once

#include "formats/editor_document.hpp"

namespace curio::formats {

/// Takes the class, name and properties that `owner` gives, over those already there.
void add_labels(const JsonValue& owner, Labels& labels);

/// An object as the file gives it, in pixels.
struct TiledObject {
    EditorObject object;
    Vertex at;
    Vertex size;
    /// In degrees, clockwise round `at`.
    double rotation = 0;
    bool ellipse = false;
    /// A polygon's or line's, from `at`.
    std::vector<Vertex> corners;

    /// Takes all that `json` gives but its tile, over what a template gave.
    void take(const JsonValue& json);
};

/// How pixels become cells on one layer.
struct Projection {
    Vertex cell_size;
    Vertex offset;
};

/// `alignment` is the tileset's: where on a tile object its `at` lies.
EditorObject placed(TiledObject drawn, const Projection& projection, std::string_view alignment);

} // namespace curio::formats
