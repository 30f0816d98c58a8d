"""Chests: heaped with treasure, shut, and plundered."""

import numpy as np

from .camera import Camera
from .canvas import Canvas
from .fields import Array, scatter
from .materials import GOLD, LEATHER
from .palette import Ramp
from .sculpt import Figure, Material, rotation

_BAND = Material(Ramp.IRON, 2.4, 6.4)


def _boards(x: Array, y: Array, z: Array) -> Array:
    return np.asarray((y % 5.5 < 1) * -1.6 + np.sin(x * 0.35 + y * 2.9) * 0.4)


def _lid(x: Array, y: Array, z: Array) -> Array:
    return _boards(y, x, z)


_WOOD = Material(Ramp.WOOD, 2.6, 6.6, pattern=_boards)


def treasure() -> Canvas:
    chest, lid = Figure(), Figure()
    chest.box((0, 0, 0), (34, 16, 18), _WOOD)
    chest.box((0, 14, 0), (36, 3, 20), _BAND)
    # The lid is a squashed cylinder lying on its side, thrown back on its hinges.
    lid.lathe((0, 0, 0), [(9, -17), (9, 17)], Material(Ramp.WOOD, 1.5, 5, pattern=_lid), 0.5)
    for x in (-15, 15):
        chest.box((x, 0, 0), (5, 16, 20), _BAND)
        lid.lathe((0, x, 0), [(0, -2.5), (10, -2.4), (10, 2.4), (0, 2.5)], _BAND, 0.55)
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


def _domed_lid() -> Figure:
    """Half a cylinder, hollow, with its hinge along the X axis."""
    lid = Figure()
    arc = [(9 * np.sin(a), 10 - 10 * np.cos(a)) for a in np.linspace(0, np.pi, 25)]
    for index, ((y, z), (next_y, next_z)) in enumerate(zip(arc, arc[1:])):
        plank = Material(Ramp.WOOD, *((1, 3.4) if index % 5 == 1 else (2, 6.2)))
        lid.sheet([(-20, y, z), (20, y, z), (20, next_y, next_z), (-20, next_y, next_z)], plank)
        for x in (-20.0, 20.0):
            lid.sheet([(x, y, z), (x, next_y, next_z), (x, 0, 10)], LEATHER)
    for x in (-19, -17.5, 17.5, 19):
        lid.limb([(x, y, z, 1.4) for y, z in arc[::3]], _BAND, True)
    for y, z in arc[12::4]:
        for x in (-18, 18):
            lid.ball((x, y * 1.15, z * 1.15 - 1.5), 1, GOLD)
    lid.limb([(x, 1, z, 1.3) for x, z in ((-20, 0), (-20, 20), (20, 20), (20, 0))], _BAND)
    lid.box((0, -3, 21), (4, 7, 2), GOLD)
    return lid


def chest(opened: bool) -> Canvas:
    figure = Figure()
    lining = Material(Ramp.WOOD, 1.6, 3.8, pattern=_boards)
    figure.box((0, 0, 0), (38, 9, 18), lining)
    for side in (-1, 1):
        figure.box((0, 0, side * 9), (40, 18, 2), _WOOD if side > 0 else lining)
        figure.box((side * 19.5, 0, 0), (2, 18, 20), _WOOD)
        figure.box((side * 18.4, 0, 0), (1, 17, 16), lining)
        figure.box((0, 16, side * 9.5), (42, 2.5, 2.4), _BAND)
        figure.box((side * 20, 16, 0), (2.6, 2.5, 21), _BAND)
        for x, z, width in ((18.5, 9.5, 5), (20, -9.5, 2)):
            figure.box((side * x, 0, z), (width, 17, 3), _BAND)
        for y in (4, 9, 14):
            figure.ball((side * 18.5, y, 11), 1, GOLD)
    figure.box((0, 0, 9.5), (42, 2.5, 2.4), _BAND)
    figure.box((0, 6, 10.5), (9, 9, 2), Material(Ramp.GOLD, 3, 6.6))
    figure.add(_domed_lid(), (0, 19, -10), rotation(pitch=-54 if opened else 0))
    camera = Camera(56, 48, 12, 18, 6.1)
    canvas = camera.shoot(figure)
    u, v = camera.project((0, 13, 11.5))
    canvas.stamp(u - 1.5, v, "kkk kkk .k. .k.", {"k": (Ramp.IRON, 0)})
    return canvas
