"""Runs the commands of docs/api.md that build each example and play it against a bot."""

import re

from harness import ROOT, ExampleTest


class Page(ExampleTest):
    def run_section(self, heading: str) -> str:
        page = (ROOT / "docs/api.md").read_text(encoding="utf-8")
        section = page.split(f"\n### {heading}\n")[1].split("\n##")[0]
        commands = "".join(re.findall(r"```sh\n(.*?)```", section, re.DOTALL))
        output = self.start("bash", "-ec", commands).finish()
        self.assertIn("Normal bot joined.", output)
        self.assertIn("The match is over.", output)
        return output

    def test_the_racer_reaches_every_target_that_it_answers(self) -> None:
        self.need("racer")
        output = self.run_section("TypeScript")
        rounds = output.split("\nMake ")[1:]
        self.assertEqual(len(rounds), 3)
        for text in rounds:  # The bot may have been quicker.
            self.assertRegex(text, rf"closest answer was .* = {text.split()[0]}\.")

    def test_the_cracker_opens_a_lock_and_checks_both_commitments(self) -> None:
        self.need("cracker")
        output = self.run_section("Go")
        self.assertRegex(output, r"Cracker \d+ opened the lock")
        self.assertEqual(output.count("Fair play checked"), 2)

    def test_curl_answers_a_countdown_round(self) -> None:
        output = self.start("client/examples/curl/solo.sh").finish()
        self.assertRegex(output, r"Curl scores \d+")
        self.assertIn("The match is over.", output)

    def test_the_guesser_finds_the_number(self) -> None:
        self.need("guesser")
        self.assertRegex(self.run_section("grpcurl"), r"Guesser \d+ found the number in [1-7] ")
