"""Gathering the entries that report one battle, and deciding whether and when it counts."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from turnkeeper.core.names import Names, fold
from turnkeeper.core.problems import CampaignError, Where, refusal
from turnkeeper.underhive.model.battles import DRAW, Account, Battle, Dispute, WaitingBattle
from turnkeeper.underhive.model.names import STAKE_WORDS, stake_names
from turnkeeper.underhive.model.reports import Capture, Report
from turnkeeper.underhive.model.stakes import Played
from turnkeeper.underhive.play.week import Week

_DRAWS = frozenset(map(fold, (DRAW, "tie", "ничья")))


class Part(NamedTuple):
    """A battle's entry, with its number in the order of filing and its place by date."""

    filed: int
    place: int
    timed: bool
    account: Account


# For each gang and day: each game that has its figures, and the entry that gave them.
Covers = dict[tuple[str, date], list[tuple[Battle, int]]]


def gather(week: Week, parts: Sequence[Part], rosters: dict[str, date | None]) -> list[Battle]:
    """Merge these entries and the waiting battles into the week's battles, in their order.

    `rosters` has the digest of each roster that came with no battle, and the day that it came.
    """
    found = {battle.played: _carried(battle, n) for n, battle in enumerate(week.state.waiting)}
    own: dict[Played, list[Part]] = defaultdict(list)
    for part in parts:
        try:
            played = _checked(week, part.account)
        except CampaignError as error:
            week.problems.extend(error.problems)
            continue
        if played not in found and played.date < week.state.remembered_from:
            week.problems.warn("late.forgotten", part.account.where.at("date"))
        found.setdefault(played, Battle(played, 0)).parts.append((part.filed, part.account))
        own[played].append(part)
    for played, told in own.items():
        found[played].order = min(told, key=lambda part: (not part.timed, part.place)).place
    _order_games([found[played] for played in own])
    battles = sorted(found.values(), key=lambda battle: (battle.order, battle.played))
    covers: Covers = defaultdict(list)
    for battle in battles:
        whole = _merge_reports(week, battle, own[battle.played])
        for gang, filed in whole.items():
            if _is_fresh(battle.reports[gang], battle.played.date, rosters):
                covers[gang, battle.played.date].append((battle, filed))
    for battle in battles:
        _decide(week, battle, covers)
    return battles


def gang_ids(week: Week, texts: Sequence[str], where: Where) -> tuple[str, ...]:
    ids = [week.names.gangs.need(text, where.at(n)) for n, text in enumerate(texts)]
    if len(set(ids)) < len(ids):
        raise refusal("battle.same-gang", where)
    return tuple(sorted(ids))


def _winner_id(week: Week, text: str, gangs: Sequence[str], where: Where) -> str:
    if fold(text) in _DRAWS:
        return DRAW
    return _fighting(week, text, gangs, where)


def _fighting(week: Week, text: str, gangs: Sequence[str], where: Where) -> str:
    gang = week.names.gangs.need(text, where)
    if gang not in gangs:
        raise refusal("battle.not-in-it", where, gang=gang)
    return gang


def _carried(battle: WaitingBattle, number: int) -> Battle:
    where, played = Where("challenges.yaml", ("waiting", number)), battle.played
    reports = {}
    for gang, half in battle.halves.items():
        captured, lost = (
            tuple(Capture(*capture, where) for capture in captures)
            for captures in (half.captured, half.lost)
        )
        reports[gang] = Report(
            where, tallies=half.tallies, captured=captured, lost=lost, story=half.story
        )
    day, gangs, game = played
    said = Account(where, gangs, day, {}, game, battle.stake, battle.winner, battle.scenario)
    return Battle(played, -1, [(-1, said)], reports, battle)


def _checked(week: Week, entry: Account) -> Played:
    where = entry.where
    played = Played(entry.date, gang_ids(week, entry.gangs, where.at("battle")), entry.game)
    if played in week.state.played:
        raise refusal("battle.counted-before", where.at("date"))
    if entry.winner:
        _winner_id(week, entry.winner, played.gangs, where.at("winner"))
    for text, report in entry.reports.items():
        _fighting(week, text, played.gangs, report.where)
    return played


def _merge_reports(week: Week, battle: Battle, parts: Sequence[Part]) -> dict[str, int]:
    """Merge each gang's reports. Returns, for each with all figures, the entry that gave them."""
    told = [
        (part, week.names.gangs.need(text), report)
        for part in sorted(parts, key=lambda part: part.place)
        for text, report in part.account.reports.items()
    ]
    # The arbitrator's word comes last, unless the report was sent again after it.
    resent = {gang: part.place for part, gang, report in told if report.again}
    told.sort(key=lambda t: bool(t[0].account.accepted) and t[0].place > resent.get(t[1], -1))
    whole: dict[str, int] = {}
    for part, gang, new in told:
        report = new
        if first := battle.reports.get(gang):
            facts = {"gang": gang, "file": first.where.file}
            if new.figures and first.content == new.content:
                week.problems.warn("battle.repeated", new.where, **facts)
            elif any(first.figures.get(key, n) != n for key, n in new.figures.items()):
                week.problems.warn("battle.corrected", new.where, **facts)
            report = new.in_place_of(first) if new.again else first.with_more(new)
        battle.reports[gang] = report
        if not report.is_whole:
            whole.pop(gang, None)
        elif gang not in whole or new.roster:
            whole[gang] = part.filed
    return whole


