"""Adding an entry: check it against the week so far, record its rolls, write it as a new file."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any

from turnkeeper.core.journal import Event
from turnkeeper.core.names import is_id, make_id
from turnkeeper.core.problems import NOWHERE, CampaignError, Problem, Where
from turnkeeper.store.changes import Changes
from turnkeeper.store.json_text import read_json
from turnkeeper.store.schema.documents import read_document
from turnkeeper.store.yaml.emitter import to_yaml
from turnkeeper.store.yaml.merge import pruned
from turnkeeper.underhive.entries import read_entry
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.model.names import STAKE_WORDS, stake_names
from turnkeeper.underhive.model.reports import Roster
from turnkeeper.underhive.operations.rolls import unrecorded_rolls
from turnkeeper.underhive.phases.entries import report_disputes
from turnkeeper.underhive.phases.ties import number_of
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.resolution import play
from turnkeeper.underhive.storage import LAYOUT
from turnkeeper.underhive.storage.entries import ENTRY_SCHEMA, file_order
from turnkeeper.underhive.storage.state import one_line_items
from turnkeeper.underhive.storage.yaktribe import read_roster
from turnkeeper_cli.common.problems import shown_path
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.render.blocks import Bullets
from turnkeeper_cli.underhive import current
from turnkeeper_cli.underhive.wording import episode_line, with_asides

Data = dict[str, Any]
_GANG_KEYS = frozenset(
    ("challenge", "withdraw", "concede", "battle", "report", "retire", "disband", "prayer")
) | {"prebattle", "against", "to", "winner", "heir_of", "gang"}
_STAKE_KEYS = frozenset(("stake", "captive", "choose", "mine"))


@dataclass
class Trial:
    """The week with a new entry in it. Nothing is written yet.

    It `acts_at` its own place, unless it adds to a battle that an earlier entry made count.
    """

    path: str
    data: Data
    entry: Entry
    week: Week
    acts_at: Where

    @property
    def events(self) -> list[Event]:
        return [self.week.journal.events[n] for n in self.week.timeline.spans[self.acts_at]]


class Desk:
    """One command's new entry. `before` is the week without it."""

    def __init__(self, run: Session) -> None:
        self.run, self.loaded = run, current.load(run)
        self.before = current.played(run, self.loaded)
        self.directory = LAYOUT.directory(self.before.number)
        self.changes = Changes(run.folder)
        self._rosters: dict[str, Roster] = {}
        self._stakes = stake_names(self.before.state, STAKE_WORDS)

    def gang_id(self, text: str) -> str:
        return _only(self.before.names.gangs.matches(text), text)

    def attempt(self, typed: Data, alter: Callable[[Entry], Entry] | None = None) -> Trial:
        """Raises CampaignError unless the entry passes its schema. `alter` is for what-ifs."""
        data = pruned(self._with_ids(typed))
        document = read_document(to_yaml(data), "", ENTRY_SCHEMA)
        if document.problems.errors:
            raise CampaignError(map(_nowhere, document.problems))
        data = {key: document.data[key] for key in data}
        path = self._path(data)
        entry = read_entry(data, Where(path), lambda name, _: self._rosters[name])
        entries = [*self.loaded.entries, alter(entry) if alter else entry]
        entries.sort(key=lambda other: file_order(other.where.file))
        week = play(self.loaded.state, entries, self.loaded.start.opening)
        report_disputes(week, refuse=False)
        acts_at = entry.where
        for meeting in week.meetings if not week.timeline.spans[acts_at] else ():
            if meeting.counts_at is not None and any(
                p.where == entry.where for _, p in meeting.parts
            ):
                acts_at = entries[meeting.counts_at].where
        return Trial(path, data, entry, week, acts_at)

    def check(self, trial: Trial) -> Trial:
        """Refuse a wrong entry, and pass on the warnings that it brings."""
        current.learn(self.run, trial.week)
        if trial.week.problems.errors:
            raise CampaignError(self.placed(trial, trial.week.problems.errors))
        known = {(p.code, p.where, str(p.facts)) for p in self.before.problems}
        new = (p for p in trial.week.problems if (p.code, p.where, str(p.facts)) not in known)
        old_disputes = [d.where for meeting in self.before.meetings for d in meeting.disputes]
        self.run.folder.problems.extend(
            self.placed(trial, (p for p in new if p.where not in old_disputes))
        )
        return trial

    def placed(self, trial: Trial, problems: Iterable[Problem]) -> list[Problem]:
        """What was typed on the command line has no place in a file."""
        return [_nowhere(p) if p.where.file == trial.path else p for p in problems]

    def write(self, trial: Trial, dry_run: bool) -> None:
        data: Data = trial.data | {"rolls": unrecorded_rolls(trial.week, trial.acts_at) or None}
        if "date" in data:
            data["date"] = date.fromisoformat(data["date"])
        self.changes.update(trial.path, None, one_line_items(data))
        self.run.write(self.changes, dry_run)

    def announce(self, trial: Trial, dry_run: bool, as_json: bool) -> None:
        run = self.run
        if as_json:
            events = [event.as_json() for event in trial.events]
            problems = run.problems_json(run.folder.problems)
            run.json({"ok": True, "file": trial.path, "events": events, "problems": problems})
            return
        told = (event for event in trial.events if event.kind not in ("roll", "warning"))
        speaker = run.speaker
        run.show([Bullets([episode_line(episode, speaker) for episode in with_asides(told)])])
        run.tell(run.folder.problems)
        if not dry_run:
            run.note("week.entered", path=shown_path(run.root, trial.path))

    def _with_ids(self, typed: Data) -> Data:
        """Names become ids where that is certain, since ids outlast a renaming."""
        data: Data = {}
        for key, value in typed.items():
            if value is None or (value == "" and key != "join"):
                continue
            if key == "reports":
                value = self._reports(value)
            elif key == "roster":
                value = self._attach(value)
            elif key in _GANG_KEYS:
                value = (
                    [*map(self.gang_id, value)] if isinstance(value, list) else self.gang_id(value)
                )
            elif key in _STAKE_KEYS:
                value = _only(self._stakes.matches(value), value)
            data[key] = value
        if "join" in data and not is_id(data["join"]):
            roster = self._rosters.get(data.get("roster", ""))
            name = data["join"] or data.get("name") or (roster.name if roster else "")
            data |= {"join": make_id(name, fallback="gang"), "name": data.get("name") or name}
        return data

    def _reports(self, typed: Data) -> Data:
        reports: Data = {}
        for gang, report in typed.items():
            reports.setdefault(self.gang_id(gang), {}).update(self._with_ids(report))
        return reports

    def _attach(self, file: Path) -> str:
        """Copy a roster into the week. Its name comes from its content, so copies never clash."""
        text, where = self.run.read_outside(file)
        roster = read_roster(read_json(text, where.file), self.before.rules, where)
        name = f"rosters/{make_id(roster.name, fallback='gang')}-{roster.digest[:8]}.json"
        self._rosters[name] = roster
        if self.run.folder.files.read(f"{self.directory}/{name}") is None:
            self.changes.put(f"{self.directory}/{name}", text)
        return name

    def _path(self, data: Data) -> str:
        verb, subject = next(iter(data.items()))
        subject = data["gang"] if verb == "ruling" and "gang" in data else subject
        named = "-".join(subject[:2]) if isinstance(subject, list) else subject
        numbers = (number_of(entry.where.file) or 0 for entry in self.loaded.entries)
        digest = hashlib.sha256(to_yaml(data).encode()).hexdigest()[:6]
        kind = "roster" if verb == "report" else verb
        name = f"{max(numbers, default=0) + 1:03}-{kind}-{make_id(named)}-{digest}.yaml"
        return f"{self.directory}/entries/{name}"


def add_entry(run: Session, data: Data, *, dry_run: bool, as_json: bool) -> None:
    desk = Desk(run)
    trial = desk.check(desk.attempt(data))
    changes_nothing = all(event.kind == "warning" for event in trial.events)
    if changes_nothing and "report" in data:
        if as_json:
            problems = run.problems_json(run.folder.problems)
            run.json({"ok": True, "file": None, "events": [], "problems": problems})
        else:
            run.say("week.no-change")
        return
    desk.write(trial, dry_run)
    desk.announce(trial, dry_run, as_json)


def _only(found: list[str], text: str) -> str:
    return found[0] if len(found) == 1 else text


def _nowhere(problem: Problem) -> Problem:
    return replace(problem, where=NOWHERE)
