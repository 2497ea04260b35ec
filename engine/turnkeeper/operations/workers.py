"""Independent pieces of work on several cores.

The standard pool wakes itself with an empty message on a pipe, and under Wine then waits for it for
ever. Here each worker has its share from the start and a pipe of its own, so nothing needs waking.
"""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from turnkeeper.core.problems import refusal

Done = TypeVar("Done")


def in_parallel(work: Sequence[Callable[[], Done]], jobs: int | None = None) -> Iterator[Done]:
    """The results in order. By default there is a job for each core."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    count = min(jobs or cores or 1, len(work))
    if count <= 1:
        yield from (piece() for piece in work)
        return
    from multiprocessing import get_context

    # Forking beside a progress bar's thread is unsafe, and Windows cannot fork at all.
    context, workers = get_context("spawn"), []
    try:
        for first in range(count):
            results, sender = context.Pipe(duplex=False)
            worker = context.Process(target=_do, args=(work[first::count], sender), daemon=True)
            worker.start()
            sender.close()
            workers.append((worker, results))
        for place in range(len(work)):
            try:
                done, failure = workers[place % count][1].recv()
            except (EOFError, BrokenPipeError):
                raise refusal("session.worker") from None
            if failure:
                raise failure
            yield done
    finally:
        for worker, _ in workers:
            worker.terminate()


def _do(share: Sequence[Callable[[], Any]], sender: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to answer
    try:
        for piece in share:
            sender.send((piece(), None))
    except Exception as failure:
        sender.send((None, failure))
