"""Things that hang on a dungeon wall."""

import numpy as np

from .camera import Camera
from .canvas import Canvas
from .doors import rivet
from .fields import blur, inset, noise, shift
from .masonry import arch_labels, courses, lay
from .materials import DARK_IRON, GOLD, STEEL, TIMBER
from .palette import Ramp
from .runes import inscribe
from .sculpt import Figure, Material


def _flame(canvas: Canvas, frame: int) -> None:
    phase = frame * np.pi / 2
    body = ~canvas.all
    for index, (x, width, height) in enumerate(((16, 6.8, 27), (12, 3.4, 17), (20, 3.4, 19))):
        rise = (33 - canvas.y) / (height + 3 * np.sin(phase + index * 2.2))
        sway = np.sin(rise * 6 - phase + index * 2) * 2.4 * rise + (x - 16) * rise * 0.7
        girth = np.interp(rise, (-0.01, 0, 0.25, 0.6, 1, 1.01), (0, 0.7, 1, 0.6, 0.08, 0)) * width
        body |= abs(canvas.x + 0.5 - x - sway) < girth
    heat = blur(inset(body | canvas.rect(11, 32, 10, 6), 7))
    canvas.paint(body, Ramp.FLAME, 1.7 + heat * 0.85)
    for x, start in ((10, 0), (22, 2)):
        age = (frame + start) % 4
        canvas.dot(x + age % 2, 11 - age * 3, Ramp.FLAME, 6 - age)


def torch(frame: int) -> Canvas:
    canvas = Canvas(32, 72)
    plate = [(15, 41), (16, 41), (23, 47), (23, 60), (16, 70), (15, 70), (8, 60), (8, 47)]
    canvas.badge(canvas.polygon(plate), Ramp.IRON, 3.4)
    for x, y in ((10, 48), (21, 48), (10, 59), (21, 59)):
        rivet(canvas, x, y)
    figure = Figure()
    figure.limb([(0, 7, 0, 1.6), (0, 34, 0, 3.2)], TIMBER)
    figure.lathe((0, 16, 0), [(3.8, 0), (4, 3)], STEEL)
    figure.lathe((0, 29, 0), [(3, 0), (6, 3), (7, 6), (8, 7), (8, 8)], DARK_IRON)
    for x, z in ((-7, 2), (-3, 7), (3, 7), (7, 2)):
        figure.limb([(x * 0.9, 33, z, 1.1), (x * 1.15, 41, z, 0.7)], DARK_IRON)
    sconce = Camera(32, 72, pitch=0).shoot(figure)
    canvas.shade(shift(sconce.solid, 2, 1), -1.2)
    _flame(canvas, frame)
    canvas.over(sconce)
    canvas.paint(canvas.rect(9, 33, 14, 1), Ramp.FLAME, 3 + (canvas.x + frame) % 3 // 2)
    return canvas


def sign() -> Canvas:
    canvas = Canvas(72, 40)
    grain = noise(canvas.shape, 16, 3, 0.09) * 0.8
    boards = (
        [(3, 2), (68, 2), (69, 6), (65, 8), (69, 9), (68, 13), (2, 13)],
        [(1, 15), (70, 15), (70, 25), (1, 25), (4, 21), (1, 19)],
        [(3, 27), (67, 27), (66, 33), (61, 37), (4, 37)],
    )
    for x in (7, 58):
        canvas.paint(canvas.rect(x, 1, 6, 38), Ramp.WOOD, 2.6)
    for board, tone in zip(boards, (5.4, 4.7, 5.6)):
        canvas.badge(canvas.polygon(board), Ramp.WOOD, tone + grain)
    for x, y in ((9, 6), (61, 6), (9, 32), (60, 31)):
        rivet(canvas, x, y)
    arrow = canvas.polygon([(46, 9), (62, 19), (46, 29)]) | canvas.rect(18, 17, 30, 5)
    arrow |= canvas.polygon([(11, 14), (18, 14), (23, 19), (18, 24), (11, 24), (15, 19)])
    canvas.emboss(arrow, Ramp.BONE, 6.9 + grain * 0.6)
    inscribe(canvas, 16, 5, "onward", Ramp.WOOD, 2)
    for x in range(19, 30, 3):
        canvas.engrave(canvas.line([(x, 29), (x, 34)]), 3.4)
    canvas.engrave(canvas.line([(17, 33), (30, 30)]), 3)
    return canvas.outline()


def alcove(filled: bool) -> Canvas:
    canvas = Canvas(64, 56)
    hollow = canvas.arch(32, 29, 22) & (canvas.y < 49)
    rows = [(8, range(row % 2 * 7, 64, 14)) for row in range(7)]
    lay(canvas, courses(canvas, rows) * hollow, Ramp.STONE, 2.8, 3, 0.4)
    canvas.shade(hollow & ~shift(hollow, 7, 7), -1.2)
    canvas.paint(hollow & ~shift(hollow, -5, 0) & (canvas.y > 18), Ramp.STONE, 4.4)
    canvas.paint(canvas.polygon([(17, 44), (47, 44), (53, 49), (11, 49)]), Ramp.STONE, 5)
    labels = arch_labels(canvas, 32, 29, 20, 28, 7) * (canvas.y < 49)
    labels[canvas.rect(1, 49, 62, 6)] = 60
    lay(canvas, labels, Ramp.BONE, 5.3, 12, 0.45)
    if filled:
        cup = Figure()
        bowl = [(6.5, 0), (5, 1.5), (1.6, 3.5), (1.4, 6), (2.8, 7.5), (1.4, 9), (6, 13), (8, 21)]
        cup.lathe((0, 0, 0), [*bowl, (7, 21), (5, 15)], GOLD)
        cup.ball((0, 16, 7), 2.1, Material(Ramp.RED, 3, 6, 2))
        canvas.over(Camera(64, 56, 0, 10, 9).shoot(cup))
        canvas.glint(26, 25, 3)
        canvas.glint(41, 35, 1)
    return canvas.outline()
