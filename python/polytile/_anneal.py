"""A local search on the caller's own objective."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from . import _native
from ._answer import Answer
from ._errors import InputError
from ._limits import checked_seed, split
from ._puzzle import Puzzle


class Annealed(NamedTuple):
    """The best tiling that `anneal` saw, its cost, and how many changes were proposed."""

    answer: Answer
    cost: float
    proposals: int


def anneal(
    puzzle: Puzzle,
    change: Callable[[list[int], list[int]], float],
    *,
    undo: Callable[[list[int], list[int]], object] | None = None,
    start: Answer | None = None,
    steps: int | None = None,
    time_limit: float | None = None,
    temperatures: tuple[float, float] | None = None,
    seed: int = 0,
) -> Annealed:
    """Lowers a cost of your own by simulated annealing, and keeps every count and rule.

    `change(leaving, coming)` is given rows of `puzzle.placements`. It updates your model and
    returns the cost of the whole; the first call brings all the tiles of `start`. A change that is
    not kept is taken back by `undo(leaving, coming)`, or else by `change(coming, leaving)`.

    It cools over `steps` proposals or `time_limit` seconds, or by default 10,000 proposals. The
    first and last `temperatures` are in the cost's unit, and by default follow from its changes.

    An exception, or Ctrl-C, comes through with the result so far as its attribute `best`.
    """
    if not isinstance(puzzle, Puzzle):
        raise TypeError(f"anneal takes a Puzzle, whose placements it numbers, not {puzzle!r:.40}")
    if steps is not None and not 0 <= steps < 2**64:
        raise InputError(f"steps is from 0 to 2**64 - 1, not {steps}")
    _, limits = split({"time_limit": time_limit})
    if start is None:
        start = Answer(_native.Annealer.first(puzzle._native, checked_seed(seed), limits))
    search = _native.Annealer.start(
        puzzle._native,
        start._native,
        checked_seed(seed),
        None if steps is None else int(steps),
        limits.time_limit,
        None if temperatures is None else (temperatures[0], temperatures[1]),
    )
    try:
        search.run(change, undo)
    except BaseException as error:
        vars(error)["best"] = _best(search)
        error.add_note("polytile.anneal kept the best layout so far as this exception's `best`")
        raise
    return _best(search)


def _best(search: _native.Annealer) -> Annealed:
    answer, cost, proposals = search.best()
    return Annealed(Answer(answer), cost, proposals)
