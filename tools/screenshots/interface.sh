#!/usr/bin/env bash
# The pictures of the menus, the HUD and the text view.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# shot NAME GAME [FLAGS]
shot() {
    build/curio shot "${@:2}" -o "docs/pictures/$1.png"
}

shot title games/expedition --title
shot hud games/expedition --level temple --at 7,4 --do forward
shot windows games/expedition --press 'i c f10 right down'
shot shop games/expedition --level hall --at 7,4 --face east --do 'use west*4 use'
shot options games/expedition --press 'escape 4'
shot automap games/expedition --level garden --do 'forward*7 fire*4 forward*7' --press m
shot text games/expedition --level crypt --view text --do 'north*6 west*3 fire'
shot cellar games/cellar --do 'cast:map west*2 south*6'

# The manual's own example.
printf '%s\n' '#########' '#..#.#..#' '#.#.m.#.#' '#...$...#' '##.#.#.##' '####@####' >"$work/map.txt"
{
    printf '%s\n' "levels.hall = { map = 'map.txt', title = 'The hall' }"
    sed -n '/^\[screen\]$/,/^```$/p' docs/interface.md | sed '$d'
} >"$work/game.toml"
shot own-hud "$work" --do 'forward*2'
