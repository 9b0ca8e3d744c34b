#!/usr/bin/env python3
"""Draws the output of `tmux capture-pane -p -e -N`, read from standard input, as SVG."""

import re
import sys
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from xml.sax.saxutils import escape

WIDTH, HEIGHT, MARGIN = 10, 20, 12  # Of a cell, and around the screen, in pixels.
PAPER, INK, FAINT = "#14171f", "#dfe3ea", "#858c9b"
COLOURS = ["#14171f", "#f2686f", "#6fd08c", "#f5c451", "#2a56c6", "#c58af9", "#56c8e0", "#ffffff"]

# Fonts leave gaps between these, so they are drawn: left, top, width and height within a cell.
BLOCKS = {
    "█": (0, 0, 10, 20),
    "▀": (0, 0, 10, 10),
    "▄": (0, 10, 10, 10),
    "━": (0, 8, 10, 4),
    "─": (0, 10, 10, 1),
    "│": (5, 0, 1, 20),
}
CORNERS = {
    "╭": "m5.5 20v-5q0-4.5 4.5-4.5",
    "╮": "m5.5 20v-5q0-4.5-5.5-4.5",
    "╰": "m5.5 0v6q0 4.5 4.5 4.5",
    "╯": "m5.5 0v6q0 4.5-5.5 4.5",
}


@dataclass(frozen=True)
class Look:
    ink: str = INK
    paper: str = PAPER
    bold: bool = False
    faint: bool = False
    reverse: bool = False

    def after(self, code: int) -> "Look":
        if 30 <= code <= 39:
            return replace(self, ink=COLOURS[code - 30] if code < 38 else INK)
        if 40 <= code <= 49:
            return replace(self, paper=COLOURS[code - 40] if code < 48 else PAPER)
        changes = {
            0: Look(),
            1: replace(self, bold=True),
            2: replace(self, faint=True),
            7: replace(self, reverse=True),
        }
        return changes.get(code, self)

    def colours(self) -> tuple[str, str]:
        ink = FAINT if self.faint else self.ink
        return (self.paper, ink) if self.reverse else (ink, self.paper)


@dataclass(frozen=True)
class Cell:
    x: int
    y: int
    width: int
    sign: str
    look: Look


def read_cells(capture: str) -> Iterator[Cell]:
    look = Look()
    for row, line in enumerate(capture.splitlines()):
        x = 0
        for codes, sign in re.findall(r"\x1b\[([\d;]*)m|(.)", line):
            if sign:
                width = WIDTH * (2 if unicodedata.east_asian_width(sign) in "WF" else 1)
                yield Cell(x, row * HEIGHT, width, sign, look)
                x += width
            else:
                for code in codes.split(";"):
                    look = look.after(int(code or 0))


def draw_run(run: list[Cell]) -> Iterator[str]:
    """Draws neighbours that have one look."""
    first = run[0]
    ink, paper = first.look.colours()
    if paper != PAPER:
        width = sum(cell.width for cell in run)
        yield f'<path d="M{first.x} {first.y}h{width}v{HEIGHT}h-{width}z" fill="{paper}"/>'
    blocks = ""
    letters = []
    for cell in run:
        if cell.sign in BLOCKS:
            left, top, width, height = BLOCKS[cell.sign]
            blocks += f"M{cell.x + left} {cell.y + top}h{width}v{height}h-{width}z"
        elif cell.sign in CORNERS:
            yield f'<path d="M{cell.x} {cell.y}{CORNERS[cell.sign]}" stroke="{ink}" fill="none"/>'
        elif cell.sign != " ":
            letters.append(f'<tspan x="{cell.x}">{escape(cell.sign)}</tspan>')
    if blocks:
        yield f'<path d="{blocks}" fill="{ink}"/>'
    if letters:
        weight = ' font-weight="bold"' if first.look.bold else ""
        yield f'<text y="{first.y + 15}" fill="{ink}"{weight}>{"".join(letters)}</text>'


def main() -> None:
    cells = list(read_cells(sys.stdin.read()))
    width = max(cell.x + cell.width for cell in cells) + 2 * MARGIN
    height = cells[-1].y + HEIGHT + 2 * MARGIN
    print(f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">')
    print(f'<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>')
    print(f'<g transform="translate({MARGIN} {MARGIN})" font-size="16"')
    print('font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">')
    for _, run in groupby(cells, key=lambda cell: (cell.y, cell.look)):
        print(*draw_run(list(run)), sep="", end="")
    print("</g></svg>")


if __name__ == "__main__":
    main()
