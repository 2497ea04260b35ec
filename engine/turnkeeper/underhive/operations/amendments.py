"""A week's entries as they were filed: listing them, and correcting, removing or moving one.

None of it needs the week to be sound, since this is how an unsound one is mended.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from datetime import date
from typing import Any, NamedTuple

import turnkeeper_schemas
from turnkeeper.core.names import fold
from turnkeeper.core.problems import NOWHERE, CampaignError, Problem, Problems, Where, refusal
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.history.records import need_record
from turnkeeper.store.layout import usual_name
from turnkeeper.store.schema.coercion import Schema, branch, key_table, types_of
from turnkeeper.store.schema.documents import read_typed
from turnkeeper.underhive.operations.entries import with_time
from turnkeeper.underhive.operations.entry_writer import EntryWriter
from turnkeeper.underhive.operations.notices import notice_path
from turnkeeper.underhive.operations.rolls import record_rolls
from turnkeeper.underhive.operations.spellings import Spellings
from turnkeeper.underhive.operations.transfers import copy_rosters, reports_in, roster_path
from turnkeeper.underhive.operations.weeks import Watcher, played, read_week, unwatched
from turnkeeper.underhive.phases.entries import report_disputes
from turnkeeper.underhive.phases.ties import number_of
from turnkeeper.underhive.play.lookup import GangNames
from turnkeeper.underhive.storage import LAYOUT
from turnkeeper.underhive.storage.entries import ENTRY_SCHEMA, entry_documents
from turnkeeper.underhive.storage.state import load_state


class Listed(NamedTuple):
    """A filed entry. `number` is its file's, with a second part if others share that."""

    number: str
    where: Where
    data: dict[str, Any]
    sound: bool


def listing(folder: Folder, week: int) -> list[Listed]:
    found = []
    for document in entry_documents(folder.afresh(), week):
        number = str(number_of(document.file) or 0)
        for where, data in document.items():
            data = data if isinstance(data, dict) else {}
            found.append(Listed(number, where, data, document.sound(*where.path)))
    sharing, seen = Counter(entry.number for entry in found), Counter[str]()
    for n, entry in enumerate(found):
        if sharing[entry.number] > 1:
            seen[entry.number] += 1
            found[n] = entry._replace(number=f"{entry.number}.{seen[entry.number]}")
    return found


def picked_entries(listed: Sequence[Listed], numbers: Sequence[str]) -> list[Listed]:
    known, found = {entry.number: entry for entry in listed}, {}
    for text in numbers:
        number = text.strip(".").lstrip("0")
        number = f"0{number}" if not number or number.startswith(".") else number
        if number not in known:
            near = tuple(other for other in known if other.startswith(f"{number}."))
            raise CampaignError([Problem("error", "entry.unknown", NOWHERE, {"text": text}, near)])
        found[number] = known[number]
    return list(found.values())


def remove(folder: Folder, week: int, entries: Sequence[Listed]) -> Changes:
    for entry in entries:
        _need_in_week(folder, week, entry, "late.passed-on")
    changes = rewritten(folder, week, {entry.where: None for entry in entries})
    own = folder.input_files(folder.open_number)
    for entry in (entry for entry in entries if entry.sound and week != folder.open_number):
        if (notice := notice_path(entry.data, folder.open_number)) in own:
            changes.put(notice, None)
    return _judged(folder, week, changes)


def amend(folder: Folder, week: int, entry: Listed, settings: Sequence[tuple[str, str]]) -> Changes:
    """Sets keys of an entry, or `GANG.key` in a battle. An empty value removes its key."""
    schema = branch(turnkeeper_schemas.load(ENTRY_SCHEMA), entry.data)
    if schema is None:
        raise refusal("entry.unreadable", entry.where.inside(1), number=entry.number)
    _need_in_week(folder, week, entry, "late.passed-on")
    data = deepcopy(entry.data)
    # A new date takes the old time away, so it must come before a new one.
    for name, value in sorted(settings, key=lambda s: key_table(schema).get(fold(s[0])) != "date"):
        gang, _, key = name.rpartition(".")
        if gang and "battle" in data:
            report = data.setdefault("reports", {}).setdefault(_side(folder, data, gang), {})
            _set(report, schema["properties"]["reports"]["additionalProperties"], key, value)
        else:
            _set(data, schema, name, value)
    data = _understood(folder, with_time(data))
    if data == entry.data:
        return Changes(folder)
    _need_in_week(folder, week, entry._replace(data=data, sound=True), "late.leaves-week")
    if "date" in data:
        data["date"] = date.fromisoformat(data["date"])
    return _judged(folder, week, rewritten(folder, week, {entry.where: data}))


def bring(folder: Folder, file: str) -> tuple[str, Changes]:
    """Move a file that came after its week was closed into the open one. Gives its new path."""
    typed = file.replace("\\", "/")
    path = folder.find("/".join(typed.split("/")[-4:])) or ""
    source, target, own = LAYOUT.number_of(path), folder.open_number, folder.afresh()
    if source is None or source >= target or "/entries/" not in path:
        raise refusal("entry.not-late", text=file)
    counted = set(map(usual_name, need_record(folder, source).inputs))
    if usual_name(path) in counted:
        raise refusal("entry.counted", Where(path), week=source)
    document = own.document(path, ENTRY_SCHEMA, report=False)
    assert document is not None
    document.problems.raise_errors()
    state, changes, moved = load_state(own), Changes(own), deepcopy(document.data)
    gangs = GangNames(state)
    for data in moved if isinstance(moved, list) else [moved]:
        rosters = [roster_path(report, source) for report in reports_in(data) if "roster" in report]
        copy_rosters(changes, data, source, target)
        for roster in (roster for roster in rosters if usual_name(roster) not in counted):
            changes.put(folder.find(roster) or roster, None)
        data.setdefault("date", state.last_day(source))
        data["postponed"] = True
        reports = {data["report"]: data} if "report" in data else data.get("reports", {})
        for name, report in reports.items():
            # It was written before that week's upkeep, so only older lines leave room for doubt.
            if not any(state.gangs[gang].lines_before(source) for gang in gangs.matches(name)):
                report.setdefault("entered", 0)
    last = max((number_of(entry.where.file) or 0 for entry in listing(folder, target)), default=0)
    name = path.rpartition("/")[2].lstrip("0123456789-")
    goal = f"{LAYOUT.directory(target)}/entries/{last + 1:03}{'' if name[0] == '.' else '-'}{name}"
    changes.put(goal, folder.files.read(path))
    changes.put(path, None)
    own.read[goal] = document
    changes.update(goal, document.data, moved)
    return goal, _judged(folder, target, changes)


def _need_in_week(folder: Folder, week: int, entry: Listed, code: str) -> None:
    """Refuse an entry of a closed week that is dated later, as `redo` passes nothing on."""
    if week != folder.open_number and entry.sound and "date" in entry.data:
        when = load_state(folder.afresh()).week_of(date.fromisoformat(entry.data["date"]))
        if when > week:
            raise refusal(code, number=entry.number, week=week, later=min(when, folder.open_number))


def _side(folder: Folder, data: Mapping[str, Any], text: str) -> str:
    """The key under which a battle has this gang's report."""
    names, meant = None, {text}
    if text not in data["battle"]:
        week = played(read_week(folder.afresh()))
        names = week.names.gangs
        meant = set(names.matches(Spellings(week).gang(text, tuple(data["battle"]))))
    for name in (*data.get("reports", {}), *data["battle"]):
        if name in meant or (names and meant & set(names.matches(name))):
            return str(name)
    raise refusal("battle.not-in-it", gang=text)


def _set(data: dict[str, Any], schema: Schema, typed: str, value: str) -> None:
    key = key_table(schema).get(fold(typed), typed)
    if not value:
        if key not in data:
            raise refusal("entry.no-such-key", key=typed, keys=list(data))
        del data[key]
    elif "array" in types_of(schema["properties"].get(key, {})):
        data[key] = [part.strip() for part in value.split(",") if part.strip()]
    else:
        data[key] = value
    if key == "date":
        data.pop("time", None)
    elif key == "entered":
        data.pop("assumed", None)


