// Each player in their own language, in one room.
import assert from "node:assert/strict";
import { readLanguages } from "../../scripts/messages.js";
import { assertAccessible } from "../support/accessibility.js";
import { button, field, press, see } from "../support/actions.js";
import { NARROW_PHONE, PHONE, PROJECTOR } from "../support/browser.js";
import { newGroup } from "../support/groups.js";
import { assign, newSet, pupil, signInWithSlip } from "../support/homework.js";
import { scenario } from "../support/scenario.js";

const LANGUAGES = readLanguages();
const SUM = { format: "COUNTDOWN_FORMAT_EVERYONE", puzzles: [{ tiles: [50, 3, 6, 2], target: 156 }] };

/** The translation of the message of this area that has this English. */
function said(code, area, english) {
  const id = Object.keys(LANGUAGES.en).find((id) => id.startsWith(area) && LANGUAGES.en[id] === english);
  return LANGUAGES[code][id];
}

async function join(page, room, name) {
  await page.goto(`/${room}`);
  await page.locator("main input:not([type])").first().fill(name);
  await page.keyboard.press("Enter");
  await page.locator(".room-code").waitFor();
  return page;
}

async function answer(page, text) {
  await page.locator(".game-actions input").fill(text);
  await page.keyboard.press("Enter");
}

/** Makes every word of English half as long again. */
async function lengthenMessages(page) {
  const lengthen = () => {
    const longer = (message) => {
      if (typeof message === "string") return message.replace(/[aeiou]/g, "$&$&").replace(/[st]\b/g, "$&e");
      return message.map((part) => ({
        ...part,
        ...(part.type === 0 && { value: longer(part.value) }),
        ...(part.children && { children: longer(part.children) }),
        ...(part.options && {
          options: Object.fromEntries(
            Object.entries(part.options).map(([key, { value }]) => [key, { value: longer(value) }]),
          ),
        }),
      }));
    };
    const done = (globalThis.lengthened ??= new Set());
    globalThis.MESSAGES.texts.forEach((message, at, texts) => {
      if (!done.has(at)) texts[at] = longer(message);
      done.add(at);
    });
  };
  await page.route("**/assets/messages-en*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ contentType: "text/javascript", body: `${await response.text()};(${lengthen})()` });
  });
  return page;
}

/** Runs in the page. The texts that stick out of the screen, or of a box that hides or has no room for them. */
function cutOffTexts() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const cut = [];
  while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    if (!data.trim() || !parent.checkVisibility() || parent.closest(".visually-hidden, option, bdi, svg"))
      continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const { left, right, width } = range.getBoundingClientRect();
    for (let box = parent; box && width > 0; box = box.parentElement) {
      const { overflowX, clipPath } = getComputedStyle(box);
      if (/auto|scroll/.test(overflowX) || clipPath !== "none") break;
      const edge = box.getBoundingClientRect();
      const holds = overflowX !== "visible" || box.matches("html, .button, .card, .chip, .segmented label");
      if (holds && (left < edge.left - 1 || right > edge.right + 1)) cut.push(data);
    }
  }
  return cut;
}

async function assertNothingCutOff(page) {
  await page.locator("main :is(h1, button)").first().waitFor({ state: "attached" });
  await page.evaluate(() => document.fonts.ready.then(() => undefined));
  assert.deepEqual(await page.evaluate(cutOffTexts), [], page.url());
}

async function assertNoPageIsCutOff(server, openPhone) {
  const page = await openPhone();
  for (const game of [
    { lock: { house: true } },
    { number: { mode: "NUMBER_MODE_HIGHER_LOWER", house: true } },
    { countdown: SUM },
  ]) {
    const { code, host } = await server.newRoom({ ...game, hints: true });
    const player = await join(await openPhone(), code, "Ada");
    await server.seat(code, "Bob");
    await assertNothingCutOff(player);
    await host("StartMatch");
    await player.locator(".game-actions, .keypad").first().waitFor();
    await assertNothingCutOff(player);
    await host("EndRound");
    await player.locator(".podium, .round-summary").first().waitFor();
    await assertNothingCutOff(player);
  }
  await page.goto("/me");
  await page.locator("main input:not([type])").first().fill("Cy");
  await page.keyboard.press("Enter");
  for (const path of "me host computer login daily train tournaments ratings groups teach solver trick lab code"
    .split(" ")
    .concat("")) {
    await page.goto(`/${path}`);
    await page.locator(".waiting").first().waitFor({ state: "detached" });
    await assertNothingCutOff(page);
  }
}

export function languageTests() {
  scenario("three languages play one round, each with its own words and digits", async ({ server, open }) => {
    const { code, host } = await server.newRoom({ countdown: SUM }, { policy: { language: "de" } });
    const amira = await join(await open({ ...PHONE, locale: "ar-EG" }), code, "أميرة");
    const oksana = await open({ ...PHONE, locale: "uk" });
    const fetched = [];
    oksana.on("request", (request) => fetched.push(...(request.url().match(/messages-\w+/) ?? [])));
    await join(oksana, code, "Oksana");
    const screen = await open({ ...PROJECTOR, locale: "fr" });
    await screen.goto(`/${code}/screen`);
    await screen.locator("html[lang=de] .screen").waitFor();
    await host("StartMatch");

    await answer(oksana, "50 : 3");
    await see(oksana, LANGUAGES.uk["refusal.INEXACT_DIVISION.step"].replace("{step}", "50 ÷ 3"));
    assert.deepEqual([...new Set(fetched)], ["messages-uk"]);
    assert.equal(await amira.locator("html").getAttribute("dir"), "rtl");
    const tiles = amira.locator("main button").filter({ hasText: /^(50|3|6|2)$/ });
    const places = await tiles.evaluateAll((all) =>
      all.map((tile) => [tile.getBoundingClientRect().x, tile.textContent]),
    );
    assert.deepEqual(
      places
        .slice(0, 3)
        .sort(([a], [b]) => a - b)
        .map(([, text]) => text),
      ["50", "3", "6"],
    );
    await assertAccessible(amira);
    await amira.locator(".game-actions input").fill("٥٠×٣=١٥٠؛");
    assert.equal(await amira.locator(".game-actions input").inputValue(), "50×3=150;");
    await answer(amira, "٥٠×٣+٦");
    await answer(oksana, "50*3+6");
    await see(amira, "50 × 3 + 6");
    const { scores } = (await host("GetRoom")).room.match_result;
    assert.deepEqual(
      scores.map(({ points }) => points),
      [10, 10],
    );
  });

  scenario(
    "a chosen language outlasts the page, and becomes that of the host's room",
    async ({ server, open }) => {
      const page = await open({ ...PHONE, locale: "pt-BR" });
      await page.goto("/host");
      await field(page, "Language").selectOption("es");
      await field(page, said("es", "players", "Your name")).fill("Ana");
      await press(page, said("es", "room.host", "Create room"));
      const code = await page.locator(".room-code").innerText();
      const { room } = await (await server.newPlayer("Bob"))("GetRoom", { room: code });
      assert.equal(room.policy.language, "es");
      const tab = await page.context().newPage();
      await tab.goto("/");
      await button(tab, said("es", "account.home", "Join")).waitFor();
    },
  );

  scenario("a refusal's cause and its numbers are in the player's language", async ({ server, open }) => {
    const group = await newGroup(server, ["Ada King"]);
    const teacher = await group.signIn(await open(PHONE));
    await teacher.evaluate(() => sessionStorage.setItem("parlour.language", '"es"'));
    await teacher.reload();
    await press(teacher, said("es", "teach", "Add names"));
    await teacher.locator("textarea").fill("Sam Orr\nZoe Li\n#N/A");
    await press(teacher, said("es", "teach", "Check the names"));
    await see(teacher, LANGUAGES.es["refusal.detail.no_name_in_row"]);

    await teacher.goto("/solver?tiles=10+100");
    await teacher.getByLabel(LANGUAGES.es["tools.solver.target"]).fill("1.000");
    await teacher.keyboard.press("Enter");
    await see(teacher, /100 × 10|10 × 100/);

    const { code } = await server.newRoom({ lock: { house: true } });
    const guest = await open({ ...PHONE, locale: "ar" });
    await guest.goto(`/${code}`);
    await guest
      .locator("main input:not([type])")
      .first()
      .evaluate((input) => input.removeAttribute("maxlength"));
    await guest.locator("main input:not([type])").first().fill("ب".repeat(30));
    await guest.keyboard.press("Enter");
    await see(guest, "فيه 30 حرفًا");
  });

  scenario("homework whose solutions must wait is listed without English", async ({ server, open }) => {
    const group = await newGroup(server, ["Ada"]);
    const id = await assign(group, { puzzleSet: await newSet(group), solutionsAfterDue: true });
    await (
      await pupil(server, group, "Ada")
    )(id, "4 + 5");
    const page = await signInWithSlip(await open(), group.codes.Ada);
    await page.evaluate(() => sessionStorage.setItem("parlour.language", '"fr"'));
    await page.goto(`/homework/${id}`);
    await see(page, "4 5 6 = 26");
  });

  scenario("the name shown for a removed player is in the page's language", async ({ server, open }) => {
    const { code, host } = await server.newRoom({ countdown: SUM });
    await server.seat(code, "Rude");
    const page = await join(await open({ ...PROJECTOR, locale: "fr" }), code, "Zoé");
    await host("RemovePlayer", { player: "Rude" });
    await see(page, LANGUAGES.fr["api.a_removed_player"]);
    await page.reload();
    await see(page, LANGUAGES.fr["api.a_removed_player"]);
    assert.doesNotMatch(await page.locator("body").innerText(), /removed player/);
  });

  scenario("a lengthened language is nowhere cut off at 320 px", ({ server, open }) =>
    assertNoPageIsCutOff(server, async () => lengthenMessages(await open(NARROW_PHONE))),
  );

  // Their letters and their words are the widest of the real languages.
  for (const locale of ["uk", "de"]) {
    scenario(`${locale} is nowhere cut off at 320 px`, ({ server, open }) =>
      assertNoPageIsCutOff(server, () => open({ ...NARROW_PHONE, locale })),
    );
  }
}
