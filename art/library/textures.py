"""Spines, floors and woodwork."""

import numpy as np

from ..canvas import Canvas, strip
from ..faces import faces
from ..fields import Random, fractal, noise, per_label
from ..palette import Ramp

SIDE = 64
# Mostly leather, so that the shelves stay a background.
_BINDINGS = [(Ramp.RED, 3), (Ramp.RED, 4), (Ramp.PINE, 4), (Ramp.PINE, 5), (Ramp.BLUE, 3)]
_BINDINGS += [(Ramp.EARTH, 6), (Ramp.GOLD, 3), (Ramp.VIOLET, 3), (Ramp.BONE, 5), (Ramp.RED, 3)]


def _row_of_books(canvas: Canvas, floor: int, random: Random) -> None:
    x = 1
    while x < canvas.width - 4:
        ramp, tone = _BINDINGS[random.randint(len(_BINDINGS))]
        width, height = random.randint(4, 7), random.randint(14, 21)
        if random.rand() < 0.1:
            lean = [(x, floor), (x + 3, floor), (x + 9, floor - 14), (x + 6, floor - 15)]
            canvas.paint(canvas.polygon(lean), ramp, tone)
            x += 11
            continue
        for _ in range(random.choice((1, 1, 2, 3))):
            spine = canvas.rect(x, floor - height, width, height)
            canvas.paint(spine, ramp, tone + (canvas.x == x) - (canvas.x == x + width - 1))
            for y in (floor - height + 2, floor - 4):
                canvas.paint(canvas.rect(x, y, width - 1, 1), Ramp.GOLD, 5)
            x += width


def bookcase(seed: int) -> Canvas:
    canvas, random = Canvas(SIDE, 78), Random(seed)
    canvas.paint(canvas.all, Ramp.WOOD, 1)
    for floor in (22, 48, 74):
        _row_of_books(canvas, floor, random)
        canvas.shade(canvas.rect(0, floor - 22, SIDE, 4), -1)
        canvas.paint(canvas.rect(0, floor, SIDE, 4), Ramp.WOOD, 4 + 2 * (canvas.y == floor))
    return canvas


def books() -> Canvas:
    return strip([bookcase(seed) for seed in range(4)])


def case_top() -> Canvas:
    canvas = Canvas(SIDE // 2, SIDE // 2)
    canvas.paint(canvas.all, Ramp.WOOD, 4)
    canvas.paint(canvas.rect(2, 2, 28, 28), Ramp.WOOD, 2)
    canvas.paint(canvas.rect(3, 3, 26, 26), Ramp.WOOD, 3 - (canvas.x % 9 == 2))
    return canvas


def marble(worn: int = 0) -> Canvas:
    """Two greys laid in diamonds, which from the camera's corner are squares."""
    canvas = Canvas(SIDE, SIDE)
    reach = abs(canvas.x - 31.5) + abs(canvas.y - 31.5)
    veins = abs(fractal(canvas.shape, 32, 3 + worn)) < 0.03
    canvas.paint(canvas.all, Ramp.SLATE, np.where(reach < 32, 5, 4) + 0.6 * veins * (worn > 0))
    canvas.shade(reach == 32, -1)
    canvas.paint(reach > 57, Ramp.SLATE, 2)
    if worn == 2:
        canvas.engrave(canvas.line([(12, 30), (24, 34), (30, 27), (41, 38), (50, 36)]), 2)
    return canvas


def flooded(lily: bool = False) -> Canvas:
    """The marble, under a hand's depth of water."""
    canvas = marble()
    canvas.paint(canvas.all, Ramp.BLUE, canvas.tone / 2 + 0.6)
    canvas.shade(abs(noise(canvas.shape, 21, 8)) < 0.05, 1)
    if lily:
        canvas.shade(abs(canvas.radius(30, 34) - 19) < 0.7, 2)
        canvas.paint(canvas.disc(30, 34, 13) & (abs(canvas.angle(30, 34)) > 0.3), Ramp.PINE, 5)
        canvas.paint(canvas.disc(25, 30, 4), Ramp.ROSE, 5)
    return canvas


def masonry() -> Canvas:
    canvas = Canvas(SIDE, 7 * 16)
    course = canvas.y // 16
    along = canvas.x + 16 * (course % 2)
    canvas.paint(canvas.all, Ramp.STONE, 6 + 0.9 * per_label(3 * course + along // 32, 5))
    canvas.engrave((canvas.y % 16 == 15) | (along % 32 == 31), 2)
    return canvas


def carpet() -> Canvas:
    canvas = Canvas(SIDE, SIDE)
    across, down = abs(canvas.x - 31.5), abs(canvas.y - 31.5)
    canvas.paint(canvas.all, Ramp.RED, 3)
    canvas.paint((across + down < 22) | (across + down > 52), Ramp.RED, 2)
    canvas.paint((abs(across + down - 22.5) < 1) | (across + down > 59), Ramp.GOLD, 2)
    canvas.paint(np.sqrt(across) + np.sqrt(down) < 3.7, Ramp.GOLD, 3)
    return canvas


def parquet() -> Canvas:
    canvas = Canvas(SIDE, SIDE)
    upright = (canvas.x // 32 + canvas.y // 32) % 2 == 0
    along = np.where(upright, canvas.x, canvas.y)
    boards = along // 8 + 8 * (canvas.x // 32) + 16 * (canvas.y // 32)
    canvas.paint(canvas.all, Ramp.EARTH, 5 + 0.8 * per_label(boards, 2))
    canvas.shade((along % 8 == 0) | (canvas.x % 32 == 0) | (canvas.y % 32 == 0), -1)
    return canvas


def portrait() -> Canvas:
    """The built-in wizard, in the librarian's blue."""
    canvas, all_faces = Canvas(24, 24), faces()
    canvas.ramp, canvas.tone = all_faces.ramp[:, 48:72], all_faces.tone[:, 48:72]
    canvas.paint(canvas.ramp == Ramp.VIOLET, Ramp.BLUE, canvas.tone + 0.5)
    return canvas


def grate() -> Canvas:
    canvas = Canvas(SIDE, SIDE)
    canvas.paint(canvas.all, Ramp.GOLD, np.where((canvas.x + canvas.y) // 8 % 2 == 0, 5, 1))
    canvas.paint(canvas.rect(5, 5, 54, 54), Ramp.IRON, 3)
    for x in (14, 32, 50):
        for y in (14, 32, 50):
            canvas.paint(canvas.disc(x, y, 6), Ramp.IRON, 0)
    return canvas
