from parlour.v1 import countdown_pb2 as _countdown_pb2
from parlour.v1 import lock_pb2 as _lock_pb2
from parlour.v1 import number_pb2 as _number_pb2
from parlour.v1 import player_pb2 as _player_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

CHAT_MODE_BETWEEN_ROUNDS: ChatMode
CHAT_MODE_OFF: ChatMode
CHAT_MODE_ON: ChatMode
CHAT_MODE_UNSPECIFIED: ChatMode
DESCRIPTOR: _descriptor.FileDescriptor
GAME_COUNTDOWN: Game
GAME_LOCK: Game
GAME_NUMBER: Game
GAME_UNSPECIFIED: Game
PRESENCE_AWAY: Presence
PRESENCE_DISCONNECTED: Presence
PRESENCE_HERE: Presence
PRESENCE_UNSPECIFIED: Presence
ROOM_KIND_ASSIGNMENT: RoomKind
ROOM_KIND_DAILY: RoomKind
ROOM_KIND_GROUP: RoomKind
ROOM_KIND_OPEN: RoomKind
ROOM_KIND_QUICK_MATCH: RoomKind
ROOM_KIND_TOURNAMENT: RoomKind
ROOM_KIND_TRAINING: RoomKind
ROOM_KIND_UNSPECIFIED: RoomKind
ROOM_PHASE_BETWEEN_ROUNDS: RoomPhase
ROOM_PHASE_CLOSED: RoomPhase
ROOM_PHASE_LOBBY: RoomPhase
ROOM_PHASE_MATCH_OVER: RoomPhase
ROOM_PHASE_ROUND: RoomPhase
ROOM_PHASE_UNSPECIFIED: RoomPhase
VOID_REASON_KEY_LOST: VoidReason
VOID_REASON_LISTS_NOT_ANSWERED: VoidReason
VOID_REASON_LOCK_NOT_SET: VoidReason
VOID_REASON_NOT_DEALT: VoidReason
VOID_REASON_NO_NUMBER_FITS: VoidReason
VOID_REASON_NUMBER_NOT_CHOSEN: VoidReason
VOID_REASON_THINKER_DID_NOT_ANSWER: VoidReason
VOID_REASON_UNSPECIFIED: VoidReason

class Arrangement(_message.Message):
    __slots__ = ["assignment", "daily", "organiser", "puzzles_before", "tournament", "training", "wait_seconds", "withholds_solutions"]
    ASSIGNMENT_FIELD_NUMBER: _ClassVar[int]
    DAILY_FIELD_NUMBER: _ClassVar[int]
    ORGANISER_FIELD_NUMBER: _ClassVar[int]
    PUZZLES_BEFORE_FIELD_NUMBER: _ClassVar[int]
    TOURNAMENT_FIELD_NUMBER: _ClassVar[int]
    TRAINING_FIELD_NUMBER: _ClassVar[int]
    WAIT_SECONDS_FIELD_NUMBER: _ClassVar[int]
    WITHHOLDS_SOLUTIONS_FIELD_NUMBER: _ClassVar[int]
    assignment: str
    daily: str
    organiser: str
    puzzles_before: int
    tournament: str
    training: bool
    wait_seconds: int
    withholds_solutions: bool
    def __init__(self, tournament: _Optional[str] = ..., training: bool = ..., daily: _Optional[str] = ..., assignment: _Optional[str] = ..., puzzles_before: _Optional[int] = ..., withholds_solutions: bool = ..., organiser: _Optional[str] = ..., wait_seconds: _Optional[int] = ...) -> None: ...

class AskedOptions(_message.Message):
    __slots__ = ["config", "one_device", "preset"]
    CONFIG_FIELD_NUMBER: _ClassVar[int]
    ONE_DEVICE_FIELD_NUMBER: _ClassVar[int]
    PRESET_FIELD_NUMBER: _ClassVar[int]
    config: RoomConfig
    one_device: bool
    preset: str
    def __init__(self, config: _Optional[_Union[RoomConfig, _Mapping]] = ..., preset: _Optional[str] = ..., one_device: bool = ...) -> None: ...

