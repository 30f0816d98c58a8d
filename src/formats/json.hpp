// JSON files, with errors that name the place. Heavy: include it from .cpp files only.
#pragma once

#include "base/files.hpp"
#include "base/geometry.hpp"

#include <nlohmann/json.hpp>

namespace curio::formats {

/// One value of a file. Asking it for the wrong thing throws an Error with the value's path.
class JsonValue {
public:
    JsonValue(const nlohmann::json& value, std::string file, std::string path = "")
        : value_(&value), file_(std::move(file)), path_(std::move(path)) {}

    bool has(const std::string& key) const { return value_->contains(key); }
    bool is_list() const { return value_->is_array(); }
    JsonValue operator[](const std::string& key) const;
    std::vector<JsonValue> items() const;
    std::vector<std::pair<std::string, JsonValue>> entries() const;

    std::string text() const;
    int integer(int least, int most) const;
    double number(double least, double most) const;
    /// From "x" and "y", and for a rectangle "w" and "h", in pixels.
    Point point() const;
    Rect rect() const;

    [[noreturn]] void refuse(const std::string& why) const;

private:
    const nlohmann::json* value_;
    std::string file_;
    std::string path_;
};

/// Throws an Error with the line and column of bad syntax. `file` names the text.
nlohmann::json parse_json(const std::string& text, const std::string& file);

} // namespace curio::formats
