#include "base/hash.hpp"

#include "rules/saving/json.hpp"

namespace curio::rules {

std::string hash_of(const World& world) {
    return Hash().add(saving::canonical_text(world)).hex();
}

} // namespace curio::rules
