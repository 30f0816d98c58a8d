"""The README's pictures: each game as a bot plays it, and one level in all three views."""

import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent.parent
PICTURES = ROOT / "docs" / "pictures"


def curio(*words: object) -> None:
    command = [str(ROOT / "build" / "curio"), *map(str, words)]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    # A part of a replay has no hash, for which the status is 1.
    if result.returncode not in (0, 1):
        raise SystemExit(result.stderr)


def shot(work: Path, game: str, *flags: object) -> Image.Image:
    curio("shot", f"games/{game}", "-o", work / "shot.png", *flags)
    with Image.open(work / "shot.png") as picture:
        return picture.convert("RGB")


def bot_plays(work: Path, game: str, seed: int) -> tuple[list[str], list[str]]:
    """The lines of its replay before the commands, and each command by itself."""
    curio("playtest", f"games/{game}", "--seed", seed, "--record", work / "whole.replay")
    lines = (work / "whole.replay").read_text().splitlines()
    words = [
        word.partition("*") for line in lines if line[:3] == "do " for word in line.split()[1:]
    ]
    head = [line for line in lines if not line.startswith(("do ", "hash "))]
    return head, [word for word, _, count in words for _ in range(int(count or 1))]


def frames(work: Path, game: str, seed: int, moments: range) -> Iterator[Image.Image]:
    """A moment is a count of commands, or in real time of ticks."""
    head, words = bot_plays(work, game, seed)
    ticks = [index for index, word in enumerate(words) if word == "tick"]
    for moment in moments:
        end = ticks[moment] if ticks else moment
        (work / "part.replay").write_text("\n".join([*head, "do " + " ".join(words[:end]), ""]))
        yield shot(work, game, "--replay", work / "part.replay", "--do", words[end], "--ms", 90)


def animate(work: Path, game: str, seed: int, moments: range, frame_ms: int) -> None:
    first, *rest = (
        frame.resize((frame.width * 200 // frame.height, 200), Image.LANCZOS)
        for frame in frames(work, game, seed, moments)
    )
    options = {"duration": frame_ms, "loop": 0, "lossless": game != "library", "quality": 80}
    first.save(PICTURES / f"{game}.webp", save_all=True, append_images=rest, **options)


def three_views(work: Path) -> None:
    place = "--level", "crypt", "--do", "north*4"
    views = [
        shot(work, "expedition", "--view", v, *place) for v in ("first-person", "overhead", "text")
    ]
    sheet = Image.new("RGB", (3 * 644 - 4, 400))
    for index, view in enumerate(views):
        scale = 640 // view.width
        large = view.resize((640, view.height * scale), Image.NEAREST)
        sheet.paste(large, (index * 644, (400 - large.height) // 2))
    sheet.save(PICTURES / "three-views.png", optimize=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        three_views(work)
        animate(work, "expedition", 2, range(150, 190), 260)
        animate(work, "cellar", 2, range(150, 250), 110)
        animate(work, "library", 2, range(900, 1140, 6), 100)


if __name__ == "__main__":
    main()
