"""Reads the protos, through protoc, as plain records that carry their comments."""

import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# The stubs for protobuf are a package of their own, which mypy may or may not have.
from google.protobuf.descriptor_pb2 import (  # type: ignore[import-untyped, unused-ignore]
    DescriptorProto,
    EnumDescriptorProto,
    FieldDescriptorProto,
    FileDescriptorProto,
    FileDescriptorSet,
    ServiceDescriptorProto,
)
from public_names import SourceError

# A path in protoc's SourceCodeInfo: field numbers and indexes, from the file down.
SourcePath = tuple[int, ...]


@dataclass(frozen=True)
class Field:
    name: str
    comment: str
    type: str
    scalar: bool
    label: str  # "optional", "repeated" or empty.
    oneof: str


@dataclass(frozen=True)
class Message:
    name: str
    comment: str
    fields: list[Field]
    oneofs: dict[str, str]  # The comment of each.


@dataclass(frozen=True)
class Value:
    name: str
    comment: str
    number: int


@dataclass(frozen=True)
class Enum:
    name: str
    comment: str
    values: list[Value]


@dataclass(frozen=True)
class Call:
    name: str
    comment: str
    request: str
    response: str
    streams_requests: bool
    streams_responses: bool


@dataclass(frozen=True)
class Service:
    name: str
    comment: str
    calls: list[Call]


@dataclass(frozen=True)
class ProtoFile:
    path: str
    comment: str
    services: list[Service]
    types: list[Message | Enum]


def scalar_name(field: FieldDescriptorProto) -> str:
    return str(FieldDescriptorProto.Type.Name(field.type)).removeprefix("TYPE_").lower()


class FileReader:
    """Outlines one file, and notes in `uncommented` whatever has no comment above it."""

    def __init__(self, file: FileDescriptorProto) -> None:
        self.file = file
        self.locations = {tuple(at.path): at for at in file.source_code_info.location}
        self.uncommented: list[str] = []

    def comment(self, path: SourcePath, name: str) -> str:
        location = self.locations[path]
        text = " ".join(location.leading_comments.split())
        if not text:
            self.uncommented.append(f"{self.file.name}:{location.span[0] + 1}: {name}")
        return text

    def short(self, type_name: str) -> str:
        return type_name.removeprefix(f".{self.file.package}.")

    def field(self, field: FieldDescriptorProto, path: SourcePath, owner: DescriptorProto) -> Field:
        name, label, oneof = field.name, "", ""
        entries = [inner for inner in owner.nested_type if inner.options.map_entry]
        if entry := next((e for e in entries if field.type_name.endswith(f".{e.name}")), None):
            key, field = entry.field
            label = f"map from {scalar_name(key)} to"
        elif field.proto3_optional:
            label = "optional"
        elif field.label == field.LABEL_REPEATED:
            label = "repeated"
        elif field.HasField("oneof_index"):
            oneof = owner.oneof_decl[field.oneof_index].name
        type_name = self.short(field.type_name) or scalar_name(field)
        return Field(name, self.comment(path, name), type_name, not field.type_name, label, oneof)

    def enum(self, enum: EnumDescriptorProto, path: SourcePath, scope: str) -> Enum:
        values = [
            Value(
                value.name,
                self.comment((*path, enum.VALUE_FIELD_NUMBER, i), value.name),
                value.number,
            )
            for i, value in enumerate(enum.value)
        ]
        return Enum(scope + enum.name, self.comment(path, enum.name), values)

    def message(
        self, message: DescriptorProto, path: SourcePath, scope: str
    ) -> Iterator[Message | Enum]:
        """Yields the message, and then the types within it."""
        name = scope + message.name
        fields = [
            self.field(field, (*path, message.FIELD_FIELD_NUMBER, i), message)
            for i, field in enumerate(message.field)
        ]
        # protoc also makes up a oneof for each optional field.
        oneofs = {
            oneof.name: self.comment((*path, message.ONEOF_DECL_FIELD_NUMBER, i), oneof.name)
            for i, oneof in enumerate(message.oneof_decl)
            if any(field.oneof == oneof.name for field in fields)
        }
        yield Message(name, self.comment(path, name), fields, oneofs)
        for i, inner in enumerate(message.nested_type):
            if not inner.options.map_entry:
                inner_path = (*path, message.NESTED_TYPE_FIELD_NUMBER, i)
                yield from self.message(inner, inner_path, f"{name}.")
        for i, enum in enumerate(message.enum_type):
            yield self.enum(enum, (*path, message.ENUM_TYPE_FIELD_NUMBER, i), f"{name}.")

    def service(self, service: ServiceDescriptorProto, path: SourcePath) -> Service:
        calls = [
            Call(
                call.name,
                self.comment((*path, service.METHOD_FIELD_NUMBER, i), call.name),
                self.short(call.input_type),
                self.short(call.output_type),
                call.client_streaming,
                call.server_streaming,
            )
            for i, call in enumerate(service.method)
        ]
        return Service(service.name, self.comment(path, service.name), calls)

    def outline(self) -> ProtoFile:
        file = self.file
        comment = self.comment((file.SYNTAX_FIELD_NUMBER,), "the file")
        services = [
            self.service(service, (file.SERVICE_FIELD_NUMBER, i))
            for i, service in enumerate(file.service)
        ]
        types: list[Message | Enum] = []
        for i, message in enumerate(file.message_type):
            types += self.message(message, (file.MESSAGE_TYPE_FIELD_NUMBER, i), "")
        for i, enum in enumerate(file.enum_type):
            types.append(self.enum(enum, (file.ENUM_TYPE_FIELD_NUMBER, i), ""))
        return ProtoFile(file.name, comment, services, types)


def read_protos(folder: Path) -> list[ProtoFile]:
    """Outlines the protos of parlour/v1, and refuses if anything in them has no comment."""
    paths = sorted(str(path.relative_to(folder)) for path in folder.glob("parlour/v1/*.proto"))
    with tempfile.NamedTemporaryFile() as output:
        command = ["protoc", "--include_source_info", f"-o{output.name}", *paths]
        if subprocess.run(command, cwd=folder, check=False).returncode != 0:
            raise SourceError("protoc could not read the protos.")
        files = FileDescriptorSet.FromString(Path(output.name).read_bytes()).file
    readers = [FileReader(file) for file in sorted(files, key=lambda file: file.name)]
    outlines = [reader.outline() for reader in readers]
    if uncommented := [name for reader in readers for name in reader.uncommented]:
        raise SourceError("\n  ".join(["Put a comment above each of these:", *uncommented]))
    return outlines
