// The projector page.
import { fromBinary, toJsonString } from "@bufbuild/protobuf";
import assert from "node:assert/strict";
import { assertAccessible } from "../support/accessibility.js";
import {
  button,
  field,
  heading,
  hostRoom,
  list,
  press,
  see,
  seeClue,
  seePodium,
  setLock,
  tryLock,
} from "../support/actions.js";
import { PROJECTOR } from "../support/browser.js";
import { lockMove } from "../support/rooms.js";
import { scenario } from "../support/scenario.js";
import { importSources } from "../support/sources.js";

const { PlayResponseSchema } = await importSources("generated/parlour/v1/room_service_pb");

/** Gives a list that fills with each message of the page's play session, as JSON. */
function recordMessages(page) {
  const messages = [];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      messages.push(toJsonString(PlayResponseSchema, fromBinary(PlayResponseSchema, payload)));
    }),
  );
  return messages;
}

/** Once this text shows, no box has overflowed, or shrunk its type to under 2% of the screen's height. */
async function assertReadableWith(screen, text) {
  await see(screen, text);
  for (const box of await screen.locator(".screen-fit").all()) {
    const { spare, size } = await box.evaluate(({ clientHeight, firstElementChild: content }) => ({
      spare: clientHeight - content.offsetHeight,
      size: parseFloat(getComputedStyle(content).fontSize) / innerHeight,
    }));
    assert.ok(spare >= 0 && size >= 0.02, `At "${text}", a box has ${spare} px spare and type of ${size}.`);
  }
}

