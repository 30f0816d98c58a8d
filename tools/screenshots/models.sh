#!/usr/bin/env bash
# The pictures of grading, fog and kits.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
out=docs/pictures

# shot NAME SIZE [FLAGS]
shot() {
    build/curio shot games/library --at 16,15 --face south --bare --set "overhead.size=[$2]" \
        "${@:3}" -o "$out/$1.png"
}

build/curio shot games/library --level archive-1 --seed 3 --bare --set 'overhead.size=[800,450]' \
    -o $out/kit.png

build/curio shot games/library --at 16,15 --face south --bare --set 'overhead.size=[320,200]' \
    --set overhead.camera.cells=6.5 -o games/library/art/cover.png

small=352,198
shot grade-none $small --set grade.lut=none
shot grade-drowned $small --set grade.lut=games/library/art/grades/drowned.png

# A gradient map, as any editor would make one.
build/curio grade $out/grade-none.png --sheet -o $out/sheet.png
PATH=/usr/bin:$PATH python3 - <<'PYTHON'
from PIL import Image, ImageOps

sheet = Image.open("docs/pictures/sheet.png").convert("L")
edited = ImageOps.colorize(sheet, "#10081c", "#fff4d0", "#c07838", midpoint=90)
edited.save("docs/pictures/sheet-edited.png")
PYTHON
shot grade-sepia $small --set grade.lut=$out/sheet-edited.png

plain=(--set grade.lut=none --set 'fog.color=#506890' --set 'overhead.height_fog.color=#506890')
shot fog-none $small "${plain[@]}" --set fog.density=0 --set overhead.height_fog.density=0
shot fog-distance $small "${plain[@]}" --set fog.density=0.6 --set overhead.height_fog.density=0
shot fog-height $small "${plain[@]}" --set fog.density=0 --set overhead.height_fog.density=1.5 \
    --set overhead.height_fog.top=0.6
