#!/usr/bin/env bash
# Writes the package generated/parlour/v1 from the protos, with protoc and its two Go plugins.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../../proto"

out=../client/go/generated
protos=(parlour/v1/*.proto)
options=paths=source_relative
for proto in "${protos[@]}"; do options+=",M$proto=cracker/generated/parlour/v1;parlourv1"; done

rm -rf "$out"
mkdir -p "$out"
protoc --go_out="$out" --go_opt="$options" --go-grpc_out="$out" --go-grpc_opt="$options" "${protos[@]}"
