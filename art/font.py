"""Builds the 8x8 font from glyphs.txt; accented letters are composed from their parts."""

import tomllib
import unicodedata
from pathlib import Path

from .boxes import block, box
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
    for group in Path(__file__).with_name("glyphs.txt").read_text("utf-8").strip().split("\n\n"):
        heading, *rows = [line.split() for line in group.splitlines()]
        for index, character in enumerate(heading):
            glyphs[character] = [row[index] for row in rows]
    glyphs["\xad"] = glyphs["–"] = glyphs["-"]
    return glyphs


def _glyph(character: str, drawn: dict[str, list[str]]) -> list[str]:
    if character in drawn:
        return drawn[character]
    if "\u2500" <= character <= "\u259f":
        return box(character) if character < "\u2580" else block(character)
    letter, *marks = list(unicodedata.normalize("NFD", character))
    if not marks:
        return []
    rows = drawn[letter]
    if marks[0] == _CEDILLA:
        return [*rows[:7], "..##..."]
    if letter.isupper():
        return _ACCENTS[marks[0]] + [rows[i] for i in _SHORT_ROWS.get(letter, (0, 1, 3, 5, 6))]
    return _ACCENTS[marks[0]] + rows[2:]


def _characters() -> str:
    """Those that the built-in settings say the sheet has."""
    settings = Path(__file__).parent.parent / "assets" / "builtin" / "interface.toml"
    found = ""
    for item in tomllib.loads(settings.read_text("utf-8"))["interface"]["font"]["characters"]:
        if item.startswith("U+"):
            first, last = (int(end[2:], 16) for end in item.split("-"))
            item = "".join(map(chr, range(first, last + 1)))
        found += item
    return found


def font() -> Canvas:
    characters, drawn = _characters(), _drawn()
    canvas = Canvas(128, (len(characters) + 15) // 16 * 8)
    for index, character in enumerate(characters):
        rows = " ".join(_glyph(character, drawn))
        canvas.stamp(index % 16 * 8, index // 16 * 8, rows, {"#": (Ramp.WHITE, 1)})
    return canvas
