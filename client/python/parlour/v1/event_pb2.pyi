from parlour.v1 import countdown_pb2 as _countdown_pb2
from parlour.v1 import lock_pb2 as _lock_pb2
from parlour.v1 import number_pb2 as _number_pb2
from parlour.v1 import player_pb2 as _player_pb2
from parlour.v1 import room_pb2 as _room_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

CLOSE_REASON_ASSIGNMENT_ENDED: CloseReason
CLOSE_REASON_BY_OWNER: CloseReason
CLOSE_REASON_DECIDED_WITHOUT_PLAY: CloseReason
CLOSE_REASON_EVERYONE_LEFT: CloseReason
CLOSE_REASON_GROUP_DELETED: CloseReason
CLOSE_REASON_IDLE: CloseReason
CLOSE_REASON_MATCH_OVER: CloseReason
CLOSE_REASON_PLAYER_LEFT: CloseReason
CLOSE_REASON_PLAYER_WITHDRAWN: CloseReason
CLOSE_REASON_RESULT_SET: CloseReason
CLOSE_REASON_TOURNAMENT_ENDED: CloseReason
CLOSE_REASON_UNSPECIFIED: CloseReason
CLOSE_REASON_WALKOVER: CloseReason
DESCRIPTOR: _descriptor.FileDescriptor

