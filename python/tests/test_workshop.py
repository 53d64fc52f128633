"""What a puzzle maker takes away. Cut files are read back by ezdxf, which knows nothing of us."""

import gzip
import json
import pickle
from xml.etree import ElementTree

import ezdxf
import pytest
from ezdxf import math as geometry

import polytile

PENTOMINOES = polytile.Puzzle("6x10", pieces="pentominoes")


def outlines(drawing, layer):
    lines = drawing.modelspace().query(f'POLYLINE[layer=="{layer}"]')
    assert all(line.is_closed for line in lines)
    return [[point.vec2 for point in line.points()] for line in lines]


def size(points):
    return sorted(round(side, 3) for side in geometry.BoundingBox2d(points).size)


def test_each_challenge_has_just_its_solution():
    booklet = polytile.challenges(PENTOMINOES, 8, seed=3)
    grades = [challenge.difficulty for challenge in booklet]
    assert (len(booklet), booklet[0].level, grades) == (8, "starter", sorted(grades))
    for challenge in pickle.loads(pickle.dumps([one.puzzle for one in booklet])):
        assert polytile.count(challenge) == 1
    assert all(polytile.check(one.puzzle, one.solution) for one in booklet)


def test_too_few_challenges_are_given_with_a_warning(tmp_path):
    with pytest.warns(polytile.PuzzleWarning, match="only 2 challenges"):
        booklet = polytile.challenges("1x4", 5, pieces="domino:2")
    booklet.save(tmp_path / "booklet.pdf")
    booklet.save(tmp_path / "lines.json")
    assert (tmp_path / "booklet.pdf").read_bytes().startswith(b"%PDF-")
    lines = map(json.loads, (tmp_path / "lines.json").read_text().splitlines())
    assert [len(line["placed"]) for line in lines] == [1, 0]


def test_a_cut_file_has_closed_pieces_that_fit_its_tray(tmp_path):
    PENTOMINOES.cut(tmp_path / "parts.dxf", cell_size="2cm", kerf=0.1, clearance=0.4)
    drawing = ezdxf.readfile(tmp_path / "parts.dxf")
    assert not drawing.audit().has_errors
    pieces, tray = outlines(drawing, "PIECES"), outlines(drawing, "TRAY")
    # The tool takes half of its width from each side of a line.
    assert len(pieces) == 12
    assert [19.7, 99.7] in map(size, pieces)
    assert [120.3, 200.3] in map(size, tray)
    labels = drawing.modelspace().query('TEXT[layer=="LABELS"]')
    for piece in pieces:
        places = (label.get_placement()[1].vec2 for label in labels)
        assert sum(geometry.is_point_in_polygon_2d(at, piece) == 1 for at in places) == 1
    assert sorted(label.dxf.text[0] for label in labels) == list("FILNPTUVWXYZ")


def test_a_burrtools_file_is_xml_that_keeps_the_count(tmp_path):
    path = tmp_path / "soma.xmpuzzle"
    polytile.Puzzle("soma").save(path)
    root = ElementTree.fromstring(gzip.decompress(path.read_bytes()))
    assert [voxel.text.count("#") for voxel in root.find("shapes")] == [27, 3, *[4] * 6]
    assert polytile.count(path, problem=1, up_to="symmetry") == 240
    with pytest.raises(polytile.InputError, match="no problem 2"):
        polytile.Puzzle(path, problem=2)


def test_a_pile_is_saved_blank_and_step_by_step(tmp_path):
    pyramid = polytile.Puzzle("pyramid:5", pieces="kanoodle")
    pyramid.save(tmp_path / "blank.svg", view="solid")
    polytile.solve(pyramid).save(tmp_path / "steps.html", view="steps")
    assert "<svg" in (tmp_path / "blank.svg").read_text()
    assert "Step 12: " in (tmp_path / "steps.html").read_text(encoding="utf-8")
