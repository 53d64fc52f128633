"""What users say about a puzzle, flattened into plain values that can be pickled."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from numbers import Integral
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict

from . import _native
from ._constraints import Apart, Colours, Constraints, Scores, _limit
from ._errors import InputError

if TYPE_CHECKING:
    from numpy.typing import NDArray

Cell: TypeAlias = tuple[int, ...]
Cells: TypeAlias = "Iterable[Sequence[int]] | NDArray[Any]"
Board: TypeAlias = "str | os.PathLike[str] | Mapping[str, Any] | Cells"
Selection: TypeAlias = "str | Cell | Iterable[str | Sequence[int]] | NDArray[Any]"
Count: TypeAlias = int | str
Length: TypeAlias = float | str

# One more than a piece may have, so that a bigger drawing is refused.
_PIECE_CELLS = 10_001
# A byte-order mark outranks any `encoding` that is given for files.
_MARKED = "utf-8-sig"


@dataclass(frozen=True)
class Piece:
    """A piece of your own: a drawing or its rows, a list of cells, or a mask."""

    name: str
    shape: str | Sequence[str] | Cells
    count: Count = "any"
    _: KW_ONLY
    colours: Colours | None = None
    colors: Colours | None = None
    score: float | None = None
    cell_scores: Scores | None = None


_OnePiece: TypeAlias = str | os.PathLike[str] | Piece


class Rules(TypedDict, total=False):
    """The keywords that match the command line's flags."""

    holes: Selection
    optional: Selection
    pieces: _OnePiece | Iterable[_OnePiece] | Mapping[str, Count]
    placed: Iterable[tuple[str, Cells]]
    moves: Literal["free", "one-sided", "fixed"]
    grid: Literal["square", "hex", "triangle", "cube", "ball"]
    cell: str
    invert: bool
    encoding: str
    problem: int
    max_meet: int | None
    max_joint: int | str | None
    fault_free: bool
    apart: Apart
    wrap: Literal["rows", "columns", "both"]
    colours: Colours
    colors: Colours
    colour_pairs: Iterable[Sequence[str]]
    color_pairs: Iterable[Sequence[str]]
    score: Mapping[str, float]
    cell_scores: Scores
    grout: Length
    min_cut: Length
    kerf: Length
    offset: str | Sequence[Length]
    spares: float


@dataclass
class Changes:
    moves: str | None = None
    grid: str | None = None
    cell: str | None = None
    invert: bool = False
    holes: tuple[list[str], bytes] = field(default_factory=lambda: ([], b""))
    optional: tuple[list[str], bytes] = field(default_factory=lambda: ([], b""))
    piece_list: str | None = None
    own_pieces: list[tuple[str, bytes, int, str]] = field(default_factory=list)
    """Each has a name; its cells and 0, or its rows of 0 and 1 and their width; and a count."""
    drawn_pieces: list[tuple[str, bytes]] = field(default_factory=list)
    encoding: str | None = None
    problem: int | None = None
    placed: list[tuple[str, bytes]] = field(default_factory=list)
    rules: Constraints = field(default_factory=Constraints)
    lengths: list[str | None] = field(default_factory=lambda: [None] * 4)
    """A room's grout, narrowest cut, kerf and offset."""
    spares: float | None = None
    widths: set[int] = field(default_factory=set)
    """How many numbers the listed cells had, to be checked once the grid is known."""

    @classmethod
    def of(cls, rules: Mapping[str, Any]) -> Changes:
        for keyword in rules.keys() - Rules.__annotations__.keys():
            raise TypeError(_unknown_keyword(keyword))
        given = {keyword: value for keyword, value in rules.items() if value is not None}
        changes = cls(
            given.get("moves"), given.get("grid"), given.get("cell"), bool(given.get("invert"))
        )
        changes.encoding = given.get("encoding")
        changes.problem = _limit(given, "problem")
        changes.holes = changes._selection(given.get("holes", ()))
        changes.optional = changes._selection(given.get("optional", ()))
        changes.placed = [(name, changes.pack(cells)) for name, cells in given.get("placed", ())]
        if "pieces" in given:
            changes._set_pieces(given["pieces"])
        if isinstance(given.get("offset"), tuple | list):
            given["offset"] = ",".join(map(str, given["offset"]))
        lengths = map(given.get, ("grout", "min_cut", "kerf", "offset"))
        changes.lengths = [None if length is None else str(length) for length in lengths]
        changes.spares = given.get("spares")
        changes.rules.state(given, changes.pack)
        return changes

    def pack(self, cells: object) -> bytes:
        from . import _arrays

        return _arrays.packed_cells(cells, self.grid, self.widths)

    def _selection(self, selection: Any) -> tuple[list[str], bytes]:
        if hasattr(selection, "__array__"):
            return [], self.pack([selection] if selection.ndim == 1 else selection)
        items = [selection] if isinstance(selection, str) else list(selection)
        if items and all(isinstance(item, Integral) for item in items):
            items = [items]
        typed = [str(item) for item in items if isinstance(item, str | Integral)]
        listed = [item for item in items if not isinstance(item, str | Integral)]
        return typed, self.pack(listed) if listed else b""

    def _set_pieces(self, pieces: Any) -> None:
        if isinstance(pieces, Mapping):
            pieces = [f"{name}:{count}" for name, count in pieces.items()]
        names = []
        for piece in [pieces] if isinstance(pieces, str | os.PathLike | Piece) else pieces:
            if isinstance(piece, Piece):
                self.own_pieces.append((piece.name, *self._shape(piece.shape), str(piece.count)))
                self.rules.describe(piece.name, vars(piece), self._piece_cells)
            elif isinstance(piece, os.PathLike) or _is_file(piece):
                with open(piece, "rb") as file:
                    self.drawn_pieces.append((os.fspath(piece), file.read()))
            elif isinstance(piece, str) and "#" in piece and "\n" in piece:
                self.drawn_pieces.append(("pieces", piece.encode(_MARKED)))
            elif isinstance(piece, str):
                names.append(piece)
            else:
                raise InputError(f"a piece is a name or a polytile.Piece, not {piece!r:.40}")
        self.piece_list = ",".join(names)

    def _shape(self, shape: Any) -> tuple[bytes, int]:
        from . import _arrays

        if not isinstance(shape, str) and not hasattr(shape, "__array__"):
            shape = list(shape)
            if shape and all(isinstance(row, str) for row in shape):
                shape = "\n".join(shape)
        if isinstance(shape, str):
            drawing = _native.Builder.from_bytes("a piece's drawing", shape.encode())
            shape = drawing.changed(Changes(grid=self.grid)).build(None, None).cells(_PIECE_CELLS)
        if bits := _arrays.packed_bits(shape):
            return bits
        return self._piece_cells(shape), 0

    def _piece_cells(self, cells: object) -> bytes:
        from . import _arrays

        # A flat piece may be used among cubes, so its width is not held against it.
        return _arrays.packed_cells(cells, self.grid, set())


