// A device's way to the server, on loopback, which a test can slow down, cut, or close to WebSockets.
import { once } from "node:events";
import { connect, createServer } from "node:net";

export class Network {
  /** How long everything takes to pass, in each direction. */
  delayMs = 0;
  /** "refuse" ends each WebSocket at once, and "swallow" passes none of its bytes. */
  filter;
  /** How many WebSockets the device has asked for. */
  socketsAsked = 0;
  #down = false;
  #sockets = new Set();
  #listener = createServer((device) => this.#accept(device));
  #port;

  async start(server) {
    this.#port = Number(new URL(server.url).port);
    await once(this.#listener.listen(0, "127.0.0.1"), "listening");
    this.#listener.unref();
    this.url = `http://127.0.0.1:${this.#listener.address().port}`;
    return this;
  }

  /** Breaks every connection, with whatever was on its way, and refuses new ones. */
  cut() {
    this.#down = true;
    for (const socket of this.#sockets) socket.destroy();
  }

  restore() {
    this.#down = false;
  }

  #track(socket) {
    this.#sockets.add(socket);
    return socket.on("error", () => socket.destroy()).on("close", () => this.#sockets.delete(socket));
  }

  #accept(device) {
    this.#track(device).once("data", (first) => {
      const isSocket = first.includes("GET /play ");
      if (isSocket) this.socketsAsked++;
      if (this.#down || (isSocket && this.filter === "refuse")) return device.destroy();
      if (isSocket && this.filter === "swallow") return;
      const server = this.#track(connect(this.#port, "127.0.0.1"));
      this.#forward(device, server)(first);
      this.#forward(server, device);
    });
  }

  /** Returns the function that passes one chunk on. Chunks keep their order when the delay changes. */
  #forward(from, to) {
    let passed = Promise.resolve();
    const later = (step) => {
      const due = new Promise((resolve) => setTimeout(resolve, this.delayMs));
      passed = Promise.all([passed, due]).then(() => to.destroyed || step());
    };
    const pass = (chunk) => later(() => to.write(chunk));
    from.on("data", pass).on("close", () => later(() => to.end()));
    return pass;
  }
}

/** Opens a device whose traffic goes through a network of its own. */
export async function openBehindNetwork({ server, open }, device) {
  const network = await new Network().start(server);
  return { network, page: await open({ ...device, baseURL: network.url }) };
}
