# shellcheck shell=bash
# ./run test [CTEST OPTION...]: builds everything and runs the tests.

# A skipped test passes as far as CTest is concerned, so it is named again, with its reason.
# GoogleTest has its own words for a skip, and unittest -v prints "NAME ... skipped 'REASON'".
report_skipped_tests() {
  local log=build/Testing/Temporary/LastTest.log skipped
  [[ -f $log ]] || return 0
  skipped=$(awk '/: Skipped$/ { getline why }
                 /^\[  SKIPPED \] .* \([0-9]+ ms\)$/ { print "  " $4 ": " why }
                 sub(/ \.\.\. skipped /, ": ") { print "  " $0 }' "$log")
  [[ -z $skipped ]] || print_banner "SKIPPED, so not checked:" "$skipped"
}

# test_download SYSTEM makes the download and tests it, in a network namespace of its own.
test_download() {
  # shellcheck source=deploy/scripts/downloads.sh
  source deploy/scripts/downloads.sh
  install_packages play test wine
  configure
  compile parlour parlour-server
  "build_for_$1"
  if [[ $1 == windows ]]; then compile_static windows unit_tests; fi
  make_download "$1"
  unshare --map-root-user --net "tests/downloads/$1.sh"
}

run_test() {
  if [[ $* == windows || $* == linux ]]; then
    test_download "$1"
    return
  fi
  install_node_packages client/examples/node
  install_packages play test
  configure PARLOUR_TESTS
  compile all
  local status=0
  ctest --test-dir build -j3 --output-on-failure --no-tests=error "$@" || status=$?
  report_skipped_tests
  return "$status"
}
