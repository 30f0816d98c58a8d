#include "game/settings.hpp"

#include "base/file_names.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace curio::game {
namespace {

template <typename T>
T value_or_empty(const Value& value) {
    const T* held = std::get_if<T>(&value);
    return held != nullptr ? *held : T{};
}

std::vector<double> numbers_of(const Value& value) {
    std::vector<double> numbers;
    for (const Value& number : value_or_empty<Values>(value)) {
        numbers.push_back(std::get<double>(number));
    }
    return numbers;
}

Rect rect_of(const Value& value) {
    const std::vector<double> numbers = numbers_of(value);
    const auto at = [&](std::size_t i) { return static_cast<int>(numbers.at(i)); };
    return {at(0), at(1), at(2), at(3)};
}

bool has_value(const Setting& setting) {
    return !std::holds_alternative<std::monostate>(setting.value);
}

/// A game that names its own picture for a built-in thing starts afresh, without the built-in
/// one's frames and sides; so does one that gives a thing its kind. One that only adjusts it, and
/// any --set, leaves the rest be.
bool starts_afresh(const Setting& later, const Key& key) {
    const auto names_a_file = [&](const Setting& child) {
        const Key* child_key = key.find(child.name);
        return child_key->type == Type::file && child_key->choices.empty();
    };
    if (key.find("kind") != nullptr && key.name == "*" && later.find("kind") != nullptr) {
        return later.source->layer == Layer::game;
    }
    return key.whole && later.source->layer != Layer::command_line &&
           (key.type == Type::table ||
            std::any_of(later.children.begin(), later.children.end(), names_a_file));
}

} // namespace

void Setting::index() {
    constexpr std::size_t short_table = 16;
    for (std::size_t i = 0; i < children.size() && children.size() > short_table; ++i) {
        places[children[i].name] = i;
    }
}

const Setting* Setting::find(std::string_view child) const {
    const auto hint = places.find(child);
    if (hint != places.end() && hint->second < children.size() &&
        children[hint->second].name == child) {
        return &children[hint->second];
    }
    const auto found = std::find_if(children.begin(), children.end(),
                                    [&](const Setting& other) { return other.name == child; });
    return found == children.end() ? nullptr : &*found;
}

void merge(Setting& into, Setting later, const Key& schema, Problems& problems) {
    // Messages about a table point at the user's text, never at the built-in file.
    if (!has_value(into) && (!into.source || into.source->layer == Layer::built_in)) {
        into.source = later.source;
        into.origin = later.origin;
    }
    std::map<std::string, std::ptrdiff_t> places;
    for (const Setting& child : into.children) {
        places.emplace(child.name, std::ssize(places));
    }
    for (Setting& child : later.children) {
        const auto place = places.try_emplace(child.name, std::ssize(places)).first;
        const auto earlier = into.children.begin() + place->second;
        const Key& key = *schema.find(child.name);
        if (earlier == into.children.end()) {
            into.children.push_back(std::move(child));
        } else if (!has_value(child) && !starts_afresh(child, key)) {
            merge(*earlier, std::move(child), key, problems);
        } else if (earlier->source->layer == Layer::game && child.source->layer == Layer::game &&
                   child.name != "version" && child.name != "include") {
            problems.error(child.origin,
                           fmt::format("`{}` is already set at {}:{}. Keep one of the two.",
                                       child.name, earlier->origin.file, earlier->origin.line));
        } else {
            *earlier = std::move(child);
        }
    }
    into.index();
}

Section Section::operator[](const std::string& child) const {
    const Key* key = key_->find(child);
    if (key == nullptr) {
        throw std::logic_error(fmt::format("the schema has no key {}.{}", path_, child));
    }
    return {*key, given() ? setting_->find(child) : nullptr,
            path_.empty() ? child : path_ + "." + child};
}

std::vector<Section> Section::entries() const {
    std::vector<Section> entries;
    for (std::size_t i = 0; given() && i < setting_->children.size(); ++i) {
        const Setting& child = setting_->children[i];
        entries.emplace_back(*key_->find(child.name), &child, path_ + "." + child.name);
    }
    return entries;
}

std::vector<std::string> Section::entry_names() const {
    std::vector<std::string> names;
    for (const Section& entry : entries()) {
        names.push_back(entry.name());
    }
    return names;
}

bool Section::has_value() const {
    return given() && game::has_value(*setting_);
}

bool Section::boolean() const {
    return value_or_empty<bool>(value());
}

int Section::integer() const {
    return static_cast<int>(number());
}

double Section::number() const {
    return value_or_empty<double>(value());
}

std::string Section::text() const {
    return value_or_empty<std::string>(value());
}

art::Color Section::color() const {
    return art::parse_color(text()).value_or(art::Color{});
}

std::vector<std::string> Section::texts() const {
    std::vector<std::string> texts;
    for (const Value& item : value_or_empty<Values>(value())) {
        texts.push_back(std::get<std::string>(item));
    }
    return texts;
}

std::vector<double> Section::numbers() const {
    return numbers_of(value());
}

Point Section::pair() const {
    const std::vector<double> two = numbers();
    return {static_cast<int>(two.at(0)), static_cast<int>(two.at(1))};
}

Rect Section::rect() const {
    return rect_of(value());
}

std::vector<Rect> Section::rects() const {
    std::vector<Rect> rects;
    for (const Value& item : value_or_empty<Values>(value())) {
        rects.push_back(rect_of(item));
    }
    return rects;
}

std::string Section::checked_path(const std::string& typed, const std::string& purpose) const {
    return existing_name(*source().files, "", typed, purpose, origin());
}

std::string Section::existing_path(const std::string& purpose) const {
    return checked_path(text(), purpose);
}

std::vector<std::string> Section::existing_paths(const std::string& purpose) const {
    std::vector<std::string> paths = texts();
    Problems problems;
    for (std::string& path : paths) {
        problems.attempt([&] { path = checked_path(path, purpose); });
    }
    problems.throw_if_failed();
    return paths;
}

} // namespace curio::game
