"""Changing a secret, or a player's private move, changes nothing that others receive."""

import re

from google.protobuf import text_format
from transport_case import TransportTest, on_every_transport
from transports import GrpcWithoutPlay

# These differ between any two rooms.
INCIDENTAL = re.compile(r'\b(id|code|commitment|unix_time_ms): ("[^"]*"|\d+)|\b[A-Z]{4}\b')


def digits(text):
    return {"digits": [int(digit) for digit in text]}


class Secrecy(TransportTest):
    maxDiff = None

    def play(self, config, moves):
        """Makes each (name, move), and gives all that each player received, as text."""
        names = ["Ada", "Bob", "Cy"]
        room, tokens = self.match({"clocks": False, **config}, *names)
        tokens = dict(zip([*names, "Onlooker"], [*tokens, self.token("Onlooker")], strict=True))
        sessions = {
            name: self.session(token, room, after_revision=0) for name, token in tokens.items()
        }
        seen = {name: [] for name in tokens}
        for mover, move in moves:
            seen[mover].append(sessions[mover].move(**move))
            for name, session in sessions.items():
                view = self.api.call("GetRoom", tokens[name], room=room).room
                session.reach(view.revision)
                self.assertEqual(session.view, view)
                seen[name].append(view)
        for name, session in sessions.items():
            self.assertEqual(session.events, self.history(tokens[name], room))
            seen[name] += session.events
        return {
            name: INCIDENTAL.sub("", "".join(map(text_format.MessageToString, messages)))
            for name, messages in seen.items()
        }

    def assert_differs_only_for(self, owners, one, other):
        self.assertEqual({name for name in one if one[name] != other[name]}, owners)

    @on_every_transport(also=[GrpcWithoutPlay])
    def test_a_combination_is_seen_by_nobody_and_a_guess_only_by_its_owner_and_the_setter(self):
        def play(secret, guess):
            moves = [("Ada", {"choose": digits(secret)}), ("Bob", {"attempt": digits(guess)})]
            return self.play({"lock": {}}, [(name, {"lock": move}) for name, move in moves])

        first = play("1234", "9999")
        self.assertEqual(first, play("4321", "9999"))
        self.assert_differs_only_for({"Ada", "Bob"}, first, play("1234", "8888"))

    @on_every_transport(also=[GrpcWithoutPlay])
    def test_a_number_shows_only_in_the_hint_that_its_guesser_and_thinker_see(self):
        def play(secret):
            moves = [("Ada", {"number": {"choose": secret}}), ("Bob", {"number": {"guess": 10}})]
            return self.play({"number": {"mode": "NUMBER_MODE_HIGHER_LOWER"}}, moves)

        self.assertEqual(play(42), play(77))
        self.assert_differs_only_for({"Ada", "Bob"}, play(42), play(7))
