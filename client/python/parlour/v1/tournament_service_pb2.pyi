from parlour.v1 import player_pb2 as _player_pb2
from parlour.v1 import room_pb2 as _room_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor
PAIRING_RESULT_BOTH_LOST: PairingResult
PAIRING_RESULT_DRAW: PairingResult
PAIRING_RESULT_FIRST_WON: PairingResult
PAIRING_RESULT_SECOND_WON: PairingResult
PAIRING_RESULT_UNSPECIFIED: PairingResult
TOURNAMENT_FORMAT_KNOCKOUT: TournamentFormat
TOURNAMENT_FORMAT_ROUND_ROBIN: TournamentFormat
TOURNAMENT_FORMAT_SWISS: TournamentFormat
TOURNAMENT_FORMAT_UNSPECIFIED: TournamentFormat
TOURNAMENT_PHASE_ENTERING: TournamentPhase
TOURNAMENT_PHASE_FINISHED: TournamentPhase
TOURNAMENT_PHASE_PAUSED: TournamentPhase
TOURNAMENT_PHASE_PLAYING: TournamentPhase
TOURNAMENT_PHASE_UNSPECIFIED: TournamentPhase

class CreateTournamentRequest(_message.Message):
    __slots__ = ["options", "request_id"]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    options: TournamentOptions
    request_id: str
    def __init__(self, options: _Optional[_Union[TournamentOptions, _Mapping]] = ..., request_id: _Optional[str] = ...) -> None: ...

class CreateTournamentResponse(_message.Message):
    __slots__ = ["key", "tournament"]
    KEY_FIELD_NUMBER: _ClassVar[int]
    TOURNAMENT_FIELD_NUMBER: _ClassVar[int]
    key: _player_pb2.OrganiserKey
    tournament: Tournament
    def __init__(self, tournament: _Optional[_Union[Tournament, _Mapping]] = ..., key: _Optional[_Union[_player_pb2.OrganiserKey, _Mapping]] = ...) -> None: ...

class EnterTournamentRequest(_message.Message):
    __slots__ = ["tournament"]
    TOURNAMENT_FIELD_NUMBER: _ClassVar[int]
    tournament: str
    def __init__(self, tournament: _Optional[str] = ...) -> None: ...

class EnterTournamentResponse(_message.Message):
    __slots__ = ["tournament"]
    TOURNAMENT_FIELD_NUMBER: _ClassVar[int]
    tournament: Tournament
    def __init__(self, tournament: _Optional[_Union[Tournament, _Mapping]] = ...) -> None: ...

class Entrant(_message.Message):
    __slots__ = ["absent", "draws", "losses", "mean_attempts", "mean_seconds", "player", "points", "rank", "score", "tie_break", "wins", "withdrawn"]
    ABSENT_FIELD_NUMBER: _ClassVar[int]
    DRAWS_FIELD_NUMBER: _ClassVar[int]
    LOSSES_FIELD_NUMBER: _ClassVar[int]
    MEAN_ATTEMPTS_FIELD_NUMBER: _ClassVar[int]
    MEAN_SECONDS_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    RANK_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    TIE_BREAK_FIELD_NUMBER: _ClassVar[int]
    WINS_FIELD_NUMBER: _ClassVar[int]
    WITHDRAWN_FIELD_NUMBER: _ClassVar[int]
    absent: bool
    draws: int
    losses: int
    mean_attempts: float
    mean_seconds: float
    player: _player_pb2.Player
    points: int
    rank: int
    score: float
    tie_break: float
    wins: int
    withdrawn: bool
    def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., withdrawn: bool = ..., absent: bool = ..., rank: _Optional[int] = ..., score: _Optional[float] = ..., tie_break: _Optional[float] = ..., wins: _Optional[int] = ..., draws: _Optional[int] = ..., losses: _Optional[int] = ..., points: _Optional[int] = ..., mean_attempts: _Optional[float] = ..., mean_seconds: _Optional[float] = ...) -> None: ...

