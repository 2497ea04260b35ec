"""What the dead are worth: to a Corpse Farm (M32), and to Venators (M38)."""

from collections.abc import Mapping, Sequence

from turnkeeper.underhive import events
from turnkeeper.underhive.model.battles import Battle
from turnkeeper.underhive.model.gangs import Fighter
from turnkeeper.underhive.model.stakes import PendingBounty
from turnkeeper.underhive.play.week import Week


def count(week: Week, battle: Battle, dead: Mapping[str, list[Fighter]]) -> None:
    """Count a battle's corpses and pay its bounties.

    A death may be known from the killer's tally, from the victim's roster, or from both.
    """
    gangs = battle.played.gangs
    killed = {g: r.tallies["killed"] for g, r in battle.reports.items() if "killed" in r.tallies}
    total, fallen = 0, {}
    for gang in gangs:
        tally, seen = week.tallies[gang], dead.get(gang, [])
        fresh = max(len(seen) - tally.unseen_dead, 0)  # the rest fell in an earlier game
        claimed = sum(killed.values()) - killed.get(gang, 0)
        told = claimed if len(gangs) == 2 else 0
        tally.unseen_dead = max(tally.unseen_dead - len(seen), 0) + max(told - fresh, 0)
        total += max(told, fresh)
        # A roster also shows the dead of earlier games: those whom nobody claims in this one.
        by_roster = gang in battle.reports and battle.reports[gang].roster
        fallen[gang] = (
            [*seen[:claimed], *name_victims(week, gang, seen[claimed:])] if by_roster else seen
        )
    for gang in gangs:
        week.tallies[gang].corpses += max(total, sum(killed.values()))
        if _is_venator(week, gang):
            _claim_bounties(week, battle, gang, killed, fallen)


def name_victims(week: Week, gang: str, dead: Sequence[Fighter]) -> list[Fighter]:
    """Pay the bounties that waited for a name from this gang. Returns the other dead."""
    left, still = list(dead), []
    for kill in week.state.bounties:
        if left and gang in kill.gangs:
            _pay(week, kill.by, [left.pop(0)])
        else:
            still.append(kill)
    week.state.bounties = tuple(still)
    return left


def _claim_bounties(
    week: Week,
    battle: Battle,
    venators: str,
    killed: Mapping[str, int],
    fallen: Mapping[str, list[Fighter]],
) -> None:
    """Pay Venators for their kills. With three gangs or more, the tallies must show whose."""
    enemies = [gang for gang in battle.played.gangs if gang != venators]
    own, sure, doubtful = killed.get(venators), [], []
    for enemy in enemies:
        rivals = [gang for gang in enemies if gang != enemy]
        contested = any(killed.get(gang) or _is_venator(week, gang) for gang in rivals)
        if not rivals or (own != 0 and not contested):
            sure += fallen[enemy]
        elif own != 0:
            doubtful += fallen[enemy]
    if len(sure) + len(doubtful) <= (own or 0):
        sure, doubtful = sure + doubtful, []
    elif own is not None and len(enemies) > 1 and len(sure) > own:
        sure, doubtful = [], sure + doubtful
    _pay(week, venators, sure)
    if doubtful:
        names, credits = [fighter.name for fighter in doubtful], _bounty(week, doubtful)
        week.warn(
            "battle.whose-bounty",
            battle.where,
            "M38",
            gang=venators,
            fighters=names,
            credits=credits,
        )
    unnamed = max((own or 0) - len(sure) - len(doubtful), 0)
    week.state.bounties += (PendingBounty(venators, tuple(enemies), week.number),) * unnamed


def _is_venator(week: Week, gang: str) -> bool:
    return week.rules.is_venator(week.state.gangs[gang].house)


def _bounty(week: Week, dead: Sequence[Fighter]) -> int:
    prices = week.rules.prices
    return sum(prices.share(fighter.cost, prices.dead_bounty_percent) for fighter in dead)


def _pay(week: Week, venators: str, dead: Sequence[Fighter]) -> None:
    if dead and not week.state.gangs[venators].left:
        names, credits = [fighter.name for fighter in dead], _bounty(week, dead)
        week.tallies[venators].credits += credits
        week.log(events.BOUNTY, venators, "M38", how="paid", fighters=names, credits=credits)
