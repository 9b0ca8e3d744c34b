// A teacher runs a lesson: their own puzzles, teams, and order in the room.
import assert from "node:assert/strict";
import { assertAccessible } from "../support/accessibility.js";
import {
  button,
  field,
  gone,
  heading,
  hostRoom,
  isOnScreen,
  join,
  list,
  press,
  projectorOf,
  see,
  seeClue,
  seeStatus,
  setLock,
  tabLogin,
  toggle,
} from "../support/actions.js";
import { PROJECTOR } from "../support/browser.js";
import { lockMove } from "../support/rooms.js";
import { scenario } from "../support/scenario.js";

const radio = (page, name) => page.getByRole("radio", { name, exact: true });

async function askToJoin(page, code, name) {
  await page.goto(`/${code}?new`);
  await field(page, "Your name").fill(name);
  await press(page, "Join");
}

async function typeWorking(page, line) {
  await field(page, "Type your working").fill(line);
  await press(page, "Submit");
}

export function lessonTests() {
  scenario(
    "teams work through the teacher's own puzzles, at the teacher's pace",
    async ({ server, open }) => {
      const teacher = await open(PROJECTOR);
      await teacher.goto("/host?game=countdown");
      await press(teacher, "Use my own puzzles");
      await field(teacher, "Puzzles").fill("13 13 4 30\nnot a puzzle 3");
      await press(teacher, "Check these");
      await see(teacher, /Line 2, “not a puzzle 3”, is left out/);
      await press(teacher, "Back");
      const file = {
        name: "week1.csv",
        mimeType: "text/csv",
        buffer: Buffer.from("13,13,4,30\r\n1,2,9\r\n#REF!,3,4\r\n1000,1000,1000000\r\n"),
      };
      await teacher.locator("input[type=file]").setInputFiles(file);
      await see(teacher, "Cannot be solved. The best answer is 6 away.");
      await see(teacher, /Line 3, “#REF!,3,4”, is left out/);
      await assertAccessible(teacher);
      await teacher.getByRole("switch", { name: "9 from 1 2" }).uncheck();
      await press(teacher, "Use 2 puzzles");
      await see(teacher, "2 puzzles of your own");
      await teacher.getByRole("radio", { name: /^Class / }).check();
      await teacher.getByText("Options", { exact: true }).click();
      await field(teacher, "Teams").selectOption({ label: "2 teams" });
      await field(teacher, "Your name").fill("Ms Hill");
      await press(teacher, "Create room");
      const code = await teacher.locator(".room-code").innerText();

      const ada = await join(await open(), code, "Ada");
      const bob = await server.seat(code, "Bob");
      await press(teacher, "Shuffle teams");
      for (const [name, team] of [
        ["Ada", "Red"],
        ["Bob", "Blue"],
      ]) {
        await press(teacher, `Manage ${name}`);
        await radio(teacher, team).click();
        await press(teacher, "Close");
        await see(list(ada, `${team} team`), name);
      }
      const screen = await projectorOf(teacher);
      await see(screen.getByRole("region", { name: "Red team" }), "Ada");
      await press(screen, "Start");

      await bob("SubmitMove", { countdown: { answer: "13 + 13" } });
      await typeWorking(ada, "13+13=26");
      await see(list(ada, "Your working so far"), "26");
      await press(ada, "Chat");
      await see(ada, "Chat opens again after this round.");
      await press(ada, "Close");
      await typeWorking(ada, "26+4=30");
      await see(screen, "1 of 2 finished");
      await bob("SubmitMove", { countdown: { passTurn: {} } });
      await seeStatus(ada, "You scored 10! The results stay up until Ms Hill moves on");
      await see(list(screen, "Teams"), /Blue team\s*7/);

      await press(screen, "Next round");
      await seeStatus(ada, "Make 1000000");
      await assertAccessible(ada);
      await teacher.bringToFront();
      await press(teacher, "Menu", "End round");
      await seeStatus(ada, "The Red team wins!");
      await button(teacher, "Mark sheet").waitFor();

      await press(teacher, "Change game");
      await field(teacher, "Seconds to think").evaluate((input) => (input.closest("details").open = true));
      await field(teacher, "Seconds to think").fill("99");
      await press(teacher, "Save");
      await see(list(ada, "Options"), "99 seconds");
      await see(list(ada, "Options"), "2 puzzles from the host");
      await press(teacher, "Change game", "Remove the puzzles", "Save");
      await gone(ada, "2 puzzles from the host");
    },
  );

  scenario(
    "a full class leaves the chat in view, and nobody level is left off the podium",
    async ({ server, open }) => {
      const countdown = {
        format: "COUNTDOWN_FORMAT_EVERYONE",
        puzzles: [{ tiles: [13, 13, 4], target: 30 }],
      };
      const { code, host } = await server.newRoom({ countdown });
      const pupils = [];
      for (let number = 1; number <= 22; number++) pupils.push(await server.seat(code, `Pupil ${number}`));
      const ada = await join(await open(PROJECTOR), code, "Ada");
      assert.ok(await isOnScreen(field(ada, "Message")));

      await host("StartMatch");
      for (const pupil of pupils.slice(0, 5))
        await pupil("SubmitMove", { countdown: { answer: "13 + 13 + 4" } });
      await host("EndRound");
      await see(ada, /^Also 1st: Pupil \d and Pupil \d$/);
    },
  );

  scenario("the host lets people in, mutes, renames and removes them", async ({ server, open }) => {
    const teacher = await open(PROJECTOR);
    const code = await hostRoom(teacher, "Ms Hill", {
      game: "Lock",
      preset: "Class ",
      options: { Seed: "123456789012345678" },
    });
    await see(list(teacher, "Options"), "Seeded");
    const rude = await server.seat(code, "Rudename");
    await rude("SendChat", { text: "rude words" });
    await press(teacher, "Menu");
    await toggle(teacher, "Let newcomers in myself").click();
    await press(teacher, "Close");
    await teacher.getByRole("log").locator("small").nth(1).waitFor();

    const [ada, eve] = [await open(), await open()];
    await askToJoin(ada, code, "Ada");
    await askToJoin(eve, code, "Eve");
    await see(ada, "Waiting for the host to let you in");
    await see(teacher, "2 people are waiting to join");
    await assertAccessible(teacher);
    await press(teacher, "Turn away Eve", "Let in Ada");
    await see(eve, "The host did not let you in.");
    await askToJoin(eve, code, "Eve again");
    await eve.getByRole("alert").waitFor();

    await press(ada, "Chat");
    await see(ada, "rude words");
    await field(teacher, "Message").fill("Settle down");
    await press(teacher, "Send");
    await see(ada.getByRole("log"), "Ms Hill Host Settle down");
    await press(teacher, "Manage Rudename", "Remove from the room", "Remove");
    for (const page of [ada, teacher]) await gone(page, /Rudename|rude words/);

    await press(teacher, "Manage Ada");
    await toggle(teacher, "Muted").click();
    await see(ada, "The host has muted you.");
    await teacher.getByRole("group", { name: "Extra tries" }).getByRole("radio", { name: "+5" }).click();
    await field(teacher, "Name in this room").fill("Countess");
    await press(teacher, "Rename");
    await heading(teacher, "Countess").waitFor();
    await assertAccessible(teacher);
    await press(teacher, "Close", "Start");
    await gone(ada, "Ada");
    await press(ada, "Close");
    await see(ada, "17 tries left");
  });

  scenario(
    "a host without a seat sets the lock for a group, and only they see the tries",
    async ({ server, open }) => {
      const teacher = await open(PROJECTOR);
      await hostRoom(teacher, "Ms Hill", { game: "Lock" });
      const { token } = await tabLogin(teacher);
      const { group } = await server.call(
        "GroupService/CreateGroup",
        { name: "7B", names: btoa("Ada\nBob") },
        token,
      );
      await teacher.goto(`/host?group=${group.id}`);
      await heading(teacher, "For 7B").waitFor();
      await teacher.getByText("Options", { exact: true }).click();
      await toggle(teacher, "I set every lock").check();
      await toggle(teacher, "Private room").check();
      await press(teacher, "Create room");
      const code = await teacher.locator(".room-code").innerText();

      const stranger = await open();
      await stranger.goto(`/${code}`);
      await field(stranger, "Your passcode").waitFor();
      assert.equal(await stranger.getByText(/Your name|as a guest/).count(), 0);

      const member = await server.call("PlayerService/SignIn", { code: group.members[0].code });
      const ada = (method, request) =>
        server.call(`RoomService/${method}`, { room: code, ...request }, member.token);
      await ada("JoinRoom");
      await press(teacher, "Start");
      await setLock(teacher, "123");
      await seeStatus(teacher, "Waiting for Ada");
      await ada("SubmitMove", lockMove("attempt", "132"));
      await seeClue(teacher, "1 exact, 2 misplaced");
      await press(teacher, "Menu", "Invite");
      const screen = await projectorOf(teacher);
      await see(screen, "1 try");
      assert.equal(await list(screen, "Tries").count(), 0);
    },
  );

  scenario(
    "declarations show once all are in, and working goes a line at a time",
    async ({ server, open }) => {
      const countdown = { format: "COUNTDOWN_FORMAT_DECLARE", puzzles: [{ tiles: [13, 13, 4], target: 30 }] };
      const { code, host } = await server.newRoom({ countdown }, { private: true });
      const bob = await server.seat(code, "Bob");
      const ada = await join(await open(), code, "Ada");
      await host("UpdateRoom", { policy: { approveNewcomers: true } });
      const screen = await open(PROJECTOR);
      await screen.goto(`/${code}/screen`);
      await see(screen, "Waiting for the host to let this screen in");
      await host("ManagePlayer", { admit: true });
      await host("StartMatch");
      await bob("SubmitMove", { countdown: { declare: 26 } });
      await see(screen, "1 of 2 declared");
      assert.equal(await list(screen, "Declarations").count(), 0);
      await field(ada, "Number to declare").fill("30");
      await press(ada, "Declare");
      for (const page of [ada, screen]) await see(list(page, "Declarations"), "Bob 26");
      await typeWorking(ada, "13 plus 13 = 26");
      await see(list(ada, "Your working so far"), "26");
      await typeWorking(ada, "26+4=30");
      await see(ada, "You did it! 13 + 13 + 4 = 30");
    },
  );
}
