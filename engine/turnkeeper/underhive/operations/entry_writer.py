"""Adding an entry: check it against the week so far, record its rolls, write it as a new file."""

import hashlib
import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from turnkeeper.core.journal import Event
from turnkeeper.core.names import is_id, make_id
from turnkeeper.core.phones import without_phones
from turnkeeper.core.problems import NOWHERE, CampaignError, Problem, Where
from turnkeeper.operations.locations import read_outside
from turnkeeper.store.changes import Changes
from turnkeeper.store.json_text import read_json
from turnkeeper.store.schema.documents import read_document
from turnkeeper.store.yaml.emitter import to_yaml
from turnkeeper.store.yaml.merge import pruned
from turnkeeper.underhive.entries import ENTRIES, read_entry, type_of
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.model.reports import FATES, Roster
from turnkeeper.underhive.model.verbs import Verb
from turnkeeper.underhive.operations.rolls import unrecorded_rolls
from turnkeeper.underhive.operations.spellings import Spellings
from turnkeeper.underhive.operations.weeks import Campaign, Watcher, played, unwatched
from turnkeeper.underhive.phases.entries import report_disputes
from turnkeeper.underhive.phases.ties import number_of
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.resolution import play
from turnkeeper.underhive.storage import LAYOUT
from turnkeeper.underhive.storage.entries import ENTRY_SCHEMA, file_order
from turnkeeper.underhive.storage.state import one_line_items
from turnkeeper.underhive.storage.yaktribe import read_roster

_GANG_KEYS: set[str] = {
    verb for verb, type_ in ENTRIES.items() if type_.subject in ("gang", "gangs")
}
_GANG_KEYS -= {Verb.JOIN}  # a new gang, which must not be taken for an old one
_GANG_KEYS |= {"against", "to", "winner", "heir_of", "gang", "gangs"}
_FIGHTER_KEYS = frozenset((*FATES, "captured", "lost"))
_STAKE_KEYS = frozenset(("stake", "captive", "choose", "mine"))


@dataclass
class Submission:
    """The week with a new entry in it. Nothing is written yet.

    It `acts_at` its own place, unless it adds to a battle that an earlier entry made count.
    """

    path: str
    data: dict[str, Any]
    entry: Entry
    week: Week
    acts_at: Where

    @property
    def events(self) -> list[Event]:
        return [self.week.journal.events[n] for n in self.week.timeline.spans[self.acts_at]]


class Filed(NamedTuple):
    """An entry that is ready to be written, and what it does."""

    path: str
    events: list[Event]
    changes: Changes


