"""Which week an entry belongs to, and what a late one needs before it can go there."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any, NamedTuple

from turnkeeper.core.dates import read_date
from turnkeeper.core.problems import NOWHERE, CampaignError, Problem, Problems, refusal
from turnkeeper.store.folder import Folder
from turnkeeper.store.history.records import closed_numbers
from turnkeeper.underhive.entries.battle import BattleEntry
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.model.reports import Report
from turnkeeper.underhive.model.stakes import Played
from turnkeeper.underhive.operations.battles import likely_day
from turnkeeper.underhive.operations.entries import with_time
from turnkeeper.underhive.operations.entry_writer import EntryWriter, Submission
from turnkeeper.underhive.operations.spellings import Spellings
from turnkeeper.underhive.operations.weeks import Campaign
from turnkeeper.underhive.play import reports
from turnkeeper.underhive.play.week import Week


class LateEntry(NamedTuple):
    """An entry as it was typed, with its date in full, and the closed week of that date."""

    week: int
    data: dict[str, Any]


def as_late(week: Week, folder: Folder, typed: dict[str, Any]) -> LateEntry | None:
    """Returns the entry with its closed week, or None if it is to go in the open one.

    It does if its own week is too far back or has no record, if it has been passed on, or if its
    rolls were announced.
    """
    data, spelt, state = with_time(typed), Spellings(week), week.state
    if isinstance(data.get("battle"), list) and not data.get("date"):
        likely = likely_day(week, [str(spelt.gang(gang)) for gang in data["battle"]], data)
        data = data | likely
    if not data.get("date") or any(map(data.get, ("postponed", "rolls", "prebattle"))):
        return None
    day = read_date(str(spelt.day(data["date"])), NOWHERE, Problems())
    if not day or not state.remembered_from <= day < state.first_day(week.number):
        return None
    number, entered = state.week_of(day), str(data.get("entered"))
    if "report" in data and entered.isdecimal() and int(entered) >= number:
        return None  # its figures are from after that week
    is_recorded = {*range(number, week.number)} <= {*closed_numbers(folder)}
    return LateEntry(number, data | {"date": day}) if is_recorded else None


class Prepared(NamedTuple):
    """A late entry as its week takes it, and the reports that the open week needs for it."""

    data: dict[str, Any]
    figures: list[dict[str, Any]]
    warnings: list[Problem]


def prepared(
    weeks: Sequence[Campaign], open_week: Week, entries: Sequence[dict[str, Any]]
) -> Iterator[Prepared | CampaignError]:
    """Yields each entry made ready for the first of the `weeks`, or why it is refused."""
    writer = EntryWriter(weeks[0])
    for data, attempt in zip(entries, writer.attempt_all(entries), strict=True):
        if isinstance(attempt, CampaignError):
            yield attempt
            continue
        try:
            _check_is_news(attempt, writer.before, open_week)
            yield _with_figures_apart(data, attempt, weeks, open_week)
        except CampaignError as error:
            yield CampaignError(attempt.as_typed(error.problems))


def _check_is_news(attempt: Submission, closed: Week, open_week: Week) -> None:
    """Refuse a report that adds nothing to a battle that has counted, or disputes it."""
    entry = attempt.entry
    if not isinstance(entry, BattleEntry):
        return
    game = Played(entry.date, tuple(sorted(entry.gangs)), entry.game)
    battle = next((battle for battle in closed.battles if battle.played == game), None)
    whole = {gang for gang, one in battle.reports.items() if one.is_whole} if battle else set()
    adds = any(not (one.is_whole and gang in whole) for gang, one in entry.reports.items())
    if game in open_week.state.played and not (battle and (adds or entry.accepted)):
        raise refusal("battle.counted-before")
    for battle in (battle for battle in attempt.week.battles if battle.played == game):
        for dispute in battle.disputes:  # which no upkeep could close the week with
            raise refusal("battle.dispute", about=dispute.about, file=dispute.other.file)


def _with_figures_apart(
    typed: dict[str, Any], attempt: Submission, weeks: Sequence[Campaign], open_week: Week
) -> Prepared:
    """Marks a battle's figures that are from after its week, and reports them to the open one."""
    found, gangs = Prepared(deepcopy(typed), [], []), open_week.state.gangs
    own = {} if "join" in typed else attempt.entry.own_reports
    for id_, report in ((id_, report) for id_, report in own.items() if id_ in gangs):
        reports.check(open_week, gangs[id_], report)
        entered = report.entered or 0
        later = _reports_after(attempt.entry, id_, weeks, open_week)
        is_ahead = entered >= attempt.week.number or any((r.entered or 0) < entered for r in later)
        if not (is_ahead and "reports" in typed):
            continue
        for text, told in found.data["reports"].items():
            if Spellings(attempt.week).gang(text, tuple(attempt.data["battle"])) == id_:
                told["ahead"] = True
        has_newer = any(r.entered is None or r.entered >= entered for r in later)
        if entered >= gangs[id_].entered and not has_newer:
            marks = {"entered": entered, "assumed": report.assumed or None}
            found.figures.append({"report": id_, **report.figures, **marks})
        else:
            found.warnings.append(Problem("warning", "report.stale", facts={"gang": id_}))
    return found


def _reports_after(
    late: Entry, gang: str, weeks: Sequence[Campaign], open_week: Week
) -> list[Report]:
    """The gang's figures in the entries that will act after this one."""
    found = []
    for week in weeks:
        for entry in week.entries:
            if entry.day:
                is_later = (entry.day, entry.time) > (late.day, late.time or "~")
            else:
                is_later = week is not weeks[0]
            if is_later:
                own = entry.own_reports.items()
                found += [r for text, r in own if open_week.names.gangs.matches(text) == [gang]]
    return [report for report in found if report.figures and not report.ahead]
