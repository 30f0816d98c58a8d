"""Spells in flight. They are round, because they are seen from every side."""

import numpy as np

from .canvas import Canvas
from .fields import noise
from .palette import Ramp


def bolt(frame: int) -> Canvas:
    canvas = Canvas(16, 16)
    reach = canvas.radius(8, 8)
    rays = abs(np.cos(canvas.angle(8, 8) * 2 + frame * np.pi / 2)) ** 5
    depth = 1 - reach / (4.4 + rays * 3.8)
    canvas.paint(depth > 0, Ramp.BLUE, 5 + depth * 5.4)
    rim = ~canvas.solid
    canvas.outline().paint(rim & canvas.solid, Ramp.VIOLET, 3)
    for x, y in (((2, 2), (13, 13), (13, 3)), ((7, 0), (0, 8), (15, 7)))[frame]:
        canvas.dot(x, y, Ramp.BLUE, 7)
    return canvas


def fireball(frame: int) -> Canvas:
    canvas = Canvas(28, 28)
    reach = canvas.radius(14, 14)
    turn = (canvas.angle(14, 14) + reach * 0.13) * 7 / (2 * np.pi) + frame / 2
    tongues = abs(turn % 1 * 2 - 1) ** 1.4
    depth = 1 - reach / (9.4 + tongues * 4.8)
    canvas.paint(depth > 0, Ramp.FLAME, 1.4 + depth * 7.6 + noise(canvas.shape, 3, frame) * 0.6)
    for x, y in (((3, 3), (25, 23), (23, 2)), ((2, 23), (25, 5), (6, 1)))[frame]:
        canvas.dot(x, y, Ramp.FLAME, 5)
    return canvas
