from parlour.v1 import player_pb2 as _player_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

CRACKER_STATE_CRACKING: CrackerState
CRACKER_STATE_FROZEN: CrackerState
CRACKER_STATE_OPENED: CrackerState
CRACKER_STATE_OUT: CrackerState
CRACKER_STATE_UNSPECIFIED: CrackerState
DESCRIPTOR: _descriptor.FileDescriptor
DIGIT_CLUE_ABSENT: DigitClue
DIGIT_CLUE_EXACT: DigitClue
DIGIT_CLUE_MISPLACED: DigitClue
DIGIT_CLUE_UNSPECIFIED: DigitClue
LOCK_CLUES_EACH_DIGIT: LockClues
LOCK_CLUES_NONE: LockClues
LOCK_CLUES_PEGS: LockClues
LOCK_CLUES_UNSPECIFIED: LockClues
LOCK_MODE_DUEL: LockMode
LOCK_MODE_RACE: LockMode
LOCK_MODE_TURNS: LockMode
LOCK_MODE_UNSPECIFIED: LockMode
LOCK_TASK_CHOOSE: LockTask
LOCK_TASK_CRACK: LockTask
LOCK_TASK_UNSPECIFIED: LockTask

class Combination(_message.Message):
    __slots__ = ["digits"]
    DIGITS_FIELD_NUMBER: _ClassVar[int]
    digits: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, digits: _Optional[_Iterable[int]] = ...) -> None: ...

class Cracker(_message.Message):
    __slots__ = ["attempts", "attempts_left", "player", "state", "time_ms"]
    ATTEMPTS_FIELD_NUMBER: _ClassVar[int]
    ATTEMPTS_LEFT_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    TIME_MS_FIELD_NUMBER: _ClassVar[int]
    attempts: int
    attempts_left: int
    player: _player_pb2.Player
    state: CrackerState
    time_ms: int
    def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., attempts: _Optional[int] = ..., state: _Optional[_Union[CrackerState, str]] = ..., attempts_left: _Optional[int] = ..., time_ms: _Optional[int] = ...) -> None: ...

class Lock(_message.Message):
    __slots__ = ["board", "commitment", "crackers", "digits", "keypad", "number", "ruled_out", "setter", "symbols", "watched"]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    COMMITMENT_FIELD_NUMBER: _ClassVar[int]
    CRACKERS_FIELD_NUMBER: _ClassVar[int]
    DIGITS_FIELD_NUMBER: _ClassVar[int]
    KEYPAD_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    RULED_OUT_FIELD_NUMBER: _ClassVar[int]
    SETTER_FIELD_NUMBER: _ClassVar[int]
    SYMBOLS_FIELD_NUMBER: _ClassVar[int]
    WATCHED_FIELD_NUMBER: _ClassVar[int]
    board: _containers.RepeatedCompositeFieldContainer[LockGuess]
    commitment: str
    crackers: _containers.RepeatedCompositeFieldContainer[Cracker]
    digits: int
    keypad: _containers.RepeatedScalarFieldContainer[int]
    number: int
    ruled_out: _containers.RepeatedScalarFieldContainer[int]
    setter: _player_pb2.Player
    symbols: int
    watched: _containers.RepeatedCompositeFieldContainer[LockGuess]
    def __init__(self, number: _Optional[int] = ..., setter: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., commitment: _Optional[str] = ..., crackers: _Optional[_Iterable[_Union[Cracker, _Mapping]]] = ..., board: _Optional[_Iterable[_Union[LockGuess, _Mapping]]] = ..., keypad: _Optional[_Iterable[int]] = ..., digits: _Optional[int] = ..., symbols: _Optional[int] = ..., ruled_out: _Optional[_Iterable[int]] = ..., watched: _Optional[_Iterable[_Union[LockGuess, _Mapping]]] = ...) -> None: ...

