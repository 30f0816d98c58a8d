// Prints the hashes of seeded random games, for two compilers' builds to be compared.
#include "support/random_play.hpp"

#include <cstdio>

int main() {
    using namespace curio;
    for (const std::vector<std::string>& mode : test::every_mode) {
        const auto game = test::every_feature(mode);
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            rules::Playthrough played = test::begun(game, seed);
            test::play_at_random(played.session, seed, 400);
            std::puts(rules::hash_of(played.session.world()).c_str());
        }
    }
}
