"""Places that restore the party, and how they look once used up."""

import numpy as np

from .camera import Camera
from .canvas import Canvas
from .crypt import candle_flame
from .fields import Array, dither, grow, noise
from .masonry import courses, crack, lay
from .materials import GOLD, GRANITE
from .ornaments import MARBLE, plinth
from .palette import Ramp
from .runes import inscribe
from .sculpt import Figure, Material


def shrine(lit: bool) -> Canvas:
    """An altar with two candles, under a rayed ring that holds a crystal."""
    figure = Figure()
    metal = GOLD if lit else Material(Ramp.BONE, 1.6, 4.6)
    plinth(figure, 40, 32, GRANITE)
    figure.lathe((0, 32, 0), [(9, 0), (8, 2), (3, 5), (2.4, 9), (4.4, 11), (2, 14)], metal)
    figure.hoop((0, 61, 0), 15, 2.2, metal)
    for index in range(-5, 6):
        x, y, reach = np.sin(index * np.pi / 7), np.cos(index * np.pi / 7), 23.5 - index % 2 * 3
        figure.limb([(x * 16, 61 + y * 16, 0, 2.1), (x * reach, 61 + y * reach, 0, 0.6)], metal)
    for x in (-18, 18):
        figure.lathe((x, 32, 10), [(4, 0), (3, 2), (0, 2.1)], metal)
        figure.box((x, 33, 10), (4, 8 if lit else 4, 4), Material(Ramp.BONE, 5, 8))
    canvas = Camera(56, 88, 0, 6, 2.4).shoot(figure)
    rows = [(7, (18, 38)), (7, (13, 28, 43))] * 7
    lay(canvas, courses(canvas, rows) * canvas.rect(8, 61, 40, 19), Ramp.STONE, 5.6, 4, 0.45)
    canvas.shade(canvas.rect(8, 61, 40, 2), -1.6)
    canvas.shade((canvas.ramp == Ramp.STONE) & (canvas.tone > 2), noise(canvas.shape, 4, 2) * 0.6)
    cloth = canvas.polygon([(18, 54), (37, 54), (37, 73), (28, 79), (27, 79), (18, 73)])
    canvas.emboss(cloth, Ramp.GOLD if lit else Ramp.BONE, 4.4 if lit else 3.4)
    canvas.paint(~grow(~cloth), Ramp.BLUE, (3 if lit else 1.4) + np.sin(canvas.x * 0.9) * 0.6)
    inscribe(canvas, 22, 63, "awe", Ramp.GOLD if lit else Ramp.STONE, 7 if lit else 4)
    across, down = canvas.x - 27.5, canvas.y - 24.5
    crystal = np.maximum(abs(across) / 6, abs(across) / 9 + abs(down) / 12) < 1
    facets = np.sign(across) * (abs(across) > 2) * -1.1 - np.sign(down) * (abs(down) > 3) * 0.8
    if lit:
        halo = 7.4 - canvas.radius(28, 25) * 0.4 + dither(canvas.shape)
        canvas.paint(canvas.disc(28, 25, 12.4), Ramp.BLUE, halo)
        canvas.paint(grow(crystal), Ramp.BLUE, 2)
        canvas.paint(crystal, Ramp.BLUE, 6.8 + facets)
        canvas.glint(25, 19, 3)
        for x in (8, 44):
            candle_flame(canvas, x, 39)
    else:
        fallen = np.roll(crystal, 2, 0)
        canvas.paint(grow(fallen), Ramp.IRON, 0)
        canvas.paint(fallen, Ramp.IRON, 3.2 + np.roll(facets, 2, 0) * 0.8)
        crack(canvas, 27, 20, 9, 1)
    return canvas


def _panels(x: Array, y: Array, z: Array) -> Array:
    return np.asarray((np.arctan2(x, z) * 2.4 % 1 < 0.08) * -2.0)


def _jets(canvas: Canvas) -> None:
    water, t = Canvas(80, 72), np.linspace(0, 1, 16)
    sparkle = 6.6 + noise(canvas.shape, 2, 3, 2) * 1.5
    for side in (-1, 1):
        arc = zip(39.5 + side * t * 13, 12 - 42 * t + 55 * t * t)
        water.paint(water.line(list(arc), 2), Ramp.BLUE, sparkle)
        for start, reach, foot in ((18, 8, 52), (8, 3, 55)):
            top = 26 + (18 - start) * 0.35
            fall = zip(39.5 + side * (start + t * reach), top + (foot - top) * t * t)
            water.paint(water.line(list(fall), 2), Ramp.BLUE, sparkle)
            splash = 37 + side * (start + reach)
            water.stamp(splash, foot - 3, "a....a .a..a. aaaaaa", {"a": (Ramp.BLUE, 8)})
    water.paint(water.rect(39, 2, 2, 11), Ramp.BLUE, sparkle + 1)
    canvas.over(water)


def fountain(flowing: bool) -> Canvas:
    figure, basin = Figure(), Material(Ramp.STONE, 3, 8.6, pattern=_panels)
    wall = [(37, 0), (37, 2), (35, 3), (35, 9), (38, 10), (38, 13), (33, 13), (32, 6)]
    figure.lathe((0, 0, 0), wall, basin, 0.8)
    figure.lathe((0, 6, 0), [(32, 0), (0, 0.1)], Material(Ramp.STONE, 2.4, 5.4), 0.8)
    stem = [(9, 6), (8, 13), (4.5, 16), (4, 20), (6, 24), (4, 28)]
    figure.lathe((0, 0, 0), stem, MARBLE)
    bowl = [(4, 28), (12, 30), (17, 34), (18, 37)]
    figure.lathe((0, 0, 0), bowl, MARBLE, 0.8, (14, 0.03))
    figure.lathe((0, 37, 0), [(19, 0), (19, 1.6), (16, 1.6), (13, -2), (0, -3)], MARBLE, 0.8)
    figure.lathe((0, 35, 0), [(3, 0), (2, 6), (4.4, 10), (2, 14), (2.8, 16), (0, 16.1)], GOLD)
    if flowing:
        for y, radius in ((11.5, 33), (38, 16)):
            figure.lathe((0, y, 0), [(radius, 0), (0, 0.1)], Material(Ramp.BLUE, 2.6, 5.4), 0.8)
    canvas = Camera(80, 72, 0, 17, 9.4).shoot(figure)
    if flowing:
        ripples = np.sin(canvas.radius(40, 51, 0.25) * 0.7 + noise(canvas.shape, 5, 1) * 2) > 0.5
        canvas.shade(ripples & (canvas.ramp == Ramp.BLUE), 1.4)
        _jets(canvas)
    else:
        canvas.ramp[canvas.ramp == Ramp.GOLD] = Ramp.BONE
        canvas.shade(canvas.ramp == Ramp.BONE, -1)
        stained = (noise(canvas.shape, 5, 4, 0.5) > 0.45) & (canvas.tone > 1.5)
        canvas.paint(
            stained & canvas.disc(40, 53, 31, 0.17) & (abs(canvas.x - 40) > 8),
            Ramp.MOSS,
            canvas.tone * 0.55,
        )
        crack(canvas, 27, 58, 6, 3)
    return canvas