class LockConfig(_message.Message):
    __slots__ = ["attempt_limit", "choose_seconds", "clues", "crack_seconds", "digits", "distinct", "host_sets", "house", "keypad_only", "mode", "practice", "puzzles", "symbols", "turn_seconds"]
    ATTEMPT_LIMIT_FIELD_NUMBER: _ClassVar[int]
    CHOOSE_SECONDS_FIELD_NUMBER: _ClassVar[int]
    CLUES_FIELD_NUMBER: _ClassVar[int]
    CRACK_SECONDS_FIELD_NUMBER: _ClassVar[int]
    DIGITS_FIELD_NUMBER: _ClassVar[int]
    DISTINCT_FIELD_NUMBER: _ClassVar[int]
    HOST_SETS_FIELD_NUMBER: _ClassVar[int]
    HOUSE_FIELD_NUMBER: _ClassVar[int]
    KEYPAD_ONLY_FIELD_NUMBER: _ClassVar[int]
    MODE_FIELD_NUMBER: _ClassVar[int]
    PRACTICE_FIELD_NUMBER: _ClassVar[int]
    PUZZLES_FIELD_NUMBER: _ClassVar[int]
    SYMBOLS_FIELD_NUMBER: _ClassVar[int]
    TURN_SECONDS_FIELD_NUMBER: _ClassVar[int]
    attempt_limit: int
    choose_seconds: int
    clues: LockClues
    crack_seconds: int
    digits: int
    distinct: bool
    host_sets: bool
    house: bool
    keypad_only: bool
    mode: LockMode
    practice: bool
    puzzles: _containers.RepeatedCompositeFieldContainer[Combination]
    symbols: int
    turn_seconds: int
    def __init__(self, digits: _Optional[int] = ..., symbols: _Optional[int] = ..., clues: _Optional[_Union[LockClues, str]] = ..., distinct: bool = ..., mode: _Optional[_Union[LockMode, str]] = ..., house: bool = ..., keypad_only: bool = ..., attempt_limit: _Optional[int] = ..., choose_seconds: _Optional[int] = ..., turn_seconds: _Optional[int] = ..., crack_seconds: _Optional[int] = ..., practice: bool = ..., host_sets: bool = ..., puzzles: _Optional[_Iterable[_Union[Combination, _Mapping]]] = ...) -> None: ...

