"""Six heroes' portraits, 24 pixels square, for a party that has none of its own."""

from .canvas import Canvas, strip
from .fields import Array, shift
from .palette import Ramp


def _lit(face: Canvas, mask: Array, ramp: Ramp, tone: float) -> None:
    """Paints a shape that is lit from the upper left."""
    rim = 1.2 * (mask & ~shift(mask, 1, 1)) - 1.2 * (mask & ~shift(mask, -1, -1))
    face.paint(mask, ramp, tone + rim - (face.x > 14) * 0.8)


def _head(clothes: Ramp, skin: float, behind: tuple[Ramp, float] | None = None) -> Canvas:
    face = Canvas(24, 24)
    if behind:
        _lit(face, face.arch(12, 11, 8.4) & (face.y < 21), *behind)
    _lit(face, face.disc(12, 27, 11, 0.75), clothes, 4)
    face.paint(face.rect(10, 17, 4, 4), Ramp.EARTH, skin - 2)
    _lit(face, face.disc(12, 11.5, 5.7, 1.25), Ramp.EARTH, skin)
    features = {
        "w": (Ramp.BONE, 8.0),
        "o": (Ramp.STONE, 0.0),
        "-": (Ramp.EARTH, skin - 4),
        "n": (Ramp.EARTH, skin - 2),
        "m": (Ramp.RED, 3.0),
    }
    face.stamp(8, 10, "---..--- wo....ow ........ ....n... ...nn... ........ ...mm...", features)
    return face


def _hair(face: Canvas, ramp: Ramp, tone: float) -> None:
    fringe = face.y < 9 - abs(face.x - 14) % 3 + (abs(face.x - 11.5) > 4) * 4
    _lit(face, face.disc(12, 10, 7.2, 1.1) & fringe, ramp, tone)
    face.shade(face.line([(9, 4), (7, 7)]) | face.line([(12, 4), (11, 6)]), 1.5)


def _beard(face: Canvas, ramp: Ramp, tone: float, length: int) -> None:
    beard = face.polygon([(6, 13), (9, 15), (14, 15), (17, 13), (16, 18), (12, length), (7, 18)])
    _lit(face, beard, ramp, tone)
    face.paint(face.rect(11, 16, 2, 1), Ramp.RED, 2)


def _wanderer() -> Canvas:
    face = _head(Ramp.BLUE, 8)
    _hair(face, Ramp.WOOD, 4)
    _lit(face, face.rect(7, 19, 10, 2) | face.rect(14, 20, 3, 4), Ramp.RED, 5)
    return face


def _knight() -> Canvas:
    face = _head(Ramp.IRON, 6, (Ramp.IRON, 3))
    helm = face.disc(12, 10, 7.5) & (face.y < 10) | face.rect(11, 9, 2, 5)
    _lit(face, helm | face.rect(5, 10, 2, 7) | face.rect(17, 10, 2, 7), Ramp.IRON, 6)
    _lit(face, face.rect(5, 8, 14, 1) | face.rect(11, 2, 2, 6), Ramp.GOLD, 5)
    return face


def _wizard() -> Canvas:
    face = _head(Ramp.VIOLET, 8)
    _beard(face, Ramp.BONE, 7, 23)
    hat = face.polygon([(6, 7), (11, 1), (17, 1), (15, 3), (17, 7)]) | face.disc(12, 8, 10, 0.2)
    _lit(face, hat, Ramp.VIOLET, 3.5)
    face.paint(face.rect(8, 5, 8, 1), Ramp.GOLD, 5)
    return face


def _ranger() -> Canvas:
    face = _head(Ramp.LEAF, 7, (Ramp.LEAF, 3))
    _hair(face, Ramp.RED, 5)
    _lit(face, face.disc(12, 11, 9) & ~face.arch(12, 11.5, 6) & (face.y < 17), Ramp.LEAF, 5)
    return face


def _priest() -> Canvas:
    face = _head(Ramp.BONE, 5, (Ramp.STONE, 2))
    _hair(face, Ramp.STONE, 2)
    face.paint(face.rect(6, 7, 12, 1), Ramp.GOLD, 6)
    face.paint(face.rect(11, 6, 2, 2), Ramp.BLUE, 6)
    return face


def _dwarf() -> Canvas:
    face = _head(Ramp.WOOD, 7)
    _beard(face, Ramp.GOLD, 4, 22)
    _lit(face, face.disc(12, 10, 7.2) & (face.y < 10), Ramp.IRON, 5)
    for side in (-1, 1):
        horn = [(11.5 + side * x, y) for x, y in ((6, 8), (9, 6), (9, 2), (8, 5), (5, 5))]
        _lit(face, face.polygon(horn), Ramp.BONE, 7)
    return face


def _framed(face: Canvas) -> Canvas:
    frame = Canvas(24, 24)
    frame.paint(frame.all, Ramp.SLATE, 4.5 - frame.radius(9, 7) / 7)
    frame.over(face.outline())
    edge = ~frame.rect(1, 1, 22, 22)
    frame.paint(edge, Ramp.GOLD, 5 - 2 * (frame.x + frame.y > 23))
    return frame


def faces() -> Canvas:
    return strip(
        [_framed(draw()) for draw in (_wanderer, _knight, _wizard, _ranger, _priest, _dwarf)]
    )
