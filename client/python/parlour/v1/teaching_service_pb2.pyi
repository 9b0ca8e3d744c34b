from parlour.v1 import player_pb2 as _player_pb2
from parlour.v1 import rating_service_pb2 as _rating_service_pb2
from parlour.v1 import room_pb2 as _room_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Assignment(_message.Message):
    __slots__ = ["best_strategy", "closed", "config", "due_unix_time_ms", "expected", "extensions", "finished", "group", "id", "members", "puzzles", "solutions_after_due"]
    class ExtensionsEntry(_message.Message):
        __slots__ = ["key", "value"]
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    BEST_STRATEGY_FIELD_NUMBER: _ClassVar[int]
    CLOSED_FIELD_NUMBER: _ClassVar[int]
    CONFIG_FIELD_NUMBER: _ClassVar[int]
    DUE_UNIX_TIME_MS_FIELD_NUMBER: _ClassVar[int]
    EXPECTED_FIELD_NUMBER: _ClassVar[int]
    EXTENSIONS_FIELD_NUMBER: _ClassVar[int]
    FINISHED_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    MEMBERS_FIELD_NUMBER: _ClassVar[int]
    PUZZLES_FIELD_NUMBER: _ClassVar[int]
    SOLUTIONS_AFTER_DUE_FIELD_NUMBER: _ClassVar[int]
    best_strategy: MeanAttempts
    closed: bool
    config: _room_pb2.RoomConfig
    due_unix_time_ms: int
    expected: int
    extensions: _containers.ScalarMap[str, int]
    finished: int
    group: str
    id: str
    members: _containers.RepeatedScalarFieldContainer[str]
    puzzles: int
    solutions_after_due: bool
    def __init__(self, id: _Optional[str] = ..., group: _Optional[str] = ..., config: _Optional[_Union[_room_pb2.RoomConfig, _Mapping]] = ..., puzzles: _Optional[int] = ..., due_unix_time_ms: _Optional[int] = ..., members: _Optional[_Iterable[str]] = ..., solutions_after_due: bool = ..., closed: bool = ..., extensions: _Optional[_Mapping[str, int]] = ..., best_strategy: _Optional[_Union[MeanAttempts, _Mapping]] = ..., expected: _Optional[int] = ..., finished: _Optional[int] = ...) -> None: ...

class CreateAssignmentRequest(_message.Message):
    __slots__ = ["config", "contest_locks", "due_unix_time_ms", "group", "members", "puzzle_set", "request_id", "solutions_after_due"]
    CONFIG_FIELD_NUMBER: _ClassVar[int]
    CONTEST_LOCKS_FIELD_NUMBER: _ClassVar[int]
    DUE_UNIX_TIME_MS_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    MEMBERS_FIELD_NUMBER: _ClassVar[int]
    PUZZLE_SET_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SOLUTIONS_AFTER_DUE_FIELD_NUMBER: _ClassVar[int]
    config: _room_pb2.RoomConfig
    contest_locks: int
    due_unix_time_ms: int
    group: str
    members: _containers.RepeatedScalarFieldContainer[str]
    puzzle_set: str
    request_id: str
    solutions_after_due: bool
    def __init__(self, group: _Optional[str] = ..., puzzle_set: _Optional[str] = ..., contest_locks: _Optional[int] = ..., config: _Optional[_Union[_room_pb2.RoomConfig, _Mapping]] = ..., due_unix_time_ms: _Optional[int] = ..., members: _Optional[_Iterable[str]] = ..., solutions_after_due: bool = ..., request_id: _Optional[str] = ...) -> None: ...

class CreateAssignmentResponse(_message.Message):
    __slots__ = ["assignment"]
    ASSIGNMENT_FIELD_NUMBER: _ClassVar[int]
    assignment: Assignment
    def __init__(self, assignment: _Optional[_Union[Assignment, _Mapping]] = ...) -> None: ...

class CreateSetRequest(_message.Message):
    __slots__ = ["config", "request_id"]
    CONFIG_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    config: _room_pb2.RoomConfig
    request_id: str
    def __init__(self, config: _Optional[_Union[_room_pb2.RoomConfig, _Mapping]] = ..., request_id: _Optional[str] = ...) -> None: ...

class CreateSetResponse(_message.Message):
    __slots__ = ["key", "puzzle_set"]
    KEY_FIELD_NUMBER: _ClassVar[int]
    PUZZLE_SET_FIELD_NUMBER: _ClassVar[int]
    key: _player_pb2.OrganiserKey
    puzzle_set: PuzzleSet
    def __init__(self, puzzle_set: _Optional[_Union[PuzzleSet, _Mapping]] = ..., key: _Optional[_Union[_player_pb2.OrganiserKey, _Mapping]] = ...) -> None: ...