class LockEvent(_message.Message):
    __slots__ = ["added", "allowed", "gave_up", "hinted", "keyed", "lock", "set", "tried", "turn"]
    class Added(_message.Message):
        __slots__ = ["by_house", "crackers", "digits", "symbols"]
        BY_HOUSE_FIELD_NUMBER: _ClassVar[int]
        CRACKERS_FIELD_NUMBER: _ClassVar[int]
        DIGITS_FIELD_NUMBER: _ClassVar[int]
        SYMBOLS_FIELD_NUMBER: _ClassVar[int]
        by_house: bool
        crackers: _containers.RepeatedCompositeFieldContainer[_player_pb2.Player]
        digits: int
        symbols: int
        def __init__(self, crackers: _Optional[_Iterable[_Union[_player_pb2.Player, _Mapping]]] = ..., digits: _Optional[int] = ..., symbols: _Optional[int] = ..., by_house: bool = ...) -> None: ...
    class Allowed(_message.Message):
        __slots__ = ["attempts", "cracker"]
        ATTEMPTS_FIELD_NUMBER: _ClassVar[int]
        CRACKER_FIELD_NUMBER: _ClassVar[int]
        attempts: int
        cracker: _player_pb2.Player
        def __init__(self, cracker: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., attempts: _Optional[int] = ...) -> None: ...
    class GaveUp(_message.Message):
        __slots__ = ["out_of_time"]
        OUT_OF_TIME_FIELD_NUMBER: _ClassVar[int]
        out_of_time: bool
        def __init__(self, out_of_time: bool = ...) -> None: ...
    class Hinted(_message.Message):
        __slots__ = ["ruled_out"]
        RULED_OUT_FIELD_NUMBER: _ClassVar[int]
        ruled_out: int
        def __init__(self, ruled_out: _Optional[int] = ...) -> None: ...
    class Keyed(_message.Message):
        __slots__ = ["keypad"]
        KEYPAD_FIELD_NUMBER: _ClassVar[int]
        keypad: _containers.RepeatedScalarFieldContainer[int]
        def __init__(self, keypad: _Optional[_Iterable[int]] = ...) -> None: ...
    class Set(_message.Message):
        __slots__ = ["commitment"]
        COMMITMENT_FIELD_NUMBER: _ClassVar[int]
        commitment: str
        def __init__(self, commitment: _Optional[str] = ...) -> None: ...
    class Tried(_message.Message):
        __slots__ = ["attempts", "batch", "from_keypad", "frozen", "guess", "opened"]
        ATTEMPTS_FIELD_NUMBER: _ClassVar[int]
        BATCH_FIELD_NUMBER: _ClassVar[int]
        FROM_KEYPAD_FIELD_NUMBER: _ClassVar[int]
        FROZEN_FIELD_NUMBER: _ClassVar[int]
        GUESS_FIELD_NUMBER: _ClassVar[int]
        OPENED_FIELD_NUMBER: _ClassVar[int]
        attempts: int
        batch: int
        from_keypad: bool
        frozen: bool
        guess: LockGuess
        opened: bool
        def __init__(self, attempts: _Optional[int] = ..., opened: bool = ..., frozen: bool = ..., guess: _Optional[_Union[LockGuess, _Mapping]] = ..., from_keypad: bool = ..., batch: _Optional[int] = ...) -> None: ...
    class Turn(_message.Message):
        __slots__ = []
        def __init__(self) -> None: ...
    ADDED_FIELD_NUMBER: _ClassVar[int]
    ALLOWED_FIELD_NUMBER: _ClassVar[int]
    GAVE_UP_FIELD_NUMBER: _ClassVar[int]
    HINTED_FIELD_NUMBER: _ClassVar[int]
    KEYED_FIELD_NUMBER: _ClassVar[int]
    LOCK_FIELD_NUMBER: _ClassVar[int]
    SET_FIELD_NUMBER: _ClassVar[int]
    TRIED_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    added: LockEvent.Added
    allowed: LockEvent.Allowed
    gave_up: LockEvent.GaveUp
    hinted: LockEvent.Hinted
    keyed: LockEvent.Keyed
    lock: int
    set: LockEvent.Set
    tried: LockEvent.Tried
    turn: LockEvent.Turn
    def __init__(self, lock: _Optional[int] = ..., added: _Optional[_Union[LockEvent.Added, _Mapping]] = ..., set: _Optional[_Union[LockEvent.Set, _Mapping]] = ..., keyed: _Optional[_Union[LockEvent.Keyed, _Mapping]] = ..., tried: _Optional[_Union[LockEvent.Tried, _Mapping]] = ..., allowed: _Optional[_Union[LockEvent.Allowed, _Mapping]] = ..., gave_up: _Optional[_Union[LockEvent.GaveUp, _Mapping]] = ..., turn: _Optional[_Union[LockEvent.Turn, _Mapping]] = ..., hinted: _Optional[_Union[LockEvent.Hinted, _Mapping]] = ...) -> None: ...

class LockGuess(_message.Message):
    __slots__ = ["clues", "digits", "exact", "misplaced", "opened", "player"]
    CLUES_FIELD_NUMBER: _ClassVar[int]
    DIGITS_FIELD_NUMBER: _ClassVar[int]
    EXACT_FIELD_NUMBER: _ClassVar[int]
    MISPLACED_FIELD_NUMBER: _ClassVar[int]
    OPENED_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    clues: _containers.RepeatedScalarFieldContainer[DigitClue]
    digits: _containers.RepeatedScalarFieldContainer[int]
    exact: int
    misplaced: int
    opened: bool
    player: _player_pb2.Player
    def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., digits: _Optional[_Iterable[int]] = ..., exact: _Optional[int] = ..., misplaced: _Optional[int] = ..., opened: bool = ..., clues: _Optional[_Iterable[_Union[DigitClue, str]]] = ...) -> None: ...

class LockMark(_message.Message):
    __slots__ = ["board", "combination", "guess"]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    COMBINATION_FIELD_NUMBER: _ClassVar[int]
    GUESS_FIELD_NUMBER: _ClassVar[int]
    board: _containers.RepeatedCompositeFieldContainer[Combination]
    combination: _containers.RepeatedScalarFieldContainer[int]
    guess: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, combination: _Optional[_Iterable[int]] = ..., guess: _Optional[_Iterable[int]] = ..., board: _Optional[_Iterable[_Union[Combination, _Mapping]]] = ...) -> None: ...

