"""The dungeon's stone arch and the doors and portcullises that hang in it."""

import numpy as np

from .canvas import WALL, Canvas
from .emblems import EMBLEMS, emblem
from .fields import Array, grow, noise, per_label, shift
from .masonry import arch_labels, lay
from .palette import Ramp

MIDDLE, SPRING, INNER, OUTER = 96, 77, 43, 58
_RIVET = {"a": (Ramp.IRON, 7), "b": (Ramp.IRON, 5), "c": (Ramp.IRON, 1)}


def doorway() -> Canvas:
    canvas = Canvas(*WALL)
    labels = arch_labels(canvas, MIDDLE, SPRING, INNER, OUTER, 11)
    side = abs(canvas.x + 0.5 - MIDDLE)
    for label, (top, height) in enumerate(((SPRING - 2, 10), (146, 14))):
        band = canvas.rect(0, top, 192, height) & (side > INNER - 1) & (side < OUTER + 2)
        labels[band] = 60 + label
    labels[canvas.polygon([(85, 15), (106, 15), (102, 37), (89, 37)])] = 70
    lay(canvas, labels, Ramp.BONE, 5.1, 41, 0.6)
    reveal = canvas.arch(MIDDLE, SPRING, INNER + 3) & canvas.solid & (labels < 60)
    canvas.shade(reveal, np.where((canvas.x > MIDDLE) & (canvas.y > 55), -0.4, -1.8))
    canvas.engrave(canvas.line([(95, 20), (99, 25), (95, 31), (91, 25), (95, 20)]))
    return canvas.outline()


def _hang(leaf: Canvas) -> Canvas:
    opening = leaf.arch(MIDDLE, SPRING, INNER + 1)
    leaf.erase(~opening)
    for reach in (3, 7):
        leaf.shade(shift(~opening, reach, reach) & (leaf.y > 20), -0.8)
    leaf.over(doorway())
    return leaf


def rivet(canvas: Canvas, x: float, y: float) -> None:
    canvas.stamp(x - 1, y - 1, "ab. bbc .cc", _RIVET)


def _planks(tone: float) -> Canvas:
    canvas = Canvas(*WALL)
    plank, across = np.divmod(canvas.x - 54, 14)
    flow = canvas.x + noise(canvas.shape, 9, 3, 4)[(canvas.y + plank * 41) % 160, canvas.x] * 3.5
    for x, y in ((75, 96), (117, 52), (103, 144), (61, 112)):
        flow += 5 * np.exp(-((canvas.radius(x, y, 2) / 4.5) ** 2))
    grain = (np.sin(flow * 1.7) > 0.72) * -0.9 + noise(canvas.shape, 2, 4, 9) * 0.45
    edges = (across == 1) * 1.1 - (across == 13) * 0.9 - (across == 0) * 3.2
    worn = np.interp(canvas.y, (135, 160), (0, -1.2))
    canvas.paint(canvas.all, Ramp.WOOD, tone + per_label(plank, 5) * 0.5 + grain + edges + worn)
    return canvas


def _iron(canvas: Canvas, mask: Array) -> None:
    canvas.badge(mask, Ramp.IRON, 3.8 + noise(canvas.shape, 4, 8) * 0.55)


def door() -> Canvas:
    canvas = _planks(5)
    for y in (70, 130):
        tip = canvas.polygon([(108, y - 1), (114, y - 6), (126, y - 1), (114, y + 5)])
        curls = [abs(canvas.radius(68, y + 8 * side) - 5) < 1.4 for side in (-1, 1)]
        _iron(canvas, canvas.rect(50, y - 3, 62, 6) | tip | (curls[0] | curls[1]) & (canvas.x < 71))
        for x in (58, 78, 90, 102, 115):
            rivet(canvas, x, y)
    _iron(canvas, canvas.polygon([(123, 86), (130, 94), (123, 102), (116, 94)]))
    canvas.badge(abs(canvas.radius(123.5, 103) - 7) < 1.5, Ramp.GOLD, 4.4)
    canvas.badge(canvas.disc(123.5, 95, 2.8), Ramp.GOLD, 5, 2)
    return _hang(canvas)


