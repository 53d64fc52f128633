import doctest
import itertools
import signal
import subprocess
import sys
import threading
import time
from collections import Counter
from pathlib import Path

import pytest

import polytile
from polytile import UndecidedError

ENDLESS = {"puzzle": "18x18", "pieces": "hexominoes:any"}


def test_counts_are_python_ints_of_any_size():
    fibonacci = [1, 1]
    while len(fibonacci) <= 200:
        fibonacci.append(sum(fibonacci[-2:]))
    assert polytile.count("2x200", pieces="domino") == fibonacci[200]
    assert polytile.count("soma", up_to="symmetry") == 240
    assert sum(polytile.count("6x6", shard=(i, 5)) for i in range(1, 6)) == 162


def test_tilings_are_all_there_once_and_come_lazily():
    every = [frozenset(answer.tiles) for answer in polytile.tilings("6x9")]
    assert len(every) == len(set(every)) == polytile.count("6x9")
    assert len(list(itertools.islice(polytile.tilings("12x12"), 5))) == 5
    assert list(polytile.tilings("3x3")) == []


def test_samples_cover_every_tiling_and_follow_their_seed():
    drawn = Counter(frozenset(answer.tiles) for answer in polytile.sample("4x6", 900, seed=1))
    assert len(drawn) == 18
    assert 25 < min(drawn.values()) <= max(drawn.values()) < 80
    one, same, other = (polytile.sample("6x9", seed=seed)[0].tiles for seed in (1, 1, 2))
    assert one == same != other
    assert polytile.sample("3x3", 2) == []


def test_a_sweep_goes_over_the_groups_unless_holes_are_asked_for():
    dates = polytile.sweep("calendar")
    assert (len(dates), sum(dates.values())) == (366, 24_405)
    assert dates._repr_mimebundle_() == {}
    days = polytile.sweep("calendar", holes="Oct")
    assert days["6",] == 7
    assert "image/svg+xml" in days._repr_mimebundle_()
    assert len(polytile.sweep("calendar", "hole", holes="Oct")) == 42


def test_sweeps_are_mappings():
    assert polytile.sweep("2xN", range(1, 6), pieces="domino") == {1: 1, 2: 2, 3: 3, 4: 5, 5: 8}
    holes = polytile.sweep("5x5", exists=True)
    assert [cell for cell in holes if holes[cell]] == list(itertools.product((1, 3, 5), repeat=2))
    assert polytile.sweep("calendar", "month", holes="6")["Oct",] == 7


def test_running_out_is_never_an_answer():
    with pytest.raises(UndecidedError, match="time"):
        polytile.count(**ENDLESS, time_limit=0.2)
    listing = polytile.tilings("12x12", time_limit=0.2)
    for _ in range(2):
        with pytest.raises(UndecidedError):
            all(listing)
    with pytest.raises(UndecidedError) as caught:
        polytile.sweep("3Nx3N", range(1, 20), time_limit=2)
    assert caught.value.partial[2] == 162
    assert 19 not in caught.value.partial


def test_other_threads_run_during_a_count():
    class EnoughError(Exception):
        pass

    def progress(stage, fraction):
        if len(turns) > 500:
            raise EnoughError

    def spin():
        while not is_over.wait(0.001):
            turns.append(None)

    turns, is_over = [], threading.Event()
    threading.Thread(target=spin).start()
    try:
        with pytest.raises(EnoughError):
            polytile.count(**ENDLESS, progress=progress, time_limit=30)
    finally:
        is_over.set()


@pytest.mark.parametrize("job", [polytile.count, lambda **rules: all(polytile.tilings(**rules))])
def test_ctrl_c_stops_the_work(job):
    # A shell starts its background jobs with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.5, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        job(**ENDLESS, time_limit=60)
    for _ in range(50):
        used = time.process_time()
        time.sleep(0.2)
        if time.process_time() - used < 0.005:
            return
    pytest.fail("the work went on")


def test_the_command_is_installed():
    command = [Path(sys.executable).with_name("polytile"), "solve", "2x3", "--format", "grid"]
    tiled = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert polytile.check("2x3", tiled.stdout)
    refused = subprocess.run([*command, "--hole", "9,9"], capture_output=True, check=False)
    assert refused.returncode == 2


@pytest.mark.parametrize("pages", [["python.md", "rules.md", "mathematics.md"], ["apertures.md"]])
def test_the_manual_is_true(pages, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    docs = Path(__file__).parents[2] / "docs"
    manual = "".join((docs / page).read_text(encoding="utf-8") for page in pages)
    test = doctest.DocTestParser().get_doctest(manual.replace("```", ""), {}, "manual", None, 0)
    results = doctest.DocTestRunner().run(test)
    assert (results.failed, results.attempted > 10) == (0, True)
