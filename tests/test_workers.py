import multiprocessing
import os
import signal
import time
from itertools import count, islice

import pytest

from toolport import workers

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="workers are forks")


def results_of(work, jobs):
    return (result for _, result in workers.with_results(work, jobs))


@pytest.fixture
def two_workers(monkeypatch):
    monkeypatch.setattr(workers, "worker_count", lambda: 2)


def test_results_keep_their_order_when_a_later_job_ends_first(two_workers):
    def work(number):
        time.sleep(0.05 if number == 0 else 0)
        return number, os.getpid()

    numbers, processes = zip(*results_of(work, range(20)), strict=True)
    assert numbers == tuple(range(20))
    assert len(set(processes) - {os.getpid()}) == 2


def test_an_error_is_raised_after_the_results_before_it(two_workers):
    results = results_of(lambda number: 6 // number, [3, 2, 0, 1])
    assert list(islice(results, 2)) == [2, 3]
    with pytest.raises(ZeroDivisionError):
        next(results)


def test_the_job_of_a_worker_that_dies_is_not_lost(two_workers):
    parent = os.getpid()

    def work(number):
        if number == 3 and os.getpid() != parent:
            os._exit(1)
        return number

    assert list(results_of(work, range(8))) == list(range(8))


def test_a_worker_leaves_ctrl_c_to_its_parent(two_workers, capfd):
    parent = os.getpid()

    def work(_):
        if os.getpid() != parent:
            signal.raise_signal(signal.SIGINT)
        return os.getpid()

    assert parent not in list(results_of(work, range(4)))
    assert capfd.readouterr().err == ""


def test_jobs_are_taken_as_needed_and_no_worker_outlives_its_reader(two_workers):
    jobs = count()
    results = results_of(str, jobs)
    assert next(results) == "0"
    results.close()
    assert next(jobs) < 20
    assert not multiprocessing.active_children()


def test_a_worker_starts_no_workers_of_its_own(monkeypatch):
    real = workers.worker_count
    monkeypatch.setattr(workers, "worker_count", lambda: 2)
    assert list(results_of(lambda _: real(), [0])) == [1]
