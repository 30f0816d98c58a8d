#include "player/sitting.hpp"

namespace curio::player {

Sitting::Sitting(std::shared_ptr<const game::Game> its_game, Setup its_setup,
                 std::optional<rules::Playthrough> resumed)
    : game(std::move(its_game)), setup(std::move(its_setup)),
      options(*game, setup.settings_file, setup.suggested, setup.warn),
      archive(game, setup.keeping, setup.warn),
      played(resumed ? std::move(*resumed) : archive.new_game(setup.start)) {}

std::string short_label(Button button) {
    static const std::map<std::string, std::string> shorter{{"Up", "↑"},
                                                            {"Down", "↓"},
                                                            {"Left", "←"},
                                                            {"Right", "→"},
                                                            {"Escape", "Esc"},
                                                            {"Slash", "?"},
                                                            {"Period", "."},
                                                            {"Comma", ","},
                                                            {"Minus", "-"},
                                                            {"Equals", "="},
                                                            {"Semicolon", ";"},
                                                            {"Apostrophe", "'"},
                                                            {"Mouse-left", "Click"}};
    const auto found = shorter.find(label_of(button));
    return found == shorter.end() ? label_of(button) : found->second;
}

std::string Sitting::key_for(const std::string& action) const {
    const std::vector<Button> buttons = options.buttons_for(action, above());
    return buttons.empty() ? "" : short_label(buttons.front());
}

std::string Sitting::name_of(const rules::MemberState& member) const {
    return game->rules.heroes.size() == 1 && !played.player.empty() ? ui::escaped(played.player)
                                                                    : capitalised(tr(member.title));
}

const ui::Mosaic* Sitting::mosaic(const game::SharedImage& picture) {
    if (!picture || !has_pixels()) {
        return nullptr;
    }
    const auto [found, is_new] = mosaics_.try_emplace(picture);
    if (is_new) {
        found->second = ui::mosaic_of(*picture, font.cell());
    }
    return &found->second;
}

} // namespace curio::player
