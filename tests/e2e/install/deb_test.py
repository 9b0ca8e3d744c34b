"""The .deb, unpacked: what it declares, and a match on its service's settings."""

import configparser
import shutil
import stat

from installed import BUILD, KEYS, MATCH, ROOT, WON, Installed, output_of

SETTINGS = "etc/parlour/parlour-server.conf"


class Deb(Installed):
    @classmethod
    def install(cls) -> None:
        script = 'set -euo pipefail; root=$1; . "$1/deploy/scripts/package.sh"; make_deb "$2" "$3"'
        quickly = ["env", "DPKG_DEB_COMPRESSOR_TYPE=none"]
        if shutil.which("dpkg-shlibdeps"):
            output_of(*quickly, "bash", "-c", script, "bash", ROOT, BUILD, cls.folder)
            output_of("dpkg-deb", "--raw-extract", *cls.folder.glob("*.deb"), cls.folder / "deb")
        cls.prefix = cls.folder / "deb/usr"

    def setUp(self) -> None:
        super().setUp()
        self.need(shutil.which("dpkg-shlibdeps"), "Not installed: dpkg-dev.")
        self.files = self.prefix.parent

    def test_it_depends_on_the_libraries_of_both_programs(self) -> None:
        control = (self.files / "DEBIAN/control").read_text()
        for library in ("libgrpc++", "libncursesw", "libsqlite3", "procps"):
            self.assertIn(f" {library}", control.partition("Depends:")[2].splitlines()[0])

    def test_it_has_the_licences_of_what_is_compiled_in(self) -> None:
        notices = (self.prefix / "share/doc/parlour/copyright").read_text()
        for name in ("asio", "cli11", "liblemon", "nlohmann-json3", "preact", "uqr"):
            self.assertIn(f"=\n{name} ", notices)
        self.assertNotIn("=\ngoogletest ", notices)

    def test_the_settings_are_private_and_survive_an_upgrade(self) -> None:
        self.assertEqual(stat.S_IMODE((self.files / SETTINGS).stat().st_mode), 0o640)
        self.assertEqual((self.files / "DEBIAN/conffiles").read_text(), f"/{SETTINGS}\n")

    def test_the_service_hosts_a_match_and_stores_it_where_it_may_write(self) -> None:
        unit = configparser.ConfigParser(strict=False, interpolation=None)
        unit.read(self.files / "lib/systemd/system/parlour-server.service")
        service = unit["Service"]

        def inside(word: str) -> str:
            return f"{self.files}{word}" if word.startswith("/") else word

        program, *flags = map(inside, service["ExecStart"].split())
        self.assertEqual(program, str(self.prefix / "bin/parlour-server"))
        variable, value = service["Environment"].split("=")
        self.environment[variable] = inside(value)

        address = self.start_server(*flags)
        self.assertIn(WON, self.call("parlour", "--server", address, *MATCH, typed=KEYS))
        data = service["StateDirectory"].split()[0]
        self.assertTrue((self.files / "var/lib" / data / "parlour.db").exists())