class Handicap(_message.Message):
    __slots__ = ["attempts", "level", "seconds"]
    ATTEMPTS_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    SECONDS_FIELD_NUMBER: _ClassVar[int]
    attempts: int
    level: int
    seconds: int
    def __init__(self, attempts: _Optional[int] = ..., seconds: _Optional[int] = ..., level: _Optional[int] = ...) -> None: ...

class HiddenOptions(_message.Message):
    __slots__ = ["puzzles", "seed"]
    PUZZLES_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    puzzles: int
    seed: bool
    def __init__(self, seed: bool = ..., puzzles: _Optional[int] = ...) -> None: ...

class MatchResult(_message.Message):
    __slots__ = ["corrected", "ended_early", "forfeited", "game", "host", "match", "only_forfeits_rated", "rated", "scores", "started_revision", "teams", "winners"]
    CORRECTED_FIELD_NUMBER: _ClassVar[int]
    ENDED_EARLY_FIELD_NUMBER: _ClassVar[int]
    FORFEITED_FIELD_NUMBER: _ClassVar[int]
    GAME_FIELD_NUMBER: _ClassVar[int]
    HOST_FIELD_NUMBER: _ClassVar[int]
    MATCH_FIELD_NUMBER: _ClassVar[int]
    ONLY_FORFEITS_RATED_FIELD_NUMBER: _ClassVar[int]
    RATED_FIELD_NUMBER: _ClassVar[int]
    SCORES_FIELD_NUMBER: _ClassVar[int]
    STARTED_REVISION_FIELD_NUMBER: _ClassVar[int]
    TEAMS_FIELD_NUMBER: _ClassVar[int]
    WINNERS_FIELD_NUMBER: _ClassVar[int]
    corrected: bool
    ended_early: bool
    forfeited: _containers.RepeatedCompositeFieldContainer[_player_pb2.Player]
    game: Game
    host: _player_pb2.Player
    match: int
    only_forfeits_rated: bool
    rated: _containers.RepeatedCompositeFieldContainer[_player_pb2.Player]
    scores: _containers.RepeatedCompositeFieldContainer[Score]
    started_revision: int
    teams: _containers.RepeatedCompositeFieldContainer[Team]
    winners: _containers.RepeatedCompositeFieldContainer[_player_pb2.Player]
    def __init__(self, scores: _Optional[_Iterable[_Union[Score, _Mapping]]] = ..., winners: _Optional[_Iterable[_Union[_player_pb2.Player, _Mapping]]] = ..., match: _Optional[int] = ..., game: _Optional[_Union[Game, str]] = ..., started_revision: _Optional[int] = ..., ended_early: bool = ..., rated: _Optional[_Iterable[_Union[_player_pb2.Player, _Mapping]]] = ..., forfeited: _Optional[_Iterable[_Union[_player_pb2.Player, _Mapping]]] = ..., only_forfeits_rated: bool = ..., teams: _Optional[_Iterable[_Union[Team, _Mapping]]] = ..., host: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., corrected: bool = ...) -> None: ...

