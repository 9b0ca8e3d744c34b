"""Session: a stream of one room's updates, which carries the player's moves too."""

import queue
import time
from collections import deque
from typing import Any

import grpc

from parlour import v1
from parlour._connection import (
    CONNECTION_LOST,
    Connection,
    answer_in,
    backoff_delays,
    with_request_id,
)

# A larger move could end the session, where a call is only refused.
LARGEST_MOVE_BYTES = 64 * 1024


class Session:
    """Iterates over updates, and resumes after the last one whenever the stream breaks."""

    def __init__(self, connection: Connection, request: v1.WatchRoomRequest) -> None:
        self._connection = connection
        self._request = request
        self._updates: deque[v1.WatchRoomResponse] = deque()
        self._stream: Any = None
        self._unsent: queue.SimpleQueue[v1.PlayRequest | None] | None = None

    def __iter__(self) -> "Session":
        return self

    def __next__(self) -> v1.WatchRoomResponse:
        delays = backoff_delays()
        while not self._updates:
            try:
                self._read()
            except grpc.RpcError as failure:
                self.close()
                error = self._connection.explain(failure)
                limited = getattr(error, "reason", "") == "RATE_LIMITED"
                if failure.code().name not in CONNECTION_LOST and not limited:
                    raise error from None
                time.sleep(next(delays))
                # This waits for the server, or raises Unreachable.
                self._connection.call(v1.GetPlayerRequest())
        return self._updates.popleft()

    def move(self, request: v1.SubmitMoveRequest) -> v1.SubmitMoveResponse:
        """If the stream fails, the move is sent again by a call, which retries as usual."""
        request = with_request_id(request)
        result = self._send(request) if request.ByteSize() <= LARGEST_MOVE_BYTES else None
        answer = answer_in(result)
        return self._connection.call(request) if answer is None else answer

    def close(self) -> None:
        if self._unsent is not None:
            self._unsent.put(None)
        if self._stream is not None:
            self._stream.cancel()
        self._stream = self._unsent = None

    def _send(self, move: v1.SubmitMoveRequest) -> v1.MoveResult | None:
        if self._unsent is None:
            return None
        self._unsent.put(v1.PlayRequest(move=move))
        try:
            while True:
                for result in self._read():
                    if result.request_id == move.request_id:
                        return result
        except (grpc.RpcError, StopIteration):
            self.close()
            return None

    def _read(self) -> list[v1.MoveResult]:
        """Reads one message and keeps its update. Raises StopIteration at the stream's end."""
        if self._stream is None:
            self._open()
        message = next(self._stream)
        if message.HasField("update"):
            self._request.after_revision = message.update.revision
            self._updates.append(message.update)
        return list(message.results)

    def _open(self) -> None:
        self._unsent = queue.SimpleQueue()
        self._unsent.put(v1.PlayRequest(open=self._request))
        self._stream = self._connection.play(iter(self._unsent.get, None))
