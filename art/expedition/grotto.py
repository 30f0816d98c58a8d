"""The drowned grotto: its reef, its sand, and what grows there."""

import numpy as np

from ..camera import Camera
from ..canvas import GROUND, WALL, Canvas
from ..fields import Array, Random, blur, cells, dither, fractal, inset, noise, per_label
from ..fields import relief, shift
from ..masonry import arch_labels, lay, pebbles
from ..materials import GOLD
from ..palette import Ramp
from ..sculpt import Figure, Material, Vector, rotation
from .parts import BOB, IVORY


def _warped_cells(canvas: Canvas, step: float, seed: int, warp: float) -> Array:
    dx, dy = (noise(canvas.shape, 16, seed + axis) * warp for axis in (1, 2))
    rows = (canvas.y + dy).astype(int) % canvas.height
    columns = (canvas.x + dx).astype(int) % canvas.width
    return np.asarray(cells(canvas.shape, step, seed)[rows, columns])


def _caustics(canvas: Canvas, step: float, seed: int) -> Array:
    """The net of light that waves throw, from 0 to 1."""
    labels = _warped_cells(canvas, step, seed, 5)
    seams = (labels != shift(labels, 1, 0)) | (labels != shift(labels, 0, 1))
    return np.asarray(np.minimum(blur(seams, 3) * 2.4, 1))


def _branch(figure: Figure, root: Vector, lean: float, size: float, look: Material) -> None:
    x, y, z = root
    tip = (x + np.sin(lean) * size, y + np.cos(lean) * size, z + np.sin(size * 7 + x) * 2)
    figure.limb([(*root, 0.6 + size / 6), (*tip, 0.6 + size / 8)], look)
    if size > 5:
        for turn, shrink in ((-0.52, 0.74), (0.46, 0.68)):
            _branch(figure, tip, lean * 0.8 + turn, size * shrink, look)


def _sponges(figure: Figure, x: float, ramp: Ramp) -> None:
    for dx, z, height in ((-6, 8, 14), (0, 6, 25), (7, 9, 18)):
        tube = [(2.4, 0), (4, height * 0.6), (4.2, height), (2.8, height)]
        figure.lathe((x + dx, 0, z), tube, Material(ramp, 2.4, 6.2))
        figure.ball((x + dx, height - 0.4, z), (2.9, 0.6, 2.9), Material(ramp, 1, 1))


def _growth(ramp: Ramp, size: float) -> Canvas:
    figure = Figure()
    _branch(figure, (0, 0, 0), 0.1, size, Material(ramp, 2.2, 5.8))
    return Camera(64, 60).shoot(figure)


def _rock(seed: int) -> Canvas:
    canvas = Canvas(*WALL)
    labels = _warped_cells(canvas, 36, 5, 4) + 1
    seams = lay(canvas, labels, Ramp.HAZE, 3, 8)
    dome = blur(inset(~seams, 10), 3)
    tone = canvas.tone + relief(dome) * 1.2 + np.interp(canvas.y, (0, 160), (2.6, 0.6))
    canvas.paint(canvas.all, Ramp.IRON, tone * 0.8 + per_label(labels, 3) * 0.3 - seams * 0.8)
    canvas.shade(~seams, _caustics(canvas, 30, 2) * np.interp(canvas.y, (0, 110), (1.1, 0)))
    weed = fractal(canvas.shape, 26, seed) + noise(canvas.shape, 2, 1, 3) * 0.3 + canvas.y / 260
    canvas.paint(weed > 0.72, Ramp.PINE, canvas.tone + 0.5 + noise(canvas.shape, 2, 6, 2))
    rng = Random(3)
    shell = {"a": (Ramp.BONE, 7.0), "b": (Ramp.BONE, 4.0), "k": (Ramp.IRON, 1.0)}
    for x, y in ((30, 52), (140, 30), (168, 96), (76, 110)):
        for dx, dy in rng.uniform(-9, 9, (6, 2)):
            canvas.stamp(x + dx, y + dy, ".aab. aakbb abbbk .kkk.", shell)
    return canvas


