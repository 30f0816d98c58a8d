"""Leaves, blossoms and ivy, each placed on its own."""

from collections.abc import Sequence

import numpy as np

from .canvas import Canvas
from .fields import Array, Point, Random, scatter
from .palette import Ramp

Clump = tuple[float, float, float]


def leaf(canvas: Canvas, at: Point, angle: float, size: float, ramp: Ramp, tone: float) -> None:
    """A pointed leaf `size` from middle to tip, with a lit half and a shadow beneath."""
    reach = int(size) + 3
    dy, dx = np.mgrid[-reach : reach + 1, -reach : reach + 1]
    along = (dx * np.cos(angle) + dy * np.sin(angle)) / size
    across = (dy * np.cos(angle) - dx * np.sin(angle)) / size
    y, x = dy + round(at[1]), (dx + round(at[0])) % canvas.width
    blade = abs(across) < 0.58 * (1 - along**2) * (1 - along * 0.3)
    inside = (y >= 0) & (y < canvas.height)
    shadow = (np.roll(blade, 1, 0) | np.roll(blade, (1, 1), (0, 1))) & ~blade & inside
    under = y[shadow], x[shadow]
    canvas.tone[under] = np.maximum(np.minimum(canvas.tone[under], tone - 1.6), 1)
    lit = across * (np.sin(angle) * 0.6 - np.cos(angle)) > 0.02
    blade &= inside
    canvas.ramp[y[blade], x[blade]] = ramp
    canvas.tone[y[blade], x[blade]] = np.maximum(round(tone) + lit[blade], 1)


def clump(canvas: Canvas, ball: Clump, tone: float, size: float, rng: Random) -> None:
    """A round spray of leaves, brightest at its upper left."""
    x, y, radius = ball
    canvas.shade(canvas.disc(x + 1, y + 4, radius + 1, 0.85) & (canvas.tone > 2.4), -0.9)
    canvas.paint(canvas.disc(x, y, radius - 1, 0.85), Ramp.LEAF, max(1, tone - 2.4))
    spots = np.array(scatter((int(radius * 2), int(radius * 2)), size * 1.15, rng.randint(9999)))
    offsets = [(u, v) for u, v in spots / radius - 1 if np.hypot(u, v) < 1]
    for u, v in sorted(offsets, key=lambda spot: -float(np.hypot(spot[0] + 0.3, spot[1] + 0.5))):
        light = tone - u * 0.9 - v * 1.8 + rng.uniform(-0.35, 0.35)
        angle = np.arctan2(v + 0.55, u + 0.1) + rng.uniform(-0.4, 0.4)
        leaf(canvas, (x + u * radius, y + v * radius * 0.85), angle, size, Ramp.LEAF, light)


def blossom(canvas: Canvas, x: float, y: float, ramp: Ramp, tone: float, large: bool) -> None:
    legend = {letter: (ramp, tone - step) for step, letter in enumerate("abc")}
    legend |= {"y": (Ramp.GOLD, 6), "o": (Ramp.GOLD, 4), "k": (Ramp.LEAF, 2)}
    big = (
        "...aa.... .aaaab... aaabbcab. aabyyabbk .bcyocbck .aabcbck. .abbkbbc. ..bckcck. ...k.kk.."
    )
    canvas.stamp(x, y, big if large else ".aa.. aayb. abbck .bck. ..k..", legend)


def ivy(canvas: Canvas, stem: Sequence[Point], seed: int, size: float = 3.4) -> None:
    rng = Random(seed)
    mask = canvas.line(stem)
    canvas.paint(mask, Ramp.WOOD, 2)
    for y, x in np.argwhere(mask)[::2]:
        side = rng.uniform(-1, 1)
        at = (x + side * size * 1.4, y + rng.uniform(-1, 1))
        leaf(canvas, at, np.pi / 2 - side * 1.2, size, Ramp.LEAF, rng.uniform(3.6, 6.4))


def tuft(canvas: Canvas, at: Point, height: float, tone: float, rng: Random) -> None:
    """A few blades of grass fanning out from one root."""
    for lean in rng.uniform(-0.7, 0.7, 4):
        length = int(height * rng.uniform(0.6, 1.1))
        for step in range(length):
            x = at[0] + lean * (2 + step * step / length)
            canvas.dot(x, at[1] - step, Ramp.LEAF, tone - 1.2 + 2.4 * step / length)


def verge(canvas: Canvas, columns: Array, height: float, seed: int) -> None:
    """Grass along the bottom row, which seats a picture on the ground."""
    rng = Random(seed)
    for x in columns:
        at = (x + rng.uniform(-1, 1), canvas.height - 1)
        tuft(canvas, at, height * rng.uniform(0.6, 1.2), rng.uniform(4, 6), rng)
