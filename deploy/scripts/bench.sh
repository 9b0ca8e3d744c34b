# shellcheck shell=bash
# ./run bench [NAME...]: runs benchmarks. Each NAME is the function bench_NAME.

# figure NAME LINE: the number after NAME= in the line.
figure() { sed -E "s/.* $1=([0-9.]+).*/\1/" <<<"$2"; }

# compare YARDSTICK COMMAND...: runs them all in turn three times, and gives each command's median
# ratio of CPU time per move to the yardstick's. A machine's speed drifts, so only runs of one turn are
# compared.
compare() {
  local command base line
  local -A ratios=()
  for _ in 1 2 3; do
    base=$($1)
    echo "  $base"
    for command in "${@:2}"; do
      line=$($command)
      echo "  $line"
      ratios[$command]+=$(awk "BEGIN { printf \"%.2f \", \
        $(figure cpu_us_per_move "$line") / $(figure cpu_us_per_move "$base") }")
    done
  done
  for command in "${@:2}"; do
    echo "$command: median ratio $(xargs -n 1 <<<"${ratios[$command]}" | sort -n | sed -n 2p) of ${ratios[$command]}"
  done
}

bench_colyseus() {
  install_node_packages tests/bench/peer
  local workload
  for workload in turns race class; do
    compare "node tests/bench/peer/bench.js $workload" \
      "parlour-load $workload --transport "{websocket,play,unary} \
      "parlour-load $workload --bare --transport "{websocket,play}
  done
}

bench_views() {
  local load
  for load in "parlour-load "{turns,race,class,full}" --transport "{websocket,play,unary}; do
    compare "$load" "$load --views"
  done
}

bench_latency() {
  local load
  for load in {turns,race,class}" --transport "{websocket,unary}; do
    xargs parlour-load --rate 200 --seconds 15 <<<"$load"
  done
}

bench_neighbours() { parlour-load neighbours; }
bench_crowd() { parlour-load crowd --transport http2 --views; }
bench_school() { parlour-school; }
bench_page() { (cd client/web && PARLOUR_BIN_DIR=${build:?}/bin node tests/page_bench.js); }

bench_scale() {
  parlour-load rooms
  parlour-load history
}

bench_idle() {
  parlour-load idle --transport websocket --views
  parlour-load idle
}
bench_soak() { parlour-load soak; }
bench_python() { tests/bench/python_locks.py; }
bench_contest() { tests/bench/python_contest.py; }
bench_tournament() {
  tests/bench/python_tournament.py
  tests/bench/tournament_bystander.py
}
bench_puzzles() { parlour-puzzle-bench; }
bench_restart() { parlour-bench; }

run_bench() {
  local name names=("$@")
  (($# > 0)) || names=(colyseus views latency neighbours scale idle school page python contest tournament puzzles restart)
  for name in "${names[@]}"; do
    declare -F "bench_$name" >/dev/null || fail "There is no benchmark \"$name\". See ./run help."
  done
  install_packages play test
  configure PARLOUR_TESTS
  compile parlour-load parlour-school parlour-bench parlour-puzzle-bench
  # The usual temporary folder may be in memory, where a commit costs nothing.
  export TMPDIR=$PWD/build/bench PATH=$PWD/build/bin:$PATH
  mkdir -p "$TMPDIR"
  for name in "${names[@]}"; do
    echo "== $name"
    "bench_$name"
  done
}
