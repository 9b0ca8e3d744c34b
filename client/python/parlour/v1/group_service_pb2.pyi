from parlour.v1 import player_pb2 as _player_pb2
from parlour.v1 import room_pb2 as _room_pb2
from parlour.v1 import room_service_pb2 as _room_service_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor
TABLE_SHOWN_ALL: TableShown
TABLE_SHOWN_OWN: TableShown
TABLE_SHOWN_TOP: TableShown
TABLE_SHOWN_UNSPECIFIED: TableShown

class AcceptInvitationRequest(_message.Message):
    __slots__ = ["invitation"]
    INVITATION_FIELD_NUMBER: _ClassVar[int]
    invitation: str
    def __init__(self, invitation: _Optional[str] = ...) -> None: ...

class AcceptInvitationResponse(_message.Message):
    __slots__ = ["group", "key"]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    group: Group
    key: _player_pb2.OrganiserKey
    def __init__(self, group: _Optional[_Union[Group, _Mapping]] = ..., key: _Optional[_Union[_player_pb2.OrganiserKey, _Mapping]] = ...) -> None: ...

class CreateGroupRequest(_message.Message):
    __slots__ = ["choices", "name", "names", "request_id"]
    CHOICES_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    choices: NameChoices
    name: str
    names: bytes
    request_id: str
    def __init__(self, name: _Optional[str] = ..., names: _Optional[bytes] = ..., request_id: _Optional[str] = ..., choices: _Optional[_Union[NameChoices, _Mapping]] = ...) -> None: ...

class CreateGroupResponse(_message.Message):
    __slots__ = ["group", "key"]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    group: Group
    key: _player_pb2.OrganiserKey
    def __init__(self, group: _Optional[_Union[Group, _Mapping]] = ..., key: _Optional[_Union[_player_pb2.OrganiserKey, _Mapping]] = ...) -> None: ...

class DeleteGroupRequest(_message.Message):
    __slots__ = ["group"]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    group: str
    def __init__(self, group: _Optional[str] = ...) -> None: ...

class DeleteGroupResponse(_message.Message):
    __slots__ = ["restorable_until_unix_time_ms"]
    RESTORABLE_UNTIL_UNIX_TIME_MS_FIELD_NUMBER: _ClassVar[int]
    restorable_until_unix_time_ms: int
    def __init__(self, restorable_until_unix_time_ms: _Optional[int] = ...) -> None: ...

class GetGroupRequest(_message.Message):
    __slots__ = ["group"]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    group: str
    def __init__(self, group: _Optional[str] = ...) -> None: ...

class GetGroupResponse(_message.Message):
    __slots__ = ["group"]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    group: Group
    def __init__(self, group: _Optional[_Union[Group, _Mapping]] = ...) -> None: ...

class Group(_message.Message):
    __slots__ = ["co_organisers", "dropped", "forget_requests", "id", "lessons", "members", "name", "organiser", "restorable_until_unix_time_ms", "role", "table_shown"]
    CO_ORGANISERS_FIELD_NUMBER: _ClassVar[int]
    DROPPED_FIELD_NUMBER: _ClassVar[int]
    FORGET_REQUESTS_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    LESSONS_FIELD_NUMBER: _ClassVar[int]
    MEMBERS_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    ORGANISER_FIELD_NUMBER: _ClassVar[int]
    RESTORABLE_UNTIL_UNIX_TIME_MS_FIELD_NUMBER: _ClassVar[int]
    ROLE_FIELD_NUMBER: _ClassVar[int]
    TABLE_SHOWN_FIELD_NUMBER: _ClassVar[int]
    co_organisers: _containers.RepeatedCompositeFieldContainer[_player_pb2.Player]
    dropped: _containers.RepeatedCompositeFieldContainer[GroupMember]
    forget_requests: int
    id: str
    lessons: _containers.RepeatedCompositeFieldContainer[LessonOptions]
    members: _containers.RepeatedCompositeFieldContainer[GroupMember]
    name: str
    organiser: _player_pb2.Player
    restorable_until_unix_time_ms: int
    role: _player_pb2.GroupRole
    table_shown: TableShown
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., organiser: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., members: _Optional[_Iterable[_Union[GroupMember, _Mapping]]] = ..., co_organisers: _Optional[_Iterable[_Union[_player_pb2.Player, _Mapping]]] = ..., dropped: _Optional[_Iterable[_Union[GroupMember, _Mapping]]] = ..., restorable_until_unix_time_ms: _Optional[int] = ..., role: _Optional[_Union[_player_pb2.GroupRole, str]] = ..., forget_requests: _Optional[int] = ..., table_shown: _Optional[_Union[TableShown, str]] = ..., lessons: _Optional[_Iterable[_Union[LessonOptions, _Mapping]]] = ...) -> None: ...

