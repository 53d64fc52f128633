from __future__ import annotations

from dataclasses import dataclass, field
from operator import mul
from typing import Unpack

from . import _native
from ._limits import Options, split
from ._puzzle import as_recipe
from ._rules import Board


@dataclass(frozen=True)
class Recurrence:
    """The generating function of a strip's counts, in lowest terms. It prints as for the OEIS.

    Coefficients come by rising power, and the denominator starts with 1. `growth_rate` is the
    upper limit of the Nth root of the Nth count. The order was proved to be at most `order_bound`.
    """

    numerator: tuple[int, ...]
    denominator: tuple[int, ...]
    growth_rate: float = field(compare=False)
    order_bound: int = field(compare=False)
    _texts: dict[str, str] = field(compare=False)

    def terms(self, n: int) -> list[int]:
        """The first `n` counts, from N = 0."""
        terms: list[int] = []
        for power in range(n):
            given = self.numerator[power] if power < len(self.numerator) else 0
            terms.append(given - sum(map(mul, self.denominator[1:], reversed(terms))))
        return terms

    def to_sympy(self) -> str:
        """An expression in x, for `sympy.sympify`."""
        return self._texts["sympy"]

    def to_latex(self) -> str:
        """The fraction, for mathematics mode."""
        return self._texts["latex"]

    def to_json(self) -> str:
        """As the command line writes it."""
        return self._texts["json"]

    def __repr__(self) -> str:
        return self._texts["text"]

    def _repr_latex_(self) -> str:
        return f"${self.to_latex()}$"


def recurrence(strip: Board, **options: Unpack[Options]) -> Recurrence:
    """The proved recurrence of a board such as "4x3N", with the keywords of `count`'s puzzle.

    Raises `InputError` if it is no strip, and `UndecidedError` if it is too wide or a limit is met.
    """
    rules, limits = split(options)
    builder = as_recipe(strip, rules).builder()
    above, below, growth_rate, order_bound, texts = _native.recurrence(builder, limits)
    return Recurrence(tuple(above), tuple(below), growth_rate, order_bound, texts)
