// A game in progress as JSON, and back: the body of a save, and what hash_of() covers.
#pragma once

#include "rules/saving/recording.hpp"

namespace curio::rules::saving {

/// The same text for the same World, whatever its Name indexes and storage order. Fields that are
/// 0, false or empty are left out, so a new field changes nothing until it is used.
std::string canonical_text(const World& world);

std::string write_json(const Playthrough& played);
/// Throws an Error, naming `file`, for anything that the rules or the views could not work with.
Playthrough read_json(std::string_view text, const std::string& file,
                      std::shared_ptr<const game::Game> game, std::unique_ptr<Scripts> scripts);

} // namespace curio::rules::saving
