#!/usr/bin/env bash
# The picture of a baked Aseprite file.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

build/curio bake games/expedition/art/mausoleum.png -o "$work/wall.aseprite"
build/curio bake games/expedition/art/road.png --as floor -o "$work/wall.aseprite"
build/curio bake assets/builtin/art/ceiling.png --as ceiling -o "$work/wall.aseprite"
build/curio convert "$work/wall.aseprite" docs/pictures/layers.png