class EntryWriter:
    """One command's new entry. `before` is the week without it."""

    def __init__(self, campaign: Campaign, watch: Watcher = unwatched) -> None:
        self.loaded, self.folder, self._watch = campaign, campaign.folder, watch
        self.before = played(campaign, watch)
        self.directory = LAYOUT.directory(self.before.number)
        self.changes = Changes(self.folder)
        self._rosters: dict[str, Roster] = {}
        self._spellings = Spellings(self.before)
        self._last: tuple[Entry, Week] | None = None

    def gang_id(self, text: str) -> str:
        return str(self._spellings.gang(text))

    def attempt(
        self, typed: dict[str, Any], alter: Callable[[Entry], Entry] | None = None
    ) -> Submission:
        """Raises CampaignError unless the entry passes its schema. `alter` is for what-ifs."""
        data = pruned(self._with_ids(typed))
        document = read_document(to_yaml(data), "", ENTRY_SCHEMA)
        if document.problems.errors:
            raise CampaignError(map(_nowhere, document.problems))
        data = {key: document.data[key] for key in data if key in document.data} | document.data
        path = self._path(data)
        entry = read_entry(data, Where(path), lambda name, _: self._rosters[name])
        entries = [*self.loaded.entries, alter(entry) if alter else entry]
        entries.sort(key=lambda other: file_order(other.where.file))
        week = play(self.loaded.state, entries, self.loaded.start.opening)
        report_disputes(week, refuse=False)
        acts_at = entry.where
        for battle in week.battles if not week.timeline.spans[acts_at] else ():
            if battle.counts_at is not None and any(
                p.where == entry.where for _, p in battle.parts
            ):
                acts_at = entries[battle.counts_at].where
        return Submission(path, data, entry, week, acts_at)

    def check(self, submission: Submission) -> Submission:
        """Refuse a wrong entry, and pass on the warnings that it brings."""
        self._watch(submission.week.state, submission.week.journal)
        if submission.week.problems.errors:
            raise CampaignError(self.placed(submission, submission.week.problems.errors))
        known = {(p.code, p.where, str(p.facts)) for p in self.before.problems}
        new = (p for p in submission.week.problems if (p.code, p.where, str(p.facts)) not in known)
        old_disputes = [d.where for battle in self.before.battles for d in battle.disputes]
        self.folder.problems.extend(
            self.placed(submission, (p for p in new if p.where not in old_disputes))
        )
        return submission

    def placed(self, submission: Submission, problems: Iterable[Problem]) -> list[Problem]:
        """What was typed on the command line has no place in a file."""
        return [_nowhere(p) if p.where.file == submission.path else p for p in problems]

    def file(self, submission: Submission) -> Filed:
        """The entry as a new file, with the rolls that it caused and the rosters that it names."""
        rolls = submission.data.get("rolls", {}) | unrecorded_rolls(
            submission.week, submission.acts_at
        )
        data: dict[str, Any] = submission.data | {"rolls": rolls or None}
        self._last = replace(submission.entry, rolls=rolls), submission.week
        if "date" in data:
            data["date"] = date.fromisoformat(data["date"])
        self.changes.update(submission.path, None, one_line_items(data))
        return Filed(submission.path, submission.events, self.changes)

    def go_on(self) -> None:
        """Take the entry just filed as a part of the week, for a command that adds several."""
        assert self._last is not None
        entry, self.before = self._last
        entries = sorted((*self.loaded.entries, entry), key=lambda e: file_order(e.where.file))
        self.loaded = replace(self.loaded, entries=tuple(entries))
        self._spellings = Spellings(self.before)

    def _with_ids(self, typed: dict[str, Any]) -> dict[str, Any]:
        """Names become ids where that is certain."""
        data: dict[str, Any] = {}
        spelt = self._spellings
        for key, value in typed.items():
            if value is None or (value == "" and key != "join"):
                continue
            if key == "reports" and isinstance(value, dict):
                value = self._reports(value, _parties(data))
            elif key == "roster":
                value = self._attach(value)
            elif key in _GANG_KEYS:
                value = (
                    [*map(spelt.gang, value)]
                    if isinstance(value, list)
                    else spelt.gang(value, _parties(data))
                )
            elif key in _STAKE_KEYS:
                value = spelt.stake(value, () if "challenge" in data else _parties(data))
            elif key in _FIGHTER_KEYS and isinstance(value, list) and not typed.get("roster"):
                value = [*map(spelt.fighter, value)]
            elif key == "fighter":
                value = spelt.fighter(value)
            elif key == "date":
                value = spelt.day(value)
            data[key] = value
        if "join" in data and not is_id(str(data["join"])):
            roster = self._rosters.get(data.get("roster", ""))
            name = data["join"] or data.get("name") or (roster.name if roster else "")
            taken = self.before.state.gangs if "heir_of" in data else ()  # it may keep the name
            data |= {
                "join": make_id(without_phones(name), taken, "gang"),
                "name": data.get("name") or name,
            }
        return data

    def _reports(self, typed: dict[str, Any], among: tuple[str, ...]) -> dict[str, Any]:
        reports: dict[str, Any] = {}
        for gang, report in typed.items():
            reports.setdefault(self._spellings.gang(gang, among), {}).update(
                self._with_ids(report or {})
            )
        return reports

    def _attach(self, export: object) -> str:
        """Copy a roster into the week. Its name comes from its content, so copies never clash."""
        if isinstance(export, Path):
            text, where = read_outside(self.folder, export)
        else:  # a program gives the export itself, and text is never taken for a path
            text = export if isinstance(export, str) else json.dumps(export, ensure_ascii=False)
            where = NOWHERE
        roster = read_roster(read_json(text, where.file), self.before.rules, where)
        name = f"rosters/{make_id(roster.name, fallback='gang')}-{roster.digest[:8]}.json"
        self._rosters[name] = roster
        if self.folder.files.read(f"{self.directory}/{name}") is None:
            self.changes.put(f"{self.directory}/{name}", text)
        return name

    def _path(self, data: dict[str, Any]) -> str:
        verb = type_of(data).verb
        subject = data["gang"] if verb == Verb.RULING and "gang" in data else data[verb]
        named = "-".join(subject[:2]) if isinstance(subject, list) else subject
        numbers = (number_of(entry.where.file) or 0 for entry in self.loaded.entries)
        digest = hashlib.sha256(to_yaml(data).encode()).hexdigest()[:6]
        kind = "roster" if verb == Verb.REPORT else verb
        name = f"{max(numbers, default=0) + 1:03}-{kind}-{make_id(named)}-{digest}.yaml"
        return f"{self.directory}/entries/{name}"


def _parties(data: dict[str, Any]) -> tuple[str, ...]:
    """The gangs that the entry's verb names."""
    subject: Any = next(iter(data.values()), [])
    return tuple(map(str, subject)) if isinstance(subject, list) else (str(subject),)


def _nowhere(problem: Problem) -> Problem:
    return replace(problem, where=NOWHERE)
