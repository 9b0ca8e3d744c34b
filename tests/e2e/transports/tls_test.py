"""With TLS, the one port still serves every transport."""

import ssl
import subprocess
import tempfile
from pathlib import Path

from transport_case import LONG_LOCK, TransportTest, attempt
from transports import TRANSPORTS, JsonHttp


class Tls(TransportTest):
    def setUp(self):
        folder = Path(self.hold(tempfile.TemporaryDirectory()))
        self.certificate, key = folder / "cert.pem", folder / "key.pem"
        request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=p"
        files = ["-keyout", key, "-out", self.certificate]
        names = ["-addext", "subjectAltName=IP:127.0.0.1"]
        subprocess.run([*request.split(), *names, *files], check=True, capture_output=True)
        self.reach("--tls-cert", str(self.certificate), "--tls-key", str(key))

    def test_a_move_is_made_on_every_transport(self):
        for transport in TRANSPORTS:
            with self.subTest(transport.__name__):
                self.api = transport(self.server.address, self.certificate)
                room, (ada,) = self.match(LONG_LOCK, "Ada")
                self.assertEqual(self.session(ada, room).move(lock=attempt(1)).lock.attempts, 1)

    def test_curl_gets_the_page_though_it_offers_http_2_as_a_browser_does(self):
        command = ["curl", "-sS", "--http2", "--noproxy", "*", "--cacert", self.certificate]
        page = subprocess.check_output([*command, f"https://{self.server.address}/"])
        self.assertIn(b"<title>Parlour", page)

    def test_plain_http_is_told_to_use_https(self):
        self.assertIn("https://", self.assert_refused("BAD_REQUEST", self.token, "Ada"))

    def test_https_to_a_server_without_tls_fails_at_once(self):
        self.reach()
        api = JsonHttp(self.server.address, self.certificate)
        self.assertRaises((ssl.SSLError, ConnectionError), api.request, "GET", "/")
