"""Python, TypeScript, Go and the console sit in one room, and play a match of two games there."""

from harness import CRACKER, RACER, ROOT, ExampleTest, Program


class OneRoom(ExampleTest):
    def seat_the_others(self, python_example: str) -> tuple[list[Program], list[str]]:
        """Gives the Python, TypeScript and Go programs, and their names."""
        self.environment["PYTHONPATH"] = str(ROOT / "client/python")
        # Another interpreter on PATH would not see Debian's grpcio.
        python = ["/usr/bin/python3", "-B", f"client/python/examples/{python_example}"]
        programs, names = [], []
        for command in (python, RACER, CRACKER):
            programs.append(self.start(*command, self.code))
            names.append(self.console.expect(r"^(.+) joined\.")[1])
        return programs, names

    def finish_match(self, programs: list[Program]) -> list[str]:
        self.console.expect("The match is over")
        return [program.finish() for program in programs]

    def play_countdown(self) -> None:
        programs, (python, racer, cracker) = self.seat_the_others("countdown_bot.py")
        self.console.type("start")
        tile = self.console.expect(r"Make \d+ from (\d+)")[1]
        self.console.type(f"declare {tile}")
        self.console.expect("Type your working")
        self.console.type(tile)
        self.finish_match(programs)

        # The deal decides which note follows, if any.
        note = "( +the easiest way| +the same way as .+)?"
        self.assertRegex(self.console.output, rf"\n  {racer} .* exact{note}\n")
        for name in (python, cracker):
            self.assertRegex(self.console.output, rf"\n  {name} .* = \d+")
        self.assertRegex(self.console.output, rf"\n  Ada +{tile}\b")

    def play_lock(self) -> None:
        programs, (python, racer, cracker) = self.seat_the_others("lock_bot.py")
        self.console.type("start")
        self.console.expect("Choose your secret")
        self.console.type("042")
        self.console.expect("> Attempt 1")
        self.console.type("123")
        if "opened" not in self.console.expect("Ada (tried|opened)")[0]:
            self.console.type("give up")
        *_, crackers_output = self.finish_match(programs)

        for name in ("Ada", python, racer, cracker):
            self.assertIn(f"{name} has set the lock.", self.console.output)
        for name in (python, cracker):
            self.assertIn(f"{name} opened the lock", self.console.output)
        self.assertIn(f"{racer} gave up.", self.console.output)
        self.assertEqual(crackers_output.count("Fair play checked"), 4)

    def test_four_clients_finish_a_match_of_countdown_and_one_of_the_lock(self) -> None:
        self.need("racer", "cracker")
        # In a race the first exact answer would end the round before the others had played.
        self.console, self.code = self.host(
            "countdown --format declare --rules tv --large 1 --solvable-only --rounds 1"
        )
        self.play_countdown()
        self.console.type("game lock mode duel digits 3 attempt-limit 0")
        self.console.expect("The next game is lock")
        self.play_lock()
        self.console.type("leave")
        self.console.finish()
