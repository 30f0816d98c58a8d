#include "views/overhead/effects.hpp"

#include "base/hash.hpp"
#include "base/random.hpp"

#include <cmath>

namespace curio::overhead {
namespace {

/// A field of barrels going off would otherwise stall the frame.
constexpr std::size_t most_bursts = 96;
constexpr float shake_ms = 350;
/// The air's particles belong to squares of this side, so they stay put as the camera moves.
constexpr int air_side = 8;

bool lists(const std::vector<std::string>& names, std::string_view name) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

float fraction(Random& random) {
    return float(random.below(4096)) / 4095;
}

Vec3 within_ball(Random& random) {
    const auto either_way = [&] { return 2 * fraction(random) - 1; };
    const Vec3 way = art::unit(Vec3{either_way(), either_way(), either_way()});
    return way * std::sqrt(fraction(random));
}

/// From -1 to 1, smoothly and with no pattern that the eye can follow.
float waver(double seconds, std::uint64_t seed) {
    const double time = seconds + double(seed % 1000);
    return float(std::sin(time * 7.3) + std::sin(time * 11.9) + std::sin(time * 19.1)) / 3;
}

Lamp lamp_of(const game::Light& light, Vec3 at, float share) {
    return {above(at, light.height), shade_of(light.color) * (light.strength * share),
            light.radius};
}

/// The motes of one kind of particle.
class Spray {
public:
    Spray(const game::Particles& particles, const Stage& stage, Scene& scene)
        : particles_(particles), stage_(stage), scene_(scene) {}

    void add_burst(Vec3 at, float seconds, std::uint64_t seed) {
        for (int i = 0; i < particles_.count; ++i) {
            Random random(Hash().add(std::int64_t(seed)).add(i).value());
            const float life = life_seconds() * (0.55F + 0.45F * fraction(random));
            add(random, at, seconds / life, life, 1);
        }
    }

    /// Each of them starts again as it ends. `area` is the side of the square that they start on.
    void add_stream(const Source& source, float area) {
        for (int i = 0; i < particles_.count; ++i) {
            const double lives = double(stage_.clock_ms) / particles_.life_ms +
                                 double(i) / particles_.count + double(source.seed % 97) / 97;
            Random random(
                Hash().add(std::int64_t(source.seed)).add(i).add(std::int64_t(lives)).value());
            const auto age = float(lives - std::floor(lives));
            const Vec3 start = Vec3{fraction(random), 0, fraction(random)} * area;
            add(random, source.at + start - source.velocity * (age * life_seconds()), age,
                life_seconds(), source.velocity == Vec3{} ? std::min(1.0F, age * 5) : 1);
        }
    }

private:
    float life_seconds() const { return float(particles_.life_ms) / 1000; }

    Vec3 color_at(float age) const {
        const std::vector<art::Color>& colors = particles_.colors;
        const float along = age * float(colors.size() - 1);
        const auto index = std::size_t(along);
        return mix(shade_of(colors[index]),
                   shade_of(colors[std::min(index + 1, colors.size() - 1)]), along - float(index));
    }

    void add(Random& random, Vec3 from, float age, float life, float opacity) {
        if (age >= 1) {
            return;
        }
        const float seconds = age * life;
        Vec3 at = above(from, particles_.height) + within_ball(random) * particles_.spread;
        // The air slows it to a stop.
        at = at + within_ball(random) * (particles_.speed * seconds * (1 - age / 2));
        at.y += (particles_.rise - particles_.gravity * seconds / 2) * seconds;
        const float size = particles_.size * (1 + (particles_.growth - 1) * age);
        opacity *= std::min(1.0F, (1 - age) * 2.5F);
        if (scene_.camera.sees(at, size)) {
            motes().push_back({at, size, color_at(age) * opacity, particles_.glow ? 0 : opacity});
        }
    }

    std::vector<Mote>& motes() {
        const gl::Texture* picture =
            particles_.image
                ? &stage_.wardrobe.texture(particles_.image, {GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR})
                : nullptr;
        const auto run = std::find_if(scene_.motes.begin(), scene_.motes.end(),
                                      [&](const auto& other) { return other.first == picture; });
        return run != scene_.motes.end() ? run->second
                                         : scene_.motes.emplace_back(picture, 0).second;
    }

