"""Wall switches, whose knobs turn from red to green."""

from .camera import Camera
from .canvas import Canvas
from .doors import rivet
from .fields import inset, noise, shift
from .materials import GOLD
from .palette import Ramp
from .sculpt import Figure, Material


def lever(on: bool) -> Canvas:
    canvas = Canvas(32, 64)
    plate = canvas.rect(4, 16, 24, 32) | canvas.disc(16, 18, 10) | canvas.disc(16, 46, 10)
    canvas.badge(plate, Ramp.IRON, 3.6 + noise(canvas.shape, 4, 2) * 0.5, 2)
    canvas.emboss(canvas.rect(10, 15, 12, 34), Ramp.IRON, 4.6)
    canvas.paint(canvas.rect(12, 17, 8, 30), Ramp.IRON, (canvas.y % 3 == 0) * 2.0)
    for x in (7, 24):
        rivet(canvas, x, 20)
        rivet(canvas, x, 44)
    figure, way = Figure(), -1 if on else 1
    figure.ball((0, 0, 0), (6, 6, 4), GOLD)
    figure.limb([(0, 0, 4, 2), (0, way * 22, 12, 1.9)], Material(Ramp.IRON, 5, 8))
    figure.ball((0, way * 19, 11), (3.4, 1.8, 3.4), GOLD)
    knob = Material(Ramp.LEAF, 3.6, 7.4, 2) if on else Material(Ramp.RED, 2.4, 5.6, 2)
    figure.ball((0, way * 25, 14), 5.6, knob)
    handle = Camera(32, 64, 0, 0, 32).shoot(figure)
    canvas.shade(shift(handle.solid, 3, 2), -1.3)
    canvas.over(handle)
    return canvas


def button(on: bool) -> Canvas:
    canvas = Canvas(24, 24)
    plate = canvas.rect(1, 1, 22, 22)
    canvas.emboss(plate, Ramp.GOLD, 4)
    canvas.shade(inset(plate, 2) > 1, -0.3)
    for x in (4, 20):
        rivet(canvas, x, 4)
        rivet(canvas, x, 20)
    canvas.shade(canvas.disc(12.7, 12.7, 8.3), 1.8)
    canvas.paint(canvas.disc(12, 12, 8), Ramp.IRON, 0)
    if on:
        canvas.paint(canvas.disc(12.5, 13, 6), Ramp.LEAF, 9.6 - canvas.radius(13, 13.5) * 0.75)
    else:
        dome = Figure()
        dome.ball((0, 0, 0), 6.6, Material(Ramp.RED, 2.2, 5.6, 2))
        canvas.over(Camera(24, 24, 0, 0, 12.5).shoot(dome))
    return canvas.outline()
