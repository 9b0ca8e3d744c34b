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
    __slots__ = ["key", "notice", "tournament"]
    KEY_FIELD_NUMBER: _ClassVar[int]
    NOTICE_FIELD_NUMBER: _ClassVar[int]
    TOURNAMENT_FIELD_NUMBER: _ClassVar[int]
    key: _player_pb2.OrganiserKey
    notice: str
    tournament: Tournament
    def __init__(self, tournament: _Optional[_Union[Tournament, _Mapping]] = ..., key: _Optional[_Union[_player_pb2.OrganiserKey, _Mapping]] = ..., notice: _Optional[str] = ...) -> None: ...

class EnterTournamentRequest(_message.Message):
    __slots__ = ["program", "tournament"]
    PROGRAM_FIELD_NUMBER: _ClassVar[int]
    TOURNAMENT_FIELD_NUMBER: _ClassVar[int]
    program: bool
    tournament: str
    def __init__(self, tournament: _Optional[str] = ..., program: bool = ...) -> None: ...

class EnterTournamentResponse(_message.Message):
    __slots__ = ["tournament"]
    TOURNAMENT_FIELD_NUMBER: _ClassVar[int]
    tournament: Tournament
    def __init__(self, tournament: _Optional[_Union[Tournament, _Mapping]] = ...) -> None: ...

class Entrant(_message.Message):
    __slots__ = ["absent", "draws", "losses", "mean_attempts", "mean_seconds", "player", "points", "rank", "score", "tie_break", "wins", "withdrawn", "withdrew_self"]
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
    WITHDREW_SELF_FIELD_NUMBER: _ClassVar[int]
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
    withdrew_self: bool
    def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., withdrawn: bool = ..., absent: bool = ..., rank: _Optional[int] = ..., score: _Optional[float] = ..., tie_break: _Optional[float] = ..., wins: _Optional[int] = ..., draws: _Optional[int] = ..., losses: _Optional[int] = ..., points: _Optional[int] = ..., mean_attempts: _Optional[float] = ..., mean_seconds: _Optional[float] = ..., withdrew_self: bool = ...) -> None: ...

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
    __slots__ = ["by_tie_break", "corrected", "in_play", "played", "result", "room_id", "sides", "walkover"]
    class Side(_message.Message):
        __slots__ = ["attempt_rounds", "attempts", "entrant", "forfeited", "points", "time_ms", "timed_rounds", "withdrew"]
        ATTEMPTS_FIELD_NUMBER: _ClassVar[int]
        ATTEMPT_ROUNDS_FIELD_NUMBER: _ClassVar[int]
        ENTRANT_FIELD_NUMBER: _ClassVar[int]
        FORFEITED_FIELD_NUMBER: _ClassVar[int]
        POINTS_FIELD_NUMBER: _ClassVar[int]
        TIMED_ROUNDS_FIELD_NUMBER: _ClassVar[int]
        TIME_MS_FIELD_NUMBER: _ClassVar[int]
        WITHDREW_FIELD_NUMBER: _ClassVar[int]
        attempt_rounds: int
        attempts: int
        entrant: int
        forfeited: bool
        points: int
        time_ms: int
        timed_rounds: int
        withdrew: bool
        def __init__(self, entrant: _Optional[int] = ..., points: _Optional[int] = ..., attempts: _Optional[int] = ..., attempt_rounds: _Optional[int] = ..., time_ms: _Optional[int] = ..., timed_rounds: _Optional[int] = ..., forfeited: bool = ..., withdrew: bool = ...) -> None: ...
    BY_TIE_BREAK_FIELD_NUMBER: _ClassVar[int]
    CORRECTED_FIELD_NUMBER: _ClassVar[int]
    IN_PLAY_FIELD_NUMBER: _ClassVar[int]
    PLAYED_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    ROOM_ID_FIELD_NUMBER: _ClassVar[int]
    SIDES_FIELD_NUMBER: _ClassVar[int]
    WALKOVER_FIELD_NUMBER: _ClassVar[int]
    by_tie_break: bool
    corrected: bool
    in_play: bool
    played: bool
    result: PairingResult
    room_id: str
    sides: _containers.RepeatedCompositeFieldContainer[Pairing.Side]
    walkover: bool
    def __init__(self, sides: _Optional[_Iterable[_Union[Pairing.Side, _Mapping]]] = ..., result: _Optional[_Union[PairingResult, str]] = ..., room_id: _Optional[str] = ..., walkover: bool = ..., corrected: bool = ..., in_play: bool = ..., played: bool = ..., by_tie_break: bool = ...) -> None: ...

