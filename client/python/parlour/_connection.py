"""The connection to a server: its address, TLS, the token, and calls that are retried safely."""

import json
import os
import re
import ssl
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import grpc
from websocket import WebSocket

from parlour import v1
from parlour._errors import ParlourError, Refused, Unreachable
from parlour._web_session import WebSession, open_socket

DEFAULT_PORT = 7952
FIRST_CALL_SECONDS = 4.0
CALL_SECONDS = 10.0
SHORTEST_CALL_SECONDS = 1.0

CHANNEL_OPTIONS = {
    "grpc.enable_http_proxy": 0,  # Else http_proxy captures even loopback connections.
    "grpc.keepalive_time_ms": 16_000,  # Longer than the gap between heartbeats.
    "grpc.keepalive_timeout_ms": 6_000,
    "grpc.http2.ping_timeout_ms": 6_000,  # Newer gRPC ignores the line above, and reads this.
    "grpc.http2.max_pings_without_data": 0,
    "grpc.initial_reconnect_backoff_ms": 100,
    "grpc.max_reconnect_backoff_ms": 1_000,
    "grpc.min_reconnect_backoff_ms": 6_000,  # Despite its name, the time for one try to connect.
    "grpc.use_local_subchannel_pool": 1,  # Else a new channel inherits a failed one's back-off.
    "grpc.max_receive_message_length": -1,
}

# gRPC reports INTERNAL or UNKNOWN when a connection breaks in the middle of a message.
CONNECTION_LOST = {"UNAVAILABLE", "DEADLINE_EXCEEDED", "CANCELLED", "INTERNAL", "UNKNOWN"}
STATUS_NAMES = {code.value[0]: code.name for code in grpc.StatusCode}

# Importing `v1` has imported a module for each proto.
METHODS = [
    method
    for name, module in vars(v1).items()
    if name.endswith("_service_pb2")
    for service in module.DESCRIPTOR.services_by_name.values()
    for method in service.methods
]
ADMIN_REQUESTS = {
    method.input_type.name for method in METHODS if method.containing_service.name == "AdminService"
}


def server_address(server: str | None) -> str:
    """HOST:PORT, from the argument, PARLOUR_SERVER or the default."""
    text = (server or os.environ.get("PARLOUR_SERVER", "")).strip() or "127.0.0.1"
    if text.count(":") > 1 and re.fullmatch(r"[0-9a-fA-F:.]+", text):
        text = f"[{text}]"
    parts = re.fullmatch(r"([\w.-]+|\[[\w:.%]+\])(?::([0-9]{1,5}))?", text)
    if parts is None or not 0 < int(parts[2] or DEFAULT_PORT) < 65_536:
        raise ValueError(f"A server's address is HOST or HOST:PORT, and {text!r} is neither.")
    return f"{parts[1]}:{parts[2] or DEFAULT_PORT}"


@cache
def first_process_to_connect() -> int:
    return os.getpid()


def refuse_if_forked() -> None:
    """gRPC's threads do not survive a fork, and a call in the child may hang for ever."""
    if first_process_to_connect() != os.getpid():
        raise ParlourError(
            "This process was forked from one that had connected, which gRPC does not support. "
            "Use threads, or multiprocessing.get_context('spawn')."
        )


def open_channel(address: str, tls: bool, tls_ca: str | os.PathLike[str] | None) -> Any:
    refuse_if_forked()
    os.environ.setdefault("GRPC_DNS_RESOLVER", "native")  # gRPC's resolver misses `name.local`.
    target, options = f"dns:///{address}", list(CHANNEL_OPTIONS.items())
    if not tls:
        return grpc.insecure_channel(target, options)
    authority = Path(tls_ca).read_bytes() if tls_ca else None
    if authority is not None and b"-----BEGIN CERTIFICATE-----" not in authority:
        raise ValueError(f"{tls_ca} holds no PEM certificate.")
    return grpc.secure_channel(target, grpc.ssl_channel_credentials(authority), options)


def backoff_delays(longest: float = 0.5) -> Iterator[float]:
    seconds = 0.01
    while True:
        yield seconds
        seconds = min(2 * seconds, longest)


def refusal_in(failure: Any) -> Refused | None:
    trailers = dict(failure.trailing_metadata() or ())
    if "parlour-reason" not in trailers:
        return None
    arguments = json.loads(trailers.get("parlour-arguments", "{}"))
    return Refused(trailers["parlour-reason"], failure.details(), failure.code().name, arguments)


def answer_in(result: v1.MoveResult | None) -> v1.SubmitMoveResponse | None:
    """The answer that a play session gave. None if the move should be sent again, by a call."""
    if result is None:
        return None
    if result.HasField("move"):
        return result.move
    refusal = result.refusal
    status = STATUS_NAMES[refusal.status]
    if status != "UNAVAILABLE" and refusal.reason != "RATE_LIMITED":
        raise Refused(refusal.reason, refusal.message, status, dict(refusal.arguments))
    return None


def with_request_id(request: Any) -> Any:
    """A copy with a fresh id, if it takes one and has none. Reusing the original is a new call."""
    if getattr(request, "request_id", None) != "":
        return request
    copy = type(request)(request_id=uuid.uuid4().hex)
    copy.MergeFrom(request)
    return copy


