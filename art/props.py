"""Things that stand on a dungeon floor."""

import numpy as np

from .camera import Camera
from .canvas import Canvas, mirrored
from .doors import rivet
from .fields import Array, noise
from .materials import STEEL
from .palette import Ramp
from .runes import inscribe
from .sculpt import Figure, Material


def _staves(x: Array, y: Array, z: Array) -> Array:
    stave = np.arctan2(x, z) * 2.7 + 0.5
    return np.asarray((stave % 1 < 0.14) * -1.5 + np.sin(np.floor(stave) * 2.3) * 0.35)


def barrel() -> Canvas:
    figure, red = Figure(), Material(Ramp.RED, 1.6, 5.3, pattern=_staves)
    profile = [(20 - (y - 20) ** 2 / 95, float(y)) for y in range(0, 41, 2)]
    figure.lathe((0, 0, 0), [*profile, (14, 40), (14, 38.5)], red)
    figure.lathe((0, 38.5, 0), [(14, 0), (0, 0.1)], Material(Ramp.WOOD, 2, 6.5))
    for low, high in ((1, 3), (16, 18)):
        hoop = [(radius + 0.8, y) for radius, y in profile[low : high + 1]]
        figure.lathe((0, 0, 0), hoop, STEEL)
    fuse = [(0, 38, 0, 1.2), (-1, 45, 0, 1.1), (3, 48, 0, 1), (7, 46, 0, 1)]
    figure.limb(fuse, Material(Ramp.BONE, 4, 7), True)
    canvas = Camera(44, 56, 0, 11, 4.2).shoot(figure)
    skull = """
        ....aaaa ...aaaaa ...aaaaa ...akkaa ...akkaa ...baaak ....baaa .....aka
        aa...... .aaab... ....baab ....baab .aaab... aa......
    """
    paint = {"a": (Ramp.BONE, 7), "b": (Ramp.BONE, 5), "k": (Ramp.RED, 1)}
    canvas.stamp(14, 28, mirrored(skull), paint)
    spark = {"a": (Ramp.FLAME, 7), "b": (Ramp.FLAME, 5), "c": (Ramp.FLAME, 3)}
    canvas.stamp(27, 2, "c..b... ..cbc.c .cbabc. bbaaabb .cbabc. ..cbc.. .c.b..c", spark)
    return canvas


def notice() -> Canvas:
    canvas = Canvas(56, 76)
    upright = noise(canvas.shape, 1.6, 2, 9) * 0.8
    for x in (6, 45):
        canvas.emboss(canvas.rect(x, 10, 5, 64), Ramp.WOOD, 4 + upright)
        foot = [(x, 68), (x + 4, 68), (x + 8, 74), (x - 4, 74)]
        canvas.badge(canvas.polygon(foot), Ramp.WOOD, 4.2)
    grain = noise(canvas.shape, 14, 5, 0.1) * 0.7
    for y in range(13, 50, 10):
        canvas.badge(canvas.rect(4, y, 48, 9), Ramp.WOOD, 4.3 + grain)
    sheets = (
        ([(34, 19), (48, 21), (46, 38), (33, 36)], 5.8),
        ([(35, 39), (47, 41), (46, 56), (41, 54), (34, 55)], 6.3),
        ([(8, 18), (31, 18), (31, 44), (26, 49), (8, 49), (10, 40), (8, 37)], 6.9),
    )
    for corners, tone in sheets:
        canvas.emboss(canvas.polygon(corners), Ramp.BONE, tone + noise(canvas.shape, 6, 1) * 0.5)
    for x, y, word in ((11, 23, "heark"), (11, 30, "ye al"), (12, 37, "who"), (37, 26, "be")):
        inscribe(canvas, x, y, word, Ramp.BONE, 2)
    for x, y, width in ((36, 33, 8), (37, 45, 8), (37, 48, 6), (37, 51, 7), (12, 45, 7)):
        canvas.paint(canvas.rect(x, y, width, 1), Ramp.BONE, 3)
    canvas.emboss(canvas.disc(25, 45, 3), Ramp.RED, 4.2, 2)
    for x, y in ((20, 20), (41, 22), (41, 42)):
        rivet(canvas, x, y)
    canvas.shade(canvas.rect(0, 13, 56, 4), -1.3)
    roof = canvas.polygon([(7, 2), (48, 2), (54, 13), (1, 13)])
    row, down = np.divmod(canvas.y - 2, 4)
    across = (canvas.x + row * 3) % 6
    tiles = np.take((3, 4.4, 5, 2.4), down) - (across == 0) * 2 + (across == 1) * 0.7
    canvas.paint(roof, Ramp.RED, tiles - canvas.x / 70)
    canvas.emboss(canvas.rect(6, 1, 44, 2), Ramp.WOOD, 5.4)
    return canvas.outline()
