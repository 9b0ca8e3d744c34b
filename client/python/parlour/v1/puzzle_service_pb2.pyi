from parlour.v1 import countdown_pb2 as _countdown_pb2
from parlour.v1 import lock_pb2 as _lock_pb2
from parlour.v1 import room_service_pb2 as _room_service_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class CheckAnswerRequest(_message.Message):
    __slots__ = ["answer", "rules", "target", "tiles"]
    ANSWER_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    TILES_FIELD_NUMBER: _ClassVar[int]
    answer: str
    rules: _countdown_pb2.CountdownRules
    target: int
    tiles: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, tiles: _Optional[_Iterable[int]] = ..., target: _Optional[int] = ..., answer: _Optional[str] = ..., rules: _Optional[_Union[_countdown_pb2.CountdownRules, str]] = ...) -> None: ...

class CheckAnswerResponse(_message.Message):
    __slots__ = ["begin", "distance", "end", "expression", "message", "method", "reason", "valid", "value"]
    BEGIN_FIELD_NUMBER: _ClassVar[int]
    DISTANCE_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    EXPRESSION_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    METHOD_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    VALID_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    begin: int
    distance: int
    end: int
    expression: str
    message: str
    method: str
    reason: str
    valid: bool
    value: int
    def __init__(self, valid: bool = ..., value: _Optional[int] = ..., distance: _Optional[int] = ..., expression: _Optional[str] = ..., reason: _Optional[str] = ..., message: _Optional[str] = ..., begin: _Optional[int] = ..., end: _Optional[int] = ..., method: _Optional[str] = ...) -> None: ...

class DealPuzzlesRequest(_message.Message):
    __slots__ = ["count", "level", "lock", "seed"]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    LOCK_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    count: int
    level: int
    lock: _lock_pb2.LockConfig
    seed: int
    def __init__(self, level: _Optional[int] = ..., count: _Optional[int] = ..., seed: _Optional[int] = ..., lock: _Optional[_Union[_lock_pb2.LockConfig, _Mapping]] = ...) -> None: ...

class DealPuzzlesResponse(_message.Message):
    __slots__ = ["combinations", "puzzles"]
    COMBINATIONS_FIELD_NUMBER: _ClassVar[int]
    PUZZLES_FIELD_NUMBER: _ClassVar[int]
    combinations: _containers.RepeatedCompositeFieldContainer[_lock_pb2.Combination]
    puzzles: _containers.RepeatedCompositeFieldContainer[_countdown_pb2.CountdownPuzzle]
    def __init__(self, puzzles: _Optional[_Iterable[_Union[_countdown_pb2.CountdownPuzzle, _Mapping]]] = ..., combinations: _Optional[_Iterable[_Union[_lock_pb2.Combination, _Mapping]]] = ...) -> None: ...

class ReadPuzzlesRequest(_message.Message):
    __slots__ = ["file", "lock", "preview"]
    FILE_FIELD_NUMBER: _ClassVar[int]
    LOCK_FIELD_NUMBER: _ClassVar[int]
    PREVIEW_FIELD_NUMBER: _ClassVar[int]
    file: bytes
    lock: _lock_pb2.LockConfig
    preview: bool
    def __init__(self, file: _Optional[bytes] = ..., preview: bool = ..., lock: _Optional[_Union[_lock_pb2.LockConfig, _Mapping]] = ...) -> None: ...

class ReadPuzzlesResponse(_message.Message):
    __slots__ = ["combinations", "lines", "puzzles"]
    class Line(_message.Message):
        __slots__ = ["combination", "distance", "line", "problem", "puzzle", "text"]
        COMBINATION_FIELD_NUMBER: _ClassVar[int]
        DISTANCE_FIELD_NUMBER: _ClassVar[int]
        LINE_FIELD_NUMBER: _ClassVar[int]
        PROBLEM_FIELD_NUMBER: _ClassVar[int]
        PUZZLE_FIELD_NUMBER: _ClassVar[int]
        TEXT_FIELD_NUMBER: _ClassVar[int]
        combination: _lock_pb2.Combination
        distance: int
        line: int
        problem: _room_service_pb2.Failure
        puzzle: _countdown_pb2.CountdownPuzzle
        text: str
        def __init__(self, line: _Optional[int] = ..., text: _Optional[str] = ..., puzzle: _Optional[_Union[_countdown_pb2.CountdownPuzzle, _Mapping]] = ..., problem: _Optional[_Union[_room_service_pb2.Failure, _Mapping]] = ..., distance: _Optional[int] = ..., combination: _Optional[_Union[_lock_pb2.Combination, _Mapping]] = ...) -> None: ...
    COMBINATIONS_FIELD_NUMBER: _ClassVar[int]
    LINES_FIELD_NUMBER: _ClassVar[int]
    PUZZLES_FIELD_NUMBER: _ClassVar[int]
    combinations: _containers.RepeatedCompositeFieldContainer[_lock_pb2.Combination]
    lines: _containers.RepeatedCompositeFieldContainer[ReadPuzzlesResponse.Line]
    puzzles: _containers.RepeatedCompositeFieldContainer[_countdown_pb2.CountdownPuzzle]
    def __init__(self, puzzles: _Optional[_Iterable[_Union[_countdown_pb2.CountdownPuzzle, _Mapping]]] = ..., lines: _Optional[_Iterable[_Union[ReadPuzzlesResponse.Line, _Mapping]]] = ..., combinations: _Optional[_Iterable[_Union[_lock_pb2.Combination, _Mapping]]] = ...) -> None: ...

