"""Turns figures into lit, shadowed and outlined sprites."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .canvas import Canvas, strip
from .fields import Array, Point, shift
from .sculpt import Figure, Vector, rotation

FRONT, LEFT, BACK = 0, 78, 180
FRAMES = 4
_TO_LIGHT = rotation(yaw=-36, pitch=38)
_LIGHT = _TO_LIGHT[2]
_HALFWAY = (_LIGHT + (0, 0, 1)) / np.linalg.norm(_LIGHT + (0, 0, 1))


def _shadowed(points: Array, seen: Array) -> Array:
    """Which of the `seen` points have something between them and the light."""
    lit = points @ _TO_LIGHT.T
    column, row = (lit[:, :2] - lit[:, :2].min(axis=0)).astype(int).T
    cell = column * (row.max() + 1) + row
    nearest = np.full(cell.max() + 1, -1e9)
    order = np.argsort(lit[:, 2], kind="stable")
    nearest[cell[order]] = lit[order, 2]
    return np.asarray(nearest[cell[seen]] > lit[seen, 2] + 3.2)


@dataclass(frozen=True)
class Camera:
    width: int
    height: int
    yaw: float = 0
    pitch: float = 6
    lift: float = 2

    def project(self, point: Vector) -> Point:
        x, y, _ = rotation(self.yaw, self.pitch) @ point
        return self.width / 2 + x, self.height - self.lift - y

    def shoot(self, figure: Figure) -> Canvas:
        parts, turn = figure.parts, rotation(self.yaw, self.pitch).T
        points = np.concatenate([part.points for part in parts]) @ turn
        owner = np.concatenate([np.full(len(part.bias), i) for i, part in enumerate(parts)])
        seen, at = self._visible(points)
        normals = np.concatenate([part.normals for part in parts])[seen] @ turn
        normals *= np.where(normals[:, 2:] < 0, -1, 1)
        looks = [part.material for part in parts]
        table = np.array([(look.ramp, look.dark, look.light, look.gloss) for look in looks])
        ramp, dark, light, gloss = table[owner[seen]].T
        shadow = _shadowed(points, seen)
        level = np.clip(normals @ _LIGHT * 0.75 + 0.25, 0, 1) ** 1.3 * np.where(shadow, 0.55, 1)
        # A little bounced light on the far edge keeps the dark side round.
        level += np.clip(normals @ (0.9, -0.3, -0.3) - 0.55, 0, 1) * 0.6
        shine = (normals @ _HALFWAY > 0.955) * ~shadow * gloss
        bias = np.concatenate([part.bias for part in parts])[seen]
        canvas = Canvas(self.width, self.height)
        canvas.ramp[at], canvas.tone[at] = ramp, dark + (light - dark) * level + shine + bias
        depth = np.full(canvas.shape, -1e9)
        depth[at] = points[seen, 2]
        steps = [shift(depth, dx, dy) - depth for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))]
        # Darken what lies just behind a nearer part, to part limbs from the body.
        canvas.shade(np.max(steps, axis=0) > 4.2, -1.7)
        return canvas.outline()

    def _visible(self, points: Array) -> tuple[Array, tuple[Array, Array]]:
        """The nearest point at each pixel's centre, and those pixels."""
        x, y = self.width / 2 + points[:, 0], self.height - self.lift - points[:, 1]
        central = (abs(x % 1 - 0.5) < 0.27) & (abs(y % 1 - 0.5) < 0.27)
        inside = np.nonzero(central & (x > 0) & (x < self.width) & (y > 0) & (y < self.height))[0]
        order = inside[np.argsort(-points[inside, 2], kind="stable")]
        pixel = y[order].astype(int) * self.width + x[order].astype(int)
        pixels, first = np.unique(pixel, return_index=True)
        return order[first], (pixels // self.width, pixels % self.width)


def animate(frame: Callable[[int], Canvas], count: int = FRAMES) -> Canvas:
    return strip([frame(index) for index in range(count)])
