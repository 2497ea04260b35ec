"""Gathering the entries that report one battle, and deciding whether and when it counts."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from turnkeeper.core.names import Names, fold
from turnkeeper.core.problems import CampaignError, Where, refusal
from turnkeeper.underhive.model.meetings import DRAW, Account, Dispute, Meeting
from turnkeeper.underhive.model.names import STAKE_WORDS, stake_names
from turnkeeper.underhive.model.reports import Report
from turnkeeper.underhive.model.stakes import Played
from turnkeeper.underhive.play.week import Week

_DRAWS = frozenset(map(fold, (DRAW, "tie", "ничья")))


def gather(week: Week, entries: Sequence[object]) -> list[Meeting]:
    found: dict[Played, Meeting] = {}
    for position, entry in enumerate(entries):
        if isinstance(entry, Account):
            try:
                _add(week, found, position, entry)
            except CampaignError as error:
                week.problems.extend(error.problems)
    meetings = list(found.values())
    _order_games(meetings)
    figures: dict[tuple[str, date], list[tuple[int, int]]] = defaultdict(list)
    for meeting in meetings:
        for gang, (position, report) in meeting.reports.items():
            if report.figures:
                figures[gang, meeting.played.date].append((meeting.order, position))
    for meeting in meetings:
        _decide(week, meeting, figures)
    return meetings


def gang_ids(week: Week, texts: Sequence[str], where: Where) -> tuple[str, ...]:
    ids = [week.names.gangs.need(text, where.at(n)) for n, text in enumerate(texts)]
    if len(set(ids)) < len(ids):
        raise refusal("battle.same-gang", where)
    return tuple(sorted(ids))


def winner_id(week: Week, text: str, gangs: Sequence[str], where: Where) -> str:
    if fold(text) in _DRAWS:
        return DRAW
    return _fighting(week, text, gangs, where)


def _fighting(week: Week, text: str, gangs: Sequence[str], where: Where) -> str:
    gang = week.names.gangs.need(text, where)
    if gang not in gangs:
        raise refusal("battle.not-in-it", where, gang=gang)
    return gang


def _add(week: Week, found: dict[Played, Meeting], position: int, entry: Account) -> None:
    state, where = week.state, entry.where
    played = Played(entry.date, gang_ids(week, entry.gangs, where.at("battle")), entry.game)
    if entry.date < state.starts:
        raise refusal("battle.too-early", where.at("date"), date=str(state.starts))
    if state.week_of(entry.date) > week.number:
        last = str(state.last_day(week.number))
        raise refusal("battle.too-late", where.at("date"), week=week.number, date=last)
    if played in state.played:
        raise refusal("battle.counted-before", where.at("date"))
    if entry.winner:
        winner_id(week, entry.winner, played.gangs, where.at("winner"))
    reports = [
        (_fighting(week, text, played.gangs, report.where), report)
        for text, report in entry.reports.items()
    ]
    meeting = found.setdefault(played, Meeting(played, position))
    meeting.parts.append((position, entry))
    for gang, report in reports:
        _add_report(week, meeting, gang, position, report, ruled=bool(entry.accepted))


def _add_report(
    week: Week, meeting: Meeting, gang: str, position: int, report: Report, ruled: bool
) -> None:
    if gang not in meeting.reports:
        meeting.reports[gang] = position, report
        return
    first_at, first = meeting.reports[gang]
    if not report.figures or not first.figures:
        meeting.reports[gang] = position if report.figures else first_at, first.with_more(report)
    elif ruled:
        meeting.reports[gang] = first_at, report
        meeting.disputes = [d for d in meeting.disputes if d.other != first.where]
    elif first.says == report.says:
        week.problems.warn("battle.repeated", report.where, gang=gang, file=first.where.file)
    else:
        meeting.disputes.append(Dispute("figures", report.where, first.where))


def _order_games(meetings: Sequence[Meeting]) -> None:
    """The same gangs' games of one day go by their numbers, whichever was entered first."""
    days: dict[tuple[date, tuple[str, ...]], list[Meeting]] = defaultdict(list)
    for meeting in meetings:
        days[meeting.played.date, meeting.played.gangs].append(meeting)
    for games in days.values():
        orders = sorted(meeting.order for meeting in games)
        for meeting, order in zip(sorted(games, key=lambda m: m.played), orders, strict=True):
            meeting.order = order


