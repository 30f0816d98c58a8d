"""The four gate emblems, told apart by shape as well as colour, and the keys that bear them."""

import numpy as np

from .canvas import Canvas
from .fields import Array
from .palette import Ramp

EMBLEMS = (Ramp.RED, Ramp.LEAF, Ramp.BLUE, Ramp.GOLD)


def emblem(canvas: Canvas, kind: int, x: float, y: float, size: float) -> Array:
    """A heart, a trefoil, a diamond or a star."""
    u, v = (canvas.x + 0.5 - x) / size, (y - canvas.y - 0.5) / size
    side = abs(u)
    if kind == 0:
        lobes = np.hypot(side - 0.44, v - 0.32) < 0.5
        return np.asarray(lobes | (side < (v + 1) * 0.85) & (v < 0.05))
    if kind == 1:
        leaves = (np.hypot(side - 0.5, v + 0.2) < 0.45) | (np.hypot(u, v - 0.53) < 0.46)
        return np.asarray(leaves | (side < 0.2) & (abs(v + 0.3) < 0.68))
    if kind == 2:
        return np.asarray(side * 1.25 + abs(v) < 1.1)
    angle = abs((np.arctan2(u, v) + np.pi / 5) % (2 * np.pi / 5) - np.pi / 5)
    return np.asarray(np.hypot(u, v) * (np.cos(angle) + 2.3 * np.sin(angle)) < 1.15)


def _blade(canvas: Canvas, ramp: Ramp, tone: float) -> None:
    bit = canvas.rect(12, 22, 7, 8) & ~canvas.rect(16, 25, 3, 2)
    canvas.emboss(bit | canvas.rect(9, 14, 4, 17), ramp, tone)
    canvas.emboss(canvas.rect(7, 18, 8, 2), ramp, tone + 0.6)


def key() -> Canvas:
    """Silver, so that nobody takes it for the yellow gate's key."""
    canvas = Canvas(22, 32)
    _blade(canvas, Ramp.IRON, 5.8)
    bow = canvas.disc(11, 9.5, 7.4) | canvas.disc(11, 3, 2.4)
    canvas.emboss(bow & ~canvas.disc(11, 9.5, 3.6), Ramp.IRON, 6.2, 2)
    canvas.outline().glint(6, 5, 2)
    return canvas


def gate_key(kind: int) -> Canvas:
    canvas = Canvas(22, 32)
    tone = 4.9 + kind % 2 * 0.7
    _blade(canvas, EMBLEMS[kind], tone - 0.3)
    canvas.emboss(emblem(canvas, kind, 11, 10, 8.8), EMBLEMS[kind], tone, 5)
    canvas.outline().glint(8, 7, 1)
    return canvas
