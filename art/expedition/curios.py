"""The fifteen curios, each at most 36 pixels each way, and the glass case that shows one."""

from collections.abc import Callable

import numpy as np

from ..camera import Camera
from ..canvas import Canvas
from ..fields import Array, dither, inset, noise
from ..materials import CRIMSON, GOLD, STEEL, TIMBER
from ..palette import Ramp
from ..relics import idol
from ..runes import inscribe
from ..sculpt import Figure, Material
from .parts import IVORY, SIDES, VOID

_RUBY = Material(Ramp.RED, 3, 6, 2)
_SAPPHIRE = Material(Ramp.BLUE, 2.4, 6, 2)
_GLASS = Material(Ramp.BLUE, 5, 7.4, 2)
_JADE = Material(Ramp.PINE, 3, 7, 1)


def _shot(figure: Figure) -> Canvas:
    return Camera(40, 42, 0, 8, 3).shoot(figure)


def _snail() -> Canvas:
    figure = Figure()
    figure.limb([(17, 2, 0, 1), (0, 3, 0, 4), (-13, 3, 0, 4), (-13, 16, 0, 3.4)], STEEL, True)
    for x in (-17, -10):
        figure.limb([(-13, 17, 0, 0.8), (x, 25, 0, 0.8)], STEEL)
        figure.ball((x, 26, 0), 1.8, _RUBY)
    coil = [
        (4 + np.cos(t) * t * 0.75, 16 + np.sin(t) * t * 0.75, 7 - t / 2, 1.6 + t / 4.2)
        for t in np.linspace(0, 11.4, 40)
    ]
    figure.limb(coil, GOLD, True)
    return _shot(figure)


def _cup_scales(x: Array, y: Array, z: Array) -> Array:
    return np.asarray(((y + abs(x % 4 - 2)) % 3.4 < 1) * -1.8)


def _acorn() -> Canvas:
    figure = Figure()
    figure.lathe((0, 0, 0), [(0, 0), (2, 2), (7, 5), (10, 12), (10, 20)], STEEL)
    cup = [(10, 18), (12, 19), (11, 24), (6, 28), (0, 29)]
    figure.lathe((0, 0, 0), cup, Material(Ramp.GOLD, 2.4, 6.4, 1, _cup_scales))
    figure.limb([(0, 28, 0, 1.6), (-3, 35, 0, 1.2)], GOLD)
    figure.ball((8, 32, 0), (7, 3, 1), _JADE, 20)
    return _shot(figure)


def _egg() -> Canvas:
    figure = Figure()
    figure.lathe((0, 0, 0), [(8, 0), (3, 3), (6, 7)], GOLD)
    figure.ball((0, 19, 0), (11, 14, 11), _SAPPHIRE)
    figure.lathe((0, 17, 0), [(11.6, 0), (11.6, 3)], GOLD)
    figure.hoop((0, 19, 0), 11, 0.9, GOLD, 1.27)
    figure.ball((0, 35, 0), 2.2, GOLD)
    for x, y, z in ((0, 18.5, 12), (-7, 18.5, 9.6), (7, 18.5, 9.6)):
        figure.ball((x, y, z), 2.3, _RUBY)
    for x, y in ((-4, 26), (4, 26), (-4, 12), (4, 12)):
        figure.ball((x, y, 9), 1.4, IVORY)
    return _shot(figure)


def _firefly() -> Canvas:
    figure = Figure()
    figure.lathe((0, 0, 0), [(10, 0), (12, 3), (12, 22), (7, 27), (8, 30)], _GLASS)
    figure.lathe((0, 29, 0), [(6, 0), (7, 5), (0, 5.2)], TIMBER)
    canvas = _shot(figure)
    inside = (inset(canvas.ramp == Ramp.BLUE, 3) > 2) & (canvas.y > 13)
    canvas.paint(inside, Ramp.VIOLET, canvas.y / 5 - 1.6 + dither(canvas.shape))
    canvas.paint(inside & (canvas.y + dither(canvas.shape) * 4 > 31), Ramp.RED, 7)
    for x, y in ((15, 19), (24, 23), (18, 28), (25, 16)):
        canvas.glint(x, y, 1)
    return canvas


def _rose() -> Canvas:
    figure = Figure()
    figure.lathe((0, 0, 0), [(8, 0), (7, 2), (0, 4)], GOLD)
    figure.limb([(0, 2, 0, 1.2), (2, 11, 0, 1.2), (0, 22, 0, 1.2)], _JADE, True)
    for side in SIDES:
        figure.ball((side * 7, 11 + side * 2, 0), (6, 2.6, 1), _JADE, side * 30)
    for ring, (reach, size) in enumerate(((6.6, 4.8), (3.4, 3.6), (0.5, 2.4))):
        for turn in np.arange(5) * 1.257 + ring * 0.7:
            at = (np.sin(turn) * reach, 26 + np.cos(turn) * reach, ring * 5)
            figure.ball(at, (size, size, 2), Material(Ramp.ROSE, 1.8, 4.6, 2))
    return _shot(figure)


