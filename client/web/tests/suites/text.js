// Whatever people type is shown as text, and never read as markup.
import assert from "node:assert/strict";
import { field, join, press, see, seePodium } from "../support/actions.js";
import { finishedMatch } from "../support/rooms.js";
import { scenario } from "../support/scenario.js";

const NAME = "<img id=x src=x>&amp;";
const MESSAGE = "<b id=x>bold</b><script id=x>document.title=1</script>";

async function assertShownAsText(page, text) {
  await see(page, text);
  assert.equal(await page.locator("#x").count(), 0);
}

export function textTests() {
  scenario("names and chat stay text on every page", async ({ server, open }) => {
    const { id, code, host } = await finishedMatch(server, NAME);
    const page = await join(await open(), code, "Ada");
    await seePodium(page, NAME);
    await press(page, "Chat");
    await field(page, "Message").fill(MESSAGE);
    await press(page, "Send");
    await host("SendChat", { text: `Host says ${MESSAGE}` });
    await see(page.getByRole("log"), `Ada ${MESSAGE}`);
    await assertShownAsText(page, `Host says ${MESSAGE}`);

    for (const path of [`/${code}/screen`, "/ratings"]) {
      await page.goto(path);
      await assertShownAsText(page, NAME);
    }
    await page.goto(`/replay/${id}/1`);
    await press(page, "Next result");
    await assertShownAsText(page, NAME);
  });
}
