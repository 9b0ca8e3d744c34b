// One game of each kind in the other two browser engines. It takes the same variables as web.test.js.
import { it } from "node:test";
import { assertPassesInPrivateNetwork, skip } from "./support/private_network.js";
import { findProgram } from "./support/process.js";

const PROGRAMS = { Firefox: ["firefox-esr", "geckodriver"], WebKit: ["WebKitWebDriver", "Xvfb"] };

for (const [engine, programs] of Object.entries(PROGRAMS)) {
  it(`${engine} plays Lock through a restart of the server, Number and Countdown`, async (test) => {
    const missing = programs.find((name) => !findProgram(name));
    if (missing) return skip(test, `${missing} is not installed.`);
    await assertPassesInPrivateNetwork(test, "engine_games.js", engine);
  });
}
