#include "formats/json.hpp"

#include "base/limits.hpp"
#include "base/problems.hpp"

#include <fmt/core.h>

#include <cmath>

namespace curio::formats {
namespace {

bool nests_deeper(const nlohmann::json& value, int levels) {
    return value.is_structured() &&
           (levels == 0 ||
            std::any_of(value.begin(), value.end(), [&](const nlohmann::json& inner) {
                return nests_deeper(inner, levels - 1);
            }));
}

} // namespace

JsonValue JsonValue::operator[](const std::string& key) const {
    if (!has(key)) {
        refuse(fmt::format("has no \"{}\"", key));
    }
    return {value_->at(key), file_, path_.empty() ? key : path_ + "." + key};
}

std::vector<JsonValue> JsonValue::items() const {
    if (!is_list()) {
        refuse("must be a list");
    }
    std::vector<JsonValue> items;
    for (const nlohmann::json& item : *value_) {
        items.emplace_back(item, file_, fmt::format("{}[{}]", path_, items.size()));
    }
    return items;
}

std::vector<std::pair<std::string, JsonValue>> JsonValue::entries() const {
    if (!value_->is_object()) {
        refuse("must be an object");
    }
    std::vector<std::pair<std::string, JsonValue>> entries;
    for (const auto& entry : value_->items()) {
        entries.emplace_back(entry.key(), (*this)[entry.key()]);
    }
    return entries;
}

std::string JsonValue::text() const {
    if (!value_->is_string()) {
        refuse("must be text in quotes");
    }
    return value_->get<std::string>();
}

double JsonValue::number(double least, double most) const {
    if (!value_->is_number() || value_->get<double>() < least || value_->get<double>() > most) {
        refuse(fmt::format("must be a number from {} to {}", least, most));
    }
    return value_->get<double>();
}

int JsonValue::integer(int least, int most) const {
    const double value = number(least, most);
    if (value != std::floor(value)) {
        refuse("must be a whole number");
    }
    return static_cast<int>(value);
}

Point JsonValue::point() const {
    return {(*this)["x"].integer(-limits::image_side, limits::image_side),
            (*this)["y"].integer(-limits::image_side, limits::image_side)};
}

Rect JsonValue::rect() const {
    return Rect::of(point(), {(*this)["w"].integer(0, limits::image_side),
                              (*this)["h"].integer(0, limits::image_side)});
}

void JsonValue::refuse(const std::string& why) const {
    throw Error({file_}, fmt::format("{} {}. Mend it, or export the file again.",
                                     path_.empty() ? "the file" : path_, why));
}

nlohmann::json parse_json(const std::string& text, const std::string& file) {
    try {
        // Parsing with a callback, to count the depth on the way, takes quadratic time.
        nlohmann::json json = nlohmann::json::parse(text, nullptr, true, true);
        if (nests_deeper(json, limits::nesting)) {
            throw Error({file},
                        fmt::format("it nests deeper than the limit of {}.", limits::nesting));
        }
        return json;
    } catch (const nlohmann::json::parse_error& failure) {
        const std::string before = text.substr(0, failure.byte > 0 ? failure.byte - 1 : 0);
        const auto line = std::count(before.begin(), before.end(), '\n') + 1;
        const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
        const std::string what = failure.what();
        throw Error({file, static_cast<int>(line), static_cast<int>(column)},
                    fmt::format("this is not JSON:{}.", what.substr(what.find(": ") + 1)));
    } catch (const nlohmann::json::exception&) {
        throw Error({file}, "it holds a number too large to read.");
    }
}

} // namespace curio::formats
