// The parts of a browser that the client's logic needs, for tests that run it in Node.
import { webcrypto } from "node:crypto";
import { once } from "node:events";

function fakeStorage() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
    clear: () => items.clear(),
  };
}

/** The test plays the server's part. */
export class FakeSocket {
  static latest;
  sent = [];

  constructor() {
    FakeSocket.latest = this;
  }

  send(bytes) {
    this.sent.push(bytes);
  }

  close() {}
}

// Node 18 has no global `crypto`.
globalThis.crypto ??= webcrypto;
Object.defineProperty(globalThis, "navigator", { value: { languages: ["en-GB"] } });
Object.assign(globalThis, {
  localStorage: fakeStorage(),
  sessionStorage: fakeStorage(),
  location: { origin: "http://127.0.0.1:1" },
  document: Object.assign(new EventTarget(), { documentElement: { lang: "en" } }),
  addEventListener: () => undefined,
  WebSocket: FakeSocket,
});

/** Answers calls in place of a server. `answer` gets the method's name and the request's bytes, and returns bytes. */
export function answerCalls(answer) {
  globalThis.fetch = async (url, { body, signal }) => {
    const aborted = once(signal, "abort").then(() => Promise.reject(signal.reason));
    const reply = await Promise.race([answer(url.split("/").pop(), body), aborted]);
    return reply instanceof Response
      ? reply
      : new Response(reply, { headers: { "content-type": "application/proto" } });
  };
}

export function refusal(reason) {
  const headers = { "content-type": "application/json", "parlour-reason": reason };
  return new Response(JSON.stringify({ code: "failed_precondition", message: reason }), {
    status: 400,
    headers,
  });
}

export function resetPage() {
  localStorage.clear();
  sessionStorage.clear();
  answerCalls(() => Promise.reject(new TypeError("There is no network.")));
}
