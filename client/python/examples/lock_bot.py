"""Plays the lock game, trying only combinations that fit every clue so far.

python3 lock_bot.py [CODE] joins that room, or with no code plays one of the server's bots.
With --tournament CODE it plays a whole tournament. run_bot says that it is a program, which keeps
it out of people's ratings.
"""

import itertools
import random
from collections import Counter
from collections.abc import Sequence

import parlour
from parlour import v1


def fits(candidate: Sequence[int], guess: v1.LockGuess) -> bool:
    """Would this guess have got its clue, if `candidate` were the combination?"""
    exact = sum(a == b for a, b in zip(candidate, guess.digits, strict=False))
    if not guess.HasField("exact"):
        return list(candidate) != list(guess.digits)
    shared = (Counter(candidate) & Counter(guess.digits)).total()
    return (exact, shared - exact) == (guess.exact, guess.misplaced)


def shuffled_candidates(lock: v1.LockConfig) -> list[tuple[int, ...]]:
    """Every combination, or the first million of a huge lock."""
    keys = range(lock.symbols)
    every = itertools.product(keys, repeat=lock.digits)
    allowed = itertools.permutations(keys, lock.digits) if lock.distinct else every
    candidates = list(itertools.islice(allowed, 1_000_000))
    random.shuffle(candidates)
    return candidates


def play(room: parlour.Room) -> None:
    this_round, candidates = 0, []
    for view in room.turns(echo=True):
        if view.round != this_round:
            this_round, candidates = view.round, shuffled_candidates(view.config.lock)
        if view.lock.task == v1.LOCK_TASK_CHOOSE:
            room.set_lock(random.choice(candidates))
            continue
        board = next(lock.board for lock in view.lock.locks if lock.number == view.lock.own_lock)
        while candidates and not all(fits(candidates[-1], guess) for guess in board):
            candidates.pop()
        if candidates:
            room.attempt(candidates[-1])
        else:
            room.pass_turn()


if __name__ == "__main__":
    parlour.run_bot(play, "lock", mode="duel", rounds=1)
