"""The Collector: a stout gentleman in a fez and a smoking jacket, with a magnifying glass."""

from ..camera import Camera
from ..canvas import Canvas
from ..fields import Array
from ..materials import CRIMSON, DARK_IRON, GOLD, LEATHER
from ..palette import Ramp
from ..sculpt import Figure, Material
from .parts import BOB, SIDES, SWAY


def _quilting(x: Array, y: Array, z: Array) -> Array:
    return (((x + y) % 6 < 1) | ((x - y) % 6 < 1)) * -0.8


_JACKET = Material(Ramp.VIOLET, 1.4, 4.4, pattern=_quilting)
_SKIN = Material(Ramp.EARTH, 6.4, 9.2)
_HAIR = Material(Ramp.STONE, 7, 10.4)


def collector(frame: int) -> Canvas:
    figure, lift = Figure(), BOB[frame]
    figure.lathe((0, 0, 0), [(17, 22), (18, 36), (17, 48), (14, 60), (5, 66)], _JACKET, 0.8)
    figure.ball((0, 46, 9), (9, 16, 7), Material(Ramp.GOLD, 2.6, 5.4))
    figure.ball((0, 61, 9), (4.6, 5, 3), _HAIR)
    figure.ball((0, 76, 3), (10, 11, 9), _SKIN)
    figure.ball((0, 74.5, 13), (2.4, 2.8, 2.4), Material(Ramp.RED, 6, 8))
    figure.lathe((0, 84, 3), [(8.4, 0), (6.4, 11), (0, 11.2)], CRIMSON)
    figure.limb([(0, 96, 4, 0.7), (8, 95, 6, 0.7), (10 + SWAY[frame], 86, 7, 1.6)], GOLD, True)
    for y in (38, 44, 50):
        figure.ball((0, y, 16), 1.2, DARK_IRON)
    for side in SIDES:
        figure.limb([(side * 7, 24, 0, 6), (side * 7, 6, 0, 4.4)], Material(Ramp.IRON, 1.4, 4))
        figure.ball((side * 8, 3, 5), (5.4, 3.2, 8), LEATHER)
        lapel = [(side * 6, 64, 8, 2), (side * 10, 52, 13, 2.8), (side * 7, 32, 14, 1.2)]
        figure.limb(lapel, CRIMSON, True)
        figure.ball((side * 2.8, 63.5, 12), (2.8, 2, 1.4), Material(Ramp.PINE, 3, 6))
        figure.ball((side * 10, 77, 3), (3.4, 6, 4), _HAIR)
        whisker = [(1.4, 71.5, 1.8), (6, 69.5, 2.2), (11, 70.5, 1.4), (12.5, 75, 0.6)]
        figure.limb([(side * x, y, 13, r) for x, y, r in whisker], _HAIR, True)
        figure.limb([(side * 2.4, 81.5, 12, 1), (side * 7, 82 + lift / 2, 10, 1.2)], _HAIR)
    figure.limb([(14, 58, 0, 5), (25, 46, 0, 4.4), (18, 37, 9, 3.8)], _JACKET)
    figure.ball((16, 36, 12), 3.4, _SKIN)
    figure.limb([(-14, 58, 0, 5), (-23, 46, 4, 4.4), (-25, 53 + lift, 12, 3.8)], _JACKET)
    figure.ball((-25, 56 + lift, 15), 3.4, _SKIN)
    figure.limb([(-25, 53 + lift, 16, 1.2), (-25, 65 + lift, 16, 1.2)], GOLD)
    figure.hoop((-25, 72 + lift, 16), 6.4, 1.1, GOLD)
    figure.ball((-25, 72 + lift, 16), (6, 6, 1.2), Material(Ramp.BLUE, 5.4, 7.4, 2))
    camera = Camera(72, 102, 0, 2, 1.5)
    canvas = camera.shoot(figure)
    u, v = camera.project((0, 79, 12))
    eye = {"w": (Ramp.BONE, 8), "k": (Ramp.IRON, 1), "g": (Ramp.GOLD, 4)}
    canvas.stamp(u - 6, v, "wkw wkw" if frame < 3 else "... kkk", eye)
    canvas.stamp(u + 1, round(v) - 2, ".gggg. g....g gwkw.g gwkw.g g....g .gggg. .....g", eye)
    return canvas


def portrait() -> Canvas:
    canvas, head = Canvas(32, 40), collector(0)
    canvas.paint(canvas.all, Ramp.PINE, 4.4 - canvas.radius(12, 14) / 11)
    head.erase(abs(head.x - 35.5) > 16)
    canvas.over(head, -20, -2)
    canvas.paint(~canvas.rect(1, 1, 30, 38), Ramp.GOLD, 5 - 2 * (canvas.x + canvas.y > 35))
    return canvas
