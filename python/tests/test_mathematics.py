import json
import math

import pytest

import polytile


def test_a_recurrence_has_exact_coefficients_and_terms():
    found = polytile.recurrence("4x3N")
    assert (found.numerator, found.denominator) == ((1, -6), (1, -10, 22, 4))
    assert found.terms(41)[40] == polytile.count("4x120")
    assert found.to_latex() == r"\frac{1 - 6 x}{1 - 10 x + 22 x^{2} + 4 x^{3}}"
    assert json.loads(found.to_json())["growth_rate"] == found.growth_rate
    assert "G.f.: (1 - 6*x)/(1 - 10*x + 22*x^2 + 4*x^3)." in str(found)


def test_a_recurrence_keeps_rules_and_refuses_what_is_no_strip():
    # OEIS A068921: tatami mats in a room 2 wide.
    found = polytile.recurrence("2xN", pieces="domino", max_meet=3)
    assert found.terms(9) == [1, 1, 2, 3, 4, 6, 9, 13, 19]
    with pytest.raises(polytile.InputError, match="no strip"):
        polytile.recurrence("NxN")


def test_a_table_is_keyed_by_both_sides():
    table = polytile.sweep("MxN", {"M": range(1, 5), "N": range(1, 9)}, pieces="domino")
    assert (len(table), table[2, 8], table[4, 4], table[3, 3]) == (32, 34, 36, 0)
    assert "image/svg+xml" in table._repr_mimebundle_()
    with pytest.raises(polytile.InputError, match="two ranges"):
        polytile.sweep("MxN", {"M": range(1, 5)})


def test_a_wide_board_of_dominoes_is_counted_exactly():
    # Kasteleyn: the count of a 2n by 2n square is 2^n times an odd square.
    odd, rest = divmod(polytile.count("40x40", pieces="domino"), 2**20)
    assert (rest, odd % 2, math.isqrt(odd) ** 2) == (0, 1, odd)


def test_a_diamond_is_coloured_by_orientation(tmp_path):
    [diamond] = polytile.sample("aztec:30", pieces="domino")
    diamond.save(tmp_path / "a.svg", colour_by="orientation")
    shown = diamond.picture("orientation")._repr_mimebundle_()["image/svg+xml"]
    assert shown == (tmp_path / "a.svg").read_text() != diamond._repr_mimebundle_()["image/svg+xml"]