class DeleteAssignmentRequest(_message.Message):
    __slots__ = ["assignment"]
    ASSIGNMENT_FIELD_NUMBER: _ClassVar[int]
    assignment: str
    def __init__(self, assignment: _Optional[str] = ...) -> None: ...

class DeleteAssignmentResponse(_message.Message):
    __slots__ = []
    def __init__(self) -> None: ...

class DeleteSetRequest(_message.Message):
    __slots__ = ["puzzle_set"]
    PUZZLE_SET_FIELD_NUMBER: _ClassVar[int]
    puzzle_set: str
    def __init__(self, puzzle_set: _Optional[str] = ...) -> None: ...

class DeleteSetResponse(_message.Message):
    __slots__ = []
    def __init__(self) -> None: ...

class GetAssignmentRequest(_message.Message):
    __slots__ = ["assignment", "csv", "discuss"]
    ASSIGNMENT_FIELD_NUMBER: _ClassVar[int]
    CSV_FIELD_NUMBER: _ClassVar[int]
    DISCUSS_FIELD_NUMBER: _ClassVar[int]
    assignment: str
    csv: bool
    discuss: int
    def __init__(self, assignment: _Optional[str] = ..., discuss: _Optional[int] = ..., csv: bool = ...) -> None: ...

class GetAssignmentResponse(_message.Message):
    __slots__ = ["answers", "assignment", "csv", "puzzles", "rows"]
    class Row(_message.Message):
        __slots__ = ["attempts", "due_unix_time_ms", "late", "marks", "player", "rank"]
        ATTEMPTS_FIELD_NUMBER: _ClassVar[int]
        DUE_UNIX_TIME_MS_FIELD_NUMBER: _ClassVar[int]
        LATE_FIELD_NUMBER: _ClassVar[int]
        MARKS_FIELD_NUMBER: _ClassVar[int]
        PLAYER_FIELD_NUMBER: _ClassVar[int]
        RANK_FIELD_NUMBER: _ClassVar[int]
        attempts: MeanAttempts
        due_unix_time_ms: int
        late: bool
        marks: _containers.RepeatedCompositeFieldContainer[_rating_service_pb2.Mark]
        player: _player_pb2.Player
        rank: int
        def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., due_unix_time_ms: _Optional[int] = ..., marks: _Optional[_Iterable[_Union[_rating_service_pb2.Mark, _Mapping]]] = ..., late: bool = ..., attempts: _Optional[_Union[MeanAttempts, _Mapping]] = ..., rank: _Optional[int] = ...) -> None: ...
    ANSWERS_FIELD_NUMBER: _ClassVar[int]
    ASSIGNMENT_FIELD_NUMBER: _ClassVar[int]
    CSV_FIELD_NUMBER: _ClassVar[int]
    PUZZLES_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    answers: _room_pb2.RoundResult
    assignment: Assignment
    csv: bytes
    puzzles: _containers.RepeatedCompositeFieldContainer[SetPuzzle]
    rows: _containers.RepeatedCompositeFieldContainer[GetAssignmentResponse.Row]
    def __init__(self, assignment: _Optional[_Union[Assignment, _Mapping]] = ..., rows: _Optional[_Iterable[_Union[GetAssignmentResponse.Row, _Mapping]]] = ..., puzzles: _Optional[_Iterable[_Union[SetPuzzle, _Mapping]]] = ..., answers: _Optional[_Union[_room_pb2.RoundResult, _Mapping]] = ..., csv: _Optional[bytes] = ...) -> None: ...

class GetSetRequest(_message.Message):
    __slots__ = ["puzzle_set"]
    PUZZLE_SET_FIELD_NUMBER: _ClassVar[int]
    puzzle_set: str
    def __init__(self, puzzle_set: _Optional[str] = ...) -> None: ...

class GetSetResponse(_message.Message):
    __slots__ = ["puzzle_set", "puzzles"]
    PUZZLES_FIELD_NUMBER: _ClassVar[int]
    PUZZLE_SET_FIELD_NUMBER: _ClassVar[int]
    puzzle_set: PuzzleSet
    puzzles: _containers.RepeatedCompositeFieldContainer[SetPuzzle]
    def __init__(self, puzzle_set: _Optional[_Union[PuzzleSet, _Mapping]] = ..., puzzles: _Optional[_Iterable[_Union[SetPuzzle, _Mapping]]] = ...) -> None: ...

