"""The rules between tiles, the colours and the scores, as plain values."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Integral
from typing import TYPE_CHECKING, Any, TypeAlias

from ._errors import InputError

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

Apart: TypeAlias = str | Iterable[Sequence[str]]
Colours: TypeAlias = "str | Sequence[str] | Mapping[str, ArrayLike]"
Scores: TypeAlias = "ArrayLike"
Pack: TypeAlias = Callable[[object], bytes]


@dataclass
class Constraints:
    """In the lists, an owner is a piece's name, or `None` for the board."""

    max_meet: int | None = None
    max_joint: str | None = None
    fault_free: bool | None = None
    wrap: str | None = None
    apart_same: bool = False
    apart: list[tuple[str, str]] = field(default_factory=list)
    colour_pairs: list[tuple[str, str]] = field(default_factory=list)
    pictures: list[tuple[str | None, str]] = field(default_factory=list)
    colour_cells: list[tuple[str | None, list[tuple[str, bytes]]]] = field(default_factory=list)
    scores: list[tuple[str, float]] = field(default_factory=list)
    cell_scores: list[tuple[str | None, Sequence[int], bytes]] = field(default_factory=list)

    def state(self, given: Mapping[str, Any], pack: Pack) -> None:
        """Takes a puzzle's keywords."""
        self.max_meet = _limit(given, "max_meet")
        if (joint := given.get("max_joint")) is not None:
            self.max_joint = joint if isinstance(joint, str) else str(_limit(given, "max_joint"))
        for pair in [*given.get("colour_pairs", ()), *given.get("color_pairs", ())]:
            match pair:
                case [str(piece), str(board)]:
                    self.colour_pairs.append((piece, board))
                case _:
                    raise InputError(f"colour_pairs holds pairs of colours, not {pair!r:.40}")
        if given.get("fault_free", False) not in (False, True):
            raise InputError(f"fault_free is True or False, not {given['fault_free']!r:.40}")
        self.fault_free = bool(given["fault_free"]) if "fault_free" in given else None
        self.wrap = str(given["wrap"]) if given.get("wrap") else None
        self._keep_apart(given.get("apart", ()))
        scores = given.get("score", {})
        if not hasattr(scores, "items"):
            raise InputError(f"score is a mapping such as {{'L3': 2}}, not {scores!r:.40}")
        self.scores += [(str(name), _score(score)) for name, score in scores.items()]
        self.describe(None, given, pack)

    def describe(self, owner: str | None, given: Mapping[str, Any], pack: Pack) -> None:
        """Takes the colours and the scores of the board, or of a piece."""
        stated = [given[key] for key in ("colours", "colors") if given.get(key) is not None]
        if len(stated) > 1:
            raise TypeError("give colours or colors, not both")
        for colours in stated:
            if isinstance(colours, Mapping):
                listed = [(str(name), pack(cells)) for name, cells in colours.items()]
                self.colour_cells.append((owner, listed))
            else:
                self.pictures.append((owner, _picture(colours)))
        if owner is not None and given.get("score") is not None:
            self.scores.append((owner, _score(given["score"])))
        if given.get("cell_scores") is not None:
            from . import _arrays

            self.cell_scores.append((owner, *_arrays.packed_scores(given["cell_scores"])))

    def _keep_apart(self, apart: Any) -> None:
        pairs = list(apart) if isinstance(apart, Iterable) else [apart]
        is_one_pair = all(isinstance(name, str) and "," not in name for name in pairs)
        for pair in [apart] if isinstance(apart, str) or (pairs and is_one_pair) else pairs:
            match pair.split(",") if isinstance(pair, str) else pair:
                case ["same"]:
                    self.apart_same = True
                case [str(one), str(other)]:
                    self.apart.append((one, other))
                case _:
                    raise InputError(f"apart is 'same', or pairs of pieces, not {pair!r:.40}")


def _limit(given: Mapping[str, Any], keyword: str) -> int | None:
    if (value := given.get(keyword)) is None:
        return None
    if isinstance(value, bool) or not isinstance(value, Integral) or not 0 <= int(value) < 2**32:
        raise InputError(f"{keyword} is a whole number, such as 3, not {value!r:.40}")
    return int(value)


def _score(value: Any) -> float:
    try:
        # By way of text, a float32 stays the decimal that it prints as.
        return float(str(value)) if hasattr(value, "dtype") else float(value)
    except (TypeError, ValueError, OverflowError):
        raise InputError(f"a score is a number, not {value!r:.40}") from None


def _picture(colours: Any) -> str:
    if isinstance(colours, str):
        return colours
    try:
        return "\n".join(row if isinstance(row, str) else " ".join(row) for row in colours)
    except TypeError:
        raise InputError("colours is a picture of letters, or the cells of each colour") from None
