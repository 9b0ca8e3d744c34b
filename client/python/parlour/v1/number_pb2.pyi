from parlour.v1 import player_pb2 as _player_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor
NUMBER_HINT_CORRECT: NumberHint
NUMBER_HINT_HIGHER: NumberHint
NUMBER_HINT_LOWER: NumberHint
NUMBER_HINT_UNSPECIFIED: NumberHint
NUMBER_MODE_HIGHER_LOWER: NumberMode
NUMBER_MODE_LISTS: NumberMode
NUMBER_MODE_UNSPECIFIED: NumberMode
NUMBER_TASK_ANSWER: NumberTask
NUMBER_TASK_CHOOSE: NumberTask
NUMBER_TASK_GUESS: NumberTask
NUMBER_TASK_UNSPECIFIED: NumberTask

class Guesser(_message.Message):
    __slots__ = ["done", "found", "guesses", "passed", "player", "time_ms"]
    DONE_FIELD_NUMBER: _ClassVar[int]
    FOUND_FIELD_NUMBER: _ClassVar[int]
    GUESSES_FIELD_NUMBER: _ClassVar[int]
    PASSED_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    TIME_MS_FIELD_NUMBER: _ClassVar[int]
    done: bool
    found: bool
    guesses: int
    passed: bool
    player: _player_pb2.Player
    time_ms: int
    def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., guesses: _Optional[int] = ..., done: bool = ..., found: bool = ..., passed: bool = ..., time_ms: _Optional[int] = ...) -> None: ...

class MagicList(_message.Message):
    __slots__ = ["answer", "numbers"]
    ANSWER_FIELD_NUMBER: _ClassVar[int]
    NUMBERS_FIELD_NUMBER: _ClassVar[int]
    answer: bool
    numbers: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, numbers: _Optional[_Iterable[int]] = ..., answer: bool = ...) -> None: ...

class NumberConfig(_message.Message):
    __slots__ = ["choose_seconds", "everyone_scores", "find_seconds", "guess_seconds", "host_sets", "house", "lies", "max", "mode", "speed_bonus"]
    CHOOSE_SECONDS_FIELD_NUMBER: _ClassVar[int]
    EVERYONE_SCORES_FIELD_NUMBER: _ClassVar[int]
    FIND_SECONDS_FIELD_NUMBER: _ClassVar[int]
    GUESS_SECONDS_FIELD_NUMBER: _ClassVar[int]
    HOST_SETS_FIELD_NUMBER: _ClassVar[int]
    HOUSE_FIELD_NUMBER: _ClassVar[int]
    LIES_FIELD_NUMBER: _ClassVar[int]
    MAX_FIELD_NUMBER: _ClassVar[int]
    MODE_FIELD_NUMBER: _ClassVar[int]
    SPEED_BONUS_FIELD_NUMBER: _ClassVar[int]
    choose_seconds: int
    everyone_scores: bool
    find_seconds: int
    guess_seconds: int
    host_sets: bool
    house: bool
    lies: int
    max: int
    mode: NumberMode
    speed_bonus: bool
    def __init__(self, mode: _Optional[_Union[NumberMode, str]] = ..., max: _Optional[int] = ..., house: bool = ..., choose_seconds: _Optional[int] = ..., guess_seconds: _Optional[int] = ..., find_seconds: _Optional[int] = ..., lies: _Optional[int] = ..., host_sets: bool = ..., speed_bonus: bool = ..., everyone_scores: bool = ...) -> None: ...

