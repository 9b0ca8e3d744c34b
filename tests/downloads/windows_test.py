"""The Windows download, under Wine, on a computer whose address is 10.7.0.1."""

import os
import pty
import re
import select
import signal
import socket
import subprocess
import time
from contextlib import closing

from download_test import Download  # noqa: F401 (it runs here too)

from loopback import PROGRAMS, ROOT, ServedTest, read_until
from parlour import v1

WINDOWS_OWN = {
    "advapi32",
    "bcrypt",
    "crypt32",
    "dbghelp",
    "iphlpapi",
    "kernel32",
    "msvcrt",
    "mswsock",
    "shell32",
    "user32",
    "ws2_32",
}


class Window:
    """A program in a console of its own, as after a double-click."""

    def __init__(self, *words):
        self.output = ""
        self.pid, self.terminal = pty.fork()
        if self.pid == 0:
            os.execv(PROGRAMS / "parlour", ["parlour", *words])

    def expect(self, words):
        # Wine's console draws spaces as cursor movements.
        while words.replace(" ", "") not in re.sub(r"\x1b\[[\d;?]*\w|\s", "", self.output):
            assert select.select([self.terminal], [], [], 30)[0], ascii(self.output)
            self.output += os.read(self.terminal, 4096).decode(errors="replace")

    def type(self, keys):
        os.write(self.terminal, keys.encode())

    def wait(self):
        return os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])

    def close(self):
        os.close(self.terminal)


def wait_until_closed(port):
    for _ in range(600):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) != 0:
                return
        time.sleep(0.1)
    raise AssertionError(f"Port {port} is still open.")


class Windows(ServedTest):
    def run_server(self, program, *flags):
        return self.finish(self.start(program, *flags))

    def test_the_programs_need_only_the_libraries_of_windows(self):
        for name in ["parlour.exe", "parlour-server.exe"]:
            headers = subprocess.check_output(
                ["x86_64-w64-mingw32-objdump", "-p", PROGRAMS / name], text=True
            )
            self.assertLessEqual(set(re.findall(r"dll name: (\w+)", headers.lower())), WINDOWS_OWN)

    def test_a_double_click_serves_the_network_and_a_second_only_opens_the_page(self):
        first = self.hold(closing(Window()))
        first.expect("http://10.7.0.1:7952")
        first.expect("▀")
        first.expect("Close it to stop Parlour.")
        self.assertEqual(self.hold(closing(Window())).wait(), 0)
        found = self.finish(self.start(PROGRAMS / "parlour", "find"))
        self.assertIn(":7952", found)
        first.type("\x03")
        self.assertEqual(first.wait(), 0)
        # The server is still there, and would soon stop unless this window kept it running.
        again = self.hold(closing(Window()))
        again.expect("Close it to stop Parlour.")
        again.type("\x03")
        self.assertEqual(again.wait(), 0)
        wait_until_closed(7952)

    def test_closing_the_window_stops_the_server_cleanly(self):
        window = self.hold(closing(Window()))
        window.expect("Close it to stop Parlour.")
        code = self.player("Ada", server="127.0.0.1:7952").host("lock").code
        self.finish(self.start(PROGRAMS / "close_window"))
        self.assertEqual(window.wait(), 0)
        users = PROGRAMS / "wine/drive_c/users"
        [database] = users.rglob("parlour.db*")  # Only a clean stop removes the write-ahead log.
        server = self.start(
            PROGRAMS / "parlour-server", "--listen", "127.0.0.1:0", "--data", database.parent
        )
        client = self.player("Bob", server=read_until(server, "listening on").split()[-1])
        self.assertEqual(client.call(v1.GetRoomRequest(room=code)).room.host.name, "Ada")
        server.send_signal(signal.SIGINT)
        self.assertEqual(server.wait(60), 0)

    def test_the_console_plays_at_a_terminal_and_hides_a_secret(self):
        self.server = self.serve()
        room = self.player("Bob").host("lock", mode="duel", rounds=1, spectate=False)
        window = self.hold(
            closing(Window("--server", self.server.address, "--name", "Zoë", "join", room.code))
        )
        window.expect("Bob")
        window.type("say Grüß 李x\x7f!\r")
        window.expect("Zoë: Grüß 李!")
        room.start()
        window.expect("combination")
        room.set_lock([1, 1, 1, 1])
        window.type("9753\r")
        window.expect("Attempt 1")
        self.assertNotIn("9753", window.output)
        window.type("1111\r")
        window.expect("opened")

    def test_grpc_sees_the_real_address_through_the_relay(self):
        self.server = self.serve()
        self.server.kill()
        self.server.address = "0.0.0.0:8000"
        self.server.start()
        request = v1.ProveServerRequest(nonce=bytes(16), address="127.0.0.1:8000")
        # A server calls a loopback address its own only to a client that is on loopback.
        for host, is_loopback in [("127.0.0.1", True), ("10.7.0.1", False)]:
            answer = self.player("Ada", server=f"{host}:8000").call(request)
            self.assertEqual(answer.own_address, is_loopback)

    def test_a_data_folder_of_any_name_moves_between_the_systems_and_is_backed_up(self):
        self.server = self.serve()
        data, copy = self.server.folder / "Zoë 李 Ω", self.server.folder / "cöpy.db"
        windows, linux = PROGRAMS / "parlour-server", ROOT / "build/bin/parlour-server"
        codes = []
        for program in [windows, linux, windows]:
            server = self.start(program, "--listen", "127.0.0.1:0", "--data", data)
            client = self.player("Ada", server=read_until(server, "listening on").split()[-1])
            codes.append(client.host("lock").code)
            for code in codes:
                self.assertEqual(client.call(v1.GetRoomRequest(room=code)).room.host.name, "Ada")
            server.send_signal(signal.SIGINT)
            self.assertEqual(server.wait(60), 0)
        self.assertIn("3 rooms", self.run_server(windows, "--data", data, "--backup", copy))
        self.assertIn("3 rooms", self.run_server(windows, "--data", data, "--restore", copy))
