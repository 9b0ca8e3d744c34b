// Runs a script in a network of its own, which has LAN_ADDRESS and no way out.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { Process } from "./process.js";

export const LAN_ADDRESS = "192.168.77.1";

function inPrivateNetwork(...command) {
  // Debian keeps `ip` in a folder that only root has on PATH.
  const setUp = `PATH=$PATH:/usr/sbin:/sbin; ip link set lo up && ip address add ${LAN_ADDRESS}/32 dev lo`;
  const args = ["--map-root-user", "--net", "sh", "-c", `${setUp} && exec "$@"`, "sh", ...command];
  return new Process("unshare", args, process.env);
}

/** Where PARLOUR_NO_SKIPS is set, as in CI, the test fails instead. */
export function skip(test, why) {
  assert.ok(!process.env.PARLOUR_NO_SKIPS, why);
  // `./run test` looks for this form when it lists what was skipped.
  console.log(`${test.name} ... skipped ${why}`);
  test.skip(why);
}

/** `script` is a file in this folder. */
export async function assertPassesInPrivateNetwork(test, script, ...args) {
  if ((await inPrivateNetwork("true").exited) !== 0)
    return skip(test, "This machine allows no network namespace.");
  const run = inPrivateNetwork(process.execPath, fileURLToPath(new URL(script, import.meta.url)), ...args);
  assert.equal(await run.exited, 0, run.output);
}
