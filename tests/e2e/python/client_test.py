"""Reaching a server, being a player, and calling safely."""

import os
import pickle
import re
import shutil
import socket
import tempfile
from pathlib import Path
from typing import Any
from unittest import mock

import grpc

from loopback import ROOT, ServedTest
from parlour import Client, ComboLock, ParlourError, Unreachable, v1
from parlour._connection import METHODS, server_address


class LostAnswer(grpc.RpcError):  # type: ignore[misc]
    def code(self) -> Any:
        return grpc.StatusCode.UNAVAILABLE

    def trailing_metadata(self) -> None:
        return None


class ClientTest(ServedTest):
    def test_an_address_may_leave_out_the_port(self) -> None:
        self.serve()
        del os.environ["PARLOUR_SERVER"]
        self.assertEqual(server_address(None), "127.0.0.1:7952")
        for text, address in {" a.local ": "a.local:7952", "::1": "[::1]:7952"}.items():
            self.assertEqual(server_address(text), address)
        for text in ["http://a:1", "a:", "a:0", "a:70000", "a b", "unix:/a"]:
            self.assertRaisesRegex(ValueError, "HOST:PORT", server_address, text)

    def test_no_server_is_one_exception_with_the_address(self) -> None:
        server = self.serve()
        server.kill()
        with self.assertRaisesRegex(Unreachable, server.address) as caught:
            ComboLock()
        self.assertTrue(caught.exception.__suppress_context__)
        server.start()
        self.assertEqual(ComboLock().attempts, 0)

    def test_a_port_that_never_speaks_is_unreachable(self) -> None:
        self.serve()
        port = self.hold(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
        self.assertRaisesRegex(Unreachable, str(port), Client, server=f"127.0.0.1:{port}")

    def test_a_server_that_stays_down_is_given_up(self) -> None:
        server = self.serve()
        room = self.player(patience=0.1).host("lock")
        server.kill()
        self.assertRaisesRegex(Unreachable, server.address, room.refresh)
        self.assertRaisesRegex(Unreachable, server.address, list, room.turns())

    def test_a_web_proxy_is_not_used(self) -> None:
        self.serve()
        port = self.hold(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
        os.environ.update(http_proxy=f"http://127.0.0.1:{port}", no_proxy="")
        self.assertEqual(self.player("Ada").player.name, "Ada")

    def test_a_token_brings_back_the_same_player(self) -> None:
        self.serve()
        ada = self.player("Ada")
        self.assertEqual(self.player(token=ada.token + "\n").player, ada.player)
        self.assertNotIn(ada.token, repr(ada))
        self.assertEqual(self.refusal(lambda: Client(token="stale")).reason, "BAD_TOKEN")
        self.assertRaises(ValueError, Client, token="two\nlines")

    def test_the_password_comes_from_the_argument_or_the_environment(self) -> None:
        self.serve("--password", "sesame")
        self.assertEqual(self.refusal(Client).reason, "BAD_SERVER_PASSWORD")
        self.assertEqual(self.player(password="sesame").solve([6, 7], 42).value, 42)
        os.environ["PARLOUR_PASSWORD"] = "sesame"
        self.assertTrue(self.player().token)

    def test_tls_needs_a_trusted_certificate(self) -> None:
        self.require(shutil.which("openssl"), "openssl")
        folder = Path(self.hold(tempfile.TemporaryDirectory()))
        key, certificate = str(folder / "key"), str(folder / "certificate")
        request = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=t"
        names = ["-addext", "subjectAltName=IP:127.0.0.1"]
        self.finish(self.start(*request.split(), *names, "-keyout", key, "-out", certificate))
        self.serve("--tls-cert", certificate, "--tls-key", key)
        lock = ComboLock(combination="0042", client=self.player(tls_ca=certificate))
        self.assertFalse(any(lock.try_open() for _ in range(10)))
        with mock.patch("parlour._connection.Connection.call"):  # The session has TLS too.
            self.assertEqual((lock.try_open(), lock.attempts), (False, 11))
        first, again = (self.player("Ada", remember=True, tls_ca=certificate) for _ in "ab")
        self.assertEqual(first.player, again.player)
        self.assertRaisesRegex(Unreachable, "PARLOUR_TLS_CA", Client)
        self.assertRaisesRegex(Unreachable, "certificate", Client, tls=True)
        self.assertRaisesRegex(ValueError, "no PEM certificate", Client, tls_ca=key)

    def test_a_refusal_carries_its_reason_even_between_processes(self) -> None:
        self.serve()
        refusal = pickle.loads(pickle.dumps(self.refusal(lambda: self.player().join("ZZZZ"))))
        self.assertEqual((refusal.reason, refusal.status), ("ROOM_NOT_FOUND", "NOT_FOUND"))
        self.assertRegex(str(refusal), "ZZZZ.*ROOM_NOT_FOUND")

    def test_a_move_whose_answer_is_lost_counts_once(self) -> None:
        self.serve()
        client, recorder = self.recorded_player()
        lock = ComboLock(combination="0042", client=client)
        recorder.calls.clear()

        def lose_the_first() -> None:
            if len(recorder.calls) == 1:
                raise LostAnswer

        recorder.after_call = lose_the_first
        self.assertIsNone(lock.try_many(range(10)))
        self.assertEqual((recorder.calls, lock.attempts), (["SubmitMove"] * 2, 10))

    def test_sending_one_request_twice_is_two_calls(self) -> None:
        self.serve()
        client, request = self.player(), v1.CreateRoomRequest()
        self.assertNotEqual(client.call(request).room.id, client.call(request).room.id)

    def test_every_call_of_the_api_can_be_made(self) -> None:
        protos = "".join(path.read_text() for path in ROOT.glob("proto/parlour/v1/*.proto"))
        self.assertCountEqual(re.findall(r"rpc (\w+)\(", protos), [m.name for m in METHODS])

    def test_a_closed_client_says_so(self) -> None:
        self.serve()
        with Client() as client:
            lock = ComboLock(client=client)
        self.assertRaisesRegex(ParlourError, "closed", lock.try_open)

    def test_options_go_by_their_names_and_a_wrong_one_lists_the_right(self) -> None:
        self.serve()
        client = self.player()
        config = client.host("number", mode="higher-lower", max=50, rounds=2).view.config
        self.assertEqual(config.number.mode, v1.NUMBER_MODE_HIGHER_LOWER)
        self.assertEqual((config.number.max, config.rounds), (50, 2))
        self.assertRaisesRegex(ValueError, "'countdown'", client.host, "chess")
        self.assertRaisesRegex(TypeError, "symbols", client.host, "lock", colours=6)
        self.assertRaisesRegex(TypeError, "digits", client.host, "lock", digits="4")
        self.assertRaisesRegex(ValueError, "'duel'", client.host, "lock", mode="fight")
        self.assertEqual(client.quick_match("lock").code, self.player().quick_match("lock").code)
