"""The admin service, and `parlour admin`."""

import json
import re

import grpc
from admin_case import AdminTest
from transport_case import LONG_LOCK, attempt, on_every_transport
from transports import METHODS, GrpcWithoutPlay, RefusedError, translated


class Access(AdminTest):
    @on_every_transport()
    def test_only_the_admin_token_opens_a_call(self):
        calls = [n for n, m in METHODS.items() if m.containing_service.name == "AdminService"]
        self.assertIn("ForgetAccount", calls)
        calls.remove("RedeemTicket")
        self.assert_refused("BAD_CODE", self.api.call, "RedeemTicket")
        ticket = self.as_admin("CreateTicket").ticket
        self.api.call("ListAccounts", self.api.call("RedeemTicket", ticket=ticket).token)
        for token in ("", self.token("Ada"), "0" * 40):
            for call in calls:
                self.assert_refused("NOT_ADMIN", self.api.call, call, token)
        self.assertEqual(len(self.as_admin("ListAccounts").accounts), 1)
        self.assert_refused("BAD_TOKEN", self.as_admin, "GetPlayer")

    def test_the_token_is_private_and_lasts_until_its_file_is_deleted(self):
        self.reach()
        file = self.data / "admin.token"
        first = file.read_text().strip()
        self.assertEqual(file.stat().st_mode & 0o777, 0o600)
        self.restart()
        self.api.call("ListAccounts", first)
        file.unlink()
        self.restart()
        self.assert_refused("NOT_ADMIN", self.api.call, "ListAccounts", first)
        self.admin("players")
        self.assertNotIn(first, self.server.log())


