"""The server is killed again and again while moves are in flight on each transport."""

import random
from contextlib import closing

from transport_case import LONG_LOCK, TransportTest, attempt, on_every_transport
from transports import GrpcWithoutPlay

KILLS = 15


class Crash(TransportTest):
    @on_every_transport(also=[GrpcWithoutPlay])
    def test_kills_lose_no_acknowledged_move_and_count_none_twice(self):
        room, (ada, _) = self.match(LONG_LOCK, "Ada", "Bob")
        draw = random.Random(3)
        acknowledged, streamed, sent = [], [], 0
        for kill in range(KILLS + 1):
            with closing(self.api.connect()) as session:
                session.open(ada, room=room, after_revision=len(streamed))
                sent += draw.randint(5, 20)
                for number in range(len(acknowledged), sent):
                    session.send(request_id=str(number), lock=attempt(number))
                enough = sent if kill == KILLS else sent - draw.randint(1, 5)
                while len(acknowledged) < enough:
                    result = session.result()
                    self.assertEqual(result.request_id, str(len(acknowledged)))
                    acknowledged.append(result.move.revision)
                self.server.kill()
                streamed += session.events
            self.server.start()
            self.api = type(self.api)(self.server.address)

        history = self.history(ada, room)
        tries = [event for event in history if event.lock.HasField("tried")]
        self.assertEqual([event.revision for event in tries], acknowledged)
        self.assertEqual(
            [list(event.lock.tried.guess.digits) for event in tries],
            [attempt(number)["attempt"]["digits"] for number in range(sent)],
        )
        self.assertEqual(streamed, history[: len(streamed)])
        self.assertGreaterEqual(len(streamed), acknowledged[-1])
