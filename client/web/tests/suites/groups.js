// Groups and their slips, signing in with a code, and a player's own page.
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
  tabLogin,
} from "../support/actions.js";
import { NARROW_PHONE, PROJECTOR } from "../support/browser.js";
import { downloadMarks, joinWithSlip, newGroup, saveKey, startAfresh } from "../support/groups.js";
import { solveDeal } from "../support/rooms.js";
import { scenario } from "../support/scenario.js";

const MARKUP = "<b>Cy</b>";

const shownCode = (scope) => scope.getByRole("code").innerText();

export function groupTests() {
  scenario(
    "a teacher picks a list's columns, leaves out rows, and is asked about namesakes",
    async (tools) => {
      const group = await newGroup(tools.server, ["Ada King"]);
      const page = await group.signIn(await tools.open(NARROW_PHONE));
      await press(page, "Add names");
      const rows = ["Sukunimi;Etunimi", "King;Ada", "Orr;Sam", "Orr;Sam", "Li;Zoe", "Hart;Gail", "#N/A;"];
      await field(page, "Names").fill(rows.join("\n"));
      await press(page, "Check the names");
      await see(page, /no known header/);
      await field(page, "First row").selectOption({ index: 1 });
      await field(page, "First or whole name").selectOption({ index: 1 });
      await see(page, "A member has this name. Tick it if this is another person.");
      await see(page, "It has no name in it.");
      assert.ok(await button(page, "Add 4 members").isDisabled());
      await assertAccessible(page);
      await press(page, "Another person");
      await page.getByLabel("Use row 6").click();
      await page.getByLabel("Use row 2").click();
      await page.getByLabel("Name of row 5").fill("Zoë Alexandra Fitzwilliam-Li");
      assert.equal((await group.call("GroupService/GetGroup", { group: group.id })).group.members.length, 1);
      await press(page, "Add 4 members");
      await see(page, "Added 4 members: Ada King 2, Sam Orr, Sam Orr 2, Zoë Alexandra Fitzwilliam-Li");
    },
  );

  scenario("a teacher uploads a class, prints its slips, and looks after it", async ({ open }) => {
    const page = await open(NARROW_PHONE);
    await page.goto("/");
    await follow(page, "Groups");
    await startAfresh(page, "I am a new organiser", "Ms Lee");
    await field(page, "Group name").fill("Class 7B");
    await assertAccessible(page);
    const buffer = Buffer.from("\ufeffZoë\r\nAda\r\n", "utf16le");
    await page.locator("[type=file]").setInputFiles({ name: "7B.csv", mimeType: "text/csv", buffer });
    await press(page, "Check the names", "Create with 2 members");
    await saveKey(page);
    await see(list(page, "Organisers"), "Ms Lee");
    await press(page, "Add names");
    await field(page, "Names").fill(`Ada\n${MARKUP}`);
    await press(page, "Check the names", "Add 1 member");
    await see(page, `Added 1 member: ${MARKUP}`);
    await see(page, "Skipped, as members already: Ada");
    await press(page, "Done");
    await row(page, MARKUP).waitFor();
    await assertAccessible(page);

    await follow(page, "Print slips");
    const slips = list(page, "Slips").getByRole("listitem");
    const oldCode = await shownCode(slips.filter({ hasText: "Zoë" }));
    await page.getByRole("img", { name: `/login#${oldCode}` }).waitFor();
    await assertAccessible(page);
    await page.emulateMedia({ media: "print" });
    await button(page, "Print 3 slips").waitFor({ state: "hidden" });
    assert.equal(await slips.filter({ visible: true }).count(), 3);
    await page.emulateMedia({ media: "screen" });

    const pupil = await open();
    await pupil.goto(`/login?next=/me#${oldCode}`);
    await heading(pupil, "Zoë").waitFor();
    await follow(page, "Back to the group");
    await press(page, "Manage Zoë", "New passcode", "Make a new passcode");
    await see(page, "This is the new passcode.");
    await pupil.reload();
    await heading(pupil, "Who is playing?").waitFor();
    await pupil.goto(`/login#${oldCode}`);
    await see(pupil, "ask whoever gave it to you for a new one");
    assert.equal(new URL(pupil.url()).hash, "");
    await assertAccessible(pupil);
    await field(pupil, "Your passcode").fill((await shownCode(page)).toLowerCase());
    await press(pupil, "Sign in");
    await see(pupil, "Hello, Zoë!");

    await press(page, "Drop from the group", "Drop");
    await row(page, "Zoë").waitFor({ state: "hidden" });
    await press(page, "Rename group");
    await field(page, "New name").fill("Class 8B");
    await press(page, "Save");
    await heading(page, "Class 8B").waitFor();
    await press(page, "Delete group", "Delete");
    await heading(page, "Start a group").waitFor();
  });

  scenario("a pupil's points reach the table and the mark sheets", async ({ server, open }) => {
    const group = await newGroup(server, ["Ada", "Bob"]);
    const config = { rounds: 1, clocks: false, pauseSeconds: 0, countdown: {} };
    const { room } = await group.call("RoomService/CreateRoom", { config, spectate: true, group: group.id });
    const host = (method) => group.call(`RoomService/${method}`, { room: room.id });

    // The tab is an Ada whose name was typed. The Ada of the slip replaces her.
    const pupil = await open(NARROW_PHONE);
    await pupil.goto("/me");
    await field(pupil, "Your name").fill("Ada");
    await press(pupil, "Continue");
    await heading(pupil, "Your player").waitFor();
    await joinWithSlip(pupil, room.code, group.codes.Ada);

    await host("StartMatch");
    const ada = await server.call("PlayerService/SignIn", { code: group.codes.Ada });
    const { expression } = await solveDeal(server, host);
    const move = { room: room.id, countdown: { answer: expression } };
    await server.call("RoomService/SubmitMove", move, ada.token);
    await list(pupil, "Podium").waitFor();
    await pupil.goto("/me");
    await follow(pupil, "Class 7B");
    await row(pupil, /^1st Ada You · 1 round [1-9]/).waitFor();
    assert.deepEqual(await pupil.getByRole("button").allInnerTexts(), ["Mark sheet"]);
    assert.doesNotMatch((await downloadMarks(pupil)).text, /Bob/);
    await assertAccessible(pupil);

    const teacher = await open(PROJECTOR);
    await group.signIn(teacher);
    const term = await downloadMarks(teacher);
    assert.match(term.name, /^marks-Class-7B-\d{4}-\d\d-\d\d\.csv$/);
    assert.match(term.text, /Ada/);
    assert.match(term.text, /Bob/);
    await field(teacher, "Since (optional)").fill("2999-01-01");
    await button(teacher, "Mark sheet").first().click();
    await see(teacher, "There are no marks since that date.");
    await follow(teacher, "Host a game");
    await heading(teacher, "For Class 7B").waitFor();
    await teacher.goto("/me");
    await follow(teacher, "Matches you hosted");
    const match = await downloadMarks(teacher);
    assert.match(match.name, new RegExp(`^marks-${room.code}-match-1-`));
    assert.match(match.text, /Ada/);
    await assertAccessible(teacher);
  });

  scenario("a player moves to a shared device, takes a new name, and signs out", async ({ server, open }) => {
    const { code } = await server.newRoom({});
    const phone = await join(await open(NARROW_PHONE), code, "Ada");
    await phone.goto("/");
    await follow(phone, "Your player");
    await button(phone, "Change name").waitFor();
    await assertAccessible(phone);
    await press(phone, "Play on another device");
    await see(phone, "within 10 minutes");
    await assertAccessible(phone);

    const shared = await open();
    await shared.goto(`/login?next=//localhost:1/#${await shownCode(phone)}`);
    await see(shared, "Hello, Ada!");
    assert.equal(shared.url(), `${server.url}/`);
    await shared.goBack();
    assert.equal(shared.url(), "about:blank");
    await shared.goto("/me");
    await press(shared, "Change name");
    await field(shared, "New name").fill("Addie");
    await press(shared, "Save");
    await heading(shared, "Addie").waitFor();

    // A new tab on the phone has not heard of the new name, and still offers the same player.
    const { id } = await tabLogin(phone);
    const tab = await newTab(phone, `/${code}`);
    await press(tab, "Join as Ada");
    await heading(tab, "Welcome, Addie").waitFor();
    assert.equal((await tabLogin(tab)).id, id);

    await press(shared, "Not Addie?");
    await field(shared, "Your name").fill("Bob");
    await press(shared, "Continue", "Not Bob?", "Play as Addie");
    await heading(shared, "Addie").waitFor();
    const otherTab = await newTab(shared, "/me");
    await press(otherTab, "Continue as Addie");
    await heading(otherTab, "Your player").waitFor();
    await press(otherTab, "Sign out");
    await press(otherTab.getByRole("dialog"), "Sign out");
    await heading(otherTab, "Who is playing?").waitFor();
    await shared.getByText("Addie").first().waitFor({ state: "hidden" });
  });
}
