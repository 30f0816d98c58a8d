"""Flat-shaded solids, built up by adding and moving them. y is up, and +z is the front."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import cos, pi, radians, sin

import numpy as np

from ..fields import Array, Point
from ..palette import COLOURS, RAMPS, Ramp

Vector = tuple[float, float, float]


@dataclass(frozen=True)
class Paint:
    colour: Vector = (1, 1, 1)
    glows: bool = False
    texture: str = ""


def paint(ramp: Ramp, tone: int) -> Paint:
    red, green, blue = bytes.fromhex(COLOURS[RAMPS[ramp][tone]])
    return Paint((red / 255, green / 255, blue / 255))


def glow(ramp: Ramp, tone: int) -> Paint:
    return replace(paint(ramp, tone), glows=True)


@dataclass(frozen=True)
class Face:
    """A convex polygon, anticlockwise from outside. `light` multiplies each corner's colour."""

    corners: Array
    paint: Paint
    light: Array
    uv: Sequence[Point] = ()


def rotation(x: float = 0, y: float = 0, z: float = 0) -> Array:
    """Degrees about z, then x, then y."""
    matrix = np.eye(3)
    for degrees, (a, b) in ((z, (0, 1)), (x, (1, 2)), (y, (2, 0))):
        turn = np.eye(3)
        turn[a, a] = turn[b, b] = cos(radians(degrees))
        turn[b, a], turn[a, b] = sin(radians(degrees)), -sin(radians(degrees))
        matrix = turn @ matrix
    return matrix


@dataclass(frozen=True)
class Shape:
    faces: tuple[Face, ...] = ()

    def __add__(self, other: "Shape") -> "Shape":
        return Shape(self.faces + other.faces)

    def _each(self, change: Callable[[Face], Face]) -> "Shape":
        return Shape(tuple(map(change, self.faces)))

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        return self._each(lambda face: replace(face, corners=face.corners + (x, y, z)))

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        matrix = rotation(x, y, z).T
        return self._each(lambda face: replace(face, corners=face.corners @ matrix))

    def scaled(self, x: float, y: float = 0, z: float = 0) -> "Shape":
        """A factor that is left out is the same as x's."""
        return self._each(lambda face: replace(face, corners=face.corners * (x, y or x, z or x)))

    def inside_out(self) -> "Shape":
        return self._each(lambda f: Face(f.corners[::-1], f.paint, f.light[::-1], f.uv[::-1]))

    def two_sided(self) -> "Shape":
        return self + self.inside_out()

    def mirrored(self) -> "Shape":
        return self.scaled(-1, 1, 1).inside_out()

    def paired(self) -> "Shape":
        return self + self.mirrored()

    def around(self, count: int) -> "Shape":
        return union(self.turned(y=360 * i / count) for i in range(count))

    def shaded(self, low: float, high: float, darkest: float = 0.6) -> "Shape":
        """Darker towards `low`, where less light would reach."""

        def shade(face: Face) -> Face:
            light = np.interp(face.corners[:, 1], (low, high), (darkest, 1))
            return replace(face, light=face.light * light)

        return self._each(shade)


def union(shapes: Iterable[Shape]) -> Shape:
    return sum(shapes, Shape())


def polygon(corners: Sequence[Vector], finish: Paint, uv: Sequence[Point] = ()) -> Shape:
    distinct = list(dict.fromkeys(corners))
    return Shape((Face(np.array(distinct, float), finish, np.ones(len(distinct)), uv),))


def panel(width: float, height: float, finish: Paint, left: float = 0, right: float = 1) -> Shape:
    """Stands on the origin and faces the front, showing its texture from `left` to `right`."""
    x = width / 2
    corners = [(-x, 0.0, 0.0), (x, 0.0, 0.0), (x, height, 0.0), (-x, height, 0.0)]
    return polygon(corners, finish, [(left, 1), (right, 1), (right, 0), (left, 0)])


def tile(width: float, depth: float, finish: Paint) -> Shape:
    """Lies on the origin."""
    return panel(width, depth, finish).at(y=-depth / 2).turned(x=-90)


def lathe(profile: Sequence[Point], sides: int, *paints: Paint) -> Shape:
    """Spins (radius, height) points, bottom first, with a flat side to the front. Each band has
    the next paint, and the last paint goes on."""

    def corner(point: Point, side: int) -> Vector:
        angle = 2 * pi * (side - 0.5) / sides
        return point[0] * sin(angle), point[1], point[0] * cos(angle)

    shape = Shape()
    for band, (low, high) in enumerate(pairwise(profile)):
        finish = paints[min(band, len(paints) - 1)]
        if low[1] == high[1] and 0 in (low[0], high[0]):
            lid = polygon([corner(max(low, high), side) for side in range(sides)], finish)
            shape += lid if high[0] == 0 else lid.inside_out()
            continue
        for i in range(sides):
            corners = [corner(low, i), corner(low, i + 1), corner(high, i + 1), corner(high, i)]
            shape += polygon(corners, finish)
    return shape


def square(profile: Sequence[Point], *paints: Paint) -> Shape:
    """A four-sided lathe, by (width, height)."""
    return lathe([(width * 0.5**0.5, y) for width, y in profile], 4, *paints)


def box(width: float, height: float, depth: float, *paints: Paint, closed: bool = False) -> Shape:
    """Stands on the origin. A second paint is the top's; only a closed one has a bottom."""
    shape = square([(1, 0), (1, 1), (0, 1)], *paints)
    if closed:
        shape += square([(0, 0), (1, 0)], paints[-1])
    return shape.scaled(width, height, depth)


def ball(radius: float, *paints: Paint, sides: int = 6, bands: int = 4) -> Shape:
    angles = [pi * i / bands for i in range(bands + 1)]
    return lathe([(round(radius * sin(a), 9), -radius * cos(a)) for a in angles], sides, *paints)


def gem(radius: float, height: float, *paints: Paint, sides: int = 4) -> Shape:
    return lathe([(0, -height / 2), (radius, 0), (0, height / 2)], sides, *paints)


def spike(radius: float, height: float, finish: Paint, sides: int = 4) -> Shape:
    return lathe([(radius, 0), (0, height)], sides, finish)


def rod(radius: float, height: float, finish: Paint, sides: int = 4) -> Shape:
    return lathe([(radius, 0), (radius, height)], sides, finish)


def hoop(radius: float, thickness: float, *paints: Paint, sides: int = 10) -> Shape:
    """Lies flat, with a three-cornered section."""
    inner = radius - thickness
    section = [(inner, -thickness / 1.5), (radius, 0), (inner, thickness / 1.5)]
    return lathe(section + section[:1], sides, *paints)


def disc(radius: float, finish: Paint, sides: int = 6) -> Shape:
    """Faces the front."""
    return lathe([(radius, 0), (0, 0)], sides, finish).turned(x=90)
