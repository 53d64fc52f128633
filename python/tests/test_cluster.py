"""A real cluster: a scheduler and two worker processes, on the loopback address."""

import os
import signal
import time

import pytest
from distributed import Client, LocalCluster, get_task_stream

import polytile

PENTOMINOES = polytile.Puzzle("6x10", pieces="pentominoes")


@pytest.fixture(scope="module")
def cluster():
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as running:
        yield running


@pytest.fixture
def client(cluster):
    with Client(cluster) as connected:
        connected.wait_for_workers(2, timeout=60)
        yield connected


def test_a_count_is_that_of_one_process(client):
    shares = []
    total = polytile.count(PENTOMINOES, client=client, progress=lambda _, done: shares.append(done))
    assert total == polytile.count(PENTOMINOES) == 9356
    assert (shares[0], shares[-1]) == (1 / 32, 1)
    assert polytile.count(PENTOMINOES, up_to="symmetry", client=client, shards=5) == 2339


@pytest.mark.parametrize(
    ("board", "question"),
    [("21x21", {}), ("21x21", {"up_to": "symmetry"}), ("20x21", {"holes": "9,3:9,5"})],
)
def test_a_frontier_count_goes_in_slabs(client, board, question):
    stages = set()
    with get_task_stream(client) as tasks:
        total = polytile.count(
            board, client=client, progress=lambda s, _: stages.add(s), **question
        )
    assert len({task["worker"] for task in tasks.data if task["key"].startswith("polytile")}) == 2
    assert total == polytile.count(board, **question)
    assert "slabs" in stages


@pytest.mark.parametrize(
    ("board", "over", "rules"),
    [
        ("7x7", "hole", {}),
        ("3xN", range(12), {"pieces": "domino"}),
        ("calendar", "month", {"holes": "6"}),
    ],
)
def test_a_sweep_is_that_of_one_process(client, board, over, rules):
    spread = polytile.sweep(board, over, client=client, **rules)
    assert list(spread.items()) == list(polytile.sweep(board, over, **rules).items())


@pytest.mark.parametrize(("puzzle", "shards"), [(PENTOMINOES, 64), ("21x21", None)])
def test_a_worker_may_die_midway(client, puzzle, shards):
    victim, killed = next(iter(client.run(os.getpid).values())), []

    def kill_once(stage, done):
        if stage in ("shards", "slabs") and done > 0.1 and not killed:
            os.kill(victim, getattr(signal, "SIGKILL", signal.SIGTERM))
            killed.append(done)

    total = polytile.count(puzzle, client=client, shards=shards, progress=kill_once)
    assert total == polytile.count(puzzle)
    assert killed[0] < 1
    client.wait_for_workers(2, timeout=60)
    assert victim not in client.run(os.getpid, on_error="ignore").values()


def test_a_worker_of_another_version_is_refused(client):
    def claim(version):
        polytile._native.VERSION = version

    client.run(claim, "0.0.0", workers=list(client.nthreads())[:1])
    try:
        with pytest.raises(polytile.VersionError, match=r"has polytile 0\.0\.0"):
            polytile.count("6x6", client=client)
    finally:
        client.run(claim, polytile.__version__)


def test_the_time_limit_frees_the_workers(client):
    with pytest.raises(polytile.UndecidedError, match="time"):
        polytile.count("18x18", pieces="hexominoes:any", client=client, time_limit=1)
    assert polytile.count("6x6", client=client, shards=4, time_limit=60) == 162
    deadline = time.monotonic() + 30
    while any(client.run(lambda dask_worker: dask_worker.state.executing_count).values()):
        assert time.monotonic() < deadline
        time.sleep(0.1)


def test_an_error_in_a_shard_reaches_the_caller(client):
    with pytest.raises(polytile.InputError, match="rotation or symmetry"):
        polytile.count("6x6", up_to="taste", client=client)


def test_each_shard_has_a_checkpoint(client, tmp_path):
    for _ in range(2):
        assert polytile.count("6x6", client=client, shards=3, checkpoint=tmp_path / "c") == 162
    assert sorted(path.name for path in tmp_path.glob("c.*-of-3")) == [f"c.{i}-of-3" for i in "123"]
