// Events as sentences.
#pragma once

#include "player/words.hpp"
#include "rules/event.hpp"

namespace curio::player {

/// Translated markup. Empty for an event that is not worth a word.
std::string news_of(const rules::Event& event, const game::Game& game);

} // namespace curio::player
