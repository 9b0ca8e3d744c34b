from parlour.v1 import player_pb2 as _player_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

COUNTDOWN_DIFFICULTY_ANY: CountdownDifficulty
COUNTDOWN_DIFFICULTY_EASY: CountdownDifficulty
COUNTDOWN_DIFFICULTY_HARD: CountdownDifficulty
COUNTDOWN_DIFFICULTY_MEDIUM: CountdownDifficulty
COUNTDOWN_DIFFICULTY_UNSPECIFIED: CountdownDifficulty
COUNTDOWN_FORMAT_DECLARE: CountdownFormat
COUNTDOWN_FORMAT_EVERYONE: CountdownFormat
COUNTDOWN_FORMAT_RACE: CountdownFormat
COUNTDOWN_FORMAT_UNSPECIFIED: CountdownFormat
COUNTDOWN_OPERATORS_ADD: CountdownOperators
COUNTDOWN_OPERATORS_ADD_SUBTRACT: CountdownOperators
COUNTDOWN_OPERATORS_ALL: CountdownOperators
COUNTDOWN_OPERATORS_MULTIPLY_DIVIDE: CountdownOperators
COUNTDOWN_OPERATORS_NO_DIVISION: CountdownOperators
COUNTDOWN_OPERATORS_UNSPECIFIED: CountdownOperators
COUNTDOWN_RULES_CARDS: CountdownRules
COUNTDOWN_RULES_TV: CountdownRules
COUNTDOWN_RULES_UNSPECIFIED: CountdownRules
COUNTDOWN_TASK_ANSWER: CountdownTask
COUNTDOWN_TASK_DECLARE: CountdownTask
COUNTDOWN_TASK_PICK: CountdownTask
COUNTDOWN_TASK_UNSPECIFIED: CountdownTask
DESCRIPTOR: _descriptor.FileDescriptor

class Contestant(_message.Message):
    __slots__ = ["answered", "declaration", "declared", "passed", "player"]
    ANSWERED_FIELD_NUMBER: _ClassVar[int]
    DECLARATION_FIELD_NUMBER: _ClassVar[int]
    DECLARED_FIELD_NUMBER: _ClassVar[int]
    PASSED_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    answered: bool
    declaration: int
    declared: bool
    passed: bool
    player: _player_pb2.Player
    def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., answered: bool = ..., passed: bool = ..., declared: bool = ..., declaration: _Optional[int] = ...) -> None: ...

class CountdownAnswer(_message.Message):
    __slots__ = ["distance", "expression", "finish", "finish_from", "method", "player", "time_ms", "value"]
    DISTANCE_FIELD_NUMBER: _ClassVar[int]
    EXPRESSION_FIELD_NUMBER: _ClassVar[int]
    FINISH_FIELD_NUMBER: _ClassVar[int]
    FINISH_FROM_FIELD_NUMBER: _ClassVar[int]
    METHOD_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    TIME_MS_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    distance: int
    expression: str
    finish: _containers.RepeatedScalarFieldContainer[str]
    finish_from: int
    method: str
    player: _player_pb2.Player
    time_ms: int
    value: int
    def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., expression: _Optional[str] = ..., value: _Optional[int] = ..., distance: _Optional[int] = ..., time_ms: _Optional[int] = ..., method: _Optional[str] = ..., finish: _Optional[_Iterable[str]] = ..., finish_from: _Optional[int] = ...) -> None: ...

class CountdownConfig(_message.Message):
    __slots__ = ["difficulty", "format", "give_results", "large", "least_target", "level", "most_target", "operators", "pick_seconds", "puzzles", "rules", "seconds", "solvable_only", "strict", "working_seconds"]
    DIFFICULTY_FIELD_NUMBER: _ClassVar[int]
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    GIVE_RESULTS_FIELD_NUMBER: _ClassVar[int]
    LARGE_FIELD_NUMBER: _ClassVar[int]
    LEAST_TARGET_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    MOST_TARGET_FIELD_NUMBER: _ClassVar[int]
    OPERATORS_FIELD_NUMBER: _ClassVar[int]
    PICK_SECONDS_FIELD_NUMBER: _ClassVar[int]
    PUZZLES_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    SECONDS_FIELD_NUMBER: _ClassVar[int]
    SOLVABLE_ONLY_FIELD_NUMBER: _ClassVar[int]
    STRICT_FIELD_NUMBER: _ClassVar[int]
    WORKING_SECONDS_FIELD_NUMBER: _ClassVar[int]
    difficulty: CountdownDifficulty
    format: CountdownFormat
    give_results: bool
    large: int
    least_target: int
    level: int
    most_target: int
    operators: CountdownOperators
    pick_seconds: int
    puzzles: _containers.RepeatedCompositeFieldContainer[CountdownPuzzle]
    rules: CountdownRules
    seconds: int
    solvable_only: bool
    strict: bool
    working_seconds: int
    def __init__(self, seconds: _Optional[int] = ..., rules: _Optional[_Union[CountdownRules, str]] = ..., format: _Optional[_Union[CountdownFormat, str]] = ..., large: _Optional[int] = ..., difficulty: _Optional[_Union[CountdownDifficulty, str]] = ..., solvable_only: bool = ..., working_seconds: _Optional[int] = ..., pick_seconds: _Optional[int] = ..., puzzles: _Optional[_Iterable[_Union[CountdownPuzzle, _Mapping]]] = ..., level: _Optional[int] = ..., operators: _Optional[_Union[CountdownOperators, str]] = ..., least_target: _Optional[int] = ..., most_target: _Optional[int] = ..., give_results: bool = ..., strict: bool = ...) -> None: ...

