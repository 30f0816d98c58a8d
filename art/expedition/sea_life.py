"""The grotto's creatures."""

import numpy as np

from ..camera import Camera
from ..canvas import Canvas
from ..fields import Array, dither
from ..palette import Ramp
from ..sculpt import Figure, Material, Vector
from .parts import BOB, IVORY, SIDES, SWAY, VOID


def _speckles(x: Array, y: Array, z: Array) -> Array:
    return np.asarray((np.sin(x * 0.9 + np.sin(y)) * np.sin(y * 0.8 + z * 0.5) > 0.72) * 1.2)


def _scales(x: Array, y: Array, z: Array) -> Array:
    return np.asarray(((y + abs(x % 6 - 3)) % 5 < 1) * -0.9)


def _eye(figure: Figure, at: Vector, size: float, pupil: tuple[float, float]) -> None:
    figure.ball(at, size, Material(Ramp.GOLD, 5, 7.6))
    figure.ball((at[0], at[1], at[2] + size), (*pupil, 1), VOID)


def crab(frame: int) -> Canvas:
    figure, shell = Figure(), Material(Ramp.RED, 2.2, 6.6, 1, _speckles)
    y = 25 + frame % 2
    figure.ball((0, y + 3, 0), (27, 13, 17), shell)
    figure.ball((0, y - 4, 5), (20, 9, 13), Material(Ramp.BONE, 3.6, 7, pattern=_scales))
    figure.ball((0, y, 17), (7, 2 + frame % 2, 2), VOID)
    for x in range(-20, 21, 8):
        top = y + 15 - abs(x) / 4
        figure.limb([(x, top - 2, -2, 3), (x * 1.15, top + 5, -2, 0.6)], shell)
    for side in SIDES:
        for index in range(3):
            step, z = (frame + index) % 2 * 2, 4 - index * 7
            knee = (side * (31 + index * 6), y - 3 + index * 3 + step, z, 2.6)
            toe = (side * (28 + index * 10), 1 + step, z, 0.7)
            figure.limb([(side * 18, y - 3, z, 3), knee, toe], shell)
        figure.limb([(side * 7, y + 9, 12, 2), (side * 8, y + 20, 14, 1.5)], shell)
        _eye(figure, (side * 8, y + 22, 14), 3.8, (1.4, 2.4))
        size, gape = 1.25 if side < 0 else 0.85, 2 + BOB[(frame + side + 1) % 4] * 2
        x, palm = side * 33, y + 17 + SWAY[frame] * side * 2
        figure.limb([(side * 20, y, 10, 4), (side * 36, y + 3, 14, 4), (x, palm, 18, 4)], shell)
        figure.ball((x, palm, 18), (9 * size, 10 * size, 6), shell)
        for jaw in SIDES:
            bend = (x + jaw * (7 + gape) * size, palm + 15 * size, 18, 3.6 * size)
            tip = (x + jaw * gape, palm + 24 * size, 18, 0.6)
            figure.limb([(x + jaw * 4, palm + 4, 18, 5 * size), bend, tip], shell, True)
    return Camera(104, 80, 0, 8, 3).shoot(figure)


def jelly(frame: int) -> Canvas:
    figure, swell, y = Figure(), BOB[frame], 52 + BOB[frame]
    for index, x in enumerate(range(-18, 19, 4)):
        thick = abs(x) < 7
        strand = [
            (
                x * (1 - drop / 160) + np.sin(drop / 6 + index - frame * np.pi / 2) * drop / 13,
                y - drop,
                4 if thick else -2,
                (3.2 - drop / 17) if thick else 0.8,
            )
            for drop in range(0, 40 + index * 7 % 12, 5)
        ]
        look = Material(Ramp.ROSE, 2.6, 5.4) if thick else Material(Ramp.BLUE, 5, 8)
        figure.limb(strand, look, True)
    bell = [((23 - swell) * np.cos(t), (22 + swell) * np.sin(t)) for t in np.linspace(0, 1.57, 12)]
    figure.lathe((0, y, 0), bell, Material(Ramp.VIOLET, 3.2, 6.4, 1.5), 0.7, (12, 0.03))
    for turn in np.linspace(-1.6, 1.6, 11):
        rim = (np.sin(turn) * (22 - swell), y, np.cos(turn) * 16)
        figure.ball(rim, 3, Material(Ramp.BLUE, 5, 8))
    canvas = Camera(60, 84, 0, 2).shoot(figure)
    glow = np.maximum(2.2 - canvas.radius(30, 74 - y) / 6, 0) + dither(canvas.shape) * 0.5
    canvas.shade((canvas.ramp == Ramp.VIOLET) & (canvas.tone > 1.5), glow)
    for x in (22, 35):
        canvas.stamp(x, 70 - y, ".k. kwk kkk kkk .k.", {"k": (Ramp.VIOLET, 1), "w": (Ramp.BLUE, 8)})
    return canvas


