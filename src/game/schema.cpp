#include "game/schema.hpp"

#include "art/color.hpp"
#include "base/buttons.hpp"
#include "base/suggest.hpp"

#include <fmt/format.h>

#include <cmath>

namespace curio::game {
namespace {

std::string describe_one(const Key& key) {
    const std::string range = fmt::format("from {} to {}", key.least, key.most);
    const std::string choices = fmt::format("\"{}\"", fmt::join(key.choices, "\", \""));
    switch (key.type) {
    case Type::table:
        return "a table";
    case Type::boolean:
        return "true or false";
    case Type::integer:
        return "a whole number " + range;
    case Type::number:
        return "a number " + range;
    case Type::text:
        return "text in quotes";
    case Type::choice:
        return "one of " + choices;
    case Type::color:
        return "a colour such as \"#ff8000\"";
    case Type::file:
        return key.choices.empty() ? "a path in quotes" : "a path, or one of " + choices;
    case Type::button:
        return "a button's name in quotes";
    case Type::pair:
        return "two whole numbers in brackets, " + range;
    case Type::rect:
        return "[x, y, width, height] in pixels";
    case Type::area:
        return "[x, y, width, height] in fractions, " + range;
    }
    return "";
}

bool is_number(const Key& key, const Value& value, bool whole) {
    const double* number = std::get_if<double>(&value);
    return number != nullptr && *number >= key.least && *number <= key.most &&
           (!whole || *number == std::floor(*number));
}

bool is_numbers(const Key& key, const Value& value) {
    const Values* numbers = std::get_if<Values>(&value);
    if (numbers == nullptr || numbers->size() != (key.type == Type::pair ? 2U : 4U) ||
        !std::all_of(numbers->begin(), numbers->end(), [&](const Value& number) {
            return is_number(key, number, key.type != Type::area);
        })) {
        return false;
    }
    return key.type == Type::pair ||
           (std::get<double>((*numbers)[2]) >= 1e-3 && std::get<double>((*numbers)[3]) >= 1e-3);
}

bool fits(const Key& key, const Value& value) {
    const std::string* text = std::get_if<std::string>(&value);
    switch (key.type) {
    case Type::table:
        return false;
    case Type::boolean:
        return std::holds_alternative<bool>(value);
    case Type::integer:
    case Type::number:
        return is_number(key, value, key.type == Type::integer);
    case Type::text:
        return text != nullptr;
    case Type::file:
        return text != nullptr && !text->empty() && text->find('\0') == text->npos;
    case Type::choice:
        return text != nullptr && std::count(key.choices.begin(), key.choices.end(), *text) > 0;
    case Type::color:
        return text != nullptr && art::parse_color(*text);
    case Type::button:
        return text != nullptr && button_named(*text);
    case Type::pair:
    case Type::rect:
    case Type::area:
        return is_numbers(key, value);
    }
    return false;
}

} // namespace

const Key* Key::find(std::string_view child) const {
    const auto found = std::find_if(keys.begin(), keys.end(), [&](const Key& key) {
        return key.name == child || key.name == "*";
    });
    return found == keys.end() ? nullptr : &*found;
}

std::string Key::expectation() const {
    const std::string one = describe_one(*this);
    if (list) {
        return "a list, each " + one;
    }
    return type != Type::table && !keys.empty() ? one + ", or a table" : one;
}

std::string Key::fault_in(const Value& value) const {
    for (const Value& item : list ? std::get<Values>(value) : Values{value}) {
        if (fits(*this, item)) {
            continue;
        }
        const std::string* text = std::get_if<std::string>(&item);
        if (text != nullptr && type == Type::button) {
            return fmt::format("has no button \"{}\".{} docs/controls.md lists them.", *text,
                               did_you_mean(*text, button_names()));
        }
        if (text != nullptr &&
            (type == Type::integer || type == Type::number || type == Type::boolean)) {
            return fmt::format("must be {}, not the text \"{}\".", expectation(), *text);
        }
        return fmt::format("must be {}.{}", expectation(),
                           text != nullptr ? did_you_mean(*text, choices) : "");
    }
    return "";
}

} // namespace curio::game