class CountdownEvent(_message.Message):
    __slots__ = ["answered", "dealt", "declared", "hinted", "passed", "picking", "worked", "working_began"]
    class Answered(_message.Message):
        __slots__ = ["answer", "working"]
        ANSWER_FIELD_NUMBER: _ClassVar[int]
        WORKING_FIELD_NUMBER: _ClassVar[int]
        answer: CountdownAnswer
        working: _containers.RepeatedScalarFieldContainer[str]
        def __init__(self, answer: _Optional[_Union[CountdownAnswer, _Mapping]] = ..., working: _Optional[_Iterable[str]] = ...) -> None: ...
    class Dealt(_message.Message):
        __slots__ = ["level", "other_levels", "repeat", "target", "tiles"]
        LEVEL_FIELD_NUMBER: _ClassVar[int]
        OTHER_LEVELS_FIELD_NUMBER: _ClassVar[int]
        REPEAT_FIELD_NUMBER: _ClassVar[int]
        TARGET_FIELD_NUMBER: _ClassVar[int]
        TILES_FIELD_NUMBER: _ClassVar[int]
        level: int
        other_levels: _containers.RepeatedCompositeFieldContainer[CountdownPuzzle]
        repeat: bool
        target: int
        tiles: _containers.RepeatedScalarFieldContainer[int]
        def __init__(self, tiles: _Optional[_Iterable[int]] = ..., target: _Optional[int] = ..., level: _Optional[int] = ..., repeat: bool = ..., other_levels: _Optional[_Iterable[_Union[CountdownPuzzle, _Mapping]]] = ...) -> None: ...
    class Declared(_message.Message):
        __slots__ = ["value"]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        value: int
        def __init__(self, value: _Optional[int] = ...) -> None: ...
    class Hinted(_message.Message):
        __slots__ = ["step"]
        STEP_FIELD_NUMBER: _ClassVar[int]
        step: str
        def __init__(self, step: _Optional[str] = ...) -> None: ...
    class Passed(_message.Message):
        __slots__ = ["out_of_time"]
        OUT_OF_TIME_FIELD_NUMBER: _ClassVar[int]
        out_of_time: bool
        def __init__(self, out_of_time: bool = ...) -> None: ...
    class Picking(_message.Message):
        __slots__ = []
        def __init__(self) -> None: ...
    class Worked(_message.Message):
        __slots__ = ["working"]
        WORKING_FIELD_NUMBER: _ClassVar[int]
        working: _containers.RepeatedScalarFieldContainer[str]
        def __init__(self, working: _Optional[_Iterable[str]] = ...) -> None: ...
    class WorkingBegan(_message.Message):
        __slots__ = ["declarations"]
        DECLARATIONS_FIELD_NUMBER: _ClassVar[int]
        declarations: _containers.RepeatedCompositeFieldContainer[Contestant]
        def __init__(self, declarations: _Optional[_Iterable[_Union[Contestant, _Mapping]]] = ...) -> None: ...
    ANSWERED_FIELD_NUMBER: _ClassVar[int]
    DEALT_FIELD_NUMBER: _ClassVar[int]
    DECLARED_FIELD_NUMBER: _ClassVar[int]
    HINTED_FIELD_NUMBER: _ClassVar[int]
    PASSED_FIELD_NUMBER: _ClassVar[int]
    PICKING_FIELD_NUMBER: _ClassVar[int]
    WORKED_FIELD_NUMBER: _ClassVar[int]
    WORKING_BEGAN_FIELD_NUMBER: _ClassVar[int]
    answered: CountdownEvent.Answered
    dealt: CountdownEvent.Dealt
    declared: CountdownEvent.Declared
    hinted: CountdownEvent.Hinted
    passed: CountdownEvent.Passed
    picking: CountdownEvent.Picking
    worked: CountdownEvent.Worked
    working_began: CountdownEvent.WorkingBegan
    def __init__(self, dealt: _Optional[_Union[CountdownEvent.Dealt, _Mapping]] = ..., answered: _Optional[_Union[CountdownEvent.Answered, _Mapping]] = ..., passed: _Optional[_Union[CountdownEvent.Passed, _Mapping]] = ..., picking: _Optional[_Union[CountdownEvent.Picking, _Mapping]] = ..., declared: _Optional[_Union[CountdownEvent.Declared, _Mapping]] = ..., working_began: _Optional[_Union[CountdownEvent.WorkingBegan, _Mapping]] = ..., worked: _Optional[_Union[CountdownEvent.Worked, _Mapping]] = ..., hinted: _Optional[_Union[CountdownEvent.Hinted, _Mapping]] = ...) -> None: ...