class Connection:
    """A channel to one server, with one player's token. Threads may share one."""

    def __init__(
        self, server: str | None, tls: bool, tls_ca: str | os.PathLike[str] | None, patience: float
    ) -> None:
        tls_ca = tls_ca or os.environ.get("PARLOUR_TLS_CA")
        self.address = server_address(server)
        self.token = ""
        self.admin_token = ""
        self.tls = tls or bool(tls_ca)
        self.tls_ca = tls_ca
        self._patiences = [patience]  # The longest applies.
        self._web_session = WebSession(self._open_web_socket)
        self._has_answered = False
        self._closed = False
        self._channel = open_channel(self.address, self.tls, tls_ca)
        self._stubs = {method.input_type.name: self._stub(method) for method in METHODS}

    def close(self) -> None:
        self._closed = True
        self._web_session.close()
        self._channel.close()

    @contextmanager
    def patient_for(self, seconds: float) -> Iterator[None]:
        """Meanwhile, calls wait at least this long for a lost server."""
        self._patiences.append(seconds)
        try:
            yield
        finally:
            self._patiences.remove(seconds)

    def quick_move(self, request: v1.SubmitMoveRequest) -> v1.SubmitMoveResponse:
        """Gives a small move its request id, and makes it. A run of them uses a play session."""
        self._check_usable()
        request.request_id = os.urandom(16).hex()
        answer = answer_in(self._web_session.move(request, self.token))
        return self.call(request) if answer is None else answer

    def call(self, request: Any, encoded: bytes = b"") -> Any:
        """Makes a unary call, retrying if it fails. The request id makes the server act only once.

        `encoded` holds further fields of the request, already serialised.
        """
        name = type(request).__name__
        if name not in self._stubs or isinstance(request, v1.WatchRoomRequest | v1.PlayRequest):
            raise TypeError(f"call() takes the request of a unary call, not a {name}.")
        request = with_request_id(request)
        give_up_at: float | None = None
        delays = backoff_delays()
        while True:
            seconds = CALL_SECONDS if self._has_answered else FIRST_CALL_SECONDS
            if give_up_at is not None:
                seconds = min(seconds, max(give_up_at - time.monotonic(), SHORTEST_CALL_SECONDS))
            try:
                # gRPC may take many seconds to reconnect unless a call is waiting for it to.
                return self.send(request, seconds, encoded, wait=give_up_at is not None)
            except (Refused, Unreachable) as error:
                if isinstance(error, Refused) and error.reason == "RATE_LIMITED":
                    give_up_at = None
                elif isinstance(error, Refused) and error.status != "UNAVAILABLE":
                    raise
                else:
                    give_up_at = give_up_at or time.monotonic() + max(self._patiences)
                    if not self._has_answered or time.monotonic() >= give_up_at:
                        raise
            time.sleep(next(delays))

    def send(self, request: Any, seconds: float, encoded: bytes = b"", wait: bool = False) -> Any:
        """Makes a unary call once, with no retry. `wait` lets it wait for a connection."""
        stub, wire = self._stub_for(request), request.SerializeToString() + encoded
        try:
            metadata = self._metadata(request)
            answer = stub(wire, timeout=seconds, metadata=metadata, wait_for_ready=wait)
        except grpc.RpcError as failure:
            raise self.explain(failure) from None
        self._has_answered = True
        return answer

    def play(self, requests: Iterator[v1.PlayRequest]) -> Any:
        """Opens a play session."""
        wire = (request.SerializeToString() for request in requests)
        return self._stub_for(v1.PlayRequest())(wire, metadata=self._metadata(None))

    def _stub(self, method: Any) -> Any:
        kind = self._channel.stream_stream if method.name == "Play" else self._channel.unary_unary
        return kind(
            f"/{method.containing_service.full_name}/{method.name}",
            response_deserializer=getattr(v1, method.output_type.name).FromString,
        )

    def _open_web_socket(self) -> WebSocket:
        context = ssl.create_default_context(cafile=self.tls_ca) if self.tls else None
        return open_socket(self.address, context, FIRST_CALL_SECONDS)

    def _check_usable(self) -> None:
        refuse_if_forked()
        if self._closed:
            raise ParlourError("This Client is closed. Make another.")

    def _stub_for(self, request: Any) -> Any:
        self._check_usable()
        return self._stubs[type(request).__name__]

    def _metadata(self, request: Any) -> tuple[tuple[str, str], ...]:
        as_admin = self.admin_token and type(request).__name__ in ADMIN_REQUESTS
        token = self.admin_token if as_admin else self.token
        return (("authorization", f"Bearer {token}"),) if token else ()

    def explain(self, failure: Any) -> ParlourError:
        if refusal := refusal_in(failure):
            self._has_answered = True
            return refusal
        if failure.code().name == "UNIMPLEMENTED" and self._has_answered:
            return ParlourError(f"The server at {self.address} is too old for this call.")
        if not self._has_answered:
            return Unreachable(f"No Parlour server answered at {self.address}. {self._advice()}")
        if failure.code().name in CONNECTION_LOST:
            return Unreachable(f"The Parlour server at {self.address} has stopped answering.")
        return ParlourError(f"The call to {self.address} failed: {failure.details()}")

    def _advice(self) -> str:
        advice = "Start parlour-server there, or name another in PARLOUR_SERVER. "
        if self.tls:
            return advice + (
                "If it is running, it must use TLS, with a certificate for that name that is "
                "trusted through PARLOUR_TLS_CA or a public authority."
            )
        return advice + "If it uses TLS, name its certificate file in PARLOUR_TLS_CA."
