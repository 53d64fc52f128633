"""Graded ways to start a puzzle, each with exactly one way to finish."""

from __future__ import annotations

import os
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Unpack, overload

from . import _native
from ._answer import Answer
from ._errors import InputError, PuzzleWarning
from ._files import Path, View, replacing
from ._limits import Options, checked_seed, split
from ._pictures import Picture
from ._puzzle import Puzzle, as_puzzle
from ._rules import Board, Recipe


@dataclass(frozen=True)
class Challenge(Picture):
    """A puzzle with its starting pieces placed, and the only way to finish it.

    `difficulty` goes up by 1 for each doubling of a person's effort. `forced_moves` are the pieces
    that take no guess, and `guess_depth` is the most guesses that are open at once.
    """

    puzzle: Puzzle
    solution: Answer
    level: str
    difficulty: float
    forced_moves: int
    guess_depth: int

    def _render(self, format: str) -> bytes:
        return self.puzzle._render(format)


class Booklet(Sequence[Challenge]):
    """Challenges, the easiest first."""

    def __init__(self, native: _native.Booklet) -> None:
        self._native = native
        self._challenges = [
            Challenge(_adopted(puzzle), Answer(solution), level, difficulty, forced, depth)
            for puzzle, solution, level, difficulty, forced, depth in native.challenges()
        ]

    def save(self, path: Path, format: str | None = None, *, view: View | None = None) -> None:
        """Writes pages with a key and solutions (pdf, html, svg or png), or text or JSON."""
        with replacing(path) as file:
            self._native.write(file, os.fspath(path), format, view)

    @overload
    def __getitem__(self, index: int) -> Challenge: ...
    @overload
    def __getitem__(self, index: slice) -> list[Challenge]: ...
    def __getitem__(self, index: int | slice) -> Challenge | list[Challenge]:
        return self._challenges[index]

    def __len__(self) -> int:
        return len(self._challenges)

    def __repr__(self) -> str:
        return f"<Booklet of {len(self)}>"


def _adopted(native: _native.Puzzle) -> Puzzle:
    puzzle = Puzzle.__new__(Puzzle)
    puzzle._native, puzzle._recipe = native, Recipe(native.to_toml(), {})
    return puzzle


def challenges(
    puzzle: Puzzle | Board,
    n: int = 12,
    *,
    seed: int = 0,
    title: str = "Challenges",
    **options: Unpack[Options],
) -> Booklet:
    """`n` ways to start the puzzle, from easy to hard, and no two alike up to symmetry.

    One seed gives one booklet. If fewer exist, it has those, and a `PuzzleWarning` says why.
    """
    rules, limits = split(options)
    if not 0 < n < 2**32:
        raise InputError(f"n is a number of challenges, not {n}")
    native = as_puzzle(puzzle, rules)._native
    booklet = _native.challenges(native, n, checked_seed(seed), title, limits)
    if shortfall := booklet.shortfall():
        warnings.warn(shortfall, PuzzleWarning, stacklevel=2)
    return Booklet(booklet)
