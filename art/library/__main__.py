"""Writes every model and picture: python3 -m art.library"""

import io
from pathlib import Path

from PIL import Image

from ..png import save
from . import artifacts, clutter, creatures, furniture, halls, textures, void
from . import paints as p
from .glb import glb

ROOT = Path(__file__).resolve().parents[2]
GAME = ROOT / "games/library"
TEMPLATE = ROOT / "assets/templates/overhead"

MODELS = {
    "shelf": halls.shelf(0),
    "shelf-2": halls.shelf(1),
    "shelf-3": halls.shelf(3),
    "shelf-stacked": halls.stacked_shelf(),
    "shelf-globe": halls.shelf(2, clutter.globe()),
    "shelf-candles": halls.shelf(1, clutter.candles() + clutter.pile(1, 2).at(-0.25, 0, -0.2)),
    "shelf-ladder": halls.ladder_shelf(),
    "shelf-lamp": halls.lamp_shelf(),
    "window": halls.window(),
    "turret": halls.turret(),
    "rubble": halls.rubble(0.09, 1),
    "rubble-large": halls.rubble(0.22, 2),
    "balustrade": halls.balustrade(1.2),
    "balustrade-deep": halls.balustrade(2.4),
    "newel": halls.newel(False),
    "newel-lamp": halls.newel(True),
    **{name: halls.floor(name) for name in ("marble", "marble-veined", "marble-cracked")},
    **{name: halls.floor(name) for name in ("carpet", "parquet", "flooded", "lily")},
    "dropped-pages": halls.dropped_pages(),
    "book-pile": halls.by_the_wall(clutter.pile(3, 4).scaled(0.85)),
    "candle-stubs": halls.candle_stubs(),
    "toadstools": halls.toadstools(),
    "islet-crystals": halls.islet(clutter.crystals(p.HEX).scaled(1.5)),
    "islet-books": halls.islet(clutter.pile(4, 2) + clutter.candle(0.2).at(0.3, 0, 0.15)),
    "stray-books": halls.stray_books(),
    "door": furniture.door(),
    "locked-door": furniture.door(p.FLAME),
    "gate": furniture.door(p.DANGER),
    "key": furniture.key(p.FLAME),
    "gate-key": furniture.key(p.DANGER),
    "spikes": furniture.spikes(),
    "barrel": furniture.barrel(),
    "table": furniture.table(),
    "candelabrum": furniture.candelabrum(),
    "lectern": furniture.lectern(),
    "freed-book": furniture.lectern(stands=False),
    "samovar": furniture.samovar(),
    "chest": furniture.chest(),
    "notice": furniture.notice(),
    "portal": furniture.portal(),
    "heart": furniture.heart(),
    "lost-page": furniture.lost_page(),
    "bolt": furniture.missile(p.MAGIC, p.DEEP_MAGIC, 1),
    "ember": furniture.missile(p.FLAME, p.EMBER, 1.3),
    "hex": furniture.missile(p.DANGER, p.HEX, 1.4),
    "orrery": artifacts.orrery(),
    "crystal": artifacts.crystal(),
    "hourglass": artifacts.hourglass(),
    "skull": artifacts.skull(),
    "librarian": creatures.librarian(),
    "tome": creatures.tome(),
    "blot": creatures.blot(),
    "wick": creatures.wick(),
    "warden": creatures.warden(),
    "index": creatures.index(),
}

TEXTURES = {
    "books": textures.books(),
    "bookcase": textures.bookcase(0),
    "case-top": textures.case_top(),
    "marble": textures.marble(),
    "marble-veined": textures.marble(1),
    "marble-cracked": textures.marble(2),
    "flooded": textures.flooded(),
    "lily": textures.flooded(lily=True),
    "masonry": textures.masonry(),
    "carpet": textures.carpet(),
    "parquet": textures.parquet(),
    "portrait": textures.portrait(),
    "grate": textures.grate(),
}

PICTURES = {
    "void/nebula": void.nebula(),
    "void/stars": void.stars(),
    "void/wings": void.wings(),
    "void/pages": void.pages(),
    "grades/candlelight": void.grade((0.015, 0, 0.05), (0.05, 0.015, -0.04), 1.08),
    "grades/drowned": void.grade((-0.02, 0.04, 0.05), (-0.1, 0.09, 0.03), 0.9),
    "grades/forbidden": void.grade((0.05, -0.01, 0.04), (0.07, -0.03, 0), 1.05),
}


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_suffix(".tmp")
    temporary.write_bytes(data)
    temporary.replace(path)


def _png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", optimize=True)
    return file.getvalue()


def _fill_template() -> None:
    """The template gets the files that it names, and the textures that those name."""
    names = (TEMPLATE / "game.toml").read_bytes()
    for file in sorted(GAME.glob("models/*")) + sorted(GAME.glob("art/**/*.png")):
        name = file.relative_to(GAME).as_posix()
        if name.encode() in names:
            _write(TEMPLATE / name, file.read_bytes())
            names += file.read_bytes()


def main() -> None:
    for name, model in MODELS.items():
        _write(GAME / f"models/{name}.glb", glb(model))
    for name, canvas in TEXTURES.items():
        save(canvas, GAME / f"art/{name}.png")
    for name, image in PICTURES.items():
        _write(GAME / f"art/{name}.png", _png(image))
    _fill_template()


if __name__ == "__main__":
    main()
