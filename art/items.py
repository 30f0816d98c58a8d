"""Things to pick up."""

import numpy as np

from .camera import Camera
from .canvas import Canvas
from .fields import inset
from .materials import GOLD
from .palette import Ramp
from .runes import inscribe
from .sculpt import Figure, Material


def potion() -> Canvas:
    canvas = Canvas(22, 28)
    glass = (canvas.disc(11, 18.5, 9.4) | canvas.rect(8, 6, 6, 6)) & (canvas.y < 27)
    canvas.emboss(canvas.rect(8, 1, 6, 5), Ramp.WOOD, 5.6)
    canvas.paint(glass, Ramp.IRON, 7.4 - canvas.x / 8)
    inner = inset(glass, 2) > 1
    canvas.paint(inner, Ramp.IRON, 4)
    canvas.paint(inner & (canvas.y > 13), Ramp.RED, 6.2 - canvas.radius(9, 18) * 0.38)
    canvas.paint(inner & (canvas.y == 14), Ramp.RED, 6)
    canvas.emboss(canvas.rect(6, 5, 10, 2), Ramp.IRON, 6.4)
    canvas.stamp(4, 12, "..aa .aa. aa.. aa.. a... .... a...", {"a": (Ramp.IRON, 8)})
    for x, y in ((13, 17), (11, 21), (15, 20)):
        canvas.dot(x, y, Ramp.RED, 7)
    return canvas.outline()


def sword() -> Canvas:
    canvas, hilt = Canvas(20, 48), Figure()
    blade = abs(canvas.x - 9.5) < np.interp(canvas.y, (0, 1, 7, 33, 34), (0, 0.6, 3, 3, 0))
    steel = np.take((6, 8, 7, 4, 5, 6), canvas.x - 7, mode="clip")
    canvas.paint(blade, Ramp.IRON, steel + (abs(canvas.x + canvas.y - 29) < 2))
    hilt.limb([(0, 4, 0, 1.7), (0, 12, 0, 1.7)], Material(Ramp.RED, 2, 4.6))
    hilt.limb(
        [(-7.4, 16, 1, 1.3), (-5, 12.5, 1, 1.5), (5, 12.5, 1, 1.5), (7.4, 16, 1, 1.3)], GOLD, True
    )
    hilt.ball((0, 2.6, 0), 2.6, GOLD)
    hilt.ball((0, 13, 2), 2.1, Material(Ramp.BLUE, 3, 6, 2))
    canvas.outline().over(Camera(20, 48, 0, 0, 1).shoot(hilt))
    canvas.shade(canvas.rect(8, 37, 4, 5) & (canvas.y % 2 == 0), -1.2)
    canvas.glint(8, 8, 2)
    return canvas


def shield() -> Canvas:
    canvas = Canvas(30, 34)
    side = abs(canvas.x - 14.5)
    half = np.interp(canvas.y, (16, 22, 27, 32, 33), (14, 12, 8.4, 1.6, 0))
    board = (side < half) & (canvas.y > np.interp(side, (0, 6, 14), (0, 2.4, 2.6)))
    canvas.emboss(board, Ramp.IRON, 5.8)
    field, light = inset(board, 4), (canvas.x < 15) * 1.0 - canvas.y / 30
    canvas.paint(field > 2, Ramp.BLUE, 3.5 + light - (field < 4) * 1.4)
    canvas.emboss((field > 3) & (abs(canvas.y - side * 0.9 - 15) < 2.6), Ramp.GOLD, 5 + light)
    for x, y in ((7, 7), (19, 7), (13, 22)):
        canvas.stamp(x, y, ".aa. aaab aabb .bb.", {"a": (Ramp.IRON, 8), "b": (Ramp.IRON, 6)})
    return canvas.outline()


def scroll() -> Canvas:
    canvas = Canvas(30, 20)
    sag = (abs(canvas.x - 14.5) < 5) * 1
    page = canvas.rect(4, 0, 22, 20) & (abs(canvas.y - 9 - sag) < 7)
    canvas.paint(page, Ramp.BONE, np.interp(canvas.x, (6, 9, 20, 24), (4.6, 7, 7, 5.6)))
    inscribe(canvas, 9, 5, "hex", Ramp.BONE, 2)
    inscribe(canvas, 9, 11, "be", Ramp.BONE, 2)
    for x in (1, 24):
        canvas.paint(canvas.rect(x + 1, 1, 3, 18), Ramp.WOOD, 6 - (canvas.x - x))
        roll = np.take((6, 8, 7, 5, 4), canvas.x - x, mode="clip")
        canvas.paint(canvas.rect(x, 3, 5, 14), Ramp.BONE, roll)
    canvas.paint(canvas.rect(19, 15, 1, 4) | canvas.rect(21, 15, 1, 3), Ramp.RED, 3)
    canvas.emboss(canvas.disc(20.5, 13.5, 2.6), Ramp.RED, 4.4)
    return canvas.outline()


def coins() -> Canvas:
    canvas = Canvas(32, 16)
    gold = {str(tone): (Ramp.GOLD, tone) for tone in range(9)}
    coin = "..44443.. .4777763. 167555651 146777431 .1222221."
    for x, foot, count in ((10, 9, 5), (1, 10, 3), (18, 9, 3), (12, 11, 1)):
        for level in range(count):
            canvas.stamp(x, foot - level * 2, coin, gold)
    upright = "..1111.. .177761. 17655541 17574541 17574531 16555431 .144331."
    canvas.stamp(23, 8, upright, gold)
    canvas.outline().glint(12, 2, 2)
    return canvas
