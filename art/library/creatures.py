"""The librarian, and what has got loose. Each has all five clips, and its own outline."""

from collections.abc import Callable, Sequence

from ..palette import Ramp
from . import clutter
from . import paints as p
from .glb import Clip, Model, Move, Moves, Part, eased, swell, wave
from .shapes import Shape, ball, box, disc, gem, hoop, lathe, paint, panel, rod, spike, square
from .shapes import union

Motion = Callable[[float], Moves]


def _squashed(amount: float) -> tuple[float, float, float]:
    return 1 + amount / 2, 1 - amount, 1 + amount / 2


def _flinch(t: float) -> Moves:
    return {"all": Move(x=-16 * swell(t), size=_squashed(0.2 * swell(t)))}


def _topple(t: float) -> Moves:
    return {"all": Move(x=-86 * eased(t), shift=(0, 0.25 * swell(t, 0.4) + 0.12 * t, 0))}


def _melt(t: float) -> Moves:
    return {"all": Move(size=(1 + 0.7 * t, 1 - 0.97 * eased(t), 1 + 0.7 * t))}


def _creature(parts: Sequence[Part], idle: Clip, walk: Clip, attack: Clip, die: Motion) -> Model:
    clips = {"idle": idle, "walk": walk, "attack": attack}
    return Model(parts=parts, clips=clips | {"hit": (0.22, _flinch), "die": (0.5, die)})


def _stride(t: float, degrees: float) -> Moves:
    return {"left-leg": Move(x=degrees * wave(t)), "right-leg": Move(x=-degrees * wave(t))}


def _legs(leg: Shape, apart: float, hip: float) -> list[Part]:
    leg = leg.at(y=-hip)
    return [Part("left-leg", leg, (apart, hip, 0)), Part("right-leg", leg, (-apart, hip, 0))]


def librarian() -> Model:
    """A tall hat, a white beard, and a lantern on a staff."""
    cloth, light = paint(Ramp.BLUE, 4), paint(Ramp.BLUE, 5)
    robe = lathe(
        [(0.27, 0), (0.25, 0.06), (0.17, 0.26), (0.175, 0.31), (0.15, 0.46), (0, 0.52)],
        7,
        p.BRASS,
        light,
        p.WINE,
        light,
    )
    robe += clutter.book(p.RED, 1.15).turned(x=-90).at(0, 0.3, -0.16)
    face = ball(0.14, paint(Ramp.RED, 8)) + gem(0.04, 0.08, paint(Ramp.RED, 7)).at(0, -0.01, 0.14)
    face += disc(0.03, p.BLACK, 4).at(0.055, 0.03, 0.128).paired()
    face += spike(0.13, 0.32, p.PAPER, 5).scaled(1, 1, 0.6).turned(x=160).at(0, -0.04, 0.09)
    crown = [(0, 0), (0.3, -0.01), (0.155, 0.05), (0.135, 0.11), (0.08, 0.27)]
    hat = lathe(crown, 8, cloth, cloth, p.BRASS, cloth)
    hat += spike(0.088, 0.32, cloth, 6).turned(z=-22).at(y=0.25)
    head = Part("head", face + hat.turned(x=-9).at(y=0.09), (0, 0.56, 0.01))
    sleeve = lathe([(0.085, -0.22), (0.05, 0.02)], 5, cloth) + gem(
        0.05, 0.1, paint(Ramp.RED, 8)
    ).at(y=-0.24)
    staff = rod(0.022, 0.9, p.PALE_WOOD).at(y=-0.38) + clutter.lantern(p.FLAME).at(y=0.6)
    arms = [
        Part("staff", sleeve.turned(x=-55, z=-25) + staff.at(-0.12, -0.1, 0.19), (-0.16, 0.42, 0)),
        Part("hand", sleeve.turned(z=22), (0.16, 0.42, 0)),
    ]
    body = Part("body", robe.shaded(0, 0.4, 0.8), (0, 0.1, 0), [head, *arms])
    shoe = box(0.1, 0.09, 0.2, p.DARK_WOOD).at(z=0.05)

    def idle(t: float) -> Moves:
        return {
            "body": Move(size=_squashed(0.025 * wave(t))),
            "head": Move(y=14 * wave(t, late=0.2)),
        }

    def walk(t: float) -> Moves:
        body = Move(x=9, z=5 * wave(t), shift=(0, 0.03 + 0.03 * wave(t, 2), 0))
        arms = {"hand": Move(x=-45 * wave(t)), "staff": Move(x=14 * wave(t))}
        return {**_stride(t, 42), "body": body, **arms}

    def cast(t: float) -> Moves:
        thrust = swell(t, 0.2)
        return {
            "staff": Move(x=62 * thrust, shift=(0.08 * thrust, 0, 0)),
            "body": Move(y=20 * thrust),
        }

    parts = [body, *_legs(shoe, 0.09, 0.28)]
    return _creature(parts, (2.2, idle), (0.42, walk), (0.24, cast), _topple)