    const game::Particles& particles_;
    const Stage& stage_;
    Scene& scene_;
};

void add_lights(Scene& scene, const game::Outlook& outlook, std::span<const Source> sources) {
    // A light stands a little nearer the camera than its thing, so that it falls on that too.
    const Vec3 forward = Vec3{-scene.camera.right.z, 0, scene.camera.right.x} * 0.25F;
    for (const Source& source : sources) {
        auto found = outlook.lights.find(std::string(source.name));
        found =
            found != outlook.lights.end() ? found : outlook.lights.find(std::string(source.kind));
        if (found != outlook.lights.end() && found->second.strength > 0) {
            const game::Light& light = found->second;
            const float dip = light.flicker * (1 + waver(scene.seconds, source.seed)) / 2;
            scene.lamps.push_back(lamp_of(light, source.at + forward, 1 - dip));
        }
    }
}

void fill_the_air(Spray& spray, const Scene& scene, std::uint64_t seed) {
    const int reach = int(scene.camera.reach()) / air_side + 2;
    const Point middle{int(scene.player.x) / air_side, int(scene.player.z) / air_side};
    for (const Point square :
         points(Rect{middle.x - reach, middle.y - reach, 2 * reach + 1, 2 * reach + 1})) {
        const Vec3 corner = Vec3{float(square.x), 0, float(square.y)} * air_side;
        if (scene.camera.sees(corner + Vec3{0.5F, 0, 0.5F} * air_side, air_side)) {
            spray.add_stream(
                {.at = corner, .seed = seed + Hash().add(square.x).add(square.y).value()},
                air_side);
        }
    }
}

void add_streams(Scene& scene, const Stage& stage, std::span<const Source> sources) {
    for (const auto& [name, particles] : stage.outlook.particles) {
        if (!particles.on.empty()) {
            continue;
        }
        Spray spray(particles, stage, scene);
        const std::uint64_t seed = Hash().add(name).value();
        if (particles.things.empty()) {
            fill_the_air(spray, scene, seed);
        }
        for (Source source : sources) {
            if ((lists(particles.things, source.name) || lists(particles.things, source.kind)) &&
                scene.camera.sees(source.at, 4)) {
                source.seed += seed;
                spray.add_stream(source, 0);
            }
        }
    }
}

} // namespace

void Effects::set_off(const game::Outlook& outlook, const rules::Event& event,
                      std::string_view kind, std::int64_t clock_ms) {
    for (const auto& [name, particles] : outlook.particles) {
        if (lists(particles.on, rules::happening_names[static_cast<std::size_t>(event.what)]) &&
            (particles.things.empty() || lists(particles.things, event.thing) ||
             lists(particles.things, kind))) {
            bursts_.push_back({&particles, on_floor(event.position), clock_ms, ++set_off_});
        }
    }
    if (bursts_.size() > most_bursts) {
        bursts_.erase(bursts_.begin(), bursts_.end() - most_bursts);
    }
}

Vec3 Effects::shake(Vec3 player, std::int64_t clock_ms) const {
    float strongest = 0;
    for (const Burst& burst : bursts_) {
        const float left = std::max(0.0F, 1 - float(clock_ms - burst.began_ms) / shake_ms);
        const float far = dot(burst.at - player, burst.at - player) / 64;
        strongest = std::max(strongest, burst.particles->shake * left * left / (1 + far));
    }
    const double quickly = double(clock_ms) / 180;
    return Vec3{waver(quickly, 1), waver(quickly, 500), 0} * (1.5F * strongest);
}

void Effects::add_to(Scene& scene, const Stage& stage, std::span<const Source> sources) {
    const std::int64_t now = stage.clock_ms;
    std::erase_if(bursts_, [&](const Burst& burst) { return burst.age(now) >= 1; });
    add_lights(scene, stage.outlook, sources);
    add_streams(scene, stage, sources);
    // Smoke goes first, so that fire shines through it.
    for (const bool glow : {false, true}) {
        for (const Burst& burst : bursts_) {
            if (burst.particles->glow == glow) {
                Spray(*burst.particles, stage, scene)
                    .add_burst(burst.at, float(now - burst.began_ms) / 1000, burst.seed);
            }
        }
    }
    for (Lamp& lamp : scene.lamps) {
        lamp.color = lamp.color * stage.outlook.light_scale;
    }
    for (const Burst& burst : bursts_) {
        if (const float left = 1 - burst.age(now); burst.particles->light.strength > 0) {
            scene.lamps.push_back(lamp_of(burst.particles->light, burst.at, left * left));
        }
    }
}

} // namespace curio::overhead
