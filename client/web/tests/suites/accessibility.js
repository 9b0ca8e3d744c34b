// Axe finds no serious fault on any page, in light or dark, and nothing overflows the narrowest phone.
import { assertAccessible } from "../support/accessibility.js";
import {
  button,
  field,
  follow,
  heading,
  join,
  joinAs,
  list,
  press,
  see,
  seeClue,
  seePodium,
  tryLock,
} from "../support/actions.js";
import { NARROW_PHONE, PROJECTOR } from "../support/browser.js";
import { finishedMatch, lockMove, solveDeal } from "../support/rooms.js";
import { scenario } from "../support/scenario.js";

/** Checks the page once this is on it. */
async function checkWith(locator) {
  await locator.first().waitFor();
  await assertAccessible(locator.page());
}

/** Starts a match in which Ada is on a phone, after Sam. A projector shows it. */
async function startShownMatch({ server, open }, config) {
  const room = await server.newRoom(config);
  const sam = await server.seat(room.code, "Sam");
  const page = await join(await open(NARROW_PHONE), room.code, "Ada");
  const screen = await open(PROJECTOR);
  await room.host("StartMatch");
  await screen.goto(`/${room.code}/screen`);
  await see(screen, "Round 1 of");
  return { room, sam, page, screen };
}

export function accessibilityTests() {
  scenario("the pages that lead to a room", async ({ server, open }) => {
    const { code } = await server.newRoom({});
    const page = await open(NARROW_PHONE);
    await page.goto("/");
    await checkWith(page.getByText(code));
    await page.goto(`/${code}`);
    await checkWith(field(page, "Your name"));
    await joinAs(page, "Ada");
    await page.goto("/host");
    await page.getByText("Options", { exact: true }).click();
    await checkWith(field(page, "Rounds"));
    await press(page, "Create room");
    await checkWith(button(page, "Start"));
    await press(page, "Menu");
    await checkWith(button(page, "Leave room"));
    await press(page, "Close", "Chat");
    await checkWith(field(page, "Message"));
    const screen = await open(PROJECTOR);
    await screen.goto(`/${code}/screen`);
    await checkWith(heading(screen, "1 player"));
  });

  scenario("Lock, and the pause between rounds", async (tools) => {
    const config = { rounds: 2, pauseSeconds: 600, lock: {} };
    const { room, sam, page, screen } = await startShownMatch(tools, config);
    await sam("SubmitMove", lockMove("choose", "1234"));
    await tryLock(page, "1243");
    await seeClue(page, "2 exact");
    await assertAccessible(page);
    await checkWith(screen.getByText("1 try"));
    await tryLock(page, "1234");
    for (const device of [page, screen]) await checkWith(device.getByText("Opened in 2"));
    await room.host("EndRound");
    await checkWith(button(page, "Set lock"));
  });

  scenario("magic lists", async (tools) => {
    const config = { rounds: 2, number: { guessSeconds: 0 } };
    const { room, sam, page, screen } = await startShownMatch(tools, config);
    await sam("SubmitMove", { number: { inList: true } });
    for (const device of [page, screen]) await checkWith(list(device, "Numbers in list 2"));
    await room.host("EndRound");
    await checkWith(button(page, "Yes"));
  });

  scenario("higher or lower", async (tools) => {
    const config = { number: { mode: "NUMBER_MODE_HIGHER_LOWER" } };
    const { sam, page } = await startShownMatch(tools, config);
    await sam("SubmitMove", { number: { choose: 7 } });
    await press(page, "9", "Guess");
    await checkWith(page.getByText("Lower than 9"));
    await press(page, "7", "Guess");
    await checkWith(page.getByText("The number was"));
  });

  scenario("Countdown, and the podium", async (tools) => {
    const { room, sam, page, screen } = await startShownMatch(tools, { countdown: {} });
    await checkWith(button(page, "Undo"));
    await assertAccessible(screen);
    const { expression } = await solveDeal(tools.server, room.host);
    await sam("SubmitMove", { countdown: { answer: expression } });
    for (const device of [page, screen]) {
      await seePodium(device, "Ada");
      await checkWith(device.getByText("Best solution"));
    }
  });

  scenario("ratings, replays, the solver and the trick", async ({ server, open }) => {
    await finishedMatch(server);
    const page = await open(NARROW_PHONE);
    await page.goto("/ratings");
    await checkWith(page.getByRole("link", { name: "Bob" }));
    await follow(page, "Bob");
    await checkWith(field(page, "Your name"));
    await field(page, "Your name").fill("Ada");
    await press(page, "Continue");
    await checkWith(page.getByRole("link", { name: "Beat Sam" }));
    await follow(page, "Beat Sam");
    await press(page, "Next result");
    await checkWith(page.getByText("Opened in 2"));

    await page.goto("/solver?tiles=6+11+2&target=68");
    await field(page, "Your working").fill("6 + 7");
    await press(page, "Solve", "Check");
    await see(page, "66 + 2 = 68");
    await checkWith(page.locator("mark"));

    await page.goto("/trick");
    await checkWith(button(page, "I have a number"));
    await press(page, "I have a number");
    await checkWith(button(page, "Yes"));
  });
}
