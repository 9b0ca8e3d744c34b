# shellcheck shell=bash
# ./run compat: builds the console of release 1.0.0, and has it play against today's server.
# Once that console is built, ./run test uses it too.

build_released_console() {
  local folder=build/release-1.0.0 commit
  if [[ -x $folder/build/bin/parlour ]]; then return; fi
  commit=$(<tests/e2e/admin/release-1.0.0.commit)
  git cat-file -e "$commit" || fail "This needs a clone with the history of release 1.0.0."

  echo "Building the console of release 1.0.0. This takes a few minutes, once."
  mkdir -p "$folder/source"
  git archive "$commit" | tar -x -C "$folder/source"
  cmake -S "$folder/source" -B "$folder/build" -G Ninja -DPARLOUR_TESTS=OFF \
    -DCMAKE_CXX_FLAGS_RELEASE='-O0 -DNDEBUG' >/dev/null
  ninja -C "$folder/build" -j "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" parlour
}

run_compat() {
  install_packages play test
  build_released_console
  ./run test -R '^Admin\.released$'
}
