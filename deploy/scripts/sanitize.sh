# shellcheck shell=bash
# ./run sanitize [address | thread]: the tests under the sanitizers, each in its own build folder.

configure_sanitizer() {
  have cmake || fail_with_package_hint "CMake is not installed."
  cmake -S "${root:?}" -B "$build" -G Ninja "-DPARLOUR_SANITIZE=$1" >/dev/null ||
    fail_with_package_hint "The build could not be configured."
}

sanitize_address() {
  local build=$root/build-asan
  configure_sanitizer address
  compile all
  UBSAN_OPTIONS=print_stacktrace=1 ctest --test-dir "$build" -j2 --output-on-failure --no-tests=error
}

# sanitize_thread PROGRAM...: only programs without gRPC. The system's copy is not instrumented, so
# its locks look like races.
sanitize_thread() {
  local build=$root/build-tsan program
  configure_sanitizer thread
  compile "$@"
  for program; do
    TSAN_OPTIONS=halt_on_error=1 "$build/bin/$program" --gtest_brief=1
  done
}

run_sanitize() {
  [[ $# -le 1 && ${1:-address} =~ ^(address|thread)$ ]] ||
    fail "Usage: ./run sanitize [address | thread]"
  install_node_packages client/examples/node
  install_packages play test
  [[ ${1:-} == thread ]] || sanitize_address
  [[ ${1:-} == address ]] || sanitize_thread threads_tests server_tests
  echo "The sanitizers found nothing."
}
