"""Finding every change that the rules do not explain. Nothing that can be recomputed is trusted."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import zip_longest
from operator import getitem
from pathlib import Path
from typing import Any, NamedTuple

from turnkeeper.core.differences import Difference
from turnkeeper.core.events import EDIT, LATE, NEW_CAMPAIGN
from turnkeeper.core.journal import Event
from turnkeeper.core.problems import CampaignError, Problems, Step, Where
from turnkeeper.operations.audit import audit
from turnkeeper.operations.hazards import check_git
from turnkeeper.operations.past import ClosedTurn
from turnkeeper.operations.reruns import Reruns, Role
from turnkeeper.operations.verify.choices import Choices, Disclosure
from turnkeeper.operations.verify.cosmetics import is_cosmetic
from turnkeeper.operations.verify.replays import RecordCheck, facts_of, release
from turnkeeper.store.folder import Folder
from turnkeeper.store.git import Repository
from turnkeeper.store.history import turns
from turnkeeper.store.history.differences import between, digest
from turnkeeper.store.history.records import (
    Record,
    closed_numbers,
    need_record,
    read_journal,
    read_record,
)
from turnkeeper.store.layout import CAMPAIGN, by_usual_name, usual_name
from turnkeeper.store.text import decode
from turnkeeper.store.yaml.parser import parse


class Verdict(NamedTuple):
    """`disclosed` is for a person to judge. The last two are taken on trust: see `Choices`."""

    replayed: list[int]
    disclosed: list[Disclosure]
    players_files: dict[int, list[str]]
    public_values: dict[int, Event]


def verify_history(
    reruns: Reruns[Any],
    report: Callable[[ClosedTurn[Any], str], str],
    folder: Folder,
    root: Path,
    base: str | None,
    allow_edits: bool,
) -> Verdict:
    """Adds what is wrong to the folder's problems. `report` words a turn in a language."""
    check = _Verification(folder, reruns, report, allow_edits)
    if base:
        repository = Repository.around(root)
        revision = repository.at(base)
        check.base = Folder(revision, folder.layout)
        check.touched = repository.changed_paths(revision.commit)
    check_git(folder, root, strict=True)
    verdict = check.run()
    folder.problems.extend(check.problems)
    if not folder.problems.errors:
        reruns.game.state(folder)  # a key that no schema knows is no value, and so no difference
    return verdict


