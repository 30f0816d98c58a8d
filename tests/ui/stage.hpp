// A desktop to press buttons at, and to read back as text.
#pragma once

#include "base/text.hpp"
#include "game/load.hpp"
#include "ui/controls.hpp"
#include "ui/desktop.hpp"
#include "ui/scrolling.hpp"

#include <gmock/gmock.h>

namespace curio::ui {

inline const game::Interface& built_in_interface() {
    static const game::Game game = [] {
        const auto files = std::make_shared<MemoryFiles>();
        files->contents["map.txt"] = "@.";
        return game::load_map(files, "map.txt");
    }();
    return *game.interface;
}

class Stage {
public:
    explicit Stage(Size size = {30, 10}) : desktop(built_in_interface().theme, size), cells(size) {}

    /// Words: a button's name, perhaps after "alt+" or "shift+"; 'text to type; or what the mouse
    /// does, as click:X,Y, press:X,Y, drag:X,Y, release:X,Y or hover:X,Y.
    void send(std::string_view script) {
        using Kind = Event::Kind;
        for (const std::string_view word : words(script)) {
            const std::string_view name = word.substr(word.find_first_of("+:") + 1);
            if (word[0] == '\'') {
                for (const char32_t typed : code_points(word.substr(1))) {
                    desktop.handle(event_for(Button{}, typed));
                }
            } else if (const auto at = parse_point(name)) {
                const std::pair<std::string_view, Kind> kinds[] = {
                    {"click", Kind::press}, {"click", Kind::release},   {"press", Kind::press},
                    {"drag", Kind::drag},   {"release", Kind::release}, {"hover", Kind::hover}};
                for (const auto& [verb, kind] : kinds) {
                    if (word.starts_with(verb)) {
                        desktop.handle({.kind = kind, .at = *at});
                    }
                }
            } else {
                desktop.handle(event_for(button_named(name).value_or(Button{}),
                                         name.size() == 1 ? static_cast<char32_t>(name[0]) : 0,
                                         word.starts_with("shift+"), word.starts_with("alt+")));
            }
        }
    }

    std::string text() {
        cells.fill({});
        desktop.draw(cells);
        return text_of(cells);
    }

    /// Adds to `heard`.
    Action note(const std::string& word) {
        return [this, word] { heard += word; };
    }

    Desktop desktop;
    art::Cells cells;
    std::string heard;
};

} // namespace curio::ui
