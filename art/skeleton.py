"""The crypt's guard, and the skull that the crypt's other bones share."""

import numpy as np

from .camera import BACK, FRONT, Camera
from .canvas import Canvas, mirrored
from .materials import BONE, DARK_IRON, GOLD, LEATHER, STEEL
from .palette import Ramp
from .sculpt import Figure, Material, Vector, rotation

HOLLOW = Material(Ramp.BONE, 0, 0.4)
CLOAK = Material(Ramp.VIOLET, 1.2, 3.8)
_FACE = """
    .lll.... dkkkll.. kkkkkkl. kkrykkd. kkkrkk.. .kkkd..k ll....kk
    dd....kd .kd..... .kwdwdwd .kwkwkwk
"""
_PROFILE = ".lll... kkkkk.. kyrkk.. krkk... .kk.... k...ll. k...ddd ....dk. wdwdwk. wkwkwk."
_FEATURES = {
    "k": (Ramp.BONE, 0),
    "d": (Ramp.BONE, 3),
    "l": (Ramp.BONE, 7),
    "w": (Ramp.BONE, 8),
    "r": (Ramp.RED, 5),
    "y": (Ramp.RED, 8),
}
_SKULL = """
    ....kkkkkkk.... ..kk7788776kk.. .k67888877654k. .k78887776654k. k6777777666543k
    k6776677655543k k65kkk666kkk43k k6kkkkk6kkkkk3k k6kk1kk6kk1kk3k k66kkk656kkk43k
    .k77666k65554k. .k4466kkk5433k. ..kk5665654kk.. ...k7474636k... ...k6k6k5k5k...
    ....kkkkkkk....
"""


def skull(canvas: Canvas, x: int, y: int, dim: float = 0) -> None:
    """Stamps a jawless skull of 15x16 pixels."""
    legend = {str(tone): (Ramp.BONE, tone - dim) for tone in range(1, 9)}
    canvas.stamp(x, y, _SKULL, legend | {"k": (Ramp.BONE, 0)})


def long_bone(figure: Figure, start: Vector, end: Vector, girth: float = 1.3) -> None:
    a, b = np.array(start), np.array(end)
    shaft = [(a + (b - a) * t, r) for t, r in ((0.0, 1.5), (0.2, 1), (0.8, 1), (1, 1.5))]
    figure.limb([(at[0], at[1], at[2], girth * r) for at, r in shaft], BONE)
    aside = np.cross(b - a, (0, 0, 1)) / np.linalg.norm(b - a) * girth * 0.8
    for x, y, z in (a + aside, a - aside, b + aside, b - aside):
        figure.ball((x, y, z), girth * 1.2, BONE)


def _torso(sway: int) -> Figure:
    torso = Figure()
    torso.ball((0, 61, 0), (7, 8, 4), HOLLOW)
    for height in range(44, 76, 3):
        torso.ball((0, height, -3 if height > 52 else -1), (2.1, 1.5, 2.4), BONE)
    torso.limb([(0, 69, 5, 1.5), (0, 60, 7, 1.1)], BONE)
    for side in (-1, 1):
        for y, width in ((67, 8), (63.5, 10), (60, 10), (56.5, 8.5)):
            ends = (0, y + 1, -4), (width, y + 1, -6), (width, y - 2, 6), (1 + (y < 61) * 2, y, 7)
            torso.limb([(side * x, v, z, 1) for x, v, z in ends], BONE, True)
        torso.limb([(0, 69, 5, 1), (side * 12, 70.5, 0, 1.3)], BONE)
    torso.ball((12, 71, 0), (6, 3.6, 5.5), STEEL, -22)
    torso.limb([(13, 73, 0, 1.6), (17, 79, 0, 0.4)], STEEL)
    for index, length in enumerate((46, 53, 48, 50, 54, 47, 51)):
        x = index * 3.2 - 9.6
        fall = [(x * 0.8, 71, -3, 2), (x * 1.1, 63, -9 + abs(x) / 4, 2.6)]
        hem = [(x * 1.4, 76 - length, -11, 3.2), (x * 1.55 + sway, 70 - length, -11 - sway, 0.5)]
        torso.limb([*fall, *hem], CLOAK, True)
    return torso


