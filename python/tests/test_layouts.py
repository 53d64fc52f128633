import json
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import polytile

ROOM = {
    "unit": "m",
    "room": [(0, 0), (2.1, 0), (2.1, 1.55), (0, 1.55)],
    "pieces": "300x600mm, 300x300mm",
}


def test_placements_are_arrays_that_sum_over_cells():
    puzzle = polytile.Puzzle("2x3", pieces="domino")
    tiles = puzzle.placements
    assert len(tiles) == 7
    assert tiles.cells[tiles.starts[1] : tiles.starts[2]].tolist() in (
        [[1, 1], [2, 1]],
        [[1, 1], [1, 2]],
    )
    rows = np.array([[1, 1, 1], [2, 2, 2]])
    assert (tiles.sum(rows) / 2 == tiles.centre[:, 0]).all()
    answer = polytile.solve(puzzle)
    assert (tiles.centre[tiles.numbers(answer)] == answer.placements.centre).all()
    with pytest.raises(polytile.InputError, match=r"shape is \(3, 2\)"):
        tiles.sum(rows.T)


def test_a_pose_moves_the_piece_onto_its_tile():
    shape = np.array([(0, 0), (1, 0), (2, 0), (2, 1)])
    layouts = polytile.layouts("8x8", 5, pieces=polytile.Piece("hook", shape))
    assert np.asarray(layouts).shape == (5, 8, 8)
    assert layouts.flip.any()
    for layout, tile in np.ndindex(layouts.turn.shape):
        cells = shape * (1, -1) if layouts.flip[layout, tile] else shape
        for _ in range(layouts.turn[layout, tile] // 90):
            cells = cells[:, ::-1] * (1, -1)
        cells = cells - cells[0] + layouts.anchor[layout, tile]
        assert (layouts.labels[layout][tuple(cells.T - 1)] == tile + 1).all()
        assert (cells.mean(axis=0) == layouts.centre[layout, tile]).all()
    saved = json.loads(layouts[0].to_json(poses=True))["tiles"]
    assert [tile["turn"] for tile in saved] == layouts.turn[0].tolist()


def test_layouts_are_padded_and_say_when_they_run_out():
    with pytest.warns(polytile.PuzzleWarning, match="only 7 of 20"):
        layouts = polytile.layouts("2x2", 20, pieces="monomino,domino")
    assert ((layouts.piece != "").sum(axis=1) == layouts.labels.max(axis=(1, 2))).all()


def test_costs_are_minimised_exactly():
    puzzle = polytile.Puzzle("4x6", pieces="L3")
    costs = np.random.default_rng(1).normal(size=len(puzzle.placements))
    least = min(
        costs[puzzle.placements.numbers(tiling)].sum() for tiling in polytile.tilings(puzzle)
    )
    priced = pickle.loads(pickle.dumps(puzzle.with_costs(costs)))
    best = polytile.solve(priced, minimise=True)
    assert (best.score, best.proved_best) == (pytest.approx(least), True)
    assert polytile.check(priced, polytile.Answer.from_json(best.to_json()))
    with pytest.raises(polytile.InputError, match="2 costs for 60 placements"):
        puzzle.with_costs([1, 2])
    with pytest.raises(polytile.InputError, match="placement 0 is NaN"):
        puzzle.with_costs(costs * np.nan)


class Upright:
    def __init__(self, puzzle, fails_at=None):
        self.costs = puzzle.placements.centre[:, 0] % 1 * 2
        self.total, self.seen, self.fails_at = 0, [], fails_at

    def __call__(self, leaving, coming):
        if len(self.seen) == self.fails_at:
            raise ZeroDivisionError
        self.total += self.costs[coming].sum() - self.costs[leaving].sum()
        self.seen.append(self.total)
        return self.total


def test_annealing_lowers_the_callers_cost():
    puzzle = polytile.Puzzle("8x8", pieces="domino")
    answer, cost, proposals = polytile.anneal(puzzle, Upright(puzzle), steps=5000)
    assert (cost, proposals) == (0, 5000)
    assert polytile.check(puzzle, answer)


def test_an_exception_comes_through_with_the_best_so_far():
    puzzle = polytile.Puzzle("8x8", pieces="domino")
    upright = Upright(puzzle, fails_at=50)
    with pytest.raises(ZeroDivisionError) as raised:
        polytile.anneal(puzzle, upright)
    answer, cost, _ = raised.value.best
    assert cost == min(upright.seen) == upright.costs[puzzle.placements.numbers(answer)].sum()
    with pytest.raises(TypeError):
        polytile.anneal(puzzle, lambda leaving, coming: None)
    with pytest.raises(polytile.InputError, match="there is no tiling"):
        polytile.anneal(polytile.Puzzle("3x3", pieces="domino"), upright)


def test_a_room_has_a_plan(tmp_path):
    puzzle = polytile.Puzzle(ROOM)
    answer = polytile.solve(puzzle, max_meet=3)
    assert sum(tile["area"] for tile in answer.plan["layout"]) == pytest.approx(2.1 * 1.55)
    assert polytile.check(puzzle, pickle.loads(pickle.dumps(answer)), max_meet=3)
    answer.save(tmp_path / "plan.pdf")
    assert (tmp_path / "plan.pdf").read_bytes().startswith(b"%PDF")
    assert polytile.solve("2x3").plan is None


def test_the_aperture_example_beats_chance(tmp_path):
    example = Path(__file__).parents[2] / "examples" / "aperture.py"
    words = [sys.executable, example, tmp_path / "plot.png", "--layouts=50", "--steps=20000"]
    lines = subprocess.run(words, check=True, capture_output=True, text=True).stdout.splitlines()
    lucky, annealed = (float(line.split()[-2]) for line in lines[-2:])
    assert annealed < lucky - 1
    assert (tmp_path / "plot.png").stat().st_size > 0


def test_a_room_takes_its_flags_as_keywords(tmp_path):
    answer = polytile.solve("room:1206x603", pieces="600x600", grout="6mm", spares=0, offset="0,0")
    assert [(line["needed"], line["total"]) for line in answer.plan["buy"]] == [(2, 2)]
    answer.save(tmp_path / "plan.csv", spreadsheet=True)
    assert (tmp_path / "plan.csv").read_bytes().startswith(b"\xef\xbb\xbf")
