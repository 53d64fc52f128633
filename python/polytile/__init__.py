"""Tile, count, check and draw any board, or see why no tiling exists.

>>> import polytile
>>> polytile.count("6x10", pieces="pentominoes")
9356
"""

from . import _native
from ._anneal import Annealed, anneal
from ._answer import Answer, Tile, Verdict
from ._challenges import Booklet, Challenge, challenges
from ._errors import Error, InputError, LimitError, PuzzleWarning, UndecidedError, VersionError
from ._jobs import check, count, sample, solve, tilings
from ._layouts import Layouts, layouts
from ._placements import Placements
from ._puzzle import Puzzle
from ._recurrence import Recurrence, recurrence
from ._rules import Piece
from ._sweep import Sweep, sweep

__version__: str = _native.VERSION

__all__ = [
    "Annealed",
    "Answer",
    "Booklet",
    "Challenge",
    "Error",
    "InputError",
    "Layouts",
    "LimitError",
    "Piece",
    "Placements",
    "Puzzle",
    "PuzzleWarning",
    "Recurrence",
    "Sweep",
    "Tile",
    "UndecidedError",
    "Verdict",
    "VersionError",
    "anneal",
    "challenges",
    "check",
    "count",
    "layouts",
    "recurrence",
    "sample",
    "solve",
    "sweep",
    "tilings",
]
