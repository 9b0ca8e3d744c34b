"""Staying the same player: saved logins and login codes."""

import os
import stat
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import grpc

from loopback import PROGRAMS, ServedTest
from parlour import Client, ParlourError, v1
from parlour._saved_login import players_folder


class LoginTest(ServedTest):
    def setUp(self) -> None:
        self.server = self.serve()

    def ada(self, **options: Any) -> Client:
        return self.player("Ada", remember=True, **options)

    def console(self, *words: str) -> str:
        place = ["--plain", "--server", self.server.address]
        return self.finish(self.start(PROGRAMS / "parlour", *place, *words))

    def stand_in(self, address: str, prove: Any) -> tuple[str, list[str]]:
        """Serves CreatePlayer and ProveServer. Returns its address and what it hears."""
        heard: list[str] = []

        def method(answer: Any) -> Any:
            def handle(request: bytes, context: Any) -> Any:
                heard.append(f"{request!r} {context.invocation_metadata()}")
                return answer(request).SerializeToString()

            return grpc.unary_unary_rpc_method_handler(handle)

        created = v1.CreatePlayerResponse(player={"id": "new", "name": "Ada"}, token="other")
        methods = {"CreatePlayer": method(lambda _: created)}
        methods["GetPlayer"] = method(lambda _: v1.GetPlayerResponse())
        methods["ProveServer"] = method(lambda b: prove(v1.ProveServerRequest.FromString(b)))
        handler = grpc.method_handlers_generic_handler("parlour.v1.PlayerService", methods)
        server = grpc.server(self.hold(ThreadPoolExecutor(1)), [handler])
        port = server.add_insecure_port(address)
        server.start()
        self.addCleanup(lambda: server.stop(0).wait())
        return f"127.0.0.1:{port}", heard

    def test_without_remember_each_client_is_new_and_nothing_is_saved(self) -> None:
        self.assertNotEqual(self.player("Ada").player.id, self.player("Ada").player.id)
        self.assertFalse(players_folder().exists())
        self.assertNotEqual(self.ada().player.id, self.player("Ada").player.id)

    def test_a_remembered_name_gets_its_seat_back(self) -> None:
        room = self.player("Host").host("lock")
        self.ada().join(room.code)
        self.player(" ADA ", remember=True).join(room.code)
        self.assertEqual(len(room.refresh().seats), 2)
        self.assertNotEqual(self.player("Bob", remember=True).player.id, self.ada().player.id)
        for path in [players_folder(), *players_folder().iterdir()]:
            self.assertEqual(stat.S_IMODE(path.stat().st_mode) & 0o077, 0, path)

    def test_the_console_and_python_are_one_player_whichever_came_first(self) -> None:
        ada = self.ada().player.id
        self.assertIn(ada, self.console("--name", "Ada", "player", "--export"))
        self.console("--name", "Zoë", "player")
        exported = self.console("--name", "Zoë", "player", "--export")
        self.assertIn(self.player("Zoë", remember=True).player.id, exported)
        self.assertEqual(self.ada().player.id, ada)

    def test_each_program_keeps_the_lines_that_it_does_not_know(self) -> None:
        request = v1.CreateGroupRequest(name="7B", names=b"Ada")
        code = self.player("Teacher").call(request).group.members[0].code
        token = self.player(login_code=code, remember=True).token
        (file,) = players_folder().glob("*.player")
        file.write_text(file.read_text() + "colour green\n")
        self.console("--name", "Ada", "host", "lock")
        self.assertEqual(self.player(login_code=code, remember=True).token, token)
        file.write_text(file.read_text().replace("\ncode ", "\nold_code "))
        self.assertNotEqual(self.player(login_code=code, remember=True).token, token)
        self.assertIn("colour green\n", file.read_text())

    def test_a_login_follows_its_server_to_another_port(self) -> None:
        ada = self.ada().player
        self.server.kill()
        self.server.address = "127.0.0.1:0"
        self.server.start()
        self.assertEqual(self.ada(server=self.server.address).player, ada)

    def test_two_servers_that_take_turns_at_an_address_each_keep_their_player(self) -> None:
        ids = []
        for data in ["data", "other", "data", "other"]:
            self.server.kill()
            self.server.start(data)
            ids.append(self.ada().player.id)
        self.assertEqual((ids[:2], len(set(ids))), (ids[2:], 2))

    def test_a_server_that_gives_no_true_proof_never_hears_the_token(self) -> None:
        token = self.ada().token
        self.server.kill()
        claim = v1.ProveServerResponse(proofs=[b"", bytes(32)], own_address=True)
        _, heard = self.stand_in(self.server.address, lambda _: claim)
        self.assertEqual(self.ada().player.id, "new")
        self.assertNotIn(token, "".join(heard))

    def test_a_proof_that_was_passed_on_from_the_real_server_is_not_enough(self) -> None:
        real = self.ada()
        address, heard = self.stand_in("127.0.0.1:0", real.call)
        self.assertEqual(self.ada(server=address).player.id, "new")
        self.assertNotIn(real.token, "".join(heard))

    def test_a_token_that_was_issued_over_tls_is_not_sent_without_it(self) -> None:
        ada = self.ada().player
        (file,) = players_folder().iterdir()
        file.write_text(file.read_text() + "tls \n")
        self.assertNotEqual(self.ada().player.id, ada.id)

    def test_a_damaged_file_is_replaced_and_an_unwritable_folder_is_named(self) -> None:
        self.ada()
        (file,) = players_folder().iterdir()
        for damage in [b"\xff\x00 token", b"player x\ntoken \nname"]:
            file.write_bytes(damage)
            self.assertEqual(self.ada().player, self.ada().player)
        os.environ["XDG_STATE_HOME"] = str(file)
        self.assertRaisesRegex(ParlourError, "cannot be saved", self.ada)

    def test_a_members_code_signs_in_once_if_remembered_and_until_it_is_replaced(self) -> None:
        teacher = self.player("Teacher")
        group = teacher.call(v1.CreateGroupRequest(name="7B", names=b"Ada\nBob")).group
        ada, bob = group.members
        self.assertEqual(self.player(login_code=bob.code).player, bob.player)
        first = self.player(login_code=ada.code, remember=True)
        again = self.player(login_code=ada.code.lower(), remember=True)
        self.assertEqual((again.player, again.token), (ada.player, first.token))
        self.assertEqual(self.ada().player, ada.player)
        self.assertEqual(self.ada(login_code=bob.code).player, bob.player)
        teacher.call(v1.UpdateGroupRequest(group=group.id, new_code="Ada"))
        self.assertEqual(self.refusal(lambda: self.ada(login_code=ada.code)).reason, "BAD_CODE")

    def test_arguments_that_contradict_each_other_are_refused(self) -> None:
        self.assertRaisesRegex(ValueError, "give a name", Client, remember=True)
        self.assertRaisesRegex(ValueError, "leave out", Client, "Ada", token="t", remember=True)
        self.assertRaisesRegex(ValueError, "leave out", Client, token="t", login_code="c")
