# shellcheck shell=bash
# The downloads for Linux and Windows, in build/dist. Their programs are linked statically.

# shellcheck source=deploy/scripts/libraries.sh
source "${root:?}/deploy/scripts/libraries.sh"

largest_download=25000000

# compile_static SYSTEM TARGET... compiles in build/SYSTEM.
compile_static() {
  local system=$1 prefix=${build:?}/static/$1 build=$build/$1 toolchain=()
  if [[ $system == windows ]]; then toolchain=(--toolchain "$root/deploy/static/windows.cmake"); fi
  install_node
  cmake -S "$root" -B "$build" -G Ninja "${toolchain[@]}" "-DPARLOUR_STATIC=$prefix" >/dev/null
  compile "${@:2}"
}

# Header-only libraries serve any system, so Debian's own are used.
link_headers() {
  mkdir -p "$build/static/windows/include"
  ln -sf -t "$build/static/windows/include" /usr/include/{asio,asio.hpp,boost,CLI,lemon,nlohmann}
}

build_for_windows() {
  install_packages play static mingw windows
  link_headers
  build_libraries windows abseil re2 protobuf openssl grpc libsodium sqlite3 curl fmtlib spdlog \
    libcsv qr-code-generator civetweb prometheus-cpp icu googletest
  compile_static windows parlour parlour-server
}

build_for_linux() {
  install_packages play static
  build_libraries linux curl fmtlib spdlog civetweb prometheus-cpp icu
  compile_static linux parlour-both
}

# make_download SYSTEM packs what is built already.
make_download() (
  umask 022
  version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/$1/CMakeCache.txt")
  name=parlour-$version-$1-x86_64
  stage=$(mktemp -d)
  trap 'rm -rf "$stage"' EXIT
  mkdir -p "$stage/$name" "$build/dist"
  cd "$stage/$name" || exit
  /usr/bin/python3 "$root/deploy/scripts/notices.py" "$build/$1" >THIRD-PARTY-NOTICES.txt
  cp "$root/deploy/static/README-$1.txt" README.txt
  if [[ $1 == windows ]]; then
    install -s --strip-program=x86_64-w64-mingw32-strip "$build"/windows/bin/parlour{,-server}.exe .
    # Windows extracts a zip file into a folder of its name, so this one has no folder inside.
    download=$build/dist/$name.zip
    rm -f "$download" && zip -q -9 -X "$download" ./*
  else
    install -s "$build/linux/bin/parlour-both" parlour
    ln parlour parlour-server
    download=$build/dist/$name.tar.gz
    tar -C "$stage" --owner=0 --group=0 --sort=name -c "$name" | gzip -9n >"$download"
  fi
  size=$(stat -c %s "$download")
  ((size <= largest_download)) || fail "$download has $size bytes. The limit is $largest_download."
  echo "Wrote $download ($((size / 1000)) kB)."
)
