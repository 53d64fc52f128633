"""Runs a job's tasks on a Dask cluster. Dask schedules them, and reruns those that are lost."""

from __future__ import annotations

import os
import time
import uuid
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Self, TypeVar
from weakref import WeakSet

from . import _native
from ._errors import InputError, UndecidedError, VersionError
from ._limits import Limits, Question

if TYPE_CHECKING:
    from distributed import Client, Future

T = TypeVar("T")

_MOST_SHARDS = 1_000_000
# Dask pauses a worker at 80% of its memory.
_MEMORY_SHARE = 0.7
_SECONDS_BETWEEN_LOOKS = 0.5


def spread(
    client: Client | None,
    shards: int | None,
    shards_per_slot: int,
    job: Callable[[Question, Limits], T],
    question: Question,
    limits: Limits,
) -> list[T]:
    """The result of `job` for each shard, in their order."""
    if client is None:
        raise InputError("shards is for a Dask client; shard=(i, n) runs one part here")
    if shards is None and question.checkpoint is not None:
        raise InputError("with a checkpoint, give shards too, so that a rerun has the same parts")
    parts = _parts(shards_per_slot * slots(client) if shards is None else shards, question)
    with Tasks(client, limits) as tasks:
        held = tasks.hold(job)
        futures: list[Future[T]] = [tasks.submit(held, part) for part in parts]
        for done, _ in enumerate(tasks.as_finished(futures), 1):
            if limits.progress:
                limits.progress("shards", done / len(futures))
        results: list[T] = client.gather(futures)
    return results


def slots(client: Client) -> int:
    """How many tasks the cluster runs at once. One that is still starting is taken to have two."""
    return max(int(sum(client.nthreads().values())), 2)


class Tasks:
    """The tasks of one job, which keep its limits, and all stop if it fails."""

    def __init__(self, client: Client, limits: Limits) -> None:
        for worker, version in client.run(_version).items():
            _require(_native.VERSION, version, worker)
        self._client = client
        self._name = f"polytile-{uuid.uuid4().hex}"
        self._limits = Limits(memory_limit=limits.memory_limit, threads=limits.threads or 1)
        allowed = limits.time_limit
        self._deadline = None if allowed is None else time.monotonic() + allowed.total_seconds()
        # Dask keeps a result for as long as its future lives.
        self._futures: WeakSet[Future[Any]] = WeakSet()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        from distributed import Event

        if failure:
            self._client.cancel(list(self._futures))
            Event(self._name, client=self._client).set()

    def hold(self, value: T) -> Future[T]:
        """Puts a value on the cluster once, where Dask can make it again if its worker dies."""
        return self._client.submit(_same, value, pure=False)

    def submit(
        self, job: Callable[..., T] | Future[Any], *arguments: object, home: str | None = None
    ) -> Future[T]:
        """Calls `job` on a worker, at `home` if that lives, with the limits as a last argument."""
        terms = (self._limits, _version(), self._name)
        key = f"polytile-{uuid.uuid4().hex}"
        future: Future[T] = self._client.submit(
            _run, terms, job, *arguments, key=key, workers=home, allow_other_workers=bool(home)
        )
        self._futures.add(future)
        return future

    def as_finished(self, futures: list[Future[T]]) -> Iterator[Future[T]]:
        """Raises the first failure at once."""
        from distributed import as_completed

        left = None if self._deadline is None else max(self._deadline - time.monotonic(), 1e-6)
        try:
            for future in as_completed(futures, timeout=left):
                if future.status != "finished":
                    future.result()
                yield future
        except TimeoutError:
            raise UndecidedError("the time limit was reached") from None


def _parts(shards: int, question: Question) -> list[Question]:
    if question.shard is not None:
        raise InputError("a client runs every shard; leave shard out")
    if not 1 <= shards <= _MOST_SHARDS:
        raise InputError(f"shards is from 1 to {_MOST_SHARDS:,}, not {shards}")
    stem = question.checkpoint and os.path.abspath(question.checkpoint)
    return [
        replace(question, shard=f"{i}/{shards}", checkpoint=stem and f"{stem}.{i}-of-{shards}")
        for i in range(1, shards + 1)
    ]


def _version() -> str:
    return _native.VERSION


def _require(ours: str, theirs: str, worker: str) -> None:
    if theirs != ours:
        raise VersionError(f"worker {worker} has polytile {theirs}; install {ours} on every one")


def _same(value: T) -> T:
    return value


def _run(terms: tuple[Limits, str, str], job: Callable[..., T], *arguments: object) -> T:
    from distributed import get_worker

    limits, version, stop = terms
    worker = get_worker()
    # A worker may have joined since the client looked.
    _require(version, _version(), worker.address)
    room = worker.memory_manager.memory_limit
    share = room and int(_MEMORY_SHARE * room / worker.state.nthreads)
    memory = limits.memory_limit or share or None
    return job(*arguments, replace(limits, memory_limit=memory, progress=_Lookout(stop)))


class _Lookout:
    """Dask cannot cancel a running task, so the task looks now and then whether it is wanted."""

    def __init__(self, event: str) -> None:
        self._event = event
        self._last = time.monotonic()

    def __call__(self, stage: str, fraction: float | None) -> None:
        from distributed import Event

        if time.monotonic() - self._last >= _SECONDS_BETWEEN_LOOKS:
            self._last = time.monotonic()
            if Event(self._event).is_set():
                raise UndecidedError("the work was cancelled")
