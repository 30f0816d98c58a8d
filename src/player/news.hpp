// Events in words.
#pragma once

#include "rules/session.hpp"

namespace curio::player {

/// A sentence, or nothing for what needs no telling.
std::string news_of(const rules::Event& event, const game::Game& game);

} // namespace curio::player
