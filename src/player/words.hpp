// English into the game's language, and definitions into a line that says what they do.
#pragma once

#include "game/game.hpp"
#include "game/interface.hpp"

namespace curio::player {

/// Always called `tr`, so that tools/phrases.py finds what it is given.
class Words {
public:
    explicit Words(const game::Game& game) : game_(&game) {}

    /// Any finished text: the engine's, the game's or a script's.
    std::string operator()(const std::string& text) const {
        return game_->interface->strings.translated(text);
    }
    /// A phrase with blanks. What fills them is not translated.
    template <typename... Parts>
    std::string operator()(const char* english, const Parts&... parts) const {
        return game_->interface->strings.filled(english, {part(parts)...});
    }

    /// The translated title of one of the game's things.
    std::string thing(const std::string& name) const;
    std::string stat(const std::string& name) const;
    /// The title of the level of this name.
    std::string place(const std::string& level) const;
    /// "Step forward", "Cast Fireball".
    std::string action(const std::string& name) const;

    /// "+2 Armour, heals 5"
    std::string about(const game::ThingDefinition& item) const;
    std::string about(const game::Effect& effect) const;
    std::string about(const game::Upgrade& upgrade) const;

private:
    static std::string part(int number) { return std::to_string(number); }
    static std::string part(const std::string& text) { return text; }
    std::string about(const game::Stats& stats) const;
    std::string about(const game::Attack& attack) const;

    const game::Game* game_;
};

/// With its first letter a capital, if it is an ASCII one.
std::string capitalised(std::string text);
/// Those that are not empty.
std::string joined_by(std::string_view separator, const std::vector<std::string>& parts);

} // namespace curio::player
