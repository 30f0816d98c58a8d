"""The kit: shelves behind, a balustrade in front, and the broken rock that it all hangs from."""

from itertools import pairwise

from ..fields import Random
from . import clutter
from . import paints as p
from .glb import Lamp, Model
from .shapes import Shape, box, lathe, panel, polygon, rod, spike, square, tile, union

HEIGHT = 1.45


def _root(depth: float, seed: int) -> Shape:
    """What a cell of the rim was torn from."""
    x, z = Random(seed).uniform(-0.22, 0.22, 2)
    waist = square([(0.8, -0.3 - depth * 0.3), (1, -0.3), (1, 0)], p.ROCK, p.STONE)
    rim = [(-0.4, 0.4), (0.4, 0.4), (0.4, -0.4), (-0.4, -0.4), (-0.4, 0.4)]
    y = -0.3 - depth * 0.3
    tip = union(
        polygon([(b[0], y, b[1]), (a[0], y, a[1]), (x, -0.3 - depth, z)], p.ROCK)
        for a, b in pairwise(rim)
    )
    return waist + tip


def _books(sheet: int) -> Shape:
    """One side of a case. The texture holds four, side by side."""
    rows = panel(0.9, HEIGHT - 0.2, p.textured("books"), sheet / 4, (sheet + 1) / 4)
    return rows.at(0, 0.1, 0.44).shaded(0, HEIGHT, 0.8)


def _case(front: Shape, seed: int) -> Shape:
    sides = union(_books((seed + i) % 4).turned(y=90 * i) for i in (1, 2, 3))
    upright = square([(0.1, 0), (0.1, HEIGHT - 0.1)], p.WOOD)
    uprights = Shape(upright.faces[:2]).at(0.44, 0, 0.44).around(4).shaded(0, HEIGHT)
    cornice = square([(1, HEIGHT - 0.12), (1, HEIGHT)], p.PALE_WOOD)
    top = tile(1, 1, p.textured("case-top")).at(y=HEIGHT)
    foot = square([(0.98, 0), (0.88, 0.12)], p.DARK_WOOD)
    return front + sides + uprights + cornice + top + foot + _root(0.8, seed)


def shelf(seed: int, on_top: Shape = Shape()) -> Model:
    return Model(_case(_books(seed % 4), seed) + on_top.at(y=HEIGHT))


def stacked_shelf() -> Model:
    return shelf(2, clutter.pile(3, 1).at(-0.12, 0, 0.1) + clutter.scroll().turned(y=70).at(0.27))


def ladder_shelf() -> Model:
    rung = box(0.3, 0.035, 0.035, p.PALE_WOOD)
    ladder = rod(0.028, 1.55, p.PALE_WOOD).at(0.15).paired()
    ladder += union(Shape(rung.faces[::4]).at(y=0.2 + 0.23 * i) for i in range(6))
    return Model(shelf(1).shape + ladder.turned(x=-7).at(z=0.7))


def lamp_shelf() -> Model:
    arm = box(0.04, 0.04, 0.26, p.OLD_BRASS).at(0, 1.3, 0.6)
    shape = shelf(3).shape + arm + clutter.lantern().at(0, 1.1, 0.68)
    return Model(shape, lamps=[Lamp((0, 1.0, 1.0), p.AMBER, 2.8, 0.9)])


def window() -> Model:
    """A lancet of stained glass in place of the books."""
    glass = Shape()
    for x, y, finish in (
        (-1, 0, p.HEX),
        (1, 0, p.DEEP_MAGIC),
        (-1, 1, p.DEEP_MAGIC),
        (1, 1, p.HEX),
    ):
        glass += panel(0.22, 0.26, finish).at(0.13 * x, 0.3 + 0.3 * y)
    glass += polygon(
        [(0.02, 0.9, 0), (0.24, 0.9, 0), (0.17, 1.1, 0), (0.02, 1.24, 0)], p.MAGIC
    ).paired()
    front = (panel(0.9, HEIGHT - 0.1, p.ROCK).shaded(0, HEIGHT) + glass.at(z=0.01)).at(z=0.44)
    return Model(_case(front, 5), lamps=[Lamp((0, 0.7, 1.0), p.DEEP_MAGIC, 2.5, 0.9)])


