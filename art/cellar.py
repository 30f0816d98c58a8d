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
PICTURES: dict[str, Callable[[], Canvas]] = {
    "tiles": tiles,
    **{name: partial(sprite, name, ramp) for name, ramp in _RAMPS.items()},
}
