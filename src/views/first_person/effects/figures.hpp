// Figures made from a game's sprites and from the built-in art.
#pragma once

#include "game/tileset.hpp"
#include "views/first_person/effects/tableau.hpp"

namespace curio::first_person {

/// Standing on `floor`, just as the scene shows it. Nothing, if the sprite has no picture.
std::optional<Figure> figure_of(const game::Sprite& sprite, const raster::Perspective& perspective,
                                Spot floor, int frame, int side = game::Sprite::front);

/// Only the pixels of `figure` that `without` lacks, such as the blades of a trap. The picture is
/// kept in `props`.
Figure apart_from(Figure figure, const std::optional<Figure>& without,
                  std::list<art::Image>& props);

enum class Strip : std::uint8_t { explosion, impact, slash };

/// `progress` runs from 0 up to 1.
Figure figure_of(Strip strip, double progress);

/// The mean of its colours, at full brightness.
art::Color glow_of(const Figure& figure);

/// The figure at a new height, with its middle on `middle`.
Figure centred(Figure figure, Spot middle, double height);

} // namespace curio::first_person
