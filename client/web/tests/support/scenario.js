// Gives each test a server and devices of its own, in one shared browser.
import assert from "node:assert/strict";
import { it } from "node:test";
import { launchBrowser, openDevice, PHONE } from "./browser.js";
import { Server } from "./server.js";

let browser;

export async function closeBrowser() {
  await (await browser)?.close();
}

async function describePages(pages) {
  const open = pages.filter((page) => !page.isClosed());
  const texts = open.map(async (page) => `${page.url()}:\n${await page.locator("body").ariaSnapshot()}`);
  return (await Promise.all(texts)).join("\n\n");
}

/** `body` gets the `server`, and `open`, which gives a page on a new device, by default a phone. */
export function scenario(name, body, serverFlags = []) {
  it(name, async (test) => {
    const server = await new Server(serverFlags).start();
    const pages = [];
    const faults = [];
    const open = async (device = PHONE) => {
      browser ??= launchBrowser();
      pages.push(await openDevice(await browser, server.url, device, faults));
      return pages.at(-1);
    };
    try {
      await body({ server, open, test, faults });
      assert.deepEqual(faults, []);
    } catch (error) {
      console.error([...faults, await describePages(pages)].join("\n"));
      throw error;
    } finally {
      await Promise.allSettled(pages.map((page) => page.context().close()));
      await server.stop();
    }
  });
}
