#!/usr/bin/env bash
# The pictures of the overhead view.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
out=docs/pictures
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
printf '%s\n' '################' '#......#.......#' "#..0...'...m...#" '#...$..#..^^...#' \
    '#..@...####+####' '#.k..m.#  #....#' '#......####..>.#' '########  ######' >"$work/map.txt"

# shot NAME WIDTH,HEIGHT GAME [FLAGS]
shot() {
    build/curio shot "${@:3}" --view overhead --bare --set "overhead.size=[$2]" \
        --set graphics.render_scale=2 --set graphics.quality=high -o "$out/$1.png"
}

shot library 1280,720 games/library --at 17,14 --face west --do "fire wait" --ms 250 \
    --set overhead.camera.cells=8.5 --set overhead.camera.lead=0
shot overhead-map 480,270 "$work/map.txt" --at 9,2 --face south --set overhead.camera.cells=7
shot overhead-garden 480,270 games/expedition --level garden --at 10,11 --face south
close=("$work/map.txt" --at '6,6' --face south --set overhead.camera.cells=3.5
    --set overhead.wall_height=1.4)
shot silhouette 400,225 "${close[@]}"
shot dither-walls 400,225 "${close[@]}" --set overhead.dither_walls=true

CURIO=$PWD/build/curio PYTHONPATH=tests /usr/bin/python3 -B tests/views/overhead/menu_test.py \
    "$PWD/$out/debug-menu.png"
