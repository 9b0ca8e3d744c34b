# shellcheck shell=bash
# ./run fuzz [SECONDS]: libFuzzer on the answer reader, under ASan and UBSan.

# Only the reader is compiled, as one unit, so that fuzzing starts in seconds.
compile_fuzzer() {
  local sources=(tests/sim/fuzz/answer_fuzzer.cc common/base/text.cc
    common/games/countdown/{answer,checker,expression,lexer,parser,pool}.cc)
  printf '#include "%s"\n' "${sources[@]}" |
    clang++-19 -std=c++20 -O1 -g -I. -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
      -x c++ - -lfmt -lutf8proc -o "$1"
}

# write_seeds FOLDER: one input for each recorded answer.
write_seeds() {
  local seed count=0
  jq -r '"\(.rules) \(.tiles | join(" "))\n\(.answer)" | @base64' tests/fixtures/answers.jsonl |
    while read -r seed; do
      count=$((count + 1))
      base64 -d <<<"$seed" >"$1/case-$count"
    done
}

run_fuzz() {
  [[ $# -le 1 && ${1:-60} =~ ^[1-9][0-9]*$ ]] || fail "Usage: ./run fuzz [SECONDS]"
  install_packages play fuzz
  have clang++-19 || fail_with_package_hint "clang++-19 is not installed."
  local folder=${root:?}/build-fuzz
  mkdir -p "$folder/corpus"
  compile_fuzzer "$folder/answer-fuzzer"
  write_seeds "$folder/corpus"
  UBSAN_OPTIONS=print_stacktrace=1 "$folder/answer-fuzzer" "$folder/corpus" \
    -dict=tests/sim/fuzz/answer.dict -max_total_time="${1:-60}" -max_len=1200 -timeout=5 \
    -artifact_prefix="$folder/" -print_final_stats=1
  echo "The fuzzer found nothing."
}
