// Lights, particles and shake, as a game's [overhead] describes them. Where a particle is follows
// from its seed and its age alone, so nothing is stepped, and any moment can be shown at once.
#pragma once

#include "rules/event.hpp"
#include "views/overhead/stage.hpp"

namespace curio::overhead {

class Effects {
public:
    /// Sets off each burst that waits for this event. `kind` is that of its thing. The outlook
    /// must outlive this.
    void set_off(const game::Outlook& outlook, const rules::Event& event, std::string_view kind,
                 std::int64_t clock_ms);

    /// How far the camera is thrown, along the screen.
    Vec3 shake(Vec3 player, std::int64_t clock_ms) const;
    void add_to(Scene& scene, const Stage& stage, std::span<const Source> sources);

private:
    struct Burst {
        const game::Particles* particles = nullptr;
        Vec3 at;
        std::int64_t began_ms = 0;
        std::uint64_t seed = 0;

        /// From 0 to 1, and beyond.
        float age(std::int64_t clock_ms) const {
            return float(clock_ms - began_ms) / float(particles->life_ms);
        }
    };

    std::vector<Burst> bursts_;
    std::uint64_t set_off_ = 0;
};

} // namespace curio::overhead
