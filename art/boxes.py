"""The font's box-drawing and block characters, worked out from their names in Unicode."""

import unicodedata

import numpy as np

from .fields import Array

_Y, _X = np.indices((8, 8))
_WEIGHTS = {"LIGHT": 1, "SINGLE": 1, "HEAVY": 2, "DOUBLE": 3}
_ARMS = {"VERTICAL": ("UP", "DOWN"), "HORIZONTAL": ("LEFT", "RIGHT")}
_ARMS |= {way: (way, way) for way in ("UP", "DOWN", "LEFT", "RIGHT")}
_EIGHTHS = {"ONE": 1, "THREE": 3, "FIVE": 5, "SEVEN": 7}
_PARTS = {"EIGHTH": 1, "QUARTER": 2, "HALF": 4}


def _rows(mask: Array) -> list[str]:
    return ["".join("#" if dot else "." for dot in row) for row in mask]


def _arms(name: str) -> dict[str, int]:
    """The weight of each arm. A part of the name with no weight has that of the part before."""
    arms: dict[str, int] = {}
    weight = 1
    for part in name.split(" AND "):
        words = part.split()
        weight = next((_WEIGHTS[word] for word in words if word in _WEIGHTS), weight)
        arms |= {arm: weight for word in words for arm in _ARMS.get(word, ())}
    return arms


def _arm(way: str, half_width: int, reach: int) -> Array:
    """From its edge of the cell to `reach` past the middle."""
    along, across = (_Y, _X) if way in ("UP", "DOWN") else (_X, _Y)
    from_edge = along if way in ("UP", "LEFT") else 7 - along
    return np.asarray((abs(across - 3.5) < half_width) & (from_edge < 4 + reach))


def box(character: str) -> list[str]:
    name = unicodedata.name(character)
    if "DIAGONAL" in name:
        rising, falling = abs(_X + _Y - 7.5) < 1, abs(_X - _Y - 0.5) < 1
        return _rows({"╱": rising, "╲": falling}.get(character, rising | falling))
    arms = _arms(name.replace("DOUBLE DASH", "DASH"))
    mask = np.zeros((8, 8), bool)
    # A double line is a heavy one with its middle cut out.
    for way, weight in arms.items():
        mask |= _arm(way, 2, 2) & (weight > 1)
    for way, weight in arms.items():
        mask &= ~(_arm(way, 1, 1) & (weight == 3))
    for way, weight in arms.items():
        mask |= _arm(way, 1, 1) & (weight == 1)
    if "ARC" in name:
        mask[3 if "DOWN" in name else 4, 3 if "RIGHT" in name else 4] = False
    if "DASH" in name:
        period = 4 if "DOUBLE" in name else 3 if "TRIPLE" in name else 2
        mask &= (_Y if "VERTICAL" in name else _X) % period != period - 1
    return _rows(mask)


def block(character: str) -> list[str]:
    words = [word.removesuffix("S") for word in unicodedata.name(character).split()]
    from_side = {"UPPER": _Y, "LOWER": 7 - _Y, "LEFT": _X, "RIGHT": 7 - _X}
    if "SHADE" in words:
        light = (_X + 2 * _Y) % 4 == 0
        return _rows({"LIGHT": light, "MEDIUM": (_X + _Y) % 2 == 0, "DARK": ~light}[words[0]])
    if words[0] == "QUADRANT":
        pairs = zip(words[1::3], words[2::3])
        return _rows(np.any([(from_side[a] < 4) & (from_side[b] < 4) for a, b in pairs], 0))
    if words[0] == "FULL":
        return _rows(_X >= 0)
    return _rows(from_side[words[0]] < _EIGHTHS.get(words[1], 1) * _PARTS[words[-2]])
