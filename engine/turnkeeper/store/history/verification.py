"""Replaying resolved turns from their records, and finding every change that nothing explains."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from turnkeeper import __version__
from turnkeeper.core.differences import Difference
from turnkeeper.core.events import EDIT, OPENING_KINDS, SETUP
from turnkeeper.core.journal import Event, to_lines
from turnkeeper.core.problems import CampaignError, Problems, Where
from turnkeeper.core.text import key_path, shown
from turnkeeper.store.changes import Changes
from turnkeeper.store.files import Memory
from turnkeeper.store.folder import Folder
from turnkeeper.store.history import turns
from turnkeeper.store.history.audit import audit
from turnkeeper.store.history.differences import between, compare, digest
from turnkeeper.store.history.records import (
    Record,
    need_record,
    read_journal,
    resolved_numbers,
    text_digest,
)
from turnkeeper.store.layout import CAMPAIGN, usual_name

Replay = Callable[[Folder, turns.Start, Mapping[str, Any]], tuple[Changes, Sequence[Event]]]
_MOST_SHOWN = 20


@dataclass
class Verification:
    """`base` is the campaign at the base revision, and `touched` the paths changed since."""

    folder: Folder
    replay: Replay
    base: Folder | None = None
    touched: Sequence[str] = ()
    allow_edits: bool = False
    problems: Problems = field(default_factory=Problems)
    replayed: list[int] = field(default_factory=list)
    opening: list[Event] = field(default_factory=list)  # set-up steps and disclosed hand edits

    def run(self) -> None:
        if self.base and self.base.find(CAMPAIGN) is None:
            self.base = None
            self.replayed = resolved = resolved_numbers(self.folder)
            known = []
        else:
            resolved = resolved_numbers(self.folder)
            known = resolved_numbers(self.base) if self.base else []
            touched = {self.folder.layout.number_of(path) for path in self.touched}
            chosen = [n for n in resolved if n in touched or n - 1 in touched or n not in known]
            self.replayed = chosen if self.base else resolved[-1:]
        for number in self.replayed:
            record = need_record(self.folder, number)
            if self.base and number in known and need_record(self.base, number) != record:
                self.problems.warn(
                    "verify.redone", self._file(number, "record.json"), number=number
                )
            self._check_turn(record)
        for number in (n for n in known if n not in resolved):
            tell = self.problems.error if resolved and number < resolved[-1] else self.problems.warn
            tell("verify.undone", self._file(number, "record.json"), number=number)
        self._check_open_state(resolved, known)

    def _check_turn(self, record: Record) -> None:
        folder, number = self.folder, record.number
        inputs = folder.input_files(number)
        self._check_inputs(record, inputs)
        audit(folder, record, self.problems)
        journal = read_journal(folder, number)
        hidden: dict[str, bytes | None] = dict.fromkeys([*folder.state_files(), *inputs])
        attached = {path: raw for path, raw in inputs.items() if not _is_yaml(path)}
        files = {**hidden, **attached, **record.given, **record.before}
        then = Folder(Memory(files, folder.files), folder.layout)
        opening = turns.opening_events(then, number)
        if number - 1 not in resolved_numbers(folder):
            opening = [event for event in journal if event.kind in OPENING_KINDS]
            if self.base and number not in resolved_numbers(self.base):
                self._edits(self._since_base(then, self.base, number))
        self.opening += [event for event in opening if event.kind in (SETUP, EDIT)]
        found = self._replay(
            record, turns.Start(number, record.dice, tuple(opening)), journal, attached
        )
        if found.errors and record.version != __version__:
            where = self._file(number, "record.json")
            self.problems.error(
                "verify.other-version",
                where,
                theirs=record.version,
                ours=__version__,
                number=number,
            )
        else:
            self.problems.extend(found)
        report = self._file(number, "report.md")
        if text_digest(folder.text(report.file)) not in (record.report, ""):
            self.problems.warn("verify.report", report)

    def _check_inputs(self, record: Record, inputs: Mapping[str, bytes]) -> None:
        given = {path: raw for path, raw in inputs.items() if _is_yaml(path)}
        _report(self.problems, "verify.input", between(self.folder.layout, record.given, given))
        for path in sorted(
            {*record.inputs, *record.given, *inputs} - given.keys() | {*record.given}
        ):
            raw = record.given.get(path, inputs.get(path))
            if raw is None or digest(path, raw) != record.inputs.get(path):
                where = self._file(record.number, "record.json") if _is_yaml(path) else Where(path)
                self.problems.error("verify.attachment", where, path=path)

    def _replay(
        self, record: Record, begun: turns.Start, journal: list[Event], attached: dict[str, bytes]
    ) -> Problems:
        layout, found = self.folder.layout, Problems()
        alone = Folder(Memory({**attached, **record.given, **record.before}), layout)
        where = self._file(record.number, "record.json")
        try:
            changes, events = self.replay(alone, begun, record.flags)
            turns.close(changes, begun, events, record.flags)
        except CampaignError as error:
            causes = sorted({p.code for p in error.problems if p.severity == "error"})
            found.error("verify.no-replay", where, number=record.number, causes=causes)
            return found
        expected = [json.loads(line) for line in to_lines(events).split("\n") if line]
        for line, (was, now) in enumerate(zip_longest(expected, map(Event.as_json, journal)), 1):
            place = self._file(record.number, "journal.jsonl").inside(line)
            for difference in list(compare("", was, now))[:3]:
                found.error("verify.journal", place, **_facts(difference))
            if (found.errors and len(expected) != len(journal)) or len(found) >= _MOST_SHOWN:
                break  # once the lines are out of step, all of them differ
        for difference in between(layout, changes.after().state_files(), record.after)[
            :_MOST_SHOWN
        ]:
            found.error("verify.result", where, file=difference.file, **_facts(difference))
        return found

    def _check_open_state(self, resolved: list[int], known: list[int]) -> None:
        folder, base = self.folder, self.base
        number = resolved[-1] + 1 if resolved else folder.open_number
        steps = turns.setup_steps(folder, number)
        self.opening += [step.event for step in steps]
        if resolved:
            edits = turns.hand_edits(folder, need_record(folder, resolved[-1]).after, steps)
            if base and known[-1:] == resolved[-1:]:
                # An edit that the base already held was reviewed then, and is not this change's.
                since = need_record(base, known[-1]).after
                old = turns.hand_edits(base, since, turns.setup_steps(base, number))
                edits = [edit for edit in edits if edit not in old]
        elif base and known:
            edits = turns.hand_edits(folder, need_record(base, known[0]).before, ())
        else:
            edits = self._since_base(folder, base, number) if base else []
        self._edits(edits)

    def _since_base(self, folder: Folder, base: Folder, number: int) -> list[Difference]:
        """With no earlier record, the base revision says what the state was."""
        steps = turns.setup_steps(self.folder, number)[len(turns.setup_steps(base, number)) :]
        return turns.hand_edits(folder, base.state_files(), steps)

    def _edits(self, edits: Iterable[Difference]) -> None:
        _report(self.problems, "verify.edit", edits, warn=self.allow_edits)

    def _file(self, number: int, name: str) -> Where:
        return Where(f"{self.folder.layout.directory(number)}/{name}")


def _is_yaml(path: str) -> bool:
    return usual_name(path).endswith(".yaml")


def _facts(difference: Difference) -> dict[str, Any]:
    old, new = shown(difference.old), shown(difference.new)
    return {"key": key_path(difference.path) or "-", "expected": old, "actual": new}


def _report(problems: Problems, code: str, found: Iterable[Difference], warn: bool = False) -> None:
    for difference in found:
        if not difference.is_cosmetic:
            tell = problems.warn if warn else problems.error
            tell(code, Where(difference.file, difference.path), **_facts(difference))