def tome() -> Model:
    """A book that flies on its covers, and bites."""
    cover = box(0.4, 0.035, 0.44, paint(Ramp.LEAF, 6), closed=True).at(0.2)
    cover += box(0.4, 0.07, 0.5, p.PAPER, closed=True).at(0.23, -0.07)
    cover += union(gem(0.06, 0.05, p.BRASS).at(0.35, 0.04, z) for z in (-0.17, 0.17))
    cover += union(
        spike(0.04, 0.12, p.PAPER, 3).turned(z=-140).at(0.36, -0.03, z) for z in (-0.13, 0, 0.13)
    )
    spine = lathe([(0, 0), (0.07, 0), (0.07, 0.46), (0, 0.46)], 5, p.GREEN).turned(x=90).at(z=-0.23)
    spine += gem(0.07, 0.15, p.DANGER).at(0.07, 0.07, 0.22).paired()
    ribbon = Part("ribbon", panel(0.08, 0.32, p.RED).two_sided().turned(x=-100), (0, 0, -0.22))
    wings = [Part("left", cover), Part("right", cover.mirrored())]
    body = Part("body", spine, (0, 0.62, 0), [*wings, ribbon])

    def flap(t: float, lunge: float = 0) -> Moves:
        beat = 36 * wave(t) - 5 - 40 * lunge
        body = Move(x=-12 - 45 * lunge, shift=(0, -0.06 * wave(t), 0.35 * lunge))
        ribbon = Move(x=25 * wave(t, late=0.25))
        return {"left": Move(z=beat), "right": Move(z=-beat), "body": body, "ribbon": ribbon}

    def fall(t: float) -> Moves:
        return {"body": Move(y=200 * t, z=180 * eased(t), shift=(0, -0.55 * t * t, 0))}

    return _creature([body], (0.7, flap), (0.34, flap), (0.3, lambda t: flap(t, swell(t))), fall)


def blot() -> Model:
    """Living ink, with a quill still stuck in it."""
    ink, sheen = paint(Ramp.VIOLET, 3), paint(Ramp.VIOLET, 4)
    drop = [(0.36, 0), (0.4, 0.12), (0.35, 0.34), (0.2, 0.54), (0.07, 0.66), (0, 0.84)]
    shape = lathe(drop, 8, ink, ink, sheen).shaded(0, 0.4)
    eye = ball(0.095, p.FLAME, sides=5, bands=3) + disc(0.045, p.BLACK, 4).at(z=0.085)
    shape += eye.at(0.13, 0.4, 0.26) + eye.scaled(0.75).at(-0.12, 0.37, 0.28)
    shape += disc(0.12, p.BLACK, 5).scaled(1.3, 0.5).turned(x=-12).at(0, 0.21, 0.365)
    quill = rod(0.015, 0.25, p.BRASS, 3) + gem(0.1, 0.5, p.PAPER).scaled(1, 1, 0.2).at(y=0.42)
    shape += quill.turned(z=38).at(-0.15, 0.42, -0.08)
    puddle = Part(
        "puddle", lathe([(0.13, 0), (0, 0.1)], 4, ink).scaled(1, 1, 1.7).at(z=0.36).around(5)
    )

    def wobble(t: float) -> Moves:
        return {"body": Move(z=5 * wave(t), size=_squashed(0.08 * wave(t, 2)))}

    def hop(t: float) -> Moves:
        body = Move(x=8, shift=(0, 0.16 * max(0, wave(t)), 0), size=_squashed(-0.2 * wave(t)))
        return {"body": body, "puddle": Move(y=72 * t)}

    def splash(t: float) -> Moves:
        return {"body": Move(x=40 * swell(t), size=_squashed(-0.35 * swell(t)))}

    return _creature(
        [Part("body", shape), puddle], (1.6, wobble), (0.6, hop), (0.35, splash), _melt
    )