class CountdownMark(_message.Message):
    __slots__ = ["difficulty", "expression", "puzzle", "value"]
    DIFFICULTY_FIELD_NUMBER: _ClassVar[int]
    EXPRESSION_FIELD_NUMBER: _ClassVar[int]
    PUZZLE_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    difficulty: CountdownDifficulty
    expression: str
    puzzle: CountdownPuzzle
    value: int
    def __init__(self, puzzle: _Optional[_Union[CountdownPuzzle, _Mapping]] = ..., difficulty: _Optional[_Union[CountdownDifficulty, str]] = ..., value: _Optional[int] = ..., expression: _Optional[str] = ...) -> None: ...

class CountdownMove(_message.Message):
    __slots__ = ["answer", "declare", "hint", "may_continue", "pass_turn", "pick_large"]
    class Hint(_message.Message):
        __slots__ = []
        def __init__(self) -> None: ...
    class Pass(_message.Message):
        __slots__ = []
        def __init__(self) -> None: ...
    ANSWER_FIELD_NUMBER: _ClassVar[int]
    DECLARE_FIELD_NUMBER: _ClassVar[int]
    HINT_FIELD_NUMBER: _ClassVar[int]
    MAY_CONTINUE_FIELD_NUMBER: _ClassVar[int]
    PASS_TURN_FIELD_NUMBER: _ClassVar[int]
    PICK_LARGE_FIELD_NUMBER: _ClassVar[int]
    answer: str
    declare: int
    hint: CountdownMove.Hint
    may_continue: bool
    pass_turn: CountdownMove.Pass
    pick_large: int
    def __init__(self, may_continue: bool = ..., answer: _Optional[str] = ..., pass_turn: _Optional[_Union[CountdownMove.Pass, _Mapping]] = ..., pick_large: _Optional[int] = ..., declare: _Optional[int] = ..., hint: _Optional[_Union[CountdownMove.Hint, _Mapping]] = ...) -> None: ...

class CountdownPuzzle(_message.Message):
    __slots__ = ["level", "repeat", "target", "tiles"]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    REPEAT_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    TILES_FIELD_NUMBER: _ClassVar[int]
    level: int
    repeat: bool
    target: int
    tiles: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, tiles: _Optional[_Iterable[int]] = ..., target: _Optional[int] = ..., level: _Optional[int] = ..., repeat: bool = ...) -> None: ...

class CountdownResult(_message.Message):
    __slots__ = ["distance", "earlier_stands", "hint", "value"]
    DISTANCE_FIELD_NUMBER: _ClassVar[int]
    EARLIER_STANDS_FIELD_NUMBER: _ClassVar[int]
    HINT_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    distance: int
    earlier_stands: bool
    hint: str
    value: int
    def __init__(self, value: _Optional[int] = ..., distance: _Optional[int] = ..., earlier_stands: bool = ..., hint: _Optional[str] = ...) -> None: ...

