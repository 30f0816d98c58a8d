// What a game's TOML files and the command line say, checked against the schema, in layers. Each
// value remembers where it was written.
#pragma once

#include "art/color.hpp"
#include "base/files.hpp"
#include "base/geometry.hpp"
#include "base/problems.hpp"
#include "game/schema.hpp"

#include <memory>

namespace curio::game {

/// A later layer overrides an earlier one.
enum class Layer : std::uint8_t { built_in, game, preferences, command_line };

/// One TOML file, or one flag.
struct Source {
    /// Where the paths in it lead.
    std::shared_ptr<const Files> files;
    Layer layer = Layer::game;
    /// The file's name among `files`, and its text, comments and all.
    std::string name;
    std::string text;
};

struct Setting {
    std::string name;
    Value value;
    std::shared_ptr<const Source> source;
    /// Where the value begins, and just past its end.
    Origin origin;
    Origin end;
    /// In the order they were written.
    std::vector<Setting> children;
    /// Where each child was when index() was last called. Only a hint, so it may be stale.
    std::map<std::string, std::size_t, std::less<>> places;

    /// Lets find() go straight to each child of a long table.
    void index();
    const Setting* find(std::string_view child) const;
};

/// Reads a file. A key that the schema refuses is reported and left out. Throws an Error if the
/// file is not TOML, or is from a newer Curio.
Setting read_settings(const Key& schema, std::shared_ptr<const Files> files,
                      const std::string& name, Layer layer, Problems& problems);

/// One value from the command line, where text needs no quotes. `key` is dotted, as in TOML.
Setting read_override(const Key& schema, const std::string& key, const std::string& value,
                      const std::string& flag, Problems& problems);

/// Within one layer, a key that is set twice is an error.
void merge(Setting& into, Setting later, const Key& schema, Problems& problems);

/// A place in the settings, whether or not anything was written there. Getters give the schema's
/// default where nothing was. Asking for a key that the schema lacks is a bug, and throws.
class Section {
public:
    Section(const Key& key, const Setting* setting, std::string path = "")
        : key_(&key), setting_(setting), path_(std::move(path)) {}

    Section operator[](const std::string& child) const;
    /// The children that were written, in order.
    std::vector<Section> entries() const;
    std::vector<std::string> entry_names() const;

    bool given() const { return setting_ != nullptr; }
    /// Given, and not as a table.
    bool has_value() const;
    /// This if it is given, else the other.
    Section or_else(const Section& other) const { return given() ? *this : other; }

    const Key& key() const { return *key_; }
    const std::string& path() const { return path_; }
    /// These require given().
    const std::string& name() const { return setting_->name; }
    const Source& source() const { return *setting_->source; }
    Origin origin() const { return given() ? setting_->origin : Origin{}; }

    bool boolean() const;
    int integer() const;
    double number() const;
    std::string text() const;
    art::Color color() const;
    /// The index of the value among the key's choices.
    template <typename Enum>
    Enum choice() const {
        const auto& choices = key_->choices;
        return static_cast<Enum>(std::find(choices.begin(), choices.end(), text()) -
                                 choices.begin());
    }
    std::vector<std::string> texts() const;
    std::vector<double> numbers() const;
    Point pair() const;
    Rect rect() const;
    std::vector<Rect> rects() const;

    /// The path that this key gives, among source().files. Throws an Error, with a suggestion, if
    /// nothing is there. `purpose` is for the message: `the wall of tileset "crypt"`.
    std::string existing_path(const std::string& purpose) const;
    /// Every path of a list.
    std::vector<std::string> existing_paths(const std::string& purpose) const;

private:
    const Value& value() const { return has_value() ? setting_->value : key_->fallback; }
    std::string checked_path(const std::string& typed, const std::string& purpose) const;

    const Key* key_;
    const Setting* setting_;
    std::string path_;
};

} // namespace curio::game
