// The lock lab, and the page that an alert links to.
import assert from "node:assert/strict";
import { after, before } from "node:test";
import { assertAccessible } from "../support/accessibility.js";
import { field, heading, press, see } from "../support/actions.js";
import { startNtfy } from "../support/ntfy.js";
import { lockMove } from "../support/rooms.js";
import { scenario } from "../support/scenario.js";

export function lockToolTests() {
  let ntfy;
  const alertFlags = [];
  before(async () => {
    ntfy = await startNtfy();
    alertFlags.push("--ntfy-url", ntfy.url);
  });
  after(() => ntfy.stop());

  scenario(
    "the lab plots strategies on a server with a password",
    async ({ open }) => {
      const page = await open();
      await page.goto("/lab");
      await field(page, "Your name").fill("Ada");
      await press(page, "Continue");
      await field(page, "Server password").fill("sesame");
      await press(page, "Continue");
      await see(page, "Each digit is from 0 to 9.");
      await field(page, "Digits").fill("5");
      assert.ok(await field(page, "Entropy").isDisabled());
      await press(page, "Crack the locks");
      await see(page.getByRole("alert"), "up to 10,000 codes");

      await field(page, "Digits").fill("3");
      await press(page, "Crack the locks");
      await heading(page, "Attempts to open 1,000 locks").waitFor();
      assert.equal(await page.getByRole("img", { name: "histogram" }).count(), 4);
      const sequential = page.getByRole("figure").filter({ hasText: "Sequential" });
      await see(sequential, /Theory\s*500\.5/);
      const counts = await sequential.locator("td:last-child").allTextContents();
      assert.equal(
        counts.reduce((sum, count) => sum + Number(count), 0),
        1000,
      );
      await assertAccessible(page);
    },
    ["--password", "sesame"],
  );

  scenario(
    "an alert's link allows and refuses more tries, but only at a press",
    async ({ server, open }) => {
      const room = await server.newRoom({ lock: { attemptLimit: 1 } });
      const sam = await server.seat(room.code, "Sam");
      const ada = await server.seat(room.code, "Ada");
      await sam("SetAlerts", { destination: { topic: "sams-lock" } });
      await room.host("StartMatch");
      await sam("SubmitMove", lockMove("choose", "1234"));
      const attempt = (combination) => ada("SubmitMove", lockMove("attempt", combination));
      const [alert] = await Promise.all([ntfy.nextAlert(), attempt("1111")]);
      const [link] = /http:\S+\/allow#\w+/.exec(alert);

      const page = await open();
      await page.goto(link);
      await page.waitForURL("/allow");
      await assert.rejects(attempt("2222"));
      await press(page, "Allow the same again");
      await see(page, "the same number of tries again");
      await attempt("2222");

      await page.goto(link);
      await field(page, "Or choose how many").fill("2");
      await press(page, "Allow that many");
      await see(page, "2 more tries");
      await attempt("3333");
      await page.goto(link);
      await press(page, "Refuse");
      await see(page.getByRole("alert"), "waiting for more attempts");
      await attempt("4444");
      await press(page, "Refuse");
      await see(page, "Refused.");

      await page.reload();
      await see(page, "Open the link in your message again");
      await page.goto(`/allow#${room.code}00`);
      await press(page, "Allow the same again");
      await see(page.getByRole("alert"), "That link is wrong");
    },
    alertFlags,
  );
}
