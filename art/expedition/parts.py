"""What the expedition's figures share: their beat, and eyes."""

from ..canvas import Canvas
from ..fields import Point
from ..palette import Ramp
from ..sculpt import Material

BOB = (0, 1, 2, 1)
SWAY = (0, 1, 0, -1)
SIDES = (-1, 1)
VOID = Material(Ramp.IRON, 0, 0.4)
IVORY = Material(Ramp.BONE, 5, 8)


def glare(canvas: Canvas, between: Point, apart: int, ramp: Ramp, tone: float) -> None:
    """Two slanted, glowing eyes."""
    rows = "kk..... kakkk.. kabbakk .kabbak ..kkkk.".split()
    legend = {"k": (ramp, 0.0), "a": (ramp, tone - 2), "b": (ramp, tone)}
    x, y = between
    canvas.stamp(x - apart - 7, y - 2, " ".join(rows), legend)
    canvas.stamp(x + apart, y - 2, " ".join(row[::-1] for row in rows), legend)
