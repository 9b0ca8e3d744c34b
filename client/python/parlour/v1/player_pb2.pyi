from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

BOT_LEVEL_EASY: BotLevel
BOT_LEVEL_HARD: BotLevel
BOT_LEVEL_NORMAL: BotLevel
BOT_LEVEL_UNSPECIFIED: BotLevel
DESCRIPTOR: _descriptor.FileDescriptor
GROUP_ROLE_GUEST: GroupRole
GROUP_ROLE_MEMBER: GroupRole
GROUP_ROLE_ORGANISER: GroupRole
GROUP_ROLE_UNSPECIFIED: GroupRole

class AlertDestination(_message.Message):
    __slots__ = ["phone", "topic"]
    PHONE_FIELD_NUMBER: _ClassVar[int]
    TOPIC_FIELD_NUMBER: _ClassVar[int]
    phone: str
    topic: str
    def __init__(self, phone: _Optional[str] = ..., topic: _Optional[str] = ...) -> None: ...

class OrganiserKey(_message.Message):
    __slots__ = ["code", "saved"]
    CODE_FIELD_NUMBER: _ClassVar[int]
    SAVED_FIELD_NUMBER: _ClassVar[int]
    code: str
    saved: bool
    def __init__(self, code: _Optional[str] = ..., saved: bool = ...) -> None: ...

class Player(_message.Message):
    __slots__ = ["bot_level", "id", "name", "program"]
    BOT_LEVEL_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    PROGRAM_FIELD_NUMBER: _ClassVar[int]
    bot_level: BotLevel
    id: str
    name: str
    program: bool
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., bot_level: _Optional[_Union[BotLevel, str]] = ..., program: bool = ...) -> None: ...

class Program(_message.Message):
    __slots__ = ["name", "text"]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    name: str
    text: str
    def __init__(self, name: _Optional[str] = ..., text: _Optional[str] = ...) -> None: ...

class BotLevel(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []

class GroupRole(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []
