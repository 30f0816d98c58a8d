#include "player/screens/screens.hpp"

namespace curio::player::screens {

void add_buttons(ui::Window& window, const std::vector<Answer>& answers) {
    window.content.add_space();
    ui::Group& row = window.content.add_row();
    for (const Answer& answer : answers) {
        const ui::Action action = [&window, answer] {
            window.close();
            if (answer.action) {
                answer.action();
            }
        };
        row.add<ui::PushButton>(answer.label, action);
        window.on_accept = window.on_accept ? window.on_accept : action;
    }
}

ui::Window& ask(Sitting& sitting, const std::string& title, const std::string& markup,
                const std::vector<Answer>& answers, const std::string& name) {
    ui::Window& window = sitting.desktop.open(title, {.name = name});
    window.content.add_space();
    window.content.add<ui::Text>(markup, ui::Text::Options{ui::Align::middle});
    add_buttons(window, answers);
    return window;
}

ui::Window& open_window(Sitting& sitting, const std::string& title, const std::string& name,
                        Point anchor) {
    return sitting.desktop.open(title,
                                {.modal = sitting.desktop.modal(), .anchor = anchor, .name = name});
}

} // namespace curio::player::screens
