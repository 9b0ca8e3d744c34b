"""What the tests of the transports share."""

import functools
from contextlib import closing

from transports import TRANSPORTS, JsonHttp, RefusedError

from loopback import ServedTest

# Too long to be opened by luck.
LONG_LOCK = {"clocks": False, "lock": {"digits": 12, "house": True, "attempt_limit": 0}}


def attempt(number):
    return {"attempt": {"digits": [int(digit) for digit in f"{number:012}"]}}


def on_every_transport(*server_options, also=()):
    """Runs a test once for each transport, on a new server."""

    def decorate(test):
        @functools.wraps(test)
        def run(self):
            for transport in (*TRANSPORTS, *also):
                with self.subTest(transport.__name__):
                    self.reach(*server_options, transport=transport)
                    test(self)
                self.doCleanups()

        return run

    return decorate


class TransportTest(ServedTest):
    def reach(self, *server_options, transport=JsonHttp):
        self.server = self.serve(*server_options)
        self.api = transport(self.server.address)

    def token(self, name):
        return self.api.call("CreatePlayer", name=name).token

    def match(self, config, *names):
        """Starts a match, and gives the room's id and the players' tokens."""
        tokens = [self.token(name) for name in names]
        room = self.api.call("CreateRoom", tokens[0], config=config).room.id
        for token in tokens[1:]:
            self.api.call("JoinRoom", token, room=room)
        self.api.call("StartMatch", tokens[0], room=room)
        return room, tokens

    def connect(self, **options):
        return self.hold(closing(self.api.connect(**options)))

    def session(self, token, room, **watch):
        return self.connect().open(token, room=room, **watch)

    def history(self, token, room):
        events, page_token = [], ""
        while True:
            page = self.api.call("ListEvents", token, room=room, page_token=page_token)
            events += page.events
            if not (page_token := page.next_page_token):
                return events

    def assert_refused(self, reason, call, *arguments, **fields):
        with self.assertRaises(RefusedError) as caught:
            call(*arguments, **fields)
        self.assertEqual(caught.exception.reason, reason, caught.exception)
        return str(caught.exception)
