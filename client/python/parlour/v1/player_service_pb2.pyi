from parlour.v1 import player_pb2 as _player_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class CreatePlayerRequest(_message.Message):
    __slots__ = ["name", "server_password"]
    NAME_FIELD_NUMBER: _ClassVar[int]
    SERVER_PASSWORD_FIELD_NUMBER: _ClassVar[int]
    name: str
    server_password: str
    def __init__(self, name: _Optional[str] = ..., server_password: _Optional[str] = ...) -> None: ...

class CreatePlayerResponse(_message.Message):
    __slots__ = ["player", "token"]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    player: _player_pb2.Player
    token: str
    def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., token: _Optional[str] = ...) -> None: ...

class CreateSignInCodeRequest(_message.Message):
    __slots__ = []
    def __init__(self) -> None: ...

class CreateSignInCodeResponse(_message.Message):
    __slots__ = ["code", "valid_seconds"]
    CODE_FIELD_NUMBER: _ClassVar[int]
    VALID_SECONDS_FIELD_NUMBER: _ClassVar[int]
    code: str
    valid_seconds: int
    def __init__(self, code: _Optional[str] = ..., valid_seconds: _Optional[int] = ...) -> None: ...

class GetPlayerRequest(_message.Message):
    __slots__ = []
    def __init__(self) -> None: ...

class GetPlayerResponse(_message.Message):
    __slots__ = ["player"]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    player: _player_pb2.Player
    def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ...) -> None: ...

class ProveServerRequest(_message.Message):
    __slots__ = ["address", "nonce", "players"]
    ADDRESS_FIELD_NUMBER: _ClassVar[int]
    NONCE_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    address: str
    nonce: bytes
    players: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, players: _Optional[_Iterable[str]] = ..., nonce: _Optional[bytes] = ..., address: _Optional[str] = ...) -> None: ...

class ProveServerResponse(_message.Message):
    __slots__ = ["own_address", "proofs"]
    OWN_ADDRESS_FIELD_NUMBER: _ClassVar[int]
    PROOFS_FIELD_NUMBER: _ClassVar[int]
    own_address: bool
    proofs: _containers.RepeatedScalarFieldContainer[bytes]
    def __init__(self, proofs: _Optional[_Iterable[bytes]] = ..., own_address: bool = ...) -> None: ...

class RenamePlayerRequest(_message.Message):
    __slots__ = ["name"]
    NAME_FIELD_NUMBER: _ClassVar[int]
    name: str
    def __init__(self, name: _Optional[str] = ...) -> None: ...

class RenamePlayerResponse(_message.Message):
    __slots__ = ["player"]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    player: _player_pb2.Player
    def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ...) -> None: ...

class SignInRequest(_message.Message):
    __slots__ = ["code"]
    CODE_FIELD_NUMBER: _ClassVar[int]
    code: str
    def __init__(self, code: _Optional[str] = ...) -> None: ...

class SignInResponse(_message.Message):
    __slots__ = ["player", "token"]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    player: _player_pb2.Player
    token: str
    def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., token: _Optional[str] = ...) -> None: ...
