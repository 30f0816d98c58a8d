"""A picture held as a ramp and a tone per pixel, so that it can be relit until it is saved."""

from collections.abc import Mapping, Sequence

import numpy as np
from PIL import Image, ImageDraw

from .fields import Array, Field, Point, blur, grow, inset, relief, shift
from .palette import Ramp

CLEAR = -1
WALL = (192, 160)
GROUND = (128, 128)
Legend = Mapping[str, tuple[Ramp, float]]


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.shape = (height, width)
        self.ramp: Array = np.full(self.shape, CLEAR)
        self.tone: Array = np.zeros(self.shape)
        self.y: Array = np.indices(self.shape)[0]
        self.x: Array = np.indices(self.shape)[1]
        self.all: Array = np.ones(self.shape, bool)

    @property
    def solid(self) -> Array:
        return np.asarray(self.ramp != CLEAR)

    def rect(self, x: float, y: float, width: float, height: float) -> Array:
        return (self.x >= x) & (self.x < x + width) & (self.y >= y) & (self.y < y + height)

    def radius(self, x: float, y: float, tall: float = 1) -> Array:
        """Each pixel centre's distance from a point."""
        return np.asarray(np.hypot(self.x + 0.5 - x, (self.y + 0.5 - y) / tall))

    def disc(self, x: float, y: float, radius: float, tall: float = 1) -> Array:
        return self.radius(x, y, tall) <= radius

    def angle(self, x: float, y: float, tall: float = 1) -> Array:
        """Each pixel centre's bearing from a point, in radians clockwise from the right."""
        return np.asarray(np.arctan2((self.y + 0.5 - y) / tall, self.x + 0.5 - x))

    def arch(self, x: float, y: float, radius: float) -> Array:
        """A half disc centred on the point, and everything below it."""
        return self.disc(x, y, radius) | self.rect(x - radius, y, 2 * radius, self.height)

    def polygon(self, points: Sequence[Point]) -> Array:
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).polygon([(round(x), round(y)) for x, y in points], 1)
        return np.array(image)

    def line(self, points: Sequence[Point], width: int = 1) -> Array:
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).line([(round(x), round(y)) for x, y in points], 1, width)
        return np.array(image)

    def paint(self, mask: Array, ramp: Ramp, tone: Field) -> None:
        self.ramp[mask] = ramp
        self.tone = np.where(mask, tone, self.tone)

    def shade(self, mask: Array, change: Field) -> None:
        self.tone = self.tone + mask * change

    def erase(self, mask: Array) -> None:
        self.ramp[mask] = CLEAR

    def emboss(self, mask: Array, ramp: Ramp, tone: Field, bevel: int = 1) -> None:
        """Paints a raised shape, with lit and shaded edges and a shadow on what lies under it."""
        self.shade((shift(mask, 1, 1) | shift(mask, 1, 2)) & ~mask & (self.y > 1), -1.8)
        height = inset(mask, bevel)
        light = relief(blur(height)) * 1.7 if bevel > 1 else relief(height) * 2.4
        self.paint(mask, ramp, tone + light)

    def engrave(self, mask: Array, depth: float = 2.5) -> None:
        """Cuts a groove, whose lower lip catches the light."""
        self.shade(mask, -depth)
        self.shade(shift(mask, 0, 1) & ~mask, 1.1)

    def dot(self, x: float, y: float, ramp: Ramp, tone: float) -> None:
        """Sets one pixel, wrapping round so that textures tile."""
        at = round(y) % self.height, round(x) % self.width
        self.ramp[at], self.tone[at] = ramp, tone

    def stamp(self, x: float, y: float, rows: str, legend: Legend) -> None:
        """Draws hand-placed pixels; characters missing from the legend are left alone."""
        for dy, row in enumerate(rows.split()):
            for dx, character in enumerate(row):
                if character in legend:
                    self.dot(round(x) + dx, round(y) + dy, *legend[character])

    def over(self, other: "Canvas", x: int = 0, y: int = 0) -> None:
        """Lays another picture on this one, wrapping round horizontally."""
        rows, columns = np.nonzero(other.solid & (other.y + y >= 0) & (other.y + y < self.height))
        at = rows + y, (columns + x) % self.width
        self.ramp[at], self.tone[at] = other.ramp[rows, columns], other.tone[rows, columns]

    def outline(self) -> "Canvas":
        """Rings the picture in its own darkest tones, a little lighter towards the light."""
        padded = np.pad(self.ramp, 1, constant_values=CLEAR)
        for dx, dy, tone in ((0, 1, 0), (1, 0, 0), (-1, 0, 1), (0, -1, 1)):
            neighbour = shift(padded, dx, dy)[1:-1, 1:-1]
            edge = ~self.solid & (neighbour != CLEAR)
            self.ramp[edge], self.tone[edge] = neighbour[edge], tone
        return self

    def badge(self, mask: Array, ramp: Ramp, tone: Field, bevel: int = 1) -> None:
        """An embossed shape with a dark line round it."""
        self.emboss(grow(mask), ramp, -1)
        shadowed = self.tone.copy()
        self.emboss(mask, ramp, tone, bevel)
        self.tone = np.where(mask, self.tone, shadowed + 2 * grow(mask))

    def glint(self, x: float, y: float, size: int) -> None:
        for step in range(-size, size + 1):
            tone = 7 if abs(step) == size else 8
            self.dot(x + step, y, Ramp.GOLD, tone)
            self.dot(x, y + step, Ramp.GOLD, tone)


def strip(frames: Sequence[Canvas]) -> Canvas:
    result = Canvas(frames[0].width * len(frames), frames[0].height)
    for index, frame in enumerate(frames):
        result.over(frame, index * frame.width)
    return result


def mirrored(rows: str) -> str:
    """Completes the left half of a stamp."""
    return " ".join(row + row[::-1] for row in rows.split())
