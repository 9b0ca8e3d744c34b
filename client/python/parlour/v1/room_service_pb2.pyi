from parlour.v1 import countdown_pb2 as _countdown_pb2
from parlour.v1 import event_pb2 as _event_pb2
from parlour.v1 import lock_pb2 as _lock_pb2
from parlour.v1 import number_pb2 as _number_pb2
from parlour.v1 import options_pb2 as _options_pb2
from parlour.v1 import player_pb2 as _player_pb2
from parlour.v1 import room_pb2 as _room_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class AddBotsRequest(_message.Message):
    __slots__ = ["count", "level", "request_id", "room"]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    count: int
    level: _player_pb2.BotLevel
    request_id: str
    room: str
    def __init__(self, room: _Optional[str] = ..., level: _Optional[_Union[_player_pb2.BotLevel, str]] = ..., count: _Optional[int] = ..., request_id: _Optional[str] = ...) -> None: ...

class AddBotsResponse(_message.Message):
    __slots__ = ["room"]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    room: _room_pb2.Room
    def __init__(self, room: _Optional[_Union[_room_pb2.Room, _Mapping]] = ...) -> None: ...

class AllowByLinkRequest(_message.Message):
    __slots__ = ["attempts", "key"]
    ATTEMPTS_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    attempts: int
    key: str
    def __init__(self, key: _Optional[str] = ..., attempts: _Optional[int] = ...) -> None: ...

class AllowByLinkResponse(_message.Message):
    __slots__ = []
    def __init__(self) -> None: ...

class AskForRematchRequest(_message.Message):
    __slots__ = ["request_id", "room", "seen_revision", "withdraw"]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    SEEN_REVISION_FIELD_NUMBER: _ClassVar[int]
    WITHDRAW_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    room: str
    seen_revision: int
    withdraw: bool
    def __init__(self, room: _Optional[str] = ..., request_id: _Optional[str] = ..., seen_revision: _Optional[int] = ..., withdraw: bool = ...) -> None: ...

class AskForRematchResponse(_message.Message):
    __slots__ = ["room"]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    room: _room_pb2.Room
    def __init__(self, room: _Optional[_Union[_room_pb2.Room, _Mapping]] = ...) -> None: ...

class CheckRoomCodeRequest(_message.Message):
    __slots__ = ["code"]
    CODE_FIELD_NUMBER: _ClassVar[int]
    code: str
    def __init__(self, code: _Optional[str] = ...) -> None: ...

class CheckRoomCodeResponse(_message.Message):
    __slots__ = ["for_group", "members_only", "password_protected"]
    FOR_GROUP_FIELD_NUMBER: _ClassVar[int]
    MEMBERS_ONLY_FIELD_NUMBER: _ClassVar[int]
    PASSWORD_PROTECTED_FIELD_NUMBER: _ClassVar[int]
    for_group: bool
    members_only: bool
    password_protected: bool
    def __init__(self, for_group: bool = ..., members_only: bool = ..., password_protected: bool = ...) -> None: ...

class CreateRoomRequest(_message.Message):
    __slots__ = ["changed_fields", "config", "group", "one_device", "password", "policy", "preset", "private", "program", "request_id", "seated", "spectate"]
    CHANGED_FIELDS_FIELD_NUMBER: _ClassVar[int]
    CONFIG_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    ONE_DEVICE_FIELD_NUMBER: _ClassVar[int]
    PASSWORD_FIELD_NUMBER: _ClassVar[int]
    POLICY_FIELD_NUMBER: _ClassVar[int]
    PRESET_FIELD_NUMBER: _ClassVar[int]
    PRIVATE_FIELD_NUMBER: _ClassVar[int]
    PROGRAM_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SEATED_FIELD_NUMBER: _ClassVar[int]
    SPECTATE_FIELD_NUMBER: _ClassVar[int]
    changed_fields: _containers.RepeatedScalarFieldContainer[str]
    config: _room_pb2.RoomConfig
    group: str
    one_device: bool
    password: str
    policy: _room_pb2.RoomPolicy
    preset: str
    private: bool
    program: bool
    request_id: str
    seated: bool
    spectate: bool
    def __init__(self, config: _Optional[_Union[_room_pb2.RoomConfig, _Mapping]] = ..., request_id: _Optional[str] = ..., private: bool = ..., password: _Optional[str] = ..., spectate: bool = ..., policy: _Optional[_Union[_room_pb2.RoomPolicy, _Mapping]] = ..., group: _Optional[str] = ..., preset: _Optional[str] = ..., changed_fields: _Optional[_Iterable[str]] = ..., seated: bool = ..., one_device: bool = ..., program: bool = ...) -> None: ...