def _head(gape: int) -> Figure:
    head = Figure()
    head.ball((0, 3, 0), (8.4, 7.8, 8.6), BONE)
    head.ball((0, -3, 3.5), (5.6, 4, 5), BONE)
    head.ball((0, -6, 3), (4, 3, 4), HOLLOW)
    jaw = [(-6, -3, 0), (-5, -8 - gape, 4), (0, -9 - gape, 9), (5, -8 - gape, 4), (6, -3, 0)]
    head.limb([(*point, 1.4) for point in jaw], BONE, True)
    head.lathe((0, 7, 0), [(8, 0), (8, 2.4)], GOLD)
    for turn in np.linspace(0, 2 * np.pi, 8, endpoint=False):
        x, z = 7.4 * np.sin(turn), 7.4 * np.cos(turn)
        head.limb([(x, 9, z, 1.3), (x * 1.12, 13, z * 1.12, 0.5)], GOLD)
    return head


def _sword() -> Figure:
    sword = Figure()
    for side, tone in ((-1, 5), (1, 3)):
        edge = [(0, 5, 1), (side * 2.6, 5, 0), (side * 2.2, 33, 0), (0, 39, 1)]
        sword.sheet(edge, Material(Ramp.IRON, tone, tone + 3))
    sword.limb([(-5, 5.5, 0, 1), (0, 4, 0, 1.4), (5, 5.5, 0, 1)], GOLD)
    sword.limb([(0, 4, 0, 1), (0, -5, 0, 1.4)], DARK_IRON)
    sword.ball((0, 0, 0.5), (2.7, 3, 2.7), BONE)
    return sword


def skeleton(yaw: int, frame: int) -> Canvas:
    bob, sway = (0, 1, 2, 1)[frame], (0, 1, 0, -1)[frame]
    figure = Figure()
    figure.add(_torso(sway), (0, -bob - 2, 0))
    figure.add(_head(bob), (0, 79 - bob, 3))
    for side in (-1, 1):
        knee, ankle = (side * 10, 21, 4 + side * 6 + bob), (side * 11, 4, side * 9 - 1)
        figure.ball((side * 4.4, 42 - bob, 0), (4.6, 3.2, 3.5), BONE, side * 30)
        long_bone(figure, (side * 6, 38 - bob, 0), knee, 1.6)
        long_bone(figure, knee, ankle, 1.4)
        for toe in (-2.6, 0, 2.6):
            figure.limb([(*ankle, 1.3), (side * 13 + toe, 1, ankle[2] + 7, 1)], BONE)
        hand = (-21, 50 - bob, 11) if side < 0 else (21, 42 - bob + sway, 8)
        elbow = (side * 17, 54 - bob, -1)
        long_bone(figure, (side * 12, 67 - bob, 0), elbow)
        long_bone(figure, elbow, hand, 1.1)
    figure.lathe((0, 39 - bob, 0), [(8.6, 0), (8.8, 2.4)], LEATHER, 0.6)
    figure.ball((0, 40 - bob, 5.5), 2, GOLD)
    figure.add(_sword(), (-21, 50 - bob, 12), rotation(-38, 12, 4 + sway * 2))
    for finger in (-3, 0, 3):
        y = 42 - bob + sway
        claw = [(21, y, 8, 1), (22 + finger * 1.2, y - 4, 10, 0.8), (21 + finger, y - 8, 11, 0.6)]
        figure.limb(claw, BONE)
    camera = Camera(64, 96, yaw, 3, 1.5)
    canvas = camera.shoot(figure)
    if yaw != BACK:
        x, top = camera.project((0, 85, 11))
        rows, left = (mirrored(_FACE), x - 8) if yaw == FRONT else (_PROFILE, x + 1)
        canvas.stamp(left, round(top) + bob + 1, rows, _FEATURES)
    return canvas
