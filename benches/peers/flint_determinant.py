"""Counts the domino tilings of a drawn board by FLINT's determinant of its Kasteleyn matrix.

Prints the count and the seconds of the determinant alone.
"""

import sys
import time
from pathlib import Path

from flint import fmpz_mat


def main(path: str) -> None:
    lines = Path(path).read_text(encoding="utf-8").splitlines()
    # An edge down from a cell changes sign with each cell to its left.
    signs = {
        (row, column): (-1) ** line.count("#", 0, column)
        for row, line in enumerate(lines)
        for column, mark in enumerate(line)
        if mark == "#"
    }
    dark = [cell for cell in signs if sum(cell) % 2 == 0]
    light = {cell: place for place, cell in enumerate(cell for cell in signs if sum(cell) % 2)}
    matrix = fmpz_mat(len(dark), len(light))
    for place, (row, column) in enumerate(dark):
        above, below = (row - 1, column), (row + 1, column)
        edges = {(row, column - 1): 1, (row, column + 1): 1}
        edges |= {above: signs.get(above, 0), below: signs[row, column]}
        for cell in edges.keys() & light.keys():
            matrix[place, light[cell]] = edges[cell]
    start = time.perf_counter()
    count = abs(matrix.det())
    print(count, time.perf_counter() - start)


if __name__ == "__main__":
    main(*sys.argv[1:])
