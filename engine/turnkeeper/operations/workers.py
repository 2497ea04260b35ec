"""Independent pieces of work on several cores."""

import operator
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing import get_context
from typing import TypeVar

from turnkeeper.core.problems import refusal

Done = TypeVar("Done")


def in_parallel(work: Sequence[Callable[[], Done]], jobs: int | None = None) -> Iterator[Done]:
    """Yields the results in order. By default there is a job for each core."""
    if jobs == 1 or len(work) == 1:
        yield from map(operator.call, work)
        return
    # Forking beside a progress bar's thread is unsafe. Ctrl+C is for this process to answer.
    context, ignore_interrupts = get_context("spawn"), (signal.SIGINT, signal.SIG_IGN)
    try:
        with ProcessPoolExecutor(jobs, context, signal.signal, ignore_interrupts) as pool:
            yield from pool.map(operator.call, work)
    except BrokenExecutor:
        raise refusal("session.worker") from None
