"""Checks that each folder of src/ includes only from the rows above its own in src/layers.txt."""

import re
from pathlib import Path

INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)[">]')

# Libraries that only one folder may know about.
PRIVATE_LIBRARIES = {
    "SDL": "platform",
    "entt/": "rules",
    "lua": "script",
    "toml++/": "game",
    "CLI/": "cli",
}


def read_rows(src: Path) -> dict[str, int]:
    lines = (src / "layers.txt").read_text().splitlines()
    return {
        folder: row
        for row, line in enumerate(lines)
        if not line.startswith("#")
        for folder in line.split()
    }


def folder_of(path: str, rows: dict[str, int]) -> str | None:
    return next((folder for folder in rows if path.startswith(folder + "/")), None)


def fault_in(included: str, folder: str, rows: dict[str, int]) -> str | None:
    if ".." in included:
        return "name a header from src/, not with '..'"
    for library, owner in PRIVATE_LIBRARIES.items():
        if included.startswith(library) and folder != owner:
            return f"only {owner} may include {included}"
    other = folder_of(included, rows)
    if other is not None and other != folder and rows[other] >= rows[folder]:
        return f"{folder} may not include from {other}, which is not above it"
    return None


def faults(src: Path) -> list[str]:
    rows = read_rows(src)
    found = []
    for file in sorted(src.rglob("*.[ch]pp")):
        name = file.relative_to(src).as_posix()
        folder = folder_of(name, rows)
        if folder is None:
            found.append(f"src/{name}: its folder is not in src/layers.txt")
            continue
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
            include = INCLUDE.match(line)
            fault = fault_in(include[1], folder, rows) if include else None
            if fault:
                found.append(f"src/{name}:{number}: {fault}")
    return found
