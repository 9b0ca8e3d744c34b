from parlour.v1 import countdown_pb2 as _countdown_pb2
from parlour.v1 import lock_pb2 as _lock_pb2
from parlour.v1 import number_pb2 as _number_pb2
from parlour.v1 import player_pb2 as _player_pb2
from parlour.v1 import room_pb2 as _room_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GetMarkSheetRequest(_message.Message):
    __slots__ = ["grid", "group", "match", "page_token", "room", "since_unix_time_ms"]
    GRID_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    MATCH_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    SINCE_UNIX_TIME_MS_FIELD_NUMBER: _ClassVar[int]
    grid: bool
    group: str
    match: int
    page_token: str
    room: str
    since_unix_time_ms: int
    def __init__(self, room: _Optional[str] = ..., group: _Optional[str] = ..., match: _Optional[int] = ..., since_unix_time_ms: _Optional[int] = ..., page_token: _Optional[str] = ..., grid: bool = ...) -> None: ...

class GetMarkSheetResponse(_message.Message):
    __slots__ = ["csv", "marks", "next_page_token"]
    CSV_FIELD_NUMBER: _ClassVar[int]
    MARKS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    csv: bytes
    marks: _containers.RepeatedCompositeFieldContainer[Mark]
    next_page_token: str
    def __init__(self, marks: _Optional[_Iterable[_Union[Mark, _Mapping]]] = ..., csv: _Optional[bytes] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class ListMatchesRequest(_message.Message):
    __slots__ = ["hosted", "page_size", "page_token", "player", "room"]
    HOSTED_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    hosted: bool
    page_size: int
    page_token: str
    player: str
    room: str
    def __init__(self, player: _Optional[str] = ..., room: _Optional[str] = ..., hosted: bool = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListMatchesResponse(_message.Message):
    __slots__ = ["matches", "next_page_token"]
    MATCHES_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    matches: _containers.RepeatedCompositeFieldContainer[Match]
    next_page_token: str
    def __init__(self, matches: _Optional[_Iterable[_Union[Match, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class ListRatingsRequest(_message.Message):
    __slots__ = ["game", "group", "page_size", "page_token"]
    GAME_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    game: _room_pb2.Game
    group: str
    page_size: int
    page_token: str
    def __init__(self, game: _Optional[_Union[_room_pb2.Game, str]] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ..., group: _Optional[str] = ...) -> None: ...

class ListRatingsResponse(_message.Message):
    __slots__ = ["next_page_token", "ratings"]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    RATINGS_FIELD_NUMBER: _ClassVar[int]
    next_page_token: str
    ratings: _containers.RepeatedCompositeFieldContainer[Rating]
    def __init__(self, ratings: _Optional[_Iterable[_Union[Rating, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class Mark(_message.Message):
    __slots__ = ["absent", "answer", "answered", "assignment", "attempts", "config", "countdown", "distance", "game", "hints", "kind", "late", "lock", "match", "number", "player", "points", "puzzle", "room_code", "round", "solved", "time_ms", "title", "unix_time_ms"]
    ABSENT_FIELD_NUMBER: _ClassVar[int]
    ANSWERED_FIELD_NUMBER: _ClassVar[int]
    ANSWER_FIELD_NUMBER: _ClassVar[int]
    ASSIGNMENT_FIELD_NUMBER: _ClassVar[int]
    ATTEMPTS_FIELD_NUMBER: _ClassVar[int]
    CONFIG_FIELD_NUMBER: _ClassVar[int]
    COUNTDOWN_FIELD_NUMBER: _ClassVar[int]
    DISTANCE_FIELD_NUMBER: _ClassVar[int]
    GAME_FIELD_NUMBER: _ClassVar[int]
    HINTS_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    LATE_FIELD_NUMBER: _ClassVar[int]
    LOCK_FIELD_NUMBER: _ClassVar[int]
    MATCH_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    PUZZLE_FIELD_NUMBER: _ClassVar[int]
    ROOM_CODE_FIELD_NUMBER: _ClassVar[int]
    ROUND_FIELD_NUMBER: _ClassVar[int]
    SOLVED_FIELD_NUMBER: _ClassVar[int]
    TIME_MS_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    UNIX_TIME_MS_FIELD_NUMBER: _ClassVar[int]
    absent: bool
    answer: str
    answered: bool
    assignment: str
    attempts: int
    config: _room_pb2.RoomConfig
    countdown: _countdown_pb2.CountdownMark
    distance: int
    game: _room_pb2.Game
    hints: int
    kind: str
    late: bool
    lock: _lock_pb2.LockMark
    match: int
    number: _number_pb2.NumberMark
    player: _player_pb2.Player
    points: int
    puzzle: str
    room_code: str
    round: int
    solved: bool
    time_ms: int
    title: str
    unix_time_ms: int
    def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., unix_time_ms: _Optional[int] = ..., room_code: _Optional[str] = ..., match: _Optional[int] = ..., round: _Optional[int] = ..., game: _Optional[_Union[_room_pb2.Game, str]] = ..., puzzle: _Optional[str] = ..., answer: _Optional[str] = ..., distance: _Optional[int] = ..., attempts: _Optional[int] = ..., time_ms: _Optional[int] = ..., points: _Optional[int] = ..., hints: _Optional[int] = ..., solved: bool = ..., kind: _Optional[str] = ..., config: _Optional[_Union[_room_pb2.RoomConfig, _Mapping]] = ..., absent: bool = ..., answered: bool = ..., title: _Optional[str] = ..., assignment: _Optional[str] = ..., late: bool = ..., lock: _Optional[_Union[_lock_pb2.LockMark, _Mapping]] = ..., number: _Optional[_Union[_number_pb2.NumberMark, _Mapping]] = ..., countdown: _Optional[_Union[_countdown_pb2.CountdownMark, _Mapping]] = ...) -> None: ...

class Match(_message.Message):
    __slots__ = ["ended_revision", "group", "in_play", "rating_changes", "result", "room_code", "room_id", "unix_time_ms"]
    ENDED_REVISION_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    IN_PLAY_FIELD_NUMBER: _ClassVar[int]
    RATING_CHANGES_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    ROOM_CODE_FIELD_NUMBER: _ClassVar[int]
    ROOM_ID_FIELD_NUMBER: _ClassVar[int]
    UNIX_TIME_MS_FIELD_NUMBER: _ClassVar[int]
    ended_revision: int
    group: str
    in_play: bool
    rating_changes: _containers.RepeatedCompositeFieldContainer[RatingChange]
    result: _room_pb2.MatchResult
    room_code: str
    room_id: str
    unix_time_ms: int
    def __init__(self, room_id: _Optional[str] = ..., room_code: _Optional[str] = ..., ended_revision: _Optional[int] = ..., unix_time_ms: _Optional[int] = ..., result: _Optional[_Union[_room_pb2.MatchResult, _Mapping]] = ..., rating_changes: _Optional[_Iterable[_Union[RatingChange, _Mapping]]] = ..., group: _Optional[str] = ..., in_play: bool = ...) -> None: ...

class Rating(_message.Message):
    __slots__ = ["deviation", "matches", "player", "rating", "volatility"]
    DEVIATION_FIELD_NUMBER: _ClassVar[int]
    MATCHES_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    RATING_FIELD_NUMBER: _ClassVar[int]
    VOLATILITY_FIELD_NUMBER: _ClassVar[int]
    deviation: float
    matches: int
    player: _player_pb2.Player
    rating: float
    volatility: float
    def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., rating: _Optional[float] = ..., deviation: _Optional[float] = ..., volatility: _Optional[float] = ..., matches: _Optional[int] = ...) -> None: ...

class RatingChange(_message.Message):
    __slots__ = ["after", "before", "deviation_before", "player"]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    BEFORE_FIELD_NUMBER: _ClassVar[int]
    DEVIATION_BEFORE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    after: float
    before: float
    deviation_before: float
    player: _player_pb2.Player
    def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., before: _Optional[float] = ..., after: _Optional[float] = ..., deviation_before: _Optional[float] = ...) -> None: ...
