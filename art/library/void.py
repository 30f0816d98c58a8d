"""The layers of the background, which tile, and the colour grades."""

import numpy as np
from PIL import Image, ImageDraw

from ..fields import Array, Random, fractal, noise, scatter
from .shapes import Vector

SIDE = 512


def _image(rgb: Array, alpha: Array | None = None) -> Image.Image:
    channels = rgb if alpha is None else np.dstack([rgb, alpha])
    return Image.fromarray((channels.clip(0, 1) * 255).round().astype(np.uint8))


def nebula() -> Image.Image:
    shape = (256, 256)
    clouds = fractal(shape, 96, 5, 0.7) + 0.25 * fractal(shape, 20, 6)
    hue = (noise(shape, 128, 11)[..., None] + 1) / 2
    colour = hue * np.array((0.25, 0.1, 0.36)) + (1 - hue) * np.array((0.05, 0.2, 0.33))
    density = np.interp(clouds, (-0.6, 0.1, 0.9), (0, 0.38, 1))[..., None]
    return _image(np.array((0.035, 0.025, 0.085)) + colour * density)


def stars() -> Image.Image:
    light, random = np.zeros((SIDE, SIDE)), Random(3)
    y, x = np.indices(light.shape)
    for star_x, star_y in scatter(light.shape, 34, 8):
        dx, dy = (
            abs((a - int(b) + SIDE / 2) % SIDE - SIDE / 2) for a, b in ((x, star_x), (y, star_y))
        )
        size = random.rand() ** 4
        light += (0.35 + size) * np.exp(-(dx * dx + dy * dy) / (0.4 + 2 * size))
        light += 0.6 * size * (dx * dy == 0) * np.exp(-(dx + dy) / 2.5)
    return _image(np.full((SIDE, SIDE, 3), (0.85, 0.88, 1)), light)


def _tower(draw: ImageDraw.ImageDraw, x: float, y: float, size: float, random: Random) -> None:
    """Another wing of the library, far off: a lit tower on a rock."""
    half, height = size / 2, size * random.uniform(0.7, 1.6)
    roof = size * random.choice((0.26, 0.9))
    for side, wall, rock in ((-1, "#2b2554", "#1d1840"), (1, "#1b173c", "#131030")):
        edge, front = x + side * half, y + half / 2
        crag = [
            (x + side * half * 1.5, y),
            (x + side * half, y + size * 0.6),
            (x + 3, y + size * 1.5),
        ]
        draw.polygon([(x, y - half * 0.7), *crag, (x, front)], rock)
        draw.polygon([(x, y - half * 0.75), crag[0], (x, y + half * 0.75)], "#342d62")
        draw.polygon([(x, front), (edge, y), (edge, y - height), (x, front - height)], wall)
        peak = (x, y - height - roof)
        draw.polygon(
            [(x, front - height), (edge + side * 2, y - height), peak],
            "#3d3370" if side < 0 else "#292252",
        )
        for storey in np.arange(0.2 * size, height - 0.25 * size, 0.36 * size):
            for share in (0.3, 0.7):
                left, sill = x + side * half * share, front - half * share / 2 - storey
                lit = "#e8a050" if random.rand() < 0.45 else "#120e2a"
                draw.rectangle((left - size / 30, sill - size / 6, left + size / 30, sill), lit)


def wings() -> Image.Image:
    """Drawn twice as large, and nine times over so that what crosses an edge comes back."""
    image = Image.new("RGBA", (2 * SIDE, 2 * SIDE))
    draw = ImageDraw.Draw(image)
    for number, (x, y) in enumerate(scatter((2 * SIDE, 2 * SIDE), 340, 4, 0.3)):
        for dx, dy in np.ndindex(3, 3):
            random = Random(number)
            left, top = x + (dx - 1) * 2 * SIDE, y + (dy - 1) * 2 * SIDE
            _tower(draw, left, top, random.uniform(22, 60), random)
    return image.reduce(2)


def pages() -> Image.Image:
    image, random = Image.new("RGBA", (2 * SIDE, 2 * SIDE)), Random(9)
    draw = ImageDraw.Draw(image)
    outline = np.array([(-1, -1.3), (0, -1.1), (1, -1.4), (1.1, 1.2), (0, 1.4), (-0.9, 1.2)])
    for x, y in scatter((2 * SIDE - 60, 2 * SIDE - 60), 190, 2):
        angle = random.uniform(0, np.pi)
        turn = np.array([(np.cos(angle), np.sin(angle)), (-np.sin(angle), np.cos(angle))])
        corners = outline * (random.uniform(2, 7), 7) @ turn + (x + 30, y + 30)
        draw.polygon([(a, b) for a, b in corners], "#b8a8b0")
        draw.polygon([(a, b) for a, b in corners[1:5]], "#857a9c")
    return image.reduce(2)


def grade(shadows: Vector, lights: Vector, saturation: float) -> Image.Image:
    """A 16-tile strip: a little more contrast, and one hue in the dark and another in the light."""
    green, blue, red = np.indices((16, 16, 16)) / 15
    colour = np.stack([red, green, blue], axis=-1).reshape(16, 256, 3)
    light = (colour @ (0.3, 0.59, 0.11))[..., None]
    colour = (light + (colour - light) * saturation).clip(0, 1) ** 0.9
    colour += 0.25 * (colour * colour * (3 - 2 * colour) - colour)
    return _image(colour + np.array(shadows) * (1 - light) ** 3 + np.array(lights) * light)
