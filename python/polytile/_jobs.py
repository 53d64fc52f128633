"""The questions that can be asked of a puzzle.

Each takes a `Puzzle`, or a board with the keywords of `Puzzle`; and `time_limit` in seconds,
`memory_limit` in bytes, `threads`, and `progress`, which is called with a stage and the share of
it that is done. Work runs without the GIL, and stops on Ctrl-C.
"""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Unpack

from . import _native
from ._answer import Answer, Verdict
from ._errors import InputError, UndecidedError
from ._limits import Limits, Options, Question, UpTo, checked_seed, shard_text, split
from ._puzzle import Puzzle, as_puzzle
from ._rules import Board, Rules

if TYPE_CHECKING:
    from distributed import Client
    from numpy.typing import ArrayLike

# Enough for a cluster's slots to finish together, though shards differ in cost.
_SHARDS_PER_SLOT = 16
_MOST_SAMPLES = 10_000_000


def solve(
    puzzle: Puzzle | Board,
    *,
    seed: int | None = None,
    mix: Mapping[str, float] | None = None,
    max_cover: bool = False,
    method: str | None = None,
    maximise: bool = False,
    minimise: bool = False,
    maximize: bool = False,
    minimize: bool = False,
    certify: bool = False,
    **options: Unpack[Options],
) -> Answer:
    """One tiling, or the reason that there is none.

    `seed` gives an irregular tiling, `mix` asks for pieces in proportions, and `max_cover` covers
    all that it can. `maximise` and `minimise` find the best total of the scores, or at the time
    limit the best so far. Raises `UndecidedError` if time or memory runs out with no tiling.

    With `certify`, a "no" or a bound comes with a proof that `check` verifies. If the limits come
    first, there is a `PuzzleWarning`, and the answer is not `certified`.
    """
    rules, limits = split(options)
    native = as_puzzle(puzzle, rules)._native
    shares = list(mix.items()) if mix else None
    seed = None if seed is None else checked_seed(seed)
    aims = [bool(max_cover), bool(maximise or maximize), bool(minimise or minimize)]
    if all(aims[1:]):
        raise InputError("give maximise or minimise, not both")
    answer = Answer(_native.solve(native, seed, shares, [*aims, bool(certify)], method, limits))
    if answer.status == "undecided":
        raise UndecidedError(answer.reason)
    return answer


def count(
    puzzle: Puzzle | Board,
    *,
    up_to: UpTo | None = None,
    method: str | None = None,
    shard: tuple[int, int] | None = None,
    checkpoint: str | os.PathLike[str] | None = None,
    client: Client | None = None,
    shards: int | None = None,
    verify: bool = False,
    spill: str | os.PathLike[str] | None = None,
    **options: Unpack[Options],
) -> int:
    """The exact number of tilings, or of their classes `up_to` rotation or symmetry.

    `shard=(i, n)` counts part i of n, from 1. `checkpoint` is a file to carry on from, and
    `spill` a folder for a table that outgrows the memory. With a Dask `client` the work is spread
    over its cluster: as so many `shards`, or else in the way that suits the puzzle.

    `verify` counts again in another way, and raises `UndecidedError` if the limits do not allow it.
    """
    rules, limits = split(options)
    puzzle = as_puzzle(puzzle, rules)
    job = partial(_count, puzzle)
    question = Question(up_to, method, shard_text(shard), checkpoint, bool(verify), spill)
    if client is None and shards is None:
        return job(question, limits)
    from . import _cluster, _slabs

    is_plain = shards is None and question == Question(up_to, method)
    quiet = replace(limits, progress=None)
    if client is not None and is_plain and _native.has_slabs(puzzle._native, question, quiet):
        return _slabs.count(client, puzzle, question, limits)
    return sum(_cluster.spread(client, shards, _SHARDS_PER_SLOT, job, question, limits))


def _count(puzzle: Puzzle, question: Question, limits: Limits) -> int:
    return _native.count(puzzle._native, question, limits)


def tilings(
    puzzle: Puzzle | Board,
    *,
    up_to: UpTo | None = None,
    method: str | None = None,
    shard: tuple[int, int] | None = None,
    **options: Unpack[Options],
) -> Iterator[Answer]:
    """Every tiling, or one of each class, found as it is asked for."""
    rules, limits = split(options)
    question = Question(up_to, method, shard_text(shard))
    return map(Answer, _native.tilings(as_puzzle(puzzle, rules)._native, question, limits))


def sample(
    puzzle: Puzzle | Board, n: int = 1, *, seed: int = 0, **options: Unpack[Options]
) -> list[Answer]:
    """`n` tilings, each drawn exactly uniformly from all; or none, if there is no tiling.

    One seed gives one list. Raises `LimitError` if the board is too big to sample exactly.
    """
    rules, limits = split(options)
    if not 0 <= n <= _MOST_SAMPLES:
        raise InputError(f"n is from 0 to {_MOST_SAMPLES:,}, not {n}")
    native = as_puzzle(puzzle, rules)._native
    return list(map(Answer, _native.sample(native, n, checked_seed(seed), limits)))


def check(
    puzzle: Puzzle | Board, answer: Answer | str | ArrayLike, **rules: Unpack[Rules]
) -> Verdict:
    """Whether a tiling, or a proof that there is none, is right.

    `answer` is an `Answer`, its JSON, a typed grid of letters, or an array like `Answer.labels`.
    Raises `UndecidedError` if it holds nothing that can be checked.
    """
    native = as_puzzle(puzzle, rules)._native
    return Verdict(_native.check(native, _read_answer(native, answer), Limits()))


def _read_answer(puzzle: _native.Puzzle, answer: Answer | str | ArrayLike) -> _native.Answer:
    if isinstance(answer, str) and answer.lstrip().startswith("{"):
        answer = Answer.from_json(answer)
    if isinstance(answer, Answer):
        return answer._native
    if isinstance(answer, str):
        return _native.Answer.from_grid(puzzle, answer)
    from . import _arrays

    return _native.Answer.from_numbers(puzzle, *_arrays.packed_labels(answer))
