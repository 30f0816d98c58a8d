"""Draws every picture, or only those named on the command line."""

import sys
from pathlib import Path

from .catalogue import SETS
from .png import save


def main(wanted: list[str]) -> int:
    unknown = set(wanted).difference(*(group.pictures for group in SETS))
    if unknown:
        print("no such picture:", *sorted(unknown), file=sys.stderr)
        return 2
    root, status = Path(__file__).resolve().parent.parent, 0
    for group in SETS:
        colours: set[str] = set()
        for name, draw in group.pictures.items():
            if not wanted or name in wanted:
                colours |= save(draw(), root / group.folder / f"{name}.png")
        print(f"{group.name}: {len(colours)} of {group.colours} colours")
        if len(colours) > group.colours:
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
