from parlour.v1 import countdown_pb2 as _countdown_pb2
from parlour.v1 import player_pb2 as _player_pb2
from parlour.v1 import room_pb2 as _room_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GetDailyRequest(_message.Message):
    __slots__ = ["game"]
    GAME_FIELD_NUMBER: _ClassVar[int]
    game: _room_pb2.Game
    def __init__(self, game: _Optional[_Union[_room_pb2.Game, str]] = ...) -> None: ...

class GetDailyResponse(_message.Message):
    __slots__ = ["date", "own", "players", "share", "streak", "table"]
    class Entry(_message.Message):
        __slots__ = ["attempts", "distance", "player", "rank", "solved", "text", "time_ms"]
        ATTEMPTS_FIELD_NUMBER: _ClassVar[int]
        DISTANCE_FIELD_NUMBER: _ClassVar[int]
        PLAYER_FIELD_NUMBER: _ClassVar[int]
        RANK_FIELD_NUMBER: _ClassVar[int]
        SOLVED_FIELD_NUMBER: _ClassVar[int]
        TEXT_FIELD_NUMBER: _ClassVar[int]
        TIME_MS_FIELD_NUMBER: _ClassVar[int]
        attempts: int
        distance: int
        player: _player_pb2.Player
        rank: int
        solved: bool
        text: str
        time_ms: int
        def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., rank: _Optional[int] = ..., solved: bool = ..., distance: _Optional[int] = ..., attempts: _Optional[int] = ..., time_ms: _Optional[int] = ..., text: _Optional[str] = ...) -> None: ...
    DATE_FIELD_NUMBER: _ClassVar[int]
    OWN_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    SHARE_FIELD_NUMBER: _ClassVar[int]
    STREAK_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    date: str
    own: GetDailyResponse.Entry
    players: int
    share: str
    streak: int
    table: _containers.RepeatedCompositeFieldContainer[GetDailyResponse.Entry]
    def __init__(self, date: _Optional[str] = ..., table: _Optional[_Iterable[_Union[GetDailyResponse.Entry, _Mapping]]] = ..., players: _Optional[int] = ..., own: _Optional[_Union[GetDailyResponse.Entry, _Mapping]] = ..., streak: _Optional[int] = ..., share: _Optional[str] = ...) -> None: ...

class GetProgressRequest(_message.Message):
    __slots__ = []
    def __init__(self) -> None: ...

class GetProgressResponse(_message.Message):
    __slots__ = ["kinds", "locks", "missed", "missed_puzzles", "weeks"]
    class Figures(_message.Message):
        __slots__ = ["game", "kind", "label", "mean_seconds", "rounds", "solved"]
        GAME_FIELD_NUMBER: _ClassVar[int]
        KIND_FIELD_NUMBER: _ClassVar[int]
        LABEL_FIELD_NUMBER: _ClassVar[int]
        MEAN_SECONDS_FIELD_NUMBER: _ClassVar[int]
        ROUNDS_FIELD_NUMBER: _ClassVar[int]
        SOLVED_FIELD_NUMBER: _ClassVar[int]
        game: _room_pb2.Game
        kind: _room_pb2.RoomConfig
        label: str
        mean_seconds: float
        rounds: int
        solved: int
        def __init__(self, game: _Optional[_Union[_room_pb2.Game, str]] = ..., label: _Optional[str] = ..., rounds: _Optional[int] = ..., solved: _Optional[int] = ..., mean_seconds: _Optional[float] = ..., kind: _Optional[_Union[_room_pb2.RoomConfig, _Mapping]] = ...) -> None: ...
    class Lock(_message.Message):
        __slots__ = ["attempts", "best_attempts", "kind", "label", "unix_time_ms"]
        ATTEMPTS_FIELD_NUMBER: _ClassVar[int]
        BEST_ATTEMPTS_FIELD_NUMBER: _ClassVar[int]
        KIND_FIELD_NUMBER: _ClassVar[int]
        LABEL_FIELD_NUMBER: _ClassVar[int]
        UNIX_TIME_MS_FIELD_NUMBER: _ClassVar[int]
        attempts: int
        best_attempts: int
        kind: _room_pb2.RoomConfig
        label: str
        unix_time_ms: int
        def __init__(self, unix_time_ms: _Optional[int] = ..., label: _Optional[str] = ..., attempts: _Optional[int] = ..., best_attempts: _Optional[int] = ..., kind: _Optional[_Union[_room_pb2.RoomConfig, _Mapping]] = ...) -> None: ...
    KINDS_FIELD_NUMBER: _ClassVar[int]
    LOCKS_FIELD_NUMBER: _ClassVar[int]
    MISSED_FIELD_NUMBER: _ClassVar[int]
    MISSED_PUZZLES_FIELD_NUMBER: _ClassVar[int]
    WEEKS_FIELD_NUMBER: _ClassVar[int]
    kinds: _containers.RepeatedCompositeFieldContainer[GetProgressResponse.Figures]
    locks: _containers.RepeatedCompositeFieldContainer[GetProgressResponse.Lock]
    missed: int
    missed_puzzles: _containers.RepeatedCompositeFieldContainer[_countdown_pb2.CountdownPuzzle]
    weeks: _containers.RepeatedCompositeFieldContainer[GetProgressResponse.Figures]
    def __init__(self, kinds: _Optional[_Iterable[_Union[GetProgressResponse.Figures, _Mapping]]] = ..., weeks: _Optional[_Iterable[_Union[GetProgressResponse.Figures, _Mapping]]] = ..., locks: _Optional[_Iterable[_Union[GetProgressResponse.Lock, _Mapping]]] = ..., missed: _Optional[int] = ..., missed_puzzles: _Optional[_Iterable[_Union[_countdown_pb2.CountdownPuzzle, _Mapping]]] = ...) -> None: ...

class StartDailyRequest(_message.Message):
    __slots__ = ["game"]
    GAME_FIELD_NUMBER: _ClassVar[int]
    game: _room_pb2.Game
    def __init__(self, game: _Optional[_Union[_room_pb2.Game, str]] = ...) -> None: ...

class StartDailyResponse(_message.Message):
    __slots__ = ["room"]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    room: str
    def __init__(self, room: _Optional[str] = ...) -> None: ...

class StartTrainingRequest(_message.Message):
    __slots__ = ["config"]
    CONFIG_FIELD_NUMBER: _ClassVar[int]
    config: _room_pb2.RoomConfig
    def __init__(self, config: _Optional[_Union[_room_pb2.RoomConfig, _Mapping]] = ...) -> None: ...

class StartTrainingResponse(_message.Message):
    __slots__ = ["room"]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    room: str
    def __init__(self, room: _Optional[str] = ...) -> None: ...
