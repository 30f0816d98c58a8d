#!/usr/bin/env bash
# link_with.sh CLANG COMPILER FLAGS...: links with clang, which knows where its libFuzzer is.
exec "$1" "${@:3}"
