// What the server offers to programmers: the Python package as a wheel, and the protos.
import { zipSync } from "fflate";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";

/** By their paths from `root`, the files under one of its folders whose names match. */
function filesUnder(root, folder, pattern) {
  const paths = readdirSync(`${root}/${folder}`, { recursive: true }).filter((path) => pattern.test(path));
  return Object.fromEntries(
    paths.sort().map((path) => [`${folder}/${path}`, readFileSync(`${root}/${folder}/${path}`)]),
  );
}

/** The time is fixed, so that the same files give the same archive. */
function zip(files) {
  return zipSync(files, { level: 9, mtime: "2020-01-01T12:00" });
}

export function protoArchive(folder) {
  return zip(filesUnder(folder, "parlour", /\.proto$/));
}

/** Builds the wheel that setuptools would, so that building the server needs no Python. */
export function wheel(folder) {
  const project = readFileSync(`${folder}/pyproject.toml`, "utf8");
  const setting = (name) => JSON.parse(new RegExp(`^${name} = (.*)$`, "m").exec(project)[1]);
  const lines = (...texts) => Buffer.from(texts.map((text) => `${text}\n`).join(""));
  const name = `${setting("name")}-${setting("version")}`;
  const packaged = /\.(py|pyi|typed|txt)$/;
  const files = {
    ...filesUnder(folder, "combo_lock", packaged),
    ...filesUnder(folder, "parlour", packaged),
    [`${name}.dist-info/METADATA`]: lines(
      "Metadata-Version: 2.1",
      `Name: ${setting("name")}`,
      `Version: ${setting("version")}`,
      `Summary: ${setting("description")}`,
      `Requires-Python: ${setting("requires-python")}`,
      ...setting("dependencies").map((needed) => `Requires-Dist: ${needed}`),
      "Provides-Extra: examples",
      ...setting("examples").map((needed) => `Requires-Dist: ${needed}; extra == "examples"`),
    ),
    [`${name}.dist-info/WHEEL`]: lines("Wheel-Version: 1.0", "Root-Is-Purelib: true", "Tag: py3-none-any"),
  };
  const record = `${name}.dist-info/RECORD`;
  const rows = Object.entries(files).map(
    ([path, bytes]) =>
      `${path},sha256=${createHash("sha256").update(bytes).digest("base64url")},${bytes.length}`,
  );
  return {
    name: `${name}-py3-none-any.whl`,
    bytes: zip({ ...files, [record]: lines(...rows, `${record},,`) }),
  };
}
