"""What hangs and stands in the crypt."""

import numpy as np

from .camera import Camera
from .canvas import Canvas, mirrored
from .doors import rivet
from .fields import Array, inset, noise
from .masonry import crack
from .materials import BONE, GOLD
from .ornaments import plinth
from .palette import Ramp
from .runes import inscribe
from .sculpt import Figure, Material
from .skeleton import long_bone, skull

_OWL = """
    ........a........ ........aa....... ........aaaaaaaaa ........aa...aaaa a.......a..a..aaa
    aa......a.aaa.aaa aaa.....a..a..aa. aaaa....aa...aaa. .aaaa....aaaaaaa. a.aaaa....aaaaaaa
    aa.aaaaa......... .aa.aaaaaa.aaaaaa a.aa.aaaaa.aa.aa. aa.aa.aaaa.aaa..a .aa.aa.aaa.aaaaaa
    ..aa.aa.aa.a.aa.a ...aa.aa.a.aa..aa ....aa.aa..aaaaaa ......a.a..aa.aa. ............aa..a
    ............aaaaa .............aaaa ............aa.aa ...........aa..aa ..........aaaa.aa
    ..........a.a.aaa ..............a.a ................a
"""


def banner() -> Canvas:
    canvas = Canvas(56, 104)
    cloth = canvas.polygon([(6, 7), (49, 7), (49, 99), (28, 85), (27, 85), (6, 99)])
    canvas.paint(cloth, Ramp.RED, 3.5)
    depth = inset(cloth, 7)
    canvas.paint((depth > 2) & (depth < 5) & (canvas.y > 12), Ramp.GOLD, 4.6)
    chevrons = (canvas.y - abs(canvas.x - 27.5) * 0.64 - 2) % 7 < 3
    low = abs(canvas.y - abs(canvas.x - 27.5) * 0.64 - 71) < 6
    canvas.paint(chevrons & low & (depth > 6), Ramp.GOLD, 4.6)
    canvas.stamp(12, 31, mirrored(_OWL), {"a": (Ramp.RED, 2)})
    canvas.stamp(11, 30, mirrored(_OWL), {"a": (Ramp.GOLD, 5.6)})
    canvas.stamp(
        22, 18, mirrored("a....a aa.aaa aaaaaa .aaaaa ...... .aaaaa"), {"a": (Ramp.GOLD, 5)}
    )
    folds = np.sin((canvas.x - 28) * (0.52 - canvas.y / 620) + 1)
    canvas.shade(cloth, folds * np.interp(canvas.y, (8, 45, 100), (0.9, 0.6, 1)))
    canvas.erase(canvas.polygon([(50, 66), (44, 74), (47, 74), (50, 78)]))
    canvas.badge(canvas.rect(3, 4, 50, 3), Ramp.IRON, 4.6)
    for x in (3.5, 52.5):
        canvas.emboss(canvas.disc(x, 5.5, 2.7), Ramp.GOLD, 5, 2)
    for x in (7, 19, 31, 43):
        canvas.emboss(canvas.rect(x, 2, 6, 8), Ramp.RED, 3.8)
    return canvas.outline()


def plaque() -> Canvas:
    canvas = Canvas(64, 56)
    slab = canvas.rect(2, 12, 60, 42) | canvas.disc(32, 15, 13.5)
    for x in (2, 62):
        slab &= ~canvas.disc(x, 12, 4.5) & ~canvas.disc(x, 54, 4.5)
    canvas.emboss(slab, Ramp.GOLD, 3.6, 2)
    face = inset(slab, 4) > 3
    canvas.paint(face, Ramp.IRON, 2.2 + noise(canvas.shape, 7, 3) * 0.4)
    skull(canvas, 24, 7)
    for y, words in ((26, "here lies"), (33, "one who"), (40, "dug deep")):
        inscribe(canvas, 33 - len(words) * 2, y, words, Ramp.GOLD, 6)
    for x in (10, 54):
        rivet(canvas, x, 20)
        rivet(canvas, x, 46)
    return canvas.outline()


def _plumage(x: Array, y: Array, z: Array) -> Array:
    return np.asarray(((y + abs(x % 4 - 2)) % 4 < 1) * -1.4)


