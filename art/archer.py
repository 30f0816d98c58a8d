"""The goblin's lean cousin, hooded, who draws a bow."""

from .camera import Camera
from .canvas import Canvas
from .goblin import SKIN, bare_head, face, legs
from .materials import CRIMSON, GOLD, LEATHER
from .palette import Ramp
from .sculpt import Figure, Material

_CLOTH = Material(Ramp.VIOLET, 1.2, 4)
_YEW = Material(Ramp.WOOD, 3.6, 7.6)


def _hooded(sway: int) -> Figure:
    head = bare_head(sway * 1.5)
    head.ball((0, 7, -3), (13.5, 10, 12), _CLOTH)
    head.limb(
        [(0, 11, -3, 8), (2, 21, -4, 4), (10, 21, -3, 2), (13, 16 + sway, -2, 1)], _CLOTH, True
    )
    brim = [(-13, 2, 3, 1.6), (-10, 9, 8, 1.8), (0, 11, 12, 1.8), (10, 9, 8, 1.8), (13, 2, 3, 1.6)]
    head.limb(brim, _CLOTH, True)
    return head


def _body(bob: int) -> Figure:
    body = Figure()
    legs(body)
    body.lathe((0, 0, 0), [(12, 17), (9, 26), (10, 36), (10, 44 - bob)], LEATHER, 0.85, (9, 0.05))
    body.lathe((0, 24, 0), [(10.4, 0), (10.2, 3)], CRIMSON, 0.9)
    body.box((0, 23.5, 9), (4, 4, 2), GOLD)
    body.lathe((0, -bob, 0), [(16, 39), (14, 45), (7, 50)], _CLOTH, 0.7, (9, 0.06))
    body.limb([(-16, 11, -7, 3), (-22, 22, -7, 3.6)], LEATHER)
    for x, y in ((-31, 28), (-28, 32)):
        body.limb([(-22, 22, -7, 0.8), (x, y, -6, 0.8)], _YEW)
        body.ball((x, y, -5), (1.6, 3.2, 1), Material(Ramp.RED, 4, 6), 40)
    return body


def archer(frame: int) -> Canvas:
    bob, sway, pull = (0, 1, 1, 0)[frame], (0, 1, 0, -1)[frame], (0, 3, 6, 3)[frame]
    figure, bow = _body(bob), Figure()
    figure.add(_hooded(sway), (-2, 57 - bob, 5))
    tip_x, tip_y = -9 - pull * 0.4, 27 - pull * 0.25
    for side in (-1, 1):
        stave = [(0, 0, 0, 2), (1, side * 12, 0, 1.8), (tip_x + 1, side * (tip_y - 4), 0, 1.3)]
        bow.limb(
            [*stave, (tip_x, side * tip_y, 0, 1), (tip_x + 2, side * (tip_y + 3), 0, 0.8)],
            _YEW,
            True,
        )
    grip, nock = (25, 33 - bob, 18), (3 - pull, 34 - bob, 18)
    figure.add(bow, grip)
    figure.limb([(12, 42 - bob, 0, 3.8), (19, 33 - bob, 6, 3), (*grip, 3.4)], SKIN)
    figure.limb([(-12, 42 - bob, 0, 4), (-20 - pull / 2, 35 - bob, 8, 3.2), (*nock, 2.6)], SKIN)
    figure.ball(nock, 3.6, SKIN)
    camera = Camera(72, 84, 0, 4, 1.5)
    canvas = camera.shoot(figure)
    x, y = camera.project((-2, 57, 15))
    face(canvas, x, round(y) + bob)
    x, y = (round(value) for value in camera.project(nock))
    top, foot = (camera.project((25 + tip_x, grip[1] + side * tip_y, 18)) for side in (1, -1))
    canvas.paint(canvas.line([top, (x + 2, y), foot]), Ramp.BONE, 6)
    canvas.badge(canvas.rect(x + 2, y - 1, 27, 1), Ramp.WOOD, 8)
    paint = {"a": (Ramp.IRON, 8), "b": (Ramp.IRON, 5), "k": (Ramp.IRON, 0), "r": (Ramp.RED, 5)}
    canvas.stamp(x + 27, y - 4, "kk.... kakk.. kaaak. .aaaak kbbbk. kbkk.. kk....", paint)
    canvas.stamp(x + 3, y - 3, "rrr.. .rrrr ..... .rrrr rrr..", paint)
    return canvas
