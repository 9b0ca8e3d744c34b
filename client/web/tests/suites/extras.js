// Ratings, replays, the solver and the mind-reading trick.
import { button, field, heading, list, press, see } from "../support/actions.js";
import { finishedMatch } from "../support/rooms.js";
import { scenario } from "../support/scenario.js";

/** Answers every list truthfully, except for list number `lie`. */
async function answerLists(page, number, lie) {
  const [, first, last] = /List (\d+) of (\d+)/i.exec(
    await heading(page, "Is your number here?").innerText(),
  );
  for (let shown = Number(first); shown <= Number(last); shown++) {
    await heading(page, `List ${shown} of`).waitFor();
    const numbers = await list(page, `Numbers in list ${shown}`).getByRole("listitem").allInnerTexts();
    await press(page, numbers.includes(String(number)) !== (shown === lie) ? "Yes" : "No");
  }
}

export function extrasTests() {
  scenario("the ratings lead to a player's matches, and those to a replay", async ({ server, open }) => {
    await finishedMatch(server);
    const page = await open();
    await page.goto("/ratings");
    await page.getByRole("link", { name: /^1 Bob.*1662/ }).click();
    await field(page, "Your name").fill("Ada");
    await press(page, "Continue");
    await page.getByRole("link", { name: /Beat Sam.*\+162/ }).click();
    await see(page, "started a match");
    await press(page, "Next step");
    await heading(page, "Round 1 of 1").waitFor();
    await press(page, "Next result");
    await see(page, "Opened in 2");
    await see(list(page, "Scores"), "24");
    await press(page, "Previous step");
    await see(page, "Bob opened the lock");
    await list(page, "Scores").getByText("24").waitFor({ state: "hidden" });
  });

  scenario("the solver solves, and the checker marks a fault", async ({ open }) => {
    const page = await open();
    await page.goto("/solver?tiles=6+11");
    await field(page, "Number 3").fill("2");
    await field(page, "Target").fill("68");
    await press(page, "Solve");
    await see(page, "66 + 2 = 68");
    await field(page, "Your working").fill("6 × 11 + 7");
    await press(page, "Check");
    await see(page.locator("mark"), /^7$/);
    await field(page, "Your working").fill("6 x 11");
    await press(page, "Check");
    await see(page, "= 66. 2 away.");
    await field(page, "Target").fill("0");
    await press(page, "Solve");
    await page.getByRole("alert").waitFor();
  });

  scenario("the trick finds a number over a reload, and then a lie", async ({ open }) => {
    const page = await open();
    await page.goto("/trick");
    await press(page, "I have a number");
    await button(page, "Yes").waitFor();
    await page.reload();
    await answerLists(page, 42);
    await heading(page, "Your number is 42").waitFor();

    await press(page, "Start again");
    await page.getByRole("switch", { name: "Let me lie once" }).check();
    await press(page, "I have a number");
    await answerLists(page, 7, 3);
    await heading(page, "Your number is 7").waitFor();
    await see(page, "you lied about list 3");
  });
}
