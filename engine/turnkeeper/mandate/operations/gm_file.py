"""Changing a turn's `gm.yaml` for the GM, with its comments and spelling kept."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from turnkeeper.core.data import Data
from turnkeeper.core.journal import Event, Journal
from turnkeeper.core.problems import (
    CampaignError,
    Problem,
    Problems,
    Where,
    refusal,
    unplaced,
)
from turnkeeper.mandate import events
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.inputs import Gm, Inputs
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.phases.rulings import open_turn
from turnkeeper.mandate.storage.gm import gm_path, read_gm
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.schema.documents import read_typed
from turnkeeper.store.yaml.emitter import Flow


class Decision(NamedTuple):
    """One thing that the file says: a key's value, an item of its list, or a line of its news."""

    key: str
    value: Any
    place: int | None = None


class Reading(NamedTuple):
    """The file as the rules read it. `rulings` are the events that its sound rulings log."""

    gm: Gm
    rulings: Sequence[Event]
    errors: Sequence[Problem]


class GmFile:
    """The open turn's file, or the next one's. Nothing is written until its `changes` are."""

    def __init__(self, folder: Folder, state: State, next_turn: bool = False) -> None:
        self.folder, self.changes = folder, Changes(folder)
        self.state = replace(state, turn=state.turn + 1) if next_turn else state
        self.path = gm_path(self.state.turn)
        document = folder.document(self.path, "mandate/gm", required=False)
        folder.problems.raise_errors()
        self.data: dict[str, Any] = document.data if document else {}
        self.reading = self._read(self.data)

    def put(self, **values: Any) -> None:
        """Set keys, or remove them with None. Refuses what would add an error to the file."""
        after = {key: value for key, value in (self.data | values).items() if value}
        reading = self._read(after)
        new = Counter(e.code for e in reading.errors) - Counter(e.code for e in self.reading.errors)
        if new:
            raise CampaignError(unplaced(error for error in reading.errors if error.code in new))
        self.changes.update(self.path, self.data, after)
        self.data, self.reading = after, reading

    def add_rulings(self, rulings: Sequence[Data]) -> None:
        self.put(rulings=[*self.data.get("rulings", ()), *map(Flow, rulings)])

    def add_news(self, text: str) -> None:
        """Adds a line to the news, and to its Russian version if there is one."""
        keys = ("news", *self.data.keys() & {"news_ru"})
        news = {key: f"{self.data.get(key, '').rstrip()}\n{text}".strip() for key in keys}
        self.put(**checked(news))

    def decisions(self) -> list[Decision]:
        found = [Decision(key, self.data[key]) for key in ("deadline", "event") if key in self.data]
        for key in ("news", "news_ru", "answers", "rulings"):
            found += [Decision(key, v, n) for n, v in enumerate(self._parts(key)) if v]
        return found

    def cancel(self, numbers: Iterable[int]) -> list[Decision]:
        """Remove the decisions with these numbers, counted from 1, and return them."""
        decisions, gone = self.decisions(), []
        for number in numbers:
            if not 1 <= number <= len(decisions):
                raise refusal("rule-on.no-decision", number=number, count=len(decisions))
            gone.append(decisions[number - 1])
        values: dict[str, Any] = dict.fromkeys(decision.key for decision in gone)
        for key in {decision.key for decision in gone if decision.place is not None}:
            kept = [v for n, v in enumerate(self._parts(key)) if Decision(key, v, n) not in gone]
            values[key] = "\n".join(kept).strip() if key.startswith("news") else kept
        self.put(**values)
        return gone

    def _parts(self, key: str) -> list[Any]:
        value = self.data.get(key, [])
        return list(value.split("\n") if isinstance(value, str) else value)

    def _read(self, data: Data) -> Reading:
        problems, journal = Problems(), Journal()
        gm = read_gm(Directory(self.state), data, Where(self.path), problems)
        open_turn(self.state, Inputs(gm=gm), journal, problems)
        rulings = [event for event in journal.events if event.kind == events.RULING]
        return Reading(gm, rulings, problems.errors)


def checked(typed: Data) -> dict[str, Any]:
    """Returns keys of `gm.yaml` that the GM typed, in either language, in the schema's terms."""
    return read_typed(typed, "mandate/gm")
