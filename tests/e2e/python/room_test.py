"""The loop over turns, and the stream behind it."""

from concurrent.futures import ThreadPoolExecutor, wait
from itertools import islice
from typing import Any

from loopback import ServedTest
from parlour import Combination, Room, v1


class RoomTest(ServedTest):
    def setUp(self) -> None:
        self.server = self.serve()
        self.ada = self.player("Ada")

    def guessing(self, **options: Any) -> Room:
        room = self.ada.host("number", mode="higher_lower", house=True, pause_seconds=0, **options)
        room.start()
        return room

    def with_guest(self) -> tuple[Room, Room]:
        room = self.ada.host("number", mode="higher_lower", house=True)
        guest = self.player("Bob").join(room.code)
        room.start()
        return room, guest

    def end_match(self, room: Room) -> None:
        self.ada.call(v1.EndMatchRequest(room=room.id))

    def assert_waits_for_start(self, guest: Room, host: Room) -> None:
        with ThreadPoolExecutor() as pool:
            first = pool.submit(list, islice(guest.turns(), 1))
            wait([first], timeout=0.2)
            host.start()
            self.assertEqual([view.match for view in first.result()], [host.view.match])

    def test_each_view_includes_the_last_move_through_rounds_and_a_restart(self) -> None:
        room = self.guessing(rounds=2)
        seen = []
        for view in room.turns():
            seen.append((view.round, len(view.number.board)))
            if len(seen) == 1:
                self.server.kill()
                self.server.start()
            self.assertIsNotNone(room.guess((view.number.low + view.number.high) // 2))
        self.assertEqual(seen, sorted(set(seen)))
        self.assertEqual(seen[-1][0], 2)
        self.assertEqual(room.result and list(room.result.winners), [self.ada.player])

    def guess_to_the_end(self) -> list[str]:
        """Gives the unary calls that it took."""
        self.ada, recorder = self.recorded_player()
        room = self.guessing(rounds=1)
        for view in room.turns():
            room.guess((view.number.low + view.number.high) // 2)
        self.assertEqual(room.result and list(room.result.winners), [self.ada.player])
        return recorder.calls

    def test_moves_go_through_the_play_session(self) -> None:
        self.assertNotIn("SubmitMove", self.guess_to_the_end())

    def test_a_late_move_gives_none_and_does_not_land_in_the_next_round(self) -> None:
        room = self.guessing(rounds=2)
        turns = room.turns()
        next(turns)
        self.ada.call(v1.EndRoundRequest(room=room.id))
        room.refresh()
        self.assertIsNone(room.guess(1))
        view = next(turns)
        self.assertEqual((view.round, len(view.number.board)), (2, 0))

    def test_a_turn_lost_to_a_pause_is_offered_again(self) -> None:
        room = self.guessing()
        turns = room.turns()
        first = next(turns)
        self.ada.call(v1.PauseMatchRequest(room=room.id))
        self.assertIsNone(room.guess(1))
        self.ada.call(v1.ResumeMatchRequest(room=room.id))
        self.assertEqual(next(turns).number, first.number)

    def test_a_move_that_is_itself_at_fault_raises(self) -> None:
        room = self.guessing()
        turns = room.turns()
        next(turns)
        self.assertEqual(self.refusal(lambda: room.guess(101)).reason, "NUMBER_OUT_OF_RANGE")
        self.assertIn("WRONG_", self.refusal(lambda: room.choose_number(1)).reason)
        self.assertRaises(TypeError, room.guess, 50.5)
        self.assertRaisesRegex(ValueError, "not playing the lock", room.attempt, "0042")

    def test_the_lock_moves_take_a_combination_by_that_name(self) -> None:
        room = self.ada.host("lock", mode="duel")
        guest = self.player("Bob").join(room.code)
        room.start()
        secret: Combination = "0042"
        room.set_lock(combination=secret)
        guest.set_lock(combination=secret)
        result = guest.attempt(combination=secret)
        self.assertTrue(result and result.opened)

    def test_chat_is_not_a_turn(self) -> None:
        room = self.guessing()
        views = room.turns()
        next(views)
        room.say("Thinking.")
        with ThreadPoolExecutor() as pool:
            rest = pool.submit(list, views)
            self.ada.call(v1.EndMatchRequest(room=room.id))
            self.assertEqual(rest.result(), [])

    def test_the_loop_ends_with_its_match_though_a_rematch_has_begun(self) -> None:
        room = self.guessing()
        turns = room.turns()
        next(turns)
        self.end_match(room)
        room.start()
        self.assertEqual(list(turns), [])
        self.assertEqual(room.result and room.result.match, 1)
        self.assertEqual(next(room.turns()).match, 2)

    def test_a_new_loop_plays_the_rematch_however_the_last_match_was_played(self) -> None:
        room = self.guessing(rounds=1)
        any(room.guess(n) and room.refresh().HasField("match_result") for n in range(1, 101))
        for match in (2, 3):
            room.start()
            for view in room.turns():
                result = room.guess((view.number.low + view.number.high) // 2)
                if result and result.hint == v1.NUMBER_HINT_CORRECT:
                    break
            self.assertEqual((room.view.match, room.result), (match, None))

    def test_a_guest_plays_the_match_that_is_under_way(self) -> None:
        room, guest = self.with_guest()
        self.end_match(room)
        room.start()
        self.assertEqual([view.match for view in islice(guest.turns(), 1)], [2])

    def test_a_finished_match_gives_its_result_once_and_then_the_loop_waits(self) -> None:
        room, guest = self.with_guest()
        self.end_match(room)
        room.start()
        self.end_match(room)
        self.assertEqual(list(guest.turns()), [])
        self.assertEqual(guest.result and guest.result.match, 2)
        self.assert_waits_for_start(guest, room)

    def test_the_loop_waits_for_a_rematch_once_events_has_given_the_end(self) -> None:
        room, guest = self.with_guest()
        self.end_match(room)
        next(event for event in guest.events() if event.HasField("match_ended"))
        self.assert_waits_for_start(guest, room)

    def test_the_loop_waits_in_a_lobby_that_follows_a_match(self) -> None:
        room, guest = self.with_guest()
        self.end_match(room)
        config = room.view.config
        config.rounds = 2
        self.ada.call(v1.UpdateRoomRequest(room=room.id, config=config))
        self.assert_waits_for_start(guest, room)

    def test_a_guest_who_came_after_the_match_waits_for_the_next(self) -> None:
        room = self.guessing()
        self.end_match(room)
        self.assert_waits_for_start(self.player("Bob").join(room.code), room)

    def test_leaving_ends_the_loop_and_being_removed_raises(self) -> None:
        room = self.guessing()
        bob = self.player("Bob").join(room.code)
        self.ada.call(v1.RemovePlayerRequest(room=room.id, player="Bob"))
        self.assertEqual(self.refusal(lambda: list(bob.turns())).reason, "REMOVED")
        for _ in room.turns():
            room.leave()
        self.assertEqual(room.view.phase, v1.ROOM_PHASE_CLOSED)

    def test_a_frozen_keypad_is_answered_so_a_game_without_clocks_ends(self) -> None:
        room = self.ada.host("lock", attempt_limit=2, clocks=False, rounds=1)
        room.start()
        results = [room.move(v1.LockMove(try_open={})) for _ in room.turns()]
        self.assertEqual([result and result.lock.frozen for result in results], [False, True])

    def test_events_resume_after_a_restart_with_no_gap_or_repeat(self) -> None:
        room = self.ada.host("lock")
        events = room.events(after=0)
        seen = list(islice(events, room.view.revision))
        self.server.kill()
        self.server.start()
        room.say("Back.")
        while not seen[-1].HasField("chat"):
            seen.append(next(events))
        self.assertEqual([event.revision for event in seen], list(range(1, len(seen) + 1)))