class GetTermReportRequest(_message.Message):
    __slots__ = ["game", "group", "since_unix_time_ms"]
    GAME_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    SINCE_UNIX_TIME_MS_FIELD_NUMBER: _ClassVar[int]
    game: _room_pb2.Game
    group: str
    since_unix_time_ms: int
    def __init__(self, group: _Optional[str] = ..., game: _Optional[_Union[_room_pb2.Game, str]] = ..., since_unix_time_ms: _Optional[int] = ...) -> None: ...

class GetTermReportResponse(_message.Message):
    __slots__ = ["members", "whole_class"]
    MEMBERS_FIELD_NUMBER: _ClassVar[int]
    WHOLE_CLASS_FIELD_NUMBER: _ClassVar[int]
    members: _containers.RepeatedCompositeFieldContainer[TermFigures]
    whole_class: TermFigures
    def __init__(self, whole_class: _Optional[_Union[TermFigures, _Mapping]] = ..., members: _Optional[_Iterable[_Union[TermFigures, _Mapping]]] = ...) -> None: ...

class ListAssignmentsRequest(_message.Message):
    __slots__ = ["group", "page_size", "page_token"]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    group: str
    page_size: int
    page_token: str
    def __init__(self, group: _Optional[str] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListAssignmentsResponse(_message.Message):
    __slots__ = ["assignments", "next_page_token"]
    ASSIGNMENTS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    assignments: _containers.RepeatedCompositeFieldContainer[Assignment]
    next_page_token: str
    def __init__(self, assignments: _Optional[_Iterable[_Union[Assignment, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class ListProgramsRequest(_message.Message):
    __slots__ = []
    def __init__(self) -> None: ...

class ListProgramsResponse(_message.Message):
    __slots__ = ["programs"]
    PROGRAMS_FIELD_NUMBER: _ClassVar[int]
    programs: _containers.RepeatedCompositeFieldContainer[_player_pb2.Program]
    def __init__(self, programs: _Optional[_Iterable[_Union[_player_pb2.Program, _Mapping]]] = ...) -> None: ...

class ListSetsRequest(_message.Message):
    __slots__ = []
    def __init__(self) -> None: ...

class ListSetsResponse(_message.Message):
    __slots__ = ["sets"]
    SETS_FIELD_NUMBER: _ClassVar[int]
    sets: _containers.RepeatedCompositeFieldContainer[PuzzleSet]
    def __init__(self, sets: _Optional[_Iterable[_Union[PuzzleSet, _Mapping]]] = ...) -> None: ...

class MeanAttempts(_message.Message):
    __slots__ = ["locks", "margin", "mean"]
    LOCKS_FIELD_NUMBER: _ClassVar[int]
    MARGIN_FIELD_NUMBER: _ClassVar[int]
    MEAN_FIELD_NUMBER: _ClassVar[int]
    locks: int
    margin: float
    mean: float
    def __init__(self, locks: _Optional[int] = ..., mean: _Optional[float] = ..., margin: _Optional[float] = ...) -> None: ...

class PuzzleSet(_message.Message):
    __slots__ = ["config", "id", "owner", "revision"]
    CONFIG_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    OWNER_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    config: _room_pb2.RoomConfig
    id: str
    owner: _player_pb2.Player
    revision: int
    def __init__(self, id: _Optional[str] = ..., owner: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., config: _Optional[_Union[_room_pb2.RoomConfig, _Mapping]] = ..., revision: _Optional[int] = ...) -> None: ...

class SaveProgramRequest(_message.Message):
    __slots__ = ["program"]
    PROGRAM_FIELD_NUMBER: _ClassVar[int]
    program: _player_pb2.Program
    def __init__(self, program: _Optional[_Union[_player_pb2.Program, _Mapping]] = ...) -> None: ...

class SaveProgramResponse(_message.Message):
    __slots__ = []
    def __init__(self) -> None: ...

class SetPuzzle(_message.Message):
    __slots__ = ["level", "number", "solution", "text"]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    SOLUTION_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    level: int
    number: int
    solution: _room_pb2.RoundResult
    text: str
    def __init__(self, number: _Optional[int] = ..., text: _Optional[str] = ..., level: _Optional[int] = ..., solution: _Optional[_Union[_room_pb2.RoundResult, _Mapping]] = ...) -> None: ...

class StartAssignmentRequest(_message.Message):
    __slots__ = ["assignment"]
    ASSIGNMENT_FIELD_NUMBER: _ClassVar[int]
    assignment: str
    def __init__(self, assignment: _Optional[str] = ...) -> None: ...

class StartAssignmentResponse(_message.Message):
    __slots__ = ["room"]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    room: str
    def __init__(self, room: _Optional[str] = ...) -> None: ...

class TermFigures(_message.Message):
    __slots__ = ["operators", "player", "total", "weeks"]
    class Operator(_message.Message):
        __slots__ = ["avoided", "called_for", "symbol", "used"]
        AVOIDED_FIELD_NUMBER: _ClassVar[int]
        CALLED_FOR_FIELD_NUMBER: _ClassVar[int]
        SYMBOL_FIELD_NUMBER: _ClassVar[int]
        USED_FIELD_NUMBER: _ClassVar[int]
        avoided: bool
        called_for: int
        symbol: str
        used: int
        def __init__(self, symbol: _Optional[str] = ..., called_for: _Optional[int] = ..., used: _Optional[int] = ..., avoided: bool = ...) -> None: ...
    class Rounds(_message.Message):
        __slots__ = ["mean_level", "mean_seconds", "monday", "played", "solved"]
        MEAN_LEVEL_FIELD_NUMBER: _ClassVar[int]
        MEAN_SECONDS_FIELD_NUMBER: _ClassVar[int]
        MONDAY_FIELD_NUMBER: _ClassVar[int]
        PLAYED_FIELD_NUMBER: _ClassVar[int]
        SOLVED_FIELD_NUMBER: _ClassVar[int]
        mean_level: float
        mean_seconds: float
        monday: str
        played: int
        solved: int
        def __init__(self, monday: _Optional[str] = ..., played: _Optional[int] = ..., solved: _Optional[int] = ..., mean_seconds: _Optional[float] = ..., mean_level: _Optional[float] = ...) -> None: ...
    OPERATORS_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    WEEKS_FIELD_NUMBER: _ClassVar[int]
    operators: _containers.RepeatedCompositeFieldContainer[TermFigures.Operator]
    player: _player_pb2.Player
    total: TermFigures.Rounds
    weeks: _containers.RepeatedCompositeFieldContainer[TermFigures.Rounds]
    def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., total: _Optional[_Union[TermFigures.Rounds, _Mapping]] = ..., weeks: _Optional[_Iterable[_Union[TermFigures.Rounds, _Mapping]]] = ..., operators: _Optional[_Iterable[_Union[TermFigures.Operator, _Mapping]]] = ...) -> None: ...

class UpdateAssignmentRequest(_message.Message):
    __slots__ = ["add", "another_go", "assignment", "closed", "due_unix_time_ms", "member"]
    ADD_FIELD_NUMBER: _ClassVar[int]
    ANOTHER_GO_FIELD_NUMBER: _ClassVar[int]
    ASSIGNMENT_FIELD_NUMBER: _ClassVar[int]
    CLOSED_FIELD_NUMBER: _ClassVar[int]
    DUE_UNIX_TIME_MS_FIELD_NUMBER: _ClassVar[int]
    MEMBER_FIELD_NUMBER: _ClassVar[int]
    add: str
    another_go: bool
    assignment: str
    closed: bool
    due_unix_time_ms: int
    member: str
    def __init__(self, assignment: _Optional[str] = ..., due_unix_time_ms: _Optional[int] = ..., closed: bool = ..., another_go: bool = ..., add: _Optional[str] = ..., member: _Optional[str] = ...) -> None: ...

class UpdateAssignmentResponse(_message.Message):
    __slots__ = ["assignment"]
    ASSIGNMENT_FIELD_NUMBER: _ClassVar[int]
    assignment: Assignment
    def __init__(self, assignment: _Optional[_Union[Assignment, _Mapping]] = ...) -> None: ...

class UpdateSetRequest(_message.Message):
    __slots__ = ["config", "puzzle_set", "revision"]
    CONFIG_FIELD_NUMBER: _ClassVar[int]
    PUZZLE_SET_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    config: _room_pb2.RoomConfig
    puzzle_set: str
    revision: int
    def __init__(self, puzzle_set: _Optional[str] = ..., config: _Optional[_Union[_room_pb2.RoomConfig, _Mapping]] = ..., revision: _Optional[int] = ...) -> None: ...

class UpdateSetResponse(_message.Message):
    __slots__ = ["puzzle_set"]
    PUZZLE_SET_FIELD_NUMBER: _ClassVar[int]
    puzzle_set: PuzzleSet
    def __init__(self, puzzle_set: _Optional[_Union[PuzzleSet, _Mapping]] = ...) -> None: ...
