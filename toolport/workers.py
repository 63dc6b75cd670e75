"""Work spread over the machine's cores, with the results in order.

Workers are forks of this process, so the work may be any closure, and only jobs and results are pickled.
"""

import gc
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

JobT = TypeVar("JobT")
ResultT = TypeVar("ResultT")

_MOST_WORKERS = 16  # one process cannot keep more of them busy
_JOBS_AHEAD = 6  # for each worker: how far they may run ahead of the result that is due


def worker_count() -> int:
    """How many jobs can run at once. Only commands should ask: a library does not fork its caller."""
    from multiprocessing import parent_process

    # A fork has none of the other threads, and so would wait for ever on a lock that one of them held.
    if not hasattr(os, "fork") or threading.active_count() > 1 or parent_process():
        return 1
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_WORKERS)


def with_results(work: Callable[[JobT], ResultT], jobs: Iterable[JobT]) -> Iterator[tuple[JobT, ResultT]]:
    """Each job with its result. A job should take some tens of milliseconds, and `work` must print and write nothing.

    Jobs are taken only as they are needed, and each worker gets its own in their order. A job that fails in a worker
    is done again here, so errors are raised as `map` would raise them.
    """
    count = worker_count()
    if count == 1:
        yield from ((job, work(job)) for job in jobs)
        return
    with closing(_Pool(work, count)) as pool:
        for job in jobs:
            pool.wait_for_a_worker()  # it gets its next job before the caller takes time over its result
            while not pool.has_room:
                yield from pool.results_due()
            pool.submit(job)
            while pool.has_result_due:
                yield from pool.results_due()
        while pool.unfinished:
            yield from pool.results_due()


class _Pool(Generic[JobT, ResultT]):
    """A worker has one job at a time, so that neither side of its pipe can wait on the other."""

    def __init__(self, work: Callable[[JobT], ResultT], size: int) -> None:
        self.unfinished: dict[int, JobT] = {}  # by number, until the result is handed on
        self._work = work
        self._size = size
        self._submitted = 0
        self._processes: dict[Connection, BaseProcess] = {}
        self._idle: list[Connection] = []
        self._busy: dict[Connection, int] = {}
        self._results: dict[int, ResultT] = {}

    @property
    def has_room(self) -> bool:
        return len(self._busy) < self._size and len(self.unfinished) < self._size * _JOBS_AHEAD

    @property
    def has_result_due(self) -> bool:
        return next(iter(self.unfinished), None) in self._results

    def wait_for_a_worker(self) -> None:
        if len(self._busy) == self._size:
            self._receive()

    def submit(self, job: JobT) -> None:
        number = self._submitted
        self._submitted += 1
        self.unfinished[number] = job
        with suppress(OSError):  # with no worker to be had, the job is done here when it is due
            pipe = self._idle.pop() if self._idle else self._start_worker()
            pipe.send(job)
            self._busy[pipe] = number

    def results_due(self) -> Iterator[tuple[JobT, ResultT]]:
        """The next result. If a later one comes first there is none, but its worker is free again."""
        number = next(iter(self.unfinished))
        if number in self._busy.values():
            self._receive()
        if number not in self._busy.values():
            job = self.unfinished.pop(number)
            yield job, self._results.pop(number) if number in self._results else self._work(job)

    def close(self) -> None:
        for pipe, process in self._processes.items():
            process.kill()
            process.join()
            pipe.close()
        gc.unfreeze()

    def _receive(self) -> None:
        from multiprocessing.connection import wait

        ready = wait(list(self._busy))
        for pipe in [pipe for pipe in self._busy if pipe in ready]:
            number = self._busy.pop(pipe)
            with suppress(EOFError, OSError):  # the worker is gone
                self._results[number] = pipe.recv()
                self._idle.append(pipe)

    def _start_worker(self) -> "Connection":
        from multiprocessing import get_context

        context = get_context("fork")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(self._work, theirs, [ours, *self._processes]), daemon=True)
        gc.freeze()  # a collection would touch every object, and so copy the pages that a fork shares
        # Ctrl-C reaches every process. A worker is born deaf to it, and this one ends them.
        signals = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            process.start()
            self._processes[ours] = process
        finally:
            theirs.close()
            signal.pthread_sigmask(signal.SIG_SETMASK, signals)
        return ours


def _serve(work: Callable[[JobT], ResultT], pipe: "Connection", inherited: "list[Connection]") -> None:
    """A worker ends in silence: when a job fails, or when the process that started it is gone."""
    for other in inherited:
        other.close()
    with suppress(Exception):
        while True:
            pipe.send(work(pipe.recv()))
