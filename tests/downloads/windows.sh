#!/usr/bin/env bash
# Tests the Windows download under Wine. `./run test windows` calls it in a network namespace.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
root=$PWD

# Wine's sockets belong to the namespace in which its server started, so the prefix is a new one.
folder=$(mktemp -d)
export WINEPREFIX=$folder/wine WINEDEBUG=-all PARLOUR_BIN_DIR=$folder INSIDE_NAMESPACE=1
trap 'wineserver -k; wineserver -w; rm -rf "$folder"' EXIT
ip link set lo up
ip link add lan type veth peer name other
ip address add 10.7.0.1/24 dev lan
ip address add 10.7.0.2/32 dev lo
ip link set lan up
ip link set other up
mkdir "$WINEPREFIX"
wineserver -p 2>/dev/null # It lists its objects when it is ended.
setarch -R wineboot --init 2>/dev/null # wine_program explains setarch.

version=$(build/bin/parlour --version)
unzip -q "build/dist/${version/ /-}-windows-x86_64.zip" -d "$folder"
cp build/windows/bin/unit_tests.exe "$folder"
x86_64-w64-mingw32-g++-posix -std=c++20 -static tests/downloads/close_window.cc -lntdll -o "$folder/close_window.exe"
for program in parlour parlour-server unit_tests close_window; do
  cp tests/downloads/wine_program "$folder/$program"
done

export PYTHONPATH=$root/client/python:$root/tests/e2e/python:$root/tests/e2e/transports:$root/tests/downloads
failed=()
# These check POSIX permissions, or use regular expressions that GoogleTest lacks on Windows.
posix='DataFolder.IsPrivate*:Store.HoldsNoToken*'
regex='*WhoMay.MakeEach*:Order.GeneratedNames*:ReleasedSchool.NoOutsider*:ReleasedSchool.TheTeacher*:Room.AnEmptyConfig*'
"$folder/unit_tests" --gtest_brief=1 "--gtest_filter=-$posix:$regex" || failed+=(unit)
/usr/bin/python3 -B -m unittest windows_test {connect,crash,guards,play,secrecy,tls}_test || failed+=(transports)
(cd client/web && PARLOUR_SUITE=games node --test --test-reporter=spec tests/web.test.js) || failed+=(browser)
if ((${#failed[@]} > 0)); then
  echo "Failed: ${failed[*]}" >&2
  exit 1
fi
