# shellcheck shell=bash
# ./run freeze: records the protos and the names as released, unless a released one is broken.

run_freeze() {
  local image=proto/released.binpb refusal="Nothing was recorded."
  have buf || install_conda_tools
  have buf || fail "buf is not installed. Install it, or micromamba to fetch it."
  if [[ -f $image ]]; then
    buf breaking proto --against "$image" || fail "$refusal"
  fi
  # The names are read from the programs, so these must be up to date.
  if [[ -z ${PARLOUR_BIN_DIR:-} ]]; then
    install_packages play test
    configure
    compile parlour parlour-server
  fi
  /usr/bin/python3 -B deploy/scripts/released_names.py || fail "$refusal"
  buf build proto --exclude-source-info -o "$image"
  echo "Wrote $image. Commit both with the release."
}
