from __future__ import annotations

import os
import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property
from numbers import Integral
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, Unpack

from . import _native
from ._errors import InputError, UndecidedError
from ._limits import Limits, Options, Question, UpTo, shard_text, split
from ._pictures import Picture
from ._puzzle import Puzzle, as_recipe, built, warn_about
from ._rules import Board, Recipe

if TYPE_CHECKING:
    from distributed import Client

Findings: TypeAlias = tuple[list[tuple[Any, int]], str | None]
_Varying: TypeAlias = str | Iterable[str] | Iterable[int] | Mapping[str, Iterable[int]]
_Over: TypeAlias = range | tuple[range, range] | list[str] | Literal["hole"] | None

# Cases share most of their work, which each further shard has to repeat.
_SHARDS_PER_SLOT = 2


@dataclass
class _Job:
    recipe: Recipe
    over: _Over
    exists: bool
    _made: _native.Cases | None = None

    @cached_property
    def puzzle(self) -> _native.Puzzle:
        if isinstance(self.over, tuple):
            return built(self.recipe, n=self.over[1][-1], m=self.over[0][-1])
        return built(self.recipe, self.over[-1] if isinstance(self.over, range) else None)

    @property
    def cases(self) -> _native.Cases:
        return self._cases(Limits())

    def _cases(self, limits: Limits) -> _native.Cases:
        self._made = self._made or self._make_cases(limits)
        return self._made

    def _make_cases(self, limits: Limits) -> _native.Cases:
        if isinstance(self.over, range):
            builder = self.recipe.builder()
            return _native.Cases.range(self.puzzle, builder, self.over[0], self.over[-1], limits)
        if isinstance(self.over, tuple):
            m, n = ((values[0], values[-1]) for values in self.over)
            return _native.Cases.table(self.puzzle, self.recipe.builder(), m, n, limits)
        if self.over is None:
            return _native.Cases.of(self.puzzle)
        if self.over == "hole":
            return _native.Cases.holes(self.puzzle)
        return _native.Cases.groups(self.puzzle, self.over)

    def __call__(self, question: Question, limits: Limits) -> Findings:
        began = time.monotonic()
        cases = self._cases(limits)
        if limits.time_limit is not None:
            left = limits.time_limit - timedelta(seconds=time.monotonic() - began)
            limits = replace(limits, time_limit=max(left, timedelta()))
        return cases.sweep(self.exists, question, limits)

    def __reduce__(self) -> tuple[Any, ...]:
        return _Job, (self.recipe, self.over, self.exists)


class Sweep(Mapping[Any, int], Picture):
    """The count for each case, or whether it has a tiling.

    A case is a hole's cell, a tuple with a label from each group, a value of N, or (M, N).
    """

    def __init__(self, job: _Job, found: Mapping[Any, int]) -> None:
        self._job = job
        kind = bool if job.exists else int
        keys = job.cases.keys()
        self._found = {case: kind(found[case]) for case in keys if case in found}

    def __getitem__(self, case: Any) -> int:
        return self._found[case]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._found)

    def __len__(self) -> int:
        return len(self._found)

    def _written(self, format: str) -> bytes:
        values = map(self._found.get, self._job.cases.keys())
        packed = [
            None if n is None else n.to_bytes(n.bit_length() // 8 + 1, "little") for n in values
        ]
        return self._job.cases.render(packed, self._job.exists, format)

    def _render(self, format: str) -> bytes | None:
        try:
            return self._written(format)
        except InputError:
            # A range, or several groups, has no map.
            return None

    def __repr__(self) -> str:
        return self._written("text").decode().rstrip("\n")


def sweep(
    puzzle: Puzzle | Board,
    over: _Varying | None = None,
    *,
    exists: bool = False,
    up_to: UpTo | None = None,
    shard: tuple[int, int] | None = None,
    checkpoint: str | os.PathLike[str] | None = None,
    client: Client | None = None,
    shards: int | None = None,
    **options: Unpack[Options],
) -> Sweep:
    """The answer for each position of a hole, each choice of labels, or each value of N.

    `over` is "hole", groups such as ["month", "day"], or a `range` for the N in a board such as
    "3xN"; or {"M": range, "N": range} for a table. By default it is the puzzle's groups if it has
    any, or else "hole". `exists` asks only for yes or no. The other keywords are those of `count`.
    If time or memory runs out, the `UndecidedError` holds the decided cases as its `partial`.
    """
    rules, limits = split(options)
    job = _Job(as_recipe(puzzle, rules), _what_varies(over), exists)
    if rules or not isinstance(puzzle, Puzzle):
        warn_about(job.puzzle, stacklevel=3)
    question = Question(up_to, None, shard_text(shard), checkpoint)
    if client is None and shards is None:
        parts = [job(question, limits)]
    else:
        from . import _cluster

        parts = _cluster.spread(client, shards, _SHARDS_PER_SLOT, job, question, limits)
    found = Sweep(job, {case: value for rows, _ in parts for case, value in rows})
    for _, reason in parts:
        if reason is not None:
            error = UndecidedError(reason)
            error.partial = found
            raise error
    return found


def _what_varies(over: _Varying | None) -> _Over:
    if over is None:
        return None
    if isinstance(over, str):
        return "hole" if over.lower() == "hole" else [name.strip() for name in over.split(",")]
    if isinstance(over, Mapping):
        ranges = {str(name).upper(): _what_varies(values) for name, values in over.items()}
        m, n = ranges.pop("M", None), ranges.pop("N", None)
        if ranges or not isinstance(n, range) or not isinstance(m, range | None):
            raise InputError('a table is over two ranges, as {"M": range(1, 9), "N": range(1, 9)}')
        return n if m is None else (m, n)
    if not isinstance(over, range):
        items: list[Any] = list(over)
        if all(isinstance(item, str) for item in items):
            return items
        is_whole = all(isinstance(item, Integral) for item in items)
        values = range(int(items[0]), int(items[0]) + len(items)) if is_whole else range(0)
        over = values if list(values) == items else range(0)
    if over.step != 1 or not over or over.start < 0 or over.stop > 2**63:
        raise InputError("N runs from 0 or more in steps of 1; for steps, write 2N in the size")
    return over
