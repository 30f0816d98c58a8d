"""The library's palette: warm wood, brass and candlelight, against cold stone and a violet void."""

from ..palette import Ramp
from .shapes import Paint, glow, paint

DARK_WOOD, WOOD, PALE_WOOD = (paint(Ramp.WOOD, tone) for tone in (3, 4, 5))
OLD_BRASS, BRASS = paint(Ramp.GOLD, 4), paint(Ramp.GOLD, 5)
ROCK, STONE, PALE_STONE = (paint(Ramp.STONE, tone) for tone in (5, 6, 7))
DARK_STEEL, STEEL, BRIGHT_STEEL = (paint(Ramp.IRON, tone) for tone in (3, 6, 7))
OLD_PAPER, PAPER = paint(Ramp.BONE, 6), paint(Ramp.BONE, 8)
WINE, RED = paint(Ramp.RED, 3), paint(Ramp.RED, 5)
GREEN, BLUE, VIOLET = paint(Ramp.PINE, 5), paint(Ramp.BLUE, 4), paint(Ramp.VIOLET, 3)
SLATES, BLACK = paint(Ramp.IRON, 5), paint(Ramp.STONE, 0)
COVERS = (paint(Ramp.RED, 4), GREEN, BLUE, OLD_BRASS, VIOLET)

# Whatever glows means something: amber is safe, cyan is magic, rose is danger.
FLAME, AMBER, EMBER = (glow(Ramp.FLAME, tone) for tone in (6, 4, 3))
MAGIC, DEEP_MAGIC = glow(Ramp.BLUE, 7), glow(Ramp.BLUE, 5)
DANGER, HEX = glow(Ramp.ROSE, 3), glow(Ramp.VIOLET, 5)
VERDANT = glow(Ramp.LEAF, 8)


def textured(name: str) -> Paint:
    return Paint(texture=name)