def _is_file(name: object) -> bool:
    """A built-in name has no ending, so no file can hide it."""
    return isinstance(name, str) and bool(os.path.splitext(name)[1]) and os.path.isfile(name)


def _unknown_keyword(keyword: str) -> str:
    from difflib import get_close_matches

    known = [*Rules.__annotations__, "time_limit", "memory_limit", "threads", "progress"]
    hints = "".join(f"; did you mean {near}?" for near in get_close_matches(keyword, known, 1))
    return f"unexpected keyword argument {keyword!r}{hints}"


class Recipe:
    """A board and its changes. It travels with its file's content, so a worker needs no file."""

    costs: tuple[bytes, ...] = ()

    def __init__(self, board: Board, rules: Mapping[str, Any]) -> None:
        self.changes = Changes.of(rules)
        self._source = self._read(board)

    def builder(self) -> _native.Builder:
        make, *arguments = self._source
        board: _native.Builder = getattr(_native.Builder, make)(*arguments)
        return board.changed(self.changes)

    def _read(self, board: Any) -> tuple[Any, ...]:
        """The name of a builder's constructor, and its arguments."""
        if isinstance(board, str) and _is_text(board):
            return "from_bytes", "the text", board.encode(_MARKED)
        if isinstance(board, Mapping):
            return self._read(json.dumps(dict(board), default=lambda array: array.tolist()))
        if isinstance(board, str | os.PathLike):
            file = _native.Builder.open(board).file()
            return ("from_bytes", *file) if file else ("open", os.fspath(board))
        if not isinstance(board, Iterable) and not hasattr(board, "__array__"):
            raise TypeError(f"a board is a string, a path, a mask or cells, not {board!r:.40}")
        if not hasattr(board, "__array__"):
            board = list(board)
            if all(isinstance(row, str) for row in board):
                return self._read("\n".join(board) + "\n")
            if all(isinstance(cell, tuple) for cell in board):
                return "from_cells", self.changes.pack(board)
        from . import _arrays

        return "from_mask", *_arrays.packed_mask(board)


def _is_text(board: str) -> bool:
    """Whether a string is a drawing or a puzzle file's text, rather than a name."""
    is_puzzle = ("=" in board or board.lstrip().startswith("{")) and not os.path.exists(board)
    return "\n" in board or not board.strip("#.? ") or is_puzzle
