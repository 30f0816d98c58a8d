"""Surfaces that several figures share."""

from .palette import Ramp
from .sculpt import Material

STEEL = Material(Ramp.IRON, 2, 6.4, 2)
DARK_IRON = Material(Ramp.IRON, 1.4, 4.8, 2)
GOLD = Material(Ramp.GOLD, 2, 6.3, 2)
BONE = Material(Ramp.BONE, 2.6, 7.4)
LEATHER = Material(Ramp.WOOD, 1.4, 5)
TIMBER = Material(Ramp.WOOD, 2, 6.4)
CRIMSON = Material(Ramp.RED, 1.6, 5.2)
GRANITE = Material(Ramp.STONE, 2.5, 8.6)
