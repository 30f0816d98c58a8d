"""The magpie, and the beasts clipped from the hedge."""

import numpy as np

from ..camera import Camera
from ..canvas import Canvas
from ..fields import Random, scatter
from ..foliage import blossom, leaf
from ..materials import GOLD, TIMBER
from ..palette import Ramp
from ..sculpt import Figure, Material
from .parts import BOB, IVORY, SIDES, SWAY, VOID, glare

_BLACK = Material(Ramp.IRON, 0.8, 3.2, 1.5)
_SHEEN = Material(Ramp.BLUE, 1.4, 4.6, 1.5)
_WHITE = Material(Ramp.IRON, 6, 8.4)
_HEDGE = Material(Ramp.LEAF, 2.2, 7)
_MANE = Material(Ramp.GOLD, 1.6, 5)


def magpie(laden: bool, frame: int) -> Canvas:
    figure, beat = Figure(), (38, 14, -16, 10)[frame]
    y = 38 + BOB[frame]
    for feather in (-1, 0, 1):
        tip = (9 + feather * 4, y - 33 + abs(feather) * 5, -8, 1)
        figure.limb([(0, y - 6, -4, 2), (5 + feather * 2, y - 20, -6, 2.6), tip], _SHEEN, True)
    figure.ball((0, y, 0), (9, 12, 9), _BLACK)
    figure.ball((0, y - 4, 3), (7.4, 8, 7.4), _WHITE)
    figure.ball((0, y + 14, 4), 7.4, _BLACK)
    figure.limb([(0, y + 13, 10, 2.8), (0, y + 7, 17, 0.6)], GOLD)
    for side in SIDES:
        lift = np.radians(beat)
        wrist = np.array([7 + 15 * np.cos(lift), y + 6 + 15 * np.sin(lift)])
        for index in range(8):
            root = wrist + (np.array([7, y + 4]) - wrist) * index / 9
            angle = lift + 0.25 - index * 0.24
            end = root + np.array([np.cos(angle), np.sin(angle)]) * (22 - index)
            quill = [(side * root[0], root[1], -2, 2.6), (side * end[0], end[1], -2, 1.3)]
            figure.limb(quill, _WHITE if index < 4 else _SHEEN)
        figure.limb([(side * 6, y + 5, 1, 4.4), (side * wrist[0], wrist[1], 1, 3.6)], _BLACK)
        for toe in (-2, 0, 2):
            figure.limb([(side * 4, y - 11, 5, 1), (side * 4 + toe, y - 17, 8, 0.7)], GOLD)
    if laden:
        sack = [(0, 0), (7, 1.5), (9, 7), (6, 13), (2.4, 16), (5, 19)]
        figure.lathe((0, y - 35, 9), sack, Material(Ramp.WOOD, 3, 7), folds=(6, 0.06))
        figure.ball((0, y - 28, 18), (4, 4, 1), GOLD)
    camera = Camera(96, 80)
    canvas = camera.shoot(figure)
    glare(canvas, camera.project((0, y + 17, 10)), 1, Ramp.GOLD, 7)
    return canvas


def _leafy(canvas: Canvas) -> Canvas:
    """Covers the hedge and the mane in leaves, which keep the light that is under them."""
    rng, ramps, tones = Random(4), canvas.ramp.copy(), canvas.tone.copy()
    for x, y in reversed(scatter(canvas.shape, 3.3, 9)):
        ramp, tone = ramps[int(y), int(x)], tones[int(y), int(x)]
        angle, vary = rng.uniform(0.7, 2.4), rng.uniform(-0.7, 0.3)
        if ramp in (Ramp.LEAF, Ramp.GOLD) and tone > 1.5:
            leaf(canvas, (x, y), angle, 2.7, Ramp(ramp), tone + vary)
    return canvas


