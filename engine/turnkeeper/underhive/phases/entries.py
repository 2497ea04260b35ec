"""Applying a week's entries in order."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date

from turnkeeper.core.dice import Opening
from turnkeeper.core.problems import CampaignError, Where, refusal
from turnkeeper.underhive import events
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.model.battles import Account, Battle
from turnkeeper.underhive.model.names import STAKE_WORDS, stake_names
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.model.verbs import Verb
from turnkeeper.underhive.phases.sequence import in_order
from turnkeeper.underhive.play import battles, effects, gathering, queues, reports
from turnkeeper.underhive.play.lookup import HangsOnRoll
from turnkeeper.underhive.play.week import Week

MOST_WEEKS_AHEAD = 26  # further off than this, a date has the wrong year


def report_disputes(week: Week, *, refuse: bool) -> None:
    """Add a problem for each pair of reports that disagree: an error if `refuse`."""
    tell = week.problems.error if refuse else week.problems.warn
    for battle in week.battles:
        for dispute in battle.disputes:
            tell("battle.dispute", dispute.where, about=dispute.about, file=dispute.other.file)


def apply_entries(state: State, entries: Sequence[Entry], opening: Opening) -> Week:
    week = Week(state, opening)
    effects.count_event_slots(week)
    week.timeline.spans = {entry.where: [] for entry in entries}
    own, later = _of_this_week(week, entries)
    # Kept out of the order, where their dates could move other entries or make them lapse.
    notices = [own.pop(number) for number in list(own) if own[number].is_notice]
    for number, entry in own.items():
        entry.foresee(week)
        for label in entry.rolls.keys() & week.dice.announced.keys():
            week.timeline.announcers.setdefault(label, number)
    order = in_order(week, own)
    week.battles = _battles(week, own, order)
    due = defaultdict(list)
    for battle in week.battles:
        if battle.order >= 0 or battle.counts_at is not None:
            due[battle.order].append(battle)
    queues.settle(week)
    newest = _fight_due(week, due[-1], entries)  # the last filed of those that have acted
    for position, number in enumerate(order):
        week.timeline.position, week.timeline.acting = position, [number]
        with _step(week, own[number].where):
            _apply(week, own[number], overtaken=newest > number)
        newest = max(newest, number, _fight_due(week, due[position], entries))
    for entry in notices:
        with _step(week, entry.where):
            _apply(week, entry, overtaken=False)
    for entry in later:
        with _step(week, entry.where):
            _postpone(week, entry)
    _warn_of_loose_ends(week)
    return week


def _of_this_week(week: Week, entries: Sequence[Entry]) -> tuple[dict[int, Entry], list[Entry]]:
    """The week's own entries by their numbers, and those that are dated after its end."""
    state, own, later = week.state, {}, []
    for number, entry in enumerate(entries):
        where = entry.where.at("date")
        when = state.week_of(entry.day) if entry.day else week.number
        if state.ended:
            week.problems.error("week.over", entry.where, week=state.ended)
        elif entry.time and not entry.day:
            week.problems.error("file.missing-key", entry.where, keys=["date"])
        elif when < 1:
            week.problems.error("battle.too-early", where, date=str(state.starts))
        elif when > week.number + MOST_WEEKS_AHEAD:
            last = str(state.last_day(week.number))
            week.problems.error("battle.too-late", where, week=week.number, date=last)
        elif when > week.number:
            later.append(entry)
        else:
            own[number] = entry
            if when < week.number - 1 and not entry.own_reports and not isinstance(entry, Account):
                week.problems.warn("late.old-date", where, past=when, week=week.number)
    return own, later


def _battles(week: Week, entries: Mapping[int, Entry], order: Sequence[int]) -> list[Battle]:
    gangs = week.state.gangs.values()
    rosters: dict[str, date | None] = dict.fromkeys(
        digest for gang in gangs for digest in (gang.roster, *gang.older_rosters)
    )
    parts, in_battle = [], set()
    for place, number in enumerate(order):
        entry = entries[number]
        digests = {report.roster.digest for report in entry.own_reports.values() if report.roster}
        if isinstance(entry, Account):
            parts.append(gathering.Part(number, place, bool(entry.time), entry))
            in_battle |= digests
        else:
            for digest in digests - in_battle:
                rosters.setdefault(digest, None if entry.verb == Verb.JOIN else entry.day)
    return gathering.gather(week, sorted(parts, key=lambda part: part.filed), rosters)


