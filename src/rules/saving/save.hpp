// Saves: a line with the version, length and checksum, and then the game as JSON.
#pragma once

#include "rules/saving/recording.hpp"

namespace curio::rules {

std::string write_save(const Playthrough& played);
/// Throws an Error, naming `file`, for a save that is damaged, newer, of another game, or that
/// names what `game` lacks.
Playthrough read_save(std::string_view bytes, const std::string& file,
                      std::shared_ptr<const game::Game> game, std::unique_ptr<Scripts> scripts);

/// The first line, and then `json`.
std::string sealed_save(std::string_view json);

/// Keeps the save that was there beside it, unless that one is damaged. Whenever the process
/// stops, `file` is one whole save or the other. Throws an Error.
void save_to_disk(const Playthrough& played, const std::string& file);
/// The file of the save that `file` replaced, if there is one and it loads in `game`.
std::optional<std::string> previous_save(const std::string& file,
                                         const std::shared_ptr<const game::Game>& game);

} // namespace curio::rules