def topiary(frame: int) -> Canvas:
    """A lion, with a mane of autumn leaves."""
    figure, head = Figure(), 58 - BOB[frame]
    figure.ball((0, 30, -4), (18, 22, 16), _HEDGE)
    tail = [(18, 8, -10, 2), (36, 14, -10, 2), (33 + SWAY[frame] * 3, 38, -10, 1.6)]
    figure.limb(tail, TIMBER, True)
    figure.ball(tail[-1][:3], 5, _MANE)
    for side in SIDES:
        figure.ball((side * 20, 12, -6), (9, 12, 12), _HEDGE)
        figure.limb([(side * 11, 34, 10, 6.4), (side * 12, 6, 16, 5.6)], _HEDGE)
        figure.ball((side * 12, 5, 19), (7.4, 4.6, 7), _HEDGE)
        for claw in (-4, 0, 4):
            x = side * 12 + claw
            figure.limb([(x, 6, 26, 1.3), (x, 2.5, 29, 0.5)], IVORY)
        figure.ball((side * 12, head + 13, 18), 4.4, _HEDGE)
    for turn in np.linspace(0, 2 * np.pi, 13, endpoint=False) + np.pi / 2:
        u, v = np.cos(turn), np.sin(turn)
        figure.limb([(u * 14, head + v * 14, 10, 8), (u * 26, head + v * 25, 8, 2.4)], _MANE)
    figure.ball((0, head, 19), (13.5, 14, 10), _HEDGE)
    camera = Camera(88, 92, 0, 3, 2)
    canvas = _leafy(camera.shoot(figure))
    muzzle, gape = Figure(), BOB[frame]
    muzzle.ball((0, head - 10 - gape, 25), (6, 4 + gape, 3), Material(Ramp.RED, 0.6, 2.4))
    for side in SIDES:
        muzzle.ball((side * 4, head - 5, 28), (5, 3.6, 3), Material(Ramp.LEAF, 5, 9))
        muzzle.limb([(side * 4, head - 8, 29, 1.4), (side * 4, head - 13, 29, 0.5)], IVORY)
    muzzle.ball((0, head - 2, 32), (3.2, 2.2, 2), VOID)
    canvas.over(camera.shoot(muzzle))
    glare(canvas, camera.project((0, head + 4, 28)), 2, Ramp.FLAME, 6)
    return canvas


def stag(frame: int) -> Canvas:
    figure, head = Figure(), 78 - BOB[frame]
    figure.ball((9, 46, -18), (20, 15, 16), _HEDGE)
    figure.ball((0, 48, 0), (17, 19, 14), _HEDGE)
    figure.limb([(0, 54, 4, 12), (0, head, 10, 8)], _HEDGE)
    figure.ball((0, head + 2, 15), (10.5, 9, 9), _HEDGE)
    for side in SIDES:
        paw = max(0, SWAY[frame] * side) * 6
        figure.limb([(12 + side * 11, 40, -24, 6), (13 + side * 12, 20, -28, 3)], _HEDGE)
        figure.limb([(13 + side * 12, 20, -28, 2.2), (13 + side * 11, 1, -24, 2)], TIMBER)
        figure.limb([(side * 10, 40, 6, 6.4), (side * 11, 22 + paw, 10, 3.6)], _HEDGE)
        figure.limb([(side * 11, 22 + paw, 10, 2.6), (side * 10, 6 + paw, 9, 2)], TIMBER)
        figure.lathe((side * 10, 1 + paw, 9), [(4, 0), (2.6, 5), (0, 6)], _BLACK)
        figure.ball((side * 16, head + 6, 12), (7, 3, 2), _HEDGE, side * 20)
        beam = [(5, 8, 2.8), (18, 17, 2.4), (36, 22, 2), (42, 46, 0.7)]
        figure.limb([(side * x, head + y, 12, r) for x, y, r in beam], IVORY, True)
        for x, y, u, v in ((11, 13, 7, 31), (21, 18, 18, 41), (31, 23, 30, 45), (35, 27, 51, 30)):
            tine = [(side * x, head + y, 12, 1.9), (side * u, head + v, 14, 0.6)]
            figure.limb(tine, IVORY)
    camera = Camera(112, 130, 0, 3, 2)
    canvas = _leafy(camera.shoot(figure))
    snout = Figure()
    snout.limb([(0, head, 21, 5), (0, head - 11, 28, 3.8)], Material(Ramp.WOOD, 3, 7.4))
    snout.ball((0, head - 11, 32), (3.2, 2.4, 2), VOID)
    canvas.over(camera.shoot(snout))
    glare(canvas, camera.project((0, head + 4, 24)), 3, Ramp.FLAME, 6)
    for x, y in ((-12, 60), (5, 56), (-5, 45), (17, 50), (-28, head + 24), (17, head + 23)):
        blossom(canvas, *camera.project((x, y, 10)), Ramp.ROSE, 4, True)
    return canvas
