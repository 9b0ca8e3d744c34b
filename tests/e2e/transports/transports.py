"""Each way to reach the server, behind one interface for calls and one for play sessions."""

import http.client
import json
import queue
import socket
import ssl
from collections import deque

import grpc
import websocket
from google.protobuf import json_format

from parlour import v1

TIMEOUT = 30
FILES = {value.DESCRIPTOR.file for name, value in vars(v1).items() if name.endswith("Request")}
METHODS = {
    method.name: method
    for file in FILES
    for service in file.services_by_name.values()
    for method in service.methods
}


class RefusedError(Exception):
    def __init__(self, reason, message, arguments):
        super().__init__(f"{reason}: {message}")
        self.reason = reason
        self.arguments = dict(arguments)


class ClosedError(Exception):
    """The server ended the session without a refusal."""


def path_of(name):
    return f"/{METHODS[name].containing_service.full_name}/{name}"


def message(name, fields):
    return json_format.ParseDict(fields, getattr(v1, name)())


def translated(error):
    trailers = dict(error.trailing_metadata() or ())
    if "parlour-reason" not in trailers:
        return ConnectionError(error.code())
    arguments = json.loads(trailers.get("parlour-arguments", "{}"))
    return RefusedError(trailers["parlour-reason"], error.details(), arguments)


class Session:
    """Collects what a play session delivers. Subclasses give `write`, `read` and `close`."""

    def __init__(self):
        self.responses = []
        self._results = deque()

    @property
    def events(self):
        return [event for response in self.responses for event in response.update.events]

    @property
    def revision(self):
        return max((response.update.revision for response in self.responses), default=-1)

    @property
    def view(self):
        return [each.update.room for each in self.responses if each.update.HasField("room")][-1]

    def open(self, token, **watch):
        self.write(message("PlayRequest", {"open": watch, "token": token}))
        self.receive()
        return self

    def receive(self):
        response = self.read()
        if response.HasField("failure"):
            raise RefusedError(
                response.failure.reason, response.failure.message, response.failure.arguments
            )
        self.responses.append(response)
        self._results.extend(response.results)
        return response

    def reach(self, revision):
        while self.revision < revision:
            self.receive()

    def send(self, **move):
        self.write(message("PlayRequest", {"move": move}))

    def result(self):
        while not self._results:
            self.receive()
        return self._results.popleft()

    def move(self, **move):
        self.send(**move)
        result = self.result()
        if result.HasField("refusal"):
            raise RefusedError(
                result.refusal.reason, result.refusal.message, result.refusal.arguments
            )
        return result.move


class PlayStream(Session):
    def __init__(self, channel):
        super().__init__()
        self._requests = queue.Queue()
        play = channel.stream_stream(
            path_of("Play"), v1.PlayRequest.SerializeToString, v1.PlayResponse.FromString
        )
        self._call = play(iter(self._requests.get, None), timeout=4 * TIMEOUT)

    def write(self, request):
        self._requests.put(request)

    def read(self):
        try:
            return next(self._call)
        except StopIteration:
            raise ClosedError from None
        except grpc.RpcError as error:
            raise translated(error) from None

    def close(self):
        self._requests.put(None)
        self._call.cancel()


class WatchAndCalls(Session):
    """WatchRoom and SubmitMove, made to look like a play session."""

    def __init__(self, channel):
        super().__init__()
        self._channel = channel
        self._moves = deque()

    def write(self, request):
        if request.HasField("open"):
            self._room = request.open.room
            self._metadata = [("authorization", f"Bearer {request.token}")]
            watch = self._channel.unary_stream(path_of("WatchRoom"))
            self._call = watch(request.open.SerializeToString(), metadata=self._metadata)
        else:
            request.move.room = self._room
            self._moves.append(request.move)

    def read(self):
        return v1.PlayResponse(update=v1.WatchRoomResponse.FromString(next(self._call)))

    def result(self):
        move = self._moves.popleft()
        submit = self._channel.unary_unary(path_of("SubmitMove"))
        answer = v1.SubmitMoveResponse.FromString(
            submit(move.SerializeToString(), metadata=self._metadata)
        )
        self.reach(answer.revision)
        return v1.MoveResult(request_id=move.request_id, move=answer)

    def close(self):
        self._call.cancel()