@dataclass
class _Verification:
    """`base` is the campaign at the base revision, and `touched` the paths changed since."""

    folder: Folder
    reruns: Reruns[Any]
    report: Callable[[ClosedTurn[Any], str], str]
    allow_edits: bool
    base: Folder | None = None
    touched: Sequence[str] = ()
    problems: Problems = field(default_factory=Problems)
    disclosed: list[Disclosure] = field(default_factory=list)

    def run(self) -> Verdict:
        resolved, known = closed_numbers(self.folder), list[int]()
        touched = {n for path in self.touched if (n := self.folder.layout.number_of(path))}
        if self.base is None:
            replayed = resolved[-1:]
        elif self.base.find(CAMPAIGN) is None:
            self.base = None
            replayed = resolved
            first = resolved[0] if resolved else self.folder.open_number
            self.disclosed.append(Disclosure(first, NEW_CAMPAIGN("", "")))
        else:
            known = closed_numbers(self.base)
            replayed = [n for n in resolved if {n, n - 1} & touched or n not in known]
        self._check_turns(replayed, resolved, known)
        for number in sorted(touched) if self.base else ():
            self._check_against_base(number)
        self._check_open_state(resolved, known)
        self._check_base_state(resolved, known)
        choices = Choices(self.folder, self.base, self.reruns, self.disclosed)
        for number in sorted({*replayed, *touched}):
            is_new = number in resolved and number not in known
            choices.add_turn(number, need_record(self.folder, number) if is_new else None)
        disclosed = sorted(choices.disclosed, key=lambda each: each.number)
        return Verdict(replayed, disclosed, choices.players_files, choices.public_values)

    def _check_turns(self, replayed: list[int], resolved: list[int], known: list[int]) -> None:
        """`resolved` are all the closed turns, and `known` those that were closed in the base."""
        for number in replayed:
            record = need_record(self.folder, number)
            if self.base and number in known and need_record(self.base, number) != record:
                self.problems.warn("verify.redone", self._record_of(number), number=number)
            earlier = [n for n in resolved if n < number]
            self._check_turn(record, need_record(self.folder, earlier[-1]) if earlier else None)
        steps = (step for n in replayed for step in turns.setup_steps(self.folder, n))
        for files in dict.fromkeys(s.note for s in steps if s.command.endswith(LATE)):
            self.problems.warn("verify.late", files=files)
        for number in (n for n in known if n not in resolved):
            tell = self.problems.error if resolved and number < resolved[-1] else self.problems.warn
            tell("verify.undone", self._record_of(number), number=number)

    def _check_turn(self, record: Record, last: Record | None) -> None:
        folder, number = self.folder, record.number
        inputs, own = folder.input_files(number), Problems()
        self._check_inputs(record, inputs)
        if last and release(record.version) < release(last.version):
            versions = {"theirs": record.version, "earlier": last.version}
            own.error("verify.older-version", self._record_of(number), **versions)
        audit(folder, record, own).warn(own)
        journal = read_journal(folder, number)
        files = {path: raw for path, raw in inputs.items() if not _is_yaml(path)} | {**record.given}
        hidden: dict[str, bytes | None] = dict.fromkeys([*folder.state_files(), *inputs])
        then = folder.with_files({**hidden, **files, **record.before})
        steps, edits = self._steps(number), None
        if last is None or last.number != number - 1:
            # Only a turn's own predecessor gives the edits that its journal lists.
            edits = [event for event in journal if event.kind == EDIT]
            if last:
                self._edits(turns.hand_edits(then, last.after, steps))
            elif self.base and number not in closed_numbers(self.base):
                self._edits(self._since_base(then, self.base, number))
        opening = turns.opening_events(then, number, edits)
        self.disclosed += [Disclosure(number, event) for event in opening if event.kind == EDIT]
        self.disclosed += [Disclosure(number, event) for event in journal if _is_ruled(event)]
        begun = turns.Start(number, record.dice, tuple(opening))
        check = RecordCheck(folder, self.reruns, self.report, record, journal, files, begun)
        check.check(own, self.allow_edits)
        self.problems.extend(own)

    def _check_inputs(self, record: Record, inputs: Mapping[str, bytes]) -> None:
        written = {path: raw for path, raw in inputs.items() if _is_yaml(path)}
        for change in between(self.folder.layout, record.given, written):
            where = Where(change.file, change.path)
            self.problems.error("verify.input", where, number=record.number, **facts_of(change))
        hashes = by_usual_name(record.inputs)
        files = by_usual_name({p: raw for p, raw in inputs.items() if p not in written})
        files |= by_usual_name(record.given)
        for path in sorted({*hashes, *files}):
            if path not in files or digest(path, files[path]) != hashes.get(path):
                where = self._record_of(record.number) if _is_yaml(path) else Where(path)
                self.problems.error("verify.attachment", where, path=path)

    def _check_against_base(self, number: int) -> None:
        """Name each change in the inputs that the base held, since the players saw those."""
        assert self.base
        layout, log = self.folder.layout, self.folder.layout.dice_path(number)
        old, new = (by_usual_name(f.input_files(number)) for f in (self.base, self.folder))
        for path in old.keys() - {log}:
            if self._only_adds_notices(self.base, path):
                continue
            if not _is_yaml(path):
                if path not in new or digest(path, old[path]) != digest(path, new[path]):
                    self.problems.warn("verify.base-attachment", Where(path))
                continue
            try:
                changes = between(layout, {path: old[path]}, {path: new.get(path, b"")})
            except CampaignError:
                self.problems.warn("verify.base-attachment", Where(path))
                continue
            for change in _by_item(changes, old[path], new.get(path, b"")):
                self.problems.warn("verify.base", Where(path, change.path), **facts_of(change))
        was, now = (_logged(turns.dice_log(f, number)) for f in (self.base, self.folder))
        for key in (key for key in was if was[key] != now.get(key)):
            facts = facts_of(Difference(log, (key,), was[key], now.get(key)))
            tell = self.problems.warn if self.allow_edits else self.problems.error
            tell("verify.base", Where(log), **facts)

    def _only_adds_notices(self, base: Folder, path: str) -> bool:
        """Whether the file is as in the base, but for additions that no rule reads."""
        try:
            was, now = (self.reruns.input_parts(f, path) for f in (base, self.folder))
        except CampaignError:
            return False
        return was != now and was == [p for p in now if p in was or p.role is not Role.NOTICE]

    def _check_open_state(self, resolved: list[int], known: list[int]) -> None:
        folder, base = self.folder, self.base
        number = resolved[-1] + 1 if resolved else folder.open_number
        steps = self._steps(number)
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

    def _check_base_state(self, resolved: list[int], known: list[int]) -> None:
        """Name each hand edit or set-up step of the base that was taken back."""
        if not (self.base and known and known[-1] in resolved):
            return
        layout, last = self.folder.layout, need_record(self.base, known[-1])
        if last != need_record(self.folder, last.number):
            return  # it was resolved anew, and that is named already
        record = read_record(self.folder, last.number + 1)
        state = record.before if record else self.folder.state_files()
        listed = between(layout, last.after, state)
        for change in between(layout, self.base.state_files(), state):
            if change not in listed and not is_cosmetic(layout, change):
                where = Where(change.file, change.path)
                self.problems.warn("verify.base", where, **facts_of(change))

    def _steps(self, number: int) -> list[turns.SetupStep]:
        """Returns a turn's set-up steps, and discloses them with the values that the base lacks."""
        steps = turns.setup_steps(self.folder, number)
        seen = turns.setup_steps(self.base, number) if self.base else []
        self.disclosed += [
            Disclosure(number, s.event, () if s in seen else s.differences) for s in steps
        ]
        return steps

    def _since_base(self, folder: Folder, base: Folder, number: int) -> list[Difference]:
        """Returns the hand edits since the base, for a turn that has no record before it."""
        steps = turns.setup_steps(self.folder, number)[len(turns.setup_steps(base, number)) :]
        return turns.hand_edits(folder, base.state_files(), steps)

    def _edits(self, edits: Iterable[Difference]) -> None:
        tell = self.problems.warn if self.allow_edits else self.problems.error
        for edit in edits:
            if not is_cosmetic(self.folder.layout, edit):
                tell("verify.edit", Where(edit.file, edit.path), **facts_of(edit))

    def _record_of(self, number: int) -> Where:
        return Where(self.folder.layout.record_path(number))


