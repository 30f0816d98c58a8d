#!/usr/bin/env bash
# The picture of a playtest's page. It needs Chromium.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

build/curio playtest games/cellar --runs 1000 --set things.troll.hp=30 -o "$work/report.html" >/dev/null
chromium --headless --no-sandbox --hide-scrollbars --user-data-dir="$work/profile" \
    --window-size=1200,900 --screenshot=docs/pictures/playtest.png "file://$work/report.html" 2>/dev/null
