"""The cellar's 8x8 tiles, from cellar.txt. They are white, and the game gives each its colour."""

from pathlib import Path

from .canvas import Canvas
from .palette import Ramp

SIDE = 8


def tiles() -> Canvas:
    """Each block of the file is a row of the sheet, under a line of names."""
    blocks = Path(__file__).with_name("cellar.txt").read_text("utf-8").strip().split("\n\n")
    rows = [["".join(line.split()) for line in block.splitlines()[1:]] for block in blocks]
    canvas = Canvas(len(rows[0][0]), SIDE * len(rows))
    for index, row in enumerate(rows):
        canvas.stamp(0, SIDE * index, " ".join(row), {"#": (Ramp.WHITE, 1)})
    return canvas
