// A room's session, against a server that the test plays.
import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import assert from "node:assert/strict";
import { it } from "node:test";
import { answerCalls, FakeSocket, refusal, resetPage } from "../support/fake_page.js";
import { until } from "../support/process.js";
import { importSources } from "../support/sources.js";

const client = await importSources(
  "api/room_session",
  "generated/parlour/v1/room_service_pb",
  "generated/parlour/v1/room_pb",
);
const MOVE = { case: "lock", value: { action: { case: "giveUp", value: {} } } };

const bytesOf = (name, value) => toBinary(client[`${name}Schema`], create(client[`${name}Schema`], value));
const viewAt = (revision, round = 1) => create(client.RoomSchema, { id: "room", revision, round });
const receive = (response) => FakeSocket.latest.onmessage({ data: bytesOf("PlayResponse", response) });
const sent = () =>
  FakeSocket.latest.sent.map((bytes) => fromBinary(client.PlayRequestSchema, bytes).kind.value);
const revisionsOf = (session) => session.events.value.map(({ revision }) => revision);
const wake = () => document.dispatchEvent(new Event("visibilitychange"));

function updateWith(...revisions) {
  const revision = revisions.at(-1);
  return { revision, room: viewAt(revision), events: revisions.map((revision) => ({ revision })) };
}

/** A session whose socket has delivered the events 1 and 2. */
function liveSession(test) {
  resetPage();
  const session = new client.RoomSession(viewAt(2n), "token");
  test.after(() => session.close());
  FakeSocket.latest.onopen();
  receive({ update: updateWith(1n, 2n) });
  return session;
}

export function sessionTests() {
  it("a move names the view that was seen, and not the latest", async (test) => {
    const session = liveSession(test);
    const seen = session.room.value;
    receive({ update: { ...updateWith(3n), room: viewAt(3n, 2) } });
    const move = session.move(MOVE, seen);
    const { round, seenRevision, requestId } = sent()[1];
    assert.deepEqual([round, seenRevision], [1, 2n]);
    receive({ results: [{ requestId, outcome: { case: "refusal", value: { reason: "ROUND_OVER" } } }] });
    await assert.rejects(move, { reason: "ROUND_OVER" });
  });

  it("a new socket resumes after the last event, and repeats an unanswered move under its id", async (test) => {
    const session = liveSession(test);
    const move = session.move(MOVE, session.room.value);
    const { requestId } = sent()[1];
    wake();
    FakeSocket.latest.onopen();
    receive({ update: updateWith(3n) });
    assert.deepEqual([sent()[0].afterRevision, sent()[1].requestId], [2n, requestId]);
    receive({ results: [{ requestId, outcome: { case: "move", value: { revision: 3n } } }] });
    assert.equal((await move).revision, 3n);
  });

  it("an event that comes twice is kept once, and an older view is ignored", (test) => {
    const session = liveSession(test);
    receive({ update: updateWith(2n, 3n, 4n) });
    receive({ update: updateWith(3n) });
    assert.deepEqual(revisionsOf(session), [1n, 2n, 3n, 4n]);
    assert.equal(session.room.value.revision, 4n);
  });

  it("only what happened while it was not connected counts as missed", (test) => {
    const session = liveSession(test);
    receive({ update: updateWith(3n) });
    assert.equal(session.gap.value, undefined);
    wake();
    receive({ update: updateWith(4n, 5n) });
    assert.deepEqual(session.gap.value, { after: 3n, upTo: 5n });
  });

  it("when the socket breaks, moves go by calls, in order, and are shown before they are answered", async (test) => {
    const session = liveSession(test);
    const submitted = [];
    answerCalls((method, body) => {
      const revision = 2n + BigInt(submitted.length);
      if (method === "SubmitMove") {
        submitted.push(fromBinary(client.SubmitMoveRequestSchema, body).requestId);
        return bytesOf("SubmitMoveResponse", { revision: revision + 1n });
      }
      const isCurrent = fromBinary(client.PollRoomRequestSchema, body).afterRevision === revision;
      return isCurrent
        ? new Promise(() => undefined)
        : bytesOf("PollRoomResponse", { update: updateWith(revision) });
    });
    const moves = [1, 2].map(() =>
      session.move(MOVE, session.room.value).then(() => session.room.value.revision),
    );
    const ids = sent()
      .slice(1)
      .map(({ requestId }) => requestId);
    FakeSocket.latest.onclose({ code: 1006 });
    const [first, second] = await Promise.all(moves);
    assert.ok(first >= 3n && second === 4n);
    assert.deepEqual(submitted, ids);
    assert.equal(session.connection.value, "live");
  });

  it("the move that closed the room still gets its answer", async (test) => {
    const session = liveSession(test);
    const move = session.move(MOVE, session.room.value);
    const { requestId } = sent()[1];
    answerCalls((_, body) =>
      fromBinary(client.SubmitMoveRequestSchema, body).requestId === requestId
        ? bytesOf("SubmitMoveResponse", { revision: 3n })
        : refusal("ROOM_CLOSED"),
    );
    FakeSocket.latest.onclose({ code: 1000 });
    assert.equal((await move).revision, 3n);
  });

  it("a lasting refusal ends it, and a passing one does not", async (test) => {
    const session = liveSession(test);
    answerCalls(() => refusal("REMOVED"));
    receive({ failure: { reason: "SERVER_STOPPING" } });
    assert.equal(session.connection.value, "reconnecting");
    await until("it ended", () => session.connection.value === "ended");
    assert.equal(session.failure.value.reason, "REMOVED");
    await assert.rejects(session.move(MOVE, session.room.value), { reason: "NOT_SEATED" });
  });

  it("a renaming or a removal changes the history without a call", (test) => {
    const session = liveSession(test);
    const calls = [];
    answerCalls((...call) => (calls.push(call), refusal("REMOVED")));
    const [ada, bob] = [
      { id: "a", name: "Ada" },
      { id: "b", name: "Rude" },
    ];
    const send = (revision, player, name, value) =>
      receive({ update: { revision, events: [{ revision, player, kind: { case: name, value } }] } });
    send(3n, ada, "chat", { text: "Hello" });
    send(4n, bob, "chat", { text: "Boo" });
    send(5n, undefined, "roundStarted", { players: [ada, bob] });
    send(6n, { ...ada, name: "Ava" }, "renamed", {});
    send(7n, { ...bob, name: "A removed player" }, "removed", { hidden: true });
    const [first, second, round] = session.events.value.slice(2);
    assert.deepEqual(
      [first.player.name, first.kind.value.text, second.kind.value.text],
      ["Ava", "Hello", ""],
    );
    assert.deepEqual(
      round.kind.value.players.map(({ name }) => name),
      ["Ava", "A removed player"],
    );
    assert.deepEqual(calls, []);
  });

  it("it starts again from nothing if the server has been restored from a backup", (test) => {
    const session = liveSession(test);
    receive({ failure: { reason: "BAD_REQUEST" } });
    FakeSocket.latest.onopen();
    assert.equal(sent()[0].afterRevision, 0n);
    receive({ update: updateWith(1n) });
    assert.deepEqual(revisionsOf(session), [1n]);
  });
}
