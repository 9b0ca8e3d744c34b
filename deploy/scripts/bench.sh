# shellcheck shell=bash
# ./run bench [NAME...]: runs benchmarks. Each NAME is the function bench_NAME.

# figure NAME LINE: the number after NAME= in the line.
figure() { sed -E "s/.* $1=([0-9.]+).*/\1/" <<<"$2"; }

# compare TITLE COMMAND OTHER: runs the two in turn three times, and gives the median ratio of
# their CPU time per move. A machine's speed drifts, so only consecutive runs are compared.
compare() {
  local one other ratios=()
  for _ in 1 2 3; do
    one=$($2)
    other=$($3)
    printf '  %s\n' "$one" "$other"
    ratios+=("$(awk "BEGIN { printf \"%.2f\", \
      $(figure cpu_us_per_move "$one") / $(figure cpu_us_per_move "$other") }")")
  done
  echo "$1: median ratio $(printf '%s\n' "${ratios[@]}" | sort -n | sed -n 2p) of ${ratios[*]}"
}

bench_colyseus() {
  install_node_packages tests/bench/peer
  local workload
  for workload in turns race class; do
    compare "$workload, against Colyseus" "parlour-load $workload" \
      "node tests/bench/peer/bench.js $workload"
  done
}

bench_latency() {
  local workload
  for workload in turns race class; do parlour-load "$workload" --rate 200 --seconds 15; done
}

bench_scale() {
  parlour-load rooms
  parlour-load history
}

bench_idle() { parlour-load idle; }
bench_soak() { parlour-load soak; }
bench_python() { tests/bench/python_locks.py; }
bench_puzzles() { parlour-puzzle-bench; }
bench_restart() { parlour-bench; }

run_bench() {
  local name names=("$@")
  (($# > 0)) || names=(colyseus latency scale idle python puzzles restart)
  for name in "${names[@]}"; do
    declare -F "bench_$name" >/dev/null || fail "There is no benchmark \"$name\". See ./run help."
  done
  install_packages play test
  configure PARLOUR_TESTS
  compile parlour-load parlour-bench parlour-puzzle-bench
  # The usual temporary folder may be in memory, where a commit costs nothing.
  export TMPDIR=$PWD/build/bench PATH=$PWD/build/bin:$PATH
  mkdir -p "$TMPDIR"
  for name in "${names[@]}"; do
    echo "== $name"
    "bench_$name"
  done
}
