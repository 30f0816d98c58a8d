"""The late-afternoon panorama: a quarter each for north, east, south and west."""

import numpy as np

from .canvas import Canvas
from .fields import Array, Random, blur, dither, fractal, noise, shift
from .palette import Ramp

SUN = (1120, 50)
# Middle, base row, half width and height.
_CUMULUS = (
    (62, 36, 52, 25), (250, 27, 38, 16), (160, 15, 20, 8), (350, 54, 34, 13), (470, 46, 76, 38),
    (590, 22, 30, 12), (690, 50, 44, 18), (800, 31, 58, 24), (905, 52, 30, 11), (1010, 30, 46, 19),
    (1216, 27, 40, 15), (1268, 55, 28, 9),
)  # fmt: skip


def _cloud(half: int, height: int, rng: Random) -> Canvas:
    canvas = Canvas(half * 2 + 30, height + 14)
    base = canvas.height - 6
    puffs: list[tuple[float, float, float]] = []
    for u in rng.uniform(-1, 1, half * height // 20 + 10):
        roof = height * (1 - abs(u) ** 1.3) * (0.72 + 0.28 * np.sin(u * 7 + half))
        radius = 2.5 + roof * rng.uniform(0.12, 0.34)
        puffs.append((half + 15 + u * half, base - rng.uniform(0, max(1, roof - radius)), radius))
    for x, y, radius in sorted(puffs, key=lambda puff: puff[1]):
        light = np.interp(
            canvas.radius(x - radius * 0.45, y - radius * 0.5, 0.8) / radius,
            (0.6, 1.6),
            (0.9, -0.8),
        )
        tone = 3.2 + (base - canvas.y) / height * 3.3 - (canvas.x - half - 15) / half * 0.7
        canvas.paint(canvas.disc(x, y, radius * 1.3, 0.75), Ramp.CLOUD, tone + light)
    ragged = base + noise(canvas.shape, 14, half, 0.1) * 2
    canvas.erase(canvas.y > ragged)
    canvas.paint(canvas.solid & (canvas.y > ragged - 2.5), Ramp.CLOUD, 2.4)
    canvas.tone = np.maximum(canvas.tone, 1)
    return canvas


def _ridge(canvas: Canvas, skyline: Array, tone: float, facet: float) -> None:
    """Fills below a skyline; slopes that face left catch the light."""
    slope = np.roll(skyline, 2) - np.roll(skyline, -2)
    depth = canvas.y - skyline
    wander = (canvas.x + noise(canvas.shape, 9, 5, 0.4) * depth * 0.6 - depth * 0.3).astype(int)
    lit = (slope[wander % canvas.width] > 0.1) * facet
    canvas.paint(depth >= 0, Ramp.HAZE, tone + lit + dither(canvas.shape) * 0.3 * (facet > 0))


def _castle(canvas: Canvas, x: int, y: int) -> None:
    wall = canvas.rect(x - 22, y - 7, 44, 10) & ((canvas.y > y - 7) | (canvas.x % 3 > 0))
    for dx, width, height in ((0, 14, 16), (-4, 6, 25), (8, 4, 20), (-20, 6, 13), (20, 6, 12)):
        left, top = x + dx - width // 2, y - height
        side = (canvas.x >= left + width * 0.55) * 2
        canvas.paint(canvas.rect(left, top, width, height + 4), Ramp.HAZE, 6 - side)
        canvas.paint(canvas.rect(left, top, 1, height), Ramp.CLOUD, 5)
        peak = top - min(width + 1, 7)
        roof = [(left - 1, top), (x + dx - 0.5, peak), (left + width, top)]
        canvas.paint(canvas.polygon(roof), Ramp.CLOUD, 1)
        canvas.paint(canvas.polygon(roof) & (canvas.x < x + dx), Ramp.CLOUD, 2)
        canvas.paint(canvas.rect(x + dx - 1, top + 3, 1, 2), Ramp.HAZE, 2)
        if height > 19:
            canvas.stamp(
                x + dx, peak - 3, "arr ar. a..", {"a": (Ramp.HAZE, 3), "r": (Ramp.ROSE, 3)}
            )
    canvas.paint(wall & (abs(canvas.x + 0.5 - x) < 18), Ramp.HAZE, 5 - (canvas.y > y - 5))
    canvas.paint(canvas.arch(x, y - 2, 2.2) & (canvas.y < y + 2), Ramp.HAZE, 2)


def sky() -> Canvas:
    canvas, rng = Canvas(1280, 88), Random(7)
    row, columns = (1, canvas.width), np.arange(canvas.width)
    away = abs((canvas.x - SUN[0] + 640) % 1280 - 640)
    glow = 3.6 * np.exp(-np.hypot(away / 2.4, canvas.y - SUN[1]) / 34) - away / 640 * 0.7
    tone = 1.5 + (canvas.y / 72) ** 1.25 * 7.6 + glow
    canvas.paint(canvas.all, Ramp.SKY, tone + dither(canvas.shape) * 0.55)
    canvas.paint(canvas.disc(*SUN, 11), Ramp.SKY, 11)
    canvas.paint(canvas.disc(*SUN, 8), Ramp.CLOUD, 7)
    wisps = fractal(canvas.shape, 70, 3, 0.06) - abs(canvas.y - 54) / 45 > 0.36
    canvas.paint(wisps, Ramp.CLOUD, 4 + ~shift(wisps, 2, 1) + (away < 130))
    for x, base, half, height in _CUMULUS:
        canvas.over(_cloud(half, height, rng), x - half - 15, base - height - 8)
    crags = [
        abs((columns / size + noise(row, size, size)[0] * 0.3) % 1 - 0.5) for size in (80, 32, 10)
    ]
    peaks = crags[0] * 1.2 + crags[1] * 0.55 + crags[2] * 0.16 + noise(row, 130, 4)[0] * 0.3
    # The range dips round the sun and the castle, to set them against open sky.
    peaks *= np.interp(abs(columns - 160), (40, 100), (0.15, 1))
    _ridge(canvas, 71 - peaks * np.interp(away[0], (40, 400), (7, 22)), 5, 1)
    _ridge(canvas, 74 + fractal(row, 70, 9)[0] * 6, 4, 0)
    _castle(canvas, 160, 60)
    crag = np.interp(abs(columns - 160), (25, 34, 52, 100), (62, 70, 75, 86)) + crags[2] * 4 - 1
    _ridge(canvas, np.minimum(80 + fractal(row, 50, 6)[0] * 4, crag), 3, 0)
    rock = (canvas.y > crag + 1) & (abs(canvas.x - 156) < 34) & (noise(canvas.shape, 3, 1, 2) > 0.3)
    canvas.paint(rock, Ramp.HAZE, np.where(canvas.x < 164, 4, 2))
    canvas.paint(canvas.line([(160, 62), (156, 66), (168, 70), (152, 76), (160, 82)]), Ramp.HAZE, 6)
    for base, shade, step in ((83, 2, 4), (87, 1, 5)):
        tops = base + blur(noise(row, 40, base), 2)[0] * 2.5
        for x in range(0, canvas.width, step):
            tree = Canvas(10, 14)
            crown = tree.arch(5, 6, 3.4) if rng.uniform() < 0.7 else abs(tree.x - 5) < tree.y / 2.6
            tree.paint(crown, Ramp.HAZE, shade + (crown & ~shift(crown, 1, 1) & (tree.y < 6)))
            canvas.over(tree, x + rng.randint(2), int(tops[x] - rng.uniform(4, 7)))
    for x, y in ((216, 42), (227, 38), (234, 45), (1060, 44), (1071, 47)):
        canvas.stamp(x, y, "aa.aa ..a..", {"a": (Ramp.HAZE, 3)})
    return canvas
