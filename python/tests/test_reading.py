"""Arrays and files are read as they were meant."""

import numpy as np
import pytest

import polytile


def test_two_columns_of_bits_stay_cells_with_a_warning():
    with pytest.warns(polytile.PuzzleWarning, match=r'2 cells.*matrix.*3 cells.*\["#\.", "##"\]'):
        assert polytile.count("6x6", pieces=polytile.Piece("L", np.array([[1, 0], [1, 1]]))) == 6728
    assert polytile.count("6x6", pieces=polytile.Piece("L", ["#.", "##"])) == 162


def test_a_board_of_two_columns_stays_a_mask_with_a_warning():
    with pytest.warns(polytile.PuzzleWarning, match=r"as tuples: \[\(0, 0\), \(0, 1\), \(1, 0\)\]"):
        assert "2 cells" in polytile.Puzzle([[0, 0], [0, 1], [1, 0]]).reading


@pytest.mark.parametrize("shape", [[[0, 1, 0], [1, 1, 1]], np.array([[0.0, 1, 0], [1, 1, 1]])])
def test_wider_bits_are_a_mask(shape):
    assert polytile.count("4x4", pieces=polytile.Piece("T", shape)) == 2


def test_three_columns_of_bits_are_cells_among_cubes():
    assert polytile.count("2x2x2", pieces=polytile.Piece("bar", [[0, 0, 0], [0, 0, 1]])) == 9


@pytest.mark.parametrize("values", [np.ones((4, 4)), np.zeros((4, 4)), np.arange(16).reshape(4, 4)])
def test_masked_cells_are_no_part_of_the_board(values):
    board = np.ma.masked_array(values, mask=np.eye(4))
    assert polytile.count(board, pieces="monomino") == 1
    assert "12 cells" in polytile.Puzzle(board).reading


@pytest.mark.parametrize("kind", [np.uint64, np.int8, float])
def test_cells_are_whole_numbers_of_any_kind(kind):
    assert "15 cells" in polytile.Puzzle("4x4", holes=np.array([[2, 2]], kind)).reading


def test_a_sweep_runs_over_any_consecutive_numbers():
    for over in np.arange(1, 5), [1, 2, 3, 4]:
        assert dict(polytile.sweep("2xN", over, pieces="domino")) == {1: 1, 2: 2, 3: 3, 4: 5}
    with pytest.raises(polytile.InputError, match="steps of 1"):
        polytile.sweep("2xN", np.arange(1, 9, 2))


def test_making_the_cases_keeps_to_the_memory_limit():
    with pytest.raises(polytile.UndecidedError, match="memory limit"):
        polytile.sweep("disc:N", range(1, 2000), memory_limit=10**7)


def test_a_puzzle_may_be_json_or_a_mapping():
    assert polytile.count('{"board": "6x6"}') == 162
    assert polytile.count({"board": np.ones((2, 4), int), "pieces": "domino"}) == 5


def test_pieces_may_be_drawn_in_a_file_in_any_encoding(tmp_path):
    text = "угол:\n##\n#.\n\nb:\n###\n#..\n\nc:\n###\n"
    path = tmp_path / "pieces.txt"
    path.write_text(text, "cp866")
    for pieces in text, path, str(path):
        puzzle = polytile.Puzzle("2x5", pieces=pieces, encoding="cp866")
        assert "угол, b and c" in puzzle.reading
        assert polytile.count(puzzle) == 4