class GetTournamentRequest(_message.Message):
    __slots__ = ["brief", "csv", "tournament"]
    BRIEF_FIELD_NUMBER: _ClassVar[int]
    CSV_FIELD_NUMBER: _ClassVar[int]
    TOURNAMENT_FIELD_NUMBER: _ClassVar[int]
    brief: bool
    csv: bool
    tournament: str
    def __init__(self, tournament: _Optional[str] = ..., brief: bool = ..., csv: bool = ...) -> None: ...

class GetTournamentResponse(_message.Message):
    __slots__ = ["csv", "tournament", "your_room"]
    CSV_FIELD_NUMBER: _ClassVar[int]
    TOURNAMENT_FIELD_NUMBER: _ClassVar[int]
    YOUR_ROOM_FIELD_NUMBER: _ClassVar[int]
    csv: bytes
    tournament: Tournament
    your_room: str
    def __init__(self, tournament: _Optional[_Union[Tournament, _Mapping]] = ..., your_room: _Optional[str] = ..., csv: _Optional[bytes] = ...) -> None: ...

class ListTournamentsRequest(_message.Message):
    __slots__ = []
    def __init__(self) -> None: ...

class ListTournamentsResponse(_message.Message):
    __slots__ = ["tournaments"]
    TOURNAMENTS_FIELD_NUMBER: _ClassVar[int]
    tournaments: _containers.RepeatedCompositeFieldContainer[Tournament]
    def __init__(self, tournaments: _Optional[_Iterable[_Union[Tournament, _Mapping]]] = ...) -> None: ...

class Pairing(_message.Message):
    __slots__ = ["corrected", "result", "room_id", "sides", "walkover"]
    class Side(_message.Message):
        __slots__ = ["attempt_rounds", "attempts", "entrant", "points", "time_ms", "timed_rounds"]
        ATTEMPTS_FIELD_NUMBER: _ClassVar[int]
        ATTEMPT_ROUNDS_FIELD_NUMBER: _ClassVar[int]
        ENTRANT_FIELD_NUMBER: _ClassVar[int]
        POINTS_FIELD_NUMBER: _ClassVar[int]
        TIMED_ROUNDS_FIELD_NUMBER: _ClassVar[int]
        TIME_MS_FIELD_NUMBER: _ClassVar[int]
        attempt_rounds: int
        attempts: int
        entrant: int
        points: int
        time_ms: int
        timed_rounds: int
        def __init__(self, entrant: _Optional[int] = ..., points: _Optional[int] = ..., attempts: _Optional[int] = ..., attempt_rounds: _Optional[int] = ..., time_ms: _Optional[int] = ..., timed_rounds: _Optional[int] = ...) -> None: ...
    CORRECTED_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    ROOM_ID_FIELD_NUMBER: _ClassVar[int]
    SIDES_FIELD_NUMBER: _ClassVar[int]
    WALKOVER_FIELD_NUMBER: _ClassVar[int]
    corrected: bool
    result: PairingResult
    room_id: str
    sides: _containers.RepeatedCompositeFieldContainer[Pairing.Side]
    walkover: bool
    def __init__(self, sides: _Optional[_Iterable[_Union[Pairing.Side, _Mapping]]] = ..., result: _Optional[_Union[PairingResult, str]] = ..., room_id: _Optional[str] = ..., walkover: bool = ..., corrected: bool = ...) -> None: ...

