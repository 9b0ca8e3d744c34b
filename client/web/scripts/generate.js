// Generates the TypeScript stubs from the protos.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const protos = `${root}../../proto`;
const files = readdirSync(`${protos}/parlour/v1`).map((name) => `parlour/v1/${name}`);

mkdirSync(`${root}src/generated`, { recursive: true });
execFileSync(
  process.env.PROTOC ?? "protoc",
  [
    `--plugin=protoc-gen-es=${root}node_modules/.bin/protoc-gen-es`,
    `--es_out=${root}src/generated`,
    "--es_opt=target=ts",
    `--proto_path=${protos}`,
    ...files,
  ],
  { stdio: "inherit" },
);