class GroupMatch(_message.Message):
    __slots__ = ["game", "match", "room_code", "room_id", "rounds", "unix_time_ms"]
    class Round(_message.Message):
        __slots__ = ["players", "points", "round", "struck"]
        PLAYERS_FIELD_NUMBER: _ClassVar[int]
        POINTS_FIELD_NUMBER: _ClassVar[int]
        ROUND_FIELD_NUMBER: _ClassVar[int]
        STRUCK_FIELD_NUMBER: _ClassVar[int]
        players: int
        points: int
        round: int
        struck: bool
        def __init__(self, round: _Optional[int] = ..., struck: bool = ..., players: _Optional[int] = ..., points: _Optional[int] = ...) -> None: ...
    GAME_FIELD_NUMBER: _ClassVar[int]
    MATCH_FIELD_NUMBER: _ClassVar[int]
    ROOM_CODE_FIELD_NUMBER: _ClassVar[int]
    ROOM_ID_FIELD_NUMBER: _ClassVar[int]
    ROUNDS_FIELD_NUMBER: _ClassVar[int]
    UNIX_TIME_MS_FIELD_NUMBER: _ClassVar[int]
    game: _room_pb2.Game
    match: int
    room_code: str
    room_id: str
    rounds: _containers.RepeatedCompositeFieldContainer[GroupMatch.Round]
    unix_time_ms: int
    def __init__(self, room_id: _Optional[str] = ..., room_code: _Optional[str] = ..., match: _Optional[int] = ..., game: _Optional[_Union[_room_pb2.Game, str]] = ..., unix_time_ms: _Optional[int] = ..., rounds: _Optional[_Iterable[_Union[GroupMatch.Round, _Mapping]]] = ...) -> None: ...

class GroupMember(_message.Message):
    __slots__ = ["asked_to_be_forgotten", "code", "player", "points", "rank", "restorable_until_unix_time_ms", "rounds", "whole_name"]
    ASKED_TO_BE_FORGOTTEN_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    RANK_FIELD_NUMBER: _ClassVar[int]
    RESTORABLE_UNTIL_UNIX_TIME_MS_FIELD_NUMBER: _ClassVar[int]
    ROUNDS_FIELD_NUMBER: _ClassVar[int]
    WHOLE_NAME_FIELD_NUMBER: _ClassVar[int]
    asked_to_be_forgotten: bool
    code: str
    player: _player_pb2.Player
    points: int
    rank: int
    restorable_until_unix_time_ms: int
    rounds: int
    whole_name: str
    def __init__(self, player: _Optional[_Union[_player_pb2.Player, _Mapping]] = ..., code: _Optional[str] = ..., rank: _Optional[int] = ..., points: _Optional[int] = ..., rounds: _Optional[int] = ..., asked_to_be_forgotten: bool = ..., restorable_until_unix_time_ms: _Optional[int] = ..., whole_name: _Optional[str] = ...) -> None: ...

class LessonOptions(_message.Message):
    __slots__ = ["asked", "policy", "spectate"]
    ASKED_FIELD_NUMBER: _ClassVar[int]
    POLICY_FIELD_NUMBER: _ClassVar[int]
    SPECTATE_FIELD_NUMBER: _ClassVar[int]
    asked: _room_pb2.AskedOptions
    policy: _room_pb2.RoomPolicy
    spectate: bool
    def __init__(self, asked: _Optional[_Union[_room_pb2.AskedOptions, _Mapping]] = ..., spectate: bool = ..., policy: _Optional[_Union[_room_pb2.RoomPolicy, _Mapping]] = ...) -> None: ...

