"""Arrays over a picture: tiling noise, cells, distances and light."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Field = Array | float
Shape = tuple[int, ...]
Point = tuple[float, float]
# The legacy generator, because numpy promises that its streams never change.
Random = np.random.RandomState

_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])


def noise(shape: Shape, size: float, seed: int, tall: float = 1) -> Array:
    """Tiling value noise in -1..1, with features `size` wide and `tall` times as high."""
    counts = max(1, round(shape[0] / size / tall)), max(1, round(shape[1] / size))
    values: Array = Random(seed).uniform(-1, 1, counts)
    for axis, count in enumerate(counts):
        position = np.arange(shape[axis]) * count / shape[axis]
        low = position.astype(int)
        t = np.expand_dims(position - low, 1 - axis)
        t = t * t * (3 - 2 * t)
        values = values.take(low, axis) * (1 - t) + values.take((low + 1) % count, axis) * t
    return values


def fractal(shape: Shape, size: float, seed: int, tall: float = 1) -> Array:
    """Three octaves of `noise`."""
    octaves = [noise(shape, size / 2**i, seed + 97 * i, tall) * 0.55**i for i in range(3)]
    return np.asarray(np.sum(octaves, axis=0) / 1.4)


def scatter(shape: Shape, step: float, seed: int, jitter: float = 0.5) -> list[Point]:
    """Evenly spread points that show no grid, row by row from the top."""
    rng = Random(seed)
    rows, columns = round(shape[0] / step), round(shape[1] / step)
    return [
        (
            (i + j % 2 / 2 + rng.uniform(-jitter, jitter)) * shape[1] / columns % shape[1],
            (j + 0.5 + rng.uniform(-jitter, jitter)) * shape[0] / rows % shape[0],
        )
        for j in range(rows)
        for i in range(columns)
    ]


def cells(shape: Shape, step: float, seed: int) -> Array:
    """A tiling Voronoi diagram: each pixel's cell number."""
    points = np.array(scatter(shape, step, seed))
    dx = abs(np.arange(shape[1])[None, :, None] - points[:, 0])
    dy = abs(np.arange(shape[0])[:, None, None] - points[:, 1])
    squared = np.minimum(dx, shape[1] - dx) ** 2 + np.minimum(dy, shape[0] - dy) ** 2
    return np.asarray(squared.argmin(axis=2))


def per_label(labels: Array, seed: int) -> Array:
    """One random value in -1..1 for each label."""
    return np.asarray(Random(seed).uniform(-1, 1, 1024)[labels % 1024])


def shift(array: Array, dx: int, dy: int) -> Array:
    """Moves an array right and down, wrapping round."""
    return np.roll(array, (dy, dx), (0, 1))


def grow(mask: Array) -> Array:
    """Widens a mask by one pixel, wrapping round."""
    sides = [shift(mask, dx, dy) for dx, dy in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1))]
    return np.asarray(np.any(sides, axis=0))


def inset(mask: Array, limit: int) -> Array:
    """How many pixels deep in the mask each pixel lies, up to `limit`."""
    depth = np.zeros(mask.shape)
    for _ in range(limit):
        depth += mask
        mask = ~grow(~mask)
    return depth


def blur(field: Array, passes: int = 1) -> Array:
    field = field.astype(float)
    for _ in range(passes):
        for dx, dy in ((1, 0), (0, 1)):
            field = (shift(field, dx, dy) + 2 * field + shift(field, -dx, -dy)) / 4
    return field


def relief(height: Array) -> Array:
    """The light a height field gains or loses from the upper left."""
    across = shift(height, -1, 0) - shift(height, 1, 0)
    down = shift(height, 0, -1) - shift(height, 0, 1)
    return np.asarray(across * 0.4 + down * 0.6)


def dither(shape: Shape) -> Array:
    """An ordered threshold pattern in -0.5..0.5."""
    y, x = np.indices(shape)
    return np.asarray((_BAYER[y % 4, x % 4] + 0.5) / 16 - 0.5)
