#!/usr/bin/env bash
# Runs go in this folder offline, on Debian's Go libraries: debian-go.sh build -o bin/cracker
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

# Debian installs libraries in a GOPATH, so the generated package needs a place in one too.
mkdir -p .gopath/src/cracker
ln -sfn ../../../generated .gopath/src/cracker/generated
GO111MODULE=off GOPATH=$PWD/.gopath:/usr/share/gocode CGO_ENABLED=0 exec go "$@"