def locked_door() -> Canvas:
    canvas = _planks(4)
    _iron(canvas, ~canvas.arch(MIDDLE, SPRING, INNER - 6))
    for y in (60, 92, 124, 152):
        _iron(canvas, canvas.rect(52, y - 4, 88, 8))
        for x in range(61, 136, 10):
            rivet(canvas, x, y)
    shackle = canvas.arch(96, 83, 12) & ~canvas.arch(96, 83, 7) & (canvas.y < 95)
    canvas.badge(shackle, Ramp.IRON, 5.8, 2)
    body = canvas.rect(79, 91, 34, 14) | canvas.disc(96, 105, 17) & (canvas.y >= 105)
    canvas.shade(shift(body, 3, 4), -1.2)
    gleam = (abs(canvas.x + canvas.y - 188) < 3) * 1.0 - (canvas.y - 100) / 22
    canvas.badge(body, Ramp.IRON, 6.1 + gleam, 3)
    canvas.badge(canvas.disc(96, 105, 10.5), Ramp.GOLD, 5, 2)
    hole = canvas.disc(96, 101.5, 3.8) | canvas.polygon(
        [(95, 103), (96, 103), (98, 112), (93, 112)]
    )
    canvas.paint(shift(hole, 1, 1), Ramp.GOLD, 7)
    canvas.paint(hole, Ramp.GOLD, 0)
    return _hang(canvas)


def iron_bar(canvas: Canvas, x: int, top: int, bottom: int) -> None:
    """An upright round bar five pixels wide, with some rust."""
    bar = canvas.rect(x - 2, top, 5, bottom - top)
    tone = np.take((2, 6, 4.3, 3, 1), canvas.x - x + 2, mode="clip")
    canvas.paint(bar, Ramp.IRON, tone + noise(canvas.shape, 3, x, 4) * 0.6)
    canvas.paint(bar & (noise(canvas.shape, 3, x + 1, 2) > 0.62), Ramp.WOOD, tone * 0.75)


def _grille() -> Canvas:
    canvas = Canvas(*WALL)
    uprights = range(60, 140, 14)
    for x in uprights:
        iron_bar(canvas, x, 20, 150)
        canvas.badge(canvas.polygon([(x - 2, 148), (x + 2, 148), (x, 158)]), Ramp.IRON, 5)
    for y in (56, 82, 110, 136):
        _iron(canvas, canvas.rect(50, y - 2, 92, 4))
        for x in uprights:
            rivet(canvas, x, y)
    return canvas


def gate(kind: int) -> Canvas:
    canvas = _grille()
    canvas.badge(canvas.disc(96, 94, 22), Ramp.IRON, 5, 2)
    canvas.paint(canvas.disc(96, 94, 19), EMBLEMS[kind], 4)
    canvas.paint(canvas.disc(96, 94, 18), Ramp.IRON, 1.6)
    canvas.paint(grow(emblem(canvas, kind, 96, 94, 15)), Ramp.IRON, 0)
    canvas.emboss(emblem(canvas, kind, 96, 94, 15), EMBLEMS[kind], 4.9 + kind % 2 * 0.7, 9)
    return _hang(canvas)


def _chain(canvas: Canvas, x: int, top: int, bottom: int) -> None:
    for y in range(top, bottom, 10):
        link = canvas.disc(x, y, 3.3, 1.4) & ~canvas.disc(x, y, 1.2, 2.2)
        canvas.badge(link, Ramp.IRON, 5.4)
    for y in range(top, bottom - 10, 10):
        canvas.badge(canvas.rect(x - 1, y + 2, 2, 6), Ramp.IRON, 6)


def _cog(canvas: Canvas, x: int, y: int, radius: float) -> None:
    reach, angle = canvas.radius(x, y), canvas.angle(x, y)
    wheel = reach < radius + (np.cos(angle * 10) > 0) * 2.8
    canvas.badge(wheel, Ramp.GOLD, 4 - (canvas.x - x + canvas.y - y) / 18)
    canvas.engrave((reach > 3.6) & (reach < radius - 3) & (np.cos(angle * 4) < 0.6), 3)
    rivet(canvas, x, y)


def portcullis() -> Canvas:
    """The winding gear is beside the arch, where it does not look like a lock."""
    canvas = _hang(_grille())
    _iron(canvas, canvas.rect(158, 108, 20, 30))
    for x in (161, 175):
        rivet(canvas, x, 111)
        rivet(canvas, x, 135)
    for x in (162, 174):
        _chain(canvas, x, 41, 120)
    _cog(canvas, 168, 33, 11)
    canvas.badge(canvas.disc(168, 122, 8), Ramp.IRON, 5.4)
    canvas.paint(canvas.disc(168, 122, 5.6), Ramp.IRON, 2)
    canvas.badge(canvas.disc(168, 122, 3), Ramp.GOLD, 4.4)
    return canvas
