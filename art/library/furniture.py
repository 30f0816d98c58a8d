"""What stands in the halls: doors, traps, tables and whatever can be used."""

from . import clutter
from . import paints as p
from .glb import Lamp, Model, Move, Moves, Part, eased, wave
from .shapes import Paint, Shape, ball, box, disc, gem, hoop, lathe, panel, rod, spike, square, tile
from .shapes import union


def _shrunk(t: float) -> Move:
    size = 1 - 0.999 * eased(t)
    return Move(size=(size, size, size))


def door(seal: Paint | None = None) -> Model:
    """Two leaves under a pointed arch. A seal says which key it wants."""
    jamb = square([(0.2, 0), (0.16, 0.15), (0.16, 1.4)], p.PALE_STONE).at(0.5).shaded(0, 1.1)
    rafter = box(0.16, 0.68, 0.3, p.PALE_STONE).turned(z=56).at(0.54, 1.35)
    frame = (jamb + rafter).paired() + gem(0.15, 0.34, seal or p.BRASS).at(y=1.8)
    band = box(0.43, 0.06, 0.09, p.OLD_BRASS)
    leaf = box(0.42, 1.35, 0.06, p.PALE_WOOD).shaded(0, 1) + band.at(y=0.22) + band.at(y=1.08)
    leaf = leaf.at(-0.21)
    parts = [Part("left", leaf, (0.43, 0, 0)), Part("right", leaf.mirrored(), (-0.43, 0, 0))]
    if seal:
        ward = hoop(0.24, 0.05, seal, sides=8).turned(x=90) + gem(0.1, 0.26, seal)
        parts.append(Part("seal", ward.at(z=0.07) + ward.at(z=-0.07), (0, 0.72, 0)))

    def swing(t: float) -> Moves:
        leaves = {"left": Move(y=-88 * eased(t)), "right": Move(y=88 * eased(t))}
        return leaves | ({"seal": _shrunk(min(1, 3 * t))} if seal else {})

    return Model(frame, parts, {"open": (0.35, swing)})


def spikes() -> Model:
    """Pen nibs, under a brass grate."""
    nib = lathe([(0.04, 0), (0.085, 0.2), (0, 0.52)], 4, p.OLD_BRASS, p.BRIGHT_STEEL).scaled(
        1, 1, 0.5
    )
    spots = [(x, z) for x in (-0.27, 0, 0.27) for z in (-0.27, 0, 0.27)]
    nibs = Part("nibs", union(nib.turned(y=45).at(x, 0, z) for x, z in spots), (0, 0.01, 0))
    grate = tile(0.96, 0.96, p.textured("grate")).at(y=0.012)
    rise = (0.08, lambda t: {"nibs": Move(size=(1, 0.14 + 0.86 * t, 1))})
    return Model(grate, [nibs], {"open": rise})


def barrel() -> Model:
    """A keg of lamp oil."""
    profile = [(0.25, 0), (0.31, 0.14), (0.32, 0.2), (0.34, 0.3), (0.34, 0.4), (0.32, 0.5)]
    profile += [(0.31, 0.56), (0.25, 0.7), (0.21, 0.7), (0.21, 0.66), (0, 0.66)]
    paints = p.WINE, p.OLD_BRASS, p.RED, p.EMBER, p.RED, p.OLD_BRASS, p.RED, p.BRASS, p.WINE
    return Model(lathe(profile, 7, *paints).shaded(0, 0.5) + clutter.flame(1.4).at(y=0.66))


def table() -> Model:
    legs = square([(0.05, 0), (0.1, 0.4)], p.DARK_WOOD).at(0.33, 0, 0.33).around(4)
    top = box(0.92, 0.06, 0.92, p.PALE_WOOD).at(y=0.4) + tile(0.74, 0.74, p.GREEN).at(y=0.465)
    shade = lathe([(0.17, 0.25), (0.08, 0.37), (0, 0.39)], 6, p.VERDANT)
    lamp = (lathe([(0.09, 0), (0.02, 0.05), (0.02, 0.25)], 4, p.BRASS) + shade).at(-0.22, 0, -0.22)
    things = lamp + clutter.open_book(p.WINE).turned(y=25).at(0.08, 0, 0.17)
    things += clutter.pile(2, 3).scaled(0.7).at(0.24, 0, -0.24)
    return Model(legs + top + things.at(y=0.47), lamps=[Lamp((0, 1.1, 0), p.VERDANT, 2.4, 0.8)])