class RunLabRequest(_message.Message):
    __slots__ = ["digits", "distinct", "each_digit", "locks", "seed", "strategies", "symbols"]
    DIGITS_FIELD_NUMBER: _ClassVar[int]
    DISTINCT_FIELD_NUMBER: _ClassVar[int]
    EACH_DIGIT_FIELD_NUMBER: _ClassVar[int]
    LOCKS_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    STRATEGIES_FIELD_NUMBER: _ClassVar[int]
    SYMBOLS_FIELD_NUMBER: _ClassVar[int]
    digits: int
    distinct: bool
    each_digit: bool
    locks: int
    seed: int
    strategies: _containers.RepeatedScalarFieldContainer[str]
    symbols: int
    def __init__(self, digits: _Optional[int] = ..., symbols: _Optional[int] = ..., distinct: bool = ..., strategies: _Optional[_Iterable[str]] = ..., locks: _Optional[int] = ..., seed: _Optional[int] = ..., each_digit: bool = ...) -> None: ...

class RunLabResponse(_message.Message):
    __slots__ = ["results"]
    class Result(_message.Message):
        __slots__ = ["attempts", "expected", "mean", "strategy"]
        ATTEMPTS_FIELD_NUMBER: _ClassVar[int]
        EXPECTED_FIELD_NUMBER: _ClassVar[int]
        MEAN_FIELD_NUMBER: _ClassVar[int]
        STRATEGY_FIELD_NUMBER: _ClassVar[int]
        attempts: _containers.RepeatedScalarFieldContainer[int]
        expected: float
        mean: float
        strategy: str
        def __init__(self, strategy: _Optional[str] = ..., attempts: _Optional[_Iterable[int]] = ..., mean: _Optional[float] = ..., expected: _Optional[float] = ...) -> None: ...
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    results: _containers.RepeatedCompositeFieldContainer[RunLabResponse.Result]
    def __init__(self, results: _Optional[_Iterable[_Union[RunLabResponse.Result, _Mapping]]] = ...) -> None: ...

class SolveCountdownRequest(_message.Message):
    __slots__ = ["most_ways", "target", "tiles"]
    MOST_WAYS_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    TILES_FIELD_NUMBER: _ClassVar[int]
    most_ways: int
    target: int
    tiles: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, tiles: _Optional[_Iterable[int]] = ..., target: _Optional[int] = ..., most_ways: _Optional[int] = ...) -> None: ...

class SolveCountdownResponse(_message.Message):
    __slots__ = ["cost", "distance", "expression", "method", "steps", "tiles_used", "value", "way_count", "ways"]
    COST_FIELD_NUMBER: _ClassVar[int]
    DISTANCE_FIELD_NUMBER: _ClassVar[int]
    EXPRESSION_FIELD_NUMBER: _ClassVar[int]
    METHOD_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    TILES_USED_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    WAYS_FIELD_NUMBER: _ClassVar[int]
    WAY_COUNT_FIELD_NUMBER: _ClassVar[int]
    cost: int
    distance: int
    expression: str
    method: str
    steps: _containers.RepeatedScalarFieldContainer[str]
    tiles_used: int
    value: int
    way_count: int
    ways: _containers.RepeatedCompositeFieldContainer[_countdown_pb2.CountdownSolution]
    def __init__(self, value: _Optional[int] = ..., distance: _Optional[int] = ..., tiles_used: _Optional[int] = ..., expression: _Optional[str] = ..., steps: _Optional[_Iterable[str]] = ..., method: _Optional[str] = ..., cost: _Optional[int] = ..., way_count: _Optional[int] = ..., ways: _Optional[_Iterable[_Union[_countdown_pb2.CountdownSolution, _Mapping]]] = ...) -> None: ...
