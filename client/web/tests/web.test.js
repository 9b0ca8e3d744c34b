// Runs the file of suites/ that PARLOUR_SUITE names, such as "hosting", or else all of them.
//
// PARLOUR_BIN_DIR names the folder of parlour and parlour-server. PARLOUR_WEB_FOLDER, if set, names a
// build of the client to serve in place of the one inside the server.
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { after, describe } from "node:test";
import { closeBrowser } from "./support/scenario.js";

const names = process.env.PARLOUR_SUITE
  ? [process.env.PARLOUR_SUITE]
  : readdirSync(new URL("suites", import.meta.url)).map((file) => basename(file, ".js"));
// Each file exports one function, which declares its tests.
const suites = await Promise.all(
  names.map(async (name) => Object.values(await import(`./suites/${name}.js`))[0]),
);

describe("the web client", () => {
  after(closeBrowser);
  names.forEach((name, index) => describe(name, suites[index]));
});
