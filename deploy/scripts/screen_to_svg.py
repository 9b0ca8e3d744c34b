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
BACKGROUND, FOREGROUND, FAINT = "#14171f", "#dfe3ea", "#858c9b"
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
class Style:
    fg: str = FOREGROUND
    bg: str = BACKGROUND
    bold: bool = False
    faint: bool = False
    reverse: bool = False

    def after(self, code: int) -> "Style":
        if 30 <= code <= 39:
            return replace(self, fg=COLOURS[code - 30] if code < 38 else FOREGROUND)
        if 40 <= code <= 49:
            return replace(self, bg=COLOURS[code - 40] if code < 48 else BACKGROUND)
        changes = {
            0: Style(),
            1: replace(self, bold=True),
            2: replace(self, faint=True),
            7: replace(self, reverse=True),
        }
        return changes.get(code, self)

    def colours(self) -> tuple[str, str]:
        fg = FAINT if self.faint else self.fg
        return (self.bg, fg) if self.reverse else (fg, self.bg)


@dataclass(frozen=True)
class Cell:
    x: int
    y: int
    width: int
    char: str
    style: Style


def read_cells(capture: str) -> Iterator[Cell]:
    style = Style()
    for row, line in enumerate(capture.splitlines()):
        x = 0
        for codes, char in re.findall(r"\x1b\[([\d;]*)m|(.)", line):
            if char:
                width = WIDTH * (2 if unicodedata.east_asian_width(char) in "WF" else 1)
                yield Cell(x, row * HEIGHT, width, char, style)
                x += width
            else:
                for code in codes.split(";"):
                    style = style.after(int(code or 0))


def draw_run(run: list[Cell]) -> Iterator[str]:
    """Draws adjacent cells that have the same style."""
    first = run[0]
    fg, bg = first.style.colours()
    if bg != BACKGROUND:
        width = sum(cell.width for cell in run)
        yield f'<path d="M{first.x} {first.y}h{width}v{HEIGHT}h-{width}z" fill="{bg}"/>'
    blocks = ""
    letters = []
    for cell in run:
        if cell.char in BLOCKS:
            left, top, width, height = BLOCKS[cell.char]
            blocks += f"M{cell.x + left} {cell.y + top}h{width}v{height}h-{width}z"
        elif cell.char in CORNERS:
            yield f'<path d="M{cell.x} {cell.y}{CORNERS[cell.char]}" stroke="{fg}" fill="none"/>'
        elif cell.char != " ":
            letters.append(f'<tspan x="{cell.x}">{escape(cell.char)}</tspan>')
    if blocks:
        yield f'<path d="{blocks}" fill="{fg}"/>'
    if letters:
        weight = ' font-weight="bold"' if first.style.bold else ""
        yield f'<text y="{first.y + 15}" fill="{fg}"{weight}>{"".join(letters)}</text>'


def main() -> None:
    cells = list(read_cells(sys.stdin.read()))
    width = max(cell.x + cell.width for cell in cells) + 2 * MARGIN
    height = cells[-1].y + HEIGHT + 2 * MARGIN
    print(f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">')
    print(f'<rect width="{width}" height="{height}" rx="8" fill="{BACKGROUND}"/>')
    print(f'<g transform="translate({MARGIN} {MARGIN})" font-size="16"')
    print('font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">')
    for _, run in groupby(cells, key=lambda cell: (cell.y, cell.style)):
        print(*draw_run(list(run)), sep="", end="")
    print("</g></svg>")


if __name__ == "__main__":
    main()
