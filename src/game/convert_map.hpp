// A map from one format into another.
#pragma once

#include "game/game.hpp"

namespace curio::game {

struct MapOptions {
    /// The folder of a game whose legend, things and [import] are to be used. Else the built-in
    /// ones.
    std::string game;
    /// One level of an LDtk project. Else its first.
    std::string level;
};

/// The levels of a text, Tiled or LDtk map on disk. They need no start, and none of their art.
/// What has no meaning is a warning. Throws an Error.
Game read_levels(const std::string& path, const MapOptions& options = {});

/// Writes `out`, a .txt or a .tmj. A Tiled map stays as it is in a .tmj. Returns the warnings,
/// which say what could not be kept. Throws an Error.
std::vector<Problem> convert_map(const std::string& in, const std::string& out,
                                 const MapOptions& options = {});

/// What a written Tiled map offers to place: each of the game's things that can stand in a map.
std::vector<dungeon::ThingType> things_to_place(const Game& game);

/// The built-in things and legend, round a level of one cell.
Game built_in_game();

} // namespace curio::game
