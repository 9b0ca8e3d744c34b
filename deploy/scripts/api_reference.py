#!/usr/bin/python3
"""Writes docs/api-reference.md from the protos, the error reasons and the server's help."""

import argparse
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import PurePath

from proto_outline import Enum, Field, Message, ProtoFile, Service, read_protos
from public_names import ROOT, HelpEntry, Reason, SourceError, read_help, read_reasons

PAGE = ROOT / "docs/api-reference.md"

OPENING = """\
# API reference

Every call, type, [error reason](#error-reasons) and [limit](#limits) of the package `parlour.v1`.
[The guide](api.md) shows how to play, [retry](api.md#retrying-safely) and
[resume](api.md#watching-and-resuming). `deploy/scripts/api_reference.py` writes this page from the
protos, `common/result/reasons.h` and `parlour-server --help`, so make changes there.

An `optional` field tells absent from zero. Of the fields in one `oneof`, at most one is set."""

REASONS_OPENING = """\
A refused call has one of these in its trailer `parlour-reason`. The guide says
[which to retry](api.md#which-failures-to-retry)."""

LIMITS_OPENING = """\
These are flags of `parlour-server`. The fixed limit of a field, such as the range of a game's
option, is in its description above. [Operating a server](operating.md#limits)
has the largest request, and how allowances refill."""


def link(heading: str) -> str:
    return f"[{heading}](#{heading.lower().replace('.', '')})"


def prose(comment: str) -> str:
    """Keeps a comment's `code`, and escapes whatever else Markdown would take for markup."""
    return re.sub(r"(`[^`]*`)|[*_<\[\\]", lambda found: found[1] or "\\" + found[0], comment)


def table(titles: list[str], rows: Iterable[list[str]]) -> str:
    def line(cells: list[str]) -> str:
        return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"

    return "\n".join([line(titles), "|---" * len(titles) + "|", *map(line, rows)])


def type_link(name: str) -> str:
    """A call's request and response are described under the call's heading."""
    return f"[{name}](#{re.sub('(Request|Response)$', '', name).lower().replace('.', '')})"


def field_row(field: Field) -> list[str]:
    kind = f"{field.label} {field.type if field.scalar else type_link(field.type)}".strip()
    if field.oneof:
        kind += f", in `{field.oneof}`"
    return [f"`{field.name}`", kind, prose(field.comment)]


def members(described: Message | Enum) -> Iterator[str]:
    if isinstance(described, Enum):
        rows = ([f"`{v.name}`", str(v.number), prose(v.comment)] for v in described.values)
        yield table(["Value", "Number", "Meaning"], rows)
    elif described.fields:
        yield table(["Field", "Type", "Meaning"], map(field_row, described.fields))
        for name, comment in described.oneofs.items():
            yield f"`oneof {name}`: {prose(comment)}"
    else:
        yield "It has no fields."


def service_section(service: Service, types: dict[str, Message | Enum]) -> Iterator[str]:
    yield f"## {service.name}"
    yield prose(service.comment)
    for call in service.calls:
        yield f"### {call.name}"
        yield prose(call.comment)
        ask = "Send a stream of" if call.streams_requests else "Request"
        answer = "Stream of" if call.streams_responses else "Response"
        for role, name in (ask, call.request), (answer, call.response):
            yield f"**{role}** `{name}`: {prose(types[name].comment)}"
            yield from members(types[name])


def file_section(
    file: ProtoFile, types: list[Message | Enum], types_under: dict[str, list[str]]
) -> Iterator[str]:
    yield f"## {PurePath(file.path).name}"
    yield f"{prose(file.comment)} [Source](../proto/{file.path})."
    for described in types:
        yield f"### {described.name}"
        users = [link(user) for user, held in types_under.items() if described.name in held]
        yield prose(described.comment) + (f" Used in {', '.join(users)}." if users else "")
        yield from members(described)


def proto_sections(files: list[ProtoFile]) -> Iterator[str]:
    """The contents, the calls with their requests and responses, and then the other types."""
    services = [service for file in files for service in file.services]
    types = {described.name: described for file in files for described in file.types}
    call_of = {
        name: call.name
        for service in services
        for call in service.calls
        for name in (call.request, call.response)
    }
    types_under: dict[str, list[str]] = {}
    for name, described in sorted(types.items()):
        if isinstance(described, Message):
            held = types_under.setdefault(call_of.get(name, name), [])
            held += (field.type for field in described.fields)
    sections = [
        (file, sorted(rest, key=lambda described: described.name))
        for file in files
        if (rest := [t for t in file.types if t.name not in call_of])
    ]

    yield table(
        ["Service", "Calls"],
        ([link(s.name), ", ".join(link(call.name) for call in s.calls)] for s in services),
    )
    yield table(
        ["File", "Types"],
        (
            [
                link(PurePath(file.path).name),
                ", ".join(link(t.name) for t in rest if "." not in t.name),
            ]
            for file, rest in sections
        ),
    )
    for service in services:
        yield from service_section(service, types)
    for file, rest in sections:
        yield from file_section(file, rest, types_under)


def reasons_section(reasons: list[Reason]) -> Iterator[str]:
    if bare := [reason.name for reason in reasons if not reason.comment]:
        raise SourceError(f"Put a comment above each of these reasons: {', '.join(bare)}")
    yield "## Error reasons"
    yield REASONS_OPENING
    ordered = sorted(reasons, key=lambda reason: reason.name)
    rows = ([f"`{r.name}`", f"`{r.status}`", prose(r.comment)] for r in ordered)
    yield table(["Reason", "Status", "Meaning"], rows)


def limits_section(server_help: list[HelpEntry]) -> Iterator[str]:
    rows = [
        [
            f"`{entry.names[-1]}`",
            "".join(re.findall(r"=(\S+)", entry.usage)),
            prose(entry.description),
        ]
        for entry in server_help
        if entry.group == "Limits"
    ]
    if not rows:
        raise SourceError("parlour-server --help has no group named Limits.")
    yield "## Limits"
    yield LIMITS_OPENING
    yield table(["Flag", "Default", "Meaning"], rows)


def make_page() -> str:
    paragraphs = [
        OPENING,
        *proto_sections(read_protos(ROOT / "proto")),
        *reasons_section(read_reasons()),
        *limits_section(read_help("parlour-server")),
    ]
    return "\n\n".join(paragraphs) + "\n"


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    try:
        PAGE.write_text(make_page(), encoding="utf-8")
    except SourceError as error:
        sys.exit(str(error))
    print(f"Wrote {PAGE.relative_to(ROOT)}.")


if __name__ == "__main__":
    main()
