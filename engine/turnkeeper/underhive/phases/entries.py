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
    """Reports that disagree stop upkeep, but not the rest of the week."""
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
    newest = _hold(week, due[-1], entries)  # of the entries that have acted, the last to be filed
    for week.timeline.position, number in enumerate(order):
        entry, week.timeline.acting = own[number], [number]
        with _step(week, entry.where):
            _apply(week, entry, overtaken=newest > number)
        newest = max(newest, number, _hold(week, due[week.timeline.position], entries))
    for entry in notices:
        with _step(week, entry.where):
            _apply(week, entry, overtaken=False)
    for entry in later:
        with _step(week, entry.where):
            _postpone(week, entry)
    _remind(week)
    return week


def _of_this_week(week: Week, entries: Sequence[Entry]) -> tuple[dict[int, Entry], list[Entry]]:
    """Its own entries by their numbers, and those that are dated after its end."""
    state, own, later = week.state, {}, []
    for number, entry in enumerate(entries):
        where, when = entry.where.at("date"), state.week_of(entry.day) if entry.day else week.number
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
    places = {number: place for place, number in enumerate(order)}
    gangs = week.state.gangs.values()
    rosters: dict[str, date | None] = dict.fromkeys(
        digest for gang in gangs for digest in (gang.roster, *gang.older_rosters)
    )
    parts, in_battle = [], set()
    for number in order:
        entry = entries[number]
        digests = {report.roster.digest for report in entry.own_reports.values() if report.roster}
        if isinstance(entry, Account):
            parts.append(gathering.Part(number, places[number], bool(entry.time), entry))
            in_battle |= digests
        else:
            for digest in digests - in_battle:
                rosters.setdefault(digest, None if entry.verb == Verb.JOIN else entry.day)
    return gathering.gather(week, sorted(parts, key=lambda part: part.filed), rosters)


def _apply(week: Week, entry: Entry, *, overtaken: bool) -> None:
    """One that was filed before what forbids it was known must not keep that news out."""
    start = len(week.journal.events)
    try:
        entry.apply(week)
    except CampaignError as error:
        if not (entry.may_lapse and (overtaken or entry.postponed)):
            raise
        who = next(iter(week.names.gangs.matches("".join(entry.gangs_named[:1]))), "")
        week.warn("week.overtaken", entry.where, who, "M10", verb=entry.verb.value)
        week.problems.extend(replace(problem, severity="warning") for problem in error.problems)
    if len(week.journal.events) == start and not entry.may_be_silent:
        raise refusal("record.invariant", entry.where, breaches=[f"no-outcome/{entry.verb}"])


def _hold(week: Week, due: Sequence[Battle], entries: Sequence[Entry]) -> int:
    """Fight these battles, or let them wait. Gives the last of their entries to be filed."""
    newest = -1
    for battle in due:
        parts = [number for number, _ in battle.parts]
        cause = parts[-1] if battle.counts_at is None else battle.counts_at
        week.timeline.acting, newest = [*parts, cause], max(newest, cause, *parts)
        with _step(week, entries[cause].where):
            if battle.counts_at is not None:
                battles.fight(week, battle)
            elif battle.winner and not battle.disputes:
                battles.wait(week, battle)
            else:
                battles.opponents(week, battle.played.gangs, battle.where.at("battle"), late=True)
    return newest


def _postpone(week: Week, entry: Entry) -> None:
    """Upkeep passes it on. Only what cannot change until then is checked now."""
    assert entry.day is not None
    state, named = week.state, [] if entry.verb == Verb.JOIN else entry.gangs_named
    gangs = [week.names.gangs.need(text, entry.where.at(entry.verb.value)) for text in named]
    for text, report in entry.own_reports.items() if named else ():
        if gang := state.gangs.get(week.names.gangs.need(text, report.where)):
            reports.check(week, gang, report)
    if week.rulings.last_week:
        week.warn(
            "late.after-end", entry.where, gangs[0] if gangs else "", "M8", verb=entry.verb.value
        )
        return
    stake = getattr(entry, "stake", "")
    if stake and not stake_names(state, STAKE_WORDS).matches(stake):
        week.problems.warn("week.unknown-yet", entry.where.at("stake"), text=stake)
    facts: events.Postponed = {
        "verb": entry.verb.value,
        "date": str(entry.day),
        "week": state.week_of(entry.day),
    }
    week.log(events.POSTPONED, gangs[0] if gangs else "", "R4", **facts)


@contextmanager
def _step(week: Week, where: Where) -> Iterator[None]:
    """A wrong entry is reported and passed over, so that one run finds them all."""
    start = len(week.journal.events)
    try:
        yield
    except CampaignError as error:
        week.problems.extend(error.problems)
    except HangsOnRoll:
        week.problems.warn("week.hangs-on-roll", where)
    queues.settle(week)
    week.timeline.spans[where] += range(start, len(week.journal.events))


def _remind(week: Week) -> None:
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
            week.warn("report.figures-owed", where, gang.id, "R1", gang=gang.id)
    for label, fixed in week.dice.announced.items():
        if label not in week.dice.used:
            week.problems.warn("week.unused-roll", fixed.where, label=label)
