# shellcheck shell=bash
# What every command of ./run shares: installing packages, configuring and compiling.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
build=$root/build
cores=$(getconf _NPROCESSORS_ONLN)
if command -v nproc >/dev/null; then cores=$(nproc); fi
export PATH=$build/tools/bin:$PATH

# The Debian names of the packages that the current command needs.
needed=()

have() { command -v "$1" >/dev/null; }

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

# print_banner LINE...: a notice that stands out at the end of a long log.
print_banner() {
  local rule='!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!'
  printf '%s\n' '' "$rule" "$@" "$rule" >&2
}

# package_names LIST...: the names in deploy/scripts/packages/LIST.txt.
package_names() {
  local list
  for list; do sed -e '/^#/d' -e '/^$/d' "$root/deploy/scripts/packages/$list.txt"; done
}

# Fails with the message. Where there is no apt to install the needed packages, it lists them too.
fail_with_package_hint() {
  if have apt-get; then fail "$1"; fi
  fail "$1" "This system has no apt. Install its equivalents of these Debian packages, and try again:" \
    "  ${needed[*]}"
}

# install_packages LIST...
install_packages() {
  mapfile -t needed < <(package_names "$@")
  have apt-get || return 0

  local installed package missing=()
  installed=$(dpkg-query -W -f='<${Package} ${db:Status-Status}>' "${needed[@]}" 2>/dev/null || true)
  for package in "${needed[@]}"; do
    [[ $installed == *"<$package installed>"* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120)
  local by_hand="  apt-get update && apt-get install --no-install-recommends ${missing[*]}"
  if ((EUID != 0)); then
    have sudo || fail "Packages are missing, and there is no sudo. Run this as root:" "$by_hand"
    apt=(sudo "${apt[@]}")
  fi
  echo "Installing with apt: ${missing[*]}"
  # One unreachable source fails the update, though the others may have all that is needed.
  "${apt[@]}" update || echo "Some package lists could not be updated. Using the existing ones." >&2
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" ||
    fail "The packages could not be installed. Fix the error above, or run this as root:" "$by_hand"
}

# Installs conda.txt into build/conda, where micromamba is present. That folder also gets a protoc
# and libraries that the C++ build must not see, so only the programs wanted are linked onto PATH.
install_conda_tools() {
  have micromamba || return 0
  local packages program prefix=$build/conda
  mapfile -t packages < <(package_names conda)
  if [[ $(cat "$prefix/installed.txt" 2>/dev/null) == "${packages[*]}" ]]; then return; fi

  echo "Installing from conda-forge into build/conda: ${packages[*]}"
  rm -rf "$prefix" "$build/tools/bin"
  micromamba create -q -y -p "$prefix" -c conda-forge "${packages[@]}"
  mkdir -p "$build/tools/bin"
  for program in actionlint buf geckodriver grpcurl mypy ntfy python3 ruff; do
    ln -s "$prefix/bin/$program" "$build/tools/bin/$program"
  done
  ln -s "$prefix/sbin/nginx" "$build/tools/bin/nginx"
  echo "${packages[*]}" >"$prefix/installed.txt"
}

# Node comes from apt only if none is installed already.
install_node() {
  if ! have node || ! have npm; then install_packages node; fi
}

# install_node_packages FOLDER
install_node_packages() {
  install_node
  have npm || return 0
  local folder=$root/$1
  if [[ $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]]; then return; fi
  echo "Installing with npm into $1/node_modules."
  (cd "$folder" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error) ||
    fail "The npm packages could not be installed. Fix the error above, and try again."
}

# configure [OPTION...] runs CMake, unless each option is ON already. Options are only ever turned
# on, and none but PARLOUR_WERROR changes a flag, so playing and testing share their objects.
configure() {
  local option options=("$@") settings=()
  if [[ ${CI:-} == true ]]; then options+=(PARLOUR_WERROR); fi
  if [[ ! -f $build/build.ninja ]]; then settings+=(-DPARLOUR_TESTS=OFF); fi
  for option in "${options[@]}"; do
    if [[ ! -f $build/build.ninja ]] || ! grep -qx "$option:BOOL=ON" "$build/CMakeCache.txt"; then
      settings+=("-D$option=ON")
    fi
  done
  ((${#settings[@]} > 0)) || return 0

  have cmake || fail_with_package_hint "CMake is not installed."
  install_node
  echo "Configuring the build. Compiling takes a few minutes the first time."
  cmake -S "$root" -B "$build" -G Ninja "${settings[@]}" >/dev/null && return
  rm -f "$build/build.ninja" # So that the next run configures again.
  fail_with_package_hint "The build could not be configured."
}

# compile TARGET... is silent when there is nothing to do.
compile() {
  local idle='Re-checking globbed directories|^ninja: (Entering directory|no work to do)'
  ninja -C "$build" -j "${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}" "$@" |
    { grep --line-buffered -Ev "$idle" || true; } ||
    fail_with_package_hint "The build failed."
}