def _is_fresh(report: Report, day: date, rosters: dict[str, date | None]) -> bool:
    """Whether a report's figures are new, and not a roster known before the battle's day (R1)."""
    roster = report.roster
    if roster is None or roster.figures != report.figures:
        return True
    first_seen = rosters.setdefault(roster.digest, day)
    return first_seen is not None and first_seen >= day


def _order_games(battles: Sequence[Battle]) -> None:
    """Put the same gangs' games of one day in the order of their numbers."""
    days: dict[tuple[date, tuple[str, ...]], list[Battle]] = defaultdict(list)
    for battle in battles:
        days[battle.played.date, battle.played.gangs].append(battle)
    for games in days.values():
        orders = sorted(battle.order for battle in games)
        for battle, order in zip(sorted(games, key=lambda game: game.played), orders, strict=True):
            battle.order = order


def _decide(week: Week, battle: Battle, covers: Covers) -> None:
    """Set the battle's winner, its disputes and the entry at which it counts, if it does."""
    complete_at = _find_missing(week, battle, covers)
    winners = battle.entries_with("winner")
    said = [_winner_id(week, part.winner, battle.played.gangs, part.where) for part in winners]
    _compare(battle, "winner", winners, said)
    staked = battle.entries_with("stake")
    if len(staked) > 1:
        names = stake_names(week.state, STAKE_WORDS)
        _compare(battle, "stake", staked, [_meant(names, part.stake) for part in staked])
    settles_quarrel = battle.accepted and _quarrelled(week, battle, complete_at)
    if not settles_quarrel:
        _warn_if_overruled(week, battle)
    if not said:
        week.problems.error("battle.no-winner", battle.where)
        return
    battle.winner = said[0]
    ready = [filed for filed, part in battle.parts if part.accepted][:1]
    if not (battle.missing or settles_quarrel):
        ready.append(complete_at)
    if ready:
        early = [part.where for filed, part in battle.parts if filed <= min(ready)]
        if not any(is_within(d.where, part) for d in battle.disputes for part in early):
            battle.counts_at = min(ready)


def _find_missing(week: Week, battle: Battle, covers: Covers) -> int:
    """List the gangs whose figures are `missing`. Returns the last entry that the rest needed."""
    needed = [battle.parts[0][0]]
    for gang in battle.carried.missing if battle.carried else battle.played.gangs:
        # The last roster of a day covers that day's earlier games (R1).
        covering = [
            filed
            for other, filed in covers[gang, battle.played.date]
            if other is battle or _is_later(other, battle)
        ]
        if covering:
            needed.append(covering[0])
        elif not week.has_later_game(gang, battle.played):
            battle.missing.append(gang)
    return max(needed)


def _is_later(other: Battle, battle: Battle) -> bool:
    if other.played.gangs == battle.played.gangs:
        return other.played.game > battle.played.game
    return other.order > battle.order


def _quarrelled(week: Week, battle: Battle, until: int) -> bool:
    """Whether the players' own entries, up to a position, differ on the winner or the stake."""
    parts = [part for position, part in battle.parts if position <= until and not part.accepted]
    names, gangs = stake_names(week.state, STAKE_WORDS), battle.played.gangs
    winners = {_winner_id(week, part.winner, gangs, part.where) for part in parts if part.winner}
    return len(winners) > 1 or len({_meant(names, p.stake) for p in parts if p.stake}) > 1


def _warn_if_overruled(week: Week, battle: Battle) -> None:
    """Warn if an accepted entry contradicts a player's: it may be an unnumbered second game."""
    if not (ruled := battle.accepted):
        return
    for _, part in battle.parts:
        pairs = [(getattr(part, key), getattr(ruled, key)) for key in ("winner", "stake")]
        if not part.accepted and any(a and b and fold(a) != fold(b) for a, b in pairs):
            week.problems.warn("battle.overruled", ruled.where, file=part.where.file)


def _meant(names: Names, text: str) -> str:
    """A stake's id, or else its folded text, for comparing two reports."""
    found = names.matches(text)
    return fold(found[0] if len(found) == 1 else text)


def _compare(battle: Battle, key: str, parts: Sequence[Account], said: Sequence[str]) -> None:
    for part, word in zip(parts, said, strict=True):
        if word != said[0]:
            battle.disputes.append(Dispute(key, part.where.at(key), parts[0].where))


def is_within(place: Where, entry: Where) -> bool:
    return place.file == entry.file and place.path[: len(entry.path)] == entry.path


def next_game(week: Week, gangs: tuple[str, ...]) -> int:
    """The number of these gangs' next game this week, as of the entry at hand."""
    return 1 + sum(
        b.played.gangs == gangs and b.order <= week.timeline.position for b in week.battles
    )