def candelabrum() -> Model:
    stem = lathe([(0.22, 0), (0.05, 0.12), (0.03, 0.5), (0.07, 0.58), (0.02, 0.95)], 5, p.BRASS)
    arm = rod(0.02, 0.3, p.BRASS, 3).turned(x=50).at(y=0.68) + clutter.candle(0.15).at(
        0, 0.86, 0.23
    )
    shape = stem.shaded(0, 0.8) + arm.around(4) + clutter.candle(0.2).at(y=0.93)
    return Model(shape, lamps=[Lamp((0, 1.3, 0), p.AMBER, 3.2, 1)])


def lectern(stands: bool = True) -> Model:
    """A shrine: its book floats until it has been read."""
    stand = clutter.plinth(0.5) + box(0.5, 0.05, 0.4, p.WOOD, p.PALE_WOOD).turned(x=18).at(y=0.55)
    book = Part("book", clutter.open_book(p.BLUE, p.MAGIC).scaled(1.5).turned(x=20), (0, 0.85, 0))
    runes = Part("runes", gem(0.04, 0.14, p.MAGIC).at(0.45).around(5), (0, 0.9, 0))

    def idle(t: float) -> Moves:
        return {
            "book": Move(y=12 * wave(t), shift=(0, 0.05 * wave(t, 2), 0)),
            "runes": Move(y=144 * t),
        }

    def spend(t: float) -> Moves:
        return {"book": _shrunk(t), "runes": _shrunk(t)}

    return Model(
        stand if stands else Shape(), [book, runes], {"idle": (3, idle), "open": (0.5, spend)}
    )


def samovar() -> Model:
    """A fountain, of tea."""
    profile = [
        (0.14, 0),
        (0.06, 0.08),
        (0.22, 0.22),
        (0.24, 0.42),
        (0.1, 0.52),
        (0.1, 0.6),
        (0, 0.68),
    ]
    urn = lathe(profile, 7, p.OLD_BRASS, p.OLD_BRASS, p.BRASS, p.OLD_BRASS, p.BRASS)
    urn += hoop(0.1, 0.03, p.DARK_WOOD, sides=5).turned(x=90).at(0.27, 0.36).paired()
    urn += rod(0.03, 0.16, p.BRASS).turned(x=100).at(0, 0.25, 0.2)
    cup = lathe([(0.04, 0), (0.075, 0.09), (0, 0.09)], 5, p.PAPER, p.WOOD).at(0, 0, 0.33)
    stand = lathe(
        [(0.25, 0), (0.07, 0.08), (0.07, 0.28), (0.44, 0.33), (0, 0.33)],
        7,
        p.DARK_WOOD,
        p.WOOD,
        p.WOOD,
        p.PALE_WOOD,
    )
    steam = Part("steam", _heart().scaled(0.6), (0, 1.2, 0))
    idle = (2, lambda t: {"steam": Move(y=360 * t, shift=(0, 0.04 * wave(t), 0))})
    clips = {"idle": idle, "open": (0.4, lambda t: {"steam": _shrunk(t)})}
    return Model(stand + (urn + cup).at(y=0.33), [steam], clips)


