from collections.abc import Mapping
from typing import Any


class Error(Exception):
    """The base of polytile's exceptions. A file that cannot be read raises `OSError`."""


class InputError(Error, ValueError):
    """The input is malformed, or asks for something that makes no sense."""


class LimitError(InputError):
    """The input is past a stated limit."""


class UndecidedError(Error):
    """Time or memory ran out, or an answer cannot be checked. It says nothing about the answer."""

    partial: Mapping[Any, int] | None = None
    """The cases that a sweep did decide."""


class VersionError(Error):
    """A cluster's worker has another version of polytile, whose shards need not match ours."""


class PuzzleWarning(UserWarning):
    """The puzzle may not mean what its author had in mind, or a wish could not be met."""
