// The page of the server's owner, what its actions look like to players, and a player's own data.
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { assertAccessible } from "../support/accessibility.js";
import {
  button,
  field,
  heading,
  isOnScreen,
  join,
  list,
  press,
  see,
  stored,
  tabLogin,
  toggle,
} from "../support/actions.js";
import { PROJECTOR } from "../support/browser.js";
import { scenario } from "../support/scenario.js";

const NOTICE = "Back to <b>class</b> in five minutes";

const account = (page, name) => list(page, "Players").getByRole("button", { name });

async function actOn(page, name, ...buttons) {
  await account(page, name).click();
  await press(page, ...buttons);
}

export function adminTests() {
  scenario("the owner looks after players and rooms, and they are told", async ({ server, open }) => {
    const { code } = await server.newRoom({ lock: {} });
    const hidden = await server.newRoom({ lock: {} }, { private: true });
    const bob = await server.seat(code, "Bob");
    await bob("SendChat", { text: "my address" });
    const [owner, ada, screen] = await Promise.all([open(), open(PROJECTOR), open(PROJECTOR)]);
    await Promise.all([owner.goto("/admin"), join(ada, code, "Ada"), screen.goto(`/${code}/screen`)]);

    await field(owner, "Admin token").fill("wrong");
    await press(owner, "Sign in");
    await see(owner.getByRole("alert"), "admin.token");
    await field(owner, "Admin token").fill(server.adminToken);
    await press(owner, "Sign in");
    await see(list(owner, `People in ${hidden.code}`), "Host");
    await see(account(owner, "Ada"), `Online in ${code}`);
    assert.ok(!(await stored(owner, "localStorage")).includes(server.adminToken));
    await assertAccessible(owner);

    await press(owner, "Send a notice");
    await field(owner, "Notice").fill(NOTICE);
    await press(owner, "Send");
    for (const scope of [ada.getByRole("alert"), ada.getByRole("log"), screen.getByRole("alert")])
      await see(scope, NOTICE);

    await see(ada, "my address");
    await writeFile(server.dataFile("backup.db"), "");
    await actOn(owner, "Bob", "Forget this player", "Forget");
    await see(owner.getByRole("alert"), "backup.db");
    await press(owner, "Done");
    await ada.getByText("my address").waitFor({ state: "detached" });

    await toggle(owner, "Only those online").check();
    await actOn(owner, "Ada", "Ban", "Ban");
    await heading(ada, "You are banned").waitFor();
    await ada.reload();
    await press(ada, "Join");
    await see(ada.getByRole("alert"), "has banned you");
    await toggle(owner, "Only those online").uncheck();
    await actOn(owner, "Ada Banned", "Lift the ban", "Lift the ban");
    await see(owner, "Ada may play again.");
    await press(ada, "Join");
    await heading(ada, "Welcome, Ada").waitFor();

    await actOn(owner, "Ada", "Rename");
    await field(owner, "New name").fill("Adele");
    await press(owner, "Save");
    await actOn(owner, "Adele", "Sign out everywhere", "Sign out everywhere");
    await see(ada, "You have been signed out.");
    await actOn(owner, "Adele", "Passcode");
    const signInCode = await owner.locator(".sign-in-code code").innerText();
    assert.equal((await server.call("PlayerService/SignIn", { code: signInCode })).player.name, "Adele");
    await press(owner, "Close");
    await press(owner, "Close", `Close room ${code}`, "Close the room");
    await see(screen, "The server's owner closed it.");

    await press(owner, "Sign out");
    await field(owner, "Admin token").waitFor();
    assert.ok(!(await stored(owner, "sessionStorage")).includes(server.adminToken));
  });

  scenario("the owner keeps their place in a long list of players", async ({ server, open }) => {
    const count = 51;
    for (let pupil = 1; pupil <= count; pupil++) await server.newPlayer(`Pupil ${pupil}`);
    const owner = await open(PROJECTOR);
    await owner.goto("/admin");
    await field(owner, "Admin token").fill(server.adminToken);
    await press(owner, "Sign in", "Show more");
    const last = list(owner, "Players")
      .getByRole("button")
      .nth(count - 1);
    await last.click();
    await press(owner, "Ban", "Ban");
    await see(last, "Banned");
    assert.ok(await isOnScreen(last));
  });

  scenario("a player downloads their data, and is forgotten", async ({ server, open }) => {
    const room = await server.newRoom({ lock: {} });
    const page = await join(await open(), room.code, "Ada");
    const { token } = await tabLogin(page);
    await server.call("RoomService/SendChat", { room: room.id, text: "hello" }, token);
    await server.call("AdminService/SendNotice", { text: NOTICE }, server.adminToken);
    await see(page, NOTICE);
    await press(page, "Dismiss the notice");
    await button(page, "Dismiss the notice").waitFor({ state: "detached" });

    await page.goto("/me");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download my data")]);
    const { player, rooms } = JSON.parse(await readFile(await download.path(), "utf8"));
    assert.deepEqual([player.name, rooms.map(({ roomId }) => roomId)], ["Ada", [room.id]]);
    assert.ok(rooms[0].events.some(({ chat }) => chat?.text === "hello"));

    await press(page, "Forget me");
    await assertAccessible(page);
    await press(page, "Erase my data");
    await heading(page, "Who is playing?").waitFor();
    assert.ok(!(await stored(page, "localStorage")).includes(token));
    await assert.rejects(server.call("PlayerService/GetPlayer", {}, token));
  });
}
