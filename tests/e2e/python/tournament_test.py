"""Bots in a tournament, whatever happens to them or to the server."""

import random
import sqlite3
import subprocess
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing

import contest
from loopback import ROOT, ServedTest, read_until
from parlour import Room, v1

Results = dict[str, v1.MatchResult | None]  # By room id.


class TournamentTest(ServedTest):
    def setUp(self) -> None:
        self.pool = self.hold(ThreadPoolExecutor(8))  # First, so that it outlasts the clients.
        self.server = self.serve()
        self.organiser = self.player("Organiser")

    def enter(
        self, name: str, code: str, play: Callable[[Room], None] = contest.halve
    ) -> "Future[Results]":
        def play_all(rooms: Iterator[Room]) -> Results:
            results: Results = {}
            for room in rooms:
                self.assertNotIn(room.id, results)
                play(room)
                results[room.id] = room.result
            return results

        # The loop's own patience must carry it through a restart.
        return self.pool.submit(play_all, self.player(name, patience=0).tournament(code))

    def program(self, name: str, code: str, *fault: str) -> subprocess.Popen[str]:
        process = self.start(sys.executable, contest.__file__, name, code, *fault)
        read_until(process, "entered")
        return process

    def entrants(self, code: str) -> dict[str, v1.Entrant]:
        tournament = contest.table(self.organiser, code)
        self.assertEqual(tournament.phase, v1.TOURNAMENT_PHASE_FINISHED)
        return {entrant.player.name: entrant for entrant in tournament.entrants}

    def test_each_bot_is_taken_to_each_of_its_matches_and_past_its_bye(self) -> None:
        code = contest.round_robin(self.organiser)
        bots = [self.enter(name, code.lower()) for name in ["Ada", "Bob", "Cyd"]]
        contest.start(self.organiser, code)
        self.assertEqual([len(bot.result(60)) for bot in bots], [2, 2, 2])
        for entrant in self.entrants(code).values():
            self.assertEqual(entrant.wins + entrant.draws + entrant.losses, 2)
            self.assertTrue(1 <= entrant.mean_attempts <= 7 and entrant.HasField("mean_seconds"))

    def test_a_wrong_code_or_a_late_entry_is_refused_before_the_loop(self) -> None:
        late, code = self.player("Late"), contest.round_robin(self.organiser)
        for name in ["Ada", "Bob"]:
            self.player(name).tournament(code)
        contest.start(self.organiser, code)
        self.assertEqual(self.refusal(lambda: late.tournament(code)).reason, "TOURNAMENT_PHASE")
        self.assertEqual(self.refusal(lambda: late.tournament("A")).reason, "TOURNAMENT_NOT_FOUND")
        self.assertRaises(TypeError, late.tournament, 27)

    def test_the_example_bots_enter_by_a_flag(self) -> None:
        games = {
            "lock": {"house": True, "digits": 2},
            "number": {"mode": v1.NUMBER_MODE_HIGHER_LOWER},
            "countdown": {},
        }
        for game, rules in games.items():
            config = {"rounds": 2 if game == "number" else 1, "pause_seconds": 0, game: rules}
            request = v1.CreateTournamentRequest(options={"name": game, "config": config})
            code = self.organiser.call(request).tournament.code
            command = [sys.executable, str(ROOT / f"client/python/examples/{game}_bot.py")]
            bots = [self.start(*command, "--tournament", code, "--name", name) for name in "AB"]
            while len(contest.table(self.organiser, code).entrants) < 2:
                self.assertEqual([bot.poll() for bot in bots], [None, None])
                time.sleep(0.02)
            contest.start(self.organiser, code)
            for bot in bots:
                self.assertIn("The match is over.", self.finish(bot))
            self.assertEqual(sorted(each.wins for each in self.entrants(code).values()), [0, 1])

    def test_bots_that_raise_die_or_stall_lose_and_the_rest_finish(self) -> None:
        code = contest.round_robin(self.organiser, wait_seconds=2, find_seconds=2)
        faults = {"Raiser": "raise", "Killed": "stall", "Staller": "stall"}
        faulty = {name: self.program(name, code, fault) for name, fault in faults.items()}
        sound = [self.enter(name, code) for name in ["Ada", "Bob", "Cyd"]]
        contest.start(self.organiser, code)
        read_until(faulty["Killed"], "my turn")
        faulty["Killed"].kill()
        for bot in sound:
            bot.result(60)
        self.assertIsNone(faulty["Staller"].poll())
        tournament = contest.table(self.organiser, code)
        for match in contest.matches_of(tournament):
            broken = [tournament.entrants[s.entrant].player.name in faults for s in match.sides]
            if broken == [False, True]:
                self.assertEqual(match.result, v1.PAIRING_RESULT_FIRST_WON)
            elif broken == [True, False]:
                self.assertEqual(match.result, v1.PAIRING_RESULT_SECOND_WON)
            elif broken == [False, False]:
                self.assertFalse(match.walkover)
        self.assertEqual(len(self.entrants(code)), 6)

    def test_a_killed_bot_that_is_run_again_plays_on_in_its_seat(self) -> None:
        code = contest.round_robin(self.organiser)
        first, other = self.program("Ada", code, "stall"), self.enter("Bob", code)
        contest.start(self.organiser, code)
        read_until(first, "my turn")
        first.kill()
        self.finish(self.program("Ada", code))
        other.result(60)
        self.assertGreater(self.entrants(code)["Ada"].points, 0)

    def test_going_on_without_playing_gives_the_match_up(self) -> None:
        code = contest.round_robin(self.organiser)
        bots = [self.enter("Ada", code), self.enter("Idle", code, lambda room: None)]
        contest.start(self.organiser, code)
        self.assertEqual(len(bots[1].result(60)), 1)
        self.assertEqual(self.entrants(code)["Ada"].wins, 1)

    def test_killing_the_server_loses_no_result_and_repeats_no_match(self) -> None:
        self.play_through_kills(seed=1)

    def play_through_kills(self, seed: int) -> None:
        """Each kill follows a seeded step of the bots' progress by a seeded few milliseconds."""
        steps, chance = threading.Semaphore(0), random.Random(seed)

        def play(room: Room) -> None:
            steps.release()
            contest.halve(room)
            steps.release()

        code = contest.round_robin(self.organiser)
        bots = [self.enter(name, code, play) for name in ["Ada", "Bob", "Cyd", "Dee", "Eve", "Fay"]]
        contest.start(self.organiser, code)
        moments = chance.sample(range(60), 12)  # 15 matches, each begun and ended by two bots.
        for step in range(60):
            self.assertTrue(
                steps.acquire(timeout=60), [bot.done() and bot.result() for bot in bots]
            )
            if step in moments:
                time.sleep(chance.uniform(0, 0.02))
                self.server.kill()
                self.server.start()
        seen = [bot.result(60) for bot in bots]

        tournament = contest.table(self.organiser, code)
        matches, points = contest.matches_of(tournament), Counter[str]()
        self.assertEqual(len({frozenset(s.entrant for s in m.sides) for m in matches}), 15)
        for match in matches:
            first, second = (bot[match.room_id] for bot in seen if match.room_id in bot)
            assert first is not None
            self.assertEqual((first, match.walkover), (second, False))
            scores = Counter({score.player.name: score.points for score in first.scores})
            for side in match.sides:
                self.assertEqual(side.points, scores[tournament.entrants[side.entrant].player.name])
            points += scores
        entrants = self.entrants(code)
        self.assertEqual({name: entrant.points for name, entrant in entrants.items()}, points)
        self.assertEqual(sum(entrant.score for entrant in entrants.values()), 15)

        self.server.kill()
        (file,) = (self.server.folder / "data").glob("*.db")
        with closing(sqlite3.connect(file)) as database:
            rooms = [row[0] for row in database.execute("SELECT id FROM rooms")]
            stored = database.execute(
                "SELECT count(*), count(DISTINCT room) FROM matches"
            ).fetchone()
            rated = [row[0] for row in database.execute("SELECT matches FROM ratings")]
        self.assertCountEqual(rooms, [match.room_id for match in matches])
        self.assertEqual((stored, rated), ((15, 15), [5] * 6))
