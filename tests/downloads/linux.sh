#!/usr/bin/env bash
# Tests the Linux download. `./run test linux` calls it in a network namespace.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
root=$PWD

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
ip link set lo up
version=$(build/bin/parlour --version)
tar -xf "build/dist/${version/ /-}-linux-x86_64.tar.gz" -C "$folder" --strip-components=1

# In a root that has only the download and the two devices that every Linux has, the console starts
# the server and wins a match.
mkdir "$folder"/{dev,home}
touch "$folder"/dev/{null,urandom}
# shellcheck disable=SC2016 # The inner shell expands these.
printf '%s\n' start {0..9} | unshare --mount --pid --fork bash -c '
  for device in null urandom; do mount --bind "/dev/$device" "$1/dev/$device"; done
  env -i HOME=/home PATH=/ /usr/sbin/chroot "$1" /parlour --name Zoë host lock --digits 1 --rounds 1' bash "$folder" |
  grep 'The match is over. Zoë wins'

export PARLOUR_BIN_DIR=$folder
export PYTHONPATH=$root/client/python:$root/tests/e2e/python:$root/tests/e2e/transports:$root/tests/downloads
/usr/bin/python3 -B -m unittest download_test {connect,crash,guards,play,secrecy,tls}_test
