# shellcheck shell=bash
# ./run build: the two programs and their manual pages, and nothing that only the tests need.

run_build() {
  install_packages play
  configure
  compile parlour parlour-server manual
}
