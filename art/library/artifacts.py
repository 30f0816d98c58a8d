"""The collection. Each piece floats over a plinth, and lights the floor round it."""

from collections.abc import Callable, Sequence

from . import clutter
from . import paints as p
from .glb import Lamp, Model, Move, Moves, Part, wave
from .shapes import Paint, ball, box, disc, gem, hoop, lathe, rod, spike


def _exhibit(parts: Sequence[Part], light: Paint, moves: Callable[[float], Moves]) -> Model:
    def idle(t: float) -> Moves:
        return {"aloft": Move(shift=(0, 0.05 * wave(t, 2), 0)), **moves(t)}

    aloft = Part("aloft", at=(0, 0.98, 0), parts=parts)
    lamp = Lamp((0, 1.1, 0), light, 2.8, 1)
    return Model(clutter.plinth(), [aloft], {"idle": (6, idle)}, [lamp])


def orrery() -> Model:
    inner = hoop(0.34, 0.035, p.BRASS, sides=9) + ball(0.075, p.RED, sides=5, bands=3).at(0.33)
    outer = hoop(0.52, 0.035, p.BRASS, sides=11) + ball(0.1, p.BLUE, sides=5, bands=3).at(0.5)
    parts = [Part("sun", ball(0.16, p.AMBER, p.FLAME))]
    parts += [Part("inner", inner.turned(x=40)), Part("outer", outer.turned(z=-22))]
    return _exhibit(parts, p.AMBER, lambda t: {"inner": Move(y=720 * t), "outer": Move(y=-360 * t)})


def crystal() -> Model:
    heart = lathe(
        [(0, -0.42), (0.17, -0.15), (0.2, 0.2), (0, 0.5)], 5, p.DEEP_MAGIC, p.BLUE, p.MAGIC
    )
    shards = gem(0.06, 0.24, p.MAGIC).turned(z=20).at(0.4, -0.05).around(4)
    parts = [Part("heart", heart), Part("shards", shards)]
    return _exhibit(
        parts, p.DEEP_MAGIC, lambda t: {"heart": Move(y=360 * t), "shards": Move(y=-720 * t)}
    )


def hourglass() -> Model:
    half = lathe([(0.03, 0), (0.17, 0.16), (0.19, 0.3)], 6, p.HEX, p.BRIGHT_STEEL)
    half += lathe([(0, 0.3), (0.27, 0.3), (0.27, 0.36), (0, 0.36)], 6, p.BRASS)
    half += rod(0.022, 0.3, p.OLD_BRASS, 3).at(z=0.22).around(3)
    glass = Part("glass", half + half.turned(z=180))
    return _exhibit([glass], p.HEX, lambda t: {"glass": Move(y=360 * t, z=25 + 20 * wave(t))})


def skull() -> Model:
    """Something horned, which still chatters."""
    head = ball(0.25, p.OLD_PAPER, p.PAPER, sides=7).scaled(1, 0.95, 1.05)
    head += box(0.24, 0.14, 0.2, p.PAPER).at(0, -0.22, 0.13)
    eye = disc(0.085, p.BLACK) + disc(0.045, p.VERDANT).at(z=0.005)
    head += eye.turned(y=22).at(0.1, 0, 0.235).paired()
    horn = rod(0.06, 0.2, p.OLD_BRASS).turned(z=-65) + spike(0.065, 0.3, p.BRASS).turned(z=-8).at(
        0.18, 0.05
    )
    jaw = Part("jaw", box(0.22, 0.06, 0.26, p.OLD_PAPER).at(0, -0.06, 0.1), (0, -0.22, 0))
    parts = [Part("head", head + horn.at(0.17, 0.1).paired(), parts=[jaw])]

    def chatter(t: float) -> Moves:
        return {"head": Move(x=-18, y=30 + 45 * wave(t)), "jaw": Move(x=16 + 14 * wave(t, 4))}

    return _exhibit(parts, p.VERDANT, chatter)
