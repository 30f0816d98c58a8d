"""The built-in monster: a pot-bellied goblin with a cleaver and a buckler."""

import numpy as np

from .camera import BACK, FRONT, LEFT, Camera
from .canvas import Canvas, mirrored
from .materials import BONE, CRIMSON, DARK_IRON, GOLD, LEATHER, STEEL
from .palette import Ramp
from .sculpt import Figure, Material, rotation

SKIN = Material(Ramp.MOSS, 2.2, 6.6, 0.8)
EAR = Material(Ramp.WOOD, 3.4, 5.8)
SHIELD = Material(Ramp.WOOD, 2.4, 6.2, pattern=lambda x, y, z: (x % 4.5 < 1) * -1.5)
_FEATURES = {
    "k": (Ramp.MOSS, 0),
    "d": (Ramp.MOSS, 2),
    "l": (Ramp.MOSS, 7),
    "y": (Ramp.GOLD, 6),
    "o": (Ramp.GOLD, 4),
    "w": (Ramp.BONE, 8),
    "b": (Ramp.BONE, 6),
    "r": (Ramp.RED, 3),
    "m": (Ramp.RED, 1),
}
_EYE = "lll........ kkkll...... dkkkkll.... .kywkkkk... .kyykyykk.. .koykyok... ..kkkkk...."
_GRIN = "kd........ dkw....... .kwkk..... .kwbkkkkkk ..wbmbwmbw ..kbmmmmmm ...kkwmrrr ....lkkkkk"
_SIDE_EYE = "....lll ..llkkk kkkkkkd kykywk. .ykyok. .kkkk.."
_SIDE_GRIN = "..........k ...w....kkd kkkwkkkkk.. wbmwbmbk... mmmbbkk.... kkkkk......"


def bare_head(twitch: float) -> Figure:
    head = Figure()
    head.ball((0, 2, 0), (12.5, 11, 11), SKIN)
    head.ball((0, -5, 3), (11.5, 7.5, 9.5), SKIN)
    head.limb([(0, 2, 10, 1.5), (0, -0.5, 15, 2.5), (0, -2, 17.5, 1.3)], SKIN, True)
    for side in (-1, 1):
        tip, lobe = (side * 27, 10 + twitch, -11), (side * 12, -4, 0)
        crest = (side * 11, 6, 0)
        rim = [crest, lobe, (side * 20, 0, -5), tip]
        head.sheet(rim, EAR)
        head.sheet([(x, y, z - 1.7) for x, y, z in rim], SKIN)
        head.limb([(*crest, 2), (side * 18, 8, -4, 1.8), (*tip, 0.7)], SKIN, True)
        head.limb([(*lobe, 1.6), (side * 21, -1, -5, 1.2), (*tip, 0.7)], SKIN, True)
    head.ball((17, -4, -1), (1.6, 2.4, 1.6), GOLD)
    return head


def _head(twitch: float) -> Figure:
    head = bare_head(twitch)
    for side in (-1, 1):
        horn = [(side * 7, 12, 0, 2.6), (side * 13, 15, 1, 2), (side * 11, 22, 3, 0.6)]
        head.limb(horn, BONE, True)
    cap = Figure()
    cap.lathe((0, 0, 0), [(12.2, 0), (11, 3.5), (8, 7), (4, 9), (0, 9.6)], STEEL, 0.95)
    cap.lathe((0, -1, 0), [(12.8, 0), (12.8, 2), (11.5, 2.4)], DARK_IRON, 0.95)
    for turn in np.linspace(0, 2 * np.pi, 12, endpoint=False):
        cap.ball((12.6 * np.sin(turn), 0, 12 * np.cos(turn)), 0.9, GOLD)
    head.add(cap, (0, 7.5, -0.5), rotation(pitch=-13))
    return head


def _cleaver() -> Figure:
    blade = Figure()
    blade.limb([(0, -6, 0, 1.4), (0, 7, 0, 1.4)], LEATHER)
    blade.sheet([(2, 6, 0), (-3, 6, 1), (-5, 26, 1), (2, 32, 0)], Material(Ramp.IRON, 4.2, 6.2))
    blade.sheet([(-3, 6, 1), (-5, 7, 0), (-8, 23, 0), (-5, 26, 1)], Material(Ramp.IRON, 6, 8))
    blade.limb([(2, 6, 0, 0.9), (2, 32, 0, 0.9)], DARK_IRON)
    blade.limb([(-5, 5, 0, 1.2), (4, 5, 0, 1.2)], GOLD)
    blade.ball((-1, 24, 0.5), 1.2, Material(Ramp.IRON, 0, 1))
    return blade


