// Times the page on a slow phone: from a room's link to typing a name, and from a tap to its result.
import { button, field, joinAs, press } from "./support/actions.js";
import { launchBrowser, openDevice, PHONE } from "./support/browser.js";
import { Server } from "./support/server.js";

const RUNS = 9;
const NETWORK = { offline: false, latency: 20, downloadThroughput: 5e6 / 8, uploadThroughput: 5e6 / 8 };

/** Runs in the page. Resolves with the page's clock once a frame with so many matches has been drawn. */
function installWhenShown() {
  globalThis.whenShown = (selector, count = 1) =>
    new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        if (document.querySelectorAll(selector).length < count) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      }).observe(document, { childList: true, subtree: true });
    });
  globalThis.nameShown = globalThis.whenShown("input");
}

async function timeTry(page, digit, count) {
  await press(page, digit, digit, digit, digit);
  await page.evaluate((count) => {
    const tapped = new Promise((resolve) =>
      addEventListener("click", ({ timeStamp }) => resolve(timeStamp), { once: true, capture: true }),
    );
    const shown = globalThis.whenShown("[aria-label=Tries] [role=img]", count);
    globalThis.taken = Promise.all([tapped, shown]).then(([from, to]) => to - from);
  }, count);
  await button(page, "Try").tap();
  return page.evaluate(() => globalThis.taken);
}

function report(name, times) {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  console.log(`page ${name} ms_median=${sorted[sorted.length >> 1]} ms_worst=${sorted.at(-1)}`);
}

const server = await new Server().start();
const browser = await launchBrowser();
try {
  const [openings, taps] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const room = await server.newRoom({ lock: { house: true } });
    const page = await openDevice(browser, server.url, PHONE, []);
    await page.addInitScript(installWhenShown);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", NETWORK);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.goto(`/${room.code}`);
    openings.push(await page.evaluate(() => globalThis.nameShown));
    await field(page, "Your name").waitFor();
    await joinAs(page, "Ada");
    await room.host("StartMatch");
    for (const count of [1, 2, 3]) taps.push(await timeTry(page, String(count), count));
    await page.context().close();
  }
  report("link_to_name", openings);
  report("tap_to_result", taps);
} finally {
  await browser.close();
  await server.stop();
}
