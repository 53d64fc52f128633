"""The keywords that bound a job, and those that choose its tilings."""

import math
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Literal, TypeAlias

from ._errors import InputError
from ._rules import Rules

Progress: TypeAlias = Callable[[str, float | None], object]
UpTo: TypeAlias = Literal["rotation", "symmetry"]

_LONGEST = timedelta(days=36_500)


class Options(Rules, total=False):
    """The keywords that every job takes."""

    time_limit: float | None
    memory_limit: float | None
    threads: int | None
    progress: Progress | None


@dataclass(frozen=True)
class Limits:
    time_limit: timedelta | None = None
    memory_limit: int | None = None
    threads: int | None = None
    progress: Progress | None = None


@dataclass(frozen=True)
class Question:
    up_to: UpTo | None = None
    method: str | None = None
    shard: str | None = None
    checkpoint: str | os.PathLike[str] | None = None
    verify: bool = False
    spill: str | os.PathLike[str] | None = None


def split(options: Mapping[str, Any]) -> tuple[dict[str, Any], Limits]:
    """The puzzle's rules, and the limits."""
    rules = dict(options)
    seconds = _amount(rules, "time_limit", "seconds", _LONGEST.total_seconds())
    memory = _amount(rules, "memory_limit", "bytes", 2**63)
    threads = _amount(rules, "threads", "threads", 2**16)
    limits = Limits(
        None if seconds is None else timedelta(seconds=seconds),
        None if memory is None else math.ceil(memory),
        None if threads is None else math.ceil(threads),
        rules.pop("progress", None),
    )
    return rules, limits


def _amount(rules: dict[str, Any], keyword: str, unit: str, most: float) -> float | None:
    value = rules.pop(keyword, None)
    if value is None:
        return None
    if isinstance(value, str) or not value > 0:
        raise InputError(f"{keyword} is a number of {unit} above 0, not {value!r}")
    return min(float(value), most)


def shard_text(shard: tuple[int, int] | None) -> str | None:
    return None if shard is None else "/".join(map(str, shard))


def checked_seed(seed: int) -> int:
    if not 0 <= seed < 2**64:
        raise InputError(f"a seed is from 0 to 2**64 - 1, not {seed}")
    return seed
