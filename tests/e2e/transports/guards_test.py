"""What the HTTP side refuses: other sites, oversized input, silence and too many connections."""

import json
import os
import socket
import subprocess
import sys
from contextlib import suppress

import websocket
from transport_case import LONG_LOCK, TransportTest, attempt, on_every_transport
from transports import TIMEOUT, ClosedError, path_of

JSON = {"Content-Type": "application/json"}


def open_socket(address, source=None):
    host, _, port = address.rpartition(":")
    return socket.create_connection((host, int(port)), TIMEOUT, source and (source, 0))


class Guards(TransportTest):
    def status(self, **headers):
        return self.api.request("POST", path_of("ListRooms"), "{}", JSON | headers).status

    def test_only_the_servers_own_names_are_served(self):
        self.reach("--allowed-host", "Games.Example.org")
        for host in (
            "localhost:1",
            "10.0.0.7",
            "[::1]:80",
            "GAMES.example.org",
            socket.gethostname(),
        ):
            self.assertEqual(self.status(Host=host), 200, host)
        for host in "evil.example", "localhost.evil.example", "localhost; script-src *", "":
            self.assertEqual(self.status(Host=host), 403, host)
        page = self.api.request("GET", "/", None, {"Host": "evil.example"})
        self.assertIn("setting allowed-host", json.loads(page.body)["message"])

    def test_another_sites_page_can_neither_call_nor_open_a_socket(self):
        self.reach()
        self.assertEqual(self.status(Origin=f"http://{self.server.address}"), 200)
        for origin in "http://evil.example", "http://127.0.0.1:1", "null":
            self.assertEqual(self.status(Origin=origin), 403, origin)
            with self.assertRaises(websocket.WebSocketBadStatusException) as caught:
                self.connect(origin=origin)
            self.assertEqual(caught.exception.status_code, 403)

    def test_every_response_has_a_strict_policy(self):
        self.reach()
        for path in "/", "/assets/app.js", "/assets/none.js", path_of("GetRoom"):
            headers = self.api.request("GET", path).headers
            self.assertIn("default-src 'none'", headers["Content-Security-Policy"])
            self.assertNotIn("unsafe", headers["Content-Security-Policy"])
            self.assertEqual(headers["X-Content-Type-Options"], "nosniff")

    def test_a_token_is_not_taken_from_a_url_and_never_logged(self):
        self.reach("--log-level", "debug")
        room, (ada,) = self.match(LONG_LOCK, "Ada")
        self.session(ada, room).move(lock=attempt(1))
        self.assert_refused("ROOM_NOT_FOUND", self.session, ada, "AAAA")
        response = self.api.request("POST", f"{path_of('GetPlayer')}?token={ada}", "{}", JSON)
        self.assertEqual(response.status, 401)
        self.assertIn("BAD_TOKEN", self.server.log())
        self.assertNotIn(ada, self.server.log())

    def test_oversized_headers_bodies_and_frames_are_refused(self):
        self.reach()
        self.assertEqual(self.status(Padding="x" * 17_000), 431)
        # The body is not sent, so this is refused on its length alone.
        self.assertEqual(self.status(**{"Content-Length": str(10**9)}), 413)
        chunks = iter([b" " * 100_000] * 3)
        self.assertEqual(self.api.request("POST", path_of("ListRooms"), chunks, JSON).status, 413)
        session = self.connect()
        session.socket.sock.sendall(b"\x81\xff" + (10**9).to_bytes(8, "big") + b"mask")
        with self.assertRaises(ClosedError) as caught:
            session.receive()
        self.assertEqual(caught.exception.args, (1009,))

    def test_a_message_that_is_not_a_request_ends_the_socket_with_its_cause(self):
        self.reach()
        session = self.connect()
        session.socket.send('{"opne": {}}')
        self.assertIn("opne", self.assert_refused("BAD_REQUEST", session.receive))

    def test_silent_connections_are_closed(self):
        self.reach()
        beginnings = [b"", b"PR", b"\x16\x03\x01\x02\x00", b"GET / HTTP/1.1\r\nHost: local"]
        sockets = [self.hold(open_socket(self.server.address)) for _ in beginnings]
        for silent, beginning in zip(sockets, beginnings, strict=True):
            silent.sendall(beginning)
        self.assertIn("`open`", self.assert_refused("BAD_REQUEST", self.connect().receive))
        for silent in sockets:
            with suppress(ConnectionResetError):  # If it is closed with the beginning unread.
                self.assertEqual(silent.recv(100), b"")

    def sign_up_as(self, forwarded):
        self.api.call("CreatePlayer", "", {"x-forwarded-for": forwarded}, name="Ada")

    @on_every_transport("--max-new-players", "1")
    def test_a_forwarded_address_is_ignored_by_default(self):
        self.sign_up_as("10.0.0.1")
        self.assert_refused("RATE_LIMITED", self.sign_up_as, "10.0.0.2")

    @on_every_transport("--max-new-players", "1", "--trusted-proxy", "127.0.0.1")
    def test_a_named_proxy_is_believed_for_the_address_that_it_added(self):
        self.sign_up_as("10.0.0.1")
        self.sign_up_as("10.0.0.2")
        self.assert_refused("RATE_LIMITED", self.sign_up_as, "10.0.0.3, 10.0.0.1")

    def test_connections_are_limited_by_address(self):
        """Loopback is exempt, so this runs itself in a namespace that has other addresses."""
        if "INSIDE_NAMESPACE" not in os.environ:
            self.require(subprocess.call(["unshare", "-rn", "true"]) == 0, "A usable unshare")
            set_up = "ip link set lo up && ip addr add 10.7.0.1/24 dev lo && INSIDE_NAMESPACE=1"
            script = f'{set_up} exec "$0" -B -m unittest {self.id()}'
            self.finish(self.start("unshare", "-rn", "sh", "-c", script, sys.executable))
            return

        def first_line(source):
            connection = self.hold(open_socket(self.server.address, source))
            connection.sendall(b"HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\n")
            return connection.recv(1000).split(b"\r\n")[0]

        self.reach("--max-connections-per-address", "3")
        answers = [first_line("10.7.0.1") for _ in range(4)]
        self.assertEqual(answers, [*[b"HTTP/1.1 200 OK"] * 3, b"HTTP/1.1 503 Service Unavailable"])
        self.assertEqual(first_line("10.7.0.2"), b"HTTP/1.1 200 OK")

        self.reach()
        school = {first_line("10.7.0.1") for _ in range(300 * 3)}
        self.assertEqual(school, {b"HTTP/1.1 200 OK"})
