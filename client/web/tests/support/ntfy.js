// A stand-in for an ntfy server, on loopback.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { TIMEOUT_MS } from "./process.js";

/** `nextAlert` gives the body of the next request. Call it before doing what causes the alert. */
export async function startNtfy() {
  const server = createServer(async (request, response) => {
    server.emit("alert", await text(request));
    response.setHeader("connection", "close").end("{}");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    nextAlert: async () => (await once(server, "alert", { signal: AbortSignal.timeout(TIMEOUT_MS) }))[0],
    stop: () => server.close(),
  };
}