class CreateRoomResponse(_message.Message):
    __slots__ = ["room"]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    room: _room_pb2.Room
    def __init__(self, room: _Optional[_Union[_room_pb2.Room, _Mapping]] = ...) -> None: ...

class EndMatchRequest(_message.Message):
    __slots__ = ["request_id", "room", "seen_revision"]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    SEEN_REVISION_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    room: str
    seen_revision: int
    def __init__(self, room: _Optional[str] = ..., request_id: _Optional[str] = ..., seen_revision: _Optional[int] = ...) -> None: ...

class EndMatchResponse(_message.Message):
    __slots__ = ["room"]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    room: _room_pb2.Room
    def __init__(self, room: _Optional[_Union[_room_pb2.Room, _Mapping]] = ...) -> None: ...

class EndRoundRequest(_message.Message):
    __slots__ = ["request_id", "room", "round", "seen_revision"]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    ROUND_FIELD_NUMBER: _ClassVar[int]
    SEEN_REVISION_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    room: str
    round: int
    seen_revision: int
    def __init__(self, room: _Optional[str] = ..., round: _Optional[int] = ..., request_id: _Optional[str] = ..., seen_revision: _Optional[int] = ...) -> None: ...

class EndRoundResponse(_message.Message):
    __slots__ = ["room"]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    room: _room_pb2.Room
    def __init__(self, room: _Optional[_Union[_room_pb2.Room, _Mapping]] = ...) -> None: ...

class Failure(_message.Message):
    __slots__ = ["arguments", "message", "reason", "status"]
    class ArgumentsEntry(_message.Message):
        __slots__ = ["key", "value"]
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    ARGUMENTS_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    arguments: _containers.ScalarMap[str, str]
    message: str
    reason: str
    status: int
    def __init__(self, reason: _Optional[str] = ..., message: _Optional[str] = ..., status: _Optional[int] = ..., arguments: _Optional[_Mapping[str, str]] = ...) -> None: ...

class GetRoomRequest(_message.Message):
    __slots__ = ["room"]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    room: str
    def __init__(self, room: _Optional[str] = ...) -> None: ...

class GetRoomResponse(_message.Message):
    __slots__ = ["room"]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    room: _room_pb2.Room
    def __init__(self, room: _Optional[_Union[_room_pb2.Room, _Mapping]] = ...) -> None: ...

class GoOnWithoutRequest(_message.Message):
    __slots__ = ["player", "request_id", "room", "seen_revision"]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    SEEN_REVISION_FIELD_NUMBER: _ClassVar[int]
    player: str
    request_id: str
    room: str
    seen_revision: int
    def __init__(self, room: _Optional[str] = ..., player: _Optional[str] = ..., request_id: _Optional[str] = ..., seen_revision: _Optional[int] = ...) -> None: ...

class GoOnWithoutResponse(_message.Message):
    __slots__ = ["room"]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    room: _room_pb2.Room
    def __init__(self, room: _Optional[_Union[_room_pb2.Room, _Mapping]] = ...) -> None: ...

