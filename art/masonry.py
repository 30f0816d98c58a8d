"""Stonework: courses of blocks, their chiselled faces, cracks and moss."""

from collections.abc import Sequence

import numpy as np

from .canvas import Canvas
from .fields import Array, Field, Random, blur, cells, dither, fractal, grow, inset, noise
from .fields import per_label, relief, scatter, shift
from .palette import Ramp

Course = tuple[int, Sequence[int]]


def courses(canvas: Canvas, rows: Sequence[Course]) -> Array:
    """Numbers the blocks of rows given as (height, joint positions), wrapping horizontally."""
    labels = np.zeros(canvas.shape, int)
    top = 0
    for row, (height, joints) in enumerate(rows):
        block = np.searchsorted(joints, np.arange(canvas.width), "right") % max(1, len(joints))
        labels[top : top + height] = row * 16 + block + 1
        top += height
    return labels


def lay(
    canvas: Canvas, labels: Array, ramp: Ramp, tone: Field, seed: int, wear: float = 1
) -> Array:
    """Paints each nonzero label as a bevelled block, and returns the mask of the joints."""
    shape, area = canvas.shape, labels > 0
    joints = (labels != shift(labels, -1, 0)) | (labels != shift(labels, 0, -1)) | ~area
    chipped = blur(joints, 3) + fractal(shape, 9, seed) * 0.17 * wear > 0.46 - 0.21 * wear
    joints |= chipped & (blur(joints, 3) > 0.02)
    depth = inset(~joints, 7)
    # Each block samples the facets elsewhere, so that no feature runs across a joint.
    elsewhere = (canvas.y + labels * 37) % shape[0], (canvas.x + labels * 59) % shape[1]
    strata = fractal(shape, 22, seed + 1, 0.55)[elsewhere]
    terraces = np.floor(strata * 2.6)
    facets = per_label(cells(shape, 13, seed + 2), seed)[elsewhere]
    light = relief(np.minimum(depth, 2)) * 1.15 + relief(blur(depth, 2)) * 0.5
    face = relief(terraces) * 0.95 + terraces * 0.16 + facets * 0.28
    grain = noise(shape, 1.6, seed + 3) * 0.27
    own = per_label(labels, seed + 4) * 0.65
    canvas.paint(area, ramp, tone + own + light + (face + grain) * wear)
    pits = (noise(shape, 2, seed + 5) > 0.8) & (noise(shape, 14, seed + 6) > 1 - 0.8 * wear)
    canvas.engrave(pits & (depth > 2), 1.3)
    canvas.paint(joints & area, ramp, tone * 0.3 + (inset(joints, 2) < 2) * 0.4)
    return np.asarray(joints & area)


def crack(canvas: Canvas, x: float, y: float, length: int, seed: int) -> None:
    rng = Random(seed)
    points = [(x, y)]
    while points[-1][1] < y + length:
        step = rng.randint(2, 7)
        points.append((points[-1][0] + rng.randint(-step, step) * 0.8, points[-1][1] + step))
    fork_x, fork_y = points[len(points) // 2]
    fork = canvas.line([(fork_x, fork_y), (fork_x + 4, fork_y + 1), (fork_x + 7, fork_y + 5)])
    mask = canvas.line(points) | fork
    canvas.shade(mask, -2.8)
    canvas.shade(shift(mask, 1, 0) & ~mask, 1)


def moss(canvas: Canvas, joints: Array, damp: Field, seed: int, tone: float = 3.8) -> None:
    """Grows cushions of moss out of the joints; `damp` runs from 0 (none) to about 1."""
    shape = canvas.shape
    lumps = noise(shape, 2.7, seed + 1)
    growth = blur(joints, 7) * 1.3 + fractal(shape, 24, seed) * 0.75 + lumps * 0.2 + damp
    mask = (blur(growth > 1.25) > 0.45) & canvas.solid
    stain = (growth + dither(shape) * 0.2 > 1.1) & ~mask
    canvas.shade(stain, -0.5)
    canvas.shade(shift(mask, 0, 1) & ~mask, -1)
    cushions = cells(shape, 6, seed + 3)
    seams = (cushions != shift(cushions, 1, 0)) | (cushions != shift(cushions, 0, 1))
    height = blur(inset(mask, 3)) * 0.6 + blur(inset(~seams, 3)) * 0.8 + lumps * 0.5
    depth = per_label(cushions, seed) * 0.45 + noise(shape, 14, seed + 2) * 0.6
    canvas.paint(mask, Ramp.MOSS, tone + relief(height) * 1.3 + depth - (inset(mask, 2) < 2) * 0.5)


def pebbles(canvas: Canvas, ramp: Ramp, tone: float, step: float, size: float, seed: int) -> None:
    rng = Random(seed)
    middle = canvas.width // 2, canvas.height // 2
    for x, y in scatter(canvas.shape, step, seed):
        radius = 1.2 + (size - 1.2) * rng.uniform() ** 2.5
        stone = canvas.disc(middle[0] + rng.uniform(), middle[1], radius, rng.uniform(0.65, 1.1))
        stone = shift(stone, int(x), int(y))
        canvas.shade(grow(shift(stone, 0, 1)) & ~stone, -1.2)
        canvas.paint(stone, ramp, tone + rng.uniform(-1, 1) + relief(inset(stone, 2)) * 1.3)


def arch_labels(canvas: Canvas, x: int, y: int, inner: int, outer: int, wedges: int) -> Array:
    """Numbers the wedges of a round arch springing from row `y`, and the jambs under it."""
    angle = np.arctan2(y - canvas.y - 0.5, canvas.x + 0.5 - x)
    wedge = 1 + (angle / np.pi * wedges).astype(int)
    jamb = 32 + (canvas.y - y) // 21 * 2 + (canvas.x > x)
    ring = canvas.arch(x, y, outer) & ~canvas.arch(x, y, inner)
    return np.where(ring, np.where(canvas.y < y, wedge, jamb), 0)
