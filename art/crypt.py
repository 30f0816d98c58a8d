"""The crypt's walls, grounds and vault."""

import numpy as np

from .camera import Camera
from .canvas import GROUND, WALL, Canvas
from .doors import iron_bar, rivet
from .fields import Array, cells, inset, noise, shift
from .masonry import arch_labels, courses, crack, lay, moss
from .monuments import moulding
from .palette import Ramp
from .sculpt import Figure
from .skeleton import long_bone, skull


def _pillar(canvas: Canvas) -> None:
    """A round pillar astride the seam, so that neighbouring walls share it."""
    pillar = Canvas(*WALL)
    across = (pillar.x - 95.5) / 13
    tone = np.interp(across, (-1, -0.45, 0.2, 0.8, 1), (4.6, 7, 5.4, 3, 3.5))
    lay(pillar, (1 + (pillar.y + 10) // 30) * (abs(across) < 1), Ramp.SLATE, tone, 5, 0.55)
    for top, half, tones in ((0, 19, "8766542"), (7, 16, "3455432"), (18, 14, "8642")):
        moulding(pillar, 96 - half, top, half * 2, Ramp.SLATE, tones)
    for top, half, tones in ((140, 15, "786532"), (146, 18, "87555555444432")):
        moulding(pillar, 96 - half, top, half * 2, Ramp.SLATE, tones)
    pillar.outline()
    for reach in (3, 7):
        canvas.shade(shift(pillar.solid, 96 + reach, 0), -0.7)
    canvas.over(pillar, 96)


def wall() -> Canvas:
    canvas = Canvas(*WALL)
    joints = ((0, 44, 78, 120, 154), (0, 28, 62, 100, 138, 168), (0, 48, 86, 116, 150))
    rows = [
        (height, joints[i % 3]) for i, height in enumerate((18, 14, 19, 17, 19, 18, 19, 18, 18))
    ]
    tone = np.interp(canvas.y, (0, 50, 110, 160), (4.8, 5.8, 5.6, 4.6))
    gaps = lay(canvas, courses(canvas, rows), Ramp.SLATE, tone, 71)
    moulding(canvas, 0, 16, 192, Ramp.SLATE, "28633333333333752")
    zigzag = abs(canvas.y - 20.5 - abs(canvas.x % 12 - 6)) < 1.6
    canvas.emboss(zigzag & canvas.rect(0, 19, 192, 10), Ramp.SLATE, 5.8)
    crack(canvas, 128, 52, 36, 12)
    crack(canvas, 54, 104, 28, 5)
    moss(canvas, gaps, np.interp(canvas.y, (90, 160), (0, 0.75)), 3, 3.3)
    _pillar(canvas)
    return canvas


def candle_flame(canvas: Canvas, x: int, y: int) -> None:
    flame = {"a": (Ramp.FLAME, 7), "b": (Ramp.FLAME, 5), "c": (Ramp.FLAME, 3)}
    canvas.stamp(x, y, "..c. .cb. .bb. cbac cabc .ab. .cc.", flame)


def _candle(canvas: Canvas, x: int, height: int) -> None:
    canvas.badge(canvas.rect(x, 120 - height, 4, height), Ramp.BONE, 6.6)
    candle_flame(canvas, x, 112 - height)


def niche() -> Canvas:
    canvas = wall()
    hollow = canvas.arch(96, 80, 37) & (canvas.y < 121)
    canvas.paint(hollow, Ramp.SLATE, np.minimum(canvas.tone - 3, 2) - ~shift(hollow, 8, 9))
    for x in (63, 129):
        canvas.shade(hollow, np.maximum(2.4 - canvas.radius(x, 104) / 10, 0))
    frame = Canvas(*WALL)
    lay(frame, arch_labels(frame, 96, 80, 36, 46, 9) * (frame.y < 121), Ramp.SLATE, 6.6, 9, 0.6)
    canvas.shade(shift(frame.solid, 2, 2), -1.4)
    canvas.over(frame.outline())
    heap = Figure()
    for y in (2, 19):
        long_bone(heap, (-27 + y / 3, y, 0), (26 - y / 3, y + 12, 0), 1.7)
        long_bone(heap, (-25 + y / 3, y + 13, 4), (27 - y / 3, y, 4), 1.7)
    bones = Camera(72, 50).shoot(heap)
    bones.shade(bones.all, -2)
    canvas.over(bones, 60, 71)
    for count, y, dim in ((1, 67, 1.2), (2, 80, 1), (3, 93, 0.6), (4, 105, 0)):
        for index in range(count):
            skull(canvas, 96 - count * 7 + index * 14, y + (index * 5 + count) % 3 - 1, dim)
    canvas.shade(canvas.rect(48, 128, 100, 4), -1.6)
    moulding(canvas, 45, 120, 102, Ramp.SLATE, "98766542")
    _candle(canvas, 61, 13)
    _candle(canvas, 127, 9)
    return canvas


def bars() -> Canvas:
    canvas = Canvas(*WALL)
    for x in range(26, 176, 14):
        iron_bar(canvas, x, 10, 152)
    for y in (44, 116):
        canvas.badge(canvas.rect(0, y - 2, 192, 5), Ramp.IRON, 4 + noise(canvas.shape, 5, y) * 0.6)
        for x in range(26, 176, 14):
            rivet(canvas, x, y)
    labels = courses(canvas, [(15, (0, 52, 96, 140)), (135, ()), (10, (0, 68, 124))])
    lay(canvas, labels * ((canvas.y < 15) | (canvas.y > 149)), Ramp.SLATE, 5.2, 4)
    _pillar(canvas)
    return canvas


def _paving(canvas: Canvas) -> Array:
    u, v = (canvas.x + canvas.y + 1) // 64, (canvas.x - canvas.y + 128) // 64
    labels = 1 + (u + v) % 4 * 4 + (u - v) % 4
    joints = lay(canvas, labels, Ramp.STONE, 4.2 + (u + v) % 2 * 1.7, 17, 0.85)
    crack(canvas, 60, 20, 24, 3)
    crack(canvas, 98, 52, 22, 8)
    return joints


def floor() -> Canvas:
    canvas = Canvas(*GROUND)
    _paving(canvas)
    return canvas


def mossy_floor() -> Canvas:
    canvas = Canvas(*GROUND)
    # Drier at the edges, so that it also meets the bare floor well.
    moss(canvas, _paving(canvas), np.interp(canvas.radius(64, 64), (30, 70), (0.98, 0.72)), 21, 3.6)
    return canvas


def carpet() -> Canvas:
    canvas = Canvas(*GROUND)
    u, v = abs(canvas.x - 63.5), abs(canvas.y - 63.5)
    square, diamond = np.maximum(u, v), u + v
    weave = (canvas.x + canvas.y) % 2 * 0.25 + noise(canvas.shape, 13, 4) * 0.45
    canvas.paint(canvas.all, Ramp.RED, 3 + weave)
    canvas.paint((square < 46) & (abs(u % 12 - 6) + abs(v % 12 - 6) < 2.5), Ramp.RED, 4.2)
    canvas.paint((square > 48) & (square < 61), Ramp.RED, 1.8)
    beads = abs(square - 54.5) + abs(np.minimum(u, v) % 11 - 5.5) < 4
    canvas.paint(diamond < 38, Ramp.BLUE, 1.3 + weave)
    petals = canvas.radius(64, 64) < 14 + 8 * np.cos(np.arctan2(u, v) * 8)
    gold = beads | (abs(square - 48) < 1) | (abs(square - 61) < 1) | (abs(diamond - 38) < 2)
    canvas.paint(gold | petals, Ramp.GOLD, 3.7 + weave)
    canvas.paint(inset(petals, 3) > 2, Ramp.RED, 3.8)
    canvas.paint(diamond < 6, Ramp.GOLD, 5)
    return canvas


def vault() -> Canvas:
    canvas = Canvas(*GROUND)
    u, v = abs(canvas.x - 63.5), abs(canvas.y - 63.5)
    square = np.maximum(u, v)
    ring = (square // 11).astype(int)
    along = np.where(u > v, canvas.y, canvas.x + 200) + ring % 2 * 11
    lay(canvas, 1 + ring * 32 + along // 22, Ramp.SLATE, 3.4 + square / 45, 6, 0.7)
    ribs = (abs(u - v) < 7) | (square > 59)
    canvas.shade(inset(~ribs, 5) < 5, -0.8)
    canvas.badge(ribs, Ramp.SLATE, 5.6 + cells(canvas.shape, 14, 2) % 3 * 0.25, 3)
    canvas.engrave(ribs & ((u + v) % 26 == 0), 2)
    canvas.badge(canvas.disc(64, 64, 14), Ramp.SLATE, 5.5, 3)
    for turn in np.arange(6) * np.pi / 3:
        canvas.emboss(canvas.disc(64 + 7 * np.cos(turn), 64 + 7 * np.sin(turn), 4), Ramp.SLATE, 6.6)
    canvas.badge(canvas.disc(64, 64, 3.5), Ramp.GOLD, 4, 2)
    return canvas
