"""Tiles as arrays, with a row for each."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from . import _native
from ._errors import InputError
from ._rules import Cell

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

    from ._answer import Answer


class Placements:
    """Tiles as arrays: all that a puzzle allows, or those of one answer.

    To place a piece's own picture, mirror it from left to right if `flip`, turn it clockwise by
    `turn` degrees, and slide it until the first cell of its shape is on `anchor`. Solids, tiles
    across a seam, and answers that were read back have a `turn` of -1.
    """

    piece: NDArray[Any]
    """The names."""
    centre: NDArray[Any]
    """The mean of each tile's cells."""
    turn: NDArray[Any]
    flip: NDArray[Any]
    anchor: NDArray[Any]
    cells: NDArray[Any]
    """The cells of one tile after another."""
    starts: NDArray[Any]
    """Tile k has `cells[starts[k]:starts[k + 1]]`."""

    def __init__(self, source: _native.Table | _native.Answer, grid: str, ends: list[Cell]) -> None:
        import numpy as np

        names, (rows, centres, cells) = source.arrays()
        self._source, self._origin = source, ends[0]
        self._sides = tuple(high - low + 1 for low, high in zip(*ends, strict=True))
        axes = len(self._origin)
        table = np.frombuffer(rows, np.int64).reshape(-1, 7)
        self.piece = np.array(names, dtype=str)[table[:, 0]]
        self.starts = np.concatenate([[0], np.cumsum(table[:, 1])])
        self.turn = table[:, 2]
        self.flip = table[:, 3].astype(bool)
        self.anchor = table[:, 4 : 4 + axes]
        self.centre = np.frombuffer(centres).reshape(-1, 3)[:, : 2 if grid == "triangle" else axes]
        self.cells = np.frombuffer(cells, np.int64).reshape(-1, 3)[:, :axes]

    def sum(self, values: ArrayLike) -> NDArray[Any]:
        """For each tile, the sum of `values` over its cells.

        `values` has the shape of `Answer.labels`, and may have more axes after those.
        """
        import numpy as np

        array = np.asarray(values)
        if array.shape[: len(self._sides)] != self._sides:
            raise InputError(
                f"the array's shape is {array.shape}, and the board's is {self._sides}"
            )
        places = self.cells - self._origin
        if ((places < 0) | (places >= self._sides)).any():
            raise InputError("some tiles reach out of the window")
        sums: NDArray[Any] = np.add.reduceat(array[tuple(places.T)], self.starts[:-1])
        return sums

    def numbers(self, answer: Answer) -> NDArray[Any]:
        """The row of each of an answer's tiles, among a puzzle's placements."""
        import numpy as np

        if not isinstance(self._source, _native.Table):
            raise InputError("only a puzzle's placements number the tiles of its answers")
        return np.array(self._source.numbers(answer._native), dtype=np.intp)

    def __len__(self) -> int:
        return len(self.piece)

    def __repr__(self) -> str:
        return f"<Placements: {len(self)}>"
