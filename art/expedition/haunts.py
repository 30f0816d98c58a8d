"""What haunts the crypt, and its stairs and headstones."""

import numpy as np

from .. import ornaments, relics
from ..camera import Camera
from ..canvas import Canvas
from ..fields import noise, shift
from ..masonry import crack
from ..materials import BONE, GOLD
from ..palette import Ramp
from ..runes import inscribe
from ..sculpt import Figure, Material
from ..skeleton import skull
from .parts import BOB, IVORY, SIDES, SWAY, VOID, glare


def bat(frame: int) -> Canvas:
    figure, fur = Figure(), Material(Ramp.EARTH, 2, 6)
    y, beat = 26 + BOB[frame], (13, 4, -8, 2)[frame]
    figure.ball((0, y - 3, 0), (7, 10, 6), fur)
    figure.ball((0, y + 8, 4), (8.4, 7, 6), fur)
    figure.ball((0, y + 4, 9), (4, 2, 2), VOID)
    for side in SIDES:
        figure.limb([(side * 5, y + 13, 4, 3.2), (side * 9, y + 23, 4, 0.6)], fur)
        figure.limb([(side * 2.4, y + 5, 11, 0.9), (side * 2.4, y + 1, 11, 0.5)], IVORY)
        figure.limb([(side * 3, y - 11, 0, 1.3), (side * 5, y - 17, 2, 0.8)], fur)
        wrist = (side * 20, y + 9 + beat, 0)
        ends = ((42, 3, 1.5), (33, -9, 1), (20, -13, 0.5), (5, -11, 0), (5, 3, 0))
        tips = [(side * x, y + rise + beat * swing, -2) for x, rise, swing in ends]
        for near, far in zip(tips, tips[1:]):
            sag = (np.array(near) + far) * 0.41 + np.array(wrist) * 0.18
            for tip in (near, far):
                figure.sheet([tip, (sag[0], sag[1], sag[2]), wrist], Material(Ramp.ROSE, 0.8, 2.6))
            figure.limb([(*wrist, 1.1), (*near, 0.7)], fur)
        figure.limb([(side * 5, y + 3, 1, 2.2), (*wrist, 1.6)], fur)
    camera = Camera(90, 56)
    canvas = camera.shoot(figure)
    glare(canvas, camera.project((0, y + 9, 9)), 1, Ramp.RED, 7)
    return canvas


def _shroud(figure: Figure, cloth: Material, size: float, frame: int) -> float:
    """A hooded robe in tatters, with reaching hands. Returns the height of its face."""
    rise = BOB[frame]
    robe = [(17, 26), (14, 42), (16, 58), (13, 66), (5, 70)]
    figure.lathe((0, rise, 0), [(r * size, y * size) for r, y in robe], cloth, 0.7, (9, 0.1))
    for index, x in enumerate(np.arange(-14.0, 15, 4)):
        drift = np.sin(index * 1.3 + frame * np.pi / 2) * 3
        z = 9 - abs(x) / 2
        rag = [(x, 36, z, 3.6), (x * 1.15, 20, z, 3), (x + drift + 3, 2 + index * 5 % 11, z, 0.5)]
        figure.limb([(u * size, v * size + rise, w, r * size) for u, v, w, r in rag], cloth, True)
    face = 73 * size + rise
    figure.ball((0, face + 1, 0), (12, 13.5, 9), cloth)
    figure.ball((0, face - 1, 8), (9, 10.5, 3), VOID)
    figure.hoop((0, face - 1, 9), 9.6, 1.8, cloth, 1.18)
    for side in SIDES:
        x, y = side * 27 * size, 58 * size + rise + SWAY[frame] * side * 2
        figure.limb([(side * 12 * size, 62 * size + rise, 0, 5), (x, y - 4, 8, 5.4)], cloth)
        for drop in (0, 5, 10):
            u = x - side * drop
            figure.limb([(u, y - 5, 6, 4), (u + SWAY[frame], y - 27 + drop / 2, 5, 0.5)], cloth)
        for finger in (-5, -1.5, 2, 5.5):
            claw = [(x, y - 3, 14, 1.6), (x + finger, y + 5, 16, 1), (x + finger, y + 9, 19, 0.6)]
            figure.limb(claw, BONE)
    return face


def wraith(frame: int) -> Canvas:
    figure, cloth = Figure(), Material(Ramp.SLATE, 3.4, 9)
    face = _shroud(figure, cloth, 1, frame)
    figure.limb([(0, face + 9, -1, 6), (4 + SWAY[frame], face + 19, -3, 0.8)], cloth)
    camera = Camera(76, 100, 0, 3)
    canvas = camera.shoot(figure)
    glare(canvas, camera.project((0, face, 10)), 1, Ramp.BLUE, 8)
    return canvas


def barrow_king(frame: int) -> Canvas:
    figure = Figure()
    face = _shroud(figure, Material(Ramp.RED, 1, 4.6), 1.28, frame)
    figure.lathe((0, face + 9, 1), [(11, 0), (11.6, 4)], GOLD)
    for turn in np.linspace(0, 2 * np.pi, 10, endpoint=False):
        x, z = 11 * np.sin(turn), 11 * np.cos(turn)
        figure.limb([(x, face + 12, z, 2), (x * 1.4, face + 24, z * 1.2, 0.5)], GOLD)
    for turn in np.linspace(-1.3, 1.3, 11):
        figure.ball((np.sin(turn) * 17, face - 8 - np.cos(turn) * 15, 15), 2.2, GOLD)
    figure.ball((0, face - 28, 17), (4, 5, 2), Material(Ramp.BLUE, 3, 7, 2))
    figure.limb([(-41, 8, 18, 1.3), (-41, 104, 18, 1.6)], GOLD)
    figure.hoop((-41, 111, 18), 7, 1.3, GOLD)
    figure.ball((-41, 111, 18), 4.6, Material(Ramp.BLUE, 4 + BOB[frame], 8))
    camera = Camera(104, 126, 0, 3)
    canvas = camera.shoot(figure)
    x, y = camera.project((0, face, 10))
    skull(canvas, round(x) - 8, round(y) - 7)
    for eye in (-5, 2):
        canvas.stamp(x + eye, round(y), "aa aa", {"a": (Ramp.BLUE, 7)})
    return canvas


def restless_bones(frame: int) -> Canvas:
    heap, canvas = relics.bones(), Canvas(76, 34)
    canvas.over(heap, 2 + SWAY[frame], 5 - frame % 2)
    aura = (shift(canvas.solid, 0, -2) | shift(canvas.solid, 0, -4)) & ~canvas.solid
    canvas.paint(aura & (noise(canvas.shape, 2, frame, 2) > -0.2), Ramp.VIOLET, 4 + frame % 2)
    for x in (29, 36):
        canvas.stamp(x + SWAY[frame], 24 - frame % 2, "aa aa", {"a": (Ramp.RED, 6)})
    return canvas


def crypt_stairs() -> Canvas:
    """The garden's steps, in slate, with the ivy dead."""
    canvas = ornaments.stairs()
    canvas.paint(canvas.ramp == Ramp.STONE, Ramp.SLATE, canvas.tone * 0.9)
    canvas.paint(canvas.ramp == Ramp.LEAF, Ramp.MOSS, canvas.tone * 0.6)
    return canvas


def headstone() -> Canvas:
    canvas = Canvas(48, 64)
    grain = noise(canvas.shape, 5, 2) * 0.5
    canvas.emboss(canvas.arch(24, 20, 18) & (canvas.y < 58), Ramp.STONE, 6.4 + grain, 3)
    canvas.engrave(canvas.arch(24, 20, 14) & ~canvas.arch(24, 20, 13) & (canvas.y < 52), 1.6)
    for y, word in ((16, "who"), (24, "reads"), (32, "shall"), (40, "know")):
        inscribe(canvas, 24 - len(word) * 2, y, word, Ramp.STONE, 2)
    crack(canvas, 33, 4, 12, 2)
    canvas.emboss(canvas.rect(2, 55, 44, 8), Ramp.STONE, 5.2 + grain, 2)
    return canvas.outline()
