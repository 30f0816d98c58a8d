"""The hedges and the ground between them."""

import numpy as np

from .canvas import GROUND, Canvas
from .fields import Random, fractal, grow, noise, relief, scatter, shift
from .foliage import blossom, clump, leaf, tuft, verge
from .masonry import pebbles
from .palette import Ramp


def hedge() -> Canvas:
    canvas, rng = Canvas(192, 176), Random(3)
    canvas.paint(canvas.y > 15, Ramp.LEAF, 1 + (canvas.y < 140))
    for root in range(12, 192, 24):
        for lean in (-9, 1, 10):
            stem = [(root, 176), (root + lean / 3 + rng.uniform(-2, 2), 164), (root + lean, 148)]
            canvas.emboss(canvas.line(stem, 3), Ramp.EARTH, 2.4)
    crest = [(x + rng.uniform(-3, 3), rng.uniform(16, 23)) for x in range(4, 192, 16)]
    sprays = [(x, y + 26) for x, y in scatter((132, 192), 18, 5, 0.3)]
    for x, y in sorted(crest + sprays, key=lambda spray: -spray[1]):
        tone = float(np.interp(y, (15, 45, 110, 160), (6, 5.4, 4.9, 3.2))) + rng.uniform(-0.4, 0.4)
        # Drawn in the middle and rolled into place, so that sprays cross the seam whole.
        offset = 96 - round(x)
        canvas.ramp, canvas.tone = shift(canvas.ramp, offset, 0), shift(canvas.tone, offset, 0)
        clump(canvas, (96, y, rng.uniform(12, 15)), tone, 4.3, rng)
        canvas.ramp, canvas.tone = shift(canvas.ramp, -offset, 0), shift(canvas.tone, -offset, 0)
    for x, y in ((44, 47), (139, 36), (101, 84), (163, 104), (30, 112)):
        canvas.paint(canvas.disc(x, y, 5), Ramp.LEAF, 1)
        canvas.erase(canvas.disc(x, y, 3))
        for angle in (0.3, 2.5, 4.5):
            at = (x + np.cos(angle) * 5, y + np.sin(angle) * 5)
            leaf(canvas, at, angle + 2.2, 4.3, Ramp.LEAF, 3.4)
    verge(canvas, np.arange(0, 192, 7), 9, 2)
    return canvas


def flowering_hedge() -> Canvas:
    canvas, rng = hedge(), Random(8)
    trusses = ((34, 30), (88, 24), (150, 48), (66, 66), (120, 76), (30, 92), (152, 114), (82, 116))
    for index, (x, y) in enumerate(trusses):
        for dx, dy, large in ((-9, 3, 0), (11, -5, 0), (3, 13, 0), (7, 4, index % 3), (-2, -2, 1)):
            at = x + dx + rng.randint(-2, 3), y + dy + rng.randint(-2, 3)
            blossom(canvas, *at, Ramp.ROSE, rng.choice((4, 5, 5, 6)), bool(large))
    return canvas


def grass() -> Canvas:
    canvas, rng = Canvas(*GROUND), Random(5)
    patches = 5.7 + fractal(canvas.shape, 32, 4) * 0.65
    canvas.paint(canvas.all, Ramp.LEAF, patches - 0.3 + noise(canvas.shape, 2, 3, 2) * 0.4)
    for x, y in scatter(canvas.shape, 5.5, 6):
        tuft(canvas, (x, y), 5.5, patches[int(y), int(x)] + rng.uniform(0, 0.9), rng)
    for index, (x, y) in enumerate(((20, 30), (27, 37), (90, 84), (98, 79), (58, 110), (104, 16))):
        petals = {"a": (Ramp.GOLD, 6) if index > 3 else (Ramp.BONE, 8), "y": (Ramp.GOLD, 5)}
        canvas.stamp(x, y, ".a. aya .a.", petals)
    return canvas


def road() -> Canvas:
    canvas = Canvas(*GROUND)
    ground = fractal(canvas.shape, 26, 12)
    crust = relief(np.floor(ground * 2.5)) * 0.9 + noise(canvas.shape, 1.7, 2) * 0.3
    canvas.paint(canvas.all, Ramp.EARTH, 5.9 + ground * 0.75 + crust)
    canvas.shade(grow(noise(canvas.shape, 2, 8) > 0.93), -0.7)
    pebbles(canvas, Ramp.EARTH, 6.8, 13, 2.6, 3)
    pebbles(canvas, Ramp.BONE, 5, 27, 5, 7)
    return canvas