def _drift(canvas: Canvas) -> Canvas:
    """Sand banked against the foot of a wall."""
    top = 151 + noise((1, canvas.width), 24, 3)[0] * 4
    tone = 5.4 + (canvas.y < top + 1.5) + noise(canvas.shape, 2, 2) * 0.5
    canvas.paint(canvas.y > top, Ramp.BONE, tone)
    return canvas


def _starfish(canvas: Canvas, x: int, y: int, size: float) -> None:
    star = canvas.radius(x, y) < size * (0.62 + 0.38 * np.cos(canvas.angle(x, y) * 5 + 1))
    canvas.badge(star, Ramp.RED, 6, 2)


def reef() -> Canvas:
    canvas, clump = _rock(4), Figure()
    canvas.over(_growth(Ramp.ROSE, 17), 14, 98)
    _sponges(clump, 0, Ramp.GOLD)
    canvas.over(Camera(30, 34, 0, 18, 5).shoot(clump), 128, 124)
    _starfish(canvas, 118, 66, 10)
    return _drift(canvas)


def other_reef() -> Canvas:
    canvas, ledge = _rock(9), Figure()
    _sponges(ledge, 0, Ramp.VIOLET)
    canvas.over(Camera(30, 34, 0, 18, 5).shoot(ledge), 40, 124)
    canvas.over(_growth(Ramp.GOLD, 10), 22, 22)
    canvas.over(_growth(Ramp.RED, 15), 96, 98)
    return _drift(canvas)


def ruin() -> Canvas:
    """The same reef, grown round a drowned shrine."""
    canvas, frame = _rock(4), Canvas(*WALL)
    hollow = canvas.arch(96, 70, 27)
    canvas.paint(hollow, Ramp.BLUE, 0.9 + shift(hollow, 7, 8) * 0.9 + dither(canvas.shape) * 0.4)
    lay(frame, arch_labels(frame, 96, 70, 26, 38, 7), Ramp.SLATE, 7, 9, 0.9)
    canvas.shade(shift(frame.solid, 3, 3), -1.4)
    canvas.over(frame.outline())
    prongs = canvas.line([(84, 66), (85, 84), (96, 91), (107, 84), (108, 66)], 3)
    trident = prongs | canvas.rect(95, 60, 3, 100)
    for x, y in ((84, 60), (96, 53), (108, 60)):
        trident |= canvas.polygon([(x, y), (x + 4, y + 9), (x - 4, y + 9)])
    canvas.badge(trident, Ramp.GOLD, 4.4)
    canvas.over(_growth(Ramp.RED, 14), 112, 99)
    canvas.over(_growth(Ramp.VIOLET, 11), 24, 99)
    return _drift(canvas)


def sand() -> Canvas:
    canvas = Canvas(*GROUND)
    ripples = np.sin(canvas.y * np.pi / 8 + noise(canvas.shape, 32, 2) * 3.4)
    tone = 4.7 + ripples * 0.45 + noise(canvas.shape, 1.5, 1) * 0.3
    canvas.paint(canvas.all, Ramp.BONE, tone + _caustics(canvas, 42, 6) * 1.7)
    pebbles(canvas, Ramp.IRON, 5, 44, 3.4, 2)
    _starfish(canvas, 92, 38, 7)
    return canvas


def surface() -> Canvas:
    """The underside of the waves."""
    canvas = Canvas(*GROUND)
    light = _caustics(canvas, 32, 11)
    tone = 3.4 + blur(light, 14) * 2.2 + light * 1.9 + noise(canvas.shape, 40, 3) * 0.6
    canvas.paint(canvas.all, Ramp.BLUE, tone + dither(canvas.shape) * 0.4)
    return canvas