export function projectorTests() {
  scenario(
    "a projector in the browser of the host, who set a lock and made a try, gets neither early",
    async ({ server, open }) => {
      const ada = await open(PROJECTOR);
      const code = await hostRoom(ada, "Ada", {
        game: "Lock",
        preset: "Head to head",
        options: { Rounds: 1 },
      });
      const bob = await server.seat(code, "Bob");
      await press(ada, "Start");
      await setLock(ada, "9753");
      await bob("SubmitMove", lockMove("choose", "8642"));
      await tryLock(ada, "8624");
      await seeClue(ada, /2 exact/);

      // A window that a page opens inherits its session storage, and so everything that Ada's tab knows.
      const [screen] = await Promise.all([
        ada.waitForEvent("popup"),
        ada.evaluate(() => void window.open("/")),
      ]);
      await field(screen, "Room code").waitFor();
      const messages = recordMessages(screen);
      await screen.goto(`/${code}/screen`);
      await bob("SubmitMove", lockMove("attempt", "0000"));
      await bob("SubmitMove", lockMove("attempt", "1111"));
      await see(screen, "2 tries");
      await see(screen, code);
      const secrets = /9,7,5,3|8,6,4,2|8,6,2,4|"salt"/;
      const shownText = async () =>
        (await screen.locator("main").innerText()).replace(server.address, "").replace(/\s/g, "");
      await server.seat(code, "Latecomer");
      await see(screen, "Latecomer");
      assert.match(messages.join(), /Ada made attempt 1/);
      assert.doesNotMatch(messages.join(), secrets);
      assert.doesNotMatch(await shownText(), /9753|8642|8624/);

      await ada.bringToFront();
      await tryLock(ada, "8642");
      await press(ada, "Menu", "End round");
      await screen.bringToFront();
      await seePodium(screen, "Ada");
      await see(screen, "Fair play checked");
      assert.match(messages.join(), secrets);
      assert.match(await shownText(), /9753/);
    },
  );

  scenario("a class of thirty fits the projector in large type", async ({ server, open }) => {
    const { code, host } = await server.newRoom({ rounds: 2, pauseSeconds: 600, lock: {} });
    const pupils = [];
    for (let number = 1; number <= 30; number++) pupils.push(await server.seat(code, `Pupil ${number}`));
    const screen = await open(PROJECTOR);
    await screen.goto(`/${code}/screen`);
    await assertReadableWith(screen, "30 players");
    await host("StartMatch");
    await pupils[0]("SubmitMove", lockMove("choose", "1234"));
    for (const pupil of pupils.slice(10)) await pupil("SubmitMove", lockMove("attempt", "1234"));
    await assertReadableWith(screen, "20 of 29");
    await host("EndRound");
    await assertReadableWith(screen, "combination was");
    await host("EndMatch");
    await assertReadableWith(screen, "share the win");
  });

  scenario("a class discusses its ways a step at a time, with no names", async ({ server, open }) => {
    const puzzles = [{ tiles: [25, 6, 3, 50, 2, 4], target: 156 }];
    const { code, host } = await server.newRoom({
      waitForHost: true,
      countdown: { format: "COUNTDOWN_FORMAT_EVERYONE", puzzles: [...puzzles, ...puzzles] },
    });
    const answers = ["25*6+2+4", "4+2+6*25", "2+(4+25*6)", "(50+2)*3", "3*(2+50)", "(25+4-3)*6", "25*6+4"];
    const pupils = [];
    for (const at of answers.keys()) pupils.push(await server.seat(code, `Pupil ${at}`));
    const screen = await open(PROJECTOR);
    await screen.goto(`/${code}/screen`);
    await host("StartMatch");
    for (const [at, answer] of answers.entries()) await pupils[at]("SubmitMove", { countdown: { answer } });
    await host("EndRound");

    const board = screen.locator(".ways-board");
    await see(board, "Make 156 from 25, 6, 3, 50, 2, 4");
    assert.deepEqual(await list(screen, "Ways").locator("b").allInnerTexts(), [
      "Way 1: 3 players",
      "Way 2: 2 players",
      "Way 3: 1 player",
      "Way 4: 1 player",
      "The computer’s way",
      "A way nobody found",
    ]);
    await see(board, /Way 4: 1 player\s*2 away/);
    const choose = (name) => list(screen, "Ways").getByRole("button", { name }).click();
    const steps = () => list(screen, "Steps").getByRole("listitem").allInnerTexts();
    await choose("Way 3");
    assert.deepEqual(await steps(), ["25 + 4 = 29"]);
    await press(screen, "Next step", "Next step");
    await choose("Way 2");
    await press(screen, "Next step");
    await assertReadableWith(screen, "52 × 3 = 156");
    assert.deepEqual(await steps(), [
      ...["25 + 4 = 29", "29 − 3 = 26", "26 × 6 = 156"],
      ...["50 + 2 = 52", "52 × 3 = 156"],
    ]);
    assert.doesNotMatch(await board.innerText(), /Pupil/);
    await press(screen, "Show names");
    await see(board, /^Pupil [34], Pupil [34]$/);
    await assertAccessible(screen);
    await choose("The computer’s way");
    assert.deepEqual(await board.locator("section h3").allInnerTexts(), [
      "Way 2: 2 players",
      "The computer’s way",
    ]);

    await host("EndRound");
    await pupils[0]("SubmitMove", { countdown: { answer: "25" } });
    await host("EndRound");
    await press(screen, "Discuss it");
    await choose("Way 1");
    assert.deepEqual(await steps(), ["25"]);
    await button(screen, "Show names").waitFor();
    await press(screen, "Back to the podium");
    await seePodium(screen, "Pupil 0");
  });

  scenario("a class steps through a lock's board, and sees what each try left", async ({ server, open }) => {
    const { code, host } = await server.newRoom({
      rounds: 2,
      waitForHost: true,
      lock: { digits: 3, symbols: 6 },
    });
    const [setter, cracker] = [await server.seat(code, "Sam"), await server.seat(code, "Kit")];
    await host("StartMatch");
    await setter("SubmitMove", lockMove("choose", "345"));
    for (const tried of ["012", "333", "354", "345"]) await cracker("SubmitMove", lockMove("attempt", tried));
    const screen = await open(PROJECTOR);
    await screen.goto(`/${code}/screen`);
    await screen.getByRole("button", { name: "Board 1 Opened in 4" }).click();
    await press(screen, "Next step", "Next step", "Next step", "Next step");
    // Three digits are left: 3³. Then one 3, in any of three places: 3 × 2². Then 345, 453 and 534.
    await assertReadableWith(screen, /216 possible[^]*27 left[^]*12 left[^]*3 left/);
    await assertAccessible(screen);
  });

  scenario("only the host's own projector can start the match", async ({ server, open }) => {
    const laptop = await open(PROJECTOR);
    const code = await hostRoom(laptop, "Ada", { game: "Countdown" });
    await server.seat(code, "Bob");
    const other = await open(PROJECTOR);
    for (const screen of [laptop, other]) {
      await screen.goto(`/${code}/screen`);
      await heading(screen, "2 players").waitFor();
    }
    assert.equal(await button(other, "Start").count(), 0);
    await press(laptop, "Start");
    await see(other, "Round 1 of 5");
  });

  scenario("a projector shows a private room, even if its name is taken", async ({ server, open }) => {
    const { code } = await server.newRoom({}, { private: true });
    await server.seat(code, "Projector");
    const screen = await open(PROJECTOR);
    await screen.goto(`/${code}/screen`);
    await heading(screen, "1 player").waitFor();
    await screen.getByRole("img", { name: `QR code for ${server.url}/${code}` }).waitFor();
  });

  scenario("a projector asks once for a room's password, and takes no seat", async ({ server, open }) => {
    const { code, host } = await server.newRoom({}, { password: "sesame" });
    const screen = await open(PROJECTOR);
    await screen.goto(`/${code}/screen`);
    await field(screen, "Room password").fill("wrong");
    await press(screen, "Continue");
    await screen.getByRole("alert").waitFor();
    await field(screen, "Room password").fill("sesame");
    await press(screen, "Continue");
    await heading(screen, "Who is playing?").waitFor();
    await screen.reload();
    await server.seat(code, "Bob", { password: "sesame" });
    await see(screen, "Bob");
    assert.equal((await host("GetRoom")).room.seats.length, 1);
  });
}
