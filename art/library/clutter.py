"""Small things that many models have."""

from ..fields import Random
from . import paints as p
from .shapes import Paint, Shape, ball, box, gem, hoop, lathe, panel, polygon, rod, tile, union


def book(cover: Paint, size: float = 1) -> Shape:
    """Shut, and lying flat with its spine to the left."""
    spine = panel(0.3, 0.07, cover).turned(y=-90).at(x=-0.115)
    return (box(0.22, 0.07, 0.29, p.OLD_PAPER, cover) + spine).scaled(size)


def pile(count: int, seed: int) -> Shape:
    random = Random(seed)
    return union(
        book(p.COVERS[(seed + 2 * i) % len(p.COVERS)])
        .scaled(1.25 - 0.08 * i, 1.2)
        .turned(y=random.uniform(0, 360))
        .at(y=0.084 * i)
        for i in range(count)
    )


def open_book(cover: Paint, pages: Paint = p.PAPER) -> Shape:
    leaf = polygon(
        [(0, 0.02, 0.14), (0.08, 0.06, 0.14), (0.08, 0.06, -0.14), (0, 0.02, -0.14)], pages
    )
    leaf += tile(0.12, 0.28, pages).turned(z=-5).at(0.14, 0.055)
    return (leaf + tile(0.23, 0.33, cover).turned(z=8).at(0.11, 0.015).two_sided()).paired()


def flame(size: float = 1, finish: Paint = p.FLAME) -> Shape:
    return lathe([(0, 0), (0.035, 0.035), (0, 0.13)], 3, finish).scaled(size)


def candle(height: float) -> Shape:
    return rod(0.035, height, p.PAPER, 3) + flame().at(y=height - 0.01)


def candles() -> Shape:
    return candle(0.2) + candle(0.12).at(0.1, 0, 0.06) + candle(0.07).at(-0.04, 0, 0.11)


def scroll() -> Shape:
    roll = lathe([(0, 0), (0.05, 0), (0.05, 0.42), (0, 0.42)], 5, p.OLD_PAPER, p.PAPER, p.OLD_PAPER)
    return roll.turned(z=90).at(0.21, 0.05)


def globe() -> Shape:
    world = ball(0.16, p.BLUE, p.GREEN, p.BLUE, p.PAPER).turned(z=24)
    meridian = hoop(0.21, 0.03, p.BRASS, sides=6).turned(x=90)
    return lathe([(0.12, 0), (0.02, 0.09)], 4, p.OLD_BRASS) + (world + meridian).at(y=0.27)


def crystals(finish: Paint) -> Shape:
    shard = gem(0.07, 0.4, finish).at(y=0.08)
    return shard.scaled(1.3) + shard.turned(z=38).at(-0.05) + shard.scaled(0.8).turned(x=30, z=-35)


def lantern(finish: Paint = p.AMBER) -> Shape:
    """Its light is at the origin."""
    glass = lathe([(0.06, -0.09), (0.1, 0.07)], 4, finish)
    return glass + lathe([(0.13, 0.07), (0.03, 0.14), (0, 0.2)], 4, p.OLD_BRASS)


def plinth(height: float = 0.4) -> Shape:
    profile = [(0.38, 0), (0.38, 0.08), (0.22, 0.14), (0.2, height - 0.08), (0.32, height)]
    return lathe(
        [*profile, (0, height)], 6, p.ROCK, p.ROCK, p.ROCK, p.OLD_BRASS, p.DARK_STEEL
    ).shaded(0, height)