def wick() -> Model:
    """A walking candle, which throws its own flame."""
    wax = lathe(
        [(0.19, 0), (0.16, 0.12), (0.16, 0.48), (0.2, 0.56), (0.17, 0.62), (0, 0.58)],
        7,
        p.OLD_PAPER,
        p.PAPER,
    )
    wax += union(
        gem(0.05, 0.2 + 0.05 * (i % 3), p.PAPER).at(0, 0.46, 0.17).turned(y=60 + 60 * i)
        for i in range(5)
    )
    wax += disc(0.06, p.BLACK, 3).turned(z=20).at(0.065, 0.41, 0.15).paired()
    wax += disc(0.05, p.EMBER).scaled(1, 1.4).at(0, 0.26, 0.15)
    dish = lathe([(0.1, -0.06), (0.33, 0.03), (0.29, 0.03), (0, -0.01)], 8, p.OLD_BRASS, p.BRASS)
    dish += hoop(0.11, 0.035, p.BRASS, sides=5).turned(z=90).at(0, 0.08, -0.36)
    fire = Part(
        "fire",
        lathe([(0, 0), (0.13, 0.12), (0.08, 0.27), (0, 0.46)], 5, p.EMBER, p.AMBER, p.FLAME),
        (0, 0.6, 0),
    )
    body = Part("body", wax + dish, (0, 0.2, 0), [fire])

    def gutter(t: float) -> Moves:
        return {"fire": Move(z=12 * wave(t, 2), y=360 * t, size=_squashed(0.15 * wave(t, 3)))}

    def scurry(t: float) -> Moves:
        return {**gutter(t), **_stride(t, 45), "body": Move(z=9 * wave(t))}

    def throw(t: float) -> Moves:
        flare = 1 + 0.7 * swell(t)
        return {"body": Move(x=38 * swell(t)), "fire": Move(size=(flare, flare, flare))}

    leg = rod(0.025, 0.18, p.OLD_BRASS, 3) + box(0.08, 0.04, 0.16, p.BRASS).at(z=0.04)
    return _creature(
        [body, *_legs(leg, 0.1, 0.18)], (1, gutter), (0.36, scurry), (0.4, throw), _melt
    )


