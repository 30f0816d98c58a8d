// The NAME.toml beside a text map: what the legend can't spell.
#pragma once

#include "game/game.hpp"
#include "game/settings.hpp"

namespace curio::game {

/// Adds grounds, decals and the things' own properties to the plan's drawn level.
void add_details(const Section& details, const Game& game, LevelPlan& plan, Problems& problems);

/// Wires and destinations may name any level, so they are checked once all are loaded.
void check_links(const Game& game, Problems& problems);

/// From "X,Y", "LEVEL" or "LEVEL X,Y". Throws an Error at `origin`.
dungeon::Spot spot_named(const std::string& text, const Origin& origin);

/// Whether a key of a thing's details means anything for this kind.
bool suits(std::string_view key, dungeon::Kind kind);

/// The message for a wall, floor, ceiling or decal that a tileset lacks.
std::string missing_art(const std::string& noun, const std::string& name,
                        const std::string& tileset, const Tileset::Artworks& known);

} // namespace curio::game
