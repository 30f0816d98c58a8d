// Saves in memory, for tests.
#pragma once

#include "rules/saving/save.hpp"
#include "support/errors.hpp"
#include "support/random_play.hpp"

namespace curio::test {

inline rules::Playthrough loaded(std::string_view save,
                                 const std::shared_ptr<const game::Game>& game) {
    return rules::read_save(save, "test.save", game, script::make_scripts(*game));
}

inline std::string refusal_of(std::string_view save,
                              const std::shared_ptr<const game::Game>& game) {
    return error_from([&] { loaded(save, game); });
}

inline rules::Playthrough replayed(const rules::Recording& recording,
                                   const std::shared_ptr<const game::Game>& game) {
    return rules::replay(recording, "r", game, script::make_scripts(*game));
}

inline std::string hash_now(const rules::Playthrough& played) {
    return rules::hash_of(played.session.world());
}

} // namespace curio::test