class JoinRoomRequest(_message.Message):
    __slots__ = ["device", "password", "program", "room", "shares_device", "spectate"]
    DEVICE_FIELD_NUMBER: _ClassVar[int]
    PASSWORD_FIELD_NUMBER: _ClassVar[int]
    PROGRAM_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    SHARES_DEVICE_FIELD_NUMBER: _ClassVar[int]
    SPECTATE_FIELD_NUMBER: _ClassVar[int]
    device: str
    password: str
    program: bool
    room: str
    shares_device: bool
    spectate: bool
    def __init__(self, room: _Optional[str] = ..., spectate: bool = ..., password: _Optional[str] = ..., device: _Optional[str] = ..., shares_device: bool = ..., program: bool = ...) -> None: ...

class JoinRoomResponse(_message.Message):
    __slots__ = ["room"]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    room: _room_pb2.Room
    def __init__(self, room: _Optional[_Union[_room_pb2.Room, _Mapping]] = ...) -> None: ...

class LeaveRoomRequest(_message.Message):
    __slots__ = ["room"]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    room: str
    def __init__(self, room: _Optional[str] = ...) -> None: ...

class LeaveRoomResponse(_message.Message):
    __slots__ = []
    def __init__(self) -> None: ...

class ListEventsRequest(_message.Message):
    __slots__ = ["after_revision", "page_size", "page_token", "room"]
    AFTER_REVISION_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    after_revision: int
    page_size: int
    page_token: str
    room: str
    def __init__(self, room: _Optional[str] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ..., after_revision: _Optional[int] = ...) -> None: ...