def _owl() -> Canvas:
    """The idol, off its plinth."""
    canvas = Canvas(40, 46)
    canvas.over(idol(3), -4, 0)
    canvas.erase(canvas.ramp == Ramp.SLATE)
    return canvas


def _hourglass() -> Canvas:
    figure = Figure()
    figure.lathe((0, 0, 0), [(6, 3), (7.6, 8), (1.4, 17), (6, 23)], _GLASS)
    figure.lathe((0, 0, 0), [(6, 23), (7.6, 27), (6, 32)], Material(Ramp.RED, 5, 8))
    for y in (0, 32):
        figure.lathe((0, y, 0), [(13, 0), (13, 3), (0, 3.1)], GOLD, 0.7)
    for side in SIDES:
        figure.limb([(side * 11, y, 0, r) for y, r in ((3, 1), (17, 1.8), (32, 1))], TIMBER)
    canvas = _shot(figure)
    canvas.paint(canvas.rect(20, 15, 1, 14), Ramp.RED, 6)
    return canvas


def _bell() -> Canvas:
    figure = Figure()
    figure.lathe((0, 0, 0), [(15, 1), (11, 6), (9, 14), (8, 20), (4, 24), (0, 25)], STEEL)
    figure.lathe((0, 0, 0), [(15.6, 0), (14, 3)], GOLD)
    figure.hoop((0, 30, 0), 4.6, 1.5, GOLD)
    canvas = _shot(figure)
    inscribe(canvas, 13, 26, "hush", Ramp.IRON, 2)
    return canvas


def _skull() -> Canvas:
    figure = Figure()
    figure.ball((0, 20, 0), (13, 12, 11), _JADE)
    figure.ball((0, 8, 4), (8.6, 8, 7), _JADE)
    figure.ball((0, 12, 11), (1.6, 2.4, 1), VOID)
    for side in SIDES:
        figure.ball((side * 5.4, 18, 9.4), (4, 4, 2), VOID)
        figure.ball((side * 5.4, 18, 11.4), 1.7, _RUBY)
    for x in range(-6, 7, 3):
        figure.ball((x, 6, 11 - abs(x) / 3), (1.1, 2.4, 1), GOLD)
    return _shot(figure)


def _crown() -> Canvas:
    figure = Figure()
    figure.ball((0, 12, 0), (12, 12, 10), CRIMSON)
    figure.lathe((0, 1, 0), [(15, 0), (14, 2), (14, 7), (15, 9)], GOLD, 0.8)
    for index, turn in enumerate(np.linspace(-1.5, 1.5, 5)):
        x, z = np.sin(turn) * 13, np.cos(turn) * 11
        figure.limb([(x, 10, z, 3), (x * 1.25, 24, z, 0.7)], GOLD)
        figure.ball((x * 1.25, 25, z), 2, IVORY)
        figure.ball((x, 5.5, z + 1), 2.4, _RUBY if index % 2 else _SAPPHIRE)
    return _shot(figure)


def _conch() -> Canvas:
    figure, shell = Figure(), Material(Ramp.CLOUD, 2.6, 7, 1)
    figure.limb([(-15, 3, 0, 1.4), (-5, 11, 0, 8), (2, 16, 0, 10)], shell)
    for x, y, size in ((8, 23, 6.6), (12, 28, 4), (15, 32, 2)):
        figure.ball((x, y, 0), size, shell)
    for x, y in ((-7, 30), (0, 33), (17, 16), (15, 8)):
        figure.limb([(3, 18, 2, 4), (x, y, 2, 0.6)], shell)
    figure.ball((-3, 10, 8), (10, 5, 2.6), Material(Ramp.ROSE, 3, 5), 38)
    figure.ball((-2, 11, 10), (7, 2, 1.4), Material(Ramp.ROSE, 1, 2), 38)
    return _shot(figure)


def _starfish() -> Canvas:
    figure = Figure()
    for turn in np.arange(5) * 2 * np.pi / 5 + 0.1:
        x, y = np.sin(turn), np.cos(turn)
        figure.limb([(0, 16, 0, 6), (x * 17, 16 + y * 17, 0, 1.2)], Material(Ramp.GOLD, 3.4, 7, 1))
        for reach in (6, 11):
            figure.ball((x * reach, 16 + y * reach, 6 - reach / 3.5), 1.3, _SAPPHIRE)
    return _shot(figure)


def _ship() -> Canvas:
    figure = Figure()
    figure.limb([(-7, 15, 0, 11), (1, 15, 0, 11)], _GLASS)
    figure.limb([(10, 15, 0, 3.6), (15, 15, 0, 3.4)], _GLASS)
    figure.ball((17, 15, 3), (2, 3, 2), CRIMSON)
    for x in (-10, 4):
        figure.box((x, 0, 4), (4, 6, 12), TIMBER)
    canvas = _shot(figure)
    canvas.paint((inset(canvas.ramp == Ramp.BLUE, 3) > 2) & (canvas.y > 29), Ramp.BLUE, 3)
    rows = """
        .....mrr...... .....m...mr... ...wwmw..m.... ..wwwmw.wmw... ..wwwmwwwmww.. .wwwwmwwwmww..
        .sswwmsswmsss. .....m...m.... mm...m...m..mm .mhhhhhhhhhhm. ..mmmmmmmmmm..
    """
    paints = {"m": (Ramp.WOOD, 2), "h": (Ramp.WOOD, 5), "w": (Ramp.BONE, 8), "s": (Ramp.BONE, 5)}
    canvas.stamp(10, 19, rows, {**paints, "r": (Ramp.RED, 5)})
    return canvas


