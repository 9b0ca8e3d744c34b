// Homework from both sides, and a term's figures.
import assert from "node:assert/strict";
import { assertAccessible } from "../support/accessibility.js";
import {
  button,
  download,
  field,
  follow,
  heading,
  list,
  press,
  row,
  see,
  tapStep,
  toggle,
} from "../support/actions.js";
import { NARROW_PHONE, PROJECTOR } from "../support/browser.js";
import { newGroup, SOLUTION } from "../support/groups.js";
import { assign, newSet, pupil, signInWithSlip } from "../support/homework.js";
import { until } from "../support/process.js";
import { scenario } from "../support/scenario.js";

export function homeworkTests() {
  scenario(
    "a pupil finds homework on signing in, and finishes it on another device",
    async ({ server, open }) => {
      const group = await newGroup(server, ["Ada", "Bob"]);
      const set = await newSet(group);
      const teacher = await group.signIn(await open(PROJECTOR));
      await teacher.goto(`/sets/${set}`);
      await press(teacher, "Homework");
      await see(teacher, /Pupils cannot reach this server from home/);
      await toggle(teacher, "Only some pupils").check();
      await toggle(teacher, "Ada").check();
      await assertAccessible(teacher);
      await press(teacher, "Set homework");
      await see(teacher, /Class 7B · Due .* · 0 of 1 have finished/);

      const phone = await signInWithSlip(await open(NARROW_PHONE), group.codes.Ada);
      await list(phone, "Your homework").getByRole("link", { name: "Week 1" }).click();
      await assertAccessible(phone);
      await press(phone, "Start");
      await see(phone, "Homework · Puzzle 1");
      await tapStep(phone, "4 × 5");
      await tapStep(phone, "20 + 6");
      await see(phone, "You scored 10 points.");
      await see(phone, "Best solution");
      await press(phone, "Next puzzle");
      await see(phone, "Homework · Puzzle 2");
      await phone.close();

      const tablet = await signInWithSlip(await open(), group.codes.Ada);
      await list(tablet, "Your homework").getByRole("link", { name: "1 of 2 done" }).click();
      await see(list(tablet, "Your work"), /4 × 5 \+ 6 = 26/);
      await press(tablet, "Next puzzle");
      await tapStep(tablet, "3 + 4");
      await see(tablet, "You have finished this homework.");
      await teacher.reload();
      await row(teacher, "Ada 20 Solved Solved").waitFor();
    },
  );

  scenario("a device handed over in a puzzle opens the next pupil's homework", async ({ server, open }) => {
    const group = await newGroup(server, ["Ada", "Bob"]);
    const id = await assign(group, { puzzleSet: await newSet(group) });
    const page = await signInWithSlip(await open(), group.codes.Ada);
    await page.goto(`/homework/${id}`);
    await press(page, "Start");
    await see(page, "Homework · Puzzle 1");
    await press(page, "Not Ada?", "Sign out");
    await page.waitForURL(`/homework/${id}`);
    await field(page, "Your passcode").fill(group.codes.Bob);
    await press(page, "Sign in", "Start");
    await see(page, "Homework · Puzzle 1");
    await button(page, "Not Bob?").waitFor();

    const teacher = await open();
    await teacher.goto(`/homework/${id}`);
    await press(teacher, "I have a key");
    await field(teacher, "Organiser key").fill(group.key);
    await press(teacher, "Sign in");
    await row(teacher, /Ada/).waitFor();
  });

  scenario("a lock whose solution must wait is not called unfair", async ({ server, open }) => {
    const group = await newGroup(server, ["Ada"]);
    const puzzleSet = await newSet(group, { lock: { digits: 3, puzzles: [{ digits: [0, 4, 2] }] } });
    const id = await assign(group, { puzzleSet, solutionsAfterDue: true });
    const page = await signInWithSlip(await open(), group.codes.Ada);
    await page.goto(`/homework/${id}`);
    await press(page, "Start", "Menu", "Leave room");
    await see(page, /You give up this puzzle/);
    await press(page, "Leave room");
    await see(list(page, "Your work"), "Passed");
    assert.doesNotMatch(await page.locator("main").innerText(), /042/);
    await group.call("TeachingService/UpdateAssignment", { assignment: id, anotherGo: true });
    await page.reload();
    await press(page, "Start");
    await see(page, "Crack the lock");
    await page.keyboard.type("042\n");
    await see(page, "The solution comes after the due time.");
    assert.equal(await page.locator(".audit").count(), 0);
  });

  scenario("a teacher reads the grid, extends, discusses and exports", async ({ server, open }) => {
    const group = await newGroup(server, ["Ada", "Bob", "Cy"]);
    const id = await assign(group, { puzzleSet: await newSet(group) }, 3000);
    const { due_unix_time_ms: dueUnixTimeMs } = (
      await group.call("TeachingService/GetAssignment", { assignment: id })
    ).assignment;
    const teacher = await group.signIn(await open(PROJECTOR));
    await until("it was overdue", () => Date.now() > Number(dueUnixTimeMs) + 100);
    await (
      await pupil(server, group, "Ada")
    )(id, "4 * 5 + 6");
    await (
      await pupil(server, group, "Bob")
    )(id, "4 * 6");
    await teacher.goto("/teach");
    await list(teacher, "Due").getByRole("link", { name: "Was due" }).click();
    await row(teacher, "Bob 7 2 away late –").waitFor();
    await assertAccessible(teacher);
    await press(teacher, "Ada", "Give more time", "Save");
    await row(teacher, "Ada 10 Solved –").waitFor();
    assert.deepEqual(await download(button(teacher, "Gradebook grid")), {
      name: "grid-Class-7B-Week-1.csv",
      text: [
        '\ufeffname,class,"Week 1 1","Week 1 2",total,note',
        '"Ada","Class 7B",10,,10,unfinished',
        '"Bob","Class 7B",7,,7,late and unfinished',
        '"Cy","Class 7B",,,,unfinished\r\n',
      ].join("\r\n"),
    });
    await follow(teacher, "Discuss puzzle 1");
    await teacher.getByRole("button", { name: "Way 1: 1 player" }).click();
    assert.equal(await teacher.getByText("Ada").count(), 0);
    await press(teacher, "Show names");
    await see(teacher, "Ada");
    await follow(teacher, "Close");
    await follow(teacher, "Was due");
    await press(teacher, "Bob", "Give another go", "Give another go");
    await row(teacher, "Bob – – –").waitFor();
  });

  scenario(
    "a server with a public address is not called unreachable",
    async ({ server, open }) => {
      const group = await newGroup(server, ["Ada"]);
      const teacher = await group.signIn(await open(PROJECTOR));
      await teacher.goto(`/homework/${await assign(group, { puzzleSet: await newSet(group) })}`);
      await see(teacher, /Pupils sign in at https:\/\/parlour.example.org/);
    },
    ["--public-url", "https://parlour.example.org"],
  );

  scenario("a term shows each pupil their own, and the teacher chooses who sees the table", async (tools) => {
    const group = await newGroup(tools.server, ["Ada", "Bob", "Cy"]);
    const puzzles = Array(5).fill({ tiles: [2, 6, 5, 1], target: 12 });
    const id = await assign(group, { puzzleSet: await newSet(group, { countdown: { puzzles } }) });
    const play = await pupil(tools.server, group, "Bob");
    for (const answer of [...Array(4).fill("6 + 5 + 1"), "6 + 5"]) await play(id, answer);
    const room = await group.newRoom();
    const ada = await group.seat(room.code, "Ada");
    await room.host("StartMatch");
    await ada("SubmitMove", { countdown: { answer: SOLUTION } });

    const teacher = await group.signIn(await tools.open(PROJECTOR));
    const bob = await signInWithSlip(await tools.open(NARROW_PHONE), group.codes.Bob);
    await follow(bob, "Class 7B");
    await row(bob, "Ada").waitFor();
    assert.equal(await row(bob, "Cy").count(), 0);
    await teacher.getByRole("radio", { name: "Everybody" }).click();
    await until("the choice was kept", () => teacher.getByRole("radio", { name: "Everybody" }).isChecked());
    await until("Bob saw Cy", async () => {
      await bob.reload();
      await row(bob, "Ada").waitFor();
      return (await row(bob, "Cy").count()) === 1;
    });
    await follow(bob, "My term");
    await row(bob, "All weeks 80% of 5 level 4.0").waitFor();
    // The puzzle that he has not solved tells him nothing about its operators.
    await see(bob, /× used in 0 of 4/);
    await assertAccessible(bob);
    await field(teacher, "Since (optional)").fill("2020-01-01");
    assert.match(
      (await download(button(teacher, "Gradebook grid").first())).text,
      /"Bob","Class 7B",47,,47,/,
    );
    await follow(teacher, "The term");
    await heading(teacher, "The term in Class 7B").waitFor();
    await row(teacher, /Whole class .*83% of 6/).waitFor();
    await row(teacher, "Bob × used in 0 of 5 80% of 5").waitFor();
  });
}
