"""Trees and shrubs."""

import numpy as np

from .camera import Camera
from .canvas import Canvas
from .fields import Array, Random, scatter, shift
from .foliage import blossom, clump, verge
from .palette import Ramp
from .sculpt import Figure, Material


def _furrows(x: Array, y: Array, z: Array) -> Array:
    wave = np.sin(x * 1.35 + np.sin(y * 0.19 + x * 0.4) * 1.9)
    return np.asarray((wave > 0.55) * -1.4 + (wave < -0.7) * 0.6)


BARK = Material(Ramp.EARTH, 1.8, 5.8, pattern=_furrows)


def _trunk(canvas: Canvas, figure: Figure, girth: float) -> None:
    for x, z in ((-2.5, 0), (-1.2, 1.3), (0.8, 1.4), (2.4, 0.2)):
        x, z = x * girth, z * girth
        root = [
            (x / 9, girth * 2.6, 0, girth * 0.7),
            (x / 2.6, 5, z / 2, girth / 2),
            (x, 0, z, 1.4),
        ]
        figure.limb(root, BARK, True)
    canvas.over(Camera(canvas.width, canvas.height, pitch=3).shoot(figure))


def oak() -> Canvas:
    canvas, rng, wood = Canvas(130, 170), Random(6), Figure()
    for x, y in ((30, 90), (52, 84), (80, 84), (102, 88), (64, 60), (40, 60), (90, 60)):
        clump(canvas, (x, y, 18), 2.6, 3, rng)
    wood.limb([(0, 2, 0, 11), (-3, 30, 0, 8), (3, 54, 0, 9), (-2, 100, 0, 4)], BARK, True)
    wood.limb([(0, 46, 0, 6), (-17, 66, 3, 4.6), (-30, 70, 3, 3), (-40, 92, 0, 2)], BARK, True)
    wood.limb([(2, 50, 0, 6), (19, 64, 3, 4.6), (25, 82, 3, 3), (42, 94, 0, 2)], BARK, True)
    wood.ball((0, 36, 7), (4.6, 6.5, 2.6), Material(Ramp.EARTH, 2, 6.4))
    wood.ball((0.3, 36, 9), (2.6, 4.4, 1.4), Material(Ramp.EARTH, 0, 1))
    _trunk(canvas, wood, 10)
    canvas.shade(canvas.ramp == Ramp.EARTH, np.interp(canvas.y, (90, 125), (-1.6, 0)))
    crown = (
        (112, 86, 12), (18, 86, 13), (96, 76, 16), (36, 76, 16), (66, 72, 16), (111, 60, 14),
        (19, 60, 15), (84, 54, 18), (101, 38, 16), (48, 52, 18), (28, 38, 16), (84, 22, 16),
        (66, 38, 16), (46, 23, 15), (65, 17, 14),
    )  # fmt: skip
    # From the top down, so that each clump's lit crown stands against the shade of the one above.
    for x, y, radius in reversed(crown):
        canvas.shade(canvas.disc(x, y - 1, radius + 5, 0.85) & (canvas.tone > 3), -0.9)
        clump(canvas, (x, y, radius), 7.1 - x / 80 - y / 70, 3.3, rng)
    canvas.outline()
    verge(canvas, np.arange(42, 92, 7), 7, 1)
    return canvas


def _bough(canvas: Canvas, x: float, y: float, reach: float, tone: float, rng: Random) -> None:
    """A drooping frond from the trunk at `y` out to `x`, combed into needles."""
    drop = 7 + reach * 0.42 - abs(x) * 0.1
    mask, light = ~canvas.all, np.zeros(canvas.shape)
    for t in np.linspace(0.15, 1, int(reach / 2.6) + 4):
        u, v = 44.5 + x * t**1.15, y + drop * np.sin(t * 1.45)
        for side in (-1, 0, 1):
            length = rng.uniform(3, 6.5 + reach / 12) * (1.3 - t * 0.45)
            tip = (u + side * length * 0.8 + x / reach * 2, v + length * (1 - abs(side) * 0.25))
            needle = canvas.line([(u, v), tip])
            mask |= needle | shift(needle, 0, -1)
            light[needle] = t * 3 - 1.8 - side * 0.7
    canvas.shade(shift(mask, 1, 3) & (canvas.tone > 2), -1.3)
    canvas.paint(mask, Ramp.PINE, tone + light + (mask & ~shift(mask, 1, 1)) * 0.7)


def pine() -> Canvas:
    canvas, rng, wood = Canvas(90, 180), Random(2), Figure()
    wood.limb([(0, 2, 0, 6), (0, 60, 0, 4)], BARK)
    _trunk(canvas, wood, 5.5)
    canvas.shade(canvas.y < 162, -1.2)
    canvas.paint(canvas.polygon([(44, 1), (45, 1), (60, 146), (29, 146)]), Ramp.PINE, 2)
    for y in (128, 114, 99, 85, 71, 58, 45, 33, 22, 12, 4):
        reach = 2.5 + y * 0.27
        for side in (1, -1, 0.66, -0.7, 0.3, -0.34, 0)[: 4 + min(3, y // 20)]:
            x = side * reach * rng.uniform(0.85, 1.06)
            _bough(canvas, x, y + rng.uniform(-4, 3), reach, 4.7 - side * 1.1 - y / 190, rng)
    canvas.outline()
    verge(canvas, np.arange(32, 60, 6), 6, 4)
    return canvas


def bush() -> Canvas:
    canvas, rng = Canvas(72, 50), Random(9)
    for x, y, radius in ((55, 36, 11), (16, 36, 11), (36, 37, 13), (48, 22, 12), (27, 19, 14)):
        clump(canvas, (x, y, radius), 7.2 - x / 60 - y / 24, 3.2, rng)
    canvas.outline()
    for u, v in scatter(canvas.shape, 13, 4):
        if canvas.solid[canvas.disc(u + 2, v + 2, 4)].all() and v < 42:
            blossom(canvas, u, v, Ramp.ROSE, 5, False)
    verge(canvas, np.arange(10, 64, 7), 6, 3)
    return canvas