def legs(body: Figure) -> None:
    for side in (-1, 1):
        step = side * 3
        knee, ankle = (side * 13, 14, 5 + step, 3.8), (side * 11, 4, step - 2, 2.4)
        body.limb([(side * 6, 23, 0, 5), knee, ankle], SKIN)
        body.lathe((side * 11.3, 4, step - 1), [(3, 0), (3.7, 4)], LEATHER)
        for toe in (-3.4, 0, 3.4):
            x = side * 14 + toe
            body.limb([(side * 11, 2.5, step - 2, 2.6), (x, 1.6, step + 6, 1.8)], SKIN)
            body.limb([(x, 1.6, step + 7, 1.1), (x + toe / 4, 0.8, step + 9.5, 0.6)], BONE)


def face(canvas: Canvas, x: float, y: float) -> None:
    """The eyes and grin from the front, round the bridge of the nose."""
    canvas.stamp(x - 11, y - 6, mirrored(_EYE), _FEATURES)
    canvas.stamp(x - 10, y + 2, mirrored(_GRIN), _FEATURES)


def _body(bob: int, sway: int) -> Figure:
    body = Figure()
    body.ball((0, 31 - bob / 2, 1), (11.5, 11, 10.5), SKIN)
    body.ball((0, 41 - bob, -1), (13, 8.5, 9), SKIN)
    body.lathe((0, 0, 1), [(11, 26), (12.8, 21), (13, 18)], CRIMSON, 0.85, (9, 0.07))
    for z in (11.5, -9.5):
        body.sheet([(-5, 22, z), (5, 22, z), (4 + sway, 12, z), (-2 + sway, 9, z)], CRIMSON)
        strap = [(11, 48 - bob, 0, 1.5), (6, 43, z, 1.5), (-5, 33, z * 1.1, 1.5), (-11, 27, 2, 1.5)]
        body.limb(strap, LEATHER, True)
    body.lathe((0, 24, 1), [(12, 0), (12.2, 3), (11, 3.5)], LEATHER, 0.92)
    body.box((0, 23.5, 12), (6, 5, 2), GOLD)
    legs(body)
    hand = (-23, 31 - bob, 13)
    body.limb([(-12, 44 - bob, 0, 4.6), (-20, 33 - bob, 1, 3.2), (*hand, 2.8)], SKIN)
    body.ball(hand, 3.9, SKIN)
    body.add(_cleaver(), hand, rotation(-32, 31, 6 + 3 * sway))
    body.limb([(12, 44 - bob, 0, 4.6), (21, 35 - bob, -1, 3.2), (20, 29 - bob, 7, 3)], SKIN)
    body.ball((14, 46 - bob, 0), (6.5, 4.2, 6.5), STEEL, -25)
    buckler = Figure()
    buckler.ball((0, 0, 0), (9.5, 9.5, 2), SHIELD)
    buckler.hoop((0, 0, 0.5), 9.5, 1.2, STEEL)
    buckler.ball((0, 0, 1.5), 3.2, STEEL)
    body.add(buckler, (21, 29 - bob + sway / 2, 10), rotation(-32))
    return body


def goblin(yaw: int, frame: int) -> Canvas:
    bob, sway = (0, 1, 2, 1)[frame], (0, 1, 0, -1)[frame]
    figure, neck = _body(bob, sway), 57 - bob
    figure.add(_head(sway * 1.5), (0, neck, 5))
    camera = Camera(72, 84, yaw, 4, 1.5)
    canvas = camera.shoot(figure)
    if yaw != BACK:
        x, y = camera.project((0, 57, 15))
        y = round(y) + bob
        if yaw == FRONT:
            face(canvas, x, y)
        if yaw == LEFT:
            canvas.stamp(x + 1, y - 5, _SIDE_EYE, _FEATURES)
            canvas.stamp(x - 2, y + 4, _SIDE_GRIN, _FEATURES)
    return canvas
