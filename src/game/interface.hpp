// How a game skins and arranges its menus and HUD, and what they say.
#pragma once

#include "art/image.hpp"
#include "game/strings.hpp"

#include <array>
#include <functional>
#include <memory>

namespace curio::game {

using SharedImage = std::shared_ptr<const art::Image>;

struct Style {
    art::Color ink;
    art::Color paper;
};

enum class Role : std::uint8_t {
    desktop,
    window,
    frame,
    faint,
    hot,
    button,
    focus,
    field,
    bar,
    hud
};
inline constexpr std::array<std::string_view, 10> role_names{
    "desktop", "window", "frame", "faint", "hot", "button", "focus", "field", "bar", "hud"};

struct Theme {
    std::array<Style, role_names.size()> styles;
    /// By the names that markup uses.
    std::map<std::string, art::Color, std::less<>> colors;
    /// Top left, top, top right, side, bottom left and bottom right: of the window in front, and of
    /// all else.
    std::u32string active_frame;
    std::u32string frame;

    Style operator[](Role role) const { return styles[static_cast<std::size_t>(role)]; }
};

/// A sheet of glyphs in reading order.
struct FontSheet {
    SharedImage image;
    Size glyph;
    std::u32string characters;
};

enum class Shows : std::uint8_t {
    nothing,
    text,
    party,
    health,
    mana,
    enemy,
    compass,
    log,
    prompt,
    map,
    keys
};
inline constexpr std::array<std::string_view, 11> shows_names{
    "nothing", "text", "party",  "health", "mana", "enemy",
    "compass", "log",  "prompt", "map",    "keys"};

/// What a panel's text can hold between < and >, besides "stat:NAME" and "item:NAME".
inline constexpr std::array<std::string_view, 17> hud_values{
    "name",   "hp",     "most-hp",   "mana",  "most-mana",  "gold",
    "banked", "keys",   "gate-keys", "level", "experience", "place",
    "depth",  "danger", "reward",    "turn",  "statuses"};

/// `text` with each <value> replaced by what `value_of` gives for its name.
std::string with_values(std::string_view text,
                        const std::function<std::string(const std::string&)>& value_of);

/// One part of a HUD. It is measured in characters.
struct Panel {
    Shows shows = Shows::nothing;
    /// 0, 1 or 2 on each axis: the left or top, the middle, the right or bottom.
    Point anchor;
    /// Inwards from there.
    Point at;
    /// 0 or less is the screen's, less so many.
    Size size;
    /// Pieces of markup with values. One whose values are all nothing is left out.
    std::vector<std::string> text;
    /// Where not opaque, the theme's.
    Style style;
    bool framed = false;
    SharedImage picture;

    Rect place_on(Size screen) const;
};

/// From back to front.
using Hud = std::vector<Panel>;

struct Interface {
    Theme theme;
    /// The game's own, if it has one, and then the built-in one.
    std::vector<FontSheet> fonts;
    Strings strings;
    /// Over the first-person and overhead views, and in the text view.
    Hud scene_hud;
    Hud text_hud;

    bool title_screen = true;
    SharedImage title_picture;
    SharedImage cover;
    std::string subtitle;
    std::string help;
    std::string won;
    std::string lost;
    /// In the order of the heroes, all set.
    std::vector<SharedImage> hero_portraits;
    /// Of the things that have one.
    std::map<std::string, SharedImage> portraits;
};

} // namespace curio::game