class Tournament(_message.Message):
    __slots__ = ["code", "ended_early", "entrants", "finished_by_organiser", "may_organise", "next_round_unix_time_ms", "options", "organiser", "phase", "planned_rounds", "rounds", "winners"]
    CODE_FIELD_NUMBER: _ClassVar[int]
    ENDED_EARLY_FIELD_NUMBER: _ClassVar[int]
    ENTRANTS_FIELD_NUMBER: _ClassVar[int]
    FINISHED_BY_ORGANISER_FIELD_NUMBER: _ClassVar[int]
    MAY_ORGANISE_FIELD_NUMBER: _ClassVar[int]
    NEXT_ROUND_UNIX_TIME_MS_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    ORGANISER_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    PLANNED_ROUNDS_FIELD_NUMBER: _ClassVar[int]
    ROUNDS_FIELD_NUMBER: _ClassVar[int]
    WINNERS_FIELD_NUMBER: _ClassVar[int]
    code: str
    ended_early: bool
    entrants: _containers.RepeatedCompositeFieldContainer[Entrant]
    finished_by_organiser: bool
    may_organise: bool
    next_round_unix_time_ms: int
    options: TournamentOptions
    organiser: _player_pb2.Player
    phase: TournamentPhase
    planned_rounds: int
    rounds: _containers.RepeatedCompositeFieldContainer[TournamentRound]
    winners: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, code: _Optional[str] = ..., options: _Optional[_Union[TournamentOptions, _Mapping]] = ..., organiser: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., phase: _Optional[_Union[TournamentPhase, str]] = ..., entrants: _Optional[_Iterable[_Union[Entrant, _Mapping]]] = ..., rounds: _Optional[_Iterable[_Union[TournamentRound, _Mapping]]] = ..., planned_rounds: _Optional[int] = ..., next_round_unix_time_ms: _Optional[int] = ..., may_organise: bool = ..., winners: _Optional[_Iterable[int]] = ..., ended_early: bool = ..., finished_by_organiser: bool = ...) -> None: ...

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
    __slots__ = ["correct", "phase", "reinstate", "tournament", "withdraw"]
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
    REINSTATE_FIELD_NUMBER: _ClassVar[int]
    TOURNAMENT_FIELD_NUMBER: _ClassVar[int]
    WITHDRAW_FIELD_NUMBER: _ClassVar[int]
    correct: UpdateTournamentRequest.Correction
    phase: TournamentPhase
    reinstate: str
    tournament: str
    withdraw: str
    def __init__(self, tournament: _Optional[str] = ..., phase: _Optional[_Union[TournamentPhase, str]] = ..., withdraw: _Optional[str] = ..., correct: _Optional[_Union[UpdateTournamentRequest.Correction, _Mapping]] = ..., reinstate: _Optional[str] = ...) -> None: ...

class UpdateTournamentResponse(_message.Message):
    __slots__ = ["tournament"]
    TOURNAMENT_FIELD_NUMBER: _ClassVar[int]
    tournament: Tournament
    def __init__(self, tournament: _Optional[_Union[Tournament, _Mapping]] = ...) -> None: ...

class WatchTournamentRequest(_message.Message):
    __slots__ = ["after_revision", "brief", "tournament"]
    AFTER_REVISION_FIELD_NUMBER: _ClassVar[int]
    BRIEF_FIELD_NUMBER: _ClassVar[int]
    TOURNAMENT_FIELD_NUMBER: _ClassVar[int]
    after_revision: int
    brief: bool
    tournament: str
    def __init__(self, tournament: _Optional[str] = ..., after_revision: _Optional[int] = ..., brief: bool = ...) -> None: ...

class WatchTournamentResponse(_message.Message):
    __slots__ = ["entrant_count", "entrants", "pairings", "revision", "tournament", "whole", "your_room"]
    class Change(_message.Message):
        __slots__ = ["index", "pairing", "round"]
        INDEX_FIELD_NUMBER: _ClassVar[int]
        PAIRING_FIELD_NUMBER: _ClassVar[int]
        ROUND_FIELD_NUMBER: _ClassVar[int]
        index: int
        pairing: Pairing
        round: int
        def __init__(self, round: _Optional[int] = ..., index: _Optional[int] = ..., pairing: _Optional[_Union[Pairing, _Mapping]] = ...) -> None: ...
    class EntrantsEntry(_message.Message):
        __slots__ = ["key", "value"]
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: int
        value: Entrant
        def __init__(self, key: _Optional[int] = ..., value: _Optional[_Union[Entrant, _Mapping]] = ...) -> None: ...
    ENTRANTS_FIELD_NUMBER: _ClassVar[int]
    ENTRANT_COUNT_FIELD_NUMBER: _ClassVar[int]
    PAIRINGS_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    TOURNAMENT_FIELD_NUMBER: _ClassVar[int]
    WHOLE_FIELD_NUMBER: _ClassVar[int]
    YOUR_ROOM_FIELD_NUMBER: _ClassVar[int]
    entrant_count: int
    entrants: _containers.MessageMap[int, Entrant]
    pairings: _containers.RepeatedCompositeFieldContainer[WatchTournamentResponse.Change]
    revision: int
    tournament: Tournament
    whole: bool
    your_room: str
    def __init__(self, revision: _Optional[int] = ..., tournament: _Optional[_Union[Tournament, _Mapping]] = ..., whole: bool = ..., entrant_count: _Optional[int] = ..., entrants: _Optional[_Mapping[int, Entrant]] = ..., pairings: _Optional[_Iterable[_Union[WatchTournamentResponse.Change, _Mapping]]] = ..., your_room: _Optional[str] = ...) -> None: ...

class TournamentFormat(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []

class TournamentPhase(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []

class PairingResult(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []
