"""The colour ramps all pictures share: cool in the shadows, warm in the light."""

from enum import IntEnum

INK = "120d1a"
COLOURS = [INK]
RAMPS: list[list[int]] = []


def _ramp(colours: str) -> int:
    """Registers a ramp. Tone 0 of every ramp is the ink, so tones count from 1."""
    names = colours.split()
    RAMPS.append([0, *range(len(COLOURS), len(COLOURS) + len(names))])
    COLOURS.extend(names)
    return len(RAMPS) - 1


class Ramp(IntEnum):
    STONE = _ramp("211d2e 322e42 464257 5b576b 716d7d 89848e a29c9f bcb5b0 d6cfc2 efe9d8")
    SLATE = _ramp("151b26 1f2c38 2c404b 3c555d 506c6f 688481 849d94 a4b7a8 c8d3bf")
    EARTH = _ramp("2a1c20 402c29 573e33 70533e 8a6a4b a3835c bb9e72 d3ba8e e8d6ae")
    WOOD = _ramp("2b1519 45211d 62321f 804726 9e6030 ba7d3f d39e58 e8c07c")
    IRON = _ramp("191a2b 272c42 39435b 505f77 6e8096 94a7b7 c2d1d8 f2f8f4")
    GOLD = _ramp("40200f 6e3a10 9c5c12 c6851a e6ae28 f8d648 fff08c fffcdc")
    RED = _ramp("30101f 561329 801a2d ab262e d13f30 ec6838 f99a55 ffcb8c")
    LEAF = _ramp("0f1f22 15332b 1c4a30 286434 3c8037 599c3c 7fb745 abd05a dae987")
    MOSS = _ramp("1d2418 2f3d1e 465a23 62782a 819633 a3b344 c6cf62 e7e896")
    PINE = _ramp("0f1f22 123238 174843 21614c 347c55 55985e 86b56c")
    BLUE = _ramp("161a45 1e2c72 2547a0 2f6ac8 4593e3 6dbdf2 a5e2fa e4fbff")
    VIOLET = _ramp("26143f 42206b 66309a 9048bd bb6ed6 e0a0e8 f8d8f6")
    BONE = _ramp("33262b 54433f 776554 9a886c bbab88 d8cba6 eee5c6 fffbea")
    FLAME = _ramp("801a2d d13f30 ec6838 f99a55 f8d648 fff08c fffcdc")
    ROSE = _ramp("561329 99305a d05a80 ef94a8 fbd0d0 fffbea")
    SKY = _ramp("4674bc 5384c6 6495ce 79a7d4 91b7d6 abc5d4 c5cfcc dcd6c0 eedab0 fbe0a4 fff0c4")
    CLOUD = _ramp("8a8fba a39fc2 c0adc4 dfbfc0 f5d6c0 fff0c4 fffbea")
    HAZE = _ramp("3d6462 4f7673 668688 8095a4 9ba6b8 b7b8c2")
    WHITE = _ramp("ffffff")
