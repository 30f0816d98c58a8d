#!/usr/bin/env bash
# The expedition's cover, for the menu of games.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
build/curio shot games/expedition --level bower --at 7,4 --bare -o games/expedition/art/cover.png