class Event(_message.Message):
    __slots__ = ["admitted", "alerts_set", "asked_to_join", "chat", "config_changed", "countdown", "door_changed", "handicap_set", "host_changed", "joined", "left", "lock", "match_ended", "match_started", "muted", "notice", "number", "paused", "player", "policy_changed", "presence_changed", "rematch_asked", "removed", "renamed", "resumed", "revision", "role_changed", "room_closed", "room_created", "round_ended", "round_started", "team_set", "text", "unix_time_ms", "went_on_without"]
    class Admitted(_message.Message):
        __slots__ = []
        def __init__(self) -> None: ...
    class AlertsSet(_message.Message):
        __slots__ = ["destination", "enabled"]
        DESTINATION_FIELD_NUMBER: _ClassVar[int]
        ENABLED_FIELD_NUMBER: _ClassVar[int]
        destination: _player_pb2.AlertDestination
        enabled: bool
        def __init__(self, enabled: bool = ..., destination: _Optional[_Union[_player_pb2.AlertDestination, _Mapping]] = ...) -> None: ...
    class AskedToJoin(_message.Message):
        __slots__ = []
        def __init__(self) -> None: ...
    class Chat(_message.Message):
        __slots__ = ["by_host", "text"]
        BY_HOST_FIELD_NUMBER: _ClassVar[int]
        TEXT_FIELD_NUMBER: _ClassVar[int]
        by_host: bool
        text: str
        def __init__(self, text: _Optional[str] = ..., by_host: bool = ...) -> None: ...
    class ConfigChanged(_message.Message):
        __slots__ = ["config"]
        CONFIG_FIELD_NUMBER: _ClassVar[int]
        config: _room_pb2.RoomConfig
        def __init__(self, config: _Optional[_Union[_room_pb2.RoomConfig, _Mapping]] = ...) -> None: ...
    class DoorChanged(_message.Message):
        __slots__ = ["closed_to_newcomers"]
        CLOSED_TO_NEWCOMERS_FIELD_NUMBER: _ClassVar[int]
        closed_to_newcomers: bool
        def __init__(self, closed_to_newcomers: bool = ...) -> None: ...
    class HostChanged(_message.Message):
        __slots__ = []
        def __init__(self) -> None: ...
    class Joined(_message.Message):
        __slots__ = ["role", "shares_device", "spectator"]
        ROLE_FIELD_NUMBER: _ClassVar[int]
        SHARES_DEVICE_FIELD_NUMBER: _ClassVar[int]
        SPECTATOR_FIELD_NUMBER: _ClassVar[int]
        role: _player_pb2.GroupRole
        shares_device: bool
        spectator: bool
        def __init__(self, spectator: bool = ..., role: _Optional[_Union[_player_pb2.GroupRole, str]] = ..., shares_device: bool = ...) -> None: ...
    class Left(_message.Message):
        __slots__ = []
        def __init__(self) -> None: ...
    class MatchStarted(_message.Message):
        __slots__ = ["absent", "match", "rounds"]
        ABSENT_FIELD_NUMBER: _ClassVar[int]
        MATCH_FIELD_NUMBER: _ClassVar[int]
        ROUNDS_FIELD_NUMBER: _ClassVar[int]
        absent: _containers.RepeatedCompositeFieldContainer[_player_pb2.Player]
        match: int
        rounds: int
        def __init__(self, match: _Optional[int] = ..., rounds: _Optional[int] = ..., absent: _Optional[_Iterable[_Union[_player_pb2.Player, _Mapping]]] = ...) -> None: ...
    class Muted(_message.Message):
        __slots__ = ["muted"]
        MUTED_FIELD_NUMBER: _ClassVar[int]
        muted: bool
        def __init__(self, muted: bool = ...) -> None: ...
    class Notice(_message.Message):
        __slots__ = ["text"]
        TEXT_FIELD_NUMBER: _ClassVar[int]
        text: str
        def __init__(self, text: _Optional[str] = ...) -> None: ...
    class Paused(_message.Message):
        __slots__ = []
        def __init__(self) -> None: ...
    class PolicyChanged(_message.Message):
        __slots__ = ["policy"]
        POLICY_FIELD_NUMBER: _ClassVar[int]
        policy: _room_pb2.RoomPolicy
        def __init__(self, policy: _Optional[_Union[_room_pb2.RoomPolicy, _Mapping]] = ...) -> None: ...
    class PresenceChanged(_message.Message):
        __slots__ = ["presence"]
        PRESENCE_FIELD_NUMBER: _ClassVar[int]
        presence: _room_pb2.Presence
        def __init__(self, presence: _Optional[_Union[_room_pb2.Presence, str]] = ...) -> None: ...
    class RematchAsked(_message.Message):
        __slots__ = ["withdrawn"]
        WITHDRAWN_FIELD_NUMBER: _ClassVar[int]
        withdrawn: bool
        def __init__(self, withdrawn: bool = ...) -> None: ...
    class Removed(_message.Message):
        __slots__ = ["hidden"]
        HIDDEN_FIELD_NUMBER: _ClassVar[int]
        hidden: bool
        def __init__(self, hidden: bool = ...) -> None: ...
    class Renamed(_message.Message):
        __slots__ = ["forgotten"]
        FORGOTTEN_FIELD_NUMBER: _ClassVar[int]
        forgotten: bool
        def __init__(self, forgotten: bool = ...) -> None: ...
    class Resumed(_message.Message):
        __slots__ = []
        def __init__(self) -> None: ...
    class RoleChanged(_message.Message):
        __slots__ = ["role"]
        ROLE_FIELD_NUMBER: _ClassVar[int]
        role: _player_pb2.GroupRole
        def __init__(self, role: _Optional[_Union[_player_pb2.GroupRole, str]] = ...) -> None: ...
    class RoomClosed(_message.Message):
        __slots__ = ["cause", "reason"]
        CAUSE_FIELD_NUMBER: _ClassVar[int]
        REASON_FIELD_NUMBER: _ClassVar[int]
        cause: str
        reason: CloseReason
        def __init__(self, reason: _Optional[_Union[CloseReason, str]] = ..., cause: _Optional[str] = ...) -> None: ...
    class RoomCreated(_message.Message):
        __slots__ = ["arrangement", "code", "config", "group", "id", "kind", "policy", "private", "quick_match", "spectator"]
        ARRANGEMENT_FIELD_NUMBER: _ClassVar[int]
        CODE_FIELD_NUMBER: _ClassVar[int]
        CONFIG_FIELD_NUMBER: _ClassVar[int]
        GROUP_FIELD_NUMBER: _ClassVar[int]
        ID_FIELD_NUMBER: _ClassVar[int]
        KIND_FIELD_NUMBER: _ClassVar[int]
        POLICY_FIELD_NUMBER: _ClassVar[int]
        PRIVATE_FIELD_NUMBER: _ClassVar[int]
        QUICK_MATCH_FIELD_NUMBER: _ClassVar[int]
        SPECTATOR_FIELD_NUMBER: _ClassVar[int]
        arrangement: _room_pb2.Arrangement
        code: str
        config: _room_pb2.RoomConfig
        group: str
        id: str
        kind: _room_pb2.RoomKind
        policy: _room_pb2.RoomPolicy
        private: bool
        quick_match: bool
        spectator: bool
        def __init__(self, id: _Optional[str] = ..., code: _Optional[str] = ..., config: _Optional[_Union[_room_pb2.RoomConfig, _Mapping]] = ..., private: bool = ..., spectator: bool = ..., quick_match: bool = ..., policy: _Optional[_Union[_room_pb2.RoomPolicy, _Mapping]] = ..., group: _Optional[str] = ..., arrangement: _Optional[_Union[_room_pb2.Arrangement, _Mapping]] = ..., kind: _Optional[_Union[_room_pb2.RoomKind, str]] = ...) -> None: ...
    class RoundStarted(_message.Message):
        __slots__ = ["handicapped", "leader", "match_round", "match_rounds", "players", "round"]
        HANDICAPPED_FIELD_NUMBER: _ClassVar[int]
        LEADER_FIELD_NUMBER: _ClassVar[int]
        MATCH_ROUNDS_FIELD_NUMBER: _ClassVar[int]
        MATCH_ROUND_FIELD_NUMBER: _ClassVar[int]
        PLAYERS_FIELD_NUMBER: _ClassVar[int]
        ROUND_FIELD_NUMBER: _ClassVar[int]
        handicapped: _containers.RepeatedCompositeFieldContainer[_room_pb2.Seat]
        leader: _player_pb2.Player
        match_round: int
        match_rounds: int
        players: _containers.RepeatedCompositeFieldContainer[_player_pb2.Player]
        round: int
        def __init__(self, round: _Optional[int] = ..., match_round: _Optional[int] = ..., match_rounds: _Optional[int] = ..., players: _Optional[_Iterable[_Union[_player_pb2.Player, _Mapping]]] = ..., leader: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., handicapped: _Optional[_Iterable[_Union[_room_pb2.Seat, _Mapping]]] = ...) -> None: ...
    class TeamSet(_message.Message):
        __slots__ = ["team"]
        TEAM_FIELD_NUMBER: _ClassVar[int]
        team: int
        def __init__(self, team: _Optional[int] = ...) -> None: ...
    class WentOnWithout(_message.Message):
        __slots__ = []
        def __init__(self) -> None: ...
    ADMITTED_FIELD_NUMBER: _ClassVar[int]
    ALERTS_SET_FIELD_NUMBER: _ClassVar[int]
    ASKED_TO_JOIN_FIELD_NUMBER: _ClassVar[int]
    CHAT_FIELD_NUMBER: _ClassVar[int]
    CONFIG_CHANGED_FIELD_NUMBER: _ClassVar[int]
    COUNTDOWN_FIELD_NUMBER: _ClassVar[int]
    DOOR_CHANGED_FIELD_NUMBER: _ClassVar[int]
    HANDICAP_SET_FIELD_NUMBER: _ClassVar[int]
    HOST_CHANGED_FIELD_NUMBER: _ClassVar[int]
    JOINED_FIELD_NUMBER: _ClassVar[int]
    LEFT_FIELD_NUMBER: _ClassVar[int]
    LOCK_FIELD_NUMBER: _ClassVar[int]
    MATCH_ENDED_FIELD_NUMBER: _ClassVar[int]
    MATCH_STARTED_FIELD_NUMBER: _ClassVar[int]
    MUTED_FIELD_NUMBER: _ClassVar[int]
    NOTICE_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    PAUSED_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    POLICY_CHANGED_FIELD_NUMBER: _ClassVar[int]
    PRESENCE_CHANGED_FIELD_NUMBER: _ClassVar[int]
    REMATCH_ASKED_FIELD_NUMBER: _ClassVar[int]
    REMOVED_FIELD_NUMBER: _ClassVar[int]
    RENAMED_FIELD_NUMBER: _ClassVar[int]
    RESUMED_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    ROLE_CHANGED_FIELD_NUMBER: _ClassVar[int]
    ROOM_CLOSED_FIELD_NUMBER: _ClassVar[int]
    ROOM_CREATED_FIELD_NUMBER: _ClassVar[int]
    ROUND_ENDED_FIELD_NUMBER: _ClassVar[int]
    ROUND_STARTED_FIELD_NUMBER: _ClassVar[int]
    TEAM_SET_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    UNIX_TIME_MS_FIELD_NUMBER: _ClassVar[int]
    WENT_ON_WITHOUT_FIELD_NUMBER: _ClassVar[int]
    admitted: Event.Admitted
    alerts_set: Event.AlertsSet
    asked_to_join: Event.AskedToJoin
    chat: Event.Chat
    config_changed: Event.ConfigChanged
    countdown: _countdown_pb2.CountdownEvent
    door_changed: Event.DoorChanged
    handicap_set: _room_pb2.Handicap
    host_changed: Event.HostChanged
    joined: Event.Joined
    left: Event.Left
    lock: _lock_pb2.LockEvent
    match_ended: _room_pb2.MatchResult
    match_started: Event.MatchStarted
    muted: Event.Muted
    notice: Event.Notice
    number: _number_pb2.NumberEvent
    paused: Event.Paused
    player: _player_pb2.Player
    policy_changed: Event.PolicyChanged
    presence_changed: Event.PresenceChanged
    rematch_asked: Event.RematchAsked
    removed: Event.Removed
    renamed: Event.Renamed
    resumed: Event.Resumed
    revision: int
    role_changed: Event.RoleChanged
    room_closed: Event.RoomClosed
    room_created: Event.RoomCreated
    round_ended: _room_pb2.RoundResult
    round_started: Event.RoundStarted
    team_set: Event.TeamSet
    text: str
    unix_time_ms: int
    went_on_without: Event.WentOnWithout
    def __init__(self, revision: _Optional[int] = ..., text: _Optional[str] = ..., player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., unix_time_ms: _Optional[int] = ..., lock: _Optional[_Union[_lock_pb2.LockEvent, _Mapping]] = ..., number: _Optional[_Union[_number_pb2.NumberEvent, _Mapping]] = ..., countdown: _Optional[_Union[_countdown_pb2.CountdownEvent, _Mapping]] = ..., room_created: _Optional[_Union[Event.RoomCreated, _Mapping]] = ..., room_closed: _Optional[_Union[Event.RoomClosed, _Mapping]] = ..., joined: _Optional[_Union[Event.Joined, _Mapping]] = ..., left: _Optional[_Union[Event.Left, _Mapping]] = ..., host_changed: _Optional[_Union[Event.HostChanged, _Mapping]] = ..., chat: _Optional[_Union[Event.Chat, _Mapping]] = ..., match_started: _Optional[_Union[Event.MatchStarted, _Mapping]] = ..., round_started: _Optional[_Union[Event.RoundStarted, _Mapping]] = ..., round_ended: _Optional[_Union[_room_pb2.RoundResult, _Mapping]] = ..., match_ended: _Optional[_Union[_room_pb2.MatchResult, _Mapping]] = ..., presence_changed: _Optional[_Union[Event.PresenceChanged, _Mapping]] = ..., removed: _Optional[_Union[Event.Removed, _Mapping]] = ..., alerts_set: _Optional[_Union[Event.AlertsSet, _Mapping]] = ..., config_changed: _Optional[_Union[Event.ConfigChanged, _Mapping]] = ..., door_changed: _Optional[_Union[Event.DoorChanged, _Mapping]] = ..., paused: _Optional[_Union[Event.Paused, _Mapping]] = ..., resumed: _Optional[_Union[Event.Resumed, _Mapping]] = ..., renamed: _Optional[_Union[Event.Renamed, _Mapping]] = ..., muted: _Optional[_Union[Event.Muted, _Mapping]] = ..., asked_to_join: _Optional[_Union[Event.AskedToJoin, _Mapping]] = ..., admitted: _Optional[_Union[Event.Admitted, _Mapping]] = ..., policy_changed: _Optional[_Union[Event.PolicyChanged, _Mapping]] = ..., team_set: _Optional[_Union[Event.TeamSet, _Mapping]] = ..., handicap_set: _Optional[_Union[_room_pb2.Handicap, _Mapping]] = ..., notice: _Optional[_Union[Event.Notice, _Mapping]] = ..., role_changed: _Optional[_Union[Event.RoleChanged, _Mapping]] = ..., went_on_without: _Optional[_Union[Event.WentOnWithout, _Mapping]] = ..., rematch_asked: _Optional[_Union[Event.RematchAsked, _Mapping]] = ...) -> None: ...

class CloseReason(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []
