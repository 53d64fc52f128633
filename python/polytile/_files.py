"""Files that are written whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO, Literal, TypeAlias

Path: TypeAlias = str | os.PathLike[str]
View: TypeAlias = Literal["layers", "solid", "steps"]


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    draft = f"{os.fspath(path)}.{os.urandom(4).hex()}.part"
    try:
        with open(draft, "xb") as file:
            yield file
        os.replace(draft, path)
    finally:
        if os.path.exists(draft):
            os.remove(draft)
