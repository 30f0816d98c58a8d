// Blows, shots, blasts and spikes: which of them are under way, from the events that were heard.
#pragma once

#include "game/game.hpp"
#include "views/first_person/effects/acts.hpp"
#include "views/first_person/effects/tableau.hpp"

namespace curio::first_person {

class Effects {
public:
    /// The game must outlive this.
    explicit Effects(const game::Game& game);

    void hear(const rules::World& world, std::span<const rules::Event> events,
              std::int64_t clock_ms);
    /// Until the next hear(), nothing shows: not even a shot in the air.
    void settle();

    bool idle() const { return effects_.empty() && shots_.empty(); }
    Tableau tableau(const rules::World& world, std::int64_t clock_ms);

private:
    void begin(const rules::Event& event, const rules::Paced& paced, bool by_hand,
               std::int64_t clock_ms);

    const game::Game* game_;
    rules::Pacing pacing_;
    bool settled_ = true;
    std::vector<Effect> effects_;
    std::vector<rules::Id> shots_;
};

} // namespace curio::first_person
