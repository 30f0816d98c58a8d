"""Ways out of a place: the exit's portal, a teleporter and a flight of stairs."""

import numpy as np

from .camera import Camera
from .canvas import Canvas
from .fields import dither, noise
from .masonry import arch_labels, courses, lay
from .materials import BONE, DARK_IRON, GOLD
from .palette import Ramp
from .runes import inscribe
from .sculpt import Figure, Material, rotation


def portal(frame: int) -> Canvas:
    canvas = Canvas(72, 96)
    radius = canvas.radius(36, 50, 1.55)
    angle = np.arctan2((canvas.y - 50) / 1.55, canvas.x - 35.5)
    swirl = np.sin(angle * 3 + np.sqrt(radius) * 4.2 + frame * np.pi / 2)
    glow = 8.3 - radius * 0.2 + swirl * np.minimum(radius / 7, 1.3) + dither(canvas.shape) * 0.6
    opening = canvas.arch(36, 35, 23) & (canvas.y < 90)
    canvas.paint(opening, Ramp.BLUE, glow)
    canvas.paint(opening & (glow < 3.6), Ramp.VIOLET, np.maximum(glow + 0.3, 2))
    labels = arch_labels(canvas, 36, 35, 22, 33, 7) * (canvas.y < 88)
    labels[canvas.rect(3, 85, 66, 5)] = 60
    labels[canvas.rect(1, 90, 70, 6)] = 61
    lay(canvas, labels, Ramp.STONE, 5.6, 7, 0.5)
    canvas.paint(canvas.arch(36, 35, 23.5) & (labels > 0) & (canvas.y < 85), Ramp.BLUE, 6)
    canvas.paint(canvas.disc(36, 85, 21, 0.2) & (labels == 60), Ramp.BLUE, canvas.tone)
    turns = (np.arange(7) + 0.5) * np.pi / 7
    places = [(36 - 27.8 * np.cos(turn), 35 - 27.8 * np.sin(turn)) for turn in turns]
    for index, (x, y) in enumerate([(8, 66), (8, 45), *places, (64, 45), (64, 66)]):
        for offset, tone in ((0, 2), (1, 8 if (index - frame) % 4 == 0 else 6)):
            inscribe(canvas, x - 1 - offset, y - 2 - offset, "abcdefghabc"[index], Ramp.BLUE, tone)
    canvas.outline()
    for index, (x, y) in enumerate(((21, 78), (50, 70), (27, 40), (46, 38), (40, 82), (19, 56))):
        age = (frame + index) % 4
        canvas.glint(x, y - age * 4, (0, 1, 2, 0)[age])
    return canvas


def _dais() -> Canvas:
    figure, claw = Figure(), Figure()
    figure.lathe((0, 0, 0), [(33, 0), (33, 4), (29, 4.5), (29, 8), (0, 8.1)], DARK_IRON)
    figure.lathe((0, 7, 0), [(29.6, 0), (29.6, 1.5), (25, 2), (25, 0)], GOLD)
    figure.lathe((0, 8.6, 0), [(25, 0), (0, 0.1)], Material(Ramp.LEAF, 7, 8))
    claw.limb([(28, 6, 0, 3), (34, 17, 0, 2.4), (29, 27, 0, 1)], GOLD, True)
    claw.ball((29, 30, 0), (2.6, 4, 2.6), Material(Ramp.LEAF, 5, 8, 1))
    for turn in (0, 180):
        figure.add(claw, (0, 0, 0), rotation(turn))
    return Camera(72, 96, 0, 13, 8).shoot(figure)


def teleporter(frame: int) -> Canvas:
    """A column of green light, with rings that climb it."""
    canvas = _dais()
    canvas.paint(canvas.disc(36, 79.5, 19, 0.2), Ramp.LEAF, 9)
    side = abs(canvas.x - 35.5) / np.interp(canvas.y, (0, 55, 72, 80), (12, 14, 16, 20))
    streaks = np.roll(noise(canvas.shape, 2, 5, 12), -frame * 24, 0)
    density = np.interp(canvas.y, (0, 30, 80), (-0.1, 1.1, 1.6)) - side**2 * 0.8 + streaks * 0.4
    beam = (side < 1) & (canvas.y < 80) & (density + dither(canvas.shape) * 0.7 > 0.4)
    glow = 8.9 - side * 4 + streaks * 1.2 + (canvas.y - 40) / 32
    canvas.paint(beam, Ramp.LEAF, glow)
    canvas.paint(beam & (glow > 8.7), Ramp.GOLD, 8)
    for index in range(3):
        y = 72 - index * 22 - frame * 5.5
        radius = 15 + y / 8
        ring = canvas.disc(36, y, radius, 0.27) & ~canvas.disc(36, y - 0.6, radius - 3, 0.2)
        near = ring & (canvas.y >= y - 1)
        canvas.paint(ring & ~beam, Ramp.GOLD, 4)
        canvas.paint(np.roll(near, 1, 0), Ramp.LEAF, 3)
        canvas.paint(near, Ramp.GOLD, 7.4 - abs(canvas.x - 31) / 10)
    for index, (x, y) in enumerate(((11, 44), (60, 36), (15, 22), (55, 18), (62, 52))):
        age = (frame + index) % 4
        canvas.glint(x, y - age * 4, (0, 1, 2, 0)[age])
    return canvas


def stairs() -> Canvas:
    """Steps that narrow with distance, between parapets, up to a sunlit arch."""
    canvas = Canvas(88, 90)
    side = abs(canvas.x - 43.5)
    landing = canvas.arch(44, 21, 14) & (canvas.y < 38)
    canvas.paint(
        landing, Ramp.GOLD, 8.6 - canvas.radius(44, 35, 1.6) / 5 + dither(canvas.shape) / 2
    )
    lay(canvas, arch_labels(canvas, 44, 21, 13, 20, 7) * (canvas.y < 42), Ramp.BONE, 5.2, 5, 0.4)
    flank = (canvas.y > 30) & (side < np.interp(canvas.y, (30, 66), (21, 40)))
    flank &= (side > 13) & (canvas.y < 86)
    rows = [(7, range(row % 2 * 6, 88, 12)) for row in range(13)]
    lay(canvas, courses(canvas, rows) * flank, Ramp.STONE, 3.2 + (canvas.x > 44) * 1.4, 8, 0.4)
    top, wear = 35, noise(canvas.shape, 5, 4, 0.4) * 0.6
    for index, height in enumerate((4, 5, 5, 6, 7, 8, 9, 10)):
        half = 14 + (top - 35) * 0.4
        step = canvas.rect(0, top, 88, height) & (side < half + np.minimum(canvas.y - top, 2))
        down = canvas.y - top - (height + 3) // 3
        tone = np.select([down < -1, down < 0, down < 1], [7, 8.8, 2.6], 4.4) - index * 0.04
        shadow = canvas.x < 44 - half + 3 + index * 0.7
        canvas.paint(step, Ramp.STONE, tone + wear * 0.8 - shadow * 1.6)
        sunlit = step & (down < 0) & (side < 13 - index * 0.8 + wear * 4)
        canvas.paint(sunlit, Ramp.BONE, tone - 0.6 - index * 0.12)
        canvas.shade(step & (down > 0) & (canvas.x == 44 + (-1) ** index * (3 + index)), -2)
        top += height
    posts = Figure()
    for sign in (-1, 1):
        rail = [(43.5 + sign * x, y) for x, y in ((16, 29), (21, 29), (41, 65), (33, 65))]
        canvas.badge(canvas.polygon(rail), Ramp.BONE, 5.2 + wear - (canvas.y % 9 == 0) * 2)
        newel = [(6, 0), (6, 3), (4.4, 5), (4.4, 19), (6, 21), (6, 23), (2.4, 25)]
        posts.lathe((sign * 37, 0, 0), newel, BONE)
        posts.ball((sign * 37, 29, 0), 4.6, BONE)
    canvas.over(Camera(88, 90, 0, 10, 2).shoot(posts))
    return canvas.outline()