def warden() -> Model:
    """An empty suit of armour, with a library stamp for a hammer."""
    chest = lathe(
        [(0.25, -0.1), (0.17, 0.08), (0.3, 0.36), (0.2, 0.5), (0, 0.52)],
        6,
        p.WINE,
        p.STEEL,
        p.BRIGHT_STEEL,
    )
    chest += (
        ball(0.16, p.DARK_STEEL, p.BRASS, p.BRIGHT_STEEL, sides=5, bands=3).at(0.33, 0.43).paired()
    )
    chest += gem(0.07, 0.2, p.DANGER).at(0, 0.3, 0.24)
    helm = lathe(
        [(0.15, 0), (0.17, 0.1), (0.17, 0.15), (0.16, 0.25), (0, 0.34)],
        6,
        p.STEEL,
        p.DANGER,
        p.BRIGHT_STEEL,
    )
    helm += gem(0.2, 0.3, p.RED).scaled(0.25, 1, 1.2).at(0, 0.38, -0.08)
    arm = lathe([(0, -0.36), (0.09, -0.3), (0.06, 0)], 4, p.STEEL, p.DARK_STEEL)
    stamp = rod(0.03, 0.55, p.WOOD) + square(
        [(0, 0), (0.3, 0), (0.3, 0.06), (0.16, 0.14), (0.12, 0.34), (0, 0.36)],
        p.DANGER,
        p.RED,
        p.BRASS,
        p.PALE_WOOD,
    ).turned(x=-90).at(0, 0.55, 0.2)
    shield = lathe(
        [(0, 0), (0.28, 0), (0.22, 0.05), (0.07, 0.07), (0, 0.13)],
        6,
        p.DARK_STEEL,
        p.BRASS,
        p.WINE,
        p.BRASS,
    )
    parts = [
        Part("head", helm, (0, 0.5, 0)),
        Part("hammer", arm + stamp.turned(x=40).at(0, -0.36, -0.04), (-0.37, 0.38, 0)),
        Part(
            "shield",
            arm + shield.turned(x=90, y=30).scaled(1, 1.25, 1).at(0.02, -0.22, 0.14),
            (0.37, 0.38, 0),
        ),
    ]
    leg = square([(0.11, 0.08), (0.17, 0.42)], p.DARK_STEEL) + box(0.16, 0.1, 0.26, p.STEEL).at(
        z=0.04
    )

    def watch(t: float) -> Moves:
        return {"head": Move(y=35 * wave(t)), "hammer": Move(x=4 * wave(t, 2))}

    def march(t: float) -> Moves:
        return {
            **_stride(t, 28),
            "body": Move(y=9 * wave(t), z=5 * wave(t)),
            "hammer": Move(x=18 * wave(t)),
        }

    def strike(t: float) -> Moves:
        raised, brought_down = swell(min(1, 2.5 * t), 0.6), swell(t, 0.45)
        return {
            "hammer": Move(x=-120 * raised + 25 * brought_down),
            "body": Move(x=20 * brought_down),
        }

    body = Part("body", chest, (0, 0.46, 0), parts)
    return _creature(
        [body, *_legs(leg, 0.13, 0.42)], (3, watch), (0.8, march), (0.55, strike), _topple
    )


def index() -> Model:
    """The great eye that has read everything, inside its rings of books."""
    bands = [
        (0, -0.5),
        (0.33, -0.38),
        (0.5, -0.08),
        (0.44, 0.24),
        (0.3, 0.41),
        (0.26, 0.44),
        (0.11, 0.5),
        (0, 0.51),
    ]
    eye = lathe(bands, 10, p.VIOLET, p.VIOLET, p.BRASS, p.PAPER, p.WINE, p.DANGER, p.BLACK).turned(
        x=72
    )
    eye += union(
        spike(0.08, 0.42 - abs(i) * 0.05, p.BRASS).at(y=0.46).turned(z=26 * i, x=-14)
        for i in range(-2, 3)
    )
    books = union(
        clutter.book(p.COVERS[i % 5], 1.2).turned(x=70).at(z=0.92).turned(y=45 * i)
        for i in range(8)
    )
    parts = [
        Part("eye", eye),
        Part("books", books, (0, -0.3, 0)),
        Part("ring", hoop(0.74, 0.05, p.HEX, sides=12).turned(z=18)),
    ]
    body = Part("body", at=(0, 1.1, 0), parts=parts)

    def brood(t: float) -> Moves:
        turns = {"books": Move(y=360 * t), "ring": Move(y=-720 * t), "eye": Move(y=14 * wave(t, 2))}
        return {"body": Move(shift=(0, 0.08 * wave(t, 2), 0)), **turns}

    def glare(t: float) -> Moves:
        wide = 1 + 0.35 * swell(t)
        return {"eye": Move(x=15 * swell(t)), "books": Move(y=180 * t, size=(wide, wide, wide))}

    def burst(t: float) -> Moves:
        return {**_melt(t), "books": Move(y=360 * t, size=(1 + t, 1, 1 + t))}

    return _creature([body], (5, brood), (3.5, brood), (0.5, glare), burst)
