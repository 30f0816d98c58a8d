// The files of Tiled and LDtk as JSON, and the readers that take them from there. Tiled's XML is
// put into Tiled's JSON first, so one reader serves both. Heavy: include it from .cpp files only.
#pragma once

#include "formats/editor_map.hpp"
#include "formats/json.hpp"

namespace curio::formats {

struct Document {
    /// Among its Files, and as a message should name it.
    std::string name;
    std::string shown;
    nlohmann::json json;

    JsonValue root() const { return {json, shown}; }
};

Document open_document(const Files& files, const std::string& name);

/// The name among `files` of the file that `path` gives, from the document's folder. Throws an
/// Error if it is missing or out of bounds, or lacks one of the endings. `noun` is "tileset".
std::string linked_file(const Files& files, const Document& from, const JsonValue& path,
                        std::string_view noun, const std::vector<std::string>& endings);

/// A .tmx, .tsx or .tx file, as Tiled would save it in JSON, with a `line_key` in each object.
nlohmann::json tiled_json_from_xml(const std::string& text, const std::string& file);

/// The tile ids of a layer or chunk. `layer` says how they are packed, and `what` names it.
Grid<std::uint32_t> read_gids(const JsonValue& layer, const JsonValue& data, Size size,
                              const std::string& what);

/// Adds the values in a list, or one value that is no list. A null or a table adds nothing.
void add_values(const nlohmann::json& value, Property& property);

EditorFile read_tiled(const Files& files, const Document& document);
EditorFile read_ldtk(const Files& files, const Document& document);

} // namespace curio::formats
