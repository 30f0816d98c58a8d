"""The wall, floor and ceiling of a bare map."""

import numpy as np

from .canvas import GROUND, WALL, Canvas
from .fields import noise, per_label, shift
from .masonry import courses, crack, lay, moss
from .palette import Ramp


def wall() -> Canvas:
    canvas = Canvas(*WALL)
    rows = [
        (25, (20, 72, 112, 166)),
        (28, (44, 96, 140, 188)),
        (23, (14, 66, 120, 156)),
        (28, (38, 84, 136, 182)),
        (25, (10, 60, 104, 160)),
        (31, (32, 88, 130, 186)),
    ]
    tone = np.interp(canvas.y, (0, 30, 100, 160), (5.2, 6.1, 6, 4.9))
    joints = lay(canvas, courses(canvas, rows), Ramp.STONE, tone, 11)
    for seed, (x, y, length) in enumerate(((118, 26, 17), (58, 77, 22), (150, 130, 16))):
        crack(canvas, x, y, length, seed + 3)
    moss(canvas, joints, np.interp(canvas.y, (0, 95, 160), (0.05, 0.15, 0.85)), 5, 3.5)
    return canvas


def floor() -> Canvas:
    canvas = Canvas(*GROUND)
    plan = np.array([list(row) for row in "AABBBC AABBBC DEEFFC DEEFFG HHHIIG HHHIIJ".split()])
    labels = np.unique(plan, return_inverse=True)[1].reshape(plan.shape) + 1
    labels = shift(labels[canvas.y * 6 // 128, canvas.x * 6 // 128], 1, 1)
    joints = lay(canvas, labels, Ramp.BONE, 3.3, 23, 0.85)
    crack(canvas, 70, 2, 26, 4)
    crack(canvas, 26, 88, 20, 9)
    moss(canvas, joints, 0.3, 8, 3)
    return canvas


def ceiling() -> Canvas:
    """Small stones over crossed beams, which meet their neighbours' at the cell's edges."""
    canvas = Canvas(*GROUND)
    labels = courses(canvas, [(16, range(row % 2 * 16, 128, 32)) for row in range(8)])
    lay(canvas, labels, Ramp.STONE, 4.2 + per_label(labels, 2) * 0.2, 31, 0.8)
    for beam, tall in ((abs(canvas.x - 63.5) > 55, 9), (abs(canvas.y - 63.5) > 55, 1 / 9)):
        grain = noise(canvas.shape, 2 if tall > 1 else 18, 6, tall)
        canvas.shade(shift(beam, 3, 3) | shift(beam, -2, -2), -0.9)
        canvas.badge(beam, Ramp.WOOD, 3.2 + grain * 0.9)
    canvas.badge(shift(canvas.disc(64, 64, 7), 64, 64), Ramp.IRON, 3.5, 3)
    return canvas