class ListGroupMatchesRequest(_message.Message):
    __slots__ = ["group", "page_size", "page_token"]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    group: str
    page_size: int
    page_token: str
    def __init__(self, group: _Optional[str] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListGroupMatchesResponse(_message.Message):
    __slots__ = ["matches", "next_page_token"]
    MATCHES_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    matches: _containers.RepeatedCompositeFieldContainer[GroupMatch]
    next_page_token: str
    def __init__(self, matches: _Optional[_Iterable[_Union[GroupMatch, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class ListGroupsRequest(_message.Message):
    __slots__ = []
    def __init__(self) -> None: ...

class ListGroupsResponse(_message.Message):
    __slots__ = ["deleted", "groups"]
    DELETED_FIELD_NUMBER: _ClassVar[int]
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    deleted: _containers.RepeatedCompositeFieldContainer[Group]
    groups: _containers.RepeatedCompositeFieldContainer[Group]
    def __init__(self, groups: _Optional[_Iterable[_Union[Group, _Mapping]]] = ..., deleted: _Optional[_Iterable[_Union[Group, _Mapping]]] = ...) -> None: ...

class NameChoices(_message.Message):
    __slots__ = ["columns", "first_row", "row_names", "skip_rows"]
    class RowNamesEntry(_message.Message):
        __slots__ = ["key", "value"]
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: int
        value: str
        def __init__(self, key: _Optional[int] = ..., value: _Optional[str] = ...) -> None: ...
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    FIRST_ROW_FIELD_NUMBER: _ClassVar[int]
    ROW_NAMES_FIELD_NUMBER: _ClassVar[int]
    SKIP_ROWS_FIELD_NUMBER: _ClassVar[int]
    columns: _containers.RepeatedScalarFieldContainer[int]
    first_row: int
    row_names: _containers.ScalarMap[int, str]
    skip_rows: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, columns: _Optional[_Iterable[int]] = ..., first_row: _Optional[int] = ..., skip_rows: _Optional[_Iterable[int]] = ..., row_names: _Optional[_Mapping[int, str]] = ...) -> None: ...

class NameRow(_message.Message):
    __slots__ = ["cells", "doubt", "free_name", "name", "outcome", "row"]
    class Outcome(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = []
    CELLS_FIELD_NUMBER: _ClassVar[int]
    DOUBT_FIELD_NUMBER: _ClassVar[int]
    FREE_NAME_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_IN_DOUBT: NameRow.Outcome
    OUTCOME_LEFT_OUT: NameRow.Outcome
    OUTCOME_MEMBER: NameRow.Outcome
    OUTCOME_NAMESAKE: NameRow.Outcome
    OUTCOME_NEW: NameRow.Outcome
    OUTCOME_UNSPECIFIED: NameRow.Outcome
    ROW_FIELD_NUMBER: _ClassVar[int]
    cells: _containers.RepeatedScalarFieldContainer[str]
    doubt: _room_service_pb2.Failure
    free_name: str
    name: str
    outcome: NameRow.Outcome
    row: int
    def __init__(self, row: _Optional[int] = ..., cells: _Optional[_Iterable[str]] = ..., name: _Optional[str] = ..., outcome: _Optional[_Union[NameRow.Outcome, str]] = ..., doubt: _Optional[_Union[_room_service_pb2.Failure, _Mapping]] = ..., free_name: _Optional[str] = ...) -> None: ...

class PreviewNamesRequest(_message.Message):
    __slots__ = ["choices", "group", "names"]
    CHOICES_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    choices: NameChoices
    group: str
    names: bytes
    def __init__(self, names: _Optional[bytes] = ..., choices: _Optional[_Union[NameChoices, _Mapping]] = ..., group: _Optional[str] = ...) -> None: ...

class PreviewNamesResponse(_message.Message):
    __slots__ = ["choices", "doubt", "rows"]
    CHOICES_FIELD_NUMBER: _ClassVar[int]
    DOUBT_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    choices: NameChoices
    doubt: _room_service_pb2.Failure
    rows: _containers.RepeatedCompositeFieldContainer[NameRow]
    def __init__(self, rows: _Optional[_Iterable[_Union[NameRow, _Mapping]]] = ..., choices: _Optional[_Union[NameChoices, _Mapping]] = ..., doubt: _Optional[_Union[_room_service_pb2.Failure, _Mapping]] = ...) -> None: ...

class UpdateGroupRequest(_message.Message):
    __slots__ = ["add", "choices", "decline_forget", "drop", "grant_forget", "group", "invite_organiser", "lesson", "name", "new_code", "remove_organiser", "rename", "restore", "restore_group", "strike", "table_shown"]
    class Rename(_message.Message):
        __slots__ = ["member", "name"]
        MEMBER_FIELD_NUMBER: _ClassVar[int]
        NAME_FIELD_NUMBER: _ClassVar[int]
        member: str
        name: str
        def __init__(self, member: _Optional[str] = ..., name: _Optional[str] = ...) -> None: ...
    class Strike(_message.Message):
        __slots__ = ["match", "room_id", "round", "undo"]
        MATCH_FIELD_NUMBER: _ClassVar[int]
        ROOM_ID_FIELD_NUMBER: _ClassVar[int]
        ROUND_FIELD_NUMBER: _ClassVar[int]
        UNDO_FIELD_NUMBER: _ClassVar[int]
        match: int
        room_id: str
        round: int
        undo: bool
        def __init__(self, room_id: _Optional[str] = ..., match: _Optional[int] = ..., round: _Optional[int] = ..., undo: bool = ...) -> None: ...
    ADD_FIELD_NUMBER: _ClassVar[int]
    CHOICES_FIELD_NUMBER: _ClassVar[int]
    DECLINE_FORGET_FIELD_NUMBER: _ClassVar[int]
    DROP_FIELD_NUMBER: _ClassVar[int]
    GRANT_FORGET_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    INVITE_ORGANISER_FIELD_NUMBER: _ClassVar[int]
    LESSON_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    NEW_CODE_FIELD_NUMBER: _ClassVar[int]
    REMOVE_ORGANISER_FIELD_NUMBER: _ClassVar[int]
    RENAME_FIELD_NUMBER: _ClassVar[int]
    RESTORE_FIELD_NUMBER: _ClassVar[int]
    RESTORE_GROUP_FIELD_NUMBER: _ClassVar[int]
    STRIKE_FIELD_NUMBER: _ClassVar[int]
    TABLE_SHOWN_FIELD_NUMBER: _ClassVar[int]
    add: bytes
    choices: NameChoices
    decline_forget: str
    drop: str
    grant_forget: str
    group: str
    invite_organiser: bool
    lesson: LessonOptions
    name: str
    new_code: str
    remove_organiser: str
    rename: UpdateGroupRequest.Rename
    restore: str
    restore_group: bool
    strike: UpdateGroupRequest.Strike
    table_shown: TableShown
    def __init__(self, group: _Optional[str] = ..., add: _Optional[bytes] = ..., drop: _Optional[str] = ..., new_code: _Optional[str] = ..., name: _Optional[str] = ..., rename: _Optional[_Union[UpdateGroupRequest.Rename, _Mapping]] = ..., restore: _Optional[str] = ..., grant_forget: _Optional[str] = ..., decline_forget: _Optional[str] = ..., invite_organiser: bool = ..., remove_organiser: _Optional[str] = ..., strike: _Optional[_Union[UpdateGroupRequest.Strike, _Mapping]] = ..., restore_group: bool = ..., table_shown: _Optional[_Union[TableShown, str]] = ..., lesson: _Optional[_Union[LessonOptions, _Mapping]] = ..., choices: _Optional[_Union[NameChoices, _Mapping]] = ...) -> None: ...

class UpdateGroupResponse(_message.Message):
    __slots__ = ["added", "group", "invitation", "skipped"]
    ADDED_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    INVITATION_FIELD_NUMBER: _ClassVar[int]
    SKIPPED_FIELD_NUMBER: _ClassVar[int]
    added: _containers.RepeatedScalarFieldContainer[str]
    group: Group
    invitation: str
    skipped: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, group: _Optional[_Union[Group, _Mapping]] = ..., invitation: _Optional[str] = ..., added: _Optional[_Iterable[str]] = ..., skipped: _Optional[_Iterable[str]] = ...) -> None: ...

class TableShown(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []
