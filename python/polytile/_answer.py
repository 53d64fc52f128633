from __future__ import annotations

import json
import math
import os
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

from . import _native
from ._errors import InputError, UndecidedError
from ._files import View, replacing
from ._pictures import Picture
from ._placements import Placements
from ._rules import Cell

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import DTypeLike, NDArray

ColourBy: TypeAlias = Literal["piece", "orientation", "tile", "none"]

_MOST_SVG_CELLS = 20_000


def _number(decimal: str | None) -> float | None:
    """A total has at most 15 digits, so the float prints as the exact decimal."""
    if decimal is None:
        return None
    return float(decimal) if "." in decimal else int(decimal)


class Tile(NamedTuple):
    """One piece on the board."""

    piece: str
    cells: tuple[Cell, ...]


class Answer(Picture):
    """A tiling, or the reason that there is none. It is true if it has a tiling or a cover."""

    def __init__(self, native: _native.Answer) -> None:
        self._native = native

    @classmethod
    def from_json(cls, text: str | bytes) -> Answer:
        """Reads what `to_json` or the command line's `--format json` wrote."""
        return cls(_native.Answer.from_json(text.encode() if isinstance(text, str) else text))

    @property
    def status(self) -> Literal["tiled", "partial", "impossible", "undecided"]:
        """The kind of answer. Only one that was read from JSON can be undecided."""
        return self._native.status()

    @property
    def reason(self) -> str | None:
        """Why there is no tiling."""
        return self._native.reason()

    @property
    def bare(self) -> list[Cell]:
        """The cells that a partial cover leaves."""
        return self._native.bare()

    @property
    def proved_best(self) -> bool | None:
        """Whether no tiling has a better score, or no cover leaves fewer cells bare."""
        return self._native.proved_best()

    @property
    def certified(self) -> bool:
        """Whether it holds a proof of its "no" or of its bound. A plain tiling needs none."""
        return self._native.certified()

    @property
    def score(self) -> float | None:
        """The total, if the puzzle has scores. It is an int when it is whole."""
        return _number(self._native.score())

    @property
    def bound(self) -> float | None:
        """A total that no tiling does better than."""
        return _number(self._native.bound())

    @cached_property
    def tiles(self) -> list[Tile]:
        """Every tile. For a big board, `labels` is far lighter."""
        return [Tile(piece, tuple(cells)) for piece, cells in self._native.tiles()]

    @cached_property
    def placements(self) -> Placements:
        """The `tiles` as arrays, with each one's centre, turn, flip and anchor cell."""
        return Placements(self._native, self._native.grid(), self._native.corners())

    @cached_property
    def plan(self) -> dict[str, Any] | None:
        """For a room: its `layout`, `waste`, `waste_after_reuse` and what to `buy`, as in JSON."""
        if not self._native.has_plan():
            return None
        saved = json.loads(self.to_json())
        return {key: saved[key] for key in ("layout", "waste", "waste_after_reuse", "buy")}

    @cached_property
    def labels(self) -> NDArray[np.int32]:
        """The board as an array: k where `tiles[k - 1]` lies, and 0 where no tile does."""
        from . import _arrays

        return _arrays.unpacked_labels(self._native.numbers(), self._sides())

    @property
    def origin(self) -> Cell:
        """The cell at index 0 on each axis of `labels`."""
        return self._native.corners()[0]

    def window(self, first: Cell, last: Cell) -> Answer:
        """Just the tiles that touch the cells between two corners, both included."""
        from . import _arrays

        if {len(first), len(last)} != {len(self.origin)}:
            raise InputError(f"a cell of this grid has {len(self.origin)} numbers")
        return Answer(self._native.window(_arrays.packed_cells([first, last], None, set())))

    def to_json(self, *, poses: bool = False) -> str:
        """The whole answer, proof included, as the command line writes it.

        With `poses`, each tile has its centre, turn, flip and anchor cell.
        """
        return (self._native.posed_json() if poses else self._render("json")).decode()

    def save(
        self,
        path: str | os.PathLike[str],
        format: str | None = None,
        *,
        cell_size: str | None = None,
        view: View | None = None,
        colour_by: ColourBy | None = None,
        color_by: ColourBy | None = None,
        spreadsheet: bool = False,
    ) -> None:
        """Writes a file, whole or not at all, in the format that its ending names.

        `cell_size` is a real length such as "25mm", for SVG, PDF, DXF and CSV. `view` is how
        cubes and balls are shown, and `colour_by` what the colour of a tile tells.
        `spreadsheet` starts CSV with a byte-order mark.
        """
        with replacing(path) as file:
            looks = [cell_size, view, colour_by or color_by]
            self._native.write(file, os.fspath(path), format, looks, spreadsheet)

    def picture(self, colour_by: ColourBy) -> Picture:
        """The answer in other colours, for a notebook to show."""
        return _Coloured(self, colour_by)

    def _sides(self) -> list[int]:
        first, last = self._native.corners()
        return [max(high - low + 1, 0) for low, high in zip(first, last, strict=True)]

    def _is_small(self) -> bool:
        return math.prod(self._sides()) <= _MOST_SVG_CELLS

    def _render(self, format: str) -> bytes:
        return self._native.render(format)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return self.labels.astype(dtype or self.labels.dtype, copy=bool(copy))

    def __bool__(self) -> bool:
        if self.status == "undecided":
            raise UndecidedError(self.reason)
        return self.status != "impossible"

    def __str__(self) -> str:
        return self._render("text").decode().rstrip("\n")

    def __repr__(self) -> str:
        return f"<Answer: {self.status}; {self.reason or f'tiles: {self._native.tile_count()}'}>"

    def __reduce__(self) -> tuple[Callable[[str], Answer], tuple[str]]:
        return Answer.from_json, (self.to_json(),)


class Verdict(Picture):
    """What the checker makes of an answer. It is true if the answer is right."""

    def __init__(self, fault: _native.Fault | None) -> None:
        self._fault = fault

    @property
    def fault(self) -> str | None:
        """The first thing that is wrong."""
        return self._fault.message() if self._fault else None

    @property
    def cells(self) -> list[Cell]:
        """Where to look for the fault."""
        return self._fault.cells() if self._fault else []

    def _render(self, format: str) -> bytes | None:
        return self._fault.render(format) if self._fault else None

    def __bool__(self) -> bool:
        return self._fault is None

    def __repr__(self) -> str:
        return "<Verdict: right>" if self else f"<Verdict: wrong; {self.fault}>"


class _Coloured(Picture):
    def __init__(self, answer: Answer, colour_by: ColourBy) -> None:
        self._answer, self._colour_by = answer, colour_by

    def _is_small(self) -> bool:
        return self._answer._is_small()

    def _render(self, format: str) -> bytes:
        return self._answer._native.render(format, self._colour_by)
