#!/usr/bin/env bash
# The pictures of the Commodore machines' screens, from the real programs on the tests' emulator.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
node tools/screenshots/pocket.js docs/pictures
