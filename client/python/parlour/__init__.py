"""Play Parlour's games from Python.

ComboLock is a combination lock to crack, and Client seats a bot in a room:

    lock = parlour.ComboLock(digits=4)
    print(lock.try_many(range(10_000)), lock.attempts)

    with parlour.Client("Ada").join("KXTB") as room:
        for view in room.turns():
            room.guess((view.number.low + view.number.high) // 2)

The environment variable PARLOUR_SERVER names the server. The default is 127.0.0.1:7952.

play_lock, play_countdown, practise and check_guesser are for exercises, and also work on a server's
page /code. `python -m parlour` copies their starters into the current folder.
"""

import importlib
from typing import TYPE_CHECKING

from parlour._combinations import Combination
from parlour._combo_lock import ComboLock
from parlour._errors import ParlourError, Refused, Unreachable
from parlour._exercises import play_countdown, play_lock, practise
from parlour._function_bots import LockRules, Try
from parlour._magic_lists import check_guesser
from parlour._partner import Partner

if TYPE_CHECKING:
    from parlour import v1
    from parlour._bot import run_bot
    from parlour._client import Client
    from parlour._room import Room
else:
    # These load gRPC or Protobuf, which combo_lock does without until it needs a server.
    _LAZY = {"Client": "._client", "Room": "._room", "run_bot": "._bot", "v1": ".v1"}

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module 'parlour' has no attribute {name!r}")
        module = importlib.import_module(_LAZY[name], __name__)
        return globals().setdefault(name, module if name == "v1" else getattr(module, name))

    def __dir__() -> list[str]:
        return sorted({*globals(), *_LAZY})


__all__ = [
    "Client",
    "Combination",
    "ComboLock",
    "LockRules",
    "ParlourError",
    "Partner",
    "Refused",
    "Room",
    "Try",
    "Unreachable",
    "check_guesser",
    "play_countdown",
    "play_lock",
    "practise",
    "run_bot",
    "v1",
]
