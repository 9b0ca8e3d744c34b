"""Release 1.0.0's database, Python package and console, with today's server."""

import os
import subprocess
import sys
from pathlib import Path

from admin_case import GUESSING, RELEASED_BOB, AdminTest, run

from loopback import ROOT, read_until
from parlour import v1

COMMIT = Path(__file__).with_name("release-1.0.0.commit").read_text().strip()
CONSOLE = ROOT / "build/release-1.0.0/build/bin/parlour"

BOT = """
import sys, parlour
assert not hasattr(parlour.v1, "SendNoticeRequest"), parlour.__file__
room = parlour.Client("Oldtimer", server=sys.argv[1]).join(sys.argv[2])
for view in room.turns(echo=True):
    room.guess((view.number.low + view.number.high) // 2)
print("Winners:", *(winner.name for winner in room.result.winners))
"""


class Released(AdminTest):
    def setUp(self):
        self.reach("--history-days", "0")

    def test_a_match_left_in_mid_round_is_played_to_its_end(self):
        self.install_released_data()
        self.restart()
        room = self.view(RELEASED_BOB, "GSCG")
        self.assertEqual((room.phase, room.revision), (v1.ROOM_PHASE_ROUND, 34))
        codes = [self.as_admin("IssueSignInCode", player=name).code for name in ("Ada", "Cy")]
        tokens = [RELEASED_BOB, *(self.api.call("SignIn", code=code).token for code in codes)]

        def play_on():
            for token in tokens:
                number = self.view(token, room.id).number
                if number.task:
                    kind = "choose" if number.task == v1.NUMBER_TASK_CHOOSE else "guess"
                    move = {kind: max(1, (number.low + number.high) // 2)}
                    self.api.call("SubmitMove", token, room=room.id, number=move)
            return self.view(RELEASED_BOB, room.id).phase == v1.ROOM_PHASE_MATCH_OVER

        self.wait_until(play_on)
        matches = self.api.call("ListMatches", RELEASED_BOB).matches
        result = next(match.result for match in matches if match.room_id == room.id)
        self.assertEqual((result.match, len(result.scores)), (room.match, 3))
        self.assertFalse(result.ended_early)

    def host(self):
        self.ada = self.token("Ada")
        self.room = self.api.call("CreateRoom", self.ada, config=GUESSING).room.id
        return self.view(self.ada, self.room).code

    def start_with_events_that_the_release_never_knew(self):
        self.wait_until(lambda: "Oldtimer" in self.accounts("--online"))
        self.admin("notice", "The bell goes in five minutes.")
        self.admin("rename", "Oldtimer", "Veteran")
        self.api.call("StartMatch", self.ada, room=self.room)
        self.api.call("SubmitMove", self.ada, room=self.room, number={"pass_turn": {}})

    def test_the_python_package_plays_a_match(self):
        self.require(run("git", "-C", ROOT, "cat-file", "-e", COMMIT).returncode == 0, "History")
        folder = self.scratch()
        archive = subprocess.check_output(["git", "-C", ROOT, "archive", COMMIT, "client/python"])
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        environment = os.environ | {"PYTHONPATH": str(folder / "client/python")}
        bot = self.start(
            sys.executable, "-c", BOT, self.server.address, self.host(), env=environment
        )
        self.start_with_events_that_the_release_never_knew()
        output = self.finish(bot)
        self.assertIn("The bell goes in five minutes.", output)
        self.assertIn("Winners: Veteran", output)

    def test_the_console_plays_a_match(self):
        if not CONSOLE.exists():
            self.skipTest("./run compat builds the console of release 1.0.0.")
        place = ("--server", self.server.address, "--name", "Oldtimer")
        console = self.start(CONSOLE, *place, "join", self.host())
        self.start_with_events_that_the_release_never_knew()
        read_until(console, "The bell goes in five minutes.")
        (account,) = self.as_admin("ListAccounts", search="Veteran").accounts
        code = self.as_admin("IssueSignInCode", player=account.player.id).code
        veteran = self.api.call("SignIn", code=code).token
        while (view := self.view(veteran, self.room)).number.task:
            print((view.number.low + view.number.high) // 2, file=console.stdin, flush=True)
            self.wait_until(lambda v=view: self.view(veteran, self.room).number != v.number)
        output = self.finish(console)
        self.assertIn("Fair play checked", output)
        self.assertIn("The match is over. Veteran wins", output)
