from parlour.v1 import room_pb2 as _room_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor
OPTION_EFFECT_IGNORED: OptionEffect
OPTION_EFFECT_ONLY_DEFAULT: OptionEffect
OPTION_EFFECT_RANGE: OptionEffect
OPTION_EFFECT_UNSPECIFIED: OptionEffect

class GameOptions(_message.Message):
    __slots__ = ["game", "presets", "rules"]
    GAME_FIELD_NUMBER: _ClassVar[int]
    PRESETS_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    game: _room_pb2.Game
    presets: _containers.RepeatedCompositeFieldContainer[Preset]
    rules: _containers.RepeatedCompositeFieldContainer[OptionRule]
    def __init__(self, game: _Optional[_Union[_room_pb2.Game, str]] = ..., rules: _Optional[_Iterable[_Union[OptionRule, _Mapping]]] = ..., presets: _Optional[_Iterable[_Union[Preset, _Mapping]]] = ...) -> None: ...

class OptionRule(_message.Message):
    __slots__ = ["at_most_option", "default_value", "effect", "least", "most", "option", "when_not", "when_option", "when_value"]
    AT_MOST_OPTION_FIELD_NUMBER: _ClassVar[int]
    DEFAULT_VALUE_FIELD_NUMBER: _ClassVar[int]
    EFFECT_FIELD_NUMBER: _ClassVar[int]
    LEAST_FIELD_NUMBER: _ClassVar[int]
    MOST_FIELD_NUMBER: _ClassVar[int]
    OPTION_FIELD_NUMBER: _ClassVar[int]
    WHEN_NOT_FIELD_NUMBER: _ClassVar[int]
    WHEN_OPTION_FIELD_NUMBER: _ClassVar[int]
    WHEN_VALUE_FIELD_NUMBER: _ClassVar[int]
    at_most_option: str
    default_value: int
    effect: OptionEffect
    least: int
    most: int
    option: str
    when_not: bool
    when_option: str
    when_value: int
    def __init__(self, option: _Optional[str] = ..., default_value: _Optional[int] = ..., least: _Optional[int] = ..., most: _Optional[int] = ..., at_most_option: _Optional[str] = ..., when_option: _Optional[str] = ..., when_value: _Optional[int] = ..., effect: _Optional[_Union[OptionEffect, str]] = ..., when_not: bool = ...) -> None: ...

class Preset(_message.Message):
    __slots__ = ["chat", "config", "name", "spectate"]
    CHAT_FIELD_NUMBER: _ClassVar[int]
    CONFIG_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    SPECTATE_FIELD_NUMBER: _ClassVar[int]
    chat: _room_pb2.ChatMode
    config: _room_pb2.RoomConfig
    name: str
    spectate: bool
    def __init__(self, name: _Optional[str] = ..., config: _Optional[_Union[_room_pb2.RoomConfig, _Mapping]] = ..., spectate: bool = ..., chat: _Optional[_Union[_room_pb2.ChatMode, str]] = ...) -> None: ...

class OptionEffect(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []
