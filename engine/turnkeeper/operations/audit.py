"""Rechecking a resolved turn's dice, with nothing but public files."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from turnkeeper.core.dice import MOST_DICE, MOST_SIDES, commitment, faces, free_label, reduced
from turnkeeper.core.events import EDIT, FREE_ROLL, MIXED, REDO, ROLL
from turnkeeper.core.journal import Event
from turnkeeper.core.problems import Problems, Where
from turnkeeper.store.files import Memory
from turnkeeper.store.folder import Folder
from turnkeeper.store.git import Repository
from turnkeeper.store.history.differences import digest
from turnkeeper.store.history.keys import key_from
from turnkeeper.store.history.records import (
    Record,
    closed_numbers,
    need_record,
    read_journal,
    read_record,
    revealed_note,
)
from turnkeeper.store.history.turns import SetupStep, moves_the_dice, setup_steps
from turnkeeper.store.layout import Layout, by_usual_name

_SOURCES = ("seed", "sealed")


@dataclass
class Audit:
    """What the audit found in one turn.

    `notable` holds the events that a player should know of: overrides, new seals, redone turns.
    With `resealed`, the key is not the one that the turn before had promised. `mixed` is the
    journal's line on the public value.

    Only `dice audit` fills the last three. `changed` inputs were edited after the key was known.
    With `late_source`, no commit has the source before the value.
    """

    record: Record
    where: Where
    rolls: int = 0
    notable: list[Event] = field(default_factory=list)
    resealed: bool = False
    mixed: Event | None = None
    sound: bool = True
    changed: list[str] = field(default_factory=list)
    late_source: bool = False

    @property
    def respelt(self) -> bool:
        """Whether the public value is one of several spellings, among which a GM could choose."""
        return reduced(self.record.dice.public) != self.record.dice.public

    def warn(self, problems: Problems) -> None:
        if self.resealed:
            problems.warn("audit.resealed", self.where)
        if self.respelt:
            problems.warn("audit.respelt", self.where, value=self.record.dice.public)


def audit(folder: Folder, record: Record, problems: Problems) -> Audit:
    """Rechecks one turn's key and rolls, and adds what is wrong to `problems`."""
    directory, dice = folder.layout.directory(record.number), record.dice
    found = Audit(record, Where(f"{directory}/record.json"))
    events = read_journal(folder, record.number)
    if not _has_the_promised_key(record, folder.layout):
        problems.error("audit.wrong-key", found.where, number=record.number)
    logged = Folder(Memory(record.given), folder.layout).setting("public", f"{directory}/dice.yaml")
    if logged != dice.public:
        problems.error("audit.wrong-public", found.where, logged=logged)
    steps = setup_steps(folder, record.number)
    found.notable += [s.event for s in steps if s.reseals or s.command.split(" ")[0] == REDO]
    # A roll may have been announced before the turn was sealed, or under a secret since lost.
    seeds, seals = _former_sources(folder, record, steps)
    found.resealed = bool(seeds or seals)
    former = [key_from(each, folder.layout, record.number) for each in seeds]
    for line, event in enumerate(events, 1):
        facts = event.facts
        if event.kind == EDIT and facts.get("path") in (["seed"], ["sealed"]):
            found.notable.append(event)
        if event.kind == MIXED:
            found.mixed = event
        if event.kind not in (ROLL, FREE_ROLL):
            continue
        found.rolls += 1
        early = event.kind == FREE_ROLL or facts.get("early")
        natural = _natural(event, (dice.keys.early if early else dice.keys.final) or "")
        fair = facts.get("faces") in (natural, *(_natural(event, key) for key in former if early))
        if facts.get("source") == "ruling" or (early and seals and not fair):
            found.notable.append(event)
        elif not fair:
            where = Where(f"{directory}/journal.jsonl", (), line, 1)
            label, shown = facts.get("label"), facts.get("faces")
            problems.error("audit.wrong-roll", where, label=label, expected=natural, actual=shown)
    return found


def _has_the_promised_key(record: Record, layout: Layout) -> bool:
    before, dice = record.folder(layout), record.dice
    if seed := before.setting("seed"):
        return dice.key == key_from(seed, layout, record.number) and not dice.commitment
    return commitment(dice.key or "") == before.setting("sealed") == dice.commitment


def _former_sources(
    folder: Folder, record: Record, steps: list[SetupStep]
) -> tuple[list[str], list[str]]:
    """Returns the seeds and the commitments that were replaced before this turn."""
    now = record.folder(folder.layout)
    moves = [change for step in steps for change in step.differences if moves_the_dice(change)]
    former = {key: [str(c.old) for c in moves if c.path == (key,) and c.old] for key in _SOURCES}
    if last := read_record(folder, record.number - 1):
        promised = last.folder(folder.layout, after=True)
        if all(promised.setting(key) == now.setting(key) for key in _SOURCES):
            return [], []
        for key in filter(promised.setting, _SOURCES):
            former[key].append(promised.setting(key))
    return former["seed"], former["sealed"]


def _changed_after_reveal(
    folder: Folder, record: Record, repository: Repository | None
) -> list[str]:
    """Inputs that differ from what they were at any time when this key was already known."""
    versions: list[Mapping[str, str]] = [record.inputs]
    if folder.files.read(revealed_note(record)) is not None:
        versions.append(folder.json(revealed_note(record)))
    path = folder.layout.record_path(record.number)
    for commit in repository.commits_touching(path) if repository else ():
        assert repository
        earlier = read_record(Folder(repository.at(commit), folder.layout), record.number)
        if earlier and earlier.dice.key == record.dice.key:
            versions.append(earlier.inputs)
    now = {file: digest(file, raw) for file, raw in folder.input_files(record.number).items()}
    now, *hashes = map(by_usual_name, (now, *versions))
    return sorted({f for then in hashes for f in {*then, *now} if then.get(f) != now.get(f)})


def _source_committed_first(folder: Folder, number: int, repository: Repository) -> bool:
    """Whether some commit holds the source of the turn's public value, but not yet the value."""
    path = folder.find(folder.layout.dice_path(number)) or ""
    source = folder.setting("source", path)
    for commit in repository.commits_touching(path) if path else ():
        then = Folder(repository.at(commit), folder.layout)
        if then.setting("source", path) == source and not then.setting("public", path):
            return True
    return False


def _natural(event: Event, key: str) -> list[int]:
    """Returns the faces that the key gives for a roll's event, or none if that is malformed."""
    match event.kind, event.facts:
        case "free-roll", {"label": str(label), "sides": int(each), "faces": list(shown)}:
            label, sides = free_label(label), [each] * len(shown)
        case "roll", {"label": str(label), "sides": list(sides)}:
            pass
        case _:
            return []
    fit = len(sides) <= MOST_DICE and all(type(n) is int and 0 < n <= MOST_SIDES for n in sides)
    return list(faces(key, label, sides)) if fit else []


def audit_dice(folder: Folder, root: Path, number: int | None) -> tuple[list[Audit], bool]:
    """Audits one turn or all. Also returns whether git's whole history could be searched."""
    repository, audited = Repository.if_any(root), []
    history = None if repository is None or repository.is_shallow else repository
    for each in closed_numbers(folder) if number is None else [number]:
        record, errors = need_record(folder, each), len(folder.problems.errors)
        found = audit(folder, record, folder.problems)
        found.changed = _changed_after_reveal(folder, record, repository)
        found.sound = len(folder.problems.errors) == errors
        if history and found.mixed and "source" in found.mixed.facts:
            found.late_source = not _source_committed_first(folder, each, history)
        audited.append(found)
    return audited, history is not None
