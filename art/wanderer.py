"""The built-in player, for the overhead view: a hooded traveller with a lantern and a staff."""

from .camera import Camera
from .canvas import Canvas
from .materials import CRIMSON, DARK_IRON, GOLD, LEATHER, TIMBER
from .palette import Ramp
from .sculpt import Figure, Material

_CLOAK = Material(Ramp.BLUE, 1.4, 5.4)
_SKIN = Material(Ramp.EARTH, 5.6, 8)
_EYE = Material(Ramp.IRON, 0, 0.5)
_FLAME = Material(Ramp.FLAME, 4.5, 6)
_CRYSTAL = Material(Ramp.BLUE, 5.5, 7)


def _head() -> Figure:
    head = Figure()
    head.ball((0, 1, -2), (13, 13, 12), _CLOAK)
    head.limb([(0, 8, -5, 7), (0, 14, -11, 4), (0, 11, -19, 1.2)], _CLOAK, True)
    head.ball((0, -1, 4.5), (9, 8.5, 8), _SKIN)
    head.hoop((0, -0.5, 8), 9.6, 1.5, GOLD)
    for side in (-1, 1):
        head.ball((side * 3.6, -1, 11.6), (1.3, 2, 1.2), _EYE)
    return head


def _lantern() -> Figure:
    lantern = Figure()
    lantern.ball((0, -9, 0), (4.2, 5, 4.2), _FLAME)
    lantern.lathe((0, -5, 0), [(4.8, 0), (1, 4)], DARK_IRON)
    lantern.lathe((0, -15, 0), [(4.6, 0), (4.6, 2)], DARK_IRON)
    return lantern


def wanderer(yaw: int, frame: int) -> Canvas:
    stride = (0, 8, 0, -8)[frame]
    bob = abs(stride) / 6
    body = Figure()
    for side in (-1, 1):
        foot = (side * 5.5, 3 + max(0, side * stride) / 3, side * stride)
        body.limb([(side * 5, 20, 0, 4), (*foot, 3.4)], LEATHER)
        body.ball((foot[0], foot[1], foot[2] + 2), (3.8, 3, 5.5), LEATHER)
    body.lathe((0, -bob, 0), [(14, 14), (11, 30), (10, 42), (5, 48)], _CLOAK, 0.8, (7, 0.07))
    body.lathe((0, 28 - bob, 0), [(12.2, 0), (11.8, 3)], LEATHER, 0.82)
    body.lathe((0, 43 - bob, 0), [(11, 0), (10.5, 3), (7, 6)], CRIMSON, 0.9)
    body.limb([(3, 45, -8, 3), (6, 37, -12, 2.6), (7 + stride / 4, 28, -14, 1.6)], CRIMSON, True)
    body.add(_head(), (0, 57 - bob, 1))
    for side in (-1, 1):
        hand = (side * 18, 33 - bob, 7 - side * stride / 2)
        body.limb([(side * 9, 41 - bob, 0, 4), (*hand, 3)], _CLOAK)
        body.ball((hand[0] + side, hand[1], hand[2] + 2), 3, _SKIN)
    body.add(_lantern(), (20, 32 - bob, 10 - stride / 2))
    reach = 10 + stride / 2
    body.limb([(-20, 5, reach - 2, 1.3), (-20, 60 - bob, reach + 2, 1.6)], TIMBER)
    body.ball((-20, 64 - bob, reach + 2), (3.4, 5, 3.4), _CRYSTAL)
    return Camera(60, 80, yaw, 14, 4).shoot(body)
