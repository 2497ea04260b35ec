"""`simulate`: running the games."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from turnkeeper.core.overlay import overlay
from turnkeeper.core.problems import refusal
from turnkeeper.mandate.bots.games import Outcome, play
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.rules.reader import read_rules
from turnkeeper.mandate.storage import RULES
from turnkeeper.mandate.storage.inputs import Flags, load_inputs, look_around
from turnkeeper.mandate.storage.rules import shipped_data
from turnkeeper.mandate.storage.state import load_state
from turnkeeper.store.schema.documents import read_document
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.mandate.trials.summary import Summary
from turnkeeper_cli.render import Format


class Trial(NamedTuple):
    turns: int | None
    games: int
    seed: str
    jobs: int | None


def show_simulation(
    run: Session, trial: Trial, file: Path | None, format_: Format, as_json: bool
) -> None:
    folder = run.folder
    state = load_state(folder)
    run.learn(run.game.names(state))
    if not state.playing:
        raise refusal("simulate.nobody")
    states = [state, *([_under(run, state, file)] if file else [])]
    # No empire has this id, so nobody's orders are read.
    inputs = load_inputs(folder, state, look_around(folder, state, Flags()), only="-")
    folder.problems.raise_errors()
    starts = [(each, _unwritten_only(inputs, each)) for each in states]
    games = [
        partial(play, *start, trial.turns, trial.seed, n)
        for start in starts
        for n in range(trial.games)
    ]
    with _progress(run, len(games)) as advance:
        outcomes = []
        for outcome in _played(games, trial.jobs):
            outcomes.append(outcome)
            advance()
    summary = Summary(states[-1], outcomes[: trial.games], outcomes[trial.games :])
    if as_json:
        run.json({"ok": True, **summary.as_json()})
    else:
        run.show(
            summary.blocks(run.speaker.knowing(run.game.names(states[-1])), trial.turns), format_
        )


def _under(run: Session, state: State, file: Path) -> State:
    """The same state, with the file's rules over the campaign's own."""
    text, where = run.read_outside(file)
    document = run.folder.read[where.file] = read_document(text, where.file, "mandate/rules")
    document.problems.raise_errors()
    own = run.folder.read.get(run.folder.find(RULES) or "")
    data = overlay(own.data if own else {}, document.data)
    rules = read_rules(shipped_data(), data, where, document.problems)
    document.problems.raise_errors()
    return replace(state, rules=rules)


def _unwritten_only(inputs: Inputs, state: State) -> Inputs:
    """The rules on trial win over what the secret file says of the same technology."""
    technologies = state.rules.technologies
    return replace(
        inputs, secrets={k: v for k, v in inputs.secrets.items() if not technologies[k].written}
    )


def _played(games: Sequence[Callable[[], Outcome]], jobs: int | None) -> Iterator[Outcome]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    workers = min(jobs or cores or 1, len(games), 60)  # Windows allows 61
    if workers == 1:
        yield from (game() for game in games)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context
    from operator import call

    # Forking beside the progress bar's thread is unsafe, and Windows cannot fork at all.
    pool = ProcessPoolExecutor(workers, get_context("spawn"))
    try:
        yield from pool.map(call, games)
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _progress(run: Session, total: int) -> Iterator[Callable[[], None]]:
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task(run.speaker.say("simulate.playing"), total=total)
        yield partial(progress.advance, task)
