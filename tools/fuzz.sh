#!/usr/bin/env bash
# fuzz.sh [NAME] [SECONDS]   fuzzes one reader, or each in turn, and keeps what it learns
# fuzz.sh NAME FILE          runs one input again
# fuzz.sh --seeded           the short run that the tests make, always from the same seeds
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
fuzzer=${CURIO_FUZZER:-$root/build/curio-fuzz}
work=${CURIO_FUZZ_FOLDER:-$(dirname "$fuzzer")/fuzz/runs}
limits=(-timeout=25 -rss_limit_mb=2560 -malloc_limit_mb=1024 -max_len=65536 -print_funcs=0)
export UBSAN_OPTIONS=print_stacktrace=1 ASAN_OPTIONS=handle_abort=1:malloc_context_size=8

# fuzz NAME FOLDER FLAGS...
fuzz() {
    local name=$1 folder=$2 log=$work/$1.log TIMEFORMAT='stat::cpu_seconds: %0U %0S'
    mkdir -p "$folder"
    if ! { time CURIO_FUZZ=$name CURIO_FUZZ_SEEDS=$folder "$fuzzer" "${limits[@]}" "${@:3}" \
        -print_final_stats=1 -artifact_prefix="$work/$name-" "$folder"; } >"$log" 2>&1; then
        grep -v '^#[0-9]' "$log" | tail -n 100 | cut -c 1-240
        echo "$name: a finding. Its input is named above; try it with ./dev fuzz $name FILE"
        return 1
    fi
    awk -v name="$name" '/number_of_executed_units/ { runs = $2 } /cpu_seconds/ { cpu = $2 + $3 }
        END { printf "%s: no finding in %d inputs and %d s of CPU\n", name, runs, cpu }' "$log"
}

mapfile -t names < <(CURIO_FUZZ='' "$fuzzer")
((${#names[@]})) || exit 1
if [[ ${1:-} == [a-z]* ]]; then
    if [[ " ${names[*]} " != *" $1 "* ]]; then
        echo "No reader \"$1\". Choose from: ${names[*]}" >&2
        exit 2
    fi
    names=("$1")
    shift
    if [[ -f ${1:-} ]]; then
        CURIO_FUZZ=${names[0]} exec "$fuzzer" "${limits[@]}" "$1"
    fi
fi
if [[ ! ${1:-600} =~ ^(--seeded|[1-9][0-9]*)$ ]]; then
    echo "\"$1\" is not a number of seconds, or the file of an input." >&2
    exit 2
fi

status=0
for name in "${names[@]}"; do
    if [[ ${1:-} == --seeded ]]; then
        rm -rf "$work/seeded"
        fuzz "$name" "$work/seeded" -seed=1 -runs=2000 -max_total_time=4 || status=1
    else
        fuzz "$name" "$work/$name" -max_total_time="${1:-600}" || status=1
    fi
done
exit $status
