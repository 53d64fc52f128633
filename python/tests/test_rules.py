import pickle

import numpy as np
import pytest

import polytile
from polytile import InputError, Piece, Puzzle


def test_keywords_state_what_a_file_does():
    file = Puzzle(
        {
            "board": "2x2",
            "max_meet": 3,
            "max_joint": 6,
            "fault_free": True,
            "wrap": "columns",
            "apart": [["a", "b"]],
            "colours": "RB\n.R",
            "cell_scores": [[1, 2], [3, 0.1]],
            "piece": [
                {"name": "a", "shape": "##", "count": "any", "colours": "RB", "score": -0.25},
                {"name": "b", "shape": "#", "count": "any", "score": 2},
            ],
        }
    )
    coded = Puzzle(
        "2x2",
        pieces=[
            Piece("a", "##", colors={"R": [(1, 1)], "B": [(1, 2)]}, score=-0.25),
            Piece("b", "#"),
        ],
        max_meet=np.int64(3),
        max_joint=6,
        fault_free=True,
        wrap="columns",
        apart=("a", "b"),
        colours=["RB", ".R"],
        score={"b": 2},
        cell_scores=np.array([[1, 2], [3, 0.1]], np.float32),
    )
    assert coded.to_toml() == file.to_toml() == pickle.loads(pickle.dumps(coded)).to_toml()


def test_rules_reach_counts_and_the_checker():
    assert polytile.count("6x4", pieces="domino", wrap="columns") == 1681
    verdict = polytile.check("2x4", "AABB\nCCDD", pieces="domino", max_meet=3)
    assert verdict.fault.startswith("max_meet is broken")
    assert sorted(verdict.cells) == [(1, 2), (1, 3), (2, 2), (2, 3)]


def test_the_best_total():
    puzzle = Puzzle("1x3", pieces="monomino:any", optional="all", cell_scores=[[0.1, 0.2, -5]])
    best = polytile.solve(puzzle, maximize=True)
    assert (best.score, best.bound, best.proved_best) == (0.3, 0.3, True)
    assert polytile.solve(puzzle, minimise=True).score == -5
    assert polytile.check(puzzle, pickle.loads(pickle.dumps(best)))


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"max_meet": -1}, "max_meet is a whole number"),
        ({"fault_free": "no"}, "fault_free is True or False"),
        ({"apart": "L3"}, "apart is 'same', or pairs"),
        ({"apart": [("L3", "L4")]}, "L4"),
        ({"wrap": True}, "a way to wrap"),
        ({"score": 3}, "score is a mapping"),
        ({"score": {"L3": "high"}}, "a score is a number"),
        ({"cell_scores": np.ones((3, 2))}, "is 3 × 2, and the board is 2 × 3"),
        ({"score": {"L3": 1}, "maximise": True, "minimise": True}, "not both"),
    ],
)
def test_a_mistake_is_named(keywords, cause):
    with pytest.raises(InputError, match=cause):
        polytile.solve("2x3", **keywords)