def idol(frame: int) -> Canvas:
    """A golden owl, with a gleam that sweeps across it."""
    figure = Figure()
    plinth(figure, 22, 26, Material(Ramp.SLATE, 2.4, 8))
    figure.lathe((0, 26, 0), [(10, 0), (10, 1.5), (7, 3.5), (0, 4)], GOLD, 0.8)
    figure.ball((0, 42, 0), (9.5, 13, 8.5), Material(Ramp.GOLD, 2.6, 6.6, 1, _plumage))
    figure.ball((0, 57, 1), (10.5, 8, 8), GOLD)
    figure.limb([(0, 57, 9, 1.7), (0, 52, 11, 0.6)], GOLD)
    for side in (-1, 1):
        figure.ball((side * 9.5, 42, 1), (3.8, 11, 6.5), GOLD, side * 4)
        figure.ball((side * 4.8, 57, 7), (4.6, 4.6, 2), Material(Ramp.GOLD, 5, 7.5))
        figure.limb([(0, 59, 9, 1), (side * 6, 63, 7, 1.7), (side * 11, 68, 3, 0.6)], GOLD, True)
        for toe in (2, 4.5):
            figure.limb([(side * 3, 32, 6, 1.2), (side * toe, 29, 9, 1)], GOLD)
    canvas = Camera(48, 72, 0, 6, 2).shoot(figure)
    gleam = abs(canvas.x + canvas.y - 28 - frame * 14) < 3
    canvas.shade(gleam & (canvas.ramp == Ramp.GOLD) & (canvas.tone > 2), 1.6)
    gem = {"k": (Ramp.GOLD, 1), "a": (Ramp.RED, 8), "b": (Ramp.RED, 5), "c": (Ramp.RED, 3)}
    for x, y in ((16, 12), (26, 12), (21, 54)):
        canvas.stamp(x, y, ".kkkk. kbabck kbbcck kbccck .kkkk.", gem)
    canvas.glint(*((14, 8, 3), (34, 14, 2), (32, 33, 3), (13, 29, 2))[frame])
    return canvas


def _frieze(x: Array, y: Array, z: Array) -> Array:
    along = np.arctan2(x, z) * 15
    band = (abs(y - 26) < 5) & (abs(y - 23 - abs(along % 10 - 5) * 1.2) > 1.1)
    return np.asarray((band | (abs(y - 18.5) < 0.6) | (abs(y - 9) < 0.6)) * -3.0)


def urn() -> Canvas:
    figure, clay = Figure(), Material(Ramp.WOOD, 2.6, 7, 1, _frieze)
    belly = [(5 + 10.5 * np.sin(t**1.45 * 2.95), 4 + t * 33) for t in np.linspace(0, 1, 20)]
    figure.lathe((0, 0, 0), [(9, 0), (9, 1.5), *belly, (6, 41), (9, 44)], clay)
    figure.lathe((0, 43, 0), [(9.5, 0), (9.5, 1.5), (5, 4), (1, 5.5)], GOLD)
    figure.ball((0, 50, 0), 2.2, GOLD)
    for side in (-1, 1):
        handle = ((6, 40), (16, 44), (19, 36), (14, 30))
        figure.limb([(side * x, y, 0, 1.4) for x, y in handle], GOLD, True)
    canvas = Camera(42, 56, 0, 9, 2.5).shoot(figure)
    crack(canvas, 22, 34, 8, 1)
    return canvas


def bones() -> Canvas:
    figure = Figure()
    figure.limb([(4, 2, -4, 1.6), (27, 1, -2, 1.2)], BONE)
    for index, height in enumerate((14, 16, 14, 10)):
        x = 7 + index * 5
        rib = [(x, 1, -4, 1.1), (x - 2, height, -3, 1.1), (x + 2, height, 5, 1), (x + 4, 4, 8, 0.7)]
        figure.limb(rib, BONE, True)
    long_bone(figure, (-30, 2, 8), (-10, 4, -8), 1.5)
    long_bone(figure, (-27, 6, -6), (-8, 2, 8), 1.4)
    long_bone(figure, (4, 1, 14), (23, 1, 11))
    canvas = Camera(72, 28, 0, 18, 7).shoot(figure)
    skull(canvas, 24, 12)
    return canvas