class Actions(AdminTest):
    def assert_logged(self, action, subject):
        log = self.server.log()
        self.assertIn(f"action={action} on={subject} from=127.0.0.1", log)
        self.assertNotRegex(log, "Adaline|Rudeword|Politeword")

    def assert_cut(self, reason, session):
        with self.assertRaises((RefusedError, grpc.RpcError)) as caught:
            while True:
                session.receive()
        error = caught.exception
        self.assertEqual(getattr(error, "reason", None) or translated(error).reason, reason)

    def test_players_are_listed_searched_and_shown_online(self):
        self.reach()
        room, (ada, _) = self.match(LONG_LOCK, "Adaline", "Rudeword")
        code = self.session(ada, room).view.code
        self.assertEqual(set(self.accounts()), {"Adaline", "Rudeword"})
        self.assertEqual(set(self.accounts("RUDE")), {"Rudeword"})
        self.assertEqual(set(self.accounts("--online")), {"Adaline"})
        self.assertRegex(self.admin("players"), f"Adaline +{self.id_of(ada)} +online in {code}")
        first = self.as_admin("ListAccounts", page_size=1)
        second = self.as_admin("ListAccounts", page_size=1, page_token=first.next_page_token)
        names = [page.accounts[0].player.name for page in (first, second)]
        self.assertEqual(names, ["Adaline", "Rudeword"])
        self.assertEqual(second.next_page_token, "")
        self.assert_logged("list", "players")

    def test_a_private_room_is_listed_and_closed(self):
        self.reach()
        ada = self.token("Adaline")
        room = self.api.call("CreateRoom", ada, private=True, password="sesame").room
        self.assertRegex(self.admin("rooms"), f"{room.code} +private .* Adaline")
        session = self.session(ada, room.id)
        self.admin("close", room.code.lower())
        session.reach(room.revision + 1)
        self.assertIn("owner closed", session.events[-1].text)
        self.assertEqual(self.admin("rooms"), "There are none.\n")
        self.assert_failed(self.try_admin("close", room.code), "no live room")
        self.assert_logged("list", "rooms")
        self.assert_logged("close", room.id[:8])

    def test_a_rename_reaches_rooms_history_results_and_ratings(self):
        self.reach()
        closed, (ada, rude) = self.finished_match("Adaline", "Rudeword")
        self.as_admin("CloseRoom", room=closed)
        live = self.api.call("CreateRoom", rude).room.id
        self.api.call("JoinRoom", ada, room=live)
        self.api.call("SendChat", ada, room=live, text="Hello, rudeword!")
        self.admin("rename", "rudeword", "Politeword")
        for _ in range(2):
            for reply in (
                self.api.call("GetPlayer", rude),
                self.api.call("ListRatings", ada, game="GAME_NUMBER"),
                self.api.call("ListMatches", ada),
                self.api.call("ListRooms", ada),
                *(ask(ada, room) for ask in (self.view, self.history) for room in (closed, live)),
            ):
                self.assertIn("Politeword", str(reply))
                self.assertNotIn("rudeword", str(reply).lower())
            self.restart()
        self.assert_logged("rename", self.id_of(rude))

    @on_every_transport(also=[GrpcWithoutPlay])
    def test_a_ban_cuts_streams_and_holds_until_it_is_lifted(self):
        room, (ada, rude) = self.match(LONG_LOCK, "Adaline", "Rudeword")
        staying, going = self.session(ada, room), self.session(rude, room)
        self.admin("ban", "Rudeword")
        self.assert_cut("BANNED", going)
        self.assertEqual(staying.move(lock=attempt(1)).lock.attempts, 1)
        self.assertEqual([seat.player.name for seat in self.view(ada, room).seats], ["Adaline"])
        self.assert_refused("BANNED", self.id_of, rude)
        self.restart()
        self.assert_refused("BANNED", self.id_of, rude)
        self.admin("unban", "Rudeword")
        self.assert_logged("ban", self.id_of(rude))
        self.assert_logged("unban", self.id_of(rude))

    def test_a_banned_player_is_out_of_the_ratings_and_no_code_lets_them_in(self):
        self.reach()
        _, (ada, rude) = self.finished_match("Adaline", "Rudeword")
        code = self.api.call("CreateSignInCode", rude).code
        self.admin("ban", "Rudeword")
        ratings = self.api.call("ListRatings", ada, game="GAME_NUMBER").ratings
        self.assertEqual([rating.player.name for rating in ratings], ["Adaline"])
        self.assertTrue(self.accounts()["Rudeword"]["banned"])
        with self.assertRaises(RefusedError):
            self.id_of(self.api.call("SignIn", code=code).token)

    def test_revoking_signs_out_and_a_code_signs_in_once(self):
        self.reach()
        room, (ada,) = self.match(LONG_LOCK, "Adaline")
        player, session = self.id_of(ada), self.session(ada, room)
        self.admin("revoke", player)
        self.assert_cut("BAD_TOKEN", session)
        code = re.search(r"\w{4}-\w{4}-\w{4}", self.admin("code", "Adaline"))[0]
        self.restart()
        self.assert_refused("BAD_TOKEN", self.id_of, ada)
        self.assertEqual(self.id_of(self.api.call("SignIn", code=code).token), player)
        self.assertRaises(RefusedError, self.api.call, "SignIn", code=code)
        self.assert_logged("revoke", player)
        self.assert_logged("code", player)
        self.assertNotIn(code, self.server.log())

    def test_a_members_code_outlasts_revoking(self):
        self.reach()
        group = self.api.call("CreateGroup", self.token("Ada"), name="7B", names="RXZl").group
        self.admin("revoke", "Eve")
        self.assertEqual(self.api.call("SignIn", code=group.members[0].code).player.name, "Eve")

    def test_a_notice_reaches_every_room(self):
        self.reach()
        matches = [self.match(LONG_LOCK, name) for name in ("Adaline", "Bob")]
        sessions = [self.session(token, room) for room, (token,) in matches]
        self.assertEqual(json.loads(self.admin("--json", "notice", "Bye, Adaline"))["rooms"], 2)
        for session in sessions:
            session.reach(session.revision + 1)
            self.assertEqual(session.events[-1].notice.text, "Bye, Adaline")
        self.assert_refused("BAD_REQUEST", self.as_admin, "SendNotice", text=" ")
        self.assert_refused("TOO_LONG", self.as_admin, "SendNotice", text="x" * 501)
        self.assert_logged("notice", "rooms")

    def test_a_shared_name_needs_an_id_and_an_id_beats_a_name(self):
        self.reach()
        first, second = (self.id_of(self.token(name)) for name in ("Sam", "SAM"))
        self.token(first)
        for player in (first, second):
            self.assert_failed(self.try_admin("ban", "sam"), player)
        self.assert_failed(self.try_admin("ban", "Nobody"), "No player")
        self.assertEqual(self.admin("ban", first), "Sam is banned.\n")

    def test_forgetting_on_a_pipe_needs_yes(self):
        self.reach()
        ada = self.token("Adaline")
        self.assert_failed(self.try_admin("forget", "Adaline"), "--yes")
        player = self.id_of(ada)
        (self.data / "monday.db").touch()
        self.assertIn("monday.db", self.admin("forget", "Adaline", "--yes"))
        self.assert_logged("forget", player)
