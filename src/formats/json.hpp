// JSON files, with errors that name the place. Heavy: include it from .cpp files only.
#pragma once

#include "base/files.hpp"
#include "base/geometry.hpp"
#include "base/problems.hpp"

#include <nlohmann/json.hpp>

#include <optional>
#include <span>

namespace curio::formats {

/// In JSON that was made from another form, an object may hold its line there under this key.
inline constexpr const char* line_key = "@line";

/// One value of a file. Asking it for the wrong thing throws an Error with the value's path.
class JsonValue {
public:
    JsonValue(const nlohmann::json& value, std::string file, std::string path = "", int line = 0);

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

    /// These are for keys that may be left out, or be null.
    std::optional<JsonValue> find(const std::string& key) const;
    std::vector<JsonValue> items_of(const std::string& key) const;
    std::string text_or(const std::string& key, const std::string& fallback = "") const;
    int integer_or(const std::string& key, int fallback, int least, int most) const;
    double number_or(const std::string& key, double fallback, double least, double most) const;
    bool flag(const std::string& key) const;

    /// A long list of whole numbers from 0 to `most`. Requires a list of the span's size.
    void read_naturals(std::span<std::uint32_t> into, std::uint32_t most) const;

    const nlohmann::json& raw() const { return *value_; }
    Origin origin() const { return {file_, line_}; }
    [[noreturn]] void refuse(const std::string& why) const;

private:
    const nlohmann::json* value_;
    std::string file_;
    std::string path_;
    int line_;
};

/// Throws an Error with the line and column of bad syntax. `file` names the text.
nlohmann::json parse_json(const std::string& text, const std::string& file);

} // namespace curio::formats
