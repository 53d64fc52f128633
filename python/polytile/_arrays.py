"""Cells and masks as the bytes that the native half takes.

Only this module imports NumPy, and it is loaded on first use, so the command starts quickly.
"""

import warnings
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._errors import InputError, PuzzleWarning


def as_array(value: object, what: str) -> NDArray[Any]:
    if isinstance(value, Iterable) and not hasattr(value, "__array__"):
        value = list(value)
    if isinstance(value, np.ma.MaskedArray):
        return np.asarray(value.filled(0))
    try:
        return np.asarray(value)
    except ValueError:
        raise InputError(f"the rows of {what} are not all of one length") from None


def _is_bits(array: NDArray[Any]) -> bool:
    is_matrix = array.ndim == 2 and array.size > 0 and array.dtype.kind in "iuf"
    return is_matrix and bool(np.isin(array, (0, 1)).all())


def _is_whole(array: NDArray[Any]) -> bool:
    if array.dtype.kind not in "iuf":
        return False
    return bool((array == np.floor(array)).all() and np.abs(array).max() < 2**63)


def packed_bits(shape: object) -> tuple[bytes, int] | None:
    """Rows of 0 and 1 with their width, if they could be a matrix. Tuples are always cells."""
    if isinstance(shape, list | tuple) and all(isinstance(row, tuple) for row in shape):
        return None
    array = as_array(shape, "a piece")
    return (array.astype(bool).tobytes(), array.shape[1]) if _is_bits(array) else None


def packed_cells(cells: object, grid: str | None, widths: set[int]) -> bytes:
    """Three numbers for each cell of a list or a mask. How many it had is added to `widths`."""
    array = as_array(cells, "a list of cells")
    if array.dtype == bool or (_is_bits(array) and array.shape[1] not in (2, 3)):
        array = np.argwhere(array) + (1, 1, 0 if grid == "triangle" else 1)[: array.ndim]
    elif isinstance(cells, np.ma.MaskedArray) and array.ndim == 2:
        array = array[~np.ma.getmaskarray(cells).any(axis=1)]
    if array.size == 0:
        return b""
    if array.ndim != 2 or array.shape[1] not in (2, 3) or not _is_whole(array):
        raise InputError("a cell is two or three whole numbers, such as (3, 5)")
    widths.add(array.shape[1])
    return np.pad(array.astype(np.int64), [(0, 0), (0, 3 - array.shape[1])]).tobytes()


def packed_mask(mask: object) -> tuple[Sequence[int], bytes]:
    array = as_array(mask, "the mask")
    if array.dtype.kind not in "biuf":
        raise InputError(f"a mask holds booleans or numbers, not {array.dtype}")
    # Where a masked array holds measurements, or nothing but zeros, its mask alone is the board.
    if np.ma.is_masked(mask) and (not array.any() or len(np.unique(array[array != 0])) > 1):
        array = ~np.ma.getmaskarray(np.ma.asarray(mask))
    cells = array.astype(bool, copy=False)
    # Coordinates, or a picture's shades, would pass for a mask with a cell nearly everywhere.
    if array.dtype != bool and (array[cells] != array.max(initial=0)).any():
        raise InputError(
            "a mask holds 0 and one other number; compare it first, as in `array > 0`, "
            "or give cells as a list of tuples"
        )
    if array.shape in ((3, 2), (4, 2)) and _is_bits(array):
        listed = [tuple(row) for row in array.astype(int).tolist()]
        if len(set(listed)) == len(listed):
            advice = f"if it lists cells, write them as tuples: {listed}"
            warnings.warn(f"the board is read as a mask; {advice}", PuzzleWarning, stacklevel=2)
    return cells.shape, cells.tobytes()


def packed_scores(table: object) -> tuple[Sequence[int], bytes]:
    """A masked entry is no score, as on a hole."""
    array = as_array(table, "cell_scores")
    if array.ndim == 0 or array.dtype.kind not in "biufO":
        raise InputError("cell_scores is an array or a list of rows, with a number for each cell")
    # By way of text, a float32 stays the decimal that it prints as.
    exact = array.astype(str) if array.dtype in (np.float16, np.float32) else array
    try:
        numbers = exact.astype(np.float64)
    except (TypeError, ValueError):
        raise InputError("cell_scores holds something that is not a number") from None
    if isinstance(table, np.ma.MaskedArray):
        numbers[np.ma.getmaskarray(table)] = np.nan
    return numbers.shape, numbers.tobytes()


def packed_labels(labels: object) -> tuple[Sequence[int], bytes]:
    array = as_array(labels, "the labels")
    if array.dtype.kind not in "iuf" or (array != np.floor(array)).any():
        raise InputError("labels are whole numbers, with 0 where there is no tile")
    return array.shape, array.astype(np.int64, copy=False).tobytes()


def unpacked_labels(numbers: bytearray, sides: Sequence[int]) -> NDArray[np.int32]:
    return np.frombuffer(numbers, dtype=np.int32).reshape(sides)
