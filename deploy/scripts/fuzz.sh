# shellcheck shell=bash
# ./run fuzz [SECONDS]: libFuzzer on all of the project's parsers, under ASan and UBSan.

# write_answer_seeds FOLDER: one input for each recorded answer.
write_answer_seeds() {
  local seed count=0
  jq -r '"answer\n\(.rules) \(.tiles | join(" "))\n\(.answer)" | @base64' tests/fixtures/answers.jsonl |
    while read -r seed; do
      count=$((count + 1))
      base64 -d <<<"$seed" >"$1/answer-$count"
    done
}

run_fuzz() {
  [[ $# -le 1 && ${1:-60} =~ ^[1-9][0-9]*$ ]] || fail "Usage: ./run fuzz [SECONDS]"
  install_packages play test fuzz
  install_node
  have clang++-19 || fail_with_package_hint "clang++-19 is not installed."
  local build=${root:?}/build-fuzz
  CC=clang-19 CXX=clang++-19 cmake -S "$root" -B "$build" -G Ninja -DPARLOUR_SANITIZE=fuzz >/dev/null ||
    fail_with_package_hint "The build could not be configured."
  compile parlour-fuzz
  mkdir -p "$build/corpus"
  write_answer_seeds "$build/corpus"
  PARLOUR_FUZZ_CORPUS=$build/corpus UBSAN_OPTIONS=print_stacktrace=1 "$build/bin/parlour-fuzz" \
    "$build/corpus" -dict=tests/sim/fuzz/words.dict -max_total_time="${1:-60}" -max_len=1200 \
    -timeout=5 -artifact_prefix="$build/" -print_final_stats=1
  echo "The fuzzer found nothing."
}
