#!/usr/bin/env bash
# Writes the package generated/parlour/v1 from the protos, with protoc and its two Go plugins.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../../../proto"

out=../client/examples/go/generated

rm -rf "$out"
mkdir -p "$out"
protoc --go_out="$out" --go_opt=paths=source_relative \
  --go-grpc_out="$out" --go-grpc_opt=paths=source_relative parlour/v1/*.proto
