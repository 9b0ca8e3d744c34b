"""What the exercises ask of the place where they run: a terminal, or the server's page /code."""

import sys
from dataclasses import dataclass
from importlib.util import find_spec
from statistics import fmean
from typing import Protocol

from parlour._function_bots import Bot

PLOT_FILE = "attempts.png"
BAR_WIDTH = 30
MOST_BARS = 40


@dataclass(frozen=True)
class Attempts:
    """What one strategy took at each of some locks. `expected` is its mean in theory, if known."""

    strategy: str
    attempts: list[int]
    expected: float | None = None

    def __repr__(self) -> str:
        mean = fmean(self.attempts)
        places = 2 if mean < 100 else 0
        return f"{self.strategy}: mean {mean:,.{places}f}, worst {max(self.attempts):,}"


class Host(Protocol):
    def show_progress(self, label: str, done: int, total: int) -> None: ...

    def plot(self, results: list[Attempts]) -> None: ...

    def play(self, bot: Bot) -> None: ...


class Terminal:
    def show_progress(self, label: str, done: int, total: int) -> None:
        if sys.stderr.isatty():
            bar = "#" * (BAR_WIDTH * done // total)
            line = f"{label} [{bar:{BAR_WIDTH}}] {done:,}/{total:,}"
            shown = line if done < total else " " * len(line)
            print(f"\r{shown}\r", end="", file=sys.stderr, flush=True)

    def plot(self, results: list[Attempts]) -> None:
        if find_spec("matplotlib") is None:
            print("For a plot as well, run: pip install matplotlib")
            return
        from matplotlib.figure import Figure

        figure = Figure(figsize=(8, 1.8 * len(results) + 0.4), layout="constrained")
        rows = figure.subplots(len(results), sharex=True, sharey=True, squeeze=False)[:, 0]
        most = max(max(result.attempts) for result in results)
        width = -(-most // MOST_BARS)
        edges = [edge + 0.5 for edge in range(0, most + width, width)]
        for axes, result in zip(rows, results, strict=True):
            axes.hist(result.attempts, bins=edges, rwidth=0.88)
            axes.axvline(fmean(result.attempts), color="black", label="Mean")
            if result.expected is not None:
                axes.axvline(result.expected, color="black", linestyle="dashed", label="Theory")
            axes.set(title=repr(result), ylabel="Locks")
            axes.legend()
        rows[-1].set_xlabel("Attempts")
        figure.savefig(PLOT_FILE, dpi=120)
        print(f"The plot is in {PLOT_FILE}.")

    def play(self, bot: Bot) -> None:
        from parlour._bot import run_function_bot

        run_function_bot(bot)


# The page puts its own here before it runs a student's file.
current: Host = Terminal()
