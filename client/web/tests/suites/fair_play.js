// The browser's own check that the server played fairly.
import { fromBinary, toBinary } from "@bufbuild/protobuf";
import assert from "node:assert/strict";
import { it } from "node:test";
import { fileURLToPath } from "node:url";
import { see, seeClue, tryLock } from "../support/actions.js";
import { Process } from "../support/process.js";
import { raceInPlay } from "../support/rooms.js";
import { scenario } from "../support/scenario.js";
import { importStubs } from "../support/stubs.js";

const { PlayResponseSchema } = await importStubs("room_service_pb");
const LAN_ADDRESS = "192.168.77.1";

/** Runs a command in a network of its own, which has LAN_ADDRESS and no way out. */
function inPrivateNetwork(...command) {
  // Debian keeps `ip` in a folder that only root has on PATH.
  const setUp = `PATH=$PATH:/usr/sbin:/sbin; ip link set lo up && ip address add ${LAN_ADDRESS}/32 dev lo`;
  const args = ["--map-root-user", "--net", "sh", "-c", `${setUp} && exec "$@"`, "sh", ...command];
  return new Process("unshare", args, process.env);
}

function withWrongSalt(message) {
  const response = fromBinary(PlayResponseSchema, message);
  for (const { kind } of response.update?.events ?? []) {
    if (kind.case === "roundEnded") kind.value.reveal.value.locks[0].salt = "00".repeat(32);
  }
  return Buffer.from(toBinary(PlayResponseSchema, response));
}

export function fairPlayTests() {
  it("the check works on plain http at a LAN address", async (test) => {
    if (!process.env.PARLOUR_NO_SKIPS && (await inPrivateNetwork("true").exited) !== 0)
      return test.skip("This machine allows no network namespace.");
    const script = fileURLToPath(new URL("../support/lan_round.js", import.meta.url));
    const round = inPrivateNetwork(process.execPath, script, LAN_ADDRESS);
    assert.equal(await round.exited, 0, round.output);
  });

  scenario("a reveal that does not match its commitment is reported", async ({ server, open }) => {
    const page = await open();
    await page.routeWebSocket(/\/play$/, (socket) => {
      socket.connectToServer().onMessage((message) => socket.send(withWrongSalt(message)));
    });
    await raceInPlay(server, page, "1234");
    await tryLock(page, "1243");
    await seeClue(page, /2 exact/);
    await tryLock(page, "1234");
    await see(page, "does not match its commitment");
  });
}
