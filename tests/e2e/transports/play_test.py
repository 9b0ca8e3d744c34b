"""The play session behaves the same over gRPC and over the WebSocket."""

import signal

from transport_case import LONG_LOCK, TransportTest, attempt, on_every_transport
from transports import TRANSPORTS, ClosedError, RefusedError

from loopback import PROGRAMS


class Play(TransportTest):
    @on_every_transport()
    def test_a_result_comes_with_the_update_that_its_move_caused(self):
        room, (ada, bob) = self.match(LONG_LOCK, "Ada", "Bob")
        mover, other = self.session(ada, room), self.session(bob, room)
        made = mover.move(request_id="a1", lock=attempt(1))
        self.assertEqual(made.lock.attempts, 1)
        last = mover.responses[-1]
        self.assertEqual(last.results[0].request_id, "a1")
        self.assertIn(made.revision, [event.revision for event in last.update.events])
        other.reach(made.revision)
        self.assertFalse(any(response.results for response in other.responses))

    @on_every_transport()
    def test_results_keep_the_order_of_the_moves_and_a_refusal_ends_nothing(self):
        room, (ada,) = self.match(LONG_LOCK, "Ada")
        session = self.session(ada, room)
        too_short = {"attempt": {"digits": [1]}}
        for number in range(40):
            session.send(request_id=str(number), lock=too_short if number % 2 else attempt(number))
        results = [session.result() for _ in range(40)]
        self.assertEqual([int(result.request_id) for result in results], list(range(40)))
        self.assertEqual([result.move.lock.attempts for result in results[::2]], [*range(1, 21)])
        self.assertEqual({result.refusal.reason for result in results[1::2]}, {"WRONG_LENGTH"})

    @on_every_transport()
    def test_a_client_may_change_between_waiting_for_results_and_sending_ahead(self):
        room, (ada,) = self.match(LONG_LOCK, "Ada")
        session = self.session(ada, room)
        made = 0
        for at_once in [*[1] * 5, 20, *[1] * 18, 2, 1, 3]:
            numbers = range(made, made + at_once)
            for number in numbers:
                session.send(lock=attempt(number))
            self.assertEqual([session.result().move.lock.attempts - 1 for _ in numbers], [*numbers])
            made += at_once

    @on_every_transport()
    def test_a_refusal_carries_its_arguments(self):
        room, (ada,) = self.match(LONG_LOCK, "Ada")
        with self.assertRaises(RefusedError) as call:
            self.api.call("CreateRoom", ada, preset="Zoë")
        self.assertEqual(call.exception.arguments["preset"], "Zoë")
        with self.assertRaises(RefusedError) as move:
            self.session(ada, room).move(lock={"attempt": {"digits": [1]}})
        self.assertIn("1", move.exception.arguments.values())

    @on_every_transport()
    def test_a_move_waits_for_a_slow_one_that_was_sent_before_it(self):
        room, (ada,) = self.match({"lock": {"practice": True}}, "Ada")
        session = self.session(ada, room, events_only=True)
        session.send(lock={"add": {"count": 200}})
        session.send(lock={"lock": 200, "enter": 7})
        self.assertEqual([session.result().move.lock.lock for _ in range(2)], [1, 200])

    @on_every_transport()
    def test_it_replays_a_closed_room_to_those_who_may_read_it(self):
        ada, eve = self.token("Ada"), self.token("Eve")
        rooms = [self.api.call("CreateRoom", ada, private=True).room.id for _ in range(2)]
        for room in rooms:
            self.api.call("LeaveRoom", ada, room=room)
        session = self.session(ada, rooms[0], after_revision=0)
        self.assertRaises(ClosedError, session.reach, 99)
        self.assertEqual(session.events, self.history(ada, rooms[0]))
        self.assert_refused("ROOM_PRIVATE", self.session, eve, rooms[1])
        self.assert_refused("ROOM_NOT_FOUND", self.session, eve, "0" * 14)

    @on_every_transport()
    def test_a_request_id_counts_once_in_any_session_or_call(self):
        room, (ada,) = self.match(LONG_LOCK, "Ada")
        move = {"request_id": "a1", "lock": attempt(1)}
        first = self.session(ada, room).move(**move)
        self.assertEqual(self.session(ada, room).move(**move), first)
        self.assertEqual(self.api.call("SubmitMove", ada, room=room, **move), first)
        code = self.api.call("GetRoom", ada, room=room).room.code
        move = {"request_id": "a2", "lock": attempt(2)}
        second = self.api.call("SubmitMove", ada, room=code, **move)
        self.assertEqual(self.session(ada, code).move(**move), second)
        self.assertEqual(second.lock.attempts, 2)

    @on_every_transport()
    def test_it_resumes_after_a_revision(self):
        room, (ada,) = self.match(LONG_LOCK, "Ada")
        revision = self.session(ada, room).move(lock=attempt(1)).revision
        resumed = self.session(ada, room, after_revision=2, events_only=True)
        resumed.reach(revision)
        self.assertEqual(resumed.events, self.history(ada, room)[2:])
        self.assertFalse(any(each.update.HasField("room") for each in resumed.responses))

    @on_every_transport()
    def test_it_opens_only_for_somebody_who_may_watch(self):
        ada, eve = self.token("Ada"), self.token("Eve")
        room = self.api.call("CreateRoom", ada, config=LONG_LOCK, private=True).room.id
        self.assert_refused("BAD_TOKEN", self.session, "wrong", room)
        self.assert_refused("ROOM_NOT_FOUND", self.session, ada, "AAAA")
        self.assert_refused("ROOM_PRIVATE", self.session, eve, room)
        self.assert_refused("BAD_REQUEST", self.session, ada, room, after_revision=99)
        self.assert_refused("BAD_REQUEST", self.connect().move, lock=attempt(1))
        self.assert_refused("BAD_REQUEST", self.session(ada, room).open, ada, room=room)

    @on_every_transport()
    def test_it_ends_when_its_player_leaves_or_is_removed(self):
        room, (ada, bob, cy) = self.match(LONG_LOCK, "Ada", "Bob", "Cy")
        leaver, removed = self.session(bob, room), self.session(cy, room)
        self.api.call("LeaveRoom", bob, room=room)
        self.api.call("RemovePlayer", ada, room=room, player="Cy")
        self.assertRaises(ClosedError, leaver.reach, 99)
        self.assertTrue(leaver.events[-1].HasField("left"))
        self.assert_refused("REMOVED", removed.reach, 99)

    @on_every_transport("--max-streams", "2")
    def test_it_counts_as_a_stream(self):
        room, (ada,) = self.match(LONG_LOCK, "Ada")
        for _ in range(2):
            self.session(ada, room)
        self.assert_refused("TOO_MANY_STREAMS", self.session, ada, room)

    @on_every_transport("--max-calls-per-second", "5")
    def test_its_moves_count_as_calls(self):
        room, (ada,) = self.match(LONG_LOCK, "Ada")
        session = self.session(ada, room)
        for number in range(60):
            session.send(lock=attempt(number))
        self.assertIn("RATE_LIMITED", [session.result().refusal.reason for _ in range(60)])

    @on_every_transport()
    def test_a_stopping_server_says_so(self):
        room, (ada,) = self.match(LONG_LOCK, "Ada")
        session = self.session(ada, room)
        session.move(lock=attempt(1))
        # Wine ends a program at once on SIGTERM.
        self.server.signal(signal.SIGINT if any(PROGRAMS.glob("*.exe")) else signal.SIGTERM)
        self.assert_refused("SERVER_STOPPING", session.reach, 99)

    def test_a_quiet_session_gets_a_heartbeat(self):
        self.reach()
        room, (ada,) = self.match(LONG_LOCK, "Ada")
        sessions = []
        for transport in TRANSPORTS:
            self.api = transport(self.server.address)
            sessions.append(self.session(ada, room))
        for session in sessions:
            while session.receive().update.events:
                pass
            self.assertEqual(session.responses[-1].update.revision, session.view.revision)

    @on_every_transport("--max-watcher-backlog", "10", "--metrics-listen", "127.0.0.1:0")
    def test_a_client_that_stops_reading_is_cut_off_and_can_resume(self):
        config = {"lock": {"practice": True, "clues": "LOCK_CLUES_NONE"}}
        room, (ada, bob) = self.match(config, "Ada", "Bob")
        stalled = self.session(bob, room)
        for adds in range(1, 5_000):
            # Large moves fill the buffers, and small ones then wait for the server to notice.
            count = 1000 if adds < 40 else 1
            self.api.call("SubmitMove", ada, room=room, lock={"add": {"count": count}})
            if adds % 10 == 0:
                self.api.call("EndMatch", ada, room=room)
                self.api.call("StartMatch", ada, room=room)
            if self.server.metric("parlour_watchers_cut_off_total"):
                break
        else:
            self.fail("The client was not cut off.")
        self.assertRaises((ConnectionError, ClosedError, RefusedError), stalled.reach, 10**9)
        resumed = self.session(bob, room, after_revision=stalled.revision, events_only=True)

        self.assertEqual(resumed.events[0].revision, stalled.revision + 1)
