// An organiser's key, co-organisers, and recovery by the server's owner.
import assert from "node:assert/strict";
import { assertAccessible } from "../support/accessibility.js";
import {
  button,
  field,
  follow,
  heading,
  list,
  newTab,
  press,
  projectorOf,
  see,
  stored,
  tabLogin,
  toggle,
} from "../support/actions.js";
import { NARROW_PHONE, PROJECTOR } from "../support/browser.js";
import { joinWithSlip, newGroup, saveKey, startAfresh, typeKey } from "../support/groups.js";
import { scenario } from "../support/scenario.js";

export function organiserTests() {
  scenario("a teacher's key and a pupil's slip both work at a new address", async ({ server, open }) => {
    const page = await open(NARROW_PHONE);
    await page.context().grantPermissions(["clipboard-read"]);
    await page.goto("/groups");
    await field(page, "Organiser key").waitFor();
    assert.equal(await field(page, "Your name").count(), 0);
    await assertAccessible(page);
    await startAfresh(page, "I am a new organiser", "Ms Lee");
    await field(page, "Group name").fill("Class 7B");
    await field(page, "Names").fill("Grace");
    await press(page, "Check the names", "Create with 1 member", "Copy");
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    await assertAccessible(page);
    await page.emulateMedia({ media: "print" });
    await button(page, "Print").waitFor({ state: "hidden" });
    await see(page, copied);
    await page.emulateMedia({ media: "screen" });
    await press(page, "Password manager");
    assert.equal(await page.locator("form [type=password][autocomplete=new-password]").inputValue(), copied);
    await press(page, "Save", "Later");
    await follow(page, "Save my key");
    const key = await saveKey(page);
    assert.equal(key, copied);
    assert.ok(!(await stored(page, "localStorage")).includes((await tabLogin(page)).token));
    await follow(page, "Print slips");
    await see(page, "If the address changes, type the same passcode at the new one.");
    const slip = await page.getByRole("code").innerText();

    await server.moveToNewPort();
    await page.goto(`${server.url}/groups`);
    await typeKey(page, key.toLowerCase());
    await follow(page, "Class 7B");
    await follow(page, "Host a game");
    await press(page, "Create room");
    const code = await page.locator(".room-code").innerText();
    await joinWithSlip(await open(), code, slip);
    await button(page, "Manage Grace").waitFor();
  });

  scenario(
    "a replaced key stops working, and only an own device stays signed in",
    async ({ server, open }) => {
      const group = await newGroup(server, ["Grace"]);
      const shared = await group.signIn(await open());
      await field(await newTab(shared, "/groups"), "Organiser key").waitFor();

      const laptop = await group.signIn(await open(PROJECTOR));
      await follow(laptop, "Your organiser key");
      await see(laptop, group.key);
      await toggle(laptop, "This is my own device").check();
      await press(laptop, "Replace key", "Make a new key");
      await see(laptop, "This is the new key.");
      const key = await saveKey(laptop);
      await see(list(await newTab(laptop, "/"), "Your groups"), "Class 7B");

      await shared.reload();
      await typeKey(shared, group.key);
      await see(shared, "One that was replaced no longer works.");
      await typeKey(shared, key);
      await heading(shared, "Class 7B").waitFor();
    },
  );

  scenario("a co-organiser is invited, removed, invited again, and is passed the group", async (tools) => {
    const group = await newGroup(tools.server, ["Grace"]);
    const owner = await group.signIn(await tools.open(NARROW_PHONE));
    const colleague = await tools.open(NARROW_PHONE);
    async function invite() {
      await press(owner, "Invite a co-organiser");
      const invitation = await owner.getByRole("code").innerText();
      await assertAccessible(owner);
      await press(owner, "Close");
      await colleague.goto(`/groups/invitation#${invitation}`);
    }

    await invite();
    await startAfresh(colleague, "I am a new organiser", "Mr Roy");
    await press(colleague, "Accept the invitation");
    await saveKey(colleague);
    await button(colleague, "Leave Class 7B").waitFor();
    assert.equal(await colleague.getByRole("button", { name: /Delete group|Invite|Remove/ }).count(), 0);
    await owner.reload();
    await press(owner, "Remove Mr Roy", "Remove");
    await button(owner, "Remove Mr Roy").waitFor({ state: "hidden" });
    await colleague.reload();
    await heading(colleague, "This group did not open").waitFor();

    await invite();
    await press(colleague, "Accept the invitation");
    await heading(colleague, "Class 7B").waitFor();
    await owner.reload();
    await press(owner, "Pass on Class 7B");
    await heading(owner, "Pass Class 7B to Mr Roy?").waitFor();
    await press(owner, "Pass on");
    await heading(owner, "Start a group").waitFor();
    await colleague.reload();
    await button(colleague, "Delete group").waitFor();
  });

  scenario("the page that the server's owner is given recovers a group", async ({ server, open }) => {
    const group = await newGroup(server, ["Grace"]);
    const { ticket } = await server.call("AdminService/CreateTicket", {}, server.adminToken);
    const page = await open(NARROW_PHONE);
    await page.goto(`/#owner=${ticket}`);
    await follow(page, "Run this server");
    await list(page, "Players")
      .getByRole("button", { name: /Ms Lee.*Runs Class 7B/ })
      .click();
    await press(page, "Forget this player");
    await see(page, /They run Class 7B\..*it is deleted with its passcodes and marks/);
    await page.goBack();
    assert.equal(page.url(), `${server.url}/`);

    await follow(page, "Recover a group");
    await list(page, "Organisers").waitFor();
    await assertAccessible(page);
    await list(page, "Organisers").getByRole("button", { name: "Ms Lee" }).click();
    assert.equal(await saveKey(page), group.key);
    await follow(page, "Class 7B");
    await follow(page, "Host a game");
    await press(page, "Create room");
    const screen = await projectorOf(page);
    await heading(screen, "Who is playing?").waitFor();
    for (const storage of ["localStorage", "sessionStorage"])
      assert.ok(!(await stored(screen, storage)).includes(server.adminToken));

    const pupil = await newTab(page, `/#owner=${ticket}`);
    await pupil.getByRole("alert").waitFor();
    assert.equal(await pupil.getByRole("link", { name: "Recover a group" }).count(), 0);
  });
}
