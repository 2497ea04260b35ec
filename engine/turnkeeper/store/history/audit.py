"""Rechecking a resolved turn's dice, with nothing but public files."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from turnkeeper.core.dice import MOST_DICE, MOST_SIDES, commitment, faces
from turnkeeper.core.events import EDIT, FREE_ROLL, ROLL
from turnkeeper.core.journal import Event
from turnkeeper.core.problems import Problems, Where
from turnkeeper.store.files import Memory
from turnkeeper.store.folder import Folder
from turnkeeper.store.git import Repository
from turnkeeper.store.history.differences import digest
from turnkeeper.store.history.keys import key_from
from turnkeeper.store.history.records import Record, read_journal, read_record
from turnkeeper.store.history.turns import setup_steps
from turnkeeper.store.history.undo import revealed_note

SEAL = "dice seal"


@dataclass
class Audit:
    """`notable` holds the events that a player should know of: overrides, new seals, new seeds."""

    record: Record
    rolls: int = 0
    notable: list[Event] = field(default_factory=list)


def audit(folder: Folder, record: Record, problems: Problems) -> Audit:
    directory = folder.layout.directory(record.number)
    found, events = Audit(record), read_journal(folder, record.number)
    before, dice = record.folder(folder.layout), record.dice
    seed, sealed = before.setting("seed"), before.setting("sealed")
    right = dice.key == key_from(seed, folder.layout, record.number) if seed else False
    if not (right or commitment(dice.key or "") == sealed == dice.commitment):
        problems.error("audit.wrong-key", Where(f"{directory}/record.json"), number=record.number)
    logged = Folder(Memory(record.given), folder.layout).setting("public", f"{directory}/dice.yaml")
    if logged != dice.public:
        problems.error("audit.wrong-public", Where(f"{directory}/record.json"), logged=logged)
    seals = [step for step in setup_steps(folder, record.number) if step.command.startswith(SEAL)]
    found.notable += [step.event for step in seals]
    # A roll may have been announced before the turn was sealed, or under a secret since lost.
    former = [
        key_from(str(change.old), folder.layout, record.number)
        for step in seals
        for change in step.differences
        if change.path == ("seed",)
    ]
    lost = any(change.path == ("sealed",) and change.old for s in seals for change in s.differences)
    for line, event in enumerate(events, 1):
        facts = event.facts
        if event.kind == EDIT and facts.get("path") in (["seed"], ["sealed"]):
            found.notable.append(event)
        if event.kind not in (ROLL, FREE_ROLL):
            continue
        found.rolls += 1
        early = event.kind == FREE_ROLL or facts.get("early")
        natural = _natural(event, (dice.keys.early if early else dice.keys.final) or "")
        fair = facts.get("faces") in (natural, *(_natural(event, key) for key in former if early))
        if facts.get("source") == "ruling" or (early and lost and not fair):
            found.notable.append(event)
        elif not fair:
            where = Where(f"{directory}/journal.jsonl", (), line, 1)
            label, shown = facts.get("label"), facts.get("faces")
            problems.error("audit.wrong-roll", where, label=label, expected=natural, actual=shown)
    return found


def free_label(label: str) -> str:
    return f"free/{label}"


def changed_after_reveal(
    folder: Folder, record: Record, repository: Repository | None
) -> list[str]:
    """Inputs that differ from what they were at any time when this key was already known."""
    versions: list[Mapping[str, str]] = [record.inputs]
    if folder.files.read(revealed_note(record)) is not None:
        versions.append(folder.json(revealed_note(record)))
    path = f"{folder.layout.directory(record.number)}/record.json"
    for commit in repository.commits_touching(path) if repository else ():
        assert repository
        earlier = read_record(Folder(repository.at(commit), folder.layout), record.number)
        if earlier and earlier.dice.key == record.dice.key:
            versions.append(earlier.inputs)
    now = {file: digest(file, raw) for file, raw in folder.input_files(record.number).items()}
    return sorted({f for then in versions for f in {*then, *now} if then.get(f) != now.get(f)})


def _natural(event: Event, key: str) -> list[int]:
    match event.kind, event.facts:
        case "free-roll", {"label": str(label), "sides": int(each), "faces": list(shown)}:
            label, sides = free_label(label), [each] * len(shown)
        case "roll", {"label": str(label), "sides": list(sides)}:
            pass
        case _:
            return []
    fit = len(sides) <= MOST_DICE and all(type(n) is int and 0 < n <= MOST_SIDES for n in sides)
    return list(faces(key, label, sides)) if fit else []