class LockMove(_message.Message):
    __slots__ = ["add", "allow", "attempt", "batch", "choose", "clear", "enter", "give_up", "hint", "lock", "try_open"]
    class Add(_message.Message):
        __slots__ = ["combination", "count", "digits", "symbols"]
        COMBINATION_FIELD_NUMBER: _ClassVar[int]
        COUNT_FIELD_NUMBER: _ClassVar[int]
        DIGITS_FIELD_NUMBER: _ClassVar[int]
        SYMBOLS_FIELD_NUMBER: _ClassVar[int]
        combination: Combination
        count: int
        digits: int
        symbols: int
        def __init__(self, count: _Optional[int] = ..., digits: _Optional[int] = ..., symbols: _Optional[int] = ..., combination: _Optional[_Union[Combination, _Mapping]] = ...) -> None: ...
    class Allow(_message.Message):
        __slots__ = ["attempts", "player"]
        ATTEMPTS_FIELD_NUMBER: _ClassVar[int]
        PLAYER_FIELD_NUMBER: _ClassVar[int]
        attempts: int
        player: str
        def __init__(self, player: _Optional[str] = ..., attempts: _Optional[int] = ...) -> None: ...
    class Batch(_message.Message):
        __slots__ = ["digits"]
        DIGITS_FIELD_NUMBER: _ClassVar[int]
        digits: _containers.RepeatedScalarFieldContainer[int]
        def __init__(self, digits: _Optional[_Iterable[int]] = ...) -> None: ...
    class ClearKeys(_message.Message):
        __slots__ = []
        def __init__(self) -> None: ...
    class GiveUp(_message.Message):
        __slots__ = []
        def __init__(self) -> None: ...
    class Hint(_message.Message):
        __slots__ = []
        def __init__(self) -> None: ...
    class TryOpen(_message.Message):
        __slots__ = []
        def __init__(self) -> None: ...
    ADD_FIELD_NUMBER: _ClassVar[int]
    ALLOW_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    BATCH_FIELD_NUMBER: _ClassVar[int]
    CHOOSE_FIELD_NUMBER: _ClassVar[int]
    CLEAR_FIELD_NUMBER: _ClassVar[int]
    ENTER_FIELD_NUMBER: _ClassVar[int]
    GIVE_UP_FIELD_NUMBER: _ClassVar[int]
    HINT_FIELD_NUMBER: _ClassVar[int]
    LOCK_FIELD_NUMBER: _ClassVar[int]
    TRY_OPEN_FIELD_NUMBER: _ClassVar[int]
    add: LockMove.Add
    allow: LockMove.Allow
    attempt: Combination
    batch: LockMove.Batch
    choose: Combination
    clear: LockMove.ClearKeys
    enter: int
    give_up: LockMove.GiveUp
    hint: LockMove.Hint
    lock: int
    try_open: LockMove.TryOpen
    def __init__(self, lock: _Optional[int] = ..., choose: _Optional[_Union[Combination, _Mapping]] = ..., attempt: _Optional[_Union[Combination, _Mapping]] = ..., clear: _Optional[_Union[LockMove.ClearKeys, _Mapping]] = ..., enter: _Optional[int] = ..., try_open: _Optional[_Union[LockMove.TryOpen, _Mapping]] = ..., give_up: _Optional[_Union[LockMove.GiveUp, _Mapping]] = ..., allow: _Optional[_Union[LockMove.Allow, _Mapping]] = ..., add: _Optional[_Union[LockMove.Add, _Mapping]] = ..., batch: _Optional[_Union[LockMove.Batch, _Mapping]] = ..., hint: _Optional[_Union[LockMove.Hint, _Mapping]] = ...) -> None: ...

class LockResult(_message.Message):
    __slots__ = ["attempts", "batch", "clues", "commitment", "entered", "exact", "frozen", "lock", "misplaced", "opened", "ruled_out", "salt"]
    ATTEMPTS_FIELD_NUMBER: _ClassVar[int]
    BATCH_FIELD_NUMBER: _ClassVar[int]
    CLUES_FIELD_NUMBER: _ClassVar[int]
    COMMITMENT_FIELD_NUMBER: _ClassVar[int]
    ENTERED_FIELD_NUMBER: _ClassVar[int]
    EXACT_FIELD_NUMBER: _ClassVar[int]
    FROZEN_FIELD_NUMBER: _ClassVar[int]
    LOCK_FIELD_NUMBER: _ClassVar[int]
    MISPLACED_FIELD_NUMBER: _ClassVar[int]
    OPENED_FIELD_NUMBER: _ClassVar[int]
    RULED_OUT_FIELD_NUMBER: _ClassVar[int]
    SALT_FIELD_NUMBER: _ClassVar[int]
    attempts: int
    batch: int
    clues: _containers.RepeatedScalarFieldContainer[DigitClue]
    commitment: str
    entered: int
    exact: int
    frozen: bool
    lock: int
    misplaced: int
    opened: bool
    ruled_out: int
    salt: str
    def __init__(self, opened: bool = ..., attempts: _Optional[int] = ..., exact: _Optional[int] = ..., misplaced: _Optional[int] = ..., entered: _Optional[int] = ..., frozen: bool = ..., lock: _Optional[int] = ..., batch: _Optional[int] = ..., commitment: _Optional[str] = ..., salt: _Optional[str] = ..., ruled_out: _Optional[int] = ..., clues: _Optional[_Iterable[_Union[DigitClue, str]]] = ...) -> None: ...

class LockReveal(_message.Message):
    __slots__ = ["locks"]
    class Entry(_message.Message):
        __slots__ = ["commitment", "crackers", "digits", "guesses", "number", "salt", "setter"]
        COMMITMENT_FIELD_NUMBER: _ClassVar[int]
        CRACKERS_FIELD_NUMBER: _ClassVar[int]
        DIGITS_FIELD_NUMBER: _ClassVar[int]
        GUESSES_FIELD_NUMBER: _ClassVar[int]
        NUMBER_FIELD_NUMBER: _ClassVar[int]
        SALT_FIELD_NUMBER: _ClassVar[int]
        SETTER_FIELD_NUMBER: _ClassVar[int]
        commitment: str
        crackers: _containers.RepeatedCompositeFieldContainer[Cracker]
        digits: _containers.RepeatedScalarFieldContainer[int]
        guesses: _containers.RepeatedCompositeFieldContainer[LockGuess]
        number: int
        salt: str
        setter: _player_pb2.Player
        def __init__(self, number: _Optional[int] = ..., setter: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., digits: _Optional[_Iterable[int]] = ..., salt: _Optional[str] = ..., commitment: _Optional[str] = ..., crackers: _Optional[_Iterable[_Union[Cracker, _Mapping]]] = ..., guesses: _Optional[_Iterable[_Union[LockGuess, _Mapping]]] = ...) -> None: ...
    LOCKS_FIELD_NUMBER: _ClassVar[int]
    locks: _containers.RepeatedCompositeFieldContainer[LockReveal.Entry]
    def __init__(self, locks: _Optional[_Iterable[_Union[LockReveal.Entry, _Mapping]]] = ...) -> None: ...

class LockView(_message.Message):
    __slots__ = ["lock_count", "locks", "own_lock", "task", "turn", "waiting"]
    LOCKS_FIELD_NUMBER: _ClassVar[int]
    LOCK_COUNT_FIELD_NUMBER: _ClassVar[int]
    OWN_LOCK_FIELD_NUMBER: _ClassVar[int]
    TASK_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    WAITING_FIELD_NUMBER: _ClassVar[int]
    lock_count: int
    locks: _containers.RepeatedCompositeFieldContainer[Lock]
    own_lock: int
    task: LockTask
    turn: _player_pb2.Player
    waiting: _containers.RepeatedCompositeFieldContainer[_player_pb2.Player]
    def __init__(self, task: _Optional[_Union[LockTask, str]] = ..., locks: _Optional[_Iterable[_Union[Lock, _Mapping]]] = ..., own_lock: _Optional[int] = ..., turn: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., waiting: _Optional[_Iterable[_Union[_player_pb2.Player, _Mapping]]] = ..., lock_count: _Optional[int] = ...) -> None: ...

class LockClues(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []

class DigitClue(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []

class LockMode(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []

class CrackerState(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []

class LockTask(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []
