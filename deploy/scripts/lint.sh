# shellcheck shell=bash
# ./run lint [PATTERN]: format and style. Every check runs, and any warning fails.

# project_files REGEX: the files that match, tracked or not, except built or ignored ones.
project_files() {
  local file
  if [[ -e .git ]] && git rev-parse 2>/dev/null; then
    git -c core.quotePath=false ls-files -co --exclude-standard
  else
    find . \( -path './build*' -o -name .git -o -name node_modules \) -prune -o -type f -print |
      cut -c3-
  fi | grep -E "$1" | while IFS= read -r file; do
    if [[ -f $file ]]; then echo "$file"; fi
  done
}

lint_format() {
  project_files '\.(cc|h)$' | xargs -d '\n' clang-format-19 --dry-run --Werror
}

lint_shell() {
  project_files '(^|/)run$|\.sh$' | xargs -d '\n' shellcheck --external-sources
}

# need PROGRAM CHECK: false if the program is missing, and then the check is noted as skipped.
need() {
  have "$1" && return
  skipped+=("  $2: $1 is not installed.")
  return 1
}

lint_protos() {
  need buf "buf lint and buf breaking" || return 0
  buf lint proto && buf breaking proto --against proto/released.binpb
}

python_files() { project_files '\.py$' | grep -Ev '_pb2(_grpc)?\.py$'; }

lint_python_style() {
  need ruff "Python style" || return 0
  python_files | xargs -d '\n' ruff check --quiet --no-cache &&
    python_files | xargs -d '\n' ruff format --quiet --no-cache --check
}

lint_python_types() {
  need mypy "Python types" || return 0
  local mypy=(xargs -d '\n' mypy --config-file client/python/pyproject.toml --cache-dir build/mypy)
  # The web client's files run only in Pyodide, which has a later Python than the package needs.
  python_files | grep -Ev '^(tests|client/web)/' | "${mypy[@]}" &&
    python_files | grep '^client/web/' | "${mypy[@]}" --python-version 3.14
}

lint_typescript() {
  need npm "tsc and ESLint" || return 0
  compile parlour_web_files # Installs its npm packages.
  (cd client/examples/node && npm run --silent build && npm run --silent lint) &&
    (cd client/web && npm run --silent lint)
}

lint_go() {
  need protoc-gen-go-grpc "gofmt and go vet" && need go "gofmt and go vet" || return 0
  local changes
  changes=$(gofmt -d client/examples/go/*.go) || return
  [[ -z $changes ]] || echo "$changes"
  client/examples/go/generate.sh && client/examples/go/debian-go.sh vet && [[ -z $changes ]]
}

lint_workflows() {
  need actionlint "The GitHub workflow" || return 0
  actionlint .github/workflows/*.yaml
}

# The files of the platform layer that this system's build leaves out. They need only headers.
lint_other_systems() {
  local os=common/platform/os mingw=x86_64-w64-mingw32 library
  local flags=(-std=c++20 -Wall -Wextra -Wshadow -Wno-missing-field-initializers -I.)
  local windows=(-isystem build/portable-headers -D_WIN32_WINNT=0x0A00 -DWIN32_LEAN_AND_MEAN -DNOGDI)
  mkdir -p build/portable-headers
  ln -sf -t build/portable-headers /usr/include/{asio,fmt,unicode}
  library=$("$mingw-g++-posix" -print-file-name=include)/c++
  "$mingw-g++-posix" "${flags[@]}" "${windows[@]}" -fsyntax-only -Werror "$os/windows.cc" &&
    clang-tidy-22 --quiet "$os/windows.cc" -- "--target=$mingw" -std=c++20 -I. "${windows[@]}" \
      -isystem "$library" -isystem "$library/$mingw" &&
    clang-tidy-22 --quiet "$os"/{generic,static_glibc}.cc -- "${flags[@]}"
}

# The units that the build compiles, except generated code. Most are unity files: reading the
# library headers once for a dozen sources is what keeps clang-tidy quick.
compiled_units() {
  sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' build/compile_commands.json |
    while IFS= read -r unit; do echo "${unit#"$(pwd -P)/"}"; done |
    grep -Ev '^build/(generated|proto)/'
}

# Prints a unit's findings in one piece, so that parallel runs do not mix their lines.
tidy_unit() {
  local findings status=0
  findings=$(clang-tidy-22 -p build --quiet "$1" 2>&1) || status=1
  echo "clang-tidy: $1 (${SECONDS} s)"
  ((status == 0)) || echo "$findings"
  return "$status"
}

lint_code() {
  local units headers
  units=$(compiled_units | grep -E -e "$1") || fail "No compiled file matches \"$1\"."
  mapfile -t headers < <(ninja -C build -t targets all | grep -o '^generated/[^:]*\.h')
  compile "${headers[@]}"
  export -f tidy_unit
  xargs -d '\n' -n 1 -P "$2" bash -c 'tidy_unit "$@"' tidy <<<"$units"
}

run_lint() {
  install_node_packages client/examples/node
  install_packages play test lint mingw
  install_conda_tools
  local tool failed=() skipped=()
  for tool in clang-format-19 clang-tidy-22 shellcheck; do
    have "$tool" || fail_with_package_hint "$tool is not installed."
  done
  configure PARLOUR_TESTS
  compile build.ninja # Finds files that are new since the last build.

  lint_format || failed+=(clang-format)
  lint_shell || failed+=(shellcheck)
  lint_protos || failed+=(buf)
  lint_python_style || failed+=(ruff)
  lint_python_types || failed+=(mypy)
  lint_typescript || failed+=(TypeScript)
  lint_go || failed+=(Go)
  lint_workflows || failed+=(actionlint)
  lint_other_systems || failed+=("other systems")
  lint_code "${1:-.}" "${cores:?}" || failed+=(clang-tidy)

  if ((${#skipped[@]} > 0)); then
    print_banner "SKIPPED, so not checked:" "${skipped[@]}"
    [[ -z ${PARLOUR_NO_SKIPS:-} ]] || failed+=(PARLOUR_NO_SKIPS)
  fi
  ((${#failed[@]} == 0)) || fail "Lint failed: ${failed[*]}"
  echo "Lint passed."
}
