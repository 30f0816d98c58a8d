"""What a fight looks like: strips of frames that play once."""

import numpy as np

from .canvas import Canvas, strip
from .fields import Random, fractal, grow, noise
from .palette import Ramp

BLAST_FRAMES = 12


def _blast(frame: int) -> Canvas:
    """Billows that swell from the middle, rise, cool from the outside in, and thin away."""
    canvas = Canvas(144, 128)
    age = frame / (BLAST_FRAMES - 1)
    spread = 1 - np.exp(-(frame + 0.8) / 2.1)
    rough = fractal(canvas.shape, 14, 3)
    rough = np.roll(rough, -frame * 2, 0)
    if frame < 3:
        rays = abs(np.cos(canvas.angle(72, 78) * 4.5 + np.sin(canvas.angle(72, 78) * 3) + frame))
        depth = 1 - canvas.radius(72, 78, 0.78) / (
            (22, 34, 40)[frame] + rays**9 * (26, 30, 22)[frame]
        )
        canvas.paint(depth > 0, Ramp.FLAME, 6.4 - frame * 1.3 + depth * 4)
    rng = Random(7)
    nearest = np.full(canvas.shape, -np.inf)
    for index in range(34):
        reach = np.sqrt((index + 0.3) / 34)
        bearing = index * 2.4 + rng.uniform(-0.3, 0.3)
        size, lasts = rng.uniform(0.8, 1.2), rng.uniform(-0.1, 0.1)
        x = 72 + np.cos(bearing) * reach * 49 * spread
        y = 78 + np.sin(bearing) * reach * 36 * spread - age**1.6 * (30 - reach * 14)
        radius = size * (23 - reach * 10) * (0.35 + 0.65 * spread) * (1 - age**3 * 0.45)
        inside = 1 - (canvas.radius(x, y) / radius + rough * 0.16) ** 2
        bulge = np.sqrt(inside.clip(0))
        height = bulge * radius + (1 - reach**2) * 26
        shown = (inside > 0) & (height > nearest)
        nearest = np.where(shown, height, nearest)
        lit = bulge - (canvas.x - x + (canvas.y - y) * 1.4) / radius * 0.3
        heat = 7.9 - age * 9 - reach * (1.6 + age * 1.6) + (bulge - 0.6) * 3.4 + lasts * 7
        heat = heat + rough * 1.1 + (canvas.y - y) / radius * age * 1.5
        canvas.paint(shown, Ramp.STONE, 1 + lit * 2.3 + age * 0.9)
        canvas.paint(shown & (heat > -0.2), Ramp.RED, 2)
        canvas.paint(shown & (heat > 0.5), Ramp.FLAME, heat)
    thinning = np.roll(noise(canvas.shape, 11, 9), -frame * 3, 0) + rough * 0.6
    canvas.erase(thinning < (age - 0.66) * 4.6 - 1.2)
    return canvas


def explosion() -> Canvas:
    return strip([_blast(frame) for frame in range(BLAST_FRAMES)])


def _impact(frame: int) -> Canvas:
    canvas = Canvas(48, 48)
    reach = canvas.radius(24, 24)
    bearing = canvas.angle(24, 24) + 0.3
    rays = (1 - abs(np.sin(bearing * 4))) ** 2 * (0.78 + 0.22 * np.cos(bearing * 4))
    outer = (6, 8, 7, 2, 0)[frame] + rays * (10, 16, 17, 22, 24)[frame]
    hollow = (0, 0, 7, 12, 17)[frame]
    tone = 7.9 - frame * 0.7 - reach / np.maximum(outer, 1) * 2.4
    canvas.paint((reach < outer) & (reach >= hollow), Ramp.FLAME, tone)
    return canvas


def impact() -> Canvas:
    return strip([_impact(frame) for frame in range(5)])


def _slash(frame: int) -> Canvas:
    """An arc from the top right to the bottom left, thickest just behind the point."""
    canvas = Canvas(88, 80)
    along = (canvas.angle(-6, -12) - 0.2) / 1.15
    head, tail = (0.45, 0.9, 1, 1, 1)[frame], (0, 0, 0.15, 0.5, 0.8)[frame]
    part = ((along - tail) / (head - tail)).clip(0, 1)
    width = np.sin(part**1.7 * np.pi) * (6, 9, 7, 4, 2)[frame]
    depth = 86 - canvas.radius(-6, -12)
    canvas.paint((depth > 0) & (depth < width), Ramp.IRON, 8.9 - depth * 0.33 - frame * 0.25)
    blade = canvas.solid
    canvas.paint(grow(blade) & ~blade, Ramp.BLUE, 5)
    return canvas


def slash() -> Canvas:
    return strip([_slash(frame) for frame in range(5)])
