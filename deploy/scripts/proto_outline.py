"""Reads the protos, through protoc, as a tree of descriptors with their comments."""

import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# The stubs for protobuf are a package of their own, which mypy may or may not have.
from google.protobuf import descriptor_pb2  # type: ignore[import-untyped, unused-ignore]
from public_names import SourceError

TYPES = ("message_type", "nested_type", "enum_type")
KINDS = ("service", "method", "field", "oneof_decl", "value", *TYPES)


@dataclass(frozen=True)
class Item:
    """A file, or something declared in one. `kind` is the field of its parent that holds it."""

    kind: str
    name: str
    comment: str
    proto: Any
    children: list["Item"]

    def all(self, kind: str) -> list["Item"]:
        return [child for child in self.children if child.kind == kind]

    def types(self) -> list["Item"]:
        """The messages and enums within this item, at any depth."""
        direct = [child for child in self.children if child.kind in TYPES]
        return [found for child in direct for found in (child, *child.types())]


def outline(file: Any, uncommented: list[str]) -> Item:
    """Outlines one file, and adds to `uncommented` whatever has no comment above it."""
    locations = {tuple(at.path): at for at in file.source_code_info.location}

    def comment(path: tuple[int, ...], name: str) -> str:
        text = " ".join(locations[path].leading_comments.split())
        if not text:
            uncommented.append(f"{file.name}:{locations[path].span[0] + 1}: {name}")
        return text

    def children(parent: Any, path: tuple[int, ...], scope: str) -> list[Item]:
        found = []
        for field, held in parent.ListFields():
            for index, proto in enumerate(held if field.name in KINDS else []):
                at = (*path, field.number, index)
                # protoc makes up a type for each map and a oneof for each optional field.
                if at in locations:
                    name = scope + proto.name if field.name in TYPES else proto.name
                    inner = children(proto, at, f"{name}.")
                    found.append(Item(field.name, name, comment(at, name), proto, inner))
        return found

    opening = comment((file.SYNTAX_FIELD_NUMBER,), "the file")
    return Item("file", file.name, opening, file, children(file, (), ""))


def read_protos(folder: Path) -> list[Item]:
    """Outlines the protos of parlour/v1, and refuses if anything in them has no comment."""
    paths = sorted(str(path.relative_to(folder)) for path in folder.glob("parlour/v1/*.proto"))
    with tempfile.NamedTemporaryFile() as output:
        command = ["protoc", "--include_source_info", f"-o{output.name}", *paths]
        if subprocess.run(command, cwd=folder, check=False).returncode != 0:
            raise SourceError("protoc could not read the protos.")
        files = descriptor_pb2.FileDescriptorSet.FromString(Path(output.name).read_bytes()).file
    uncommented: list[str] = []
    outlines = [outline(file, uncommented) for file in sorted(files, key=lambda file: file.name)]
    if uncommented:
        raise SourceError("\n  ".join(["Put a comment above each of these:", *uncommented]))
    return outlines
