"""Shares one frontier count among a Dask cluster's workers, each with a slab of its table."""

from __future__ import annotations

from itertools import cycle
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _native
from ._cluster import Tasks, slots
from ._limits import Limits, Question

if TYPE_CHECKING:
    from distributed import Client, Future

    from ._puzzle import Puzzle

# A parcel for each slab, and the share of the board that is crossed; or at the end, a sum.
Leg: TypeAlias = tuple[list[bytes], float] | int

# Each slab sends to every other, so the scheduler's work grows as the square of this.
_MOST_SLABS = 64


def count(client: Client, puzzle: Puzzle, question: Question, limits: Limits) -> int:
    slabs = min(slots(client), _MOST_SLABS)
    # Left alone, Dask gives every slab to the worker that holds the first one's parcels.
    threads = [worker for worker, many in client.nthreads().items() for _ in range(many)]
    homes = cycle(threads[:slabs] or [None])
    with Tasks(client, limits) as tasks:
        held = tasks.hold(puzzle)
        legs = [tasks.submit(_take, held, slabs, [], question)]
        while True:
            news: list[Future[Any]] = [client.submit(_news, leg) for leg in legs]
            # The next legs are given out early, so that no worker waits for the client.
            inboxes = ([client.submit(_parcel, leg, slab) for leg in legs] for slab in range(slabs))
            legs = [
                tasks.submit(_take, held, slabs, inbox, question, home=next(homes))
                for inbox in inboxes
            ]
            results = client.gather(list(tasks.as_finished(news)))
            if isinstance(results[0], int):
                last = tasks.submit(_total, held, sum(results), question)
                total: int = next(tasks.as_finished([last])).result()
                return total
            if limits.progress:
                limits.progress("slabs", results[0])


def _take(
    puzzle: Puzzle, slabs: int, parcels: list[bytes], question: Question, limits: Limits
) -> Leg:
    if not all(parcels):
        return 0
    return _native.take_leg(puzzle._native, slabs, parcels, question, limits)


def _news(leg: Leg) -> float | int:
    return leg if isinstance(leg, int) else leg[1]


def _parcel(leg: Leg, slab: int) -> bytes:
    """It is empty once the count has ended."""
    return b"" if isinstance(leg, int) else leg[0][slab]


def _total(puzzle: Puzzle, covers: int, question: Question, limits: Limits) -> int:
    digits = covers.to_bytes(covers.bit_length() // 8 + 1, "little")
    return _native.count_from_slabs(puzzle._native, digits, question, limits)