class NumberEvent(_message.Message):
    __slots__ = ["began", "chosen", "guessed", "list_answered", "list_shown", "passed", "undone"]
    class Began(_message.Message):
        __slots__ = ["guessers", "max"]
        GUESSERS_FIELD_NUMBER: _ClassVar[int]
        MAX_FIELD_NUMBER: _ClassVar[int]
        guessers: _containers.RepeatedCompositeFieldContainer[_player_pb2.Player]
        max: int
        def __init__(self, guessers: _Optional[_Iterable[_Union[_player_pb2.Player, _Mapping]]] = ..., max: _Optional[int] = ...) -> None: ...
    class Chosen(_message.Message):
        __slots__ = ["commitment"]
        COMMITMENT_FIELD_NUMBER: _ClassVar[int]
        commitment: str
        def __init__(self, commitment: _Optional[str] = ...) -> None: ...
    class Guessed(_message.Message):
        __slots__ = ["found", "guess", "guesses"]
        FOUND_FIELD_NUMBER: _ClassVar[int]
        GUESSES_FIELD_NUMBER: _ClassVar[int]
        GUESS_FIELD_NUMBER: _ClassVar[int]
        found: bool
        guess: NumberGuess
        guesses: int
        def __init__(self, guesses: _Optional[int] = ..., found: bool = ..., guess: _Optional[_Union[NumberGuess, _Mapping]] = ...) -> None: ...
    class ListAnswered(_message.Message):
        __slots__ = ["in_list", "list", "may_undo"]
        IN_LIST_FIELD_NUMBER: _ClassVar[int]
        LIST_FIELD_NUMBER: _ClassVar[int]
        MAY_UNDO_FIELD_NUMBER: _ClassVar[int]
        in_list: bool
        list: int
        may_undo: bool
        def __init__(self, list: _Optional[int] = ..., in_list: bool = ..., may_undo: bool = ...) -> None: ...
    class ListShown(_message.Message):
        __slots__ = ["list", "numbers"]
        LIST_FIELD_NUMBER: _ClassVar[int]
        NUMBERS_FIELD_NUMBER: _ClassVar[int]
        list: int
        numbers: _containers.RepeatedScalarFieldContainer[int]
        def __init__(self, list: _Optional[int] = ..., numbers: _Optional[_Iterable[int]] = ...) -> None: ...
    class Passed(_message.Message):
        __slots__ = ["out_of_time"]
        OUT_OF_TIME_FIELD_NUMBER: _ClassVar[int]
        out_of_time: bool
        def __init__(self, out_of_time: bool = ...) -> None: ...
    class Undone(_message.Message):
        __slots__ = ["list"]
        LIST_FIELD_NUMBER: _ClassVar[int]
        list: int
        def __init__(self, list: _Optional[int] = ...) -> None: ...
    BEGAN_FIELD_NUMBER: _ClassVar[int]
    CHOSEN_FIELD_NUMBER: _ClassVar[int]
    GUESSED_FIELD_NUMBER: _ClassVar[int]
    LIST_ANSWERED_FIELD_NUMBER: _ClassVar[int]
    LIST_SHOWN_FIELD_NUMBER: _ClassVar[int]
    PASSED_FIELD_NUMBER: _ClassVar[int]
    UNDONE_FIELD_NUMBER: _ClassVar[int]
    began: NumberEvent.Began
    chosen: NumberEvent.Chosen
    guessed: NumberEvent.Guessed
    list_answered: NumberEvent.ListAnswered
    list_shown: NumberEvent.ListShown
    passed: NumberEvent.Passed
    undone: NumberEvent.Undone
    def __init__(self, began: _Optional[_Union[NumberEvent.Began, _Mapping]] = ..., chosen: _Optional[_Union[NumberEvent.Chosen, _Mapping]] = ..., list_shown: _Optional[_Union[NumberEvent.ListShown, _Mapping]] = ..., list_answered: _Optional[_Union[NumberEvent.ListAnswered, _Mapping]] = ..., guessed: _Optional[_Union[NumberEvent.Guessed, _Mapping]] = ..., passed: _Optional[_Union[NumberEvent.Passed, _Mapping]] = ..., undone: _Optional[_Union[NumberEvent.Undone, _Mapping]] = ...) -> None: ...

class NumberGuess(_message.Message):
    __slots__ = ["hint", "player", "value", "worth"]
    HINT_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    WORTH_FIELD_NUMBER: _ClassVar[int]
    hint: NumberHint
    player: _player_pb2.Player
    value: int
    worth: int
    def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., value: _Optional[int] = ..., hint: _Optional[_Union[NumberHint, str]] = ..., worth: _Optional[int] = ...) -> None: ...

class NumberMark(_message.Message):
    __slots__ = ["guess", "number"]
    GUESS_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    guess: int
    number: int
    def __init__(self, number: _Optional[int] = ..., guess: _Optional[int] = ...) -> None: ...

