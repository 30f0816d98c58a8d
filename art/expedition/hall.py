"""The Collector's hall: its walls and floors, its doors, and the three paintings."""

from collections.abc import Callable

import numpy as np

from ..canvas import GROUND, WALL, Canvas
from ..crypt import niche
from ..fields import Array, Random, dither, inset, noise, per_label, shift
from ..garden import flowering_hedge, grass
from ..monuments import moulding
from ..palette import Ramp
from ..sky import sky
from .grotto import air, coral, kelp, sand


def _paste(canvas: Canvas, picture: Canvas, x: int, y: int) -> None:
    """Lays a picture on the canvas, losing what falls off its sides."""
    picture.erase((picture.x + x < 0) | (picture.x + x >= canvas.width))
    canvas.over(picture, x, y)


def _panel(canvas: Canvas, area: Array, tone: float) -> None:
    canvas.engrave(area & (inset(area, 3) < 3), 1.5)
    grain = noise(canvas.shape, 2, 5, 12) * 0.45
    canvas.emboss(inset(area, 5) > 4, Ramp.WOOD, tone + grain, 2)


def _trim(canvas: Canvas) -> Canvas:
    """The cornice, skirting and pilaster that join any wall to the next."""
    side = abs((canvas.x + 96) % 192 - 95.5)
    canvas.shade(side < 12, -1)
    canvas.emboss(side < 9, Ramp.WOOD, 4.4 + (side % 4 < 1) * -1.2)
    canvas.badge((side < 11) & (abs(canvas.y - 17) < 4), Ramp.GOLD, 4.2)
    canvas.shade(canvas.rect(0, 13, 192, 3), -1)
    moulding(canvas, 0, 0, 192, Ramp.WOOD, "5654322222652")
    canvas.emboss(canvas.rect(0, 5, 192, 4) & (canvas.x % 8 > 3), Ramp.GOLD, 4)
    moulding(canvas, 0, 150, 192, Ramp.WOOD, "6543333321")
    return canvas


