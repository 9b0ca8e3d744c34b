#!/usr/bin/env bash
# newer.sh [FOLDER]: builds in build-newer with conda-forge's current compiler and libraries,
# installs that build, and plays on it. FOLDER is a conda environment to use for them.
set -euo pipefail
conda=${1:+$(realpath "$1")}
cd "$(dirname "${BASH_SOURCE[0]}")/../../.."
source deploy/scripts/setup.sh

have micromamba || fail "micromamba is not installed."
have grpcurl || install_conda_tools

newer=$root/build-newer
conda=${conda:-$newer/conda}
mapfile -t packages < <(package_names newer)
if [[ -d $conda ]]; then verb=install; else verb=create; fi
micromamba "$verb" -q -y -p "$conda" -c conda-forge "${packages[@]}"
micromamba list -p "$conda" '^(gxx|libabseil|libgrpc|libprotobuf)$'

# conda-forge has no build of the CSV and QR code libraries, so Debian's are copied into the environment.
install_packages play
cp /usr/include/csv.h "$conda/include"
cp /usr/lib/*/libcsv.a "$conda/lib"
cp -rL /usr/include/qrcodegen "$conda/include"
cp /usr/lib/*/libqrcodegencpp.a "$conda/lib"
sed "s|^prefix=.*|prefix=$conda|; s|^libdir=.*|libdir=$conda/lib|" \
  /usr/lib/*/pkgconfig/qrcodegencpp.pc >"$conda/lib/pkgconfig/qrcodegencpp.pc"

with_newer() { micromamba run -p "$conda" "$@"; }
with_newer cmake -S . -B "$newer" -G Ninja -DPARLOUR_TESTS=OFF "-DCMAKE_PREFIX_PATH=$conda"
with_newer cmake --build "$newer" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}"

cd tests/e2e/install
PARLOUR_BUILD_DIR=$newer PARLOUR_NO_SKIPS=1 with_newer python3 -B -m unittest -v prefix_test
