"""The names of these pictures, by the place that shows them."""

from collections.abc import Callable
from functools import partial

from ..camera import animate
from ..canvas import Canvas
from . import collector, curios, garden_beasts, grotto, hall, haunts, sea_life

Draw = Callable[[], Canvas]


def _moving(frames: dict[str, Callable[[int], Canvas]]) -> dict[str, Draw]:
    return {name: partial(animate, frame) for name, frame in frames.items()}


BEASTS = _moving(
    {
        "magpie": partial(garden_beasts.magpie, False),
        "thief": partial(garden_beasts.magpie, True),
        "topiary": garden_beasts.topiary,
        "stag": garden_beasts.stag,
    }
)

HAUNTS: dict[str, Draw] = {
    "crypt-stairs": haunts.crypt_stairs,
    "headstone": haunts.headstone,
    **_moving(
        {
            "bat": haunts.bat,
            "wraith": haunts.wraith,
            "barrow-king": haunts.barrow_king,
            "restless-bones": haunts.restless_bones,
        }
    ),
}

GROTTO: dict[str, Draw] = {
    "reef": grotto.reef,
    "reef-alt": grotto.other_reef,
    "ruin": grotto.ruin,
    "sand": grotto.sand,
    "surface": grotto.surface,
    "coral": grotto.coral,
    "clam": partial(grotto.clam, False),
    "clam-open": partial(grotto.clam, True),
    **_moving(
        {
            "kelp": grotto.kelp,
            "air": grotto.air,
            "whirlpool": grotto.whirlpool,
            "crab": sea_life.crab,
            "jelly": sea_life.jelly,
            "angler": sea_life.angler,
            "octopus": sea_life.octopus,
        }
    ),
}

HALL: dict[str, Draw] = {
    "panelling": hall.panelling,
    "books": hall.books,
    "parquet": hall.parquet,
    "coffers": hall.coffers,
    "window": hall.window,
    "front-doors": hall.front_doors,
    "garden-painting": partial(hall.painting, hall.garden_scene),
    "crypt-painting": partial(hall.painting, hall.crypt_scene),
    "grotto-painting": partial(hall.painting, hall.grotto_scene),
    "spent-painting": hall.spent_painting,
    "collector": partial(animate, collector.collector),
    "collector-face": collector.portrait,
    "case": partial(curios.case, None),
    **{f"{name}-case": partial(curios.case, name) for name in curios.CURIOS},
}

# The owl has a picture of its own, on its plinth.
CURIOS = _moving({name: partial(curios.glinting, name) for name in curios.CURIOS if name != "owl"})