def _is_ruled(event: Event) -> bool:
    """Whether it is a ruling, or anything else for which the GM gave a reason."""
    return event.kind == "ruling" or bool(event.facts.get("reason"))


def _is_yaml(path: str) -> bool:
    return usual_name(path).endswith(".yaml")


def _by_item(changes: list[Difference], old: bytes, new: bytes) -> list[Difference]:
    """Returns the changes with a list's as items lost and gained, so a moved one is none."""
    found: dict[tuple[Step, ...], Difference] = {}
    for change in changes:
        depth = next((n for n, step in enumerate(change.path) if isinstance(step, int)), None)
        path, sides = change.path[:depth], [change.old, change.new]
        if depth is not None:
            sides = [reduce(getitem, path, parse(decode(raw)).value) for raw in (old, new)]
        if all(isinstance(side, list) for side in sides):
            lost, gained = ([v for v in a if v not in b] for a, b in (sides, sides[::-1]))
            for n, pair in enumerate(zip_longest(lost, gained) if lost or gained else [sides]):
                found[*path, n] = Difference(change.file, path, *pair)
        else:
            found[path] = change
    return list(found.values())


def _logged(log: Mapping[str, Any]) -> dict[str, object]:
    """Returns a dice log with each roll under its own key, as only new ones are allowed."""
    made = {f"rolls.{roll['label']}": roll for roll in log.get("rolls", ())}
    return {key: value for key, value in log.items() if key != "rolls"} | made
