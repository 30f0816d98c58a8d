// What each character of a text map means.
#pragma once

#include "dungeon/level.hpp"

#include <map>

namespace curio::dungeon {

/// Surfaces are named as in the tileset, and "" is its plain one.
struct Meaning {
    std::optional<std::string> wall;
    std::string floor;
    std::string ceiling;
    /// Shown on every face of the wall.
    std::string decal;
    std::optional<ThingType> thing;
    /// Blocks the way though it has no wall.
    bool solid = false;
    bool start = false;

    bool blocks() const { return wall || solid || (thing && thing->solid); }
};

using Legend = std::map<char32_t, Meaning>;

/// `# . @ > ' + k $ A-D a-d ^ 0 m`, and a space for wall.
const Legend& default_legend();

/// The default legend's thing of a kind: "locked-door", "gate-a", "gate-key-b", "monster".
ThingType default_thing(Kind kind, int letter = 0);

} // namespace curio::dungeon
