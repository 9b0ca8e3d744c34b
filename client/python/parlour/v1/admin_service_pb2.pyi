from parlour.v1 import player_pb2 as _player_pb2
from parlour.v1 import room_service_pb2 as _room_service_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Account(_message.Message):
    __slots__ = ["banned", "group_name", "last_seen_unix_time_ms", "online_in", "player", "runs_groups", "tokens", "tournaments"]
    BANNED_FIELD_NUMBER: _ClassVar[int]
    GROUP_NAME_FIELD_NUMBER: _ClassVar[int]
    LAST_SEEN_UNIX_TIME_MS_FIELD_NUMBER: _ClassVar[int]
    ONLINE_IN_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    RUNS_GROUPS_FIELD_NUMBER: _ClassVar[int]
    TOKENS_FIELD_NUMBER: _ClassVar[int]
    TOURNAMENTS_FIELD_NUMBER: _ClassVar[int]
    banned: bool
    group_name: str
    last_seen_unix_time_ms: int
    online_in: _containers.RepeatedScalarFieldContainer[str]
    player: _player_pb2.Player
    runs_groups: _containers.RepeatedScalarFieldContainer[str]
    tokens: int
    tournaments: int
    def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., online_in: _Optional[_Iterable[str]] = ..., banned: bool = ..., last_seen_unix_time_ms: _Optional[int] = ..., tokens: _Optional[int] = ..., group_name: _Optional[str] = ..., runs_groups: _Optional[_Iterable[str]] = ..., tournaments: _Optional[int] = ...) -> None: ...

class BanAccountRequest(_message.Message):
    __slots__ = ["lift", "player"]
    LIFT_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    lift: bool
    player: str
    def __init__(self, player: _Optional[str] = ..., lift: bool = ...) -> None: ...

class BanAccountResponse(_message.Message):
    __slots__ = ["player"]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    player: _player_pb2.Player
    def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ...) -> None: ...

class CloseRoomRequest(_message.Message):
    __slots__ = ["room"]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    room: str
    def __init__(self, room: _Optional[str] = ...) -> None: ...

class CloseRoomResponse(_message.Message):
    __slots__ = []
    def __init__(self) -> None: ...

class CreateTicketRequest(_message.Message):
    __slots__ = []
    def __init__(self) -> None: ...

class CreateTicketResponse(_message.Message):
    __slots__ = ["ticket"]
    TICKET_FIELD_NUMBER: _ClassVar[int]
    ticket: str
    def __init__(self, ticket: _Optional[str] = ...) -> None: ...

class ForgetAccountRequest(_message.Message):
    __slots__ = ["player"]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    player: str
    def __init__(self, player: _Optional[str] = ...) -> None: ...

class ForgetAccountResponse(_message.Message):
    __slots__ = ["other_files"]
    OTHER_FILES_FIELD_NUMBER: _ClassVar[int]
    other_files: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, other_files: _Optional[_Iterable[str]] = ...) -> None: ...

class IssueSignInCodeRequest(_message.Message):
    __slots__ = ["player"]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    player: str
    def __init__(self, player: _Optional[str] = ...) -> None: ...

class IssueSignInCodeResponse(_message.Message):
    __slots__ = ["code", "player", "valid_seconds"]
    CODE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    VALID_SECONDS_FIELD_NUMBER: _ClassVar[int]
    code: str
    player: _player_pb2.Player
    valid_seconds: int
    def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., code: _Optional[str] = ..., valid_seconds: _Optional[int] = ...) -> None: ...

class ListAccountsRequest(_message.Message):
    __slots__ = ["online", "organisers", "page_size", "page_token", "search"]
    ONLINE_FIELD_NUMBER: _ClassVar[int]
    ORGANISERS_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    SEARCH_FIELD_NUMBER: _ClassVar[int]
    online: bool
    organisers: bool
    page_size: int
    page_token: str
    search: str
    def __init__(self, search: _Optional[str] = ..., online: bool = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ..., organisers: bool = ...) -> None: ...

class ListAccountsResponse(_message.Message):
    __slots__ = ["accounts", "next_page_token"]
    ACCOUNTS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    accounts: _containers.RepeatedCompositeFieldContainer[Account]
    next_page_token: str
    def __init__(self, accounts: _Optional[_Iterable[_Union[Account, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class ListAllRoomsRequest(_message.Message):
    __slots__ = ["page_size", "page_token"]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    page_size: int
    page_token: str
    def __init__(self, page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListAllRoomsResponse(_message.Message):
    __slots__ = ["next_page_token", "rooms"]
    class Entry(_message.Message):
        __slots__ = ["members", "private", "room"]
        MEMBERS_FIELD_NUMBER: _ClassVar[int]
        PRIVATE_FIELD_NUMBER: _ClassVar[int]
        ROOM_FIELD_NUMBER: _ClassVar[int]
        members: _containers.RepeatedCompositeFieldContainer[_player_pb2.Player]
        private: bool
        room: _room_service_pb2.RoomSummary
        def __init__(self, room: _Optional[_Union[_room_service_pb2.RoomSummary, _Mapping]] = ..., private: bool = ..., members: _Optional[_Iterable[_Union[_player_pb2.Player, _Mapping]]] = ...) -> None: ...
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    ROOMS_FIELD_NUMBER: _ClassVar[int]
    next_page_token: str
    rooms: _containers.RepeatedCompositeFieldContainer[ListAllRoomsResponse.Entry]
    def __init__(self, rooms: _Optional[_Iterable[_Union[ListAllRoomsResponse.Entry, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class RedeemTicketRequest(_message.Message):
    __slots__ = ["ticket"]
    TICKET_FIELD_NUMBER: _ClassVar[int]
    ticket: str
    def __init__(self, ticket: _Optional[str] = ...) -> None: ...

class RedeemTicketResponse(_message.Message):
    __slots__ = ["token"]
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    token: str
    def __init__(self, token: _Optional[str] = ...) -> None: ...

class RenameAccountRequest(_message.Message):
    __slots__ = ["name", "player"]
    NAME_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    name: str
    player: str
    def __init__(self, player: _Optional[str] = ..., name: _Optional[str] = ...) -> None: ...

class RenameAccountResponse(_message.Message):
    __slots__ = ["player"]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    player: _player_pb2.Player
    def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ...) -> None: ...

class RevokeTokensRequest(_message.Message):
    __slots__ = ["player"]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    player: str
    def __init__(self, player: _Optional[str] = ...) -> None: ...

class RevokeTokensResponse(_message.Message):
    __slots__ = ["player"]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    player: _player_pb2.Player
    def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ...) -> None: ...

class SendNoticeRequest(_message.Message):
    __slots__ = ["text"]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    text: str
    def __init__(self, text: _Optional[str] = ...) -> None: ...

class SendNoticeResponse(_message.Message):
    __slots__ = ["rooms"]
    ROOMS_FIELD_NUMBER: _ClassVar[int]
    rooms: int
    def __init__(self, rooms: _Optional[int] = ...) -> None: ...
