"""A play session over a WebSocket, for a long run of moves that each wait for their result.

Python's gRPC hands every message of a stream between threads, which costs more than a unary call.
A plain socket needs no thread.
"""

import socket
import ssl
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress

from google.protobuf.message import DecodeError
from websocket import ABNF, WebSocket, WebSocketException

from parlour import v1

MOVES_BEFORE_OPENING = 8  # In a row in one room. A few moves do not repay the handshake.
RETRY_SECONDS = 60.0  # After a failure to connect, as through a gRPC proxy.


def open_socket(address: str, tls: ssl.SSLContext | None, seconds: float) -> WebSocket:
    """Connects to /play directly. The library by itself would go through any HTTP proxy."""
    host, _, port = address.rpartition(":")
    host = host.strip("[]")
    with ExitStack() as closing:
        stream = closing.enter_context(socket.create_connection((host, int(port)), seconds))
        stream.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if tls is not None:
            tls.set_alpn_protocols(["http/1.1"])
            stream = closing.enter_context(tls.wrap_socket(stream, server_hostname=host))
        link = WebSocket(enable_multithread=False)
        link.connect(
            f"ws://{address}/play",
            socket=stream,
            subprotocols=["parlour.v1.proto"],
            suppress_origin=True,
            redirect_limit=0,
        )
        closing.pop_all()
        return link


def receive(link: WebSocket) -> v1.PlayResponse:
    kind, content = link.recv_data()
    if kind != ABNF.OPCODE_BINARY:
        raise ConnectionError("The session has ended.")
    return v1.PlayResponse.FromString(content)


class WebSession:
    """Keeps at most one session, in the room where a player is busiest. Threads may share one."""

    def __init__(self, connect: Callable[[], WebSocket]) -> None:
        self._connect = connect
        self._mutex = threading.Lock()
        self._socket: WebSocket | None = None
        self._room = ""  # That of the socket.
        self._run = ("", 0)  # The room of the latest moves that went without it, and their count.
        self._retry_at = 0.0

    def move(self, request: v1.SubmitMoveRequest, token: str) -> v1.MoveResult | None:
        """None means that the move, which may have been made, must be sent by a call."""
        if not self._mutex.acquire(blocking=False):
            return None
        try:
            link = self._socket_for(request.room, token)
            if link is None:
                return None
            link.send_binary(v1.PlayRequest(move=request).SerializeToString())
            while True:
                for result in receive(link).results:
                    if result.request_id == request.request_id:
                        return result
        except (OSError, DecodeError, WebSocketException):
            self.close()
            return None
        except BaseException:  # Ctrl-C may leave half a message read.
            self.close()
            raise
        finally:
            self._mutex.release()

    def close(self) -> None:
        link, self._socket = self._socket, None
        if link is not None:
            with suppress(OSError):
                link.shutdown()

    def _socket_for(self, room: str, token: str) -> WebSocket | None:
        if self._socket is not None and room == self._room:
            self._run = ("", 0)
            return self._socket
        self._run = (room, self._run[1] + 1 if room == self._run[0] else 1)
        if self._run[1] <= MOVES_BEFORE_OPENING or time.monotonic() < self._retry_at:
            return None
        self.close()
        self._run, self._retry_at = ("", 0), time.monotonic() + RETRY_SECONDS
        link = self._socket = self._connect()
        watch = v1.WatchRoomRequest(room=room, events_only=True)
        link.send_binary(v1.PlayRequest(open=watch, token=token).SerializeToString())
        if receive(link).HasField("failure"):
            raise ConnectionError("The session was refused.")
        self._room, self._retry_at = room, 0.0
        return link
