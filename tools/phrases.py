"""Lists the English that players read, for `curio strings`. Run it after changing any."""

import re
from pathlib import Path

PHRASE = re.compile(r'\b(?:tr|phrase)\(\s*((?:"(?:[^"\\]|\\.)*"\s*)+)')
LITERAL = re.compile(r'"((?:[^"\\]|\\.)*)"')
LIST = "assets/builtin/phrases.txt"


def listed(root: Path) -> str:
    found = (
        "".join(LITERAL.findall(literals)).replace('\\"', '"')
        for file in sorted((root / "src").rglob("*.cpp"))
        for literals in PHRASE.findall(file.read_text(encoding="utf-8"))
    )
    return "".join(f"{phrase}\n" for phrase in dict.fromkeys(found))


def faults(root: Path) -> list[str]:
    current = (root / LIST).read_text(encoding="utf-8") == listed(root)
    return [] if current else [f"{LIST} is out of date. Run python3 tools/phrases.py."]


if __name__ == "__main__":
    top = Path(__file__).resolve().parent.parent
    (top / LIST).write_text(listed(top), encoding="utf-8")
