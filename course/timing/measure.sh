#!/usr/bin/env bash
# Prints the compile times of chapter 6: the CPU seconds that `cargo check` spends on the same
# games with each engine, at best of three runs.
set -euo pipefail
cd "$(dirname "$0")/.."
export CARGO_INCREMENTAL=0 LC_ALL=C
TIMEFORMAT='%U %S'

rustc --version
for engine in lists library; do
    cargo check --quiet --example "time_$engine"
    for _ in 1 2 3; do
        touch "timing/$engine.rs"
        { time cargo check --quiet --example "time_$engine" 2>/dev/null; } 2>&1
    done | awk -v engine="$engine" '
        NR == 1 || $1 + $2 < best { best = $1 + $2 }
        END { printf "%-8s %.2f s\n", engine, best }'
done
