#include "rules/saving/escape.hpp"
#include "rules/saving/fields.hpp"
#include "rules/saving/json.hpp"

namespace curio::rules::saving {
namespace {

CellRuns runs_of(const Grid<dungeon::Cell>& cells) {
    CellRuns packed{cells.width(), cells.height()};
    std::map<std::tuple<int, int, int, bool>, int> numbers;
    std::optional<dungeon::Cell> before;
    for (const dungeon::Cell cell : cells.values()) {
        if (std::exchange(before, cell) != cell) {
            const auto& [wall, floor, ceiling, solid] = cell;
            const auto [number, is_new] =
                numbers.try_emplace({wall, floor, ceiling, solid}, std::ssize(numbers));
            if (is_new) {
                packed.kinds.push_back(cell);
            }
            packed.runs.insert(packed.runs.end(), {number->second, 0});
        }
        ++packed.runs.back();
    }
    return packed;
}

/// Each value is followed by a comma, which the closing bracket takes back.
class Writer {
public:
    /// Unless `whole`, it leaves out blank fields, and what the player remembers: neither is
    /// hashed.
    Writer(const World& world, bool whole) : world_(world), whole_(whole) {}

    std::string text() && {
        text_.pop_back();
        return std::move(text_);
    }

    template <typename Contents>
    void within(std::string_view brackets, Contents contents) {
        text_ += brackets.front();
        contents();
        if (text_.back() == ',') {
            text_.pop_back();
        }
        word(brackets.substr(1));
    }

    template <typename Value>
    void write_field(std::string_view name, const Value& value) {
        const std::size_t before = text_.size();
        const std::size_t start = key(name);
        write(value);
        const std::string_view written = std::string_view(text_).substr(start);
        constexpr std::array<std::string_view, 7> blanks{"0,",  "false,", "null,", "\"\",",
                                                         "[],", "{},",    "[0,0],"};
        // An optional that is set, or a script's 0 or false, differs from none.
        constexpr bool only_null = std::is_same_v<Value, ScriptValue> || requires {
            *value;
        };
        const bool blank = only_null
                               ? written == "null,"
                               : std::find(blanks.begin(), blanks.end(), written) != blanks.end();
        if (blank && !whole_) {
            text_.resize(before);
        }
    }

    template <Listed Struct>
    void write(const Struct& owner) {
        within("{}", [&] {
            each_field(owner, [&](std::string_view name, const auto& value, const Allowed&) {
                write_field(name, value);
            });
        });
    }

private:
    void word(std::string_view word) { (text_ += word) += ','; }

    /// Returns where the value will begin.
    std::size_t key(std::string_view name) {
        write(name);
        text_.back() = ':';
        return text_.size();
    }

    void write(std::monostate /*nothing*/) { word("null"); }
    void write(bool value) { word(value ? "true" : "false"); }
    void write(std::integral auto number) { word(std::to_string(number)); }
    /// As text, since many JSON tools round a number so large.
    void write(std::uint64_t seed) { write(std::to_string(seed)); }
    void write(std::string_view text) { word('"' + escaped(text) + '"'); }
    void write(const std::string& text) { write(std::string_view(text)); }
    void write(const Random& stream) { write(stream.state()); }
    void write(Name name) { write(world_.name_of(name)); }
    void write(Point point) { write_pair(point.x, point.y); }
    void write(const ScriptEntry& entry) { write_pair(entry.key, entry.value); }
    void write(const Grid<dungeon::Cell>& cells) { write(runs_of(cells)); }
    void write(Floor* floor) { write(floor->name); }

    template <typename Enum>
    requires std::is_enum_v<Enum>
    void write(Enum value) { write(saved_name(value)); }

    template <typename... Kinds>
    void write(const std::variant<Kinds...>& either) {
        std::visit([this](const auto& value) { this->write(value); }, either);
    }

    template <typename Value>
    void write(const std::optional<Value>& value) {
        value ? write(*value) : word("null");
    }

    template <typename Value>
    void write(const std::vector<Value>& values) {
        within("[]", [&] {
            for (const Value& value : values) {
                write(value);
            }
        });
    }

    template <typename Value>
    void write(const std::map<std::string, Value>& values) {
        within("{}", [&] {
            for (const auto& entry : values) {
                key(entry.first);
                write(entry.second);
            }
        });
    }

    template <typename Value>
    void write(const std::map<Point, Value>& values) {
        within("[]", [&] {
            for (const auto& entry : values) {
                write_pair(entry.first, entry.second);
            }
        });
    }

    template <typename First, typename Second>
    void write_pair(const First& first, const Second& second) {
        within("[]", [&] {
            write(first);
            write(second);
        });
    }

    void write(const std::unique_ptr<Floor>& floor) {
        within("{}", [&] {
            write_field("level", floor->level);
            if (whole_) {
                write_field("explored", floor->explored.runs());
            }
            key("entities");
            within("[]", [&] {
                for (Entity entity : floor->all()) {
                    within("{}", [&] { write_components(*floor, entity); });
                }
            });
        });
    }

    void write_components(const Floor& floor, Entity entity) {
        each_component(
            [&]<typename Component>(std::string_view name, std::type_identity<Component>) {
                if (const auto* component = floor.find<Component>(entity)) {
                    key(name);
                    write(*component);
                }
            });
    }

    const World& world_;
    bool whole_;
    std::string text_;
};

} // namespace

std::string canonical_text(const World& world) {
    Writer writer(world, false);
    writer.write(world);
    return std::move(writer).text();
}

std::string write_json(const Playthrough& played) {
    const game::Game& game = played.session.game();
    Writer writer(played.session.world(), true);
    writer.within("{}", [&] {
        writer.write_field("about",
                           About{game.movement, game.clock, played.recording(), played.player});
        writer.write_field("world", played.session.world());
    });
    return std::move(writer).text() + "\n";
}

} // namespace curio::rules::saving
