"""Builds the 8x8 font from glyphs.txt; accented letters are composed from their parts."""

import unicodedata
from pathlib import Path

from .canvas import Canvas
from .palette import Ramp

_CEDILLA = "\u0327"
_ACCENTS = {
    "\u0300": [".##....", "...#..."],
    "\u0301": ["....##.", "...#..."],
    "\u0302": ["..###..", ".#...#."],
    "\u0303": [".######", "......."],
    "\u0308": [".##.##.", "......."],
    "\u030a": ["...##..", "..#..#."],
}
# Capitals lose two rows to make room for an accent.
_SHORT_ROWS = {"A": (0, 1, 3, 4, 6), "N": (0, 2, 3, 4, 6), "Y": (0, 2, 3, 4, 6)}


def _drawn() -> dict[str, list[str]]:
    """Reads blocks of a heading line of characters over their rows of pixels."""
    glyphs = {}
    for block in Path(__file__).with_name("glyphs.txt").read_text("utf-8").strip().split("\n\n"):
        heading, *rows = [line.split() for line in block.splitlines()]
        for index, character in enumerate(heading):
            glyphs[character] = [row[index] for row in rows]
    glyphs["\x7f"], glyphs["\xad"] = glyphs["□"], glyphs["-"]
    return glyphs


def _glyph(character: str, drawn: dict[str, list[str]]) -> list[str]:
    if character in drawn:
        return drawn[character]
    letter, *marks = list(unicodedata.normalize("NFD", character))
    if not marks:
        return []
    rows = drawn[letter]
    if marks[0] == _CEDILLA:
        return [*rows[:7], "..##..."]
    if letter.isupper():
        return _ACCENTS[marks[0]] + [rows[i] for i in _SHORT_ROWS.get(letter, (0, 1, 3, 5, 6))]
    return _ACCENTS[marks[0]] + rows[2:]


def font() -> Canvas:
    canvas, drawn = Canvas(128, 112), _drawn()
    for index in range(224):
        rows = " ".join(_glyph(chr(32 + index), drawn))
        canvas.stamp(index % 16 * 8, index // 16 * 8, rows, {"#": (Ramp.WHITE, 1)})
    return canvas
