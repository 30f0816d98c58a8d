#include "formats/json.hpp"

#include "base/limits.hpp"

#include <fmt/core.h>

#include <cmath>

namespace curio::formats {
namespace {

Origin origin_at(std::string_view text, std::size_t offset, const std::string& file) {
    const std::string_view before = text.substr(0, offset);
    const auto line = std::count(before.begin(), before.end(), '\n') + 1;
    const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
    return {file, static_cast<int>(line), static_cast<int>(column)};
}

/// Looks at the text, since each level of a parsed tree takes memory.
void limit_nesting(std::string_view text, const std::string& file) {
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '"') {
            for (++at; at < text.size() && text[at] != '"'; ++at) {
                at += text[at] == '\\' ? 1U : 0U;
            }
        } else if (c == '/') {
            const std::string_view closer = text.substr(at, 2) == "/*" ? "*/" : "\n";
            at = std::min(text.find(closer, at + 2), text.size()) + closer.size() - 1;
        } else if (c == ']' || c == '}') {
            depth = std::max(0, depth - 1);
        } else if ((c == '[' || c == '{') && ++depth > limits::nesting) {
            throw Error(origin_at(text, at, file),
                        fmt::format("it nests deeper than the limit of {}.", limits::nesting));
        }
    }
}

} // namespace

JsonValue::JsonValue(const nlohmann::json& value, std::string file, std::string path, int line)
    : value_(&value), file_(std::move(file)), path_(std::move(path)), line_(line) {
    if (const auto own = value.find(line_key); own != value.end() && own->is_number_integer()) {
        line_ = own->get<int>();
    }
}

JsonValue JsonValue::operator[](const std::string& key) const {
    if (!has(key)) {
        refuse(fmt::format("has no \"{}\"", key));
    }
    return {value_->at(key), file_, path_.empty() ? key : path_ + "." + key, line_};
}

std::vector<JsonValue> JsonValue::items() const {
    if (!is_list()) {
        refuse("must be a list");
    }
    std::vector<JsonValue> items;
    for (const nlohmann::json& item : *value_) {
        items.emplace_back(item, file_, fmt::format("{}[{}]", path_, items.size()), line_);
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

std::optional<JsonValue> JsonValue::find(const std::string& key) const {
    const auto found = value_->find(key);
    return found == value_->end() || found->is_null() ? std::nullopt : std::optional((*this)[key]);
}

std::vector<JsonValue> JsonValue::items_of(const std::string& key) const {
    const auto list = find(key);
    return list ? list->items() : std::vector<JsonValue>{};
}

std::string JsonValue::text_or(const std::string& key, const std::string& fallback) const {
    const auto value = find(key);
    return value ? value->text() : fallback;
}

int JsonValue::integer_or(const std::string& key, int fallback, int least, int most) const {
    const auto value = find(key);
    return value ? value->integer(least, most) : fallback;
}

double JsonValue::number_or(const std::string& key, double fallback, double least,
                            double most) const {
    const auto value = find(key);
    return value ? value->number(least, most) : fallback;
}

bool JsonValue::flag(const std::string& key) const {
    const auto value = find(key);
    return value &&
           (value->raw().is_boolean() ? value->raw().get<bool>() : value->integer(0, 1) > 0);
}

void JsonValue::read_naturals(std::span<std::uint32_t> into, std::uint32_t most) const {
    for (std::size_t index = 0; const nlohmann::json& item : *value_) {
        const double value = item.is_number() ? item.get<double>() : -1;
        if (value < 0 || value > most || value != std::floor(value)) {
            JsonValue(item, file_, fmt::format("{}[{}]", path_, index), line_)
                .refuse(fmt::format("must be a whole number from 0 to {}", most));
        }
        into[index++] = static_cast<std::uint32_t>(value);
    }
}

void JsonValue::refuse(const std::string& why) const {
    throw Error(origin(), fmt::format("{} {}. Mend it, or export the file again.",
                                      path_.empty() ? "the file" : path_, why));
}

nlohmann::json parse_json(const std::string& text, const std::string& file) {
    limit_nesting(text, file);
    try {
        return nlohmann::json::parse(text, nullptr, true, true);
    } catch (const nlohmann::json::parse_error& failure) {
        const std::string what = failure.what();
        throw Error(origin_at(text, failure.byte > 0 ? failure.byte - 1 : 0, file),
                    fmt::format("this is not JSON:{}.", what.substr(what.find(": ") + 1, 200)));
    } catch (const nlohmann::json::exception&) {
        throw Error({file}, "it holds a number too large to read.");
    }
}

} // namespace curio::formats