class Tournament(_message.Message):
    __slots__ = ["code", "entrants", "may_organise", "next_round_unix_time_ms", "options", "organiser", "phase", "planned_rounds", "rounds"]
    CODE_FIELD_NUMBER: _ClassVar[int]
    ENTRANTS_FIELD_NUMBER: _ClassVar[int]
    MAY_ORGANISE_FIELD_NUMBER: _ClassVar[int]
    NEXT_ROUND_UNIX_TIME_MS_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    ORGANISER_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    PLANNED_ROUNDS_FIELD_NUMBER: _ClassVar[int]
    ROUNDS_FIELD_NUMBER: _ClassVar[int]
    code: str
    entrants: _containers.RepeatedCompositeFieldContainer[Entrant]
    may_organise: bool
    next_round_unix_time_ms: int
    options: TournamentOptions
    organiser: _player_pb2.Player
    phase: TournamentPhase
    planned_rounds: int
    rounds: _containers.RepeatedCompositeFieldContainer[TournamentRound]
    def __init__(self, code: _Optional[str] = ..., options: _Optional[_Union[TournamentOptions, _Mapping]] = ..., organiser: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., phase: _Optional[_Union[TournamentPhase, str]] = ..., entrants: _Optional[_Iterable[_Union[Entrant, _Mapping]]] = ..., rounds: _Optional[_Iterable[_Union[TournamentRound, _Mapping]]] = ..., planned_rounds: _Optional[int] = ..., next_round_unix_time_ms: _Optional[int] = ..., may_organise: bool = ...) -> None: ...

class TournamentOptions(_message.Message):
    __slots__ = ["break_seconds", "config", "format", "group", "name", "swiss_rounds", "wait_seconds"]
    BREAK_SECONDS_FIELD_NUMBER: _ClassVar[int]
    CONFIG_FIELD_NUMBER: _ClassVar[int]
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    SWISS_ROUNDS_FIELD_NUMBER: _ClassVar[int]
    WAIT_SECONDS_FIELD_NUMBER: _ClassVar[int]
    break_seconds: int
    config: _room_pb2.RoomConfig
    format: TournamentFormat
    group: str
    name: str
    swiss_rounds: int
    wait_seconds: int
    def __init__(self, name: _Optional[str] = ..., format: _Optional[_Union[TournamentFormat, str]] = ..., config: _Optional[_Union[_room_pb2.RoomConfig, _Mapping]] = ..., group: _Optional[str] = ..., wait_seconds: _Optional[int] = ..., break_seconds: _Optional[int] = ..., swiss_rounds: _Optional[int] = ...) -> None: ...

class TournamentRound(_message.Message):
    __slots__ = ["pairings"]
    PAIRINGS_FIELD_NUMBER: _ClassVar[int]
    pairings: _containers.RepeatedCompositeFieldContainer[Pairing]
    def __init__(self, pairings: _Optional[_Iterable[_Union[Pairing, _Mapping]]] = ...) -> None: ...

class UpdateTournamentRequest(_message.Message):
    __slots__ = ["correct", "phase", "tournament", "withdraw"]
    class Correction(_message.Message):
        __slots__ = ["player", "result", "round"]
        PLAYER_FIELD_NUMBER: _ClassVar[int]
        RESULT_FIELD_NUMBER: _ClassVar[int]
        ROUND_FIELD_NUMBER: _ClassVar[int]
        player: str
        result: PairingResult
        round: int
        def __init__(self, round: _Optional[int] = ..., player: _Optional[str] = ..., result: _Optional[_Union[PairingResult, str]] = ...) -> None: ...
    CORRECT_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    TOURNAMENT_FIELD_NUMBER: _ClassVar[int]
    WITHDRAW_FIELD_NUMBER: _ClassVar[int]
    correct: UpdateTournamentRequest.Correction
    phase: TournamentPhase
    tournament: str
    withdraw: str
    def __init__(self, tournament: _Optional[str] = ..., phase: _Optional[_Union[TournamentPhase, str]] = ..., withdraw: _Optional[str] = ..., correct: _Optional[_Union[UpdateTournamentRequest.Correction, _Mapping]] = ...) -> None: ...

class UpdateTournamentResponse(_message.Message):
    __slots__ = ["tournament"]
    TOURNAMENT_FIELD_NUMBER: _ClassVar[int]
    tournament: Tournament
    def __init__(self, tournament: _Optional[_Union[Tournament, _Mapping]] = ...) -> None: ...

class TournamentFormat(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []

class TournamentPhase(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []

class PairingResult(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []
