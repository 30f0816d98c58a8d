#!/usr/bin/env bash
# Makes the manual's pictures again, in docs/pictures. Run ./dev build first.
set -euo pipefail

for script in "$(dirname "${BASH_SOURCE[0]}")"/screenshots/*.sh; do
    bash "$script"
done