def turret() -> Model:
    """For where two runs of shelves meet, or one ends."""
    top = HEIGHT + 0.3
    walls = panel(1, top, p.textured("masonry")).at(z=0.5).shaded(0, top, 0.75)
    slit = [(-0.09, 0.85), (0.09, 0.85), (0.09, 1.22), (0, 1.36), (-0.09, 1.22)]
    walls += polygon([(x, y, 0.51) for x, y in slit], p.AMBER)
    profile = [(1, 0), (1.16, 0.1), (0.56, 0.42), (0.12, 1.1), (0, 1.35)]
    roof = square(profile, p.PALE_STONE, p.SLATES, p.SLATES, p.BRASS).shaded(0, 0.8, 0.75)
    return Model(walls.around(4) + roof.at(y=top) + _root(1.8, 7))


def rubble(size: float, seed: int) -> Model:
    """Crumbs of the rim, hanging beyond it."""
    x, y, z = Random(seed).uniform(-0.3, 0.3, 3)
    crumb = lathe([(0, -1.6), (1, 0), (0, 0.3)], 3, p.ROCK, p.STONE).turned(x=20, y=40 * seed)
    return Model(crumb.scaled(size).at(x, y - 1.3, z))


def balustrade(depth: float) -> Model:
    """On the edge of the floor, over the rock that it was torn from."""
    baluster = lathe([(0.035, 0), (0.07, 0.11), (0.028, 0.36)], 4, p.PALE_STONE).turned(y=45)
    rail = box(1, 0.06, 0.13, p.WOOD, p.PALE_WOOD).at(y=0.36)
    kerb = box(1, 0.3, 0.26, p.STONE).at(y=-0.28)
    crag = square([(0, -depth), (0.75, -depth / 3), (1, 0)], p.ROCK).at(0, -0.28, 0.42)
    balusters = union(baluster.at(x) for x in (-1 / 3, 0, 1 / 3)).shaded(0, 0.36)
    runs = Shape(rail.faces[::2] + kerb.faces[::2])
    return Model((balusters + runs + crag).at(z=-0.13))


def newel(lit: bool) -> Model:
    profile = [(0, -1.1), (0.56, -0.3), (0.56, 0.04), (0.3, 0.1), (0.3, 0.48), (0, 0.64)]
    post = square(profile, p.ROCK, p.STONE, p.STONE, p.PALE_STONE, p.STONE)
    if not lit:
        return Model(post)
    shape = post + rod(0.025, 0.3, p.OLD_BRASS).at(y=0.58) + clutter.lantern().at(y=0.95)
    return Model(shape, lamps=[Lamp((0, 1.1, 0), p.AMBER, 2.8, 0.9)])


def floor(texture: str) -> Model:
    return Model(tile(1, 1, p.textured(texture)))


def dropped_pages() -> Model:
    page = tile(0.17, 0.23, p.OLD_PAPER)
    spots = ((-0.25, -0.2, 20), (0.02, -0.05, -35), (0.27, -0.26, 70))
    return Model(union(page.turned(y=y).at(x, 0.01 + x / 100, z) for x, z, y in spots))


def by_the_wall(shape: Shape) -> Model:
    return Model(shape.at(0.1, 0, -0.33))


def candle_stubs() -> Model:
    lamp = Lamp((0, 0.4, -0.15), p.AMBER, 1.5, 0.6)
    return Model(clutter.candles().at(z=-0.38), lamps=[lamp])


def toadstools() -> Model:
    """What grows on wet books."""
    cap = lathe([(0.03, 0), (0.025, 0.2), (0.13, 0.18), (0, 0.3)], 4, p.PAPER, p.BLUE, p.MAGIC)
    shape = cap.scaled(1.3) + cap.scaled(0.8).at(0.2, 0, 0.05) + cap.scaled(0.6).at(-0.17, 0, 0.1)
    return Model(shape.at(z=-0.33), lamps=[Lamp((0, 0.5, -0.1), p.DEEP_MAGIC, 1.6, 0.7)])


def islet(cargo: Shape) -> Model:
    """A scrap of floor, adrift."""
    rock = lathe(
        [(0, -0.9), (0.34, -0.4), (0.5, -0.08), (0.5, 0), (0, 0)], 5, p.ROCK, p.ROCK, p.STONE
    )
    return Model(
        (rock + cargo + spike(0.1, 0.3, p.ROCK).turned(x=180).at(0.5, -0.5)).turned(x=8, z=-6)
    )


def stray_books() -> Model:
    flying = clutter.open_book(p.RED).scaled(1.3).turned(x=25, z=20)
    shut = clutter.book(p.GREEN, 1.3).turned(x=-30, y=40).at(0.5, -0.35, 0.3)
    return Model(flying + shut + clutter.book(p.BLUE).turned(z=50, y=-20).at(-0.4, 0.4, -0.3))
