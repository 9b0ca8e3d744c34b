#!/usr/bin/python3
"""Writes docs/api-reference.md from the protos, the reasons, the server's help and DETAILS."""

import argparse
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import PurePath
from typing import Any

from proto_outline import Item, read_protos
from public_names import ROOT, HelpEntry, Reason, SourceError, read_help, read_reasons

PAGE = ROOT / "docs/api-reference.md"
# Appended as it is, so its links are relative to docs/.
DETAILS = ROOT / "deploy/manual/reference.md"

OPENING = """\
# Reference

Use this page to look up a call, a format, a limit or a rare case. To learn the API, start with
[the guide](api.md).

| For | This page has |
|---|---|
| Programmers | Every [call and type](#calls-and-types), [error reason](#error-reasons) and \
[limit](#limits), and [details for clients](#clients-in-detail) |
| Players and hosts | Details of [the browser](#the-browser-in-detail), \
[hosting](#hosting-in-detail) and [the rules](#rules-in-detail) |
| Teachers | Details of [groups, homework and mark sheets](#groups-in-detail) |
| Console users | [Commands, keys and discovery](#the-console-in-detail), and \
[the puzzle tools](#puzzle-tools) |
| Operators | [Settings, faults, alerts and metrics](#the-server-in-detail), and \
[rates and connections](#rates-and-connections) |
| Contributors | [Packages, tests and implementation notes](#development-in-detail) |

`deploy/scripts/api_reference.py` writes this page from the protos, `common/result/reasons.h`,
`parlour-server --help` and `deploy/manual/reference.md`, so make changes there.

## Calls and types

These are the package `parlour.v1`. An `optional` field tells absent from zero. Of the fields in one
`oneof`, at most one is set."""

REASONS_OPENING = """\
A refused call has one of these in its trailer `parlour-reason`. The guide says
[which to retry](api.md#which-failures-to-retry)."""

LIMITS_OPENING = """\
These are flags of `parlour-server`. The fixed limit of a field, such as the range of a game's
option, is in its description above. [Rates and connections](#rates-and-connections)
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


def short(type_name: str) -> str:
    return type_name.removeprefix(".parlour.v1.")


def type_of(field: Any) -> str:
    """A field's type, linked. A call's request and response are under the call's heading."""
    if name := short(field.type_name):
        return f"[{name}](#{re.sub('(Request|Response)$', '', name).lower().replace('.', '')})"
    return str(field.Type.Name(field.type)).removeprefix("TYPE_").lower()


def parts(field: Any, owner: Any) -> list[Any]:
    """A map's key and value, or else the field alone."""
    entries = (inner for inner in owner.nested_type if inner.options.map_entry)
    return next((list(e.field) for e in entries if field.type_name.endswith(f".{e.name}")), [field])


def field_type(field: Any, owner: Any) -> str:
    if len(pair := parts(field, owner)) == 2:
        return f"map from {type_of(pair[0])} to {type_of(pair[1])}"
    if field.proto3_optional:
        return f"optional {type_of(field)}"
    if field.label == field.LABEL_REPEATED:
        return f"repeated {type_of(field)}"
    if field.HasField("oneof_index"):
        return f"{type_of(field)}, in `{owner.oneof_decl[field.oneof_index].name}`"
    return type_of(field)


def members(item: Item) -> Iterator[str]:
    if values := item.all("value"):
        rows = ([f"`{v.name}`", str(v.proto.number), prose(v.comment)] for v in values)
        yield table(["Value", "Number", "Meaning"], rows)
    elif fields := item.all("field"):
        rows = ([f"`{f.name}`", field_type(f.proto, item.proto), prose(f.comment)] for f in fields)
        yield table(["Field", "Type", "Meaning"], rows)
        yield from (f"`oneof {o.name}`: {prose(o.comment)}" for o in item.all("oneof_decl"))
    else:
        yield "It has no fields."


def service_section(service: Item, types: dict[str, Item]) -> Iterator[str]:
    yield f"## {service.name}"
    yield prose(service.comment)
    for call in service.children:
        yield f"### {call.name}"
        yield prose(call.comment)
        ask = "Send a stream of" if call.proto.client_streaming else "Request"
        answer = "Stream of" if call.proto.server_streaming else "Response"
        for role, name in (ask, call.proto.input_type), (answer, call.proto.output_type):
            yield f"**{role}** `{short(name)}`: {prose(types[short(name)].comment)}"
            yield from members(types[short(name)])


def file_section(file: Item, types: list[Item], types_under: dict[str, list[str]]) -> Iterator[str]:
    yield f"## {PurePath(file.name).name}"
    yield f"{prose(file.comment)} [Source](../proto/{file.name})."
    for described in types:
        yield f"### {described.name}"
        users = [link(user) for user, held in types_under.items() if described.name in held]
        yield prose(described.comment) + (f" Used in {', '.join(users)}." if users else "")
        yield from members(described)


def proto_sections(files: list[Item]) -> Iterator[str]:
    """The contents, the calls with their requests and responses, and then the other types."""
    services = [service for file in files for service in file.all("service")]
    types = {described.name: described for file in files for described in file.types()}
    call_of = {
        short(name): call.name
        for service in services
        for call in service.children
        for name in (call.proto.input_type, call.proto.output_type)
    }
    types_under: dict[str, list[str]] = {}
    for name, described in sorted(types.items()):
        held = types_under.setdefault(call_of.get(name, name), [])
        fields = (parts(field.proto, described.proto)[-1] for field in described.all("field"))
        held += (short(field.type_name) for field in fields)
    sections = [
        (file, sorted(rest, key=lambda described: described.name))
        for file in files
        if (rest := [t for t in file.types() if t.name not in call_of])
    ]

    calls = ([link(s.name), ", ".join(link(call.name) for call in s.children)] for s in services)
    yield table(["Service", "Calls"], calls)
    outermost = (
        [link(PurePath(file.name).name), ", ".join(link(t.name) for t in rest if "." not in t.name)]
        for file, rest in sections
    )
    yield table(["File", "Types"], outermost)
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
        DETAILS.read_text(encoding="utf-8").strip(),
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