class ListEventsResponse(_message.Message):
    __slots__ = ["events", "next_page_token"]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    events: _containers.RepeatedCompositeFieldContainer[_event_pb2.Event]
    next_page_token: str
    def __init__(self, events: _Optional[_Iterable[_Union[_event_pb2.Event, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class ListOptionsRequest(_message.Message):
    __slots__ = ["for_tournament"]
    FOR_TOURNAMENT_FIELD_NUMBER: _ClassVar[int]
    for_tournament: bool
    def __init__(self, for_tournament: bool = ...) -> None: ...

class ListOptionsResponse(_message.Message):
    __slots__ = ["games"]
    GAMES_FIELD_NUMBER: _ClassVar[int]
    games: _containers.RepeatedCompositeFieldContainer[_options_pb2.GameOptions]
    def __init__(self, games: _Optional[_Iterable[_Union[_options_pb2.GameOptions, _Mapping]]] = ...) -> None: ...

class ListRoomsRequest(_message.Message):
    __slots__ = ["mine", "page_size", "page_token"]
    MINE_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    mine: bool
    page_size: int
    page_token: str
    def __init__(self, page_size: _Optional[int] = ..., page_token: _Optional[str] = ..., mine: bool = ...) -> None: ...

class ListRoomsResponse(_message.Message):
    __slots__ = ["next_page_token", "rooms"]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    ROOMS_FIELD_NUMBER: _ClassVar[int]
    next_page_token: str
    rooms: _containers.RepeatedCompositeFieldContainer[RoomSummary]
    def __init__(self, rooms: _Optional[_Iterable[_Union[RoomSummary, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class ManagePlayerRequest(_message.Message):
    __slots__ = ["admit", "handicap", "muted", "name", "player", "request_id", "room", "team"]
    ADMIT_FIELD_NUMBER: _ClassVar[int]
    HANDICAP_FIELD_NUMBER: _ClassVar[int]
    MUTED_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    admit: bool
    handicap: _room_pb2.Handicap
    muted: bool
    name: str
    player: str
    request_id: str
    room: str
    team: int
    def __init__(self, room: _Optional[str] = ..., player: _Optional[str] = ..., request_id: _Optional[str] = ..., admit: bool = ..., muted: bool = ..., name: _Optional[str] = ..., team: _Optional[int] = ..., handicap: _Optional[_Union[_room_pb2.Handicap, _Mapping]] = ...) -> None: ...

class ManagePlayerResponse(_message.Message):
    __slots__ = ["room"]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    room: _room_pb2.Room
    def __init__(self, room: _Optional[_Union[_room_pb2.Room, _Mapping]] = ...) -> None: ...

class MoveResult(_message.Message):
    __slots__ = ["move", "refusal", "request_id"]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    REFUSAL_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    move: SubmitMoveResponse
    refusal: Failure
    request_id: str
    def __init__(self, request_id: _Optional[str] = ..., move: _Optional[_Union[SubmitMoveResponse, _Mapping]] = ..., refusal: _Optional[_Union[Failure, _Mapping]] = ...) -> None: ...

class PauseMatchRequest(_message.Message):
    __slots__ = ["request_id", "room", "seen_revision"]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    SEEN_REVISION_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    room: str
    seen_revision: int
    def __init__(self, room: _Optional[str] = ..., request_id: _Optional[str] = ..., seen_revision: _Optional[int] = ...) -> None: ...

class PauseMatchResponse(_message.Message):
    __slots__ = ["room"]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    room: _room_pb2.Room
    def __init__(self, room: _Optional[_Union[_room_pb2.Room, _Mapping]] = ...) -> None: ...

class PlayRequest(_message.Message):
    __slots__ = ["move", "open", "token"]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    OPEN_FIELD_NUMBER: _ClassVar[int]
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    move: SubmitMoveRequest
    open: WatchRoomRequest
    token: str
    def __init__(self, open: _Optional[_Union[WatchRoomRequest, _Mapping]] = ..., move: _Optional[_Union[SubmitMoveRequest, _Mapping]] = ..., token: _Optional[str] = ...) -> None: ...

class PlayResponse(_message.Message):
    __slots__ = ["failure", "results", "update"]
    FAILURE_FIELD_NUMBER: _ClassVar[int]
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    UPDATE_FIELD_NUMBER: _ClassVar[int]
    failure: Failure
    results: _containers.RepeatedCompositeFieldContainer[MoveResult]
    update: WatchRoomResponse
    def __init__(self, update: _Optional[_Union[WatchRoomResponse, _Mapping]] = ..., results: _Optional[_Iterable[_Union[MoveResult, _Mapping]]] = ..., failure: _Optional[_Union[Failure, _Mapping]] = ...) -> None: ...

class PollRoomRequest(_message.Message):
    __slots__ = ["after_revision", "room"]
    AFTER_REVISION_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    after_revision: int
    room: str
    def __init__(self, room: _Optional[str] = ..., after_revision: _Optional[int] = ...) -> None: ...

class PollRoomResponse(_message.Message):
    __slots__ = ["update"]
    UPDATE_FIELD_NUMBER: _ClassVar[int]
    update: WatchRoomResponse
    def __init__(self, update: _Optional[_Union[WatchRoomResponse, _Mapping]] = ...) -> None: ...

class QuickMatchRequest(_message.Message):
    __slots__ = ["config", "program", "request_id"]
    CONFIG_FIELD_NUMBER: _ClassVar[int]
    PROGRAM_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    config: _room_pb2.RoomConfig
    program: bool
    request_id: str
    def __init__(self, config: _Optional[_Union[_room_pb2.RoomConfig, _Mapping]] = ..., request_id: _Optional[str] = ..., program: bool = ...) -> None: ...

class QuickMatchResponse(_message.Message):
    __slots__ = ["room"]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    room: _room_pb2.Room
    def __init__(self, room: _Optional[_Union[_room_pb2.Room, _Mapping]] = ...) -> None: ...

class RemovePlayerRequest(_message.Message):
    __slots__ = ["player", "request_id", "room"]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    player: str
    request_id: str
    room: str
    def __init__(self, room: _Optional[str] = ..., player: _Optional[str] = ..., request_id: _Optional[str] = ...) -> None: ...

class RemovePlayerResponse(_message.Message):
    __slots__ = ["room"]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    room: _room_pb2.Room
    def __init__(self, room: _Optional[_Union[_room_pb2.Room, _Mapping]] = ...) -> None: ...

class ResumeMatchRequest(_message.Message):
    __slots__ = ["request_id", "room", "seen_revision"]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    SEEN_REVISION_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    room: str
    seen_revision: int
    def __init__(self, room: _Optional[str] = ..., request_id: _Optional[str] = ..., seen_revision: _Optional[int] = ...) -> None: ...

class ResumeMatchResponse(_message.Message):
    __slots__ = ["room"]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    room: _room_pb2.Room
    def __init__(self, room: _Optional[_Union[_room_pb2.Room, _Mapping]] = ...) -> None: ...

class RoomSummary(_message.Message):
    __slots__ = ["closed_to_newcomers", "code", "config", "deserted", "group", "host", "id", "phase", "player_count"]
    CLOSED_TO_NEWCOMERS_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    CONFIG_FIELD_NUMBER: _ClassVar[int]
    DESERTED_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    HOST_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_COUNT_FIELD_NUMBER: _ClassVar[int]
    closed_to_newcomers: bool
    code: str
    config: _room_pb2.RoomConfig
    deserted: bool
    group: str
    host: _player_pb2.Player
    id: str
    phase: _room_pb2.RoomPhase
    player_count: int
    def __init__(self, id: _Optional[str] = ..., code: _Optional[str] = ..., config: _Optional[_Union[_room_pb2.RoomConfig, _Mapping]] = ..., phase: _Optional[_Union[_room_pb2.RoomPhase, str]] = ..., host: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., player_count: _Optional[int] = ..., closed_to_newcomers: bool = ..., group: _Optional[str] = ..., deserted: bool = ...) -> None: ...

class SendChatRequest(_message.Message):
    __slots__ = ["request_id", "room", "text"]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    room: str
    text: str
    def __init__(self, room: _Optional[str] = ..., text: _Optional[str] = ..., request_id: _Optional[str] = ...) -> None: ...

class SendChatResponse(_message.Message):
    __slots__ = ["revision"]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    revision: int
    def __init__(self, revision: _Optional[int] = ...) -> None: ...

class SetAlertsRequest(_message.Message):
    __slots__ = ["destination", "room"]
    DESTINATION_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    destination: _player_pb2.AlertDestination
    room: str
    def __init__(self, room: _Optional[str] = ..., destination: _Optional[_Union[_player_pb2.AlertDestination, _Mapping]] = ...) -> None: ...

class SetAlertsResponse(_message.Message):
    __slots__ = ["destination", "revision"]
    DESTINATION_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    destination: _player_pb2.AlertDestination
    revision: int
    def __init__(self, destination: _Optional[_Union[_player_pb2.AlertDestination, _Mapping]] = ..., revision: _Optional[int] = ...) -> None: ...

class StartMatchRequest(_message.Message):
    __slots__ = ["request_id", "room", "seen_revision"]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    SEEN_REVISION_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    room: str
    seen_revision: int
    def __init__(self, room: _Optional[str] = ..., request_id: _Optional[str] = ..., seen_revision: _Optional[int] = ...) -> None: ...

class StartMatchResponse(_message.Message):
    __slots__ = ["room"]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    room: _room_pb2.Room
    def __init__(self, room: _Optional[_Union[_room_pb2.Room, _Mapping]] = ...) -> None: ...

class SubmitMoveRequest(_message.Message):
    __slots__ = ["countdown", "lock", "number", "refuse_repeat", "request_id", "room", "round", "seen_revision"]
    COUNTDOWN_FIELD_NUMBER: _ClassVar[int]
    LOCK_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    REFUSE_REPEAT_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    ROUND_FIELD_NUMBER: _ClassVar[int]
    SEEN_REVISION_FIELD_NUMBER: _ClassVar[int]
    countdown: _countdown_pb2.CountdownMove
    lock: _lock_pb2.LockMove
    number: _number_pb2.NumberMove
    refuse_repeat: bool
    request_id: str
    room: str
    round: int
    seen_revision: int
    def __init__(self, room: _Optional[str] = ..., request_id: _Optional[str] = ..., round: _Optional[int] = ..., refuse_repeat: bool = ..., seen_revision: _Optional[int] = ..., lock: _Optional[_Union[_lock_pb2.LockMove, _Mapping]] = ..., number: _Optional[_Union[_number_pb2.NumberMove, _Mapping]] = ..., countdown: _Optional[_Union[_countdown_pb2.CountdownMove, _Mapping]] = ...) -> None: ...

class SubmitMoveResponse(_message.Message):
    __slots__ = ["countdown", "lock", "number", "revision"]
    COUNTDOWN_FIELD_NUMBER: _ClassVar[int]
    LOCK_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    countdown: _countdown_pb2.CountdownResult
    lock: _lock_pb2.LockResult
    number: _number_pb2.NumberResult
    revision: int
    def __init__(self, revision: _Optional[int] = ..., lock: _Optional[_Union[_lock_pb2.LockResult, _Mapping]] = ..., number: _Optional[_Union[_number_pb2.NumberResult, _Mapping]] = ..., countdown: _Optional[_Union[_countdown_pb2.CountdownResult, _Mapping]] = ...) -> None: ...

class UpdateRoomRequest(_message.Message):
    __slots__ = ["changed_fields", "closed_to_newcomers", "config", "policy", "preset", "request_id", "room", "shuffle_teams"]
    CHANGED_FIELDS_FIELD_NUMBER: _ClassVar[int]
    CLOSED_TO_NEWCOMERS_FIELD_NUMBER: _ClassVar[int]
    CONFIG_FIELD_NUMBER: _ClassVar[int]
    POLICY_FIELD_NUMBER: _ClassVar[int]
    PRESET_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    SHUFFLE_TEAMS_FIELD_NUMBER: _ClassVar[int]
    changed_fields: _containers.RepeatedScalarFieldContainer[str]
    closed_to_newcomers: bool
    config: _room_pb2.RoomConfig
    policy: _room_pb2.RoomPolicy
    preset: str
    request_id: str
    room: str
    shuffle_teams: bool
    def __init__(self, room: _Optional[str] = ..., config: _Optional[_Union[_room_pb2.RoomConfig, _Mapping]] = ..., closed_to_newcomers: bool = ..., request_id: _Optional[str] = ..., changed_fields: _Optional[_Iterable[str]] = ..., policy: _Optional[_Union[_room_pb2.RoomPolicy, _Mapping]] = ..., shuffle_teams: bool = ..., preset: _Optional[str] = ...) -> None: ...

class UpdateRoomResponse(_message.Message):
    __slots__ = ["room"]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    room: _room_pb2.Room
    def __init__(self, room: _Optional[_Union[_room_pb2.Room, _Mapping]] = ...) -> None: ...

class WatchRoomRequest(_message.Message):
    __slots__ = ["after_revision", "events_only", "room"]
    AFTER_REVISION_FIELD_NUMBER: _ClassVar[int]
    EVENTS_ONLY_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    after_revision: int
    events_only: bool
    room: str
    def __init__(self, room: _Optional[str] = ..., after_revision: _Optional[int] = ..., events_only: bool = ...) -> None: ...

class WatchRoomResponse(_message.Message):
    __slots__ = ["events", "revision", "room"]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    events: _containers.RepeatedCompositeFieldContainer[_event_pb2.Event]
    revision: int
    room: _room_pb2.Room
    def __init__(self, revision: _Optional[int] = ..., events: _Optional[_Iterable[_Union[_event_pb2.Event, _Mapping]]] = ..., room: _Optional[_Union[_room_pb2.Room, _Mapping]] = ...) -> None: ...
