"""Things that stand on a dungeon floor."""

import numpy as np

from .camera import Camera
from .canvas import Canvas, mirrored
from .fields import Array, dither, grow, noise, scatter
from .masonry import arch_labels, lay
from .materials import GOLD, STEEL
from .palette import Ramp
from .runes import inscribe
from .sculpt import Figure, Material, rotation


def _boards(x: Array, y: Array, z: Array) -> Array:
    return np.asarray((y % 5.5 < 1) * -1.6 + np.sin(x * 0.35 + y * 2.9) * 0.4)


def _lid(x: Array, y: Array, z: Array) -> Array:
    return _boards(y, x, z)


def treasure() -> Canvas:
    wood = Material(Ramp.WOOD, 2.6, 6.6, pattern=_boards)
    chest, lid, trim = Figure(), Figure(), Material(Ramp.IRON, 2.4, 6.4)
    chest.box((0, 0, 0), (34, 16, 18), wood)
    chest.box((0, 14, 0), (36, 3, 20), trim)
    # The lid is a squashed cylinder lying on its side, thrown back on its hinges.
    lid.lathe((0, 0, 0), [(9, -17), (9, 17)], Material(Ramp.WOOD, 1.5, 5, pattern=_lid), 0.5)
    for x in (-15, 15):
        chest.box((x, 0, 0), (5, 16, 20), trim)
        lid.lathe((0, x, 0), [(0, -2.5), (10, -2.4), (10, 2.4), (0, 2.5)], trim, 0.55)
        for y in (3, 8, 12):
            chest.ball((x, y, 10), 1, GOLD)
    chest.add(lid, (0, 22, -11), rotation(pitch=-8) @ rotation(roll=90))
    chest.ball((0, 16, 1), (15, 8, 8.5), Material(Ramp.GOLD, 3, 5.8))
    chest.box((0, 7, 10), (8, 9, 2), GOLD)
    camera = Camera(48, 42, 14, 15, 4.6)
    canvas = camera.shoot(chest)
    coin = {"a": (Ramp.GOLD, 7), "b": (Ramp.GOLD, 6), "c": (Ramp.GOLD, 3), "k": (Ramp.GOLD, 0)}
    for u, v in scatter(canvas.shape, 3.4, 4, 0.25):
        if v < 22 and canvas.ramp[int(v), int(u)] == Ramp.GOLD and 11 < u < 36:
            canvas.stamp(u - 1, v - 1, "aab .cc", coin)
    canvas.stamp(20, 28, "kk kk .k", coin)
    for x, y in ((2, 38), (8, 39), (40, 38)):
        canvas.stamp(x, y - 1, ".kkkk. kaabbk kcccck .kkkk.", coin)
    for x, y, ramp in ((14, 17, Ramp.RED), (28, 18, Ramp.BLUE)):
        gem = {"a": (ramp, 8), "b": (ramp, 5), "c": (ramp, 3)}
        canvas.stamp(x, y, ".bb. babc bbcc .cc.", gem)
    canvas.glint(22, 13, 2)
    return canvas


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


def spikes() -> Canvas:
    canvas = Canvas(96, 26)
    top = canvas.polygon([(15, 11), (80, 11), (94, 22), (1, 22)])
    canvas.emboss(top, Ramp.IRON, 3.6 + noise(canvas.shape, 9, 2, 0.2) * 0.7)
    canvas.paint(canvas.rect(1, 23, 94, 2), Ramp.IRON, 2)
    canvas.paint(top & (noise(canvas.shape, 7, 6, 0.3) > 0.55), Ramp.RED, 2.4)
    canvas.outline()
    for base, count, gap, height in ((13, 6, 11, 11), (17, 5, 13, 13), (21, 6, 14, 14)):
        for index in range(count):
            x = round(47.5 + (index - (count - 1) / 2) * gap)
            canvas.paint(canvas.disc(x + 1, base, 4.4, 0.35), Ramp.IRON, 1)
            spike = (abs(canvas.x - x) < (canvas.y - base + height) * 2.9 / height) & (
                canvas.y < base
            )
            tone = np.take((5, 8, 6.4, 4, 3), canvas.x - x + 2, mode="clip") - (21 - base) / 9
            canvas.paint(grow(spike), Ramp.IRON, 1)
            canvas.paint(spike, Ramp.IRON, tone)
            if (index + base) % 3 == 0:
                canvas.paint(spike & (canvas.y < base - height + 6), Ramp.RED, tone * 0.65)
    return canvas


def portal(frame: int) -> Canvas:
    canvas = Canvas(72, 96)
    radius = canvas.radius(36, 50, 1.55)
    angle = np.arctan2((canvas.y - 50) / 1.55, canvas.x - 35.5)
    swirl = np.sin(angle * 3 + np.sqrt(radius) * 4.2 + frame * np.pi / 2)
    glow = 8.3 - radius * 0.2 + swirl * np.minimum(radius / 7, 1.3) + dither(canvas.shape) * 0.6
    opening = canvas.arch(36, 35, 23) & (canvas.y < 90)
    canvas.paint(opening, Ramp.BLUE, glow)
    canvas.paint(opening & (glow < 3.6), Ramp.VIOLET, np.maximum(glow + 0.3, 2))
    labels = arch_labels(canvas, 36, 35, 22, 33, 7) * (canvas.y < 88)
    labels[canvas.rect(3, 85, 66, 5)] = 60
    labels[canvas.rect(1, 90, 70, 6)] = 61
    lay(canvas, labels, Ramp.STONE, 5.6, 7, 0.5)
    canvas.paint(canvas.arch(36, 35, 23.5) & (labels > 0) & (canvas.y < 85), Ramp.BLUE, 6)
    canvas.paint(canvas.disc(36, 85, 21, 0.2) & (labels == 60), Ramp.BLUE, canvas.tone)
    turns = (np.arange(7) + 0.5) * np.pi / 7
    places = [(36 - 27.8 * np.cos(turn), 35 - 27.8 * np.sin(turn)) for turn in turns]
    for index, (x, y) in enumerate([(8, 66), (8, 45), *places, (64, 45), (64, 66)]):
        for offset, tone in ((0, 2), (1, 8 if (index - frame) % 4 == 0 else 6)):
            inscribe(canvas, x - 1 - offset, y - 2 - offset, "abcdefghabc"[index], Ramp.BLUE, tone)
    canvas.outline()
    for index, (x, y) in enumerate(((21, 78), (50, 70), (27, 40), (46, 38), (40, 82), (19, 56))):
        age = (frame + index) % 4
        canvas.glint(x, y - age * 4, (0, 1, 2, 0)[age])
    return canvas