class NumberMove(_message.Message):
    __slots__ = ["choose", "guess", "in_list", "may_undo", "pass_turn", "undo"]
    class Pass(_message.Message):
        __slots__ = []
        def __init__(self) -> None: ...
    class Undo(_message.Message):
        __slots__ = []
        def __init__(self) -> None: ...
    CHOOSE_FIELD_NUMBER: _ClassVar[int]
    GUESS_FIELD_NUMBER: _ClassVar[int]
    IN_LIST_FIELD_NUMBER: _ClassVar[int]
    MAY_UNDO_FIELD_NUMBER: _ClassVar[int]
    PASS_TURN_FIELD_NUMBER: _ClassVar[int]
    UNDO_FIELD_NUMBER: _ClassVar[int]
    choose: int
    guess: int
    in_list: bool
    may_undo: bool
    pass_turn: NumberMove.Pass
    undo: NumberMove.Undo
    def __init__(self, choose: _Optional[int] = ..., guess: _Optional[int] = ..., in_list: bool = ..., pass_turn: _Optional[_Union[NumberMove.Pass, _Mapping]] = ..., undo: _Optional[_Union[NumberMove.Undo, _Mapping]] = ..., may_undo: bool = ...) -> None: ...

class NumberResult(_message.Message):
    __slots__ = ["guesses", "hint", "worth"]
    GUESSES_FIELD_NUMBER: _ClassVar[int]
    HINT_FIELD_NUMBER: _ClassVar[int]
    WORTH_FIELD_NUMBER: _ClassVar[int]
    guesses: int
    hint: NumberHint
    worth: int
    def __init__(self, hint: _Optional[_Union[NumberHint, str]] = ..., guesses: _Optional[int] = ..., worth: _Optional[int] = ...) -> None: ...

class NumberReveal(_message.Message):
    __slots__ = ["commitment", "guessers", "guesses", "lie", "number", "salt", "terms"]
    COMMITMENT_FIELD_NUMBER: _ClassVar[int]
    GUESSERS_FIELD_NUMBER: _ClassVar[int]
    GUESSES_FIELD_NUMBER: _ClassVar[int]
    LIE_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    SALT_FIELD_NUMBER: _ClassVar[int]
    TERMS_FIELD_NUMBER: _ClassVar[int]
    commitment: str
    guessers: _containers.RepeatedCompositeFieldContainer[Guesser]
    guesses: _containers.RepeatedCompositeFieldContainer[NumberGuess]
    lie: int
    number: int
    salt: str
    terms: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, number: _Optional[int] = ..., salt: _Optional[str] = ..., commitment: _Optional[str] = ..., guesses: _Optional[_Iterable[_Union[NumberGuess, _Mapping]]] = ..., lie: _Optional[int] = ..., guessers: _Optional[_Iterable[_Union[Guesser, _Mapping]]] = ..., terms: _Optional[_Iterable[int]] = ...) -> None: ...

class NumberView(_message.Message):
    __slots__ = ["board", "commitment", "guessers", "high", "list_count", "lists", "low", "task", "thinker", "watched", "worth"]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    COMMITMENT_FIELD_NUMBER: _ClassVar[int]
    GUESSERS_FIELD_NUMBER: _ClassVar[int]
    HIGH_FIELD_NUMBER: _ClassVar[int]
    LISTS_FIELD_NUMBER: _ClassVar[int]
    LIST_COUNT_FIELD_NUMBER: _ClassVar[int]
    LOW_FIELD_NUMBER: _ClassVar[int]
    TASK_FIELD_NUMBER: _ClassVar[int]
    THINKER_FIELD_NUMBER: _ClassVar[int]
    WATCHED_FIELD_NUMBER: _ClassVar[int]
    WORTH_FIELD_NUMBER: _ClassVar[int]
    board: _containers.RepeatedCompositeFieldContainer[NumberGuess]
    commitment: str
    guessers: _containers.RepeatedCompositeFieldContainer[Guesser]
    high: int
    list_count: int
    lists: _containers.RepeatedCompositeFieldContainer[MagicList]
    low: int
    task: NumberTask
    thinker: _player_pb2.Player
    watched: _containers.RepeatedCompositeFieldContainer[NumberGuess]
    worth: int
    def __init__(self, task: _Optional[_Union[NumberTask, str]] = ..., thinker: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., guessers: _Optional[_Iterable[_Union[Guesser, _Mapping]]] = ..., board: _Optional[_Iterable[_Union[NumberGuess, _Mapping]]] = ..., lists: _Optional[_Iterable[_Union[MagicList, _Mapping]]] = ..., list_count: _Optional[int] = ..., worth: _Optional[int] = ..., commitment: _Optional[str] = ..., low: _Optional[int] = ..., high: _Optional[int] = ..., watched: _Optional[_Iterable[_Union[NumberGuess, _Mapping]]] = ...) -> None: ...

class NumberMode(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []

class NumberHint(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []

class NumberTask(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []
