"""Reading a campaign's files and writing them back. Only this module touches the store."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from turnkeeper.core.dice import RollValue
from turnkeeper.core.journal import Event
from turnkeeper.core.overlay import overlay
from turnkeeper.core.problems import CampaignError, Problem, Problems, Where, refusal
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.history import turns
from turnkeeper.store.layout import CAMPAIGN, Layout
from turnkeeper.store.schema.documents import Document
from turnkeeper.store.transactions import is_litter
from turnkeeper.store.yaml.emitter import Flow
from turnkeeper.store.yaml.parser import read_data
from turnkeeper.underhive.dumping import dump_state
from turnkeeper.underhive.entries import Entry, read_entry
from turnkeeper.underhive.model import State
from turnkeeper.underhive.playing import number_of, play
from turnkeeper.underhive.reading import Reader, Source
from turnkeeper.underhive.rules import Rules, read_rules
from turnkeeper.underhive.upkeep import close_week
from turnkeeper.underhive.yaktribe import Roster, read_roster

LAYOUT = Layout(
    "underhive",
    "week",
    (CAMPAIGN, "territories.yaml", "challenges.yaml", "captives.yaml", "rules.yaml", "gangs/"),
    ("entries/", "rosters/"),
)
ENTRY_SCHEMA = "underhive/entries"


@dataclass(frozen=True)
class Campaign:
    """A campaign as it lies on disk: the state that the week opened with, and its entries."""

    state: State
    entries: tuple[Entry, ...]
    start: turns.Start = field(repr=False)
    folder: Folder = field(repr=False)


@dataclass(frozen=True)
class Result:
    """A closed week that is not saved yet: the new `state`, and the journal's `events`."""

    campaign: Campaign = field(repr=False)
    state: State
    events: Sequence[Event]
    warnings: Sequence[Problem]


def load(path: str | Path) -> Campaign:
    """Read a campaign's folder. Raises CampaignError."""
    folder = Folder.open(Path(path), LAYOUT)
    with folder.locating():
        return read_week(folder)


def resolve(campaign: Campaign) -> Result:
    """Close the open week in memory. Raises CampaignError."""
    folder = campaign.folder
    with folder.locating():
        turns.need_key(folder, campaign.start)
        state, events, warnings = close_week(
            campaign.state, campaign.entries, campaign.start.opening
        )
    return Result(campaign, state, events, folder.located(warnings))


def save(result: Result, *, report: str | None = None) -> None:
    """Write the new state, the journal and the record, all or nothing. Raises CampaignError."""
    with result.campaign.folder.locating():
        closing_changes(result, report).write()


def closing_changes(result: Result, report: str | None) -> Changes:
    changes = Changes(result.campaign.folder)
    write_state(changes, result.campaign.state, result.state)
    turns.close(changes, result.campaign.start, result.events, {}, report)
    return changes


def write_state(changes: Changes, before: State, after: State) -> None:
    old = dump_state(before)
    for path, new in dump_state(after).items():
        if old.get(path) != new:
            changes.update(path, old.get(path), one_line_items(new))


def record_rolls(changes: Changes, rolls: Mapping[Where, Mapping[str, RollValue]]) -> None:
    """Add announced rolls to the entries at these places."""
    for file in dict.fromkeys(where.file for where, found in rolls.items() if found):
        before = changes.folder.read[file].data
        after = deepcopy(before)
        for where in (where for where, found in rolls.items() if found and where.file == file):
            entry = after[where.path[0]] if where.path else after
            entry["rolls"] = {**entry.get("rolls", {}), **rolls[where]}
        changes.update(file, before, after)


def one_line_items(data: Any, depth: int = 0) -> Any:
    """Each territory, challenge or fighter takes one line, so that a diff reads easily."""
    if isinstance(data, list):
        return [one_line_items(item, depth + 1) for item in data]
    if isinstance(data, dict):
        items = {key: one_line_items(value, depth + 1) for key, value in data.items()}
        return Flow(items) if depth > 1 else items
    return data


@cache
def shipped_rules() -> dict[str, Any]:
    files = sorted((Path(__file__).parent / "data").glob("*.yaml"))
    parts = [read_data(file.read_text(encoding="utf-8")) for file in files]
    return {key: value for part in parts for key, value in part.items()}


@cache
def default_rules() -> Rules:
    return read_rules(shipped_rules(), Where(), Problems())


def load_rules(folder: Folder) -> Rules:
    document = folder.document("rules.yaml", "underhive/rules", required=False)
    if document is None or not document.sound():
        return default_rules()
    return read_rules(overlay(shipped_rules(), document.data), document.where, folder.problems)


def read_state(folder: Folder) -> State:
    """The state files alone. Raises CampaignError."""
    campaign = folder.document(CAMPAIGN, "underhive/campaign")
    rules = load_rules(folder)
    gangs = folder.documents("gangs", "underhive/gang")
    territories, captives, challenges = (
        _source(_ledger(folder, name)) for name in ("territories", "captives", "challenges")
    )
    folder.problems.raise_errors()
    reader = Reader(_source(campaign), rules, folder.problems)
    reader.gangs({id_: _source(document) for id_, document in gangs.items()})
    reader.territories(territories)
    reader.captives(captives)
    reader.challenges(challenges)
    folder.problems.raise_errors()
    return reader.state


def read_week(
    folder: Folder,
    start: turns.Start | None = None,
    on_state: Callable[[State], None] | None = None,
) -> Campaign:
    """Raises CampaignError if any file cannot be read, with what is wrong in the others too.

    `on_state` hears of the state first, so that those errors can be told with its names.
    """
    number = folder.open_number
    try:
        start = start or turns.start(folder, number)
    except CampaignError as error:
        folder.problems.extend(error.problems)  # the state's own errors are told with it
    try:
        state = read_state(folder)
    except CampaignError:
        _entry_documents(folder, number)  # their mistakes belong in the same run
        raise
    assert start is not None, "read_state raises the errors so far"
    if on_state:
        on_state(state)
    folder.check_strays(number)
    rosters = Rosters(folder, number, state.rules)
    entries = [e for doc in _entry_documents(folder, number) for e in entries_in(doc, rosters)]
    rosters.report_unused()
    week = Campaign(state, tuple(entries), start, folder)
    if folder.problems.errors:
        found = play(state, entries, week.start.opening).problems.errors
        raise CampaignError([*folder.problems, *found])
    return week


def file_order(file: str) -> tuple[bool, int, str]:
    """By name, except that 10 follows 9 however they are padded."""
    number = number_of(file)
    return number is None, number or 0, file


def entries_in(document: Document, rosters: "Rosters") -> Iterator[Entry]:
    listed = isinstance(document.data, list)
    for n, data in enumerate(document.data if listed else [document.data]):
        path = (n,) if listed else ()
        if document.sound(*path):
            errors = len(rosters.folder.problems.errors)
            entry = read_entry(data, document.where.at(*path), rosters.read)
            if len(rosters.folder.problems.errors) == errors:
                yield entry


class Rosters:
    """The week's roster files, read as its entries name them."""

    def __init__(self, folder: Folder, number: int, rules: Rules) -> None:
        self.folder, self.rules = folder, rules
        self.directory = f"{LAYOUT.directory(number)}/rosters"
        self.used: set[str] = set()

    def read(self, path: str, where: Where) -> Roster | None:
        name = path.replace("\\", "/").removeprefix("./").removeprefix(f"{self.directory}/")
        name = name.removeprefix("rosters/")
        try:
            if "/" in name:
                raise refusal("roster.elsewhere", where, directory=self.directory)
            found = self.folder.find(f"{self.directory}/{name}")
            if found is None:
                raise refusal("roster.missing", where, name=name, directory=self.directory)
            self.used.add(found)
            return read_roster(self.folder.json(found), self.rules, Where(found))
        except CampaignError as error:
            self.folder.problems.extend(error.problems)
            return None

    def report_unused(self) -> None:
        for name in self.folder.files.names(self.directory):
            if f"{self.directory}/{name}" not in self.used and not is_litter(name):
                self.folder.problems.warn("roster.unused", Where(f"{self.directory}/{name}"))


def _entry_documents(folder: Folder, number: int) -> list[Document]:
    found = folder.documents(f"{LAYOUT.directory(number)}/entries", ENTRY_SCHEMA, ids=False)
    return sorted(found.values(), key=lambda document: file_order(document.file))


def _ledger(folder: Folder, name: str) -> Document | None:
    """It may be absent, but not blank: that is a failed save, and playing on would lose it all."""
    document = folder.document(f"{name}.yaml", f"underhive/{name}", required=False, report=False)
    folder.problems.extend(
        replace(problem, severity="error") if problem.code == "file.empty" else problem
        for problem in (document.problems if document else ())
    )
    return document


def _source(document: Document | None) -> Source:
    return Source(document.data or {}, document.where) if document else Source({}, Where())
