"""Lowers the peak side lobe of a round array of L-shaped subarrays, and plots before and after.

    pip install . matplotlib
    python examples/aperture.py aperture.png

Each subarray has one phase shifter, so a beam that is steered off the axis grows side lobes. Their
peak is no sum over tiles, but the array factor is, so a change of a few tiles updates it cheaply.
"""

import argparse
import time

import numpy as np
from numpy.typing import ArrayLike, NDArray

import polytile

RADIUS = 10  # in elements, which are half a wavelength apart
BEAM = np.array([0.0, np.sin(np.radians(15))])  # direction cosines, down and across
MAIN_LOBE = 2.0 / RADIUS  # its half width, in direction cosines


def directions(steps: int) -> NDArray[np.float64]:
    """A square grid of direction cosines."""
    axis = np.linspace(-1, 1, steps)
    return np.stack(np.meshgrid(axis, axis, indexing="ij"), axis=-1)


def is_side_lobe(towards: NDArray[np.float64]) -> NDArray[np.bool_]:
    is_visible = np.linalg.norm(towards, axis=-1) <= 1
    return np.asarray(is_visible & (np.linalg.norm(towards - BEAM, axis=-1) > MAIN_LOBE))


def aperture() -> tuple[polytile.Puzzle, NDArray[np.float64]]:
    """A disc whose rim may have gaps, and the place of each element in it."""
    places = directions(2 * RADIUS) * (RADIUS - 0.5)
    is_element = np.linalg.norm(places, axis=-1) <= RADIUS
    return polytile.Puzzle(is_element, pieces="L3", optional="rim"), places


def patterns(
    tiles: polytile.Placements, places: NDArray[np.float64], towards: NDArray[np.float64]
) -> NDArray[np.complex64]:
    """For each tile, its part of the array factor in each direction."""
    taper = 0.3 + 0.7 * np.cos(np.pi / 2 * np.linalg.norm(places, axis=-1) / RADIUS) ** 2
    centres = tiles.sum(places) / 3
    excitations = tiles.sum(taper) / 3 * np.exp(-1j * np.pi * centres @ BEAM)
    fields = tiles.sum(np.exp(1j * np.pi * places @ towards.T).astype(np.complex64))
    return np.asarray(excitations[:, None] * fields, dtype=np.complex64)


class SideLobes:
    """The array factor of the tiles that are laid: in the beam, and then at each side lobe."""

    def __init__(self, puzzle: polytile.Puzzle, places: NDArray[np.float64], steps: int) -> None:
        grid = directions(steps)
        self.parts = patterns(
            puzzle.placements, places, np.vstack([BEAM, grid[is_side_lobe(grid)]])
        )
        self.factor = self.before = np.zeros_like(self.parts[0])

    def change(self, leaving: list[int], coming: list[int]) -> float:
        self.before, self.factor = self.factor, self.factor.copy()
        for tile in leaving:
            self.factor -= self.parts[tile]
        for tile in coming:
            self.factor += self.parts[tile]
        return peak(self.factor)

    def undo(self, leaving: list[int], coming: list[int]) -> None:
        self.factor = self.before

    def level(self, tiles: ArrayLike) -> float:
        return peak(self.parts[np.asarray(tiles)].sum(axis=0))


def peak(factor: NDArray[np.complex64]) -> float:
    """The highest side lobe, in decibels from the beam."""
    size = np.abs(factor)
    return float(20 * np.log10(size[1:].max() / size[0]))


def plot(results: dict[str, polytile.Answer], places: NDArray[np.float64], path: str) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 7), layout="constrained")
    axes, grid = figure.subplots(2, 2), directions(121)
    for (title, answer), (above, below) in zip(results.items(), axes.T, strict=True):
        labels = np.pad(answer.labels, 1)
        turns = np.concatenate([[np.nan], answer.placements.turn])[labels]
        above.pcolormesh(turns, cmap="Pastel1", vmin=0, vmax=810)
        rows, columns = np.nonzero(labels[1:] != labels[:-1])
        above.hlines(rows + 1, columns, columns + 1, "black", lw=0.8)
        rows, columns = np.nonzero(labels[:, 1:] != labels[:, :-1])
        above.vlines(columns + 1, rows, rows + 1, "black", lw=0.8)
        above.set(title=title, aspect=1, ylim=(len(labels), 0))
        above.axis("off")
        factor = np.abs(patterns(answer.placements, places, grid.reshape(-1, 2)).sum(axis=0))
        decibels = 20 * np.log10(factor / factor.max()).reshape(grid.shape[:2])
        decibels[np.linalg.norm(grid, axis=-1) > 1] = np.nan
        image = below.imshow(decibels, vmin=-40, vmax=-15, extent=(-1, 1, 1, -1), cmap="magma")
        below.set(xlabel="u", ylabel="v")
    figure.colorbar(image, ax=axes[1], label="dB", extend="both")
    figure.savefig(path, dpi=90)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", nargs="?", help="a file for the plot")
    parser.add_argument("--layouts", type=int, default=1000, help="random layouts to beat")
    parser.add_argument("--steps", type=int, help="proposals [default: as long as those take]")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    puzzle, places = aperture()
    lobes, numbers = SideLobes(puzzle, places, 6 * RADIUS + 1), puzzle.placements.numbers

    began = time.perf_counter()
    layouts = polytile.layouts(puzzle, args.layouts, seed=args.seed)
    lucky = min(layouts, key=lambda layout: lobes.level(numbers(layout)))
    seconds = time.perf_counter() - began
    best = polytile.anneal(
        puzzle,
        lobes.change,
        undo=lobes.undo,
        steps=args.steps,
        time_limit=None if args.steps else seconds,
        seed=args.seed,
    )
    print(f"{len(layouts)} random layouts took {seconds:.2f} s; {best.proposals} proposals")

    # A search may hide a lobe between the directions that it sees, so judge on a finer grid.
    finer = SideLobes(puzzle, places, 14 * RADIUS + 1)
    found = {"before": layouts[0], "best at random": lucky, "annealed": best.answer}
    titles = {name: f"{name}: {finer.level(numbers(found[name])):.1f} dB" for name in found}
    print("\n".join(titles.values()))
    if args.picture:
        plot({titles[name]: found[name] for name in ("before", "annealed")}, places, args.picture)


if __name__ == "__main__":
    main()
