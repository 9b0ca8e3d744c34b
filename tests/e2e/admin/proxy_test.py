"""deploy/nginx/parlour.conf, run by a real nginx."""

import shutil
import socket
import subprocess
import time

from admin_case import AdminTest, run, write_certificate
from transport_case import LONG_LOCK, attempt
from transports import TIMEOUT, TRANSPORTS, JsonHttp, path_of

from loopback import PROGRAMS, ROOT

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")

# The timeouts stand in for nginx's defaults of a minute, which the recipe must override.
MAIN = """
user root;  # Ignored for anyone else.
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    client_body_timeout 1s; grpc_read_timeout 1s; grpc_send_timeout 1s; proxy_read_timeout 1s;
    client_max_body_size 4k;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    scgi_temp_path temp; uwsgi_temp_path temp;
    access_log off;
    include parlour.conf;
}
"""


class Proxy(AdminTest):
    def begin(self, *options):
        self.require(NGINX, "nginx")
        self.reach("--trusted-proxy", "127.0.0.1", "--allowed-host", "games.example.org", *options)
        folder = self.scratch()
        self.certificate = write_certificate(folder)
        with socket.create_server(("127.0.0.1", 0)) as free:
            place = free.getsockname()
        self.address = f"127.0.0.1:{place[1]}"
        recipe = (ROOT / "deploy/nginx/parlour.conf").read_text()
        for example, real in {
            "listen 443": f"listen {self.address}",
            "127.0.0.1:7952": self.server.address,
            "/etc/letsencrypt/live/games.example.org/fullchain.pem": "cert.pem",
            "/etc/letsencrypt/live/games.example.org/privkey.pem": "key.pem",
        }.items():
            self.assertIn(example, recipe)
            recipe = recipe.replace(example, real)
        (folder / "parlour.conf").write_text(recipe)
        (folder / "nginx.conf").write_text(MAIN)
        nginx = self.start(NGINX, "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr")
        self.wait_until(lambda: nginx.poll() is not None or (folder / "nginx.pid").exists())
        if nginx.poll() is not None:
            self.fail(nginx.stdout.read())

    def curl(self, path, *options, body=b""):
        command = ["curl", "-sSi", "--http2", "--noproxy", "*", "--cacert", self.certificate]
        command += [*options, f"https://{self.address}{path}"]
        return subprocess.check_output(command, input=body, timeout=TIMEOUT)

    def test_a_browser_gets_the_page_and_only_that_page_may_call(self):
        self.begin()
        self.assertIn(b"<title>Parlour", self.curl("/", "-H", "Host: games.example.org"))
        self.api = JsonHttp(self.address, self.certificate)
        self.api.call("CreatePlayer", "", {"Origin": f"https://{self.address}"}, name="Ada")
        foreign = {"Origin": "https://other.example.org"}
        self.assert_refused("BAD_ORIGIN", self.api.call, "CreatePlayer", "", foreign, name="Ada")

    def test_the_console_is_the_same_player_each_time(self):
        self.begin()
        console = (PROGRAMS / "parlour", "--server", self.address, "--tls-ca", self.certificate)
        self.succeeded(run(*console, "--name", "Ada", "player", "--rename", "Adaline"))
        self.assertIn("Adaline", self.succeeded(run(*console, "--name", "Adaline", "player")))
        self.assertEqual(len(self.as_admin("ListAccounts").accounts), 1)

    def test_streams_outlast_nginxs_timeouts_and_its_limit_on_a_body(self):
        self.begin()
        sessions = []
        for transport in TRANSPORTS:
            self.api = transport(self.address, self.certificate)
            room, (ada,) = self.match(LONG_LOCK, "Ada")
            self.assert_refused("ROOM_NOT_FOUND", self.view, ada, "ZZZZ")
            sessions.append(self.session(ada, room))
        time.sleep(1.5)
        for session in sessions:
            for number in range(1, 60):
                move = session.move(lock=attempt(number), request_id=f"{number:060}")
                self.assertEqual(move.lock.attempts, number)

    def test_new_players_are_counted_by_the_real_address(self):
        for kind, body in {"json": b'{"name": "A"}', "grpc": b"\0\0\0\0\3\x0a\1A"}.items():

            def refused(source, *more, kind=kind, body=body):
                options = ["--interface", source, "-H", f"Content-Type: application/{kind}"]
                options += ["-H", "TE: trailers", *more]
                reply = self.curl(
                    path_of("CreatePlayer"), *options, "--data-binary", "@-", body=body
                )
                return b"RATE_LIMITED" in reply

            with self.subTest(kind):
                self.begin("--max-new-players", "1")
                self.assertFalse(refused("127.0.0.2"))
                self.assertTrue(refused("127.0.0.2"))
                self.assertTrue(refused("127.0.0.2", "-H", "X-Forwarded-For: 127.0.0.3"))
                self.assertFalse(refused("127.0.0.3"))
                self.assertEqual(len(self.as_admin("ListAccounts").accounts), 2)
            self.doCleanups()
