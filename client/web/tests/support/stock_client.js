// Calls the server with nothing but the stock connect-web client. A test bundles this and runs it in a page.
import { ConnectError, Code, createClient } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import { PlayerService } from "../../src/generated/parlour/v1/player_service_pb";
import { RoomService } from "../../src/generated/parlour/v1/room_service_pb";

async function refusalOf(call) {
  const error = ConnectError.from(await call.catch((error) => error));
  return { code: Code[error.code], reason: error.metadata.get("parlour-reason"), message: error.rawMessage };
}

globalThis.callWithStockClient = async (useBinaryFormat) => {
  const transport = createConnectTransport({ baseUrl: location.origin, useBinaryFormat });
  const rooms = createClient(RoomService, transport);
  const { player, token } = await createClient(PlayerService, transport).createPlayer({ name: "Zoë" });
  const options = { headers: { authorization: `Bearer ${token}` } };
  const config = { clocks: false, game: { case: "lock", value: { digits: 5 } } };
  const { room } = await rooms.createRoom({ config }, options);
  await rooms.startMatch({ room: room.code }, options);
  const move = { case: "lock", value: { action: { case: "attempt", value: { digits: [1, 2, 3] } } } };
  return {
    name: player.name,
    digits: room.config.game.value.digits,
    revision: room.revision,
    shortAttempt: await refusalOf(rooms.submitMove({ room: room.code, move }, options)),
    noToken: await refusalOf(rooms.getRoom({ room: room.code })),
  };
};
