"""The garden's guardian: a glowering toadstool with root feet and a thorn staff."""

import numpy as np

from .camera import BACK, FRONT, LEFT, Camera
from .canvas import Canvas, mirrored
from .fields import Array, Random
from .materials import TIMBER
from .palette import Ramp
from .sculpt import Figure, Material, rotation

_CAP = ((29, 0), (29.5, 2), (27, 7), (21, 13), (13, 18), (6, 20.5), (0, 21.3))


def _gills(x: Array, y: Array, z: Array) -> Array:
    return np.asarray((np.sin(np.arctan2(x, z) * 34) > 0.2) * -1.4)


def _fibres(x: Array, y: Array, z: Array) -> Array:
    return np.asarray((np.sin(x + y / 7) > 0.9) * -0.6)


FLESH = Material(Ramp.BONE, 3.2, 7.6, pattern=_fibres)
GREEN = Material(Ramp.LEAF, 3, 7.6)
_FEATURES = {
    "k": (Ramp.BONE, 0),
    "d": (Ramp.BONE, 2),
    "s": (Ramp.BONE, 4),
    "l": (Ramp.BONE, 7),
    "y": (Ramp.GOLD, 6),
    "w": (Ramp.GOLD, 8),
    "o": (Ramp.RED, 6),
}
_EYE = """
    kkd........ dkkkkd..... .kkykkkkd.. .koywyykkd.
    .koywwyok.. .dkoyyokd.. ..dkkkkd... ...lll.....
"""
_MOUTH = "...dkkkk .dkklkkl dkklkkkk kkkkkkkk kdkklkkk d..dldss"


def _cap() -> Figure:
    cap, rng = Figure(), Random(3)
    cap.lathe((0, 0, 0), _CAP, Material(Ramp.RED, 2, 5.9, 0.9), 0.9, (7, 0.02))
    underside = Material(Ramp.EARTH, 4, 7, pattern=_gills)
    cap.lathe((0, 0, 0), [(28.5, 0), (20, -2), (9, -2)], underside, 0.9)
    radii, heights = np.array(_CAP).T
    for y, count, size in ((5.5, 10, 3), (13, 6, 4), (19, 3, 3)):
        for turn in np.arange(count) * 360 / count + y * 9:
            wart, spot = Figure(), Figure()
            width = size * rng.uniform(0.8, 1.2)
            wart.ball((0, 0, 0), (width, width * 0.9, 1.5), Material(Ramp.BONE, 4.6, 8))
            spot.add(
                wart,
                (0, y, float(np.interp(y, heights, radii)) * 0.94),
                rotation(pitch=-14 - y * 2.7),
            )
            cap.add(spot, (0, 0, 0), rotation(turn))
    return cap


def _staff(frame: int) -> Figure:
    staff = Figure()
    knots = [(0, 0, 0, 1.2), (1, 20, 0, 1.7), (-2, 40, 0, 1.6), (1, 51, 0, 2)]
    staff.limb(knots, TIMBER, True)
    for side, y in ((-1, 12), (1, 19), (-1, 39), (1, 44)):
        staff.limb([(0, y, 0, 1.3), (side * 4.4, y + 3, side * 2, 0.4)], TIMBER)
    for side in (-1, 1):
        staff.limb(
            [(1, 50, 0, 1.5), (1 + side * 6, 55, 0, 1.2), (1 + side * 2, 63, 0, 0.5)], TIMBER, True
        )
    staff.ball((1, 56, 1), 3.3, Material(Ramp.GOLD, 4 + (0, 1, 2, 1)[frame], 7.6, 1))
    return staff


def creature(yaw: int, frame: int) -> Canvas:
    bob, sway = (0, 1, 2, 1)[frame], (0, 1, 0, -1)[frame]
    figure, swell = Figure(), bob * 0.4
    stalk = [(6, 9), (13 + swell, 12), (16 + swell, 20), (14.5, 31), (13, 42), (12, 60 - bob)]
    figure.lathe((0, 0, 0), stalk, FLESH, 0.9)
    figure.add(_cap(), (0, 61 - bob, -1), rotation(0, -13, -5 + sway * 2))
    for turn in range(0, 360, 30):
        frond = Figure()
        length = 7 + turn % 60 / 10
        frond.limb([(0, 35, 11.5, 2), (0, 32, 15.5, 3.2), (0, 33 - length, 17, 0.5)], GREEN, True)
        figure.add(frond, (0, -bob, 0), rotation(turn))
    for side in (-1, 1):
        step = side * 3
        figure.limb([(side * 7, 15, 0, 5.5), (side * 11, 5, step, 4.2)], FLESH)
        for x, z in ((9, 2), (3, 9), (-4, 7), (3, -7)):
            knee = (side * (11 + x * 0.7), 4, step + z * 0.7, 2.3)
            toe = (side * (11 + x), 0.5, step + z * 1.2, 0.9)
            figure.limb([(side * 11, 5, step, 3.4), knee, toe], TIMBER, True)
    figure.limb([(-13, 33 - bob, 0, 4), (-22, 24 - bob, 5, 3), (-28, 29, 16, 2.6)], FLESH, True)
    figure.ball((-29, 29, 18), 3.8, FLESH)
    figure.add(_staff(frame), (-28, 1, 17), rotation(0, 7, 2))
    x, y = 26, 21 - bob + sway
    figure.limb([(13, 33 - bob, 0, 4), (25, 31 - bob, 0, 3), (x, y, 6, 3.4)], FLESH, True)
    for finger in (-3, 0, 3):
        claw = [(x, y, 6, 2), (x + finger * 1.4, y - 4, 8, 1.4), (x + finger, y - 9, 9, 0.5)]
        figure.limb(claw, TIMBER, True)
    camera = Camera(80, 88, yaw, 3, 1.5)
    canvas = camera.shoot(figure)
    if yaw != BACK:
        u, v = camera.project((0, 53, 12))
        v = round(v) + bob
        if yaw == FRONT:
            canvas.stamp(u - 11, v, mirrored(_EYE), _FEATURES)
            canvas.stamp(u - 8, v + 9, mirrored(_MOUTH), _FEATURES)
        if yaw == LEFT:
            canvas.stamp(u - 1, v, " ".join(row[::-1] for row in _EYE.split()), _FEATURES)
            canvas.stamp(u - 1, v + 9, " ".join(row[::-1] for row in _MOUTH.split()), _FEATURES)
    return canvas
