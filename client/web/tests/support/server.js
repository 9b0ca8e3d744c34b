// The real server, and the players that a test runs without a browser.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Process, program, temporaryFolder } from "./process.js";

export class Server {
  #data = temporaryFolder();
  #flags;
  #process;
  #consoles = [];

  constructor(flags = []) {
    const folder = process.env.PARLOUR_WEB_FOLDER;
    this.#flags = [...flags, ...(folder ? ["--web-folder", folder] : [])];
  }

  /** After `kill`, it starts on the same port with the same data. */
  async start(listen = this.address ?? "127.0.0.1:0") {
    const flags = ["--listen", listen, "--no-discovery", "--data", this.#data, "--bot-pace-percent", "1"];
    this.#process = new Process(program("parlour-server"), [...flags, ...this.#flags]);
    [, this.address] = await this.#process.expect(/listening on (\S+)\s/);
    await this.#process.expect(/^ready$/m);
    this.url = `http://${this.address}`;
    return this;
  }

  /** Starts again with the same data at another address, where a browser has nothing stored. */
  async moveToNewPort() {
    const old = this.address;
    while (this.address === old) {
      await this.kill();
      await this.start("127.0.0.1:0");
    }
  }

  /** The path of a file in the data folder. */
  dataFile(name) {
    return join(this.#data, name);
  }

  get adminToken() {
    return readFileSync(this.dataFile("admin.token"), "utf8").trim();
  }

  /** As kill -9. */
  kill() {
    return this.#process.kill();
  }

  /** Ends the server and its consoles. */
  async stop() {
    await Promise.all([...this.#consoles, this.#process].map((child) => child.kill()));
  }

  /** Calls a method such as "RoomService/GetRoom" with JSON. */
  async call(method, request, token) {
    const response = await fetch(`${this.url}/parlour.v1.${method}`, {
      method: "POST",
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
      body: JSON.stringify(request),
    });
    if (!response.ok) throw new Error(`${method} was refused: ${await response.text()}`);
    return response.json();
  }

  /** Gives a function that calls RoomService as a new player. */
  async newPlayer(name) {
    const { token } = await this.call("PlayerService/CreatePlayer", { name });
    return (method, request) => this.call(`RoomService/${method}`, request, token);
  }

  /** Makes a room of one round with no clocks. Its host has no seat, and `host` calls as them. */
  async newRoom(config, options = {}) {
    const call = await this.newPlayer("Host");
    const { room } = await call("CreateRoom", {
      config: { rounds: 1, clocks: false, pauseSeconds: 0, ...config },
      spectate: true,
      ...options,
    });
    return {
      id: room.id,
      code: room.code,
      host: (method, request) => call(method, { room: room.id, ...request }),
    };
  }

  /** Seats a new player, and gives a function that calls as them in that room. */
  async seat(code, name, options = {}) {
    const call = await this.newPlayer(name);
    await call("JoinRoom", { room: code, ...options });
    return (method, request) => call(method, { room: code, ...request });
  }

  /** Seats a player who uses the plain console. */
  async console(code, name) {
    const terminal = new Process(program("parlour"), [
      "--plain",
      "--server",
      this.address,
      "--name",
      name,
      "join",
      code,
    ]);
    this.#consoles.push(terminal);
    await terminal.expect(/^> /m);
    return terminal;
  }
}