def angler(frame: int) -> Canvas:
    figure, hide = Figure(), Material(Ramp.PINE, 1.6, 6.4, 0.8, _scales)
    fin = Material(Ramp.MOSS, 3, 7)
    y, gape = 30 + SWAY[frame], 8 + BOB[frame]
    figure.ball((0, y, 0), (25, 24, 18), hide)
    figure.ball((0, y - 5, 15), (18, gape + 1, 6), Material(Ramp.RED, 0, 1.6))
    figure.hoop((0, y - 5, 18), 19, 2.4, Material(Ramp.PINE, 3, 7), (gape + 2) / 19)
    for x in np.linspace(-15, 15, 7):
        lip = (gape + 1) * np.sqrt(1 - (x / 19) ** 2)
        figure.limb([(x, y - 5 - lip, 22, 1.6), (x * 1.05, y + 4 - lip, 24, 0.4)], IVORY)
        if x < 15:
            figure.limb([(x + 2.5, y - 6 + lip, 21, 1.3), (x + 2.5, y - 11 + lip, 22, 0.4)], IVORY)
    for side in SIDES:
        _eye(figure, (side * 13, y + 13, 13), 5, (1.6, 3))
        figure.limb([(side * 6, y + 15, 19, 1.8), (side * 19, y + 20, 14, 1.8)], hide)
        for ray in range(5):
            angle = (ray - 2.6) * 0.27 + SWAY[frame] * 0.25
            end = (side * (22 + 18 * np.cos(angle)), y - 3 + 18 * np.sin(angle), -2, 1.4)
            figure.limb([(side * 22, y - 3, -2, 2.4), end], fin)
        figure.limb([(side * 11, y + 19, -4, 3), (side * 18, y + 30, -4, 0.5)], fin)
    lure = (10 + SWAY[frame] * 2, y + 35, 22)
    rod = [(0, y + 21, 4, 1.8), (-4, y + 44, 8, 1.2), (9, y + 50, 16, 1), (*lure, 0.8)]
    figure.limb(rod, hide, True)
    figure.ball(lure, 4.6, Material(Ramp.GOLD, 6.4, 8.4))
    camera = Camera(88, 84, 0, 2)
    canvas = camera.shoot(figure)
    canvas.glint(*camera.project(lure), 6 + BOB[frame])
    return canvas


def octopus(frame: int) -> Canvas:
    figure, skin = Figure(), Material(Ramp.VIOLET, 1.6, 5.4, 1, _speckles)
    y = 52 + BOB[frame]
    figure.ball((0, y + 26, -6), (26, 31, 20), skin)
    figure.ball((0, y - 4, 4), (22, 19, 16), skin)
    arms = (
        ((16, 38), (46, 40), (60, 70), (50, 98), (38, 90), (44, 82)),
        ((14, 34), (40, 18), (64, 24), (70, 46), (60, 48), (61, 41)),
        ((10, 34), (22, 12), (42, 2), (58, 6), (56, 15), (50, 12)),
        ((4, 36), (6, 18), (12, 4), (26, 4), (26, 14), (20, 13)),
    )
    for side in SIDES:
        _eye(figure, (side * 12, y + 2, 16), 6.4, (4.4, 1.5))
        figure.limb([(side * 4, y + 5, 23, 2.4), (side * 20, y + 11, 17, 2.6)], skin)
        for index, arm in enumerate(arms):
            phase, z = frame * np.pi / 2 + index * 2 + side, index * 6
            knots = [
                (side * x + np.sin(phase + k) * k * 0.6, v + np.cos(phase) * k / 2, z, 7 - k * 1.2)
                for k, (x, v) in enumerate(arm)
            ]
            figure.limb(knots, skin, True)
            path = np.array(knots)
            for before, at, after in zip(path, path[1:4], path[2:]):
                for u, v, _, r in ((before + at) / 2, (before + at * 6 + after) / 8):
                    figure.ball((u, v - 1, z + r), (r * 0.42, r * 0.42, 1), IVORY)
    return Camera(152, 118, 0, 3, 3).shoot(figure)