def _helmet() -> Canvas:
    figure, copper = Figure(), Material(Ramp.WOOD, 3, 7, 2)
    figure.lathe((0, 0, 0), [(16, 0), (14, 4), (9, 7), (9, 10)], GOLD, 0.7)
    figure.ball((0, 20, 0), 13, copper)
    figure.ball((0, 20, 11), (7, 7, 3), Material(Ramp.BLUE, 1, 3, 4))
    figure.hoop((0, 20, 12), 7.6, 1.6, GOLD)
    figure.limb([(0, 32, 0, 2.4), (0, 35, 0, 2.4)], GOLD)
    for side in SIDES:
        figure.ball((side * 13, 20, 1), (2.6, 5.4, 5), GOLD)
        figure.limb([(side * 2.4, 14, 14.5, 0.6), (side * 2.4, 26, 14.5, 0.6)], GOLD)
    return _shot(figure)


def _pearl() -> Canvas:
    figure = Figure()
    for turn in np.linspace(-1.25, 1.25, 7):
        rib = [(0, 6, -8, 2), (np.sin(turn) * 15, 11 + np.cos(turn) * 20, -8, 4)]
        figure.limb(rib, Material(Ramp.VIOLET, 2, 5.6))
    figure.lathe((0, 0, 2), [(10, 0), (5, 3), (9, 7)], GOLD)
    figure.ball((0, 15, 3), 10, Material(Ramp.CLOUD, 2.6, 7, 2))
    return _shot(figure)


CURIOS: dict[str, Callable[[], Canvas]] = {
    "snail": _snail,
    "acorn": _acorn,
    "egg": _egg,
    "firefly": _firefly,
    "rose": _rose,
    "owl": _owl,
    "hourglass": _hourglass,
    "bell": _bell,
    "skull": _skull,
    "crown": _crown,
    "conch": _conch,
    "starfish": _starfish,
    "ship": _ship,
    "helmet": _helmet,
    "pearl": _pearl,
}


def glinting(name: str, frame: int) -> Canvas:
    canvas = CURIOS[name]()
    canvas.glint(*((8, 9, 3), (32, 12, 2), (31, 30, 3), (7, 27, 2))[frame])
    return canvas


def case(name: str | None) -> Canvas:
    """A glazed cabinet on turned legs, lit inside once it holds something."""
    canvas, figure = Canvas(68, 116), Figure()
    for side in SIDES:
        leg = [(3.4, 0), (2, 4), (2.4, 16), (4.4, 26), (2.2, 31), (3.6, 36)]
        figure.lathe((side * 23, 0, 0), leg, TIMBER)
    figure.limb([(-23, 10, 0, 1.5), (0, 10, 0, 2.6), (23, 10, 0, 1.5)], TIMBER)
    canvas.over(Camera(68, 116, 0, 0, 1).shoot(figure))
    wood = 4 + noise(canvas.shape, 9, 2, 0.2) * 0.5
    canvas.badge(canvas.rect(7, 14, 54, 58) | canvas.disc(34, 17, 20, 0.6), Ramp.WOOD, wood, 2)
    glass = canvas.rect(12, 18, 44, 50)
    glow = 3.6 - canvas.radius(34, 44) / 14 if name else 1.3 - canvas.radius(34, 44) / 60
    canvas.paint(glass, Ramp.RED if name else Ramp.IRON, glow + dither(canvas.shape) * 0.7)
    canvas.emboss(canvas.disc(34, 66, 19, 0.22) & glass, Ramp.BLUE, 2.6)
    if name:
        curio = CURIOS[name]()
        canvas.over(curio, 14, 66 - curio.height)
    gleam = (abs(canvas.x + canvas.y - 42) < 2) | (canvas.x + canvas.y == 48)
    canvas.shade(glass & gleam, 1.6)
    canvas.paint(glass & (inset(glass, 2) < 2), Ramp.GOLD, 4.6 - (canvas.x + canvas.y > 78))
    canvas.badge(canvas.rect(4, 13, 60, 3), Ramp.WOOD, 5.4)
    canvas.badge(canvas.rect(4, 70, 60, 12), Ramp.WOOD, wood + 0.6, 2)
    canvas.badge(canvas.disc(34, 7, 3.4), Ramp.GOLD, 5, 2)
    canvas.badge(canvas.rect(23, 73, 22, 7), Ramp.GOLD if name else Ramp.BONE, 5)
    if name:
        inscribe(canvas, 25, 74, name[:5], Ramp.GOLD, 1)
    return canvas
