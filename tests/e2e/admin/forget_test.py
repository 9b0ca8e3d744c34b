"""Forgetting a player, and exporting one."""

import base64
import json
import socket
import sqlite3
from contextlib import closing

from admin_case import CHATTY, FORMER, RELEASED_BOB, AdminTest
from transport_case import LONG_LOCK, attempt
from transports import RefusedError

NAME, FIRST_NAME, CHAT, TOPIC = "Zebedee Quill", "Xanthippe", "at 12 Marmalade Row", "quillphone"
TRACES = (NAME, FIRST_NAME, CHAT, TOPIC)
FORGOTTEN = "A player has been forgotten."


class Forget(AdminTest):
    def setUp(self):
        provider = self.hold(socket.socket())  # It does not listen, so alerts stay unsent.
        provider.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{provider.getsockname()[1]}"
        self.reach("--ntfy-url", url, "--history-days", "0", *CHATTY)

    def leave_traces(self):
        """The child wins a rating in a room that closes, and is in mid-round in another."""
        closed, (self.ada, self.child) = self.finished_match("Ada", FIRST_NAME)
        self.player_id = self.id_of(self.child)
        self.api.call("SendChat", self.ada, room=closed, text=f"Well done, {FIRST_NAME}.")
        self.api.call("SendChat", self.child, room=closed, text=CHAT)
        self.as_admin("CloseRoom", room=closed)
        self.api.call("RenamePlayer", self.child, name=NAME)
        live = self.api.call("CreateRoom", self.child, config=LONG_LOCK).room.id
        for token in (self.ada, self.token("Cy")):
            self.api.call("JoinRoom", token, room=live)
        self.api.call("SetAlerts", self.child, room=live, destination={"topic": TOPIC})
        self.api.call("SendChat", self.child, room=live, text=CHAT)
        self.api.call("SendChat", self.ada, room=live, text=f"Hello, {NAME.upper()}!")
        self.api.call("StartMatch", self.child, room=live)
        for token in (self.child, self.ada):
            self.api.call("SubmitMove", token, room=live, lock=attempt(1))
        self.rooms = (closed, live)
        self.before = self.history(self.ada, closed)
        self.assertEqual(self.stored(NAME, FIRST_NAME, CHAT), {NAME, FIRST_NAME, CHAT})

    def stored(self, *texts):
        everything = b"".join(file.read_bytes() for file in self.data.iterdir()).lower()
        return {text for text in texts if text.encode().lower() in everything}

    def replies(self, token, rooms):
        replies = [self.as_admin("ListAccounts"), self.as_admin("ListAllRooms")]
        replies += [self.api.call(call, token) for call in ("ListMatches", "ExportPlayer")]
        for game in ("GAME_LOCK", "GAME_NUMBER", "GAME_COUNTDOWN"):
            replies.append(self.api.call("ListRatings", token, game=game))
        for room in rooms:
            replies += [self.view(token, room), *self.history(token, room)]
        return b"".join(reply.SerializeToString() for reply in replies).lower()

    def assert_only_the_child_is_gone(self):
        self.assertEqual(self.stored(*TRACES), set())
        replies = self.replies(self.ada, self.rooms)
        self.assertEqual([text for text in TRACES if text.lower().encode() in replies], [])
        self.assert_refused("BAD_TOKEN", self.id_of, self.child)
        closed, live = self.rooms
        after = self.history(self.ada, closed)
        self.assertEqual(
            *([(e.revision, e.WhichOneof("kind")) for e in log] for log in (self.before, after))
        )
        self.assertIn(f"Well done, {FORMER}.", [event.chat.text for event in after])
        (match,) = self.api.call("ListMatches", self.ada).matches
        scored = {score.player.id: score.player.name for score in match.result.scores}
        self.assertEqual(scored, {self.id_of(self.ada): "Ada", self.player_id: FORMER})
        move = self.api.call("SubmitMove", self.ada, room=live, lock=attempt(2))
        self.assertGreater(move.lock.attempts, 1)

    def test_nothing_is_left_in_any_reply_or_file(self):
        self.leave_traces()
        self.admin("forget", NAME, "--yes")
        self.assert_only_the_child_is_gone()
        self.restart()
        self.assert_only_the_child_is_gone()

    def test_a_request_is_finished_after_a_crash(self):
        self.leave_traces()
        self.api.call("ForgetPlayer", self.child)
        self.restart()
        self.wait_for_log(FORGOTTEN)
        self.assert_only_the_child_is_gone()

    def test_a_crash_after_the_history_is_rewritten_is_finished_too(self):
        self.leave_traces()
        # A reader, such as a backup, keeps the last step from emptying the write-ahead log.
        with closing(sqlite3.connect(self.data / "parlour.db")) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM players").fetchall()
            self.assert_refused("ERASURE_PENDING", self.as_admin, "ForgetAccount", player=NAME)
            self.server.kill()
        self.restart()
        self.wait_for_log(FORGOTTEN)
        self.assert_only_the_child_is_gone()

    def test_an_unsent_alert_is_dropped(self):
        room, (child, ada) = self.match({"lock": {"digits": 2}}, NAME, "Ada")
        self.api.call("SetAlerts", child, room=room, destination={"topic": TOPIC})
        for token, move in ((child, "choose"), (ada, "attempt")):
            self.api.call("SubmitMove", token, room=room, lock={move: {"digits": [4, 2]}})
        self.assertEqual(self.sql("SELECT count(*) FROM outbox"), [(1,)])
        self.admin("forget", NAME, "--yes")
        self.assertEqual(self.sql("SELECT count(*) FROM outbox"), [(0,)])

    def test_a_member_leaves_their_group_and_an_organiser_takes_it_with_them(self):
        teacher, names = self.token("Ms Okonkwo"), base64.b64encode(f"{NAME}\nEve".encode())
        group = self.api.call("CreateGroup", teacher, name="Year 7B", names=names.decode()).group
        codes = {member.player.name: member.code for member in group.members}
        child = self.api.call("SignIn", code=codes[NAME]).token
        room = self.api.call("CreateRoom", teacher, group=group.id, config=LONG_LOCK).room.id
        self.api.call("JoinRoom", child, room=room)
        for call in ("StartMatch", "EndRound"):
            self.api.call(call, teacher, room=room)
        self.admin("forget", NAME, "--yes")
        self.assertEqual(self.stored(NAME), set())
        members = self.api.call("GetGroup", teacher, group=group.id).group.members
        self.assertEqual([member.player.name for member in members], ["Eve"])
        self.assertRaises(RefusedError, self.api.call, "SignIn", code=codes[NAME])
        self.admin("forget", "Ms Okonkwo", "--yes")
        self.assertEqual(self.stored("Okonkwo", "Year 7B"), set())
        self.assertEqual(set(self.accounts()), {"Eve"})

    def test_data_that_the_first_release_wrote_is_erased_too(self):
        self.install_released_data()
        self.restart()
        rooms = [room for (room,) in self.sql("SELECT id FROM rooms")]
        ada = self.api.call("SignIn", code=self.as_admin("IssueSignInCode", player="Ada").code)
        # So short a name turns up by chance in encrypted bytes, unless its length comes first.
        traces = ("\x12\x03Bob", self.id_of(RELEASED_BOB) + "Bob", "Grüß Gott")
        self.assertEqual(self.stored(*traces), set(traces))
        matches = len(self.api.call("ListMatches", ada.token).matches)
        self.admin("forget", "Bob", "--yes")
        self.assertEqual(self.stored(*traces), set())
        self.restart()
        self.assertNotRegex(self.replies(ada.token, rooms), rb"\bbob\b|gott|fixture")
        self.assertGreaterEqual(len(self.api.call("ListMatches", ada.token).matches), matches)
        self.assertNotIn("level=error", self.server.log())

    def test_an_export_has_the_players_own_data_and_no_one_elses_chat(self):
        self.leave_traces()
        export = self.api.call("ExportPlayer", self.child)
        self.assertEqual(list(export.ratings), ["GAME_NUMBER"])
        self.assertEqual(tuple(history.room_id for history in export.rooms), self.rooms)
        for text in (NAME, CHAT, TOPIC):
            self.assertIn(text, str(export))
        self.assertNotIn("Well done", str(export))
        self.assertNotIn(TOPIC, str(self.api.call("ExportPlayer", self.ada)))

    def test_the_console_exports_every_page_and_then_has_its_player_forgotten(self):
        token = self.token(NAME)
        room = self.api.call("CreateRoom", token).room.id
        self.chatter(token, room, 600)
        self.assertTrue(self.api.call("ExportPlayer", token).next_page_token)
        code = self.api.call("CreateSignInCode", token).code
        file = self.server.folder / "mine.json"
        self.succeeded(self.console("--login-code", code, "player", "--export", file))
        export = json.loads(file.read_text())
        events = [event for part in export["rooms"] for event in part["events"]]
        lines = [int(event["chat"]["text"].split()[0]) for event in events if "chat" in event]
        self.assertEqual((export["player"]["name"], lines), (NAME, list(range(600))))

        self.assert_failed(self.console("--name", NAME, "player", "--forget"), "--yes")
        self.succeeded(self.console("--name", NAME, "player", "--forget", "--yes"))
        self.assert_refused("BAD_TOKEN", self.id_of, token)
        self.restart()
        self.wait_for_log(FORGOTTEN)
        self.assertEqual(self.stored(NAME, "\N{GAME DIE}"), set())

    def test_the_console_does_not_make_a_player_to_export_or_forget(self):
        self.succeeded(self.console("--name", "Ada", "player"))
        for request in (("--forget", "--yes"), ("--export", self.server.folder / "mine.json")):
            self.assert_failed(self.console("--name", "Adda", "player", *request), "--name")
        self.assertEqual(set(self.accounts()), {"Ada"})