class PlaySocket(Session):
    def __init__(self, url, as_json, **options):
        super().__init__()
        self._as_json = as_json
        protocol = "parlour.v1.json" if as_json else "parlour.v1.proto"
        # Otherwise the kernel may grow the buffer to many megabytes, and hide that nobody reads.
        options["sockopt"] = [(socket.SOL_SOCKET, socket.SO_RCVBUF, 128 * 1024)]
        self.socket = websocket.create_connection(
            url, TIMEOUT, subprotocols=[protocol], http_no_proxy=["*"], **options
        )

    def write(self, request):
        if self._as_json:
            self.socket.send(json_format.MessageToJson(request, preserving_proto_field_name=True))
        else:
            self.socket.send_binary(request.SerializeToString())

    def read(self):
        try:
            opcode, data = self.socket.recv_data()
        except websocket.WebSocketConnectionClosedException as error:
            raise ConnectionError from error
        if opcode == websocket.ABNF.OPCODE_CLOSE:
            raise ClosedError(int.from_bytes(data[:2], "big"))
        assert (opcode == websocket.ABNF.OPCODE_TEXT) == self._as_json
        if self._as_json:
            return json_format.Parse(data, v1.PlayResponse())
        return v1.PlayResponse.FromString(data)

    def close(self):
        self.socket.shutdown()


class Grpc:
    """Unary gRPC calls, and Play."""

    def __init__(self, address, certificate=None):
        options = [("grpc.enable_http_proxy", 0), ("grpc.use_local_subchannel_pool", 1)]
        if certificate:
            trust = grpc.ssl_channel_credentials(certificate.read_bytes())
            self._channel = grpc.secure_channel(address, trust, options)
        else:
            self._channel = grpc.insecure_channel(address, options)

    def call(self, method, token="", headers=None, /, **fields):
        stub = self._channel.unary_unary(path_of(method))
        metadata = {"authorization": f"Bearer {token}", **(headers or {})}
        request = message(f"{method}Request", fields).SerializeToString()
        try:
            answer = stub(request, metadata=list(metadata.items()), timeout=TIMEOUT)
        except grpc.RpcError as error:
            raise translated(error) from None
        return getattr(v1, f"{method}Response").FromString(answer)

    def connect(self):
        return PlayStream(self._channel)


class GrpcWithoutPlay(Grpc):
    def connect(self):
        return WatchAndCalls(self._channel)


class BinaryHttp:
    """The Connect protocol and the WebSocket, with binary Protobuf."""

    as_json = False

    def __init__(self, address, certificate=None):
        self._address = address
        self._certificate = certificate

    def request(self, verb, path, body=None, headers=None):
        if self._certificate:
            trust = ssl.create_default_context(cafile=self._certificate)
            connection = http.client.HTTPSConnection(self._address, timeout=TIMEOUT, context=trust)
        else:
            connection = http.client.HTTPConnection(self._address, timeout=TIMEOUT)
        connection.request(verb, path, body, headers or {})
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response

    def call(self, method, token="", headers=None, /, **fields):
        request = message(f"{method}Request", fields)
        response = self.request(
            "POST",
            path_of(method),
            json.dumps(fields) if self.as_json else request.SerializeToString(),
            {
                "Content-Type": "application/json" if self.as_json else "application/proto",
                "Authorization": f"Bearer {token}",
                **(headers or {}),
            },
        )
        if response.status != 200:
            reason = response.headers["parlour-reason"]
            arguments = json.loads(response.headers.get("parlour-arguments", "{}"))
            raise RefusedError(reason, json.loads(response.body)["message"], arguments)
        answer = getattr(v1, f"{method}Response")
        if self.as_json:
            return json_format.Parse(response.body, answer())
        return answer.FromString(response.body)

    def connect(self, **options):
        scheme = "wss" if self._certificate else "ws"
        if self._certificate:
            options["sslopt"] = {"ca_certs": str(self._certificate)}
        return PlaySocket(f"{scheme}://{self._address}/play", self.as_json, **options)


class JsonHttp(BinaryHttp):
    as_json = True


TRANSPORTS = (Grpc, BinaryHttp, JsonHttp)