def _decide(
    week: Week, meeting: Meeting, figures: dict[tuple[str, date], list[tuple[int, int]]]
) -> None:
    gangs = meeting.played.gangs
    needed = [meeting.parts[0][0], meeting.order]
    for gang in gangs:
        # The last roster of a day covers that day's earlier games (R1).
        covering = [
            at for order, at in figures[gang, meeting.played.date] if order >= meeting.order
        ]
        own = meeting.reports.get(gang)
        if own and own[1].figures:
            needed.append(own[0])
        elif covering:
            needed.append(min(covering))
        else:
            meeting.missing.append(gang)
    winners = meeting.saying("winner")
    said = [winner_id(week, part.winner, gangs, part.where) for part in winners]
    _compare(meeting, "winner", winners, said)
    staked = meeting.saying("stake")
    if len(staked) > 1:
        names = stake_names(week.state, STAKE_WORDS)
        _compare(meeting, "stake", staked, [_meant(names, part.stake) for part in staked])
    settles_quarrel = meeting.accepted and _quarrelled(week, meeting, max(needed))
    if not settles_quarrel:
        _warn_if_overruled(week, meeting)
    if not said:
        week.problems.error("battle.no-winner", meeting.where)
        return
    meeting.winner = said[0]
    ruled_at = [position for position, part in meeting.parts if part.accepted]
    # A ruling that ends a quarrel acts from its own place: the entries between took no result.
    ready = [*ruled_at[:1], *([] if meeting.missing or settles_quarrel else [max(needed)])]
    if ready:
        meeting.counts_at = min(ready)
        early = [part.where for position, part in meeting.parts if position <= meeting.counts_at]
        if any(_within(d.where, part) for d in meeting.disputes for part in early):
            meeting.counts_at = None


def _quarrelled(week: Week, meeting: Meeting, until: int) -> bool:
    """Whether the players' own entries, up to a position, differ on the winner or the stake."""
    parts = [part for position, part in meeting.parts if position <= until and not part.accepted]
    if len(parts) < 2:
        return False
    names, gangs = stake_names(week.state, STAKE_WORDS), meeting.played.gangs
    winners = {winner_id(week, part.winner, gangs, part.where) for part in parts if part.winner}
    return len(winners) > 1 or len({_meant(names, p.stake) for p in parts if p.stake}) > 1


def _warn_if_overruled(week: Week, meeting: Meeting) -> None:
    """Or a second game, accepted without its number, would replace the first unnoticed."""
    ruled = meeting.accepted
    for _, part in meeting.parts if ruled else ():
        pairs = [(getattr(part, key), getattr(ruled, key)) for key in ("winner", "stake")]
        if ruled and not part.accepted and any(a and b and fold(a) != fold(b) for a, b in pairs):
            week.problems.warn("battle.overruled", ruled.where, file=part.where.file)


def _meant(names: Names, text: str) -> str:
    """Enough of a stake's identity to compare two reports, though it may not exist yet."""
    found = names.matches(text)
    return fold(found[0] if len(found) == 1 else text)


def _compare(meeting: Meeting, key: str, parts: Sequence[Account], said: Sequence[str]) -> None:
    for part, word in zip(parts, said, strict=True):
        if word != said[0]:
            meeting.disputes.append(Dispute(key, part.where.at(key), parts[0].where))


def _within(place: Where, entry: Where) -> bool:
    return place.file == entry.file and place.path[: len(entry.path)] == entry.path


def next_game(week: Week, gangs: tuple[str, ...]) -> int:
    """Counts this week's games between these gangs that have been entered so far."""
    return 1 + sum(
        m.played.gangs == gangs and m.order <= week.timeline.position for m in week.meetings
    )
