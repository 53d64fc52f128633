"""The Python package beside the Rust program, and on a cluster.

After `cargo build --release` and `pip install '.[dask]'`:

    python python/benches/speed.py target/release/polytile [GROUP...]
"""

import argparse
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path

import numpy as np

import polytile


def seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def race(label: str, ours: Callable[[], object], peer: Callable[[], object], runs: int) -> None:
    """Prints the median times of alternating runs, and the first as a multiple of the second."""
    pairs = [(seconds(ours), seconds(peer)) for _ in range(runs)]
    first, second = map(statistics.median, zip(*pairs, strict=True))
    report(label, first, second)


def report(label: str, first: float, second: float) -> None:
    print(f"  {label:<52} {first:8.4f} s {first / second:6.2f}× ({second:.4f} s)", flush=True)


def command(program: str, *args: str | Path) -> Callable[[], object]:
    words = [program, *map(str, args), "-q", "--threads", "1"]
    return partial(subprocess.run, words, check=True, stdout=subprocess.DEVNULL)


def calls(program: str) -> None:
    """Time in Python, as a multiple of the program's."""
    for board, pieces in ("21x21", "L3"), ("3x4x5", "pentominoes"):
        ours = partial(polytile.count, board, pieces=pieces, threads=1)
        peer = command(program, "count", board, "--pieces", pieces)
        race(f"count {board} in {pieces}", ours, peer, 7)


def masks(program: str) -> None:
    """From a mask to labels, as a multiple of the program's time from a drawing to a grid."""
    mask = np.ones((1000, 1000), dtype=bool)
    mask[5::10, 5::10] = False
    with tempfile.TemporaryDirectory() as folder:
        drawing = Path(folder, "board.txt")
        np.savetxt(drawing, mask, fmt="%d", delimiter="")
        peer = command(program, "solve", drawing, "--format", "grid")
        race("1000x1000, 1% holes", lambda: polytile.solve(mask, threads=1).labels, peer, 9)


def annealing(_: str) -> None:
    """50,000 proposals to a function that does nothing, as a multiple of as many bare calls."""

    def nothing(leaving: list[int], coming: list[int]) -> float:
        return 0.0

    def bare() -> None:
        for tile in range(50_000):
            nothing([tile, tile], [tile, tile])

    for pieces, most in ("L3", None), ("L4,T4", None), ("1x1,1x2,2x2,2x3", 3):
        puzzle = polytile.Puzzle("disc:16", pieces=pieces, optional="rim", max_meet=most)
        ours = partial(polytile.anneal, puzzle, nothing, steps=50_000)
        race(f"disc:16 in {pieces}" + (f", max_meet {most}" if most else ""), ours, bare, 3)


def cluster(_: str) -> None:
    """Two Dask workers' time, as a multiple of a perfect split's: half of two runs at once."""
    from distributed import Client

    with Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as two:
        polytile.count("6x6", client=two)
        for board in "bedlam", "24x24":
            count = partial(polytile.count, board)
            with ThreadPoolExecutor(2) as pool:
                runs = (pool.submit(count, threads=1) for _ in range(2))
                perfect = seconds(partial(wait, runs)) / 2
            ours = seconds(partial(count, client=two))
            report(f"count {board}", ours, perfect)


def slabs(_: str) -> None:
    """The processor time of the busiest of four Dask workers, as a multiple of one process's."""
    from distributed import Client

    with Client(
        n_workers=4, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as four:
        polytile.count("6x6", client=four)
        for board, pieces in ("24x24", "L3"), ("12x12", "tetrominoes:any"):
            count = partial(polytile.count, board, pieces=pieces)
            whole = seconds(partial(count, threads=1))
            before = four.run(time.process_time)
            count(client=four)
            busiest = max(now - before[w] for w, now in four.run(time.process_time).items())
            report(f"count {board} in {pieces}", busiest, whole)


GROUPS: dict[str, Callable[[str], None]] = {
    "calls": calls,
    "masks": masks,
    "annealing": annealing,
    "cluster": cluster,
    "slabs": slabs,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("groups", nargs="*", help=", ".join(GROUPS))
    args = parser.parse_args()
    for name in args.groups or GROUPS:
        if name not in GROUPS:
            parser.error(f"{name} is not among {', '.join(GROUPS)}")
        print(f"\n{name}: {GROUPS[name].__doc__}")
        GROUPS[name](args.program)


if __name__ == "__main__":
    main()