class CountdownReveal(_message.Message):
    __slots__ = ["answers", "best", "level", "other_levels", "other_ways", "players", "target", "tiles", "unproven"]
    ANSWERS_FIELD_NUMBER: _ClassVar[int]
    BEST_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    OTHER_LEVELS_FIELD_NUMBER: _ClassVar[int]
    OTHER_WAYS_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    TILES_FIELD_NUMBER: _ClassVar[int]
    UNPROVEN_FIELD_NUMBER: _ClassVar[int]
    answers: _containers.RepeatedCompositeFieldContainer[CountdownAnswer]
    best: CountdownSolution
    level: int
    other_levels: _containers.RepeatedCompositeFieldContainer[CountdownReveal]
    other_ways: _containers.RepeatedCompositeFieldContainer[CountdownSolution]
    players: _containers.RepeatedCompositeFieldContainer[_player_pb2.Player]
    target: int
    tiles: _containers.RepeatedScalarFieldContainer[int]
    unproven: _containers.RepeatedCompositeFieldContainer[CountdownAnswer]
    def __init__(self, tiles: _Optional[_Iterable[int]] = ..., target: _Optional[int] = ..., answers: _Optional[_Iterable[_Union[CountdownAnswer, _Mapping]]] = ..., unproven: _Optional[_Iterable[_Union[CountdownAnswer, _Mapping]]] = ..., best: _Optional[_Union[CountdownSolution, _Mapping]] = ..., other_ways: _Optional[_Iterable[_Union[CountdownSolution, _Mapping]]] = ..., level: _Optional[int] = ..., other_levels: _Optional[_Iterable[_Union[CountdownReveal, _Mapping]]] = ..., players: _Optional[_Iterable[_Union[_player_pb2.Player, _Mapping]]] = ...) -> None: ...

class CountdownSolution(_message.Message):
    __slots__ = ["cost", "distance", "expression", "method", "steps", "tiles_used", "value"]
    COST_FIELD_NUMBER: _ClassVar[int]
    DISTANCE_FIELD_NUMBER: _ClassVar[int]
    EXPRESSION_FIELD_NUMBER: _ClassVar[int]
    METHOD_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    TILES_USED_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    cost: int
    distance: int
    expression: str
    method: str
    steps: _containers.RepeatedScalarFieldContainer[str]
    tiles_used: int
    value: int
    def __init__(self, value: _Optional[int] = ..., distance: _Optional[int] = ..., tiles_used: _Optional[int] = ..., expression: _Optional[str] = ..., steps: _Optional[_Iterable[str]] = ..., method: _Optional[str] = ..., cost: _Optional[int] = ...) -> None: ...

class CountdownView(_message.Message):
    __slots__ = ["answer", "contestants", "declared", "declaring", "hint", "level", "operators", "picker", "repeat", "target", "task", "tiles", "watched", "working"]
    ANSWER_FIELD_NUMBER: _ClassVar[int]
    CONTESTANTS_FIELD_NUMBER: _ClassVar[int]
    DECLARED_FIELD_NUMBER: _ClassVar[int]
    DECLARING_FIELD_NUMBER: _ClassVar[int]
    HINT_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    OPERATORS_FIELD_NUMBER: _ClassVar[int]
    PICKER_FIELD_NUMBER: _ClassVar[int]
    REPEAT_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    TASK_FIELD_NUMBER: _ClassVar[int]
    TILES_FIELD_NUMBER: _ClassVar[int]
    WATCHED_FIELD_NUMBER: _ClassVar[int]
    WORKING_FIELD_NUMBER: _ClassVar[int]
    answer: CountdownAnswer
    contestants: _containers.RepeatedCompositeFieldContainer[Contestant]
    declared: int
    declaring: bool
    hint: str
    level: int
    operators: CountdownOperators
    picker: _player_pb2.Player
    repeat: bool
    target: int
    task: CountdownTask
    tiles: _containers.RepeatedScalarFieldContainer[int]
    watched: _containers.RepeatedCompositeFieldContainer[CountdownAnswer]
    working: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, task: _Optional[_Union[CountdownTask, str]] = ..., tiles: _Optional[_Iterable[int]] = ..., target: _Optional[int] = ..., contestants: _Optional[_Iterable[_Union[Contestant, _Mapping]]] = ..., answer: _Optional[_Union[CountdownAnswer, _Mapping]] = ..., picker: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., declaring: bool = ..., declared: _Optional[int] = ..., working: _Optional[_Iterable[str]] = ..., hint: _Optional[str] = ..., level: _Optional[int] = ..., operators: _Optional[_Union[CountdownOperators, str]] = ..., repeat: bool = ..., watched: _Optional[_Iterable[_Union[CountdownAnswer, _Mapping]]] = ...) -> None: ...

class CountdownOperators(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []

class CountdownRules(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []

class CountdownFormat(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []

class CountdownDifficulty(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []

class CountdownTask(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []
