"""An invented alphabet for inscriptions, so that no picture contradicts a game's own text."""

from .canvas import Canvas
from .palette import Ramp

_RUNES = (
    "a.a aa. a.a a.. a..",
    "aaa .a. .a. a.a a.a",
    ".a. a.a .a. .a. aaa",
    "a.. aa. a.a aa. a..",
    "a.a a.a .a. .a. .a.",
    "aa. a.a a.. a.a aa.",
    "..a .a. aaa .a. a..",
    "aaa a.a a.a a.. aa.",
)


def inscribe(canvas: Canvas, x: float, y: float, text: str, ramp: Ramp, tone: float) -> None:
    """Writes a 3x5 rune for each letter, four pixels apart."""
    for index, letter in enumerate(text):
        if letter != " ":
            canvas.stamp(x + index * 4, y, _RUNES[ord(letter) % len(_RUNES)], {"a": (ramp, tone)})
