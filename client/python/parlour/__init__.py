"""Play Parlour's games from Python.

ComboLock is a combination lock to crack, and Client seats a bot in a room:

    lock = parlour.ComboLock(digits=4)
    print(lock.try_many(range(10_000)), lock.attempts)

    with parlour.Client("Ada").join("KXTB") as room:
        for view in room.turns():
            room.guess((view.number.low + view.number.high) // 2)

The environment variable PARLOUR_SERVER names the server. The default is 127.0.0.1:7952.
"""

from parlour import v1
from parlour._client import Client
from parlour._combinations import Combination
from parlour._combo_lock import ComboLock
from parlour._errors import ParlourError, Refused, Unreachable
from parlour._room import Room

__all__ = [
    "Client",
    "Combination",
    "ComboLock",
    "ParlourError",
    "Refused",
    "Room",
    "Unreachable",
    "v1",
]
