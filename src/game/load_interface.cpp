#include "base/text.hpp"
#include "formats/png.hpp"
#include "game/embedded.hpp"
#include "game/interface.hpp"
#include "game/load_art.hpp"
#include "game/load_parts.hpp"

#include <fmt/core.h>

namespace curio::game {
namespace {

constexpr std::u32string_view cp437_symbols = U" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
constexpr std::u32string_view cp437_upper =
    U"⌂ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
    U"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

std::u32string range(int first, int last) {
    std::u32string characters;
    for (int code = first; code <= last; ++code) {
        characters += static_cast<char32_t>(code);
    }
    return characters;
}

std::u32string characters_named(const std::string& item, const Origin& origin) {
    if (lower_case(item) == "cp437") {
        return std::u32string(cp437_symbols).append(range(' ', '~')).append(cp437_upper);
    }
    const std::size_t dash = item.find("-U+");
    if (!item.starts_with("U+") || dash == item.npos) {
        return code_points(item);
    }
    const int first = parse_int(item.substr(2, dash - 2), 16).value_or(-1);
    const int last = parse_int(item.substr(dash + 3), 16).value_or(-1);
    if (first < 0 || last < first || last > 0x10ffff || last - first > 0xffff) {
        throw Error(
            origin,
            fmt::format("\"{}\" is no range of characters. Write it like \"U+20-U+7E\".", item));
    }
    return range(first, last);
}

FontSheet load_font(const Section& font, ArtLoader& art) {
    const Section file = font.has_value() ? font : font["image"];
    const Point glyph = font["size"].pair();
    FontSheet sheet{art.picture(file, "the font").texture, {glyph.x, glyph.y}};
    if (!sheet.image) {
        return sheet;
    }
    const Size size = sheet.image->size();
    if (size.width % glyph.x != 0 || size.height % glyph.y != 0) {
        throw Error(
            file.origin(),
            fmt::format(
                "\"{}\" is {}x{}, which is not whole glyphs of {}x{}. Set the font's `size`.",
                file.text(), size.width, size.height, glyph.x, glyph.y));
    }
    const std::size_t count = size.area() / sheet.glyph.area();
    for (const std::string& item : font["characters"].texts()) {
        sheet.characters += characters_named(item, font["characters"].origin());
        if (sheet.characters.size() > count) {
            throw Error(
                font["characters"].origin(),
                fmt::format(
                    "this names more characters than the {} of \"{}\". Check the font's `size`.",
                    count, file.text()));
        }
    }
    if (!font["characters"].given()) {
        sheet.characters = range(' ', ' ' + static_cast<int>(count) - 1);
    }
    return sheet;
}

Style load_style(const Section& style) {
    return {style["color"].color(), style["paper"].color()};
}

std::u32string load_corners(const Section& corners, Problems& problems) {
    std::u32string characters = code_points(corners.text());
    if (characters.size() != 6) {
        problems.error(
            corners.origin(),
            fmt::format("{} must be six characters, such as \"+-+|++\".", corners.path()));
    }
    return characters;
}

Theme load_theme(const Section& section, Problems& problems) {
    Theme theme{.active_frame = load_corners(section["active_corners"], problems),
                .frame = load_corners(section["corners"], problems)};
    for (std::size_t i = 0; i < role_names.size(); ++i) {
        theme.styles[i] = load_style(section[std::string(role_names[i])]);
    }
    for (const Section& color : section["colors"].entries()) {
        theme.colors[color.name()] = color.color();
    }
    return theme;
}

void check_values(const Section& text, const Game& game, Problems& problems) {
    std::vector<std::string> known = strings_of(hud_values);
    for (const std::string& stat : keys_of(game.rules.stat_titles)) {
        known.push_back("stat:" + stat);
    }
    for (const std::string_view stat : built_in_stats) {
        known.push_back("stat:" + std::string(stat));
    }
    for (const std::string& thing : keys_of(game.things)) {
        known.push_back("item:" + thing);
    }
    for (const std::string& piece : text.texts()) {
        with_values(piece, [&](const std::string& name) {
            if (std::find(known.begin(), known.end(), name) == known.end()) {
                const std::string hint = did_you_mean(name, known);
                problems.error(text.origin(),
                               fmt::format("the HUD has no value <{}>.{}", name,
                                           hint.empty() ? " docs/interface.md lists them." : hint));
            }
            return "";
        });
    }
}

/// Without the default panels, one of the game's owes nothing to the built-in one of its name.
Panel load_panel(const Section& panel, bool with_default, const Game& game, ArtLoader& art) {
    const auto key = [&](const char* name) {
        const Section section = panel[name];
        const bool built_in = section.given() && section.source().layer == Layer::built_in;
        return built_in && !with_default ? Section(section.key(), nullptr) : section;
    };
    check_values(key("text"), game, art.problems());
    const int anchor = key("anchor").choice<int>();
    const Point size = key("size").pair();
    return {key("shows").choice<Shows>(),
            {anchor % 3, anchor / 3},
            key("at").pair(),
            {size.x, size.y},
            key("text").texts(),
            {key("color").color(), key("paper").color()},
            key("frame").boolean(),
            key("picture").given() ? art.picture(key("picture"), "a panel of the HUD").texture
                                   : nullptr};
}

Hud load_hud(const Section& panels, bool with_default, const Game& game, ArtLoader& art) {
    Hud hud;
    for (const Section& panel : panels.entries()) {
        if (with_default || panel.source().layer != Layer::built_in) {
            hud.push_back(load_panel(panel, with_default, game, art));
        }
    }
    return hud;
}

Strings load_strings(const Section& file, Problems& problems) {
    const Setting read =
        read_settings(strings_keys(), file.source().files, file.existing_path("the translations"),
                      Layer::game, problems);
    Strings strings;
    for (const Section& entry : Section(strings_keys(), &read)["strings"].entries()) {
        problems.attempt([&] { strings.add(entry.name(), entry.text(), entry.origin()); });
    }
    return strings;
}

/// The built-in faces lie side by side, one for each place in a party.
SharedImage built_in_face(std::size_t place) {
    static const art::Image faces =
        formats::read_png(embedded_folder("builtin")->read("art/faces.png"), "faces.png");
    const int side = faces.height();
    return std::make_shared<art::Image>(
        cropped(faces, {static_cast<int>(place) * side % faces.width(), 0, side, side}));
}

void load_portraits(const Section& root, const Game& game, ArtLoader& art, Interface& interface) {
    for (const ThingDefinition& hero : game.rules.heroes) {
        const Section file =
            (root["party"].entries().empty() ? root["player"]
                                             : root["party"][hero.type.name])["portrait"];
        interface.hero_portraits.push_back(file.given()
                                               ? art.picture(file, "a portrait").texture
                                               : built_in_face(interface.hero_portraits.size()));
    }
    for (const Section& thing : root["things"].entries()) {
        if (thing["portrait"].given()) {
            interface.portraits[thing.name()] =
                art.picture(thing["portrait"], "a portrait").texture;
        }
    }
}

} // namespace

void load_interface(const Section& root, Game& game, Problems& problems) {
    const auto interface = std::make_shared<Interface>();
    game.interface = interface;
    ArtLoader art(problems);
    const Section own = root["interface"];
    interface->theme = load_theme(root["theme"], problems);
    interface->title_screen = own["title_screen"].boolean();
    interface->subtitle = own["subtitle"].text();
    interface->help = own["help"].text();
    interface->won = own["won"].text();
    interface->lost = own["lost"].text();
    if (own["title_picture"].given()) {
        interface->title_picture = art.picture(own["title_picture"], "the title screen").texture;
    }
    if (own["cover"].given()) {
        interface->cover = art.picture(own["cover"], "the cover").texture;
    }
    const bool with_default = root["hud"]["default"].boolean();
    interface->scene_hud = load_hud(root["hud"]["scene"], with_default, game, art);
    interface->text_hud = load_hud(root["hud"]["text"], with_default, game, art);
    load_portraits(root, game, art, *interface);
    if (own["strings"].given()) {
        problems.attempt([&] { interface->strings = load_strings(own["strings"], problems); });
    }
    if (own["font"].source().layer != Layer::built_in) {
        interface->fonts.push_back(load_font(own["font"], art));
    }
    static const FontSheet built_in =
        load_font(Section(game_keys(), &built_in_settings())["interface"]["font"], art);
    interface->fonts.push_back(built_in);
}

} // namespace curio::game
