"""Cracks 1,000 locks by counting and 1,000 by guessing at random, and plots the attempts.

python3 crack_locks.py [--locks N] [--output FILE]

It needs no server.
"""

import argparse
import random
import statistics
import sys
from collections.abc import Callable, Iterable, Iterator

from matplotlib.figure import Figure

from combo_lock import ComboLock

COMBINATIONS = range(10_000)


def count_upwards() -> Iterable[int]:
    return COMBINATIONS


def guess_at_random() -> Iterator[int]:
    """Guesses independently, so the same combination may come up more than once."""
    while True:
        yield from random.choices(COMBINATIONS, k=1_000)


def attempts_needed(strategy: Callable[[], Iterable[int]]) -> int:
    lock = ComboLock(digits=4)
    lock.try_many(strategy())
    return lock.attempts


def with_progress(label: str, count: int) -> Iterator[int]:
    """Like range(count), with a progress bar if somebody is watching."""
    for done in range(count):
        if sys.stderr.isatty():
            bar = "#" * (30 * done // count)
            print(f"\r{label} [{bar:30}] {done:,}/{count:,}", end="", file=sys.stderr, flush=True)
        yield done
    if sys.stderr.isatty():
        print(f"\r{' ' * 79}\r", end="", file=sys.stderr, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--locks", type=int, default=1_000, help="for each strategy (1000)")
    parser.add_argument("--output", default="attempts.png", help="the plot (attempts.png)")
    options = parser.parse_args()
    if options.locks < 1:
        parser.error("--locks must be at least 1")

    figure = Figure(figsize=(8, 4.5), layout="constrained")
    axes = figure.subplots()
    strategies = {"Counting upwards": count_upwards, "Guessing at random": guess_at_random}
    for name, strategy in strategies.items():
        attempts = [attempts_needed(strategy) for _ in with_progress(name, options.locks)]
        label = f"{name}: mean {statistics.mean(attempts):,.0f}, worst {max(attempts):,}"
        print(label)
        axes.hist(attempts, bins=range(1, max(attempts) + 2_001, 2_000), alpha=0.6, label=label)
    axes.set_title(f"Cracking {options.locks:,} four-digit locks with each strategy")
    axes.set(xlabel="Attempts to open a lock", ylabel="Locks", xlim=(0, None))
    axes.legend()
    figure.savefig(options.output, dpi=120)
    print(f"The plot is in {options.output}.")


if __name__ == "__main__":
    main()