class Room(_message.Message):
    __slots__ = ["arrangement", "asked", "closed_to_newcomers", "code", "config", "countdown", "departed", "group", "host", "id", "in_charge", "kind", "lock", "match", "match_result", "match_round", "match_rounds", "may_go_on", "may_host", "muted", "number", "password_protected", "paused", "phase", "policy", "private", "quick_match", "real_names", "removed", "revision", "role", "round", "round_result", "seats", "spectators", "teams", "time_left_ms", "waiting"]
    ARRANGEMENT_FIELD_NUMBER: _ClassVar[int]
    ASKED_FIELD_NUMBER: _ClassVar[int]
    CLOSED_TO_NEWCOMERS_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    CONFIG_FIELD_NUMBER: _ClassVar[int]
    COUNTDOWN_FIELD_NUMBER: _ClassVar[int]
    DEPARTED_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    HOST_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    IN_CHARGE_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    LOCK_FIELD_NUMBER: _ClassVar[int]
    MATCH_FIELD_NUMBER: _ClassVar[int]
    MATCH_RESULT_FIELD_NUMBER: _ClassVar[int]
    MATCH_ROUNDS_FIELD_NUMBER: _ClassVar[int]
    MATCH_ROUND_FIELD_NUMBER: _ClassVar[int]
    MAY_GO_ON_FIELD_NUMBER: _ClassVar[int]
    MAY_HOST_FIELD_NUMBER: _ClassVar[int]
    MUTED_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    PASSWORD_PROTECTED_FIELD_NUMBER: _ClassVar[int]
    PAUSED_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    POLICY_FIELD_NUMBER: _ClassVar[int]
    PRIVATE_FIELD_NUMBER: _ClassVar[int]
    QUICK_MATCH_FIELD_NUMBER: _ClassVar[int]
    REAL_NAMES_FIELD_NUMBER: _ClassVar[int]
    REMOVED_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    ROLE_FIELD_NUMBER: _ClassVar[int]
    ROUND_FIELD_NUMBER: _ClassVar[int]
    ROUND_RESULT_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    SPECTATORS_FIELD_NUMBER: _ClassVar[int]
    TEAMS_FIELD_NUMBER: _ClassVar[int]
    TIME_LEFT_MS_FIELD_NUMBER: _ClassVar[int]
    WAITING_FIELD_NUMBER: _ClassVar[int]
    arrangement: Arrangement
    asked: AskedOptions
    closed_to_newcomers: bool
    code: str
    config: RoomConfig
    countdown: _countdown_pb2.CountdownView
    departed: _containers.RepeatedCompositeFieldContainer[_player_pb2.Player]
    group: str
    host: _player_pb2.Player
    id: str
    in_charge: bool
    kind: RoomKind
    lock: _lock_pb2.LockView
    match: int
    match_result: MatchResult
    match_round: int
    match_rounds: int
    may_go_on: bool
    may_host: bool
    muted: _containers.RepeatedCompositeFieldContainer[_player_pb2.Player]
    number: _number_pb2.NumberView
    password_protected: bool
    paused: bool
    phase: RoomPhase
    policy: RoomPolicy
    private: bool
    quick_match: bool
    real_names: _containers.RepeatedCompositeFieldContainer[_player_pb2.Player]
    removed: _containers.RepeatedCompositeFieldContainer[_player_pb2.Player]
    revision: int
    role: _player_pb2.GroupRole
    round: int
    round_result: RoundResult
    seats: _containers.RepeatedCompositeFieldContainer[Seat]
    spectators: _containers.RepeatedCompositeFieldContainer[_player_pb2.Player]
    teams: _containers.RepeatedCompositeFieldContainer[Team]
    time_left_ms: int
    waiting: _containers.RepeatedCompositeFieldContainer[_player_pb2.Player]
    def __init__(self, id: _Optional[str] = ..., code: _Optional[str] = ..., revision: _Optional[int] = ..., config: _Optional[_Union[RoomConfig, _Mapping]] = ..., phase: _Optional[_Union[RoomPhase, str]] = ..., host: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., seats: _Optional[_Iterable[_Union[Seat, _Mapping]]] = ..., spectators: _Optional[_Iterable[_Union[_player_pb2.Player, _Mapping]]] = ..., match: _Optional[int] = ..., round: _Optional[int] = ..., match_round: _Optional[int] = ..., match_rounds: _Optional[int] = ..., time_left_ms: _Optional[int] = ..., round_result: _Optional[_Union[RoundResult, _Mapping]] = ..., match_result: _Optional[_Union[MatchResult, _Mapping]] = ..., private: bool = ..., password_protected: bool = ..., paused: bool = ..., closed_to_newcomers: bool = ..., quick_match: bool = ..., policy: _Optional[_Union[RoomPolicy, _Mapping]] = ..., teams: _Optional[_Iterable[_Union[Team, _Mapping]]] = ..., waiting: _Optional[_Iterable[_Union[_player_pb2.Player, _Mapping]]] = ..., muted: _Optional[_Iterable[_Union[_player_pb2.Player, _Mapping]]] = ..., group: _Optional[str] = ..., arrangement: _Optional[_Union[Arrangement, _Mapping]] = ..., kind: _Optional[_Union[RoomKind, str]] = ..., may_host: bool = ..., role: _Optional[_Union[_player_pb2.GroupRole, str]] = ..., in_charge: bool = ..., real_names: _Optional[_Iterable[_Union[_player_pb2.Player, _Mapping]]] = ..., departed: _Optional[_Iterable[_Union[_player_pb2.Player, _Mapping]]] = ..., removed: _Optional[_Iterable[_Union[_player_pb2.Player, _Mapping]]] = ..., may_go_on: bool = ..., asked: _Optional[_Union[AskedOptions, _Mapping]] = ..., lock: _Optional[_Union[_lock_pb2.LockView, _Mapping]] = ..., number: _Optional[_Union[_number_pb2.NumberView, _Mapping]] = ..., countdown: _Optional[_Union[_countdown_pb2.CountdownView, _Mapping]] = ...) -> None: ...

