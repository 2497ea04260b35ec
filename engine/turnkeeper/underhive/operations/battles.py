"""Taking in a battle: the guards against a report that is repeated or misdated."""

from collections.abc import Container, Iterable
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

from turnkeeper.core.problems import CampaignError, Problem, refusal
from turnkeeper.operations.locations import read_outside
from turnkeeper.store.folder import Folder
from turnkeeper.store.schema.documents import read_document
from turnkeeper.underhive.entries.battle import BattleEntry
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.model.reports import FIGURES
from turnkeeper.underhive.model.stakes import Played
from turnkeeper.underhive.operations.entry_writer import EntryWriter, Submission
from turnkeeper.underhive.operations.spellings import Spellings
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.storage.entries import ENTRY_SCHEMA


def checked_battle(writer: EntryWriter, data: dict[str, Any]) -> Submission:
    gangs = [str(writer.spellings.gang(gang)) for gang in data["battle"]]
    dated = bool(data.get("date"))
    if not dated:
        data = data | likely_day(writer.before, gangs, data)
    submission = writer.attempt(data)
    assert isinstance(submission.entry, BattleEntry)
    if repeat := repeat_of(writer, submission.entry, any_day=not (dated or data.get("game"))):
        raise refusal("battle.entered-twice", file=repeat)
    writer.check(submission)
    if submission.path in waiting_files(submission.week):
        _look_ahead(writer, submission)
        _warn_of_other_day(writer, submission, tuple(sorted(gangs)), dated=dated)
    return submission


def waiting_files(week: Week) -> set[str]:
    """Returns the files of the entries whose battles do not count yet."""
    waiting = (battle for battle in week.battles if battle.counts_at is None)
    return {part.where.file for battle in waiting for _, part in battle.parts}


def repeat_of(writer: EntryWriter, new: BattleEntry, *, any_day: bool = False) -> str:
    """Returns the file of an entry that says the same as the new one, or ""."""

    def content(battle: BattleEntry) -> tuple[object, ...]:
        reports = {gang: report.content for gang, report in battle.reports.items()}
        hired = {gang: report.hired for gang, report in battle.reports.items()}
        said = (battle.stake, battle.winner, battle.accepted, battle.scenario, reports, hired)
        return sorted(battle.gangs), said, any_day or (battle.date, battle.game)

    battles = [entry for entry in writer.loaded.entries if isinstance(entry, BattleEntry)]
    if any(report.again for report in new.reports.values()):  # it may undo a later entry
        same = (sorted(new.gangs), new.date, new.game)
        parts = (b for b in battles if (sorted(b.gangs), b.date, b.game) == same)
        battles = [part for part in parts if part.reports.keys() & new.reports.keys()][-1:]
    return next((entry.where.file for entry in battles if content(entry) == content(new)), "")


def _warn_of_other_day(
    writer: EntryWriter, submission: Submission, gangs: tuple[str, ...], *, dated: bool
) -> None:
    """Warn if the entry may belong to a battle of the same gangs on another day.

    Two sides that date one battle differently would each wait for the other. And one side's
    correction, sent with its winner and no date, would start a second battle.
    """
    assert isinstance(submission.entry, BattleEntry)
    for battle in writer.before.battles:
        played, waits = battle.played, battle.counts_at is None
        supplied = set(battle.missing).intersection(submission.entry.reports)
        if played.gangs != gangs or played.date == submission.entry.date:
            continue
        facts = {"date": str(played.date), "file": battle.where.file}
        if waits and supplied:
            writer.folder.problems.warn("battle.other-day", **facts)
        elif not dated and battle.winner == submission.entry.winner:
            writer.folder.problems.warn("late.maybe-same", **facts)


def likely_day(week: Week, gangs: list[str], data: dict[str, Any]) -> dict[str, Any]:
    """Returns an undated battle's date: of the one that it adds to, or the nearest to today."""
    sides = {id_ for text in data.get("reports") or () for id_ in week.names.gangs.matches(text)}
    theirs = [b for b in week.battles if b.played.gangs == tuple(sorted(gangs))]
    # One from a closed week takes only what it lacks: anything else is of a new game.
    found = [
        b for b in theirs if (b.missing or b.disputes) and not (b.carried and sides - {*b.missing})
    ]
    # With no winner, it can only add to a battle, or correct one.
    if (sides or data.get("stake")) and not data.get("winner"):
        found += theirs[-1:]
    if found and not data.get("game"):
        played = found[0].played
        return {"date": played.date, "game": played.game if played.game > 1 else None}
    first, last = week.state.first_day(week.number), week.state.last_day(week.number)
    return {"date": min(max(date.today(), first), last)}


def _look_ahead(writer: EntryWriter, submission: Submission) -> None:
    """Refuse a battle that waits for a report, if it could not count even with that."""
    errors = writer.played_with([as_accepted(submission.entry)]).problems.errors
    if certain := certain_errors(errors, {submission.path}):
        raise CampaignError(submission.as_typed(certain))


def as_accepted(entry: Entry) -> Entry:
    return replace(entry, accepted="?") if isinstance(entry, BattleEntry) else entry


def certain_errors(errors: Iterable[Problem], files: Container[str]) -> list[Problem]:
    """Returns the errors in these files, except for captives whom a missing roster may list."""
    return [p for p in errors if p.where.file in files and "captured" not in p.where.path]


def filled_report(folder: Folder, file: Path) -> dict[str, Any]:
    """Reads a player's battle form. Its rosters are looked for beside it, and nowhere else."""
    text, where = read_outside(folder, file)
    document = read_document(text, where.file, ENTRY_SCHEMA)
    if document.problems.errors:
        raise CampaignError(map(document.locate, document.problems))
    data = document.data
    if not isinstance(data, dict) or "battle" not in data:
        raise refusal("battle.not-a-report")
    for report in data.get("reports", {}).values():
        if "roster" in report:
            beside = file.parent / report["roster"].replace("\\", "/").rpartition("/")[2]
            if beside.is_symlink():
                raise refusal("file.outside", path=report["roster"])
            report["roster"] = beside
    # A player's text rules on nothing and announces no roll.
    for key in ("accepted", "rolls", "postponed"):
        if key in data:
            raise refusal("battle.arbitrators-key", key=key)
    return {"battle": data["battle"]} | data


def mark_sent_again(week: Week, data: dict[str, Any]) -> None:
    """Sets `again` on each whole report in a form, if the battle has that gang's whole report."""
    gang_id = Spellings(week).gang
    gangs = tuple(sorted(gang_id(text) for text in data["battle"]))
    played = Played(date.fromisoformat(data["date"]), gangs, data.get("game", 1))
    for battle in (battle for battle in week.battles if battle.played == played):
        done = {gang for gang, report in battle.reports.items() if report.is_whole}
        if battle.carried:
            done |= set(gangs) - set(battle.carried.missing)
        for text, report in data.get("reports", {}).items():
            if gang_id(text, gangs) in done and ("roster" in report or report.keys() >= {*FIGURES}):
                report.setdefault("again", True)
