"""A friendly hooded pedlar, with a lantern and a tall pack."""

import numpy as np

from .camera import Camera
from .canvas import Canvas, mirrored
from .fields import Array
from .materials import CRIMSON, GOLD, LEATHER, STEEL, TIMBER
from .palette import Ramp
from .sculpt import Figure, Material

_ROBE = Material(Ramp.BLUE, 1.2, 4.4)
_SKIN = Material(Ramp.WOOD, 5.4, 8.4)
_LINEN = Material(Ramp.BONE, 3.4, 7)
_GLASS = Material(Ramp.LEAF, 3, 7, 2)
_FEATURES = {
    "k": (Ramp.WOOD, 1),
    "d": (Ramp.WOOD, 4),
    "m": (Ramp.WOOD, 6),
    "s": (Ramp.WOOD, 7),
    "l": (Ramp.RED, 8),
    "c": (Ramp.RED, 7),
    "r": (Ramp.RED, 2),
    "w": (Ramp.STONE, 10),
    "g": (Ramp.STONE, 8),
    "h": (Ramp.STONE, 6),
}
_FACE = """
    ....dddd ..ddmmmm .dmwwwss .mwwssll dsslllll dslkklll mskllkll msllllsl mcccsmll mcccmcll
    gkcsgdcc gwkwwwdd gwgkgwww hwwgkkkk hgwwgkww .gwwwgrr .hgwwwgg .hgwgwww ..hwgwww ..hgwgww
    ...hwgww ....hgww .....hgw ......hg
"""


def _wicker(x: Array, y: Array, z: Array) -> Array:
    return np.asarray(((y + x // 4 % 2 * 2) % 4 < 1.2) * -1.6)


def _pack(figure: Figure) -> None:
    sack = [(12, 30), (20, 36), (22, 55), (20, 72), (14, 78)]
    figure.lathe((0, 0, -14), sack, Material(Ramp.WOOD, 2.4, 6.6, pattern=_wicker), 0.4)
    figure.limb([(-17, 82, -12, 6), (17, 82, -12, 6)], CRIMSON)
    for side in (-1, 1):
        figure.ball((side * 12, 82, -12), (1.8, 7, 7), _LINEN)
    figure.ball((-24, 59, -4), 5, _GLASS)
    figure.lathe((-24, 63, -4), [(2, 0), (1.6, 4), (2.8, 5), (0, 5.1)], _GLASS)
    figure.limb([(-24, 69, -4, 1.3), (-24, 70, -4, 1.3)], TIMBER)
    figure.limb([(20, 71, -2, 0.9), (26, 58, -2, 1.1)], STEEL)
    figure.ball((25.5, 53, -2), (5, 5, 1.5), STEEL)
    figure.hoop((25.5, 53, -1), 4.4, 0.9, STEEL)


def _lantern(canvas: Canvas, x: int, y: int) -> None:
    rows = """
        ....k ...kb ..kbb .kbbb kkkkk kbcdd kbdde kbdee kbdee kbcde kbccd kkkkk .kbbb ..kkk
    """
    glow = {"c": (Ramp.GOLD, 5), "d": (Ramp.GOLD, 6), "e": (Ramp.GOLD, 8)}
    canvas.stamp(x, y, mirrored(rows), {"k": (Ramp.IRON, 1), "b": (Ramp.GOLD, 3), **glow})


def merchant() -> Canvas:
    figure = Figure()
    _pack(figure)
    figure.lathe(
        (0, 0, 0), [(16, 4), (14, 18), (14.5, 33), (12, 50), (6, 58)], _ROBE, 0.8, (10, 0.06)
    )
    figure.lathe((0, 0, 0), [(17.5, 46), (15, 53), (7, 60)], _ROBE, 0.75, (8, 0.04))
    figure.lathe((0, 29, 0), [(15.4, 0), (15.4, 4)], LEATHER, 0.84)
    figure.box((0, 28.5, 13), (6, 5, 2), GOLD)
    figure.ball((0, 66, 2), (11.5, 12, 9), _ROBE)
    figure.limb([(0, 71, 1, 6), (2, 79, 0, 1.6)], _ROBE)
    figure.hoop((0, 64.5, 10), 9, 1.9, Material(Ramp.BLUE, 2, 5.4), 1.15)
    for side in (-1, 1):
        figure.ball((side * 7, 3, 9), (5, 3.4, 8), LEATHER)
        figure.limb(
            [(side * 11, 57, 3, 1.5), (side * 12, 48, 12, 1.5), (side * 12, 36, 8, 1.5)],
            TIMBER,
            True,
        )
    figure.limb([(-14, 50, 0, 5), (-20, 39, 4, 4.6), (-23, 42, 12, 4.4)], _ROBE)
    figure.ball((-24, 43, 17), 3.4, _SKIN)
    figure.limb([(14, 50, 0, 5), (20, 38, 4, 4.6), (19, 35, 13, 4.4)], _ROBE)
    figure.ball((19, 35, 18), (4.4, 2.4, 3), _SKIN)
    figure.ball((19, 40, 19), 4, Material(Ramp.RED, 3, 6, 2))
    figure.limb([(19, 43, 19, 1.4), (19, 47, 19, 1.4)], _LINEN)
    figure.ball((-7, 22, 13), (4.4, 5, 3), _LINEN)
    figure.limb([(-7, 26, 14, 1.2), (-7, 29, 14, 2)], _LINEN)
    canvas = Camera(64, 92, 0, 4, 1.5).shoot(figure)
    canvas.stamp(24, 18, mirrored(_FACE), _FEATURES)
    _lantern(canvas, 3, 52)
    return canvas
