// What the server gives to a browser: the client's files, and the Connect protocol.
import { build } from "esbuild";
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { field, hostRoom, press, see } from "../support/actions.js";
import { PHONE } from "../support/browser.js";
import { until } from "../support/process.js";
import { scenario } from "../support/scenario.js";

/** The server compresses the files that are built into it, but not those of a web folder. */
async function compressedSize(request) {
  if (process.env.PARLOUR_WEB_FOLDER) return gzipSync(await (await request.response()).body()).length;
  return (await request.sizes()).responseBodySize;
}

export function deliveryTests() {
  scenario("a first visit is under 150 KB, all from the server", async ({ server, open, test }) => {
    const { code } = await server.newRoom({});
    // Ukrainian has the largest messages.
    for (const [path, locale] of [`/${code}`, "/"].flatMap((path) => [
      [path, "en-GB"],
      [path, "uk"],
    ])) {
      const page = await open({ ...PHONE, locale });
      const requests = [];
      page.on("request", (request) => requests.push(request));
      await page.goto(path);
      await page.locator("main input").first().waitFor();
      await page.evaluate(() => document.fonts.ready.then(() => undefined));

      let bytes = 0;
      for (const request of requests) {
        assert.equal(new URL(request.url()).origin, server.url);
        bytes += await compressedSize(request);
      }
      test.diagnostic(
        `A first visit to ${path} in ${locale} takes ${bytes} bytes in ${requests.length} requests.`,
      );
      assert.ok(bytes > 10_000 && bytes < 150_000, `${path} took ${bytes} bytes.`);
    }
  });

  scenario("the page links to the licence of every package that it holds", async ({ open }) => {
    const page = await open();
    await page.goto("/");
    const link = await page.getByRole("link", { name: "Third-party licences" }).getAttribute("href");
    const text = await (await page.request.get(link)).text();
    for (const words of [
      "\npreact 10",
      "\nuqr 0",
      "\n@codemirror/view 6",
      "Mozilla Public License",
      "PYTHON SOFTWARE FOUNDATION LICENSE",
      "The Connect Authors",
      "Buf Technologies",
      "Google Inc",
      "OPEN FONT LICENSE",
      "END OF TERMS",
    ])
      assert.ok(text.includes(words), words);
    assert.doesNotMatch(text, /\neslint /);
  });

  scenario(
    "--public-url is the address that a room shows",
    async ({ open }) => {
      const page = await open();
      await hostRoom(page, "Ada", { game: "Lock" });
      await see(page.locator(".invitation-address"), "192.168.1.20:8000");
    },
    ["--public-url", "http://192.168.1.20:8000"],
  );

  scenario("the host chooses among addresses, and gets advice until a device connects", async ({ open }) => {
    const page = await open();
    const info = { urls: ["http://10.0.0.5:7952", "http://192.168.1.20:7952"], reached: false };
    await page.route("**/server-info.json", (route) => route.fulfill({ json: info }));
    await page.clock.install();
    await hostRoom(page, "Ada", { game: "Lock" });
    await page.getByText("Use another address").click();
    await page.getByRole("radio", { name: "192.168.1.20" }).check();
    await page.reload();
    await see(page.locator(".invitation-address"), "192.168.1.20:7952");
    await page.getByText("Use another address").waitFor();
    const advice = page.getByText("No other device has connected yet");
    assert.equal(await advice.count(), 0);
    await until("the advice shows", async () => {
      await page.clock.runFor(46_000);
      return advice.isVisible();
    });
    info.reached = true;
    await advice.waitFor({ state: "hidden" });
  });

  scenario("a page whose script does not arrive says so, and can be tried again", async ({ open }) => {
    const page = await open();
    await page.goto("/");
    await page.route("**/assets/solver-*.js", (route) => route.abort(), { times: 1 });
    await page.getByRole("link", { name: "Solver" }).click();
    await press(page, "Try again");
    await field(page, "Target").waitFor();
  });

  for (const format of ["JSON", "binary"]) {
    scenario(`the stock connect-web client calls and is refused in ${format}`, async ({ open }) => {
      const entry = fileURLToPath(new URL("../support/stock_client.js", import.meta.url));
      const { outputFiles } = await build({ entryPoints: [entry], bundle: true, write: false });
      const page = await open();
      await page.goto("/");
      await page.evaluate(outputFiles[0].text);
      const { noToken, ...seen } = await page.evaluate(
        (binary) => globalThis.callWithStockClient(binary),
        format === "binary",
      );

      assert.deepEqual(seen, {
        name: "Zoë",
        digits: 5,
        revision: 1n,
        shortAttempt: {
          code: "InvalidArgument",
          reason: "WRONG_LENGTH",
          message: "This lock has 5 digits, and you gave 3.",
        },
      });
      assert.deepEqual([noToken.code, noToken.reason], ["Unauthenticated", "BAD_TOKEN"]);
    });
  }
}