def chest() -> Model:
    strap = box(0.08, 0.31, 0.5, p.BRASS).at(0.22).paired()
    body = box(0.7, 0.3, 0.48, p.WOOD, p.DARK_WOOD).shaded(0, 0.3) + strap
    bands = [(0, -0.36), (0.26, -0.36), (0.26, -0.26), (0.26, -0.18), (0.26, 0.18), (0.26, 0.26)]
    paints = p.WOOD, p.PALE_WOOD, p.BRASS, p.PALE_WOOD, p.BRASS, p.PALE_WOOD, p.WOOD
    lid = lathe([*bands, (0.26, 0.36), (0, 0.36)], 6, *paints).turned(z=90).scaled(1, 0.6, 1)
    lid = lid.at(z=0.24) + gem(0.06, 0.16, p.FLAME).at(z=0.48)
    lift = (0.4, lambda t: {"lid": Move(x=-105 * eased(t))})
    return Model(body, [Part("lid", lid, (0, 0.33, -0.24))], {"open": lift})


def notice() -> Model:
    lines = union(
        panel(0.3 - 0.05 * (i % 2), 0.025, p.DARK_WOOD).at(0, 0.12 + 0.08 * i, 0.005)
        for i in range(4)
    )
    board = box(0.56, 0.62, 0.05, p.WOOD) + (panel(0.44, 0.5, p.PAPER) + lines).at(0, 0.06, 0.03)
    legs = rod(0.03, 0.5, p.DARK_WOOD).at(0.22).paired()
    easel = (legs + board.at(y=0.36)).turned(x=-16).at(z=0.2)
    return Model(easel + rod(0.03, 0.85, p.DARK_WOOD).turned(x=18).at(z=-0.33))


def portal() -> Model:
    """The exit: a round dais, and a whirl of pages."""
    dais = lathe(
        [(0.52, 0), (0.48, 0.07), (0.38, 0.07), (0.3, 0.07), (0, 0.07)],
        10,
        p.STONE,
        p.PALE_STONE,
        p.MAGIC,
        p.BLUE,
    )
    page = panel(0.13, 0.17, p.MAGIC).two_sided().turned(z=20)
    whirl = union(page.at(0, 0.15 + 0.12 * i, 0.22 + 0.025 * i).turned(y=83 * i) for i in range(11))
    parts = [
        Part("whirl", whirl),
        Part("ring", hoop(0.46, 0.04, p.BRASS).turned(x=14), (0, 1.55, 0)),
    ]
    spin = (3, lambda t: {"whirl": Move(y=360 * t), "ring": Move(y=-360 * t)})
    return Model(dais, parts, {"idle": spin})


def _heart() -> Shape:
    lobe = ball(0.11, p.DANGER, sides=5, bands=3).at(0.085, 0.06)
    return (lobe.paired() + spike(0.22, 0.26, p.DANGER).turned(x=180).at(y=0.04)).scaled(1, 1, 0.55)


def _pickup(shape: Shape) -> Model:
    hover = (2.4, lambda t: {"it": Move(y=360 * t, shift=(0, 0.05 * wave(t, 2), 0))})
    return Model(parts=[Part("it", shape, (0, 0.42, 0))], clips={"idle": hover})


def heart() -> Model:
    return _pickup(_heart())


def key(finish: Paint) -> Model:
    bow = hoop(0.14, 0.06, finish, sides=6).turned(x=90).at(y=0.2)
    bit = box(0.14, 0.05, 0.05, finish).at(0.07)
    return _pickup(
        (bow + rod(0.035, 0.38, finish).at(y=-0.28) + bit.at(y=-0.28) + bit.at(y=-0.18)).turned(
            z=25
        )
    )


def lost_page() -> Model:
    """The treasure: a gilded scroll."""
    roll = lathe(
        [(0, 0), (0.07, 0), (0.07, 0.18), (0.07, 0.26), (0.07, 0.44), (0, 0.44)],
        5,
        p.BRASS,
        p.FLAME,
        p.RED,
        p.FLAME,
        p.BRASS,
    )
    return _pickup((roll.at(y=-0.22) + disc(0.06, p.RED).at(z=0.08)).turned(z=55))


def missile(core: Paint, tail: Paint, size: float) -> Model:
    comet = lathe([(0, -0.42), (0.09, 0), (0, 0.14)], 4, tail, core).turned(x=90).scaled(size)
    spin = (0.3, lambda t: {"it": Move(z=360 * t)})
    return Model(parts=[Part("it", comet, (0, 0.5, 0))], clips={"idle": spin})
