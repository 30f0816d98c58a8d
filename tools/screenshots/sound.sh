#!/usr/bin/env bash
# The picture of the first-person view's effects.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
printf '%s\n' '#######' '#.0.0.#' '#..0..#' '#.....#' '###@###' >"$work/barrels.txt"
printf '%s\n' '#####' '#...#' '#.m.#' '##@##' >"$work/duel.txt"

# shot NUMBER MAP WORD MILLISECONDS [FLAGS]
shot() {
    build/curio shot "$work/$2.txt" --do "$3" --ms "$4" "${@:5}" --bare -o "$work/$1.png"
}

shot 0 barrels fire 40
shot 1 barrels fire 520
shot 2 duel forward 80
shot 3 duel forward 330 --set things.monster.hp=1

/usr/bin/python3 - "$work" <<'PYTHON'
import sys
from PIL import Image

sheet = Image.new("RGB", (644, 404))
for number in range(4):
    sheet.paste(Image.open(f"{sys.argv[1]}/{number}.png"), (number % 2 * 324, number // 2 * 204))
sheet.save("docs/pictures/effects.png", optimize=True)
PYTHON
