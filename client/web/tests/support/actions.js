// What a person does on a page. Controls are found by the names that a screen reader would give.

import { readFile } from "node:fs/promises";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const field = (page, label) => page.getByLabel(label, { exact: true });
export const toggle = (page, name) => page.getByRole("switch", { name, exact: true });
export const heading = (page, name) => page.getByRole("heading", { name });
export const list = (page, name) => page.getByRole("list", { name, exact: true });
export const row = (page, name) => page.getByRole("row", { name });
export const follow = (page, name) => page.getByRole("link", { name }).click();
export const gone = (page, text) => page.getByText(text).first().waitFor({ state: "detached" });

/** All of "localStorage" or "sessionStorage", as text. */
export const stored = (page, storage) => page.evaluate((name) => JSON.stringify(globalThis[name]), storage);
export const tabLogin = (page) => page.evaluate(() => JSON.parse(sessionStorage.getItem("parlour.login")));

/** Opens an address in a new tab of this page's browser. */
export async function newTab(page, path) {
  const tab = await page.context().newPage();
  await tab.goto(path);
  return tab;
}

/** Follows the page's link to its projector, and gives the tab that opens. */
export async function projectorOf(page) {
  const [screen] = await Promise.all([page.context().waitForEvent("page"), follow(page, "Projector")]);
  return screen;
}

/** Waits until this text is visible. */
export function see(scope, text) {
  return scope.getByText(text).filter({ visible: true }).first().waitFor();
}

/** Whether all of it can be seen without scrolling. */
export async function isOnScreen(locator) {
  const { y, height } = await locator.boundingBox();
  return y >= 0 && y + height <= locator.page().viewportSize().height;
}

/** Presses these buttons in order. A busy button ignores presses, so it waits for that to pass. */
/** Presses a control that saves a file, and gives the file. */
export async function download(control) {
  const [saved] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return { name: saved.suggestedFilename(), text: await readFile(await saved.path(), "utf8") };
}

export async function press(page, ...names) {
  for (const name of names) await button(page, name).and(page.locator(":not([aria-busy=true])")).click();
}

export async function join(page, code, name) {
  await page.goto(`/${code}`);
  return joinAs(page, name);
}

/** Fills in the form at a room's address. */
export async function joinAs(page, name) {
  await field(page, "Your name").fill(name);
  await press(page, "Join");
  await page.locator(".room-code").waitFor();
  return page;
}

const PLAIN_PRESETS = { Lock: "Classic", Number: "Magic lists", Countdown: "Head to head" };

/**
 * Makes a room on the host page, and gives its code. Without a preset it has the game's defaults. `options` fills in number fields by their labels, and
 * `switches` are turned on.
 */
export async function hostRoom(page, name, { game, preset, options = {}, switches = [], password }) {
  await page.goto("/host");
  await page.getByRole("radio", { name: game, exact: true }).check();
  await page.getByRole("radio", { name: new RegExp(`^${preset ?? PLAIN_PRESETS[game]}`) }).check();
  for (const summary of ["Options", "More options"]) await page.getByText(summary, { exact: true }).click();
  for (const [label, value] of Object.entries(options)) await field(page, label).fill(String(value));
  for (const name of switches) await toggle(page, name).check();
  if (password) {
    await page.getByRole("switch", { name: "Private room" }).check();
    await field(page, "Room password").fill(password);
  }
  await field(page, "Your name").fill(name);
  await press(page, "Create room");
  return page.locator(".room-code").innerText();
}

/** Waits for the line that says what to do. */
export function seeStatus(page, text) {
  return see(page.locator(".status-text"), text);
}

export function seePodium(page, name) {
  return see(list(page, "Podium"), name);
}

export async function setLock(page, combination) {
  await button(page, "Set lock").waitFor();
  await press(page, ...combination, "Set lock");
}

export async function tryLock(page, combination) {
  await button(page, "Try").waitFor();
  await press(page, ...combination, "Try");
}

export function seeClue(page, clue) {
  return list(page, "Tries").getByRole("img", { name: clue }).first().waitFor();
}

const OPERATORS = { "+": "Plus", "-": "Minus", "−": "Minus", "×": "Times", "÷": "Divided by" };

/** Taps out one step of a Countdown solution, such as "6 × 11 = 66". */
export async function tapStep(page, step) {
  const [left, sign, right] = step.split(" ");
  const tile = (value, pressed) =>
    page.getByRole("button", { name: `Tile ${value}`, exact: true, pressed }).first();
  // The tile that the last step made is already selected.
  if ((await tile(left, true).count()) === 0) await tile(left, false).click();
  await press(page, OPERATORS[sign]);
  await tile(right, false).click();
}

/**
 * Presses a button, and whatever is in the same place a moment later. The page times the second tap, so that
 * a busy machine cannot stretch the gap.
 */
export async function tapTwice(page, name, gapMs = 200) {
  await page.evaluate((gapMs) => {
    globalThis.secondTap = new Promise((resolve) => {
      const again = ({ clientX, clientY }) =>
        setTimeout(
          () => resolve(document.elementFromPoint(clientX, clientY).closest("button, a")?.click()),
          gapMs,
        );
      addEventListener("click", again, { once: true, capture: true });
    });
  }, gapMs);
  await press(page, name);
  await page.evaluate(() => globalThis.secondTap);
}

/** Joins from the home page, so that Back leads there without loading anything. */
export async function joinFromHome(page, code, name) {
  await page.goto("/");
  await field(page, "Room code").fill(code);
  await press(page, "Join");
  return joinAs(page, name);
}

export async function findQuickMatch(page, name, status = "Waiting for another player") {
  await page.goto("/");
  await press(page, "Quick match: Lock");
  await field(page, "Your name").fill(name);
  await press(page, "Find a match");
  await seeStatus(page, status);
  return page;
}

export async function shareDevice(page, game, preset, names) {
  await page.goto(`/host?game=${game}`);
  await page.getByRole("radio", { name: preset }).check();
  await toggle(page, "One device, passed round").check();
  for (const [index, name] of names.entries()) {
    if (index >= 2) await press(page, "Add a player");
    await field(page, `Player ${index + 1}`).fill(name);
  }
  await press(page, "Create room", "Start");
}

export async function startTraining(page) {
  await page.goto("/train");
  await field(page, "Your name").fill("Ada");
  await press(page, "Start training");
  await see(page, "Round 1 of 10");
}
