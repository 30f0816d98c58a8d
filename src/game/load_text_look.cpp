#include "base/text.hpp"
#include "game/load_art.hpp"
#include "game/load_parts.hpp"
#include "game/text_look.hpp"

#include <fmt/core.h>

namespace curio::game {
namespace {

using art::Color;
using art::Glyph;
using dungeon::Kind;

struct Usual {
    char32_t off;
    char32_t on;
    std::uint32_t color;
};

/// In the order of Kind.
constexpr std::array<Usual, dungeon::kind_names.size()> usual{{
    {'>', '>', 0xffffff}, {'\'', '/', 0xd09858}, {'+', '/', 0xf8d058}, {'k', 'k', 0xf8d058},
    {'A', '/', 0},        {'a', 'a', 0},         {'$', '$', 0xf8d058}, {'m', 'm', 0x78d858},
    {'0', '0', 0xe88848}, {'^', '^', 0xb8b8d0},  {'*', '*', 0x88b878}, {'=', '/', 0xa8b8d8},
    {'#', '/', 0xd09858}, {'\\', '/', 0x78d8e8}, {'o', '-', 0x78d8e8}, {'_', '_', 0x78d8e8},
    {'O', 'O', 0x8870a8}, {'%', '%', 0xe878f8},  {'<', '<', 0xffffff}, {'~', '~', 0x9890b0},
    {'!', '!', 0xf890c8}, {'&', '_', 0xe0a860},  {':', '#', 0xe0a860}, {'T', 't', 0xe878f8},
    {'{', '{', 0x68a8f8}, {'?', '?', 0xe8d8b0},  {'p', 'p', 0xf8c8a0}, {'*', '*', 0xf8e888},
}};
/// Red, green, blue and yellow, as the built-in gates are.
constexpr std::array<std::uint32_t, 4> gate_colors{0xf86858, 0x68e070, 0x68a8f8, 0xf8e858};

class Loader {
public:
    Loader(const Section& text, const Game& game, Problems& problems)
        : game_(game), problems_(problems),
          sheet_(text["tiles"].given()
                     ? ArtLoader(problems).picture(text["tiles"], "the text view's tiles").texture
                     : nullptr),
          has_sheet_(text["tiles"].given()) {
        if (sheet_ && (sheet_->width() % tile_side != 0 || sheet_->height() % tile_side != 0)) {
            problems.error(text["tiles"].origin(),
                           fmt::format("\"{}\" is {}x{}, which is not whole tiles of 8x8. Leave no "
                                       "gaps between them, and no margin.",
                                       text["tiles"].text(), sheet_->width(), sheet_->height()));
            sheet_ = nullptr;
        }
        look.player = glyph(text["player"], {'@', Color::rgb(0xffffff)});
        look.walls[""] = glyph(text["wall"], {'#', Color::rgb(0xb0a8c0)});
        look.floors[""] = glyph(text["floor"], {'.', Color::rgb(0x8c84a0)});
        for (const Section& wall : text["walls"].entries()) {
            look.walls[wall.name()] = glyph(wall, look.walls[""]);
        }
        for (const Section& floor : text["floors"].entries()) {
            look.floors[floor.name()] = glyph(floor, look.floors[""]);
        }
    }

    void add_thing(const dungeon::ThingType& type, const Section& written) {
        const Usual& kind = usual[static_cast<std::size_t>(type.kind)];
        const Color color = Color::rgb(
            kind.color != 0 ? kind.color : gate_colors[type.letter % gate_colors.size()]);
        const Glyph off =
            glyph(written, type.kind == Kind::secret_wall ? look.walls[""]
                                                          : Glyph{character_of(type, kind), color});
        Glyph on = off;
        if (kind.on != kind.off) {
            on = {kind.on, type.kind == Kind::secret_wall ? color : off.ink};
        } else if (type.kind == Kind::spikes) {
            on.ink = Color::rgb(0xf86858);
            on.emphasis = art::Emphasis::bold;
        } else {
            on.ink = art::mix(off.ink, Color::rgb(0x404040), 0.5);
        }
        look.things[type.name] = {off, glyph(written["on"], on)};
    }

    TextLook look;

private:
    /// What the designer types for it, so that the screen reads like the map's file.
    char32_t character_of(const dungeon::ThingType& type, const Usual& kind) const {
        for (const auto& [character, meaning] : game_.legend) {
            if (meaning.thing && meaning.thing->name == type.name) {
                return character;
            }
        }
        if (type.kind == Kind::monster && !type.name.empty()) {
            return code_points(type.name).front();
        }
        return kind.off + (kind.color == 0 ? type.letter : 0);
    }

    Glyph glyph(const Section& written, Glyph glyph) {
        const Section character = written.has_value() ? written : written["char"];
        if (character.given()) {
            const std::u32string codes = code_points(character.text());
            if (codes.size() == 1 && codes[0] >= ' ') {
                glyph.character = codes[0];
                glyph.picture = nullptr;
            } else {
                problems_.error(
                    character.origin(),
                    fmt::format("{} must be one character, such as \"g\".", character.path()));
            }
        }
        glyph.ink = written["color"].given() ? written["color"].color() : glyph.ink;
        glyph.paper = written["paper"].given() ? written["paper"].color() : glyph.paper;
        glyph.picture = written["tile"].given() ? tile(written["tile"]) : glyph.picture;
        return glyph;
    }

    const art::Image* tile(const Section& number) {
        if (!sheet_) {
            if (!has_sheet_) {
                problems_.error(number.origin(), "there is no sheet to take this tile from. Name "
                                                 "one with `tiles` under [text].");
            }
            return nullptr;
        }
        const int columns = sheet_->width() / tile_side;
        const int count = columns * (sheet_->height() / tile_side);
        const int index = number.integer();
        if (index >= count) {
            problems_.error(
                number.origin(),
                fmt::format("there is no tile {}: the sheet's are 0 to {}.", index, count - 1));
            return nullptr;
        }
        auto& picture = look.tiles[index];
        if (!picture) {
            const Point corner = Point{index % columns, index / columns} * tile_side;
            picture = std::make_unique<art::Image>(
                cropped(*sheet_, Rect::of(corner, {tile_side, tile_side})));
        }
        return picture.get();
    }

    const Game& game_;
    Problems& problems_;
    raster::SharedImage sheet_;
    bool has_sheet_;
};

} // namespace

void load_text_look(const Section& root, Game& game, Problems& problems) {
    Loader loader(root["text"], game, problems);
    for (const auto& [name, thing] : game.things) {
        loader.add_thing(thing.type, root["things"][name]["glyph"]);
    }
    game.text_look = std::make_shared<TextLook>(std::move(loader.look));
}

} // namespace curio::game
