"""What each download must do with the libraries that were built for it."""

from loopback import PROGRAMS, PushService, ServedTest
from parlour import v1


class Download(ServedTest):
    def test_it_has_the_unicode_tables_for_lists_and_look_alike_names(self):
        self.server = self.serve()
        names = "Zoë Müller\nRenée Œuvre".encode("cp1252")
        teacher = self.player("\N{FULLWIDTH LATIN CAPITAL LETTER T}eacher")
        group = teacher.call(v1.CreateGroupRequest(name="7B", names=names)).group
        self.assertCountEqual(
            [each.player.name for each in group.members], ["Zoë Müller", "Renée Œuvre"]
        )
        room = teacher.host("lock")
        for twin in ["TEACHER", "T\N{CYRILLIC SMALL LETTER IE}acher"]:
            refusal = self.refusal(lambda name=twin: self.player(name).join(room.code))
            self.assertEqual(refusal.reason, "NAME_TAKEN")

    def test_it_sends_alerts_and_serves_metrics(self):
        push = self.hold(PushService())
        self.server = self.serve("--ntfy-url", push.url, "--metrics-listen", "127.0.0.1:0")
        room = self.player("Ada").host("lock", digits=1, rounds=1)
        room.alert("locks")
        seat = self.player("Bob").join(room.code)
        room.start()
        room.set_lock([7])
        seat.attempt([7])
        self.assertIn("Bob", push.next_message())
        self.assertGreater(self.server.metric("parlour_connections"), 0)

    def test_it_has_the_licences_of_what_is_linked(self):
        notices = (PROGRAMS / "THIRD-PARTY-NOTICES.txt").read_text()
        for name in ["asio", "curl", "grpc", "icu", "libcsv", "openssl", "preact", "protobuf"]:
            self.assertIn(f"=\n{name} ", notices)
        self.assertNotIn("=\ngoogletest ", notices)