def panelling() -> Canvas:
    canvas = Canvas(*WALL)
    light = np.interp(canvas.y, (10, 60, 112), (2.2, 3.2, 2.8))
    canvas.paint(canvas.all, Ramp.PINE, light + dither(canvas.shape) * 0.3)
    u = abs((canvas.x + (canvas.y // 28 % 2) * 16) % 32 - 15.5)
    v = canvas.y % 28 - 13.5
    flower = np.hypot(u, v * 0.75) < 4.6 + 2.6 * np.cos(np.arctan2(u, v) * 4)
    canvas.paint(flower, Ramp.PINE, np.round(light) + 1)
    canvas.paint(np.hypot(u, v) < 1.6, Ramp.GOLD, 4)
    canvas.paint(canvas.y > 110, Ramp.WOOD, 3.6 + noise(canvas.shape, 2, 1, 12) * 0.4)
    for x in (15, 71, 127):
        _panel(canvas, canvas.rect(x, 120, 50, 27), 4.2)
    moulding(canvas, 0, 109, 192, Ramp.WOOD, "7654521")
    return _trim(canvas)


def books() -> Canvas:
    canvas, rng = Canvas(*WALL), Random(5)
    canvas.paint(canvas.all, Ramp.WOOD, 1)
    cloths = (Ramp.RED, Ramp.PINE, Ramp.BLUE, Ramp.WOOD, Ramp.RED, Ramp.BONE)
    for shelf in (44, 79, 114, 149):
        x = 12
        while x < 176:
            width, height = rng.randint(5, 9), rng.randint(19, 28)
            ramp, tone = cloths[rng.randint(6)], rng.uniform(2.4, 3.6)
            for _ in range(rng.randint(1, 5)):
                spine = canvas.rect(x, shelf - height, width - 1, height)
                canvas.emboss(spine, ramp, tone)
                bands = (canvas.y == shelf - 4) | (abs(canvas.y - shelf + height - 5) == 1)
                canvas.paint(spine & bands, Ramp.GOLD, 4.4)
                x += width
            x += 9 * (rng.uniform() < 0.14)
        canvas.shade(canvas.rect(0, shelf - 30, 192, 6), -0.9)
        moulding(canvas, 0, shelf, 192, Ramp.WOOD, "65442")
    return _trim(canvas)


def parquet() -> Canvas:
    canvas = Canvas(*GROUND)
    upright = (canvas.x // 32 + canvas.y // 32) % 2 == 0
    across, along = np.where(upright, canvas.x, canvas.y), np.where(upright, canvas.y, canvas.x)
    boards = per_label(across // 8 + along // 32 * 16 + upright * 64, 3)
    grain = np.where(upright, noise(canvas.shape, 2, 1, 9), noise(canvas.shape, 18, 2, 1 / 9))
    canvas.paint(canvas.all, Ramp.WOOD, 4.2 + upright * 0.7 + boards * 0.5 + grain * 0.4)
    canvas.shade((across % 8 == 0) | (along % 32 == 0), -1.5)
    return canvas


def coffers() -> Canvas:
    canvas = Canvas(*GROUND)
    square = np.maximum(abs(canvas.x - 63.5), abs(canvas.y - 63.5))
    canvas.paint(canvas.all, Ramp.BLUE, 2.4 - square / 40 + dither(canvas.shape) * 0.5)
    canvas.badge(square > 48, Ramp.WOOD, 3.6 + noise(canvas.shape, 6, 2) * 0.3, 3)
    canvas.badge(abs(square - 45) < 2, Ramp.GOLD, 3.8)
    rays = canvas.radius(64, 64) < 11 + 13 * abs(np.cos(canvas.angle(64, 64) * 4)) ** 5
    canvas.badge(rays, Ramp.GOLD, 4.6, 2)
    for x in (33, 95):
        for y in (33, 95):
            canvas.glint(x, y, 3)
    return canvas


def window() -> Canvas:
    canvas = Canvas(80, 88)
    pane = canvas.arch(40, 28, 22) & (canvas.y < 80)
    _paste(canvas, sky(), -109, 0)
    canvas.erase(~pane)
    canvas.paint(pane & ((abs(canvas.x - 39.5) < 1) | (canvas.y % 26 == 2)), Ramp.WOOD, 2)
    canvas.badge(canvas.arch(40, 28, 26) & ~pane & (canvas.y < 84), Ramp.WOOD, 5, 2)
    side = abs(canvas.x - 39.5)
    drape = (side > np.interp(canvas.y, (2, 30, 56, 86), (12, 22, 31, 27))) & (side < 38)
    canvas.badge(drape & (canvas.y > 2) & (canvas.y < 86), Ramp.RED, 3.2 + np.sin(side * 1.1))
    canvas.badge(drape & (abs(canvas.y - 56) < 2), Ramp.GOLD, 5)
    canvas.badge(canvas.rect(1, 1, 78, 3), Ramp.GOLD, 4.6)
    return canvas


def _framed(scene: Canvas) -> Canvas:
    """A gilt frame round the scene, which loses a border of ten pixels."""
    outer = scene.rect(3, 5, scene.width - 6, scene.height - 7)
    depth = inset(outer, 9)
    scene.erase(~outer)
    scene.shade(shift(depth < 9, 2, 2), -1.2)
    scene.emboss(outer & (depth < 9), Ramp.GOLD, 4.4, 3)
    scene.shade((depth > 3) & (depth < 6) & ((scene.x + scene.y) % 5 < 2), -1.8)
    scene.shade(depth == 8, -1.6)
    for x in (7, scene.width - 7):
        for y in (9, scene.height - 7):
            scene.badge(scene.disc(x, y, 5.6), Ramp.GOLD, 5, 3)
    middle = scene.width / 2
    scene.badge(scene.disc(middle, 8, 12, 0.55), Ramp.GOLD, 5 + np.cos(scene.x * 1.6) * 0.8, 2)
    return scene.outline()


def garden_scene(scene: Canvas) -> None:
    _paste(scene, sky(), -112, 0)
    lawn = grass()
    scene.paint(scene.y > 87, Ramp.LEAF, lawn.tone[: scene.height, : scene.width])
    across = abs(scene.x - 47.5) / np.maximum(scene.y - 80, 1)
    scene.paint((scene.y > 88) & (across < 0.5), Ramp.EARTH, 6 + noise(scene.shape, 3, 1) * 0.6)
    hedge = flowering_hedge()
    hedge.erase((abs(hedge.x - 47.5) < 19 + hedge.y / 5) | (hedge.y > 44))
    _paste(scene, hedge, 0, 70)


def crypt_scene(scene: Canvas) -> None:
    _paste(scene, niche(), -48, -16)
    scene.shade(scene.all, -scene.radius(48, 76) / 34 + 0.6)


def grotto_scene(scene: Canvas) -> None:
    shafts = (np.sin((scene.x + scene.y * 0.35) / 4.5) > 0.4) * np.maximum(1 - scene.y / 110, 0)
    scene.paint(scene.all, Ramp.BLUE, 5.2 - scene.y / 30 + shafts + dither(scene.shape) * 0.7)
    bed = scene.y > 104 + np.sin(scene.x / 11) * 3
    scene.paint(bed, Ramp.BONE, sand().tone[: scene.height, : scene.width])
    for picture, x, y in ((kelp(0), -14, 6), (air(0), 24, 10), (coral(), 26, 34)):
        _paste(scene, picture, x, y)


def painting(draw: Callable[[Canvas], None]) -> Canvas:
    scene = Canvas(96, 128)
    draw(scene)
    return _framed(scene)


def spent_painting() -> Canvas:
    """Bare canvas, with the last of the paint running off it."""
    scene = Canvas(72, 80)
    scene.paint(scene.all, Ramp.BONE, 5.4 + (scene.x + scene.y) % 2 * 0.4)
    runs = scene.y > 58 + noise((1, 72), 3, 2)[0] * 12
    scene.paint(runs, Ramp.HAZE, 3 + noise(scene.shape, 4, 1, 6) * 2)
    return _framed(scene)


def front_doors() -> Canvas:
    canvas = Canvas(104, 132)
    canvas.badge(canvas.arch(52, 52, 50), Ramp.BONE, 5.6 + noise(canvas.shape, 7, 1) * 0.4, 3)
    opening = canvas.arch(52, 52, 41)
    canvas.paint(opening, Ramp.WOOD, 3.8 + noise(canvas.shape, 2, 4, 12) * 0.4)
    fan = opening & (canvas.y < 48)
    canvas.paint(fan, Ramp.GOLD, 8 - canvas.radius(52, 48) / 14 + dither(canvas.shape) * 0.6)
    spokes = abs(np.sin(canvas.angle(52, 48) * 7)) * canvas.radius(52, 48) < 7
    canvas.paint(fan & spokes, Ramp.WOOD, 2)
    canvas.badge(canvas.rect(11, 47, 82, 4), Ramp.WOOD, 5)
    for x in (16, 57):
        for y, height in ((56, 34), (98, 29)):
            _panel(canvas, canvas.rect(x, y, 31, height), 4.6)
    canvas.paint(canvas.rect(51, 52, 2, 80), Ramp.GOLD, 7)
    for x in (45, 59):
        canvas.badge(canvas.disc(x, 94, 3.2), Ramp.GOLD, 5.4, 2)
    canvas.erase(canvas.y == 0)
    return canvas
