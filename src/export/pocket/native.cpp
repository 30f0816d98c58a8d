#include "export/pocket/native.hpp"

#include "export/pocket/budget.hpp"
#include "export/pocket/workshop.hpp"
#include "pocket/native/native.h"
#include "pocket/runtime/numbers.h"

#include <mutex>

namespace curio::pocket {
namespace {

constexpr int character_side = 8;

const Character* rom_character(Byte code) {
    const auto found = std::ranges::find(characters(), code, &Character::code);
    return found == characters().end() ? nullptr : &*found;
}

} // namespace

Native::Native(const Machine& machine, Tables tables)
    : machine_(machine), tables_(std::move(tables)) {
#define SETTING(name) pocket_set(#name, static_cast<Byte>(tables_.settings.at(#name)));
#define TABLE(name) memory_[#name];
#include "pocket/runtime/exported.h"
    for (const auto& [name, table] : tables_.tables) {
        Bytes& bytes = memory_.at(name);
        bytes.resize(static_cast<std::size_t>(table.first));
        bytes.insert(bytes.end(), table.bytes.begin(), table.bytes.end());
    }
    for (auto& [name, bytes] : memory_) {
        bytes.resize(std::max<std::size_t>(bytes.size(), 256));
        pocket_set_table(name.c_str(), bytes.data());
    }
}

void Native::start(std::uint16_t seed) {
    pocket_start(seed);
}

void Native::press(Byte key) {
    pocket_press(key);
}

void Native::idle(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        pocket_idle();
    }
}

Byte Native::code_at(Point at) const {
    return pocket_codes()[at.y * POCKET_ROW + at.x];
}

Byte Native::ink_at(Point at) const {
    return tables_.settings.at("HAS_COLOUR") != 0
               ? pocket_inks()[at.y * POCKET_ROW + at.x]
               : static_cast<Byte>(tables_.settings.at("INK_TEXT"));
}

Bitmap Native::dots_of(Byte code) const {
    Bitmap dots{};
    const Bytes& charset = memory_.at("charset");
    if (tables_.settings.at("HAS_PICTURES") == 0) {
        dots = rom_character(code) != nullptr ? rom_character(code)->dots : dots;
    } else if (code * dots.size() < charset.size()) {
        std::copy_n(&charset[code * dots.size()], dots.size(), dots.begin());
    }
    return dots;
}

art::Image Native::picture() const {
    const Size size = machine_.screen;
    art::Image image({size.width * character_side, size.height * character_side},
                     art::Color::rgb(0));
    for (const Point cell : points(size)) {
        const Bitmap dots = dots_of(code_at(cell));
        const art::Color ink = machine_.palette.at(ink_at(cell));
        for (const Point dot : points(Size{character_side, character_side})) {
            if ((dots[static_cast<std::size_t>(dot.y)] << dot.x & 0x80) != 0) {
                image[cell * character_side + dot] = ink;
            }
        }
    }
    return image;
}

art::Cells Native::cells() const {
    return make_grid(machine_.screen, [&](Point at) {
        const Byte code = code_at(at);
        const auto pictured = tables_.pictured.find(code);
        const Character* rom = rom_character(code);
        const char32_t character = pictured != tables_.pictured.end() ? pictured->second
                                   : rom != nullptr                   ? rom->character
                                                                      : U' ';
        return art::Glyph{character, machine_.palette.at(ink_at(at)), art::Color::rgb(0)};
    });
}

dungeon::Level Native::level_now() const {
    dungeon::Level level;
    level.cells = Grid<dungeon::Cell>({machine_.screen.width, MAP_ROWS}, dungeon::floor_cell);
    const Bytes& kinds = memory_.at("thing_kind");
    for (const Point at : points(level.cells.size())) {
        const Byte thing =
            pocket_thing_at(static_cast<Byte>(at.x), static_cast<Byte>(at.y + MAP_TOP));
        if (thing == tables_.things.size()) {
            level.start = at;
        } else if (kinds[thing] == KIND_WALL) {
            level.cells[at] = dungeon::wall_cell;
        } else if (!tables_.things[thing].name.empty()) {
            dungeon::ThingType& type =
                level.things.emplace_back(dungeon::Thing{tables_.things[thing], at}).type;
            type.kind = kinds[thing] == KIND_DOOR    ? dungeon::Kind::door
                        : kinds[thing] == KIND_FLOOR ? dungeon::Kind::prop
                                                     : type.kind;
        }
    }
    return level;
}

std::vector<dungeon::Level> Native::levels(std::uint16_t seed, std::size_t count) const {
    static std::mutex runtime;
    const std::lock_guard lock(runtime);
    std::vector<dungeon::Level> levels;
    while (levels.size() < count) {
        levels.empty() ? pocket_new_game(seed) : pocket_next_level();
        levels.push_back(level_now());
    }
    return levels;
}

Tables tables_as_exported(const game::Game& game, const Machine& machine) {
    if (cc65_is_installed()) {
        return fit(game, machine).tables;
    }
    Tables tables = make_tables(game, machine, possible_features(game, machine));
    require_room(tables, machine);
    return tables;
}

void check_levels(const game::Game& game, const Native& native, const check::CheckOptions& options,
                  const check::Report& report) {
    check::plans_to_check(game, options);
    const std::size_t count =
        options.level
            ? static_cast<std::size_t>(game.find_level(*options.level) - game.levels.data()) + 1
            : game.levels.size();
    const auto check = [&](std::uint64_t seed) {
        std::vector<check::Finding> findings;
        const std::vector<dungeon::Level> levels =
            native.levels(static_cast<std::uint16_t>(seed), count);
        for (std::size_t index = options.level ? count - 1 : 0; index < count; ++index) {
            const bool generated = native.tables().generated[index];
            if (!generated && seed != options.seeds.first) {
                continue;
            }
            const game::LevelPlan& plan = game.levels[index];
            for (dungeon::Finding& found : prove(levels[index], options.proof)) {
                findings.push_back({std::move(found), plan.name, plan.origin,
                                    generated ? std::optional(seed) : std::nullopt});
            }
        }
        return findings;
    };
    check::run({options.seeds, check, report});
}

} // namespace curio::pocket
