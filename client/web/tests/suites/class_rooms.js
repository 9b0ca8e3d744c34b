// A class's rooms, names and marks belong to its teacher.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { assertAccessible } from "../support/accessibility.js";
import {
  button,
  field,
  follow,
  gone,
  heading,
  hostRoom,
  join,
  joinAs,
  list,
  press,
  projectorOf,
  row,
  see,
  seePodium,
  seeStatus,
  toggle,
} from "../support/actions.js";
import { NARROW_PHONE, PROJECTOR } from "../support/browser.js";
import { downloadMarks, joinWithSlip, newGroup, SOLUTION, typeKey } from "../support/groups.js";
import { lockMove } from "../support/rooms.js";
import { scenario } from "../support/scenario.js";

const ANSWER = { countdown: { answer: SOLUTION } };

/** Ada alone scores 10 in each of `played` rounds of a match of `rounds`. */
async function adaPlays(group, { rounds = 1, played = rounds } = {}) {
  const room = await group.newRoom({ rounds, waitForHost: true });
  const ada = await group.seat(room.code, "Ada");
  await room.host("StartMatch");
  for (let round = 1; round <= played; round++) {
    if (round > 1) await room.host("EndRound");
    await ada("SubmitMove", ANSWER);
  }
  return room;
}

export function classRoomTests() {
  scenario("a teacher sees who is missing, and then 32 pupils at once, stuck first", async (tools) => {
    const names = Array.from({ length: 33 }, (_, at) => `Pupil ${at + 1}`);
    const group = await newGroup(tools.server, names);
    const room = await group.newRoom();
    const teacher = await group.signIn(await tools.open({ viewport: { width: 1366, height: 650 } }));
    await teacher.goto(`/${room.code}`);
    await see(teacher, "Missing: 33 of 33");
    const pupils = [];
    for (const name of names.slice(0, 32)) pupils.push(await group.seat(room.code, name));
    await see(teacher, "Missing: 1 of 33");
    await see(list(teacher, "Missing"), "Pupil 33");

    const screen = await projectorOf(teacher);
    await room.host("StartMatch");
    await pupils[0]("SubmitMove", { countdown: { answer: "13 + 13" } });
    await pupils[1]("SubmitMove", { countdown: { answer: "13 * 13" } });
    for (const pupil of pupils.slice(3)) await pupil("SubmitMove", ANSWER);
    await see(screen, "29 of 32 finished");
    assert.doesNotMatch(await screen.locator("body").innerText(), /away|13 [+×] 13/);

    await teacher.bringToFront();
    await see(teacher, "29 of 32 finished");
    const cards = list(teacher, "The class, stuck first").getByRole("listitem");
    const texts = (await cards.allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());
    assert.equal(texts.length, 32);
    assert.deepEqual(texts.slice(0, 4), [
      "Pupil 3 Thinking",
      "Pupil 2 139 away 13 × 13 = 169",
      "Pupil 1 4 away 13 + 13 = 26",
      "Pupil 4 Exact 13 + 13 + 4 = 30",
    ]);
    const last = await cards.last().boundingBox();
    assert.ok(last.y + last.height <= 650, `The last pupil ends at ${last.y + last.height} px.`);
    await assertAccessible(teacher);
  });

  scenario("a teacher leaves her room, no pupil takes it over, and she returns", async ({ server, open }) => {
    const group = await newGroup(server, ["Ada"]);
    const teacher = await group.signIn(await open(PROJECTOR));
    await follow(teacher, "Host a game");
    assert.equal(await toggle(teacher, "Admit guests").isChecked(), false);
    await press(teacher, "Create room");
    const code = await teacher.locator(".room-code").innerText();
    const ada = await joinWithSlip(await open(NARROW_PHONE), code, group.codes.Ada);
    await press(teacher, "Menu", "Leave room", "Leave room");
    await see(ada, "Ms Lee has left.");
    assert.equal(await ada.getByRole("button", { name: /^(Start|Manage)/ }).count(), 0);

    await list(teacher, "Your games").getByRole("link", { name: code }).click();
    await press(teacher, "Join");
    await heading(teacher, "Watching · 1").waitFor();
    await press(teacher, "Menu");
    await toggle(teacher, "Admit guests").click();
    await gone(ada, "Only members may join");
    const guest = await open(NARROW_PHONE);
    await guest.goto(`/${code}`);
    await press(guest, "I have no slip: join as a guest");
    await joinAs(guest, "Gran");
    await see(guest, "your points do not count");
    await assertAccessible(guest);
    await press(teacher, "Close", "Start");
    await see(ada, "Round 1 of");
    assert.equal(await ada.getByText(/has left\.|do not count/).count(), 0);
  });

  scenario(
    "the teacher sees who has a generated name, and her projector does not",
    async ({ server, open }) => {
      const group = await newGroup(server, ["Ada Lovelace"]);
      const room = await group.newRoom({ policy: { generatedNames: true } });
      const ada = await group.seat(room.code, "Ada Lovelace");
      const alias = (await ada("GetRoom")).room.seats[0].player.name;
      const teacher = await group.signIn(await open(PROJECTOR));
      await follow(teacher, room.code);
      await see(teacher.getByRole("listitem").filter({ hasText: alias }), "Ada Lovelace");
      const screen = await projectorOf(teacher);
      await see(screen, alias);
      assert.doesNotMatch(await screen.content(), /Lovelace/);
      await press(screen, "Start");
      await see(screen, "0 of 1 finished");
      assert.doesNotMatch(await screen.content(), /Lovelace/);
      await ada("SubmitMove", ANSWER);
      await seePodium(screen, alias);
      assert.doesNotMatch(await screen.content(), /Lovelace/);
      await teacher.bringToFront();
      assert.match((await downloadMarks(teacher)).text, /Ada Lovelace/);

      const board = await open(PROJECTOR);
      await board.goto(`/${room.code}/screen`);
      await field(board, "Organiser key").fill(group.key);
      await press(board, "Show it");
      await seePodium(board, alias);
    },
  );

  scenario("a seated teacher's projector draws neither her lock nor her tries", async ({ server, open }) => {
    const group = await newGroup(server, ["Ada"]);
    const config = { rounds: 1, clocks: false, lock: { mode: "LOCK_MODE_DUEL" } };
    const room = await group.newRoom({ config, spectate: false });
    const ada = await group.seat(room.code, "Ada");
    await room.host("StartMatch");
    await room.host("SubmitMove", lockMove("choose", "9753"));
    await ada("SubmitMove", lockMove("choose", "8642"));
    await room.host("SubmitMove", lockMove("attempt", "8624"));
    const screen = await group.signIn(await open(PROJECTOR));
    await screen.goto(`/${room.code}/screen`);
    await see(screen, "1 try");
    assert.doesNotMatch((await screen.locator("main").innerText()).replace(/\s/g, ""), /9753|8624/);
  });

  scenario(
    "a corrected name reaches an open chat, and a member's own new name stays outside",
    async (tools) => {
      const group = await newGroup(tools.server, ["Adda", "Bob"]);
      const room = await group.newRoom();
      const bob = await joinWithSlip(await tools.open(), room.code, group.codes.Bob);
      const adda = await group.seat(room.code, "Adda");
      await press(bob, "Chat");
      await adda("SendChat", { text: "hello" });
      await see(bob.getByRole("log"), "Adda hello");
      const teacher = await group.signIn(await tools.open());
      await press(teacher, "Manage Adda", "Correct name");
      await field(teacher, "New name").fill("Ada");
      await press(teacher, "Save");
      await see(bob.getByRole("log"), "Ada hello");
      await gone(bob, "Adda");

      await bob.goto("/me");
      await see(bob, "Outside your group, you appear under a made-up name");
      await press(bob, "Change name");
      await field(bob, "New name").fill("Emmy");
      await press(bob, "Save");
      await see(bob, "Outside your group, you appear as Emmy");
      await assertAccessible(bob);
      await bob.goto(`/${room.code}`);
      await heading(bob, "Welcome, Bob").waitFor();
    },
  );

  scenario("an unfinished match is listed, and its rounds are struck and counted again", async (tools) => {
    const group = await newGroup(tools.server, ["Ada", "Bob"]);
    const { code } = await adaPlays(group, { rounds: 3, played: 2 });
    const teacher = await group.signIn(await tools.open(NARROW_PHONE));
    await row(teacher, "Ada 2 rounds 20").waitFor();
    await list(teacher, "Matches").getByText("Rounds", { exact: true }).click();
    await press(teacher, `Strike round 2 of match 1 in ${code}`);
    await row(teacher, "Ada 1 round 10").waitFor();
    await see(teacher, "1 struck");
    await assertAccessible(teacher);
    await press(teacher, `Strike match 1 in ${code}`);
    await row(teacher, "Ada Not played yet 0").waitFor();
    await press(teacher, `Count again match 1 in ${code}`);
    await row(teacher, "Ada 2 rounds 20").waitFor();

    await teacher.goto("/ratings?hosted");
    await see(teacher, "Unfinished");
    const { name, text } = await downloadMarks(teacher);
    assert.match(name, new RegExp(`^marks-${code}-match-1-`));
    assert.match(text, /"Ada"[^]*"Bob"/);
  });

  scenario("dropping and deleting offer the sheet first, and can be undone", async ({ server, open }) => {
    const group = await newGroup(server, ["Ada", "Bob"]);
    const room = await adaPlays(group);
    const ada = await joinWithSlip(await open(), room.code, group.codes.Ada);
    const teacher = await group.signIn(await open(NARROW_PHONE));
    await press(teacher, "Manage Ada", "Drop from the group");
    await see(teacher, "Their 10 points from 1 round leave the table");
    assert.match((await downloadMarks(teacher.getByRole("dialog"))).text, /"Ada".*,10,"Class 7B",\r\n/);
    await assertAccessible(teacher);
    await press(teacher, "Drop");
    await ada.locator(".room-code").waitFor({ state: "hidden" });
    await row(teacher, "Ada").waitFor({ state: "hidden" });
    await press(teacher, "Restore Ada");
    await row(teacher, "Ada 1 round 10").waitFor();

    await press(teacher, "Delete group");
    await see(teacher, "the passcodes of its 2 members stop working");
    assert.match((await downloadMarks(teacher.getByRole("dialog"))).text, /"Ada"/);
    await press(teacher, "Delete", "Restore Class 7B");
    await row(teacher, "Ada 1 round 10").waitFor();
  });

  scenario("a member takes their marks, and asks the teacher to be forgotten", async ({ server, open }) => {
    const group = await newGroup(server, ["Ada", "Bob"]);
    await adaPlays(group);
    const ada = await open(NARROW_PHONE);
    await ada.goto(`/login?next=/me#${group.codes.Ada}`);
    const [download] = await Promise.all([ada.waitForEvent("download"), press(ada, "Download my data")]);
    const { marks } = JSON.parse(await readFile(await download.path(), "utf8"));
    assert.deepEqual(
      marks.map(({ points }) => points),
      [10],
    );
    await press(ada, "Forget me", "Ask my organiser");
    await see(ada, "has yet to answer");

    const teacher = await open(NARROW_PHONE);
    await teacher.goto(`/login#${group.key}`);
    await follow(teacher, "1 request to be forgotten");
    await row(teacher, "Ada 1 round 10").waitFor();
    await assertAccessible(teacher);
    await press(teacher, "Decline Ada");
    await list(teacher, "Requests to be forgotten").waitFor({ state: "hidden" });
    await ada.reload();
    await press(ada, "Forget me", "Ask my organiser");
    await see(ada, "has yet to answer");
    await teacher.reload();
    await press(teacher, "Forget Ada", "Erase");
    await row(teacher, "Ada").waitFor({ state: "hidden" });
    await ada.reload();
    await heading(ada, "Who is playing?").waitFor();

    await teacher.goto("/me");
    await press(teacher, "Forget me", "Erase my data");
    await teacher.getByRole("dialog").getByRole("alert").waitFor();
  });

  scenario("a club's ratings and tournament are shown to its own people only", async ({ server, open }) => {
    const group = await newGroup(server, ["Ada", "Bob"]);
    const room = await group.newRoom({
      config: { rounds: 1, clocks: false, lock: { mode: "LOCK_MODE_DUEL" } },
    });
    const [ada, bob] = [await group.seat(room.code, "Ada"), await group.seat(room.code, "Bob")];
    await room.host("StartMatch");
    for (const player of [ada, bob]) await player("SubmitMove", lockMove("choose", "1234"));
    await bob("SubmitMove", { lock: { giveUp: {} } });
    await ada("SubmitMove", lockMove("attempt", "1234"));
    const teacher = await group.signIn(await open(PROJECTOR));
    await follow(teacher, "Ratings");
    await teacher.getByRole("link", { name: /^1 Ada/ }).waitFor();
    const pupil = await open();
    await pupil.goto("/ratings");
    await see(pupil, "Nobody has a Lock rating yet");

    await teacher.goto("/tournaments");
    await field(teacher, "Tournament name").fill("Club Cup");
    await field(teacher, "Who may enter").selectOption({ label: "Class 7B" });
    await press(teacher, "Create tournament");
    const screen = await projectorOf(teacher);
    await pupil.goto(teacher.url());
    await field(pupil, "Your name").fill("Bob");
    await press(pupil, "Continue");
    await field(pupil, "Your passcode").fill(group.codes.Bob);
    await press(pupil, "Sign in", "Enter");
    await see(screen, "Bob");

    const board = await open(PROJECTOR);
    await board.goto(screen.url());
    await see(board, "This is shown only to its group.");
    await board.goto("/tournaments");
    await typeKey(board, group.key);
    await see(board, "Club Cup");
  });

  scenario("a host renames and removes somebody who has left, and lets a winner back in", async (tools) => {
    const host = await tools.open(PROJECTOR);
    const switches = ["Host without a seat"];
    const code = await hostRoom(host, "Ms Hill", { game: "Lock", options: { Rounds: 1 }, switches });
    const rude = await tools.server.seat(code, "Rudename");
    await rude("SendChat", { text: "rude words" });
    await rude("LeaveRoom");
    await host.getByText("Left the room · 1").click();
    await press(host, "Manage Rudename");
    await field(host, "Name in this room").fill("Polite");
    await press(host, "Rename");
    await gone(host, "Rudename");
    await press(host, "Remove from the room", "Remove");
    await gone(host, "rude words");

    const sam = await tools.server.seat(code, "Sam");
    const ada = await join(await tools.open(), code, "Ada");
    const screen = await projectorOf(host);
    await press(screen, "Start");
    await seeStatus(ada, "Sam");
    await sam("SubmitMove", lockMove("choose", "1234"));
    await button(ada, "Try").waitFor();
    await press(ada, ..."1234", "Try");
    await seePodium(screen, "Ada");
    await host.bringToFront();
    await press(host, "Manage Ada", "Remove from the room", "Remove");
    await gone(screen, "Ada");
    assert.equal(
      await screen
        .locator(".podium, .screen-headline")
        .getByText(/removed/)
        .count(),
      0,
    );
    await host.getByText("Removed · 2").click();
    await assertAccessible(host);
    await press(host, "Let back in Ada");
    await see(host, "Removed · 1");
    await press(ada, "Join again", "Join");
    await button(host, "Manage Ada").waitFor();
  });
}
