from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Optional as _Optional

DESCRIPTOR: _descriptor.FileDescriptor

class DiscoveryAnswer(_message.Message):
    __slots__ = ["instance", "name", "nonce", "password_protected", "port", "tls"]
    INSTANCE_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    NONCE_FIELD_NUMBER: _ClassVar[int]
    PASSWORD_PROTECTED_FIELD_NUMBER: _ClassVar[int]
    PORT_FIELD_NUMBER: _ClassVar[int]
    TLS_FIELD_NUMBER: _ClassVar[int]
    instance: str
    name: str
    nonce: bytes
    password_protected: bool
    port: int
    tls: bool
    def __init__(self, nonce: _Optional[bytes] = ..., instance: _Optional[str] = ..., name: _Optional[str] = ..., port: _Optional[int] = ..., tls: bool = ..., password_protected: bool = ...) -> None: ...

class DiscoveryQuery(_message.Message):
    __slots__ = ["nonce", "padding"]
    NONCE_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    nonce: bytes
    padding: bytes
    def __init__(self, nonce: _Optional[bytes] = ..., padding: _Optional[bytes] = ...) -> None: ...