class RoomConfig(_message.Message):
    __slots__ = ["clocks", "countdown", "for_children", "hidden", "hints", "lock", "number", "pause_seconds", "rounds", "seats", "seed", "teams", "title", "wait_for_host"]
    CLOCKS_FIELD_NUMBER: _ClassVar[int]
    COUNTDOWN_FIELD_NUMBER: _ClassVar[int]
    FOR_CHILDREN_FIELD_NUMBER: _ClassVar[int]
    HIDDEN_FIELD_NUMBER: _ClassVar[int]
    HINTS_FIELD_NUMBER: _ClassVar[int]
    LOCK_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    PAUSE_SECONDS_FIELD_NUMBER: _ClassVar[int]
    ROUNDS_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    TEAMS_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    WAIT_FOR_HOST_FIELD_NUMBER: _ClassVar[int]
    clocks: bool
    countdown: _countdown_pb2.CountdownConfig
    for_children: bool
    hidden: HiddenOptions
    hints: bool
    lock: _lock_pb2.LockConfig
    number: _number_pb2.NumberConfig
    pause_seconds: int
    rounds: int
    seats: int
    seed: int
    teams: int
    title: str
    wait_for_host: bool
    def __init__(self, rounds: _Optional[int] = ..., seats: _Optional[int] = ..., clocks: bool = ..., pause_seconds: _Optional[int] = ..., wait_for_host: bool = ..., teams: _Optional[int] = ..., hints: bool = ..., seed: _Optional[int] = ..., hidden: _Optional[_Union[HiddenOptions, _Mapping]] = ..., for_children: bool = ..., title: _Optional[str] = ..., lock: _Optional[_Union[_lock_pb2.LockConfig, _Mapping]] = ..., number: _Optional[_Union[_number_pb2.NumberConfig, _Mapping]] = ..., countdown: _Optional[_Union[_countdown_pb2.CountdownConfig, _Mapping]] = ...) -> None: ...

class RoomPolicy(_message.Message):
    __slots__ = ["approve_newcomers", "chat", "generated_names", "language", "members_only"]
    APPROVE_NEWCOMERS_FIELD_NUMBER: _ClassVar[int]
    CHAT_FIELD_NUMBER: _ClassVar[int]
    GENERATED_NAMES_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    MEMBERS_ONLY_FIELD_NUMBER: _ClassVar[int]
    approve_newcomers: bool
    chat: ChatMode
    generated_names: bool
    language: str
    members_only: bool
    def __init__(self, chat: _Optional[_Union[ChatMode, str]] = ..., approve_newcomers: bool = ..., generated_names: bool = ..., members_only: bool = ..., language: _Optional[str] = ...) -> None: ...

class RoundResult(_message.Message):
    __slots__ = ["countdown", "hinted", "lock", "number", "round", "scores", "void_cause", "void_reason", "withheld"]
    COUNTDOWN_FIELD_NUMBER: _ClassVar[int]
    HINTED_FIELD_NUMBER: _ClassVar[int]
    LOCK_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    ROUND_FIELD_NUMBER: _ClassVar[int]
    SCORES_FIELD_NUMBER: _ClassVar[int]
    VOID_CAUSE_FIELD_NUMBER: _ClassVar[int]
    VOID_REASON_FIELD_NUMBER: _ClassVar[int]
    WITHHELD_FIELD_NUMBER: _ClassVar[int]
    countdown: _countdown_pb2.CountdownReveal
    hinted: _containers.RepeatedCompositeFieldContainer[_player_pb2.Player]
    lock: _lock_pb2.LockReveal
    number: _number_pb2.NumberReveal
    round: int
    scores: _containers.RepeatedCompositeFieldContainer[Score]
    void_cause: str
    void_reason: VoidReason
    withheld: bool
    def __init__(self, round: _Optional[int] = ..., scores: _Optional[_Iterable[_Union[Score, _Mapping]]] = ..., void_reason: _Optional[_Union[VoidReason, str]] = ..., void_cause: _Optional[str] = ..., hinted: _Optional[_Iterable[_Union[_player_pb2.Player, _Mapping]]] = ..., withheld: bool = ..., lock: _Optional[_Union[_lock_pb2.LockReveal, _Mapping]] = ..., number: _Optional[_Union[_number_pb2.NumberReveal, _Mapping]] = ..., countdown: _Optional[_Union[_countdown_pb2.CountdownReveal, _Mapping]] = ...) -> None: ...

class Score(_message.Message):
    __slots__ = ["player", "points"]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    player: _player_pb2.Player
    points: int
    def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., points: _Optional[int] = ...) -> None: ...

class Seat(_message.Message):
    __slots__ = ["awaited", "colour", "guest", "handicap", "player", "presence", "score", "skipped", "team", "wants_rematch", "wins"]
    AWAITED_FIELD_NUMBER: _ClassVar[int]
    COLOUR_FIELD_NUMBER: _ClassVar[int]
    GUEST_FIELD_NUMBER: _ClassVar[int]
    HANDICAP_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    PRESENCE_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    SKIPPED_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    WANTS_REMATCH_FIELD_NUMBER: _ClassVar[int]
    WINS_FIELD_NUMBER: _ClassVar[int]
    awaited: bool
    colour: int
    guest: bool
    handicap: Handicap
    player: _player_pb2.Player
    presence: Presence
    score: int
    skipped: bool
    team: int
    wants_rematch: bool
    wins: int
    def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., score: _Optional[int] = ..., presence: _Optional[_Union[Presence, str]] = ..., team: _Optional[int] = ..., handicap: _Optional[_Union[Handicap, _Mapping]] = ..., awaited: bool = ..., guest: bool = ..., wants_rematch: bool = ..., skipped: bool = ..., wins: _Optional[int] = ..., colour: _Optional[int] = ...) -> None: ...

class Team(_message.Message):
    __slots__ = ["name", "number", "points"]
    NAME_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    name: str
    number: int
    points: float
    def __init__(self, number: _Optional[int] = ..., name: _Optional[str] = ..., points: _Optional[float] = ...) -> None: ...

class Game(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []

class ChatMode(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []

class RoomKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []

class RoomPhase(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []

class Presence(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []

class VoidReason(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []
