// A tab is one player, and changes only when a person says so.
import assert from "node:assert/strict";
import { assertAccessible } from "../support/accessibility.js";
import {
  button,
  field,
  follow,
  heading,
  join,
  list,
  newTab,
  press,
  row,
  see,
  stored,
  tabLogin,
} from "../support/actions.js";
import { NARROW_PHONE } from "../support/browser.js";
import { joinWithSlip, newGroup, saveKey, SOLUTION } from "../support/groups.js";
import { finishedMatch } from "../support/rooms.js";
import { scenario } from "../support/scenario.js";

const isEnded = (server, token) =>
  assert.rejects(server.call("PlayerService/GetPlayer", {}, token), /unauthenticated/);

async function accountNames(server) {
  const { accounts = [] } = await server.call("AdminService/ListAccounts", {}, server.adminToken);
  return accounts.map(({ player }) => player.name);
}

async function seatedNames({ host }) {
  return (await host("GetRoom")).room.seats.map(({ player }) => player.name);
}

/** Signing out forgets the player at once, and tells the server meanwhile. */
async function signingOut(page, action) {
  await Promise.all([page.waitForResponse(/SignOut$/), action()]);
}

export function identityTests() {
  scenario(
    "Grace, who has the Chromebook after Alan, gets her own seat and points",
    async ({ server, open }) => {
      const group = await newGroup(server, ["Alan", "Grace"]);
      const room = await group.newRoom();
      const alan = await joinWithSlip(await open(NARROW_PHONE), room.code, group.codes.Alan);
      await button(alan, "Not Alan?").waitFor();
      await assertAccessible(alan);
      const { token } = await tabLogin(alan);
      await alan.close();

      const grace = await newTab(alan, "/me");
      await field(grace, "Your name").waitFor();
      assert.doesNotMatch(await grace.locator("body").innerText(), /Alan/);
      assert.ok(!(await stored(grace, "localStorage")).includes(token));
      await grace.goto(`/${room.code}`);
      await field(grace, "Your passcode").waitFor();
      assert.equal(await field(grace, "Your name").count(), 0);
      await assertAccessible(grace);

      await grace.goto("/");
      await field(grace, "Room code").fill(group.codes.Grace.toLowerCase());
      await press(grace, "Join");
      await see(grace, "until this tab closes");
      await see(list(grace, "Your games"), room.code);
      await field(grace, "Room code").fill(room.code);
      await press(grace, "Join");
      await button(grace, "Not Grace?").waitFor();
      await press(grace, "Join");
      await heading(grace, "Welcome, Grace").waitFor();
      await room.host("StartMatch");
      await field(grace, "Type your working").fill(SOLUTION);
      await press(grace, "Submit");
      await see(grace, "Done");
      await room.host("EndRound");
      await list(grace, "Podium").waitFor();
      await grace.goto(`/groups/${group.id}`);
      await row(grace, /^1st Grace You · 1 round 10$/).waitFor();
      const { members } = (await group.call("GroupService/GetGroup", { group: group.id })).group;
      assert.equal(members.find(({ player }) => player.name === "Alan").points ?? 0, 0);
    },
  );

  scenario("a guest whose name is taken in a room types another", async ({ server, open }) => {
    const { code } = await server.newRoom({ countdown: {} });
    await server.seat(code, "Alex");
    const page = await open();
    await page.goto(`/${code}`);
    await field(page, "Your name").fill("Alex");
    await press(page, "Join");
    await see(page, /is already called Alex/);
    const { id } = await tabLogin(page);
    await field(page, "New name").fill("Alex Brown");
    await press(page, "Join");
    await heading(page, "Welcome, Alex Brown").waitFor();
    assert.equal((await tabLogin(page)).id, id);
  });

  scenario("“Not Alan?” and another's code each end Alan's sign-in", async ({ server, open }) => {
    const group = await newGroup(server, ["Alan", "Grace"]);
    const room = await group.newRoom();
    const page = await joinWithSlip(await open(), room.code, group.codes.Alan);
    const first = await tabLogin(page);
    await signingOut(page, () => press(page, "Not Alan?", "Sign out"));
    await field(page, "Your passcode").waitFor();
    await isEnded(server, first.token);

    await joinWithSlip(page, room.code, group.codes.Alan, { ownDevice: true });
    const second = await newTab(page, `/${room.code}`);
    await heading(second, "Welcome, Alan").waitFor();
    const kept = await tabLogin(second);
    await signingOut(second, () => second.goto(`/login#${group.codes.Grace}`));
    await see(second, "Hello, Grace!");
    await field(page, "Your passcode").waitFor();
    await isEnded(server, kept.token);
    await see(await newTab(page, "/"), "Not signed in");
    assert.deepEqual(await seatedNames(room), ["Alan"]);
  });

  scenario("signing out reaches a tab that is in a room, and the seat waits on any device", async (tools) => {
    const { server, open } = tools;
    const group = await newGroup(server, ["Grace"]);
    const room = await group.newRoom({ private: true });
    const playing = await joinWithSlip(await open(), room.code, group.codes.Grace);
    const { token } = await tabLogin(playing);
    const other = await newTab(playing, `/login?next=/me#${group.codes.Grace}`);
    await press(other, "Sign out");
    await signingOut(playing, () => press(other.getByRole("dialog"), "Sign out"));
    await field(playing, "Your passcode").waitFor();
    await isEnded(server, token);

    const phone = await open();
    await phone.goto(`/login#${group.codes.Grace}`);
    await follow(phone, "Return as Grace");
    await heading(phone, "Welcome, Grace").waitFor();
  });

  scenario("a typed name makes a guest or offers one, and no guest is dropped", async ({ server, open }) => {
    const group = await newGroup(server, ["Alan"]);
    const page = await open(NARROW_PHONE);
    await page.goto(`/login?next=/me#${group.codes.Alan}`);
    await button(page, "Not Alan?").waitFor();
    const member = await tabLogin(page);
    const tab = await newTab(page, "/me");
    const ids = [];
    for (const name of ["Alan", ...Array.from({ length: 12 }, (_, index) => `Guest ${index + 1}`)]) {
      await field(tab, "Your name").fill(name);
      await press(tab, "Continue");
      await heading(tab, "Your player").waitFor();
      ids.push((await tabLogin(tab)).id);
      await press(tab, `Not ${name}?`);
    }
    assert.notEqual(ids[0], member.id);

    await field(tab, "Your name").fill("alan");
    await press(tab, "Continue");
    await see(tab, "Is that you?");
    await assertAccessible(tab);
    await press(tab, "Continue as Alan");
    await heading(tab, "Your player").waitFor();
    assert.equal((await tabLogin(tab)).id, ids[0]);
    await press(tab, "Not Alan?");
    await field(tab, "Your name").fill("Alan");
    await press(tab, "Continue", "No, I am somebody else");
    await heading(tab, "Your player").waitFor();
    assert.ok(![member.id, ...ids].includes((await tabLogin(tab)).id));
  });

  scenario("a guest who closed the tab chooses their seat on the first page", async ({ server, open }) => {
    const { code } = await server.newRoom({});
    const page = await join(await open(), code, "Ada");
    await page.close();
    const tab = await newTab(page, "/");
    await see(tab, "Not signed in");
    await tab.getByRole("button", { name: "Return as Ada" }).click();
    await heading(tab, "Welcome, Ada").waitFor();
  });

  scenario("a class's room offers both ways in if its code cannot be checked", async ({ server, open }) => {
    const group = await newGroup(server, ["Grace"]);
    const room = await group.newRoom();
    const page = await open();
    const refusal = {
      status: 429,
      headers: { "parlour-reason": "RATE_LIMITED" },
      json: { code: "resource_exhausted" },
    };
    await page.route(/CheckRoomCode$/, (route) => route.fulfill(refusal));
    await page.goto(`/${room.code}`);
    await field(page, "Your name").waitFor();
    await follow(page, "I have a passcode");
    await field(page, "Your passcode").fill(group.codes.Grace);
    await press(page, "Sign in");
    await button(page, "Not Grace?").waitFor();
    await press(page, "Join");
    await heading(page, "Welcome, Grace").waitFor();
  });

  scenario("logins that 1.1.0 saved are kept, except that nobody can choose a member", async (tools) => {
    const { server, open } = tools;
    const group = await newGroup(server, ["Alan"], { keySaved: false });
    const alan = await server.call("PlayerService/SignIn", { code: group.codes.Alan });
    const kit = await server.call("PlayerService/CreatePlayer", { name: "Kit" });
    const saved = ({ player, token }, flags) => ({ id: player.id, name: player.name, token, ...flags });
    const logins = [saved(alan, { fromCode: true }), saved(kit), saved(group.teacher, { organiser: true })];
    const page = await open(NARROW_PHONE);
    await page.goto("/server-info.json");
    await page.evaluate((old) => localStorage.setItem("parlour.logins", JSON.stringify(old)), logins);

    await page.goto("/me");
    await page.waitForFunction(() => !localStorage.getItem("parlour.logins"));
    await button(page, "Continue as Kit").waitFor();
    assert.equal(await page.getByRole("button", { name: /as (Alan|Ms Lee)/ }).count(), 0);
    assert.ok(!(await stored(page, "localStorage")).includes(alan.token));

    // Until she has saved the key, closing the tab must not lose her the class.
    await page.goto("/");
    await button(page, "I am Ms Lee: get my key").waitFor();
    await assertAccessible(page);
    await press(page, "I am Ms Lee: get my key", "Later");
    await see(page, "You have not saved your organiser key");
    await page.close();
    const later = await newTab(page, "/groups");
    await press(later, "I am Ms Lee: get my key");
    assert.equal(await saveKey(later), group.key);
    await see(list(later, "Your groups"), "Class 7B");
    assert.ok(!(await stored(later, "localStorage")).includes(group.teacher.token));
  });

  scenario("the ratings, the trick and the tools make no account", async ({ server, open }) => {
    await finishedMatch(server);
    const before = await accountNames(server);
    const page = await open();
    await page.goto("/ratings");
    await see(page, "Bob");
    await page.goto("/trick");
    await press(page, "I have a number", "Yes");
    await heading(page, "List 2 of").waitFor();
    await page.goto("/solver?tiles=6+11+2&target=68");
    await press(page, "Solve");
    await see(page, "66 + 2 = 68");
    assert.deepEqual(await accountNames(server), before);
  });

  scenario(
    "the server's password is asked once",
    async ({ open }) => {
      const page = await open();
      await page.goto("/ratings");
      await field(page, "Your name").fill("Ada");
      await press(page, "Continue");
      await field(page, "Server password").fill("sesame");
      await press(page, "Continue");
      await see(page, "Nobody has a Lock rating yet");
      await page.goto("/host");
      await press(page, "Create room");
      const code = await page.locator(".room-code").innerText();
      await join(await newTab(page, "/"), code, "Bob");
      await heading(await newTab(page, `/${code}/screen`), "2 players").waitFor();
    },
    ["--password", "sesame"],
  );
}
