from __future__ import annotations

import copy
import os
import warnings
from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, Unpack

from . import _native
from ._errors import InputError, PuzzleWarning
from ._files import Path, View, replacing
from ._pictures import Picture
from ._placements import Placements
from ._rules import Board, Length, Recipe, Rules

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


class Puzzle(Picture):
    """A board, the pieces to cover it with, and the rules.

    `board` is a shape such as "8x8", an example's name, a file, a drawing, a puzzle file's text,
    a NumPy mask, or a list of cells as tuples. The keywords match the command line's flags.
    """

    def __init__(self, board: Board, **rules: Unpack[Rules]) -> None:
        self._build(Recipe(board, rules))
        warn_about(self._native, stacklevel=3)

    def _build(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self._native = built(recipe)

    @property
    def grid(self) -> str:
        """The kind of cell: square, hex, triangle, cube or ball."""
        return self._native.grid()

    @property
    def reading(self) -> str:
        """The board and the rules as they were understood, in one line."""
        return self._native.reading()

    @cached_property
    def placements(self) -> Placements:
        """Every way in which a piece fits the board, as arrays."""
        return Placements(_native.Table.of(self._native), self.grid, self._native.corners())

    def with_costs(self, costs: ArrayLike) -> Puzzle:
        """The same puzzle, in which each of the `placements` adds its cost to the score."""
        from . import _arrays

        array = _arrays.as_array(costs, "the costs")
        if array.ndim != 1 or array.dtype.kind not in "biuf":
            raise InputError("the costs are a list of real numbers, one for each placement")
        recipe = copy.copy(self._recipe)
        recipe.costs = (*recipe.costs, array.astype(float).tobytes())
        made = Puzzle.__new__(Puzzle)
        made._build(recipe)
        return made

    def to_toml(self) -> str:
        """The text of a puzzle file that reads back the same."""
        return self._native.to_toml()

    def save(
        self,
        path: Path,
        format: str | None = None,
        *,
        cell_size: str | None = None,
        view: View | None = None,
    ) -> None:
        """Writes a picture of the unsolved board, a puzzle file (toml) or a BurrTools file."""
        texts = {"toml": lambda: self.to_toml().encode(), "xmpuzzle": self._native.to_xmpuzzle}
        text = texts.get((format or os.path.splitext(path)[1][1:]).lower())
        if text and (cell_size or view):
            raise InputError("cell_size and view are for pictures")
        with replacing(path) as file:
            if text:
                file.write(text())
            else:
                self._native.write(file, os.fspath(path), format, cell_size, view)

    def cut(
        self,
        path: Path,
        format: str | None = None,
        *,
        cell_size: Length = "20mm",
        kerf: Length = 0.0,
        clearance: Length = 0.2,
    ) -> None:
        """Writes the pieces and a tray to cut. A length is text such as "1in", or millimetres."""
        given = (cell_size, kerf, clearance)
        lengths = [length if isinstance(length, str) else f"{length}mm" for length in given]
        with replacing(path) as file:
            self._native.cut(file, os.fspath(path), format, lengths)

    def _render(self, format: str) -> bytes:
        return self._native.render(format)

    def __repr__(self) -> str:
        return f"<Puzzle: {self.reading}>"

    def __getstate__(self) -> Recipe:
        return self._recipe

    def __setstate__(self, recipe: Recipe) -> None:
        self._build(recipe)


def as_recipe(puzzle: Puzzle | Board, rules: Mapping[str, Any]) -> Recipe:
    if not isinstance(puzzle, Puzzle):
        return Recipe(puzzle, rules)
    if rules and puzzle._recipe.costs:
        raise InputError("a change would renumber the placements; make it before with_costs")
    return Recipe(puzzle.to_toml(), rules) if rules else puzzle._recipe


def as_puzzle(puzzle: Puzzle | Board, rules: Mapping[str, Any]) -> Puzzle:
    """The puzzle that a job was given. Warnings point at the job's caller."""
    if isinstance(puzzle, Puzzle) and not rules:
        return puzzle
    made = Puzzle.__new__(Puzzle)
    made._build(as_recipe(puzzle, rules))
    warn_about(made._native, stacklevel=4)
    return made


def built(recipe: Recipe, n: int | None = None, m: int | None = None) -> _native.Puzzle:
    puzzle = recipe.builder().build(n, m)
    axes = puzzle.axis_names()
    if recipe.changes.widths - {len(axes)}:
        raise InputError(f"a cell of the {puzzle.grid()} grid is ({', '.join(axes)})")
    for costs in recipe.costs:
        puzzle = _native.with_costs(puzzle, costs)
    return puzzle


def warn_about(puzzle: _native.Puzzle, stacklevel: int) -> None:
    for warning in puzzle.warnings():
        warnings.warn(warning, PuzzleWarning, stacklevel=stacklevel)
