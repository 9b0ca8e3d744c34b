# shellcheck shell=bash
# Builds the static libraries of the downloads from Debian's sources, into build/static/SYSTEM.
# A library is built again only when its version or its function here changes.

sources=${build:?}/static/sources

# Runs an apt program on lists of source packages of its own, so that the system's stay as they are.
source_apt() {
  "$1" -q -o Dir::Etc::SourceList="$sources/apt/sources.list" -o Dir::Etc::SourceParts=- \
    -o Dir::State::Lists="$sources/apt/lists" -o Dir::Cache="$sources/apt" \
    -o APT::Sandbox::User=root "${@:2}"
}

update_source_lists() {
  [[ -z ${source_lists_updated:-} ]] || return 0
  mkdir -p "$sources/apt/lists/partial"
  # shellcheck disable=SC2016 # These are apt's variables.
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' |
    grep ' bookworm' | sort -ru >"$sources/apt/sources.list" ||
    fail "The downloads are built on Debian 12. Run apt-get update there first."
  source_apt apt-get update
  source_lists_updated=1
}

pin_of() { awk -v name="$1" '$1 == name { print $2 }' "${root:?}/deploy/static/sources.txt"; }

# Not every mirror has Debian's part of qr-code-generator, whose two files need no patch.
download_source() {
  if [[ $1 == qr-code-generator=* ]]; then
    source_apt apt-get source --only-source --tar-only "$1"
    tar -xf ./*.orig.tar.*
    install -D -t "$(echo ./*/)debian" /usr/share/doc/libqrcodegencpp-dev/copyright
  else
    source_apt apt-get source --only-source "$1"
  fi
}

# fetch_source NAME unpacks it, with Debian's patches, into build/static/sources/NAME.
fetch_source() {
  local name=$1 pin version
  pin=$(pin_of "$name")
  [[ $(cat "$sources/$name.version" 2>/dev/null) != "$pin"* ]] || return 0
  update_source_lists
  version=$(source_apt apt-cache showsrc --only-source "$name" |
    awk -v pin="$pin" '$1 == "Version:" && index($2, pin) == 1 { print $2 }' | sort -V | tail -n 1)
  [[ -n $version ]] || fail "Debian has no $name $pin. Update deploy/static/sources.txt."
  rm -rf "${sources:?}/$name" "$sources/download"
  mkdir "$sources/download"
  (cd "$sources/download" && download_source "$name=$version")
  mv "$sources"/download/*/ "$sources/$name"
  echo "$version" >"$sources/$name.version"
}

# The functions below run in an empty folder, with $source and $prefix set.

# configure_library FOLDER OPTION...
configure_library() {
  local toolchain=()
  if [[ $system == windows ]]; then toolchain=(--toolchain "$root/deploy/static/windows.cmake"); fi
  cmake -S "$1" -B . -G Ninja "${toolchain[@]}" -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_STANDARD=17 \
    "-DCMAKE_C_FLAGS_RELEASE=$flags" "-DCMAKE_CXX_FLAGS_RELEASE=$flags" -DBUILD_SHARED_LIBS=OFF \
    "-DCMAKE_INSTALL_PREFIX=$prefix" "-DCMAKE_PREFIX_PATH=$prefix" -DCMAKE_INSTALL_LIBDIR=lib \
    -DBUILD_TESTING=OFF "${@:2}"
}

cmake_library() { configure_library "$source" "$@" && ninja -j "${cores:?}" install; }

# compile_library NAME FILE...: for a library that needs no configuring.
compile_library() {
  local files
  files=$(IFS=';' && echo "${*:2}")
  configure_library "$root/deploy/static/library" "-DNAME=$1" "-DFILES=$files"
  ninja -j "$cores" install
}

build_abseil() { cmake_library -DABSL_PROPAGATE_CXX_STD=ON; }
build_fmtlib() { cmake_library -DFMT_DOC=OFF -DFMT_TEST=OFF; }
build_googletest() { cmake_library; }
build_spdlog() { cmake_library -DSPDLOG_FMT_EXTERNAL=ON -DSPDLOG_BUILD_EXAMPLE=OFF; }

build_protobuf() {
  cmake_library -Dprotobuf_BUILD_TESTS=OFF -Dprotobuf_BUILD_PROTOC_BINARIES=OFF -Dprotobuf_WITH_ZLIB=OFF
}

# Debian leaves out its generated tables.
build_re2() {
  make -C "$source" REBUILD_TABLES=1 re2/{perl_groups,unicode_casefold,unicode_groups}.cc
  cmake_library -DRE2_BUILD_TESTING=OFF
}

build_openssl() {
  "$source/Configure" mingw64 --cross-compile-prefix=x86_64-w64-mingw32- "--prefix=$prefix" --libdir=lib \
    no-shared no-tests no-module no-legacy no-engine no-autoload-config -O1
  make -j "$cores" build_libs
  make install_dev
}

# Debian's c-ares does not compile for Windows. Only the libraries that Parlour links are built, so
# any file will do for the library of the generators.
build_grpc() {
  local flags="$flags -DGRPC_ARES=0 -DSTRSAFE_NO_DEPRECATE" provider providers=()
  for provider in ABSL PROTOBUF RE2 SSL ZLIB; do providers+=("-DgRPC_${provider}_PROVIDER=package"); done
  configure_library "$source" "${providers[@]}" -DgRPC_CARES_PROVIDER=none -DgRPC_INSTALL=OFF \
    "-DProtobuf_PROTOC_EXECUTABLE=$(command -v protoc)" "-DProtobuf_PROTOC_LIBRARY=$prefix/lib/libprotobuf.a"
  ninja -j "$cores" grpc++ grpc++_reflection
  cp lib*.a "$prefix/lib"
  cp -r "$source"/include/* "$prefix/include"
}

build_libsodium() {
  (cd "$source" && autoreconf -i)
  "$source/configure" --host=x86_64-w64-mingw32 "--prefix=$prefix" --disable-shared --disable-ssp
  make -j "$cores" install
}

build_sqlite3() {
  "$source/configure" --disable-tcl
  make sqlite3.c
  cp sqlite3.h "$prefix/include"
  compile_library sqlite3 "$PWD/sqlite3.c"
}

# Alerts need only HTTP and HTTPS. On Windows, curl trusts what the system does.
build_curl() {
  local tls=(-DCURL_USE_OPENSSL=ON -DCURL_CA_FALLBACK=ON)
  if [[ $system == windows ]]; then tls=(-DCURL_USE_SCHANNEL=ON); fi
  cmake_library "${tls[@]}" -DHTTP_ONLY=ON -DBUILD_CURL_EXE=OFF -DCURL_ZLIB=OFF -DUSE_LIBIDN2=OFF \
    -DCURL_USE_LIBPSL=OFF -DCURL_USE_LIBSSH2=OFF
}

build_libcsv() { cp "$source/csv.h" "$prefix/include" && compile_library csv "$source/libcsv.c"; }

build_qr-code-generator() {
  cp "$source/cpp/qrcodegen.hpp" "$prefix/include"
  compile_library qrcodegencpp "$source/cpp/qrcodegen.cpp"
}

build_civetweb() {
  local flags="$flags -I$source/include -DNO_SSL -DNO_CGI -DNO_FILES -DUSE_IPV6 -DCIVETWEB_API= -DCIVETWEB_CXX_API="
  cp "$source"/include/*.h "$prefix/include"
  compile_library civetweb "$source"/src/{civetweb.c,CivetServer.cpp}
}

# Its build wants CivetWeb's CMake package, which compile_library does not write.
build_prometheus-cpp() {
  cmake_library -DENABLE_PULL=OFF -DENABLE_PUSH=OFF -DENABLE_TESTING=OFF -DUSE_THIRDPARTY_LIBRARIES=OFF
  cp -r "$source/pull/include/prometheus" "$prefix/include"
  echo '#define PROMETHEUS_CPP_PULL_EXPORT' >"$prefix/include/prometheus/detail/pull_export.h"
  rm CMakeCache.txt
  local flags="$flags -I$prefix/include -DCIVETWEB_API= -DCIVETWEB_CXX_API="
  compile_library prometheus-cpp-pull "$source"/pull/src/*.cc
}

# ICU's whole data is 30 MB. Parlour needs only these tables of it.
icu_tables=(cnvalias.icu ibm-5348_P100-1997.cnv nfkc.nrm nfkc_cf.nrm confusables.cfu uemoji.icu ulayout.icu)

# On Linux, Debian's own archives have the code.
build_icu() {
  local icu=$source/source flags="$flags -DU_STATIC_IMPLEMENTATION -I$source/source/common"
  printf '%s\n' "${icu_tables[@]}" >tables.txt
  icupkg -x tables.txt "$icu/data/in/icudt72l.dat"
  icupkg -a tables.txt new icudt72l.dat
  genccode -f data icudt72l.dat
  flags="$flags -Dicudt72l_dat=icudt72_dat" compile_library icudata "$PWD/data.c"
  [[ $system == windows ]] || return 0
  install -D -t "$prefix/include/unicode" "$icu"/{common,i18n}/unicode/*.h
  flags+=" -DU_COMMON_IMPLEMENTATION -DU_I18N_IMPLEMENTATION"
  compile_library icu "$icu"/common/*.cpp "$icu"/i18n/{cs*,inputext,scriptset,ucln_in,ucsdet,uspoof,uspoof_impl}.cpp
}

# build_libraries SYSTEM NAME...: each after those that it needs.
build_libraries() {
  local system=$1 prefix=$build/static/$1 flags='-O1 -DNDEBUG -ffunction-sections' name source recipe log status
  mkdir -p "$prefix"/{include,lib,built}
  for name in "${@:2}"; do
    fetch_source "$name"
    source=$sources/$name log=$prefix/built/$name.log
    recipe=$(cat "$source.version" && declare -f "build_$name" && echo "${icu_tables[*]}")
    [[ $(cat "$prefix/built/$name" 2>/dev/null) != "$recipe" ]] || continue
    echo "Building $name for $system."
    rm -rf "$prefix/work" && mkdir "$prefix/work"
    touch "$prefix/started"
    # Bash ignores -e in a subshell that is tested, so its status is read afterwards.
    set +e
    (
      set -e
      cd "$prefix/work"
      "build_$name"
    ) >"$log" 2>&1
    status=$?
    set -e
    ((status == 0)) || fail "$(tail -n 20 "$log")" "$name could not be built. The whole log is $log."
    find "$prefix/lib" -name '*.a' -cnewer "$prefix/started" >"$prefix/built/$name.archives"
    echo "$recipe" >"$prefix/built/$name"
  done
  rm -rf "$prefix/work"
}
