"""The cellar's 8x8 tiles, from cellar.txt. They are white, and the game gives each its colour."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from .canvas import Canvas
from .palette import Ramp

SIDE = 8
SCALE = 6


def _blocks() -> list[str]:
    """Each is a row of the sheet, under a line of names."""
    return Path(__file__).with_name("cellar.txt").read_text("utf-8").strip().split("\n\n")


def tiles() -> Canvas:
    rows = [["".join(line.split()) for line in block.splitlines()[1:]] for block in _blocks()]
    canvas = Canvas(len(rows[0][0]), SIDE * len(rows))
    for index, row in enumerate(rows):
        canvas.stamp(0, SIDE * index, " ".join(row), {"#": (Ramp.WHITE, 1)})
    return canvas


def sprite(name: str, ramp: Ramp) -> Canvas:
    """A tile as a carved figure, for the first-person and overhead views."""
    sheet = tiles()
    names = " ".join(block.splitlines()[0] for block in _blocks()).split()
    row, column = divmod(names.index(name), sheet.width // SIDE)
    dots = sheet.solid[row * SIDE : (row + 1) * SIDE, column * SIDE : (column + 1) * SIDE]
    mask = np.pad(np.kron(dots, np.ones((SCALE, SCALE), bool)), 1)
    canvas = Canvas(*mask.shape)
    canvas.emboss(mask, ramp, 5.5 - 2.5 * canvas.y / canvas.height, 2)
    return canvas.outline()


_RAMPS = {
    "rat": Ramp.STONE,
    "bat": Ramp.VIOLET,
    "troll": Ramp.MOSS,
    "gem": Ramp.BLUE,
    "bread": Ramp.WOOD,
    "potion": Ramp.RED,
    "flask": Ramp.BLUE,
    "sword": Ramp.IRON,
    "mail": Ramp.IRON,
    "idol": Ramp.GOLD,
    "fire": Ramp.FLAME,
}


def cover() -> Canvas:
    """A room of the game, six times life size, lit from the idol."""
    things = {
        "#": ("wall", Ramp.WOOD),
        "@": ("hero", Ramp.BONE),
        "g": ("goblin", Ramp.LEAF),
        "+": ("lock", Ramp.GOLD),
        "k": ("key", Ramp.GOLD),
        "&": ("idol", Ramp.GOLD),
        "r": ("rat", Ramp.BONE),
        "b": ("bat", Ramp.VIOLET),
        "*": ("fire", Ramp.FLAME),
        ".": ("floor", Ramp.STONE),
    }
    canvas, cell = Canvas(400, 200), SIDE * SCALE
    canvas.paint(canvas.all, Ramp.STONE, 0)
    for y, row in enumerate(["####+##", "r..b.&#", ".@*g.k#", "#######"]):
        for x, character in enumerate(row):
            canvas.over(sprite(*things[character]), x * cell, y * cell + 4)
    canvas.shade(canvas.ramp == Ramp.WOOD, 0.8 - canvas.radius(264, 80) / 90)
    picture = Canvas(320, 200)
    picture.ramp, picture.tone = canvas.ramp[:, :320], canvas.tone[:, :320]
    return picture


PICTURES: dict[str, Callable[[], Canvas]] = {
    "tiles": tiles,
    "cover": cover,
    **{name: partial(sprite, name, ramp) for name, ramp in _RAMPS.items()},
}
