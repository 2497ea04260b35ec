"""Adding an entry: check it against the week so far, record its rolls, write it as a new file."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from turnkeeper.core.journal import Event
from turnkeeper.core.names import is_id, make_id
from turnkeeper.core.phones import without_phones
from turnkeeper.core.problems import NOWHERE, CampaignError, Problem, Where
from turnkeeper.operations.locations import read_outside
from turnkeeper.store.changes import Changes
from turnkeeper.store.json_text import read_json
from turnkeeper.store.schema.documents import read_typed
from turnkeeper.store.yaml.emitter import to_yaml
from turnkeeper.store.yaml.merge import pruned
from turnkeeper.underhive.entries import ENTRIES, read_entry, type_of
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.model.reports import FATES, Roster
from turnkeeper.underhive.model.verbs import Verb
from turnkeeper.underhive.operations.rolls import unrecorded_rolls
from turnkeeper.underhive.operations.rosters import misnamed_rosters
from turnkeeper.underhive.operations.spellings import Spellings
from turnkeeper.underhive.operations.transfers import write_entries
from turnkeeper.underhive.operations.weeks import Campaign, Watcher, played, unwatched
from turnkeeper.underhive.phases.entries import report_disputes
from turnkeeper.underhive.phases.ties import number_of
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.resolution import play
from turnkeeper.underhive.storage import LAYOUT
from turnkeeper.underhive.storage.entries import ENTRY_SCHEMA, file_order
from turnkeeper.underhive.storage.yaktribe import read_roster

_GANG_KEYS: set[str] = {
    verb for verb, type_ in ENTRIES.items() if type_.subject in ("gang", "gangs")
}
_GANG_KEYS -= {Verb.JOIN}  # a new gang, which must not be taken for an old one
_GANG_KEYS |= {"against", "to", "winner", "gang", "gangs"}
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

    def as_typed(self, problems: Iterable[Problem]) -> list[Problem]:
        """Returns the problems with no place for those in this entry, which has no file yet."""
        return [replace(p, where=NOWHERE) if p.where.file == self.path else p for p in problems]


class Filed(NamedTuple):
    """An entry that is ready to be written, and what it does."""

    path: str
    events: list[Event]
    changes: Changes


class EntryWriter:
    """Adds new entries to a week. `before` is the week without them."""

    def __init__(self, campaign: Campaign, watch: Watcher = unwatched) -> None:
        self.loaded, self.folder, self._watch = campaign, campaign.folder, watch
        self.before = played(campaign, watch)
        self.directory = LAYOUT.directory(self.before.number)
        self.changes = Changes(self.folder)
        self._rosters: dict[str, Roster] = {}
        self.spellings = Spellings(self.before)

    def attempt(self, typed: dict[str, Any]) -> Submission:
        """Plays the week with a new entry. Raises CampaignError if it fails its schema."""
        return self._submissions([self._prepared(typed, self._next_number())])[0]

    def attempt_all(self, typed: Sequence[dict[str, Any]]) -> list[Submission | CampaignError]:
        """Plays the week once with all the entries. One that fails its schema gives its error."""
        prepared, errors, first = [], dict[int, CampaignError](), self._next_number()
        for place, one in enumerate(typed):
            try:
                prepared.append(self._prepared(one, first + place))
            except CampaignError as error:
                errors[place] = error
        sound = iter(self._submissions(prepared))
        return [errors.get(place) or next(sound) for place in range(len(typed))]

    def played_with(self, new: Sequence[Entry]) -> Week:
        week = play(self.loaded.state, self._with(new), self.loaded.start.opening)
        report_disputes(week, refuse=False)
        return week

    def _with(self, new: Sequence[Entry]) -> list[Entry]:
        return sorted((*self.loaded.entries, *new), key=lambda entry: file_order(entry.where.file))

    def _prepared(self, typed: dict[str, Any], number: int) -> tuple[str, dict[str, Any], Entry]:
        data = pruned(self._with_ids(typed))
        read = read_typed(data, ENTRY_SCHEMA)
        data = {key: read[key] for key in data if key in read} | read
        path = self._path(data, number)
        return path, data, read_entry(data, Where(path), lambda name, _: self._rosters[name])

    def _submissions(self, prepared: list[tuple[str, dict[str, Any], Entry]]) -> list[Submission]:
        new = [entry for *_, entry in prepared]
        week, entries = self.played_with(new), self._with(new)
        counts_at = {
            part.where: entries[battle.counts_at].where
            for battle in week.battles
            if battle.counts_at is not None
            for _, part in battle.parts
            if not week.timeline.spans.get(part.where)
        }
        return [
            Submission(*one, week, counts_at.get(one[2].where, one[2].where)) for one in prepared
        ]

    def check(self, submission: Submission) -> Submission:
        """Refuse a wrong entry, and pass on the warnings that it brings."""
        if misnamed := misnamed_rosters(submission.week, submission.entry):
            raise CampaignError(misnamed)
        self._watch(submission.week.state, submission.week.journal)
        if submission.week.problems.errors:
            raise CampaignError(submission.as_typed(submission.week.problems.errors))
        known = {(p.code, p.where, str(p.facts)) for p in self.before.problems}
        new = (p for p in submission.week.problems if (p.code, p.where, str(p.facts)) not in known)
        old_disputes = [d.where for battle in self.before.battles for d in battle.disputes]
        self.folder.problems += submission.as_typed(p for p in new if p.where not in old_disputes)
        return submission

    def file(self, submission: Submission) -> Filed:
        """Adds the entry to the changes as a new file, with the rolls that it caused."""
        caused = unrecorded_rolls(submission.week, submission.acts_at)
        rolls = submission.data.get("rolls", {}) | caused
        submission.entry = replace(submission.entry, rolls=rolls)
        write_entries(self.changes, submission.path, [submission.data | {"rolls": rolls or None}])
        return Filed(submission.path, submission.events, self.changes)

    def go_on(self, filed: Sequence[Submission]) -> None:
        """Takes the entries just filed as a part of the week, for a command that adds more."""
        self.before = filed[-1].week
        self._watch(self.before.state, self.before.journal)
        self.loaded = replace(self.loaded, entries=tuple(self._with([one.entry for one in filed])))
        self.spellings = Spellings(self.before)

    def _with_ids(self, typed: dict[str, Any]) -> dict[str, Any]:
        """Returns the entry with names as ids where that is certain, and its rosters attached."""
        data: dict[str, Any] = {}
        spelt = self.spellings
        for key, value in typed.items():
            if value is None or (value == "" and key != "join"):
                continue
            if key == "reports" and isinstance(value, dict):
                value = self._reports(value, _parties(data))
            elif key == "roster":
                value = self._attach(value)
            elif key == "heir_of":
                value = spelt.elder(value)
            elif key in _GANG_KEYS and isinstance(value, list):
                value = [*map(spelt.gang, value)]
            elif key in _GANG_KEYS:
                value = spelt.gang(value, _parties(data))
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
            self._name_new_gang(data)
        return data

    def _name_new_gang(self, data: dict[str, Any]) -> None:
        roster = self._rosters.get(data.get("roster", ""))
        name = data["join"] or data.get("name") or (roster.name if roster else "")
        taken = self.before.state.gangs if "heir_of" in data else ()  # it may keep the name
        data["join"] = make_id(without_phones(name), taken, "gang")
        data["name"] = data.get("name") or name

    def _reports(self, typed: dict[str, Any], among: tuple[str, ...]) -> dict[str, Any]:
        reports: dict[str, Any] = {}
        for gang, report in typed.items():
            id_ = self.spellings.gang(gang, among)
            reports.setdefault(id_, {}).update(self._with_ids(report or {}))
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

    def _next_number(self) -> int:
        numbers = (number_of(entry.where.file) or 0 for entry in self.loaded.entries)
        return max(numbers, default=0) + 1

    def _path(self, data: dict[str, Any], number: int) -> str:
        verb = type_of(data).verb
        subject = data["gang"] if verb == Verb.RULING and "gang" in data else data[verb]
        named = "-".join(subject[:2]) if isinstance(subject, list) else subject
        digest = hashlib.sha256(to_yaml(data).encode()).hexdigest()[:6]
        kind = "roster" if verb == Verb.REPORT else verb
        name = f"{number:03}-{kind}-{make_id(named)}-{digest}.yaml"
        return f"{self.directory}/entries/{name}"


def _parties(data: dict[str, Any]) -> tuple[str, ...]:
    """The gangs that the entry's verb names."""
    subject: Any = next(iter(data.values()), [])
    return tuple(map(str, subject)) if isinstance(subject, list) else (str(subject),)
