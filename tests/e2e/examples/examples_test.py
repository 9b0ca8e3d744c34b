"""What each example does when it joins a room, is refused, or loses its server."""

import re

from harness import CRACKER, GUESSER, RACER, ExampleTest

# Each example's command, a room for it, and a pattern for its output after a successful round.
EXAMPLES = {
    "racer": (RACER, "countdown --rules tv --solvable-only", r"Racer \d+ scores 10"),
    "cracker": (CRACKER, "lock --distinct --digits 3 --attempt-limit 0", r"Cracker \d+ opened"),
    "guesser": (GUESSER, "number --mode higher-lower --max 7", r"Guesser \d+ found"),
}


class Examples(ExampleTest):
    def test_each_plays_on_after_a_crash_of_the_server_and_sees_no_event_twice(self) -> None:
        for name, (command, game, success) in EXAMPLES.items():
            with self.subTest(name):
                self.need(name)
                console, code = self.host(f"{game} --spectate --rounds 1")
                example = self.start(*command, code)
                example.expect("Seated")
                console.type("say Before the crash")
                example.expect("Before the crash")

                self.server.kill()
                self.start_server()
                console.type("start")

                output = example.finish()
                self.assertRegex(output, success)
                self.assertEqual(output.count("Before the crash"), 1)
                self.assertEqual(output.count("started a match"), 1)

    def test_each_gives_the_reason_for_a_refusal(self) -> None:
        for name, (command, _, _) in EXAMPLES.items():
            with self.subTest(name):
                self.need(name)
                output = self.start(*command, "ZZZZ").finish(status=1)
                self.assertIn("ROOM_NOT_FOUND: There is no room ZZZZ.", output)

    def test_each_stops_when_the_host_removes_it(self) -> None:
        for name, (command, game, _) in EXAMPLES.items():
            with self.subTest(name):
                self.need(name)
                console, code = self.host(game)
                example = self.start(*command, code)
                player = console.expect(r"(\w+ \d+) joined")[1]
                console.type("say Goodbye")
                example.expect("Goodbye")
                console.type(f"remove {player}")
                self.assertIn("REMOVED: ", example.finish(status=1))

    def test_each_leaves_a_game_that_it_cannot_play(self) -> None:
        for name, (command, _, _) in EXAMPLES.items():
            with self.subTest(name):
                self.need(name)
                console, code = self.host("number --mode lists")
                self.assertRegex(self.start(*command, code).finish(status=1), "[Tt]his room")
                console.expect(r"\d+ left")

    def test_each_names_the_address_where_no_server_answers(self) -> None:
        self.server.kill()
        for name, (command, _, _) in EXAMPLES.items():
            with self.subTest(name):
                self.need(name)
                output = self.start(*command).finish(status=1)
                self.assertRegex(output, re.escape(self.environment["PARLOUR_SERVER"]) + r": \w")

    def test_the_cracker_catches_a_forged_reveal(self) -> None:
        self.need("cracker")
        self.assertIn(
            "PASS", self.start("client/examples/go/debian-go.sh", "test", "-vet=off").finish()
        )