def _understood(folder: Folder, data: dict[str, Any]) -> dict[str, Any]:
    """Returns the entry checked, with names and dates resolved if the week can be played."""
    bare = deepcopy(data)
    rosters = [report.pop("roster", None) for report in reports_in(bare)]
    try:
        writer = EntryWriter(read_week(folder.afresh()))
    except CampaignError:
        writer = None
    if writer and not any(rosters):
        data = writer.attempt(bare).data
    elif writer:  # a roster is in its place already, and must not be attached again
        plain = {key: value for key, value in bare.items() if key != "reports"}
        data = data | writer.attempt(plain).data
    return read_typed(data, ENTRY_SCHEMA)


def rewritten(folder: Folder, week: int, new: Mapping[Where, dict[str, Any] | None]) -> Changes:
    """Returns the changes that replace entries, or remove those given as None.

    A roster that no entry names any more is removed too.
    """
    own = folder.afresh()
    changes = Changes(own)
    for document in entry_documents(own, week):
        if isinstance(document.data, list):
            items = (new.get(document.where.at(n), data) for n, data in enumerate(document.data))
            after: Any = [item for item in items if item is not None] or None
        else:
            after = new.get(document.where, document.data)
        if after is None and any(where.file == document.file for where in new):
            changes.put(document.file, None)
        else:
            changes.update(document.file, document.data, after)
    for path in list(changes.contents) if week == folder.open_number else ():
        # An upkeep that was undone may have passed on a copy, and the next will make it afresh.
        copy = path.replace(LAYOUT.directory(week), LAYOUT.directory(week + 1))
        if all(e.data.get("postponed") for e in listing(folder, week + 1) if e.where.file == copy):
            changes.put(copy, None)
    for roster in _rosters_named(folder, week) - _rosters_named(changes.after(), week):
        changes.put(folder.find(roster) or roster, None)
    return changes


def _rosters_named(folder: Folder, week: int) -> set[str]:
    entries = (entry.data for entry in listing(folder, week) if entry.sound)
    reports = (report for data in entries for report in reports_in(data))
    return {roster_path(report, week) for report in reports if "roster" in report}


def troubles(folder: Folder, watch: Watcher = unwatched) -> list[Problem]:
    """All that is wrong in the open week, each with its line."""
    own = folder.afresh()
    try:
        week = played(read_week(own, watch), watch)
    except CampaignError as error:
        return own.located(error.problems)
    report_disputes(week, refuse=False)
    return own.located([*own.problems, *week.problems])


def _judged(folder: Folder, week: int, changes: Changes) -> Changes:
    """Refuse what would make another entry wrong. A closed week is judged by `redo`."""
    if week != folder.open_number:
        return changes
    _renew_rolls(changes, week)
    known = Counter((problem.code, problem.where.file) for problem in troubles(folder))
    new = Problems()
    for problem in troubles(changes.after()):
        known[problem.code, problem.where.file] -= 1
        if known[problem.code, problem.where.file] < 0:
            new.append(problem)
    if new.errors:
        raise CampaignError([*new.errors, Problem("error", "entry.unchanged")])
    folder.problems.extend(new)
    return changes


def _renew_rolls(changes: Changes, number: int) -> None:
    """Forget the recorded rolls that the change leaves unused, and record those that it causes."""
    with suppress(CampaignError):  # an unsound week, or no secret: `check --record` does it later
        week = played(read_week(changes.after()))
        if week.problems.errors or week.rolls.pending:
            return
        spare = week.dice.announced.keys() - week.dice.used
        trimmed: dict[Where, dict[str, Any] | None] = {}
        for entry in listing(changes.after(), number):
            if spare & (rolls := entry.data.get("rolls", {})).keys():
                kept = {label: value for label, value in rolls.items() if label not in spare}
                trimmed[entry.where] = entry.data | {"rolls": kept or None}
        changes.put_all(rewritten(changes.after(), number, trimmed).contents)
        campaign = read_week(changes.after())
        changes.put_all(record_rolls(campaign, played(campaign)).contents)
