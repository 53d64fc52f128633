"""Many layouts of one puzzle, as one array."""

from __future__ import annotations

import warnings
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Unpack, overload

from . import _native
from ._answer import Answer
from ._errors import InputError, PuzzleWarning
from ._limits import Options, checked_seed, split
from ._puzzle import Puzzle, as_puzzle
from ._rules import Board

if TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray

_MOST_LAYOUTS = 1_000_000


class Layouts(Sequence[Answer]):
    """Answers, and their arrays stacked along a first axis.

    The tile that is k in `labels[i]` is `[i, k - 1]` in the other arrays, which are as in
    `Placements`. A layout with fewer tiles than another is padded, with "" as the `piece`.
    """

    def __init__(self, answers: Sequence[Answer]) -> None:
        self._answers = answers

    @cached_property
    def labels(self) -> NDArray[Any]:
        """Each answer's `labels`."""
        import numpy as np

        return np.array([answer.labels for answer in self._answers], dtype=np.int32)

    @cached_property
    def piece(self) -> NDArray[Any]:
        return self._stacked("piece", "")

    @cached_property
    def centre(self) -> NDArray[Any]:
        return self._stacked("centre", float("nan"))

    @cached_property
    def turn(self) -> NDArray[Any]:
        return self._stacked("turn", -1)

    @cached_property
    def flip(self) -> NDArray[Any]:
        return self._stacked("flip", False)

    @cached_property
    def anchor(self) -> NDArray[Any]:
        return self._stacked("anchor", 0)

    def _stacked(self, name: str, padding: object) -> NDArray[Any]:
        import numpy as np

        parts = [getattr(answer.placements, name) for answer in self._answers]
        if not parts:
            return np.full((0, 0), padding)
        rows, lengths = np.concatenate(parts), np.array([len(part) for part in parts])
        stacked = np.full((len(parts), lengths.max(), *rows.shape[1:]), padding, rows.dtype)
        stacked[np.arange(lengths.max()) < lengths[:, None]] = rows
        return stacked

    @overload
    def __getitem__(self, index: int) -> Answer: ...
    @overload
    def __getitem__(self, index: slice) -> Layouts: ...
    def __getitem__(self, index: int | slice) -> Answer | Layouts:
        return Layouts(self._answers[index]) if isinstance(index, slice) else self._answers[index]

    def __len__(self) -> int:
        return len(self._answers)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return self.labels.astype(dtype or self.labels.dtype, copy=bool(copy))

    def __repr__(self) -> str:
        return f"<Layouts: {len(self)}>"


def layouts(
    puzzle: Puzzle | Board,
    n: int,
    *,
    seed: int = 0,
    mix: Mapping[str, float] | None = None,
    max_cover: bool = False,
    **options: Unpack[Options],
) -> Layouts:
    """`n` different irregular tilings, on a board of any size. If there are fewer, it warns."""
    rules, limits = split(options)
    if not 0 <= n <= _MOST_LAYOUTS:
        raise InputError(f"n is from 0 to {_MOST_LAYOUTS:,}, not {n}")
    native, shares = as_puzzle(puzzle, rules)._native, list(mix.items()) if mix else None
    found = _native.layouts(native, n, checked_seed(seed), shares, max_cover, limits)
    if len(found) < n:
        warnings.warn(f"only {len(found)} of {n} layouts were found", PuzzleWarning, stacklevel=2)
    return Layouts([Answer(answer) for answer in found])
