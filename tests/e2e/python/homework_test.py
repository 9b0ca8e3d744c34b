"""Homework and a set's file, through the real console."""

import subprocess
import time

from loopback import PROGRAMS, ServedTest, read_until
from parlour import v1


class HomeworkTest(ServedTest):
    def setUp(self) -> None:
        self.server = self.serve()

    def console(self, *words: str) -> subprocess.Popen[str]:
        return self.start(PROGRAMS / "parlour", "--server", self.server.address, "--plain", *words)

    def reply(self, console: subprocess.Popen[str], prompt: str, line: str) -> None:
        read_until(console, prompt)
        print(line, file=console.stdin, flush=True)

    def test_a_pupil_does_homework_at_the_console(self) -> None:
        teacher = self.player("Ms Lee")
        group = teacher.call(v1.CreateGroupRequest(name="7B", names=b"Ada")).group
        locks = {"digits": 2, "puzzles": [{"digits": [4, 2]}, {"digits": [0, 7]}]}
        saved = teacher.call(v1.CreateSetRequest(config={"title": "Locks", "lock": locks}))
        homework = teacher.call(
            v1.CreateAssignmentRequest(
                group=group.id,
                puzzle_set=saved.puzzle_set.id,
                due_unix_time_ms=int(time.time() + 3600) * 1000,
                solutions_after_due=True,
            )
        ).assignment
        console = self.console("--login-code", group.members[0].code, "homework")
        self.reply(console, "Locks: puzzle 1 of 2", "1")
        self.reply(console, "Attempt 1 of 12", "42")
        self.reply(console, "Locks: puzzle 2 of 2", "1")
        self.reply(console, "Attempt 1 of 12", "give up")
        output = "".join(console.stdout or ())
        self.assertIn("The solution comes after the due time.", output)
        self.assertIn("You have no homework to do.", output)
        self.assertNotRegex(output, "(?i)cheat|fair play")
        marks = teacher.call(v1.GetAssignmentRequest(assignment=homework.id)).rows[0].marks
        self.assertEqual({mark.round: mark.solved for mark in marks}, {1: True, 2: False})

    def test_the_console_plays_a_file_of_locks_under_any_preset(self) -> None:
        file = self.server.folder / "locks.txt"
        file.write_bytes(b"042\r\n315\r\n")
        console = self.console(
            "host", "lock", "--puzzles", str(file), "--digits", "3", "--preset", "club"
        )
        self.reply(console, "Room ", "start")
        self.reply(console, "has set the lock", "042")
        read_until(console, "opened the lock")
