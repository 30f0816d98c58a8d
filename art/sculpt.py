"""Solid figures built from dense surface points. X is right, Y up and Z towards the viewer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from .fields import Array, Field
from .palette import Ramp

Vector = tuple[float, float, float]
Knot = tuple[float, float, float, float]
Pattern = Callable[[Array, Array, Array], Array]
# Close enough that every covered pixel has a point near its centre.
SPACING = 0.33


@dataclass(frozen=True)
class Material:
    ramp: Ramp
    dark: float
    light: float
    gloss: float = 0
    pattern: Pattern | None = None


@dataclass
class Part:
    points: Array
    normals: Array
    material: Material
    bias: Array


def rotation(yaw: float = 0, pitch: float = 0, roll: float = 0) -> Array:
    """Degrees: yaw turns the front to the left, pitch shows the top, roll is anticlockwise."""
    matrix = np.eye(3)
    for angle, i, j in ((yaw, 0, 2), (pitch, 1, 2), (roll, 0, 1)):
        turn = np.eye(3)
        turn[i, i] = turn[j, j] = np.cos(np.radians(angle))
        turn[j, i] = np.sin(np.radians(angle))
        turn[i, j] = -turn[j, i]
        matrix = turn @ matrix
    return matrix


def _steps(start: float, stop: float, length: float) -> Array:
    return np.linspace(start, stop, int(length / SPACING) + 3)


def _resample(knots: Array) -> Array:
    along = np.append(0, np.linalg.norm(np.diff(knots, axis=0), axis=1).cumsum())
    at = _steps(0, along[-1], along[-1])
    return np.stack([np.interp(at, along, column) for column in knots.T], axis=1)


def _unit(vectors: Array) -> Array:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9))


class Figure:
    def __init__(self) -> None:
        self.parts: list[Part] = []

    def surface(self, grid: Array, material: Material, bias: Field = 0) -> None:
        normals = _unit(np.cross(np.gradient(grid, axis=0), np.gradient(grid, axis=1)))
        tones = np.zeros(grid.shape[:2]) + bias
        if material.pattern:
            tones = tones + material.pattern(grid[..., 0], grid[..., 1], grid[..., 2])
        self.parts.append(
            Part(grid.reshape(-1, 3), normals.reshape(-1, 3), material, tones.ravel())
        )

    def ball(self, at: Vector, size: Vector | float, material: Material, roll: float = 0) -> None:
        reach = float(np.max(size)) * np.pi
        u, v = np.meshgrid(_steps(0, 2 * np.pi, 2 * reach), _steps(0.01, np.pi - 0.01, reach))
        sphere = np.stack([np.cos(u) * np.sin(v), np.cos(v), np.sin(u) * np.sin(v)], axis=-1)
        self.surface((sphere * size) @ rotation(roll=roll).T + at, material)

    def limb(self, knots: Sequence[Knot], material: Material, smooth: bool = False) -> None:
        """A round-ended tube through (x, y, z, radius) knots."""
        path = np.array(knots, float)
        if smooth:
            for _ in range(3):
                cuts = np.stack([3 * path[:-1] + path[1:], path[:-1] + 3 * path[1:]], axis=1) / 4
                path = np.vstack([path[:1], cuts.reshape(-1, 4), path[-1:]])
            self._tube(path, material)
        else:
            for index in range(len(path) - 1):
                self._tube(path[index : index + 2], material)
        for x, y, z, radius in (knots[0], knots[-1]) if smooth else knots:
            self.ball((x, y, z), radius, material)

    def hoop(
        self, at: Vector, radius: float, girth: float, material: Material, tall: float = 1
    ) -> None:
        """A ring that faces the viewer."""
        x, y, z = at
        turns = np.linspace(0, 2 * np.pi, 25)
        ring = [(x + radius * np.cos(a), y + radius * tall * np.sin(a), z, girth) for a in turns]
        self.limb(ring, material, True)

    def _tube(self, path: Array, material: Material) -> None:
        path = _resample(path)
        ahead = _unit(np.gradient(path[:, :3], axis=0))
        side = _unit(np.cross(ahead, (0.11, 0.07, 1)))
        angle = _steps(0, 2 * np.pi, 2 * np.pi * path[:, 3].max())[None, :, None]
        ring = side[:, None] * np.cos(angle) + np.cross(ahead, side)[:, None] * np.sin(angle)
        self.surface(path[:, None, :3] + ring * path[:, None, 3:], material)

    def lathe(
        self,
        at: Vector,
        profile: Sequence[tuple[float, float]],
        material: Material,
        deep: float = 1,
        folds: tuple[int, float] = (0, 0),
    ) -> None:
        """Spins a (radius, height) profile; `folds` is the count and depth of upright ripples."""
        path = _resample(np.array(profile, float))
        angle = _steps(0, 2 * np.pi, 2.4 * np.pi * path[:, 0].max())[None, :]
        ripple = np.sin(angle * folds[0] + path[:, 1:] * 0.09)
        radius = path[:, :1] * (1 + folds[1] * ripple)
        grid = [radius * np.cos(angle), path[:, 1:] + 0 * angle, radius * np.sin(angle) * deep]
        self.surface(np.stack(grid, axis=-1) + at, material, ripple * folds[1] * 6)

    def sheet(self, corners: Sequence[Vector], material: Material) -> None:
        """A flat triangle or quadrilateral."""
        a, b, c, d = np.array([*corners, corners[-1]][:4], float)
        across = float(max(np.linalg.norm(b - a), np.linalg.norm(c - d)))
        along = float(max(np.linalg.norm(d - a), np.linalg.norm(c - b)))
        u, v = _steps(0, 1, across)[None, :, None], _steps(0, 0.995, along)[:, None, None]
        self.surface((a + (b - a) * u) * (1 - v) + (d + (c - d) * u) * v, material)

    def box(self, at: Vector, size: Vector, material: Material) -> None:
        """A chamfered block standing on `at`."""
        x, y, z = at
        rings = [
            [
                (x + i * (size[0] / 2 - cut), y + rise, z + k * (size[2] / 2 - cut))
                for i, k in ((-1, -1), (1, -1), (1, 1), (-1, 1))
            ]
            for rise, cut in ((0, 0), (size[1] - 1, 0), (size[1], 1))
        ]
        for low, high in zip(rings, rings[1:]):
            for i in range(4):
                self.sheet([low[i - 1], low[i], high[i], high[i - 1]], material)
        self.sheet(rings[-1], material)

    def add(self, other: "Figure", at: Vector, turn: Array | None = None) -> None:
        matrix = np.eye(3) if turn is None else turn.T
        for part in other.parts:
            points, normals = part.points @ matrix + at, part.normals @ matrix
            self.parts.append(Part(points, normals, part.material, part.bias))
