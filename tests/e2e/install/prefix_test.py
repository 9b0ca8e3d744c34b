"""What `cmake --install` puts under a prefix works there, without the checkout."""

import re
import shutil
import subprocess
from collections.abc import Iterator

from installed import KEYS, MATCH, WON, Installed, output_of


class Prefix(Installed):
    def test_the_console_starts_the_server_beside_it_and_plays_a_match(self) -> None:
        # The server outlives the console, so a PID namespace is used to end it with the test.
        alone = ["unshare", "--map-root-user", "--net", "--pid", "--fork"]
        allowed = subprocess.run([*alone, "true"], check=False).returncode == 0
        self.need(allowed, "This system allows no network namespace.")
        loopback = ["sh", "-c", 'ip link set lo up && "$@"', "sh"]
        console = [self.prefix / "bin/parlour", *MATCH]
        self.assertIn(WON, output_of(*alone, *loopback, *console, env=self.environment, typed=KEYS))

    def test_a_server_with_the_example_settings_hosts_a_match(self) -> None:
        settings = self.prefix / "share/doc/parlour/examples/parlour-server.conf"
        address = self.start_server("--config", str(settings))
        self.assertIn(WON, self.call("parlour", "--server", address, *MATCH, typed=KEYS))
        self.call("parlour-server", "--listen", address, "--health-check")

    def test_grpcurl_learns_the_services_by_reflection_and_finds_them_healthy(self) -> None:
        self.need(shutil.which("grpcurl"), "Not installed: grpcurl.")
        grpcurl = ["grpcurl", "-plaintext", self.start_server()]
        self.assertIn("parlour.v1.RoomService\n", output_of(*grpcurl, "list"))
        self.assertIn('"SERVING"', output_of(*grpcurl, "grpc.health.v1.Health/Check"))

    def test_the_installed_magic_lists_find_a_number(self) -> None:
        lists = str(self.prefix / "share/parlour/lists")
        said = self.call("parlour", "trick", "--lists", lists, typed="y\nn\ny\nn\ny\n")
        self.assertIn("21", said.splitlines()[-2])

    def helps(self, program: str, *command: str) -> Iterator[tuple[str, str]]:
        """The name and --help of a command, and of each below it."""
        text = self.call(program, *command, "--help")
        yield " ".join([program, *command]), text
        listed = re.search(r"(?ims)^subcommands:\n(.*?)^$", text)
        for inner in re.findall(r"(?m)^  (\w+)", listed[1] if listed else ""):
            yield from self.helps(program, *command, inner)

    def test_the_manual_pages_have_every_command_and_flag_of_help(self) -> None:
        for program, last in (("parlour", "--first-guess"), ("parlour-server", "--max-rooms")):
            page = (self.prefix / f"share/man/man1/{program}.1").read_text().replace("\\-", "-")
            sections = {program: page.partition(".SH COMMANDS")[0]}
            seen = set()
            for name, text in self.helps(program):
                if name != program:
                    own = page.partition(f".SS {name}")[2].partition(".SS")[0]
                    self.assertTrue(own, name)
                    # Newer CLI11 repeats in --help the flags of the commands above.
                    sections[name] = own + sections[name.rpartition(" ")[0]]
                for flag in re.findall(r"(?m)^ {2,10}(--[\w-]+)", text):
                    self.assertIn(f"\\fB{flag}\\fR", sections[name], name)
                    seen.add(flag)
            self.assertIn(last, seen)

    def test_the_default_data_folder_in_the_manual_is_not_the_builders(self) -> None:
        page = (self.prefix / "share/man/man1/parlour-server.1").read_text()
        self.assertIn("Default: $XDG_DATA_HOME/parlour.", page)
