"""What a teacher does from Python, and the services that have no methods of their own."""

from typing import Any

from loopback import ServedTest
from parlour import v1


class HostingTest(ServedTest):
    def setUp(self) -> None:
        self.server = self.serve()
        self.host = self.player("Teacher")

    def test_a_host_may_only_watch_and_keep_order(self) -> None:
        room = self.host.host("lock", spectate=True, chat="off", approve_newcomers=True, digits=3)
        ada = self.player("Ada")
        self.assertEqual(self.refusal(lambda: ada.join(room.code)).reason, "WAITING_FOR_HOST")
        room.admit("Ada")
        seat = ada.join(room.code)
        self.assertEqual([each.player.name for each in room.refresh().seats], ["Ada"])
        self.refusal(lambda: seat.say("Hello"))
        room.set_policy(chat="on")
        seat.say("Hello")
        self.assertTrue(room.view.policy.approve_newcomers)
        self.assertRaisesRegex(TypeError, "generated_names", room.set_policy, quiet=True)

    def test_a_room_may_be_held_to_a_group(self) -> None:
        group = self.host.call(v1.CreateGroupRequest(name="7B", names=b"Ada")).group
        room = self.host.host("lock", group=group.id, members_only=True)
        self.player(login_code=group.members[0].code).join(room.code)
        self.assertEqual(self.refusal(lambda: self.player().join(room.code)).reason, "NOT_A_MEMBER")

    def test_own_puzzles_come_from_a_list_or_a_file(self) -> None:
        file = self.server.folder / "puzzles.txt"
        file.write_text("6 11 2 = 68\n")
        sources: list[Any] = [[((6, 11, 2), 68)], file, str(file)]
        for puzzles in sources:
            room = self.host.host("countdown", puzzles=puzzles)
            room.start()
            self.assertEqual((room.view.countdown.target, room.view.match_rounds), (68, 1))
        self.assertRaisesRegex(
            TypeError, "a list such as", self.host.host, "countdown", puzzles=[6]
        )
        self.assertRaisesRegex(TypeError, "puzzles", self.host.host, "lock", puzzles=[])

    def test_locks_of_any_size_are_added_to_a_practice_room(self) -> None:
        room = self.host.host("lock", practice=True)
        room.start()
        cases: list[tuple[Any, dict[str, int]]] = [
            ("007", {}),
            (42, {}),
            ("12-39", {"symbols": 40}),
        ]
        for number, (combination, size) in enumerate(cases, 1):
            added, tried = room.add_lock(combination, **size), room.attempt(combination)
            self.assertEqual((added and added.lock, tried and tried.opened), (number, True))
        room.add_lock(digits=2)
        self.assertEqual(room.view.lock.locks[-1].digits, 2)
        self.assertRaises(ValueError, room.add_lock, "123", digits=4)

    def test_options_override_a_preset_and_a_refusal_names_them(self) -> None:
        config = self.host.host("lock", preset="family", hints=False, symbols=4).view.config
        self.assertEqual((config.clocks, config.hints), (False, False))
        self.assertEqual((config.lock.digits, config.lock.symbols), (3, 4))
        self.assertFalse(self.host.host("number", preset="class").view.seats)
        self.assertTrue(self.host.host("number", preset="class", spectate=False).view.seats)
        refusal = self.refusal(lambda: self.host.host("lock", mode="duel", house=True))
        self.assertEqual(refusal.arguments["option"], "house")

    def test_a_host_allows_more_attempts(self) -> None:
        room = self.host.host("lock", practice=True, attempt_limit=1)
        room.start()
        room.add_lock("0042")
        guest = self.player("Ada").join(room.code)
        guest.attempt("1111")
        room.allow(1, "Ada")
        result = guest.attempt("0042")
        self.assertTrue(result and result.opened)

    def test_the_admin_token_goes_with_admin_calls_only(self) -> None:
        self.refusal(lambda: self.host.call(v1.ListAccountsRequest()))
        owner = self.player(admin_token=(self.server.folder / "data/admin.token").read_text())
        self.assertIn("Teacher", str(owner.call(v1.ListAccountsRequest())))
        self.assertEqual(owner.call(v1.GetPlayerRequest()).player, owner.player)

    def test_a_training_room_is_played_like_any_other(self) -> None:
        room = self.host.join(self.host.call(v1.StartTrainingRequest()).room)
        game = next(room.turns()).countdown
        self.assertIsNotNone(room.answer(self.host.solve(game.tiles, game.target).expression))
        self.host.call(v1.GetProgressRequest())