def _apply(week: Week, entry: Entry, *, overtaken: bool) -> None:
    """Apply an entry. If a later-filed one has `overtaken` it, its errors may become warnings."""
    start = len(week.journal.events)
    try:
        entry.apply(week)
    except CampaignError as error:
        if not (entry.may_lapse and (overtaken or entry.postponed)):
            raise
        who = next(iter(week.names.gangs.matches("".join(entry.gangs_named[:1]))), "")
        week.warn("week.overtaken", entry.where, "M10", who, verb=entry.verb.value)
        week.problems.extend(replace(problem, severity="warning") for problem in error.problems)
    if len(week.journal.events) == start and not entry.may_be_silent:
        raise refusal("record.invariant", entry.where, breaches=[f"no-outcome/{entry.verb}"])


def _fight_due(week: Week, due: Sequence[Battle], entries: Sequence[Entry]) -> int:
    """Fight these battles, or let them wait. Returns the highest number among their entries."""
    newest = -1
    for battle in due:
        parts = [number for number, _ in battle.parts]
        cause = parts[-1] if battle.counts_at is None else battle.counts_at
        week.timeline.acting = [*parts, cause]
        newest = max(newest, cause, *parts)
        with _step(week, entries[cause].where):
            if battle.counts_at is not None:
                battles.fight(week, battle)
            elif battle.winner and not battle.disputes:
                battles.wait(week, battle)
            else:
                battles.opponents(week, battle.played.gangs, battle.where.at("battle"), late=True)
    return newest


def _postpone(week: Week, entry: Entry) -> None:
    """Log that an entry waits for its own week, and check what cannot change until then."""
    assert entry.day is not None
    state, verb, who = week.state, entry.verb.value, ""
    if entry.verb != Verb.JOIN and entry.gangs_named:
        who, *_ = [week.names.gangs.need(text, entry.where.at(verb)) for text in entry.gangs_named]
        for text, report in entry.own_reports.items():
            if gang := state.gangs.get(week.names.gangs.need(text, report.where)):
                reports.check(week, gang, report)
    if week.rulings.last_week:
        week.warn("late.after-end", entry.where, "M8", who, verb=verb)
        return
    stake = getattr(entry, "stake", "")
    if stake and not stake_names(state, STAKE_WORDS).matches(stake):
        week.problems.warn("week.unknown-yet", entry.where.at("stake"), text=stake)
    when = state.week_of(entry.day)
    week.log(events.POSTPONED, who, "R4", verb=verb, date=str(entry.day), week=when)


@contextmanager
def _step(week: Week, where: Where) -> Iterator[None]:
    """Run one entry's work. Its errors are collected, so that one run finds them all."""
    start = len(week.journal.events)
    try:
        yield
    except CampaignError as error:
        week.problems.extend(error.problems)
    except HangsOnRoll:
        week.problems.warn("week.hangs-on-roll", where)
    queues.settle(week)
    week.timeline.spans[where] += range(start, len(week.journal.events))


def _warn_of_loose_ends(week: Week) -> None:
    for battle in week.battles:
        if battle.counts_at is None and battle.missing:
            played = battle.played
            facts: events.Uncounted = {
                "gangs": list(played.gangs),
                "date": str(played.date),
                "missing": battle.missing,
            }
            code = "battle.still-waiting" if battle.carried else "battle.waiting"
            week.problems.warn(code, battle.where, ids=" ".join(played.gangs), **facts)
            facts["how"] = "waits"
            week.log(events.UNCOUNTED, "", "R1", **facts)
    for gang in week.state.active:
        if where := week.tallies[gang.id].figures_owed:
            week.warn("report.figures-owed", where, "R1", gang=gang.id)
    for label, fixed in week.dice.announced.items():
        if label not in week.dice.used:
            week.problems.warn("week.unused-roll", fixed.where, label=label)
