"""Things that stand in the garden."""

from collections.abc import Iterable

import numpy as np

from .camera import Camera
from .canvas import Canvas
from .fields import Array, noise
from .foliage import ivy, verge
from .materials import GRANITE
from .palette import Ramp
from .runes import inscribe
from .sculpt import Figure, Material, Vector

MARBLE = Material(Ramp.STONE, 3.2, 10)


def plinth(figure: Figure, width: float, height: float, material: Material) -> None:
    for y, extra, tall in ((0, 8, 4), (4, 4, 2), (6, 0, height - 10), (height - 4, 6, 4)):
        figure.box((0, y, 0), (width + extra, tall, width * 0.7 + extra), material)


def statue() -> Canvas:
    """A hooded, winged watcher with both hands on a sword."""
    figure = Figure()
    plinth(figure, 24, 22, GRANITE)
    robe = [(11.5, 22), (9.5, 32), (7.5, 50), (6.4, 57), (8, 66), (7, 71), (2, 75)]
    figure.lathe((0, 0, 0), robe, MARBLE, 0.75, (11, 0.09))
    figure.ball((0, 79, 0), (6.2, 7.4, 6), MARBLE)
    figure.ball((0, 78, 4), (4, 5.2, 2.6), Material(Ramp.STONE, 1, 3))
    figure.ball((0, 77, 5), (2.8, 3.8, 2.6), MARBLE)
    for side in (-1, 1):
        figure.limb(
            [(side * 7, 69, 0, 3.2), (side * 9.5, 58, 3, 3.2), (side * 2, 57, 9, 2)], MARBLE
        )
        for index in range(5):
            x, y = side * (18 - index * 2.4), 87 - index * 4
            tip = (x + side * (2 - index * 0.3), 62 - index * 6.5, -7 + index * 0.5, 0.8)
            figure.limb([(x - side, y, -7, 2), (x + side * 2, y - 12, -6, 2.4), tip], MARBLE, True)
        bone = [(side * 4, 68, -4, 3), (side * 11, 76, -4, 3), (side * 12, 90, -4, 2.6)]
        figure.limb([*bone, (side * 19, 93, -5, 1)], MARBLE, True)
    figure.limb([(0, 62, 10, 1.3), (0, 52, 10, 1)], MARBLE)
    figure.limb([(-5, 52, 11, 1), (5, 52, 11, 1)], MARBLE)
    figure.limb([(0, 51, 11, 2), (0, 29, 11, 1.7), (0, 23, 11, 0.6)], MARBLE)
    canvas = Camera(48, 100, 0, 6, 2).shoot(figure)
    face = {str(tone): (Ramp.STONE, tone) for tone in range(1, 10)}
    rows = "..2222.. .222222. 22577522 23388332 28999762 27987652 .286652. .258742. ..2222.."
    canvas.stamp(20, 15, rows, face)
    for y in (84, 87, 90):
        canvas.engrave(canvas.rect(17, y, 14, 1) & (noise(canvas.shape, 1.5, y) > -0.5), 2)
    ivy(canvas, [(10, 97), (12, 84), (16, 76)], 3, 2.4)
    verge(canvas, np.arange(9, 42, 8), 6, 3)
    return canvas


def signpost() -> Canvas:
    canvas = Canvas(60, 80)
    pole = canvas.polygon([(29, 1), (30, 1), (33, 5), (33, 79), (26, 79), (26, 5)])
    canvas.emboss(pole, Ramp.WOOD, 4 + noise(canvas.shape, 1.6, 2, 9) * 0.9, 2)
    grain = noise(canvas.shape, 14, 5, 0.1) * 0.8
    boards = (
        ([(9, 11), (48, 8), (57, 14), (49, 22), (9, 24), (13, 18)], 17, 14),
        ([(11, 28), (49, 30), (46, 36), (49, 42), (10, 41), (2, 34)], 13, 33),
    )
    for (board, x, y), word in zip(boards, ("garden", "chapel")):
        canvas.badge(canvas.polygon(board), Ramp.WOOD, 6.3 + grain)
        inscribe(canvas, x + 3, y, word, Ramp.WOOD, 2)
    canvas.outline()
    ivy(canvas, [(26, 78), (33, 68), (27, 58), (31, 50)], 2, 2.6)
    verge(canvas, np.arange(21, 42, 4), 8, 6)
    return canvas


def _blocks(figure: Figure, xs: Iterable[int], y: int, z: int, size: Vector) -> None:
    for x in xs:
        tone = np.sin(x * 1.7 + y + z) * 0.5
        figure.box((x, y, z), size, Material(Ramp.STONE, 3 + tone, 9 + tone))


def _depths(x: Array, y: Array, z: Array) -> Array:
    return np.asarray(np.minimum(y, 0) / 5.2)


def _shaft(x: Array, y: Array, z: Array) -> Array:
    joints = (y % 6 < 1.1) | ((x + y // 6 * 6) % 12 < 1)
    return np.asarray(_depths(x, y, z) * 1.2 - joints * 1.3)


def stairs() -> Canvas:
    """A walled well whose steps sink to the right: in profile, they plainly lead down."""
    figure = Figure()
    shaft = Material(Ramp.STONE, 3.4, 5, pattern=_shaft)
    figure.sheet([(-42, 1, -26), (42, 1, -26), (42, -32, -26), (-42, -32, -26)], shaft)
    for step in range(7):
        tread = Material(Ramp.STONE, 4.5, 10.5, pattern=_depths)
        # Lower steps stop short, or they would show beneath the near kerb.
        length = 44 - step * 6
        figure.box((step * 9 - 33, -4 - step * 4, length / 2 - 25), (10, 4, length), tread)
    _blocks(figure, range(-32, 33, 16), 0, -29, (15.4, 7, 6))
    _blocks(figure, range(-24, 25, 16), 7, -29, (15.4, 6, 8))
    _blocks(figure, range(-32, 33, 16), 0, 25, (15.4, 4, 7))
    for z in (-16, -2, 12):
        _blocks(figure, [42], 0, z, (8, 9, 13))
        _blocks(figure, [-42], 0, z, (9, 2, 13))
    for x, z, height in ((-41, -28, 17), (41, -28, 17), (-42, 24, 9), (42, 24, 9)):
        _blocks(figure, [x], 0, z, (10, height, 10))
        _blocks(figure, [x], height, z, (13, 3, 13))
        figure.ball((x, height + 6.5, z), 4.2, MARBLE)
    canvas = Camera(100, 62, 0, 33, 16.6).shoot(figure)
    ivy(canvas, [(12, 20), (22, 16), (30, 19)], 5, 2.6)
    ivy(canvas, [(74, 15), (77, 24), (74, 31)], 2, 2.6)
    verge(canvas, np.array([6, 14, 33, 62, 84, 93]), 6, 1)
    return canvas
