"""SIGHUP reloads the certificate and the settings."""

import shutil
import signal
import ssl
from contextlib import suppress

from admin_case import AdminTest, write_certificate
from transport_case import LONG_LOCK, attempt
from transports import TRANSPORTS

RELOADED = "The settings were reloaded."
KEPT = "the old ones stay in force"
TLS = "tls-cert = cert.pem\ntls-key = key.pem\n"


class Reload(AdminTest):
    def setUp(self):
        self.folder = self.scratch()
        self.config = self.folder / "server.conf"

    def begin(self, settings):
        self.config.write_text(settings)
        self.reach("--config", str(self.config))

    def reload(self, settings, outcome=RELOADED):
        self.config.write_text(settings)
        earlier = self.server.log().count(outcome)
        self.server.signal(signal.SIGHUP)
        self.wait_for_log(outcome, earlier + 1)

    def trusting(self, certificate):
        """The transports on which a client that trusts only this certificate is served."""
        served = []
        for transport in TRANSPORTS:
            with suppress(ssl.SSLError, ConnectionError):
                transport(self.server.address, certificate).call("CreatePlayer", name="Ada")
                served.append(transport)
        return tuple(served)

    def test_a_new_certificate_is_served_and_open_streams_go_on(self):
        old = write_certificate(self.folder)
        self.begin(TLS)
        sessions = []
        for transport in TRANSPORTS:
            self.api = transport(self.server.address, old)
            room, (ada,) = self.match(LONG_LOCK, "Ada")
            sessions.append(self.session(ada, room))
        new = write_certificate(self.folder)
        self.reload(TLS)
        self.wait_until(lambda: self.trusting(new) == TRANSPORTS)  # gRPC looks once a second.
        self.assertEqual(self.trusting(old), ())
        for session in sessions:
            self.assertEqual(session.move(lock=attempt(1)).lock.attempts, 1)

    def test_a_key_that_does_not_match_leaves_everything_as_it_was(self):
        old, other = write_certificate(self.folder), self.scratch()
        self.begin(TLS)
        write_certificate(other)
        shutil.copy(other / "cert.pem", self.folder)
        self.reload(TLS + "password = sesame", KEPT)
        self.assertEqual(self.trusting(old), TRANSPORTS)

    def test_the_password_and_limits_change_and_a_bad_file_changes_nothing(self):
        self.begin("")
        ada = self.token("Ada")
        self.api.call("CreateRoom", ada)

        def assert_strict():
            self.assert_refused("BAD_SERVER_PASSWORD", self.token, "Bob")
            self.api.call("CreatePlayer", name="Bob", server_password="sesame")
            self.assert_refused("TOO_MANY_ROOMS", self.api.call, "CreateRoom", ada)

        self.reload("password = sesame\nmax-rooms-per-player = 1")
        assert_strict()
        for bad in ("max-rooms = many", "no-such-setting = 1", "password = 'open"):
            self.reload(bad, KEPT)
            assert_strict()
        self.reload("")
        self.api.call("CreateRoom", self.token("Bob"))
        self.api.call("CreateRoom", ada)
        self.assertNotIn("sesame", self.server.log())

    def test_a_setting_that_needs_a_restart_is_warned_of(self):
        self.begin("max-connections = 100")
        self.reload("max-connections = 100\nmax-rooms = 5")
        self.assertNotIn("needs a restart", self.server.log())
        self.reload("max-connections = 200")
        self.assertIn('needs a restart." setting=max-connections', self.server.log())
