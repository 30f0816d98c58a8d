"""The garden's walls of stone and gates of iron."""

import numpy as np

from .canvas import WALL, Canvas
from .fields import Array, grow, noise, relief
from .foliage import ivy, verge
from .masonry import courses, crack, lay, moss
from .palette import Ramp


def moulding(canvas: Canvas, left: int, top: int, width: int, ramp: Ramp, tones: str) -> None:
    """A horizontal moulding, given as one tone digit for each row."""
    profile = np.take([int(tone) for tone in tones], canvas.y - top, mode="clip")
    ends = ((canvas.x == left) * 0.8 - (canvas.x > left + width - 3) * 1.2) * (width < canvas.width)
    wear = noise(canvas.shape, 6, top, 0.4) * 0.62
    canvas.paint(canvas.rect(left, top, width, len(tones)), ramp, profile + ends + wear)


def mausoleum() -> Canvas:
    canvas = Canvas(*WALL)
    even, odd = (0, 64, 128), (32, 96, 160)
    rows = [(36, ()), (25, even), (25, odd), (25, even), (25, odd), (24, (48, 144))]
    streaks = np.minimum(noise(canvas.shape, 4, 2, 14), 0) * np.interp(canvas.y, (36, 90), (1.1, 0))
    tone = np.interp(canvas.y, (36, 44, 120, 160), (4.6, 6, 5.8, 4.8)) + streaks
    joints = lay(canvas, courses(canvas, rows), Ramp.BONE, tone, 52, 0.62)
    moulding(canvas, 0, 0, 192, Ramp.BONE, "787666543222233337655555555555576532")
    canvas.emboss(canvas.rect(0, 9, 192, 6) & (canvas.x % 12 > 4), Ramp.BONE, 5.6)
    wave = 24.5 + np.sin(canvas.x * np.pi / 12) * 3.4
    canvas.paint(canvas.rect(0, 19, 192, 12), Ramp.BONE, 3.9)
    canvas.emboss(abs(canvas.y - wave) < 1.3, Ramp.BONE, 6.2)
    for x in range(6, 192, 12):
        canvas.emboss(canvas.disc(x + 0.5, 22.5 if x % 24 == 6 else 27.5, 2.2), Ramp.BONE, 6.2)
    moulding(canvas, 0, 133, 192, Ramp.BONE, "3787543")
    crack(canvas, 84, 62, 20, 2)
    crack(canvas, 168, 88, 21, 6)
    moss(canvas, joints, np.interp(canvas.y, (0, 14, 90, 160), (0.85, 0.3, 0.55, 1.05)), 14, 4.2)
    ivy(canvas, [(40, 159), (34, 132), (42, 110), (33, 86), (37, 62)], 1)
    ivy(canvas, [(35, 134), (21, 118), (17, 100)], 2)
    ivy(canvas, [(42, 112), (55, 100)], 3)
    ivy(canvas, [(140, 4), (144, 22), (139, 46)], 4)
    verge(canvas, np.arange(0, 192, 8), 8, 5)
    return canvas


def _scroll(canvas: Canvas, x: float, y: float, size: float, start: float, spin: int) -> Array:
    """A spiral and its mirror image across the gate's middle."""
    t = np.linspace(0, 1, 40)
    radius, angle = size * (1 - 0.8 * t), start + spin * t * 9
    mask = canvas.line(list(zip(x + radius * np.cos(angle), y + radius * np.sin(angle))))
    return np.asarray(mask | mask[:, ::-1])


def _wrought(canvas: Canvas, mask: Array) -> None:
    """Thin ironwork: a bright line with a dark one beside it reads on both sky and leaves."""
    canvas.paint(np.roll(mask, 1, 1) | np.roll(mask, 1, 0), Ramp.IRON, 1)
    canvas.paint(mask, Ramp.IRON, 4.4 + relief(mask * 1.0) * 1.6 + noise(mask.shape, 9, 1) * 0.6)


def _post(canvas: Canvas, x: int) -> None:
    post = Canvas(*WALL)
    labels = (1 + (post.y - 57) // 17) * post.rect(x - 10, 57, 21, 103)
    labels[post.rect(x - 12, 143, 25, 17)] = 20
    joints = lay(post, labels, Ramp.BONE, 5.6 - (post.x > x + 6) * 1.2, x, 0.7)
    moulding(post, x - 13, 49, 26, Ramp.BONE, "8766532")
    moulding(post, x - 11, 56, 22, Ramp.BONE, "32")
    moulding(post, x - 5, 45, 10, Ramp.BONE, "3465")
    post.paint(post.disc(x, 38, 8), Ramp.BONE, np.maximum(8.3 - post.radius(x - 3, 35) * 0.45, 3.4))
    moss(post, joints, np.interp(post.y, (60, 160), (0, 0.6)), x)
    canvas.over(post.outline())


def open_gate() -> Canvas:
    canvas = Canvas(*WALL)
    radius = canvas.radius(96, 66)
    _wrought(canvas, ((abs(radius - 42) < 1.1) | (abs(radius - 53) < 1.1)) & (canvas.y < 66))
    for angle in np.linspace(0.42, np.pi - 0.42, 11):
        x, y = 96 + 47.5 * np.cos(angle), 66 - 47.5 * np.sin(angle)
        _wrought(canvas, abs(canvas.radius(x, y) - 4.4) < 0.6)
    _wrought(canvas, _scroll(canvas, 84, 9, 5.5, 1.6, -1))
    canvas.badge(
        canvas.polygon([(95, 3), (96, 3), (100, 11), (96, 18), (95, 18), (91, 11)]), Ramp.GOLD, 5, 3
    )
    _post(canvas, 45)
    _post(canvas, 147)
    ivy(canvas, [(41, 156), (48, 132), (40, 110), (46, 88)], 6, 3)
    ivy(canvas, [(153, 52), (149, 66), (153, 82)], 7, 3)
    verge(canvas, np.array([35, 42, 51, 140, 148, 156]), 8, 2)
    return canvas


def closed_gate() -> Canvas:
    canvas = Canvas(*WALL)
    side = abs(canvas.x + 0.5 - 96)
    top = 62 + side**2 / 110
    for x in (60, 68, 76, 84, 92, 98, 106, 114, 122, 130):
        y = int(top[0, x]) - 9
        _wrought(canvas, canvas.rect(x, y, 2, 157 - y))
        canvas.badge(
            canvas.polygon([(x, y - 7), (x + 2, y - 1), (x, y + 1), (x - 1, y - 1)]), Ramp.GOLD, 5
        )
    rails = [abs(canvas.y - y) < 1 for y in (top, 100.5, 118.5, 150.5)]
    _wrought(canvas, np.any(rails, axis=0) & (side < 42))
    canvas.erase(canvas.rect(58, 103, 76, 15))
    for y in (110, 142):
        _wrought(canvas, _scroll(canvas, 65, y, 8, 1.6, 1) | _scroll(canvas, 80, y, 8, -1.6, 1))
    canvas.badge(grow(canvas.rect(90, 102, 12, 16)), Ramp.GOLD, 4.6, 2)
    canvas.paint(canvas.disc(96, 108, 2.2) | canvas.rect(95, 108, 2, 7), Ramp.GOLD, 0)
    canvas.over(open_gate())
    return canvas
