# shellcheck shell=bash
# ./run freeze: records the protos as the released API, against which lint runs `buf breaking`.

run_freeze() {
  have buf || install_conda_tools
  have buf || fail "buf is not installed. Install it, or micromamba to fetch it."
  buf build proto --exclude-source-info -o proto/released.binpb
  echo "Wrote proto/released.binpb. Commit it with the release."
}
