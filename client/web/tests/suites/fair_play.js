// The browser's own check that the server played fairly.
import { fromBinary, toBinary } from "@bufbuild/protobuf";
import { it } from "node:test";
import { see, seeClue, tryLock } from "../support/actions.js";
import { assertPassesInPrivateNetwork, LAN_ADDRESS } from "../support/private_network.js";
import { raceInPlay } from "../support/rooms.js";
import { scenario } from "../support/scenario.js";
import { importSources } from "../support/sources.js";

const { PlayResponseSchema } = await importSources("generated/parlour/v1/room_service_pb");

function withWrongSalt(message) {
  const response = fromBinary(PlayResponseSchema, message);
  for (const { kind } of response.update?.events ?? []) {
    if (kind.case === "roundEnded") kind.value.reveal.value.locks[0].salt = "00".repeat(32);
  }
  return Buffer.from(toBinary(PlayResponseSchema, response));
}

export function fairPlayTests() {
  it("the check works on plain http at a LAN address", (test) =>
    assertPassesInPrivateNetwork(test, "lan_round.js", LAN_ADDRESS));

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
