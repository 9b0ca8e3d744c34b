"""Creates and finds the locks behind ComboLock, which the server keeps in practice rooms."""

import atexit
import threading
import time
import weakref
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from parlour import v1
from parlour._client import Client
from parlour._combinations import Shape
from parlour._connection import server_address
from parlour._errors import ParlourError, Refused
from parlour._remote_lock import ROOM_GONE, RemoteLock, add_locks
from parlour._room import Room, leave_quietly

LOCKS_IN_A_ROOM = 10_000
MOST_ADDED_AT_ONCE = 1_000
# Older spare locks are dropped, since their room may have closed while the program stood idle.
SPARES_KEEP_SECONDS = 10.0

Result = TypeVar("Result")


@dataclass
class Spares:
    """Locks of one shape that were created in one call. The first `taken` are in use."""

    room: Room
    numbers: range
    added: float
    taken: int = 0


class LockFactory:
    """Makes and finds locks as one player, and leaves a room once none of its locks is in use."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._mutex = threading.Lock()
        self._room: Room | None = None  # Where house locks are added.
        self._locks_in_room = 0
        self._spares: dict[Shape, Spares] = {}
        self._to_leave: dict[str, weakref.WeakSet[Room]] = {}  # Live Room objects by room id.
        client._closing.callback(self._close)
        atexit.register(self._close)

    def house_lock(self, shape: Shape) -> RemoteLock:
        """A random lock. They are created in batches that double in size, to save calls."""
        with self._mutex:
            spares = self._spares.get(shape)
            # This clock, unlike the monotonic one, runs on while a laptop sleeps.
            if spares is None or abs(time.time() - spares.added) > SPARES_KEEP_SECONDS:
                spares = self._add_spares(shape, 1)
            elif spares.taken == len(spares.numbers):
                spares = self._add_spares(shape, min(2 * spares.taken, MOST_ADDED_AT_ONCE))
            spares.taken += 1
            return self._remote_lock(spares.room, spares.numbers[spares.taken - 1])

    def shared_lock(self, shape: Shape, combination: bytes | None, limit: int) -> RemoteLock:
        """A lock with a room to itself. The room is never left, so it outlasts the program."""
        with self._mutex:
            room = self._open_room(shape, limit)
            self._client._note_room(room)
        chosen = None if combination is None else v1.Combination(digits=list(combination))
        return self._remote_lock(room, add_locks(room, v1.LockMove.Add(combination=chosen)))

    def find_lock(self, code: str) -> RemoteLock:
        with self._mutex:
            self._leave_unused()
            room = self._client.join(code)
            if room.view.host.id != self._client.player.id:
                self._leave_later(room)
            if room.view.config.lock.practice and room.view.lock.own_lock:
                return self._remote_lock(room, room.view.lock.own_lock)
            if room.id in self._to_leave:
                self._to_leave[room.id].discard(room)
                self._leave_unused()
        raise ParlourError(
            f"Room {room.code} holds no practice lock. To play its game, use Client().join()."
        )

    def _remote_lock(self, room: Room, number: int) -> RemoteLock:
        return RemoteLock(room, room.view.round, number, self._client.player.id)

    def _add_spares(self, shape: Shape, count: int) -> Spares:
        if self._room is not None and self._locks_in_room < LOCKS_IN_A_ROOM:
            try:
                return self._add(self._room, shape, count)
            except Refused as refusal:
                if refusal.reason not in ROOM_GONE | {"TOO_MANY_LOCKS"}:
                    raise
        self._room, self._locks_in_room = None, 0
        self._spares.clear()
        self._room = self._open_room(shape)
        self._leave_later(self._room)
        return self._add(self._room, shape, count)

    def _add(self, room: Room, shape: Shape, count: int) -> Spares:
        count = min(count, LOCKS_IN_A_ROOM - self._locks_in_room)
        add = v1.LockMove.Add(count=count, digits=shape.digits, symbols=shape.symbols)
        first = add_locks(room, add)
        self._locks_in_room = first + count - 1
        self._spares[shape] = Spares(room, range(first, first + count), time.time())
        return self._spares[shape]

    def _open_room(self, shape: Shape, attempt_limit: int = 0) -> Room:
        self._leave_unused()
        room = self._client.host(
            "lock",
            private=True,
            practice=True,
            clues="none",
            digits=shape.digits,
            symbols=shape.symbols,
            attempt_limit=attempt_limit,
        )
        room.start()
        return room

    def _leave_later(self, room: Room) -> None:
        self._to_leave.setdefault(room.id, weakref.WeakSet()).add(room)

    def _leave_unused(self) -> None:
        for room_id in [room_id for room_id, users in self._to_leave.items() if not users]:
            del self._to_leave[room_id]
            leave_quietly(self._client._connection, room_id)

    def _close(self) -> None:
        atexit.unregister(self._close)
        _factories.pop(self._client, None)
        while self._to_leave:
            leave_quietly(self._client._connection, self._to_leave.popitem()[0])


_mutex = threading.RLock()
_factories: dict[Client, LockFactory] = {}
_default_clients: dict[str, Client] = {}  # By server.


def _factory_of(client: Client) -> LockFactory:
    with _mutex:
        if client not in _factories:
            _factories[client] = LockFactory(client)
        return _factories[client]


def _default_client(unusable: Client | None = None) -> Client:
    address = server_address(None)
    with _mutex:
        if _default_clients.get(address, unusable) is unusable:
            _default_clients[address] = Client()
        return _default_clients[address]


def with_lock_factory(client: Client | None, work: Callable[[LockFactory], Result]) -> Result:
    """Runs `work` as the client, or as a shared one that is replaced if it cannot open rooms."""
    if client is not None:
        return work(_factory_of(client))
    client = _default_client()
    try:
        return work(_factory_of(client))
    except Refused as refusal:
        if refusal.reason not in {"TOO_MANY_ROOMS", "BAD_TOKEN"}:
            raise
    return work(_factory_of(_default_client(unusable=client)))
