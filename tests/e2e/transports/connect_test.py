"""Unary calls by the Connect protocol, and the files of the web client."""

import gzip
import json
import subprocess

from transport_case import TransportTest
from transports import METHODS, TRANSPORTS, RefusedError, path_of

JSON = {"Content-Type": "application/json"}


class Connect(TransportTest):
    def setUp(self):
        self.reach()

    def curl(self, method, body, *options):
        command = ["curl", "-sS", "--noproxy", "*", "-H", "Content-Type: application/json"]
        url = f"http://{self.server.address}{path_of(method)}"
        return json.loads(subprocess.check_output([*command, *options, "-d", body, url]))

    def test_every_unary_call_answers_alike_on_every_transport(self):
        def outcome(api, method, token):
            try:
                return [field.name for field, _ in api.call(method, token).ListFields()]
            except RefusedError as refusal:
                return str(refusal)

        apis = [transport(self.server.address) for transport in TRANSPORTS]
        for method in sorted(METHODS.keys() - {"WatchRoom", "Play"}):
            with self.subTest(method):
                over_grpc, *over_http = (
                    outcome(api, method, self.token(type(api).__name__)) for api in apis
                )
                self.assertEqual(over_http, [over_grpc, over_grpc])

    def test_curl_may_use_either_spelling_of_a_field_and_gets_the_protos(self):
        bearer = f"Authorization: Bearer {self.token('Ada')}"
        for field in "pause_seconds", "pauseSeconds":
            body = json.dumps({"config": {field: 7, "lock": {}}})
            answer = self.curl("CreateRoom", body, "-H", bearer)
            self.assertEqual(answer["room"]["config"]["pause_seconds"], 7)

    def test_a_refusal_has_connects_status_and_body_and_a_reason(self):
        response = self.api.request("POST", path_of("GetPlayer"), "{}", JSON)
        self.assertEqual(response.status, 401)
        self.assertEqual(response.headers["parlour-reason"], "BAD_TOKEN")
        self.assertEqual(json.loads(response.body)["code"], "unauthenticated")

    def test_a_bad_request_is_told_its_cause(self):
        create = path_of("CreatePlayer")
        for verb, path, body, headers, status, cause in [
            ("POST", create, '{"nmae": "Ada"}', JSON, 400, "nmae"),
            ("POST", create, "{", JSON, 400, "not a CreatePlayerRequest"),
            ("POST", create, b'{"name": "\xff"}', JSON, 400, "not a CreatePlayerRequest"),
            ("POST", create, "[" * 200_000, JSON, 400, "not a CreatePlayerRequest"),
            ("POST", create, b"\xff", {"Content-Type": "application/proto"}, 400, "not a Create"),
            ("POST", create, "{}", {"Content-Type": "text/plain"}, 415, "Content-Type"),
            ("POST", path_of("WatchRoom"), "{}", JSON, 404, "/play"),
            ("GET", create, None, {}, 405, "POST"),
            ("GET", "/play", None, {}, 426, "WebSocket"),
        ]:
            with self.subTest(cause):
                response = self.api.request(verb, path, body, headers)
                self.assertEqual(response.status, status)
                self.assertIn(cause, json.loads(response.body)["message"])

    def test_answers_have_the_codes_and_headers_that_the_standards_ask_for(self):
        unknown = self.api.request("POST", "/parlour.v1.RoomService/Dance", "{}", JSON)
        zipped = self.api.request(
            "POST", path_of("ListRooms"), "{}", {**JSON, "Content-Encoding": "br"}
        )
        for response in (unknown, zipped):
            self.assertEqual(json.loads(response.body)["code"], "unimplemented")
            self.assertRegex(response.headers["Date"], r"^\w{3}, \d\d \w{3} \d{4} [\d:]{8} GMT$")
        refused = self.api.request("POST", path_of("GetPlayer"), "{}", JSON)
        self.assertRegex(refused.headers["WWW-Authenticate"], "^Bearer ")
        upgrade = self.api.request("GET", "/play").headers
        self.assertEqual(upgrade["Upgrade"], "websocket")
        self.assertIn("upgrade", upgrade["Connection"].lower())

    def test_gzip_is_sent_only_if_its_weight_is_above_zero(self):
        for accepted, encoding in [
            ("gzip;q=0", None),
            ("br, GZIP; q=0.000, *", None),
            ("deflate, gzip;q=0.5", "gzip"),
            ("*", "gzip"),
        ]:
            page = self.api.request("GET", "/", None, {"Accept-Encoding": accepted})
            self.assertEqual(page.headers.get("Content-Encoding"), encoding, accepted)

    def test_a_wrong_enum_value_is_refused_with_the_right_ones(self):
        headers = {**JSON, "Authorization": "Bearer " + self.token("Ada")}
        for mode in ('"duel"', "9"):
            body = '{"config": {"lock": {"mode": ' + mode + "}}}"
            response = self.api.request("POST", path_of("CreateRoom"), body, headers)
            self.assertIn("LOCK_MODE_DUEL", json.loads(response.body)["message"])

    def test_a_large_body_from_curl_is_not_kept_waiting_for_continue(self):
        options = ["-H", "Expect: 100-continue", "--expect100-timeout", "60"]
        self.assertIn("token", self.curl("CreatePlayer", '{"name": "Ada"}', *options))

    def test_a_room_and_its_projector_are_the_same_page_as_home(self):
        home = self.api.request("GET", "/")
        self.assertEqual(home.headers["Content-Type"], "text/html; charset=utf-8")
        for path in "/KXTB", "/KXTB/screen", "/?from=poster":
            self.assertEqual(self.api.request("GET", path).body, home.body)
        for path in "/assets/none.js", "/assets/../index.html", "/favicon.ico":
            self.assertEqual(self.api.request("GET", path).status, 404)

    def test_a_file_is_compressed_on_request_and_not_sent_again(self):
        plain = self.api.request("GET", "/assets/app.js")
        packed = self.api.request("GET", "/assets/app.js", None, {"Accept-Encoding": "gzip, br"})
        self.assertEqual(gzip.decompress(packed.body), plain.body)
        known = {"If-None-Match": plain.headers["ETag"]}
        self.assertEqual(self.api.request("GET", "/assets/app.js", None, known).status, 304)