def kelp(frame: int) -> Canvas:
    figure = Figure()
    for stalk, (root, height) in enumerate(((-13, 78), (1, 116), (14, 94))):
        look = Material(Ramp.MOSS if stalk == 1 else Ramp.LEAF, 2.6, 7)
        stem = [
            (root + np.sin(y / 17 + stalk * 2 - frame * np.pi / 2) * y / 26, y, stalk % 2 * 5, 1.1)
            for y in range(0, height, 9)
        ]
        figure.limb(stem, look, True)
        for index, (x, y, z, _) in enumerate(stem[1:]):
            side = index % 2 * 2 - 1
            figure.ball((x + side * 5, y + 7, z), (2.8, 9, 1.2), look, -side * 33)
            figure.ball((x, y, z + 1), 1.8, GOLD)
    return Camera(60, 128).shoot(figure)


def coral() -> Canvas:
    figure = Figure()
    figure.ball((0, 2, 0), (27, 11, 12), Material(Ramp.IRON, 2, 5.6))
    _branch(figure, (-4, 8, -2), -0.1, 23, Material(Ramp.RED, 3, 7.2))
    _sponges(figure, 19, Ramp.VIOLET)
    _branch(figure, (-20, 3, 10), -0.3, 9, Material(Ramp.GOLD, 3, 7))
    return Camera(96, 92, 0, 12, 5).shoot(figure)


def clam(opened: bool) -> Canvas:
    figure, valve = Figure(), Figure()
    for turn in np.linspace(-1.15, 1.15, 7):
        x, z = np.sin(turn), np.cos(turn)
        rib = [(0, 0, 0, 3), (x * 15, 9, z * 15, 5), (x * 26, 2, z * 27, 4.6)]
        valve.limb(rib, Material(Ramp.CLOUD, 1, 6.6), True)
    figure.add(valve, (0, 11, -12), rotation(roll=180))
    figure.ball((0, 12, 3), (24, 3, 13), Material(Ramp.ROSE, 2, 4.6))
    figure.add(valve, (0, 15, -12), rotation(pitch=-72 if opened else -5))
    return Camera(64, 56, 0, 14, 4).shoot(figure)


def air(frame: int) -> Canvas:
    canvas = Canvas(40, 64)
    small = [(x, (y - frame * 6) % 24 + 4, r) for x, y, r in ((12, 20, 4), (27, 12, 3), (19, 4, 2))]
    for x, y, radius in [(20, 46 - BOB[frame], 14), *small]:
        far = canvas.radius(x, y) / radius
        sheen = 6.6 + np.cos(canvas.angle(x, y) + 2.3) * 1.3
        canvas.paint((far < 1) & (far + dither(canvas.shape) * 0.45 > 0.68), Ramp.BLUE, sheen - 1)
        canvas.paint((far < 1) & (far > 1 - 1.4 / radius), Ramp.BLUE, sheen + 0.6)
        canvas.paint(canvas.disc(x - radius * 0.4, y - radius * 0.4, radius * 0.22), Ramp.BLUE, 8)
    return canvas


def whirlpool(frame: int) -> Canvas:
    """A funnel of water that reaches down through the sand."""
    figure = Figure()
    for strand in range(4):
        turns = np.linspace(0, 1, 50)
        angles = turns * 13 + (strand * 4 + frame) * np.pi / 8
        reach = 4 + turns**1.7 * 32
        coil = zip(reach * np.cos(angles), 5 + turns * 92, reach * np.sin(angles), 1.4 + turns * 2)
        look = Material(Ramp.BLUE, 5, 8.4) if strand % 2 else Material(Ramp.BLUE, 2.6, 5.6)
        figure.limb(list(coil), look)
    figure.ball((0, 1, 0), (24, 1, 20), Material(Ramp.BLUE, 0.6, 1))
    for turn in np.linspace(0, 2 * np.pi, 16, endpoint=False):
        figure.ball((np.cos(turn) * 26, 2, np.sin(turn) * 22), (5, 3, 4), IVORY)
    return Camera(84, 116, 0, 14, 9).shoot(figure)
