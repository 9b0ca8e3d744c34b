// A player on a phone, to whom something happens around every move. A seed decides what.
import { createHash } from "node:crypto";
import { field, joinFromHome, press, tapTwice } from "./actions.js";
import { GUARDED_PHONE } from "./browser.js";
import { openBehindNetwork } from "./network.js";
import { until } from "./process.js";
import { untilPresence } from "./rooms.js";

/** Returns a function that draws a whole number below its argument. */
export function seededRandom(seed) {
  let draws = 0;
  return (limit) => createHash("sha256").update(`${seed}/${draws++}`).digest().readUInt32BE() % limit;
}

export class UnluckyPlayer {
  /** What has happened to them, in order. */
  log = [];

  /** `watch` calls as somebody else in the room. */
  static async join(tools, { code, watch }, name, seed) {
    const { page, network } = await openBehindNetwork(tools, GUARDED_PHONE);
    await joinFromHome(page, code, name);
    return Object.assign(new UnluckyPlayer(), {
      page,
      network,
      name,
      watch,
      random: seededRandom(`${seed}/${name}`),
    });
  }

  /**
   * Makes one move: `prepare` builds it, and the button sends it. It returns once the server has it. A secret is
   * not kept over a reload, so nothing happens while one is half made.
   */
  async move(button, prepare, { secret = false } = {}) {
    const before = await this.#movesStored();
    if (secret) await this.mishap();
    await prepare();
    if (!secret) await this.mishap();
    await this.tap(button);
    await until(
      `the server had ${this.name}’s “${button}”`,
      async () => (await this.#movesStored()) > before,
    );
  }

  /** Taps once or twice, and may lose the connection while the request or its answer is on its way. */
  async tap(button) {
    const [twice, dropped] = [this.random(3) > 0, this.random(3) === 0];
    this.log.push(`${twice ? "double tap" : "tap"} ${button}${dropped ? ", dropped" : ""}`);
    await (twice ? tapTwice(this.page, button, 30 + this.random(220)) : press(this.page, button));
    if (!dropped) return;
    this.network.cut();
    this.network.restore();
  }

  async mishap() {
    const mishaps = {
      sleep: () => this.#sleep(),
      reload: () => this.page.reload(),
      back: () => this.#goBackAndReturn(),
      "slow network": () => (this.network.delayMs = 20 + this.random(100)),
      "no WebSocket": () => {
        this.network.filter = "refuse";
        this.network.cut();
        this.network.restore();
      },
      "good network": () => Object.assign(this.network, { delayMs: 0, filter: undefined }),
    };
    const name = Object.keys(mishaps)[this.random(Object.keys(mishaps).length)];
    this.log.push(name);
    await mishaps[name]();
  }

  /** For longer than the grace period. */
  async #sleep() {
    const tab = await this.page.context().newCDPSession(this.page);
    await tab.send("Page.setWebLifecycleState", { state: "frozen" });
    this.network.cut();
    await untilPresence(this.watch, this.name, "AWAY");
    this.network.restore();
    await tab.send("Page.setWebLifecycleState", { state: "active" });
    await this.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await tab.detach();
  }

  async #goBackAndReturn() {
    await this.page.goBack();
    await field(this.page, "Room code").waitFor();
    await this.page.goForward();
  }

  async #movesStored() {
    const { events } = await this.watch("ListEvents", { pageSize: 1000 });
    return events.filter(
      (event) => event.player?.name === this.name && (event.lock ?? event.number ?? event.countdown),
    ).length;
  }
}
