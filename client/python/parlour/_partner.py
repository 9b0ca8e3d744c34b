"""Partner, somebody else who has tried a lock."""

from typing import NamedTuple


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


class Partner(NamedTuple):
    """Somebody else who has tried a lock.

    `state` is "cracking", "opened", "frozen" (waiting for more attempts) or "out" (refused them).
    """

    name: str
    attempts: int
    state: str

    def __str__(self) -> str:
        doing = {"opened": "opened it", "cracking": "is trying"}.get(self.state, f"is {self.state}")
        return f"{self.name} {doing} after {counted(self.attempts, 'attempt')}"
