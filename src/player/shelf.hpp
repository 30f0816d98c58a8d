// A menu of the games in a folder, each with its picture.
#pragma once

#include "game/interface.hpp"
#include "platform/app.hpp"
#include "ui/desktop.hpp"
#include "ui/font.hpp"
#include "ui/scrolling.hpp"

namespace curio::player {

struct ShelvedGame {
    std::string folder;
    /// Markup.
    std::string title;
    std::string subtitle;
    /// May be null.
    game::SharedImage cover;
    bool needs_display = false;
};

/// The folders in `folder` that hold a game, by name; none if it holds one itself. A game that does
/// not load is listed all the same, so that choosing it says why.
std::vector<ShelvedGame> games_in(const std::string& folder);

class Shelf : public platform::App {
public:
    /// Requires at least one game.
    Shelf(std::vector<ShelvedGame> games, bool pixels);
    Shelf(const Shelf&) = delete;
    Shelf& operator=(const Shelf&) = delete;
    ~Shelf() override = default;

    platform::Frame frame(const platform::Input& input, int elapsed_ms) override;
    /// The game's folder, once one is chosen.
    const std::optional<std::string>& chosen() const { return chosen_; }

private:
    std::vector<ShelvedGame> games_;
    bool pixels_;
    std::shared_ptr<const game::Interface> interface_;
    ui::Font font_;
    ui::Desktop desktop_;
    ui::List* list_ = nullptr;
    std::optional<std::string> chosen_;
    art::Cells cells_;
    art::Image picture_;
};

} // namespace curio::player
