from parlour.v1 import event_pb2 as _event_pb2
from parlour.v1 import player_pb2 as _player_pb2
from parlour.v1 import rating_service_pb2 as _rating_service_pb2
from parlour.v1 import room_pb2 as _room_pb2
from parlour.v1 import tournament_service_pb2 as _tournament_service_pb2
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

class ExportPlayerRequest(_message.Message):
    __slots__ = ["page_token"]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    page_token: str
    def __init__(self, page_token: _Optional[str] = ...) -> None: ...

class ExportPlayerResponse(_message.Message):
    __slots__ = ["group_names", "marks", "next_page_token", "player", "programs", "ratings", "rooms", "sets", "tournaments"]
    class History(_message.Message):
        __slots__ = ["events", "room_id"]
        EVENTS_FIELD_NUMBER: _ClassVar[int]
        ROOM_ID_FIELD_NUMBER: _ClassVar[int]
        events: _containers.RepeatedCompositeFieldContainer[_event_pb2.Event]
        room_id: str
        def __init__(self, room_id: _Optional[str] = ..., events: _Optional[_Iterable[_Union[_event_pb2.Event, _Mapping]]] = ...) -> None: ...
    class RatingsEntry(_message.Message):
        __slots__ = ["key", "value"]
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: _rating_service_pb2.Rating
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[_rating_service_pb2.Rating, _Mapping]] = ...) -> None: ...
    class TournamentPart(_message.Message):
        __slots__ = ["entrant", "tournament"]
        ENTRANT_FIELD_NUMBER: _ClassVar[int]
        TOURNAMENT_FIELD_NUMBER: _ClassVar[int]
        entrant: _tournament_service_pb2.Entrant
        tournament: _tournament_service_pb2.Tournament
        def __init__(self, tournament: _Optional[_Union[_tournament_service_pb2.Tournament, _Mapping]] = ..., entrant: _Optional[_Union[_tournament_service_pb2.Entrant, _Mapping]] = ...) -> None: ...
    GROUP_NAMES_FIELD_NUMBER: _ClassVar[int]
    MARKS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    PROGRAMS_FIELD_NUMBER: _ClassVar[int]
    RATINGS_FIELD_NUMBER: _ClassVar[int]
    ROOMS_FIELD_NUMBER: _ClassVar[int]
    SETS_FIELD_NUMBER: _ClassVar[int]
    TOURNAMENTS_FIELD_NUMBER: _ClassVar[int]
    group_names: _containers.RepeatedScalarFieldContainer[str]
    marks: _containers.RepeatedCompositeFieldContainer[_rating_service_pb2.Mark]
    next_page_token: str
    player: _player_pb2.Player
    programs: _containers.RepeatedCompositeFieldContainer[_player_pb2.Program]
    ratings: _containers.MessageMap[str, _rating_service_pb2.Rating]
    rooms: _containers.RepeatedCompositeFieldContainer[ExportPlayerResponse.History]
    sets: _containers.RepeatedCompositeFieldContainer[_room_pb2.RoomConfig]
    tournaments: _containers.RepeatedCompositeFieldContainer[ExportPlayerResponse.TournamentPart]
    def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., ratings: _Optional[_Mapping[str, _rating_service_pb2.Rating]] = ..., group_names: _Optional[_Iterable[str]] = ..., rooms: _Optional[_Iterable[_Union[ExportPlayerResponse.History, _Mapping]]] = ..., next_page_token: _Optional[str] = ..., marks: _Optional[_Iterable[_Union[_rating_service_pb2.Mark, _Mapping]]] = ..., tournaments: _Optional[_Iterable[_Union[ExportPlayerResponse.TournamentPart, _Mapping]]] = ..., sets: _Optional[_Iterable[_Union[_room_pb2.RoomConfig, _Mapping]]] = ..., programs: _Optional[_Iterable[_Union[_player_pb2.Program, _Mapping]]] = ...) -> None: ...

class ForgetPlayerRequest(_message.Message):
    __slots__ = []
    def __init__(self) -> None: ...

class ForgetPlayerResponse(_message.Message):
    __slots__ = ["awaits_organiser"]
    AWAITS_ORGANISER_FIELD_NUMBER: _ClassVar[int]
    awaits_organiser: bool
    def __init__(self, awaits_organiser: bool = ...) -> None: ...

class GetOrganiserKeyRequest(_message.Message):
    __slots__ = []
    def __init__(self) -> None: ...

class GetOrganiserKeyResponse(_message.Message):
    __slots__ = ["key"]
    KEY_FIELD_NUMBER: _ClassVar[int]
    key: _player_pb2.OrganiserKey
    def __init__(self, key: _Optional[_Union[_player_pb2.OrganiserKey, _Mapping]] = ...) -> None: ...

class GetPlayerRequest(_message.Message):
    __slots__ = []
    def __init__(self) -> None: ...

class GetPlayerResponse(_message.Message):
    __slots__ = ["name_in_group", "player"]
    NAME_IN_GROUP_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    name_in_group: str
    player: _player_pb2.Player
    def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., name_in_group: _Optional[str] = ...) -> None: ...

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
    __slots__ = ["player", "role", "token"]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    ROLE_FIELD_NUMBER: _ClassVar[int]
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    player: _player_pb2.Player
    role: _player_pb2.GroupRole
    token: str
    def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., token: _Optional[str] = ..., role: _Optional[_Union[_player_pb2.GroupRole, str]] = ...) -> None: ...

class SignOutRequest(_message.Message):
    __slots__ = []
    def __init__(self) -> None: ...

class SignOutResponse(_message.Message):
    __slots__ = []
    def __init__(self) -> None: ...

class UpdateOrganiserKeyRequest(_message.Message):
    __slots__ = ["replace", "saved"]
    REPLACE_FIELD_NUMBER: _ClassVar[int]
    SAVED_FIELD_NUMBER: _ClassVar[int]
    replace: bool
    saved: bool
    def __init__(self, saved: bool = ..., replace: bool = ...) -> None: ...

class UpdateOrganiserKeyResponse(_message.Message):
    __slots__ = ["key"]
    KEY_FIELD_NUMBER: _ClassVar[int]
    key: _player_pb2.OrganiserKey
    def __init__(self, key: _Optional[_Union[_player_pb2.OrganiserKey, _Mapping]] = ...) -> None: ...
