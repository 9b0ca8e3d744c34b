"""A play session over a WebSocket, for a long run of moves that each wait for their result.

Python's gRPC hands every message of a stream between threads, which costs more than a unary call.
A plain socket needs no thread.
"""

import base64
import os
import socket
import ssl
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress

from google.protobuf.message import DecodeError

from parlour import v1

MOVES_BEFORE_OPENING = 8  # In a row in one room. A few moves do not repay the handshake.
RETRY_SECONDS = 60.0  # After a failure to connect, as to a 1.0.0 server or through a gRPC proxy.
LARGEST_MESSAGE = 64 << 20
BINARY, CLOSE, PING, PONG = 2, 8, 9, 10


class WebSocket:
    """The client's side of /play. Any failure raises OSError."""

    def __init__(self, address: str, tls: ssl.SSLContext | None, seconds: float) -> None:
        host, _, port = address.rpartition(":")
        host = host.strip("[]")
        with ExitStack() as closing:
            self._socket = closing.enter_context(
                socket.create_connection((host, int(port)), seconds)
            )
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if tls is not None:
                tls.set_alpn_protocols(["http/1.1"])
                self._socket = tls.wrap_socket(self._socket, server_hostname=host)
                closing.enter_context(self._socket)
            self._reader = closing.enter_context(self._socket.makefile("rb"))
            self._shake_hands(address)
            self.close = closing.pop_all().close

    def send(self, content: bytes, kind: int = BINARY) -> None:
        """Sends up to 65,535 bytes."""
        size, mask = len(content), os.urandom(4)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2, "big")
        key = int.from_bytes((mask * (size // 4 + 1))[:size], "big")
        masked = (int.from_bytes(content, "big") ^ key).to_bytes(size, "big")
        self._socket.sendall(bytes([0x80 | kind]) + length + mask + masked)

    def receive(self) -> bytes:
        message = b""
        while True:
            flags, size = self._read(2)
            if size in (126, 127):
                size = int.from_bytes(self._read(2 if size == 126 else 8), "big")
            kind = flags & 0x0F
            if kind == CLOSE or len(message) + size > LARGEST_MESSAGE:
                raise ConnectionError("The session has ended.")
            content = self._read(size)
            if kind == PING:
                self.send(content[:125], PONG)
            elif kind != PONG:
                message += content
                if flags & 0x80:
                    return message

    def _read(self, size: int) -> bytes:
        content = self._reader.read(size)
        if len(content) < size:
            raise ConnectionError("The connection has closed.")
        return content

    def _shake_hands(self, address: str) -> None:
        request = [
            "GET /play HTTP/1.1",
            f"Host: {address}",
            "Upgrade: websocket",
            "Connection: Upgrade",
            f"Sec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}",
            "Sec-WebSocket-Version: 13",
            "Sec-WebSocket-Protocol: parlour.v1.proto",
        ]
        self._socket.sendall("\r\n".join([*request, "", ""]).encode())
        if self._read(12) != b"HTTP/1.1 101":
            raise ConnectionError("The server offers no WebSocket.")
        while self._reader.readline(8_192).strip():
            pass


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
            link.send(v1.PlayRequest(move=request).SerializeToString())
            while True:
                for result in v1.PlayResponse.FromString(link.receive()).results:
                    if result.request_id == request.request_id:
                        return result
        except (OSError, DecodeError, ValueError):  # The last if another thread closed it.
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
                link.close()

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
        link.send(v1.PlayRequest(open=watch, token=token).SerializeToString())
        if v1.PlayResponse.FromString(link.receive()).HasField("failure"):
            raise ConnectionError("The session was refused.")
        self._room, self._retry_at = room, 0.0
        return link
