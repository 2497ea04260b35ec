"""A gang's fighters, as far as the tool follows them: for slots, captives and corpses."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from turnkeeper.core.names import Names, fold
from turnkeeper.core.problems import Where, refusal
from turnkeeper.underhive import events
from turnkeeper.underhive.model.gangs import RECOVERED, SICK, SOLD, Fighter, Gang, Mishap
from turnkeeper.underhive.model.labels import is_type
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.rules.rulebook import Rules


class Turnover(NamedTuple):
    """How a list of fighters changed."""

    hired: list[Fighter]
    died: list[Fighter]
    gone: list[Fighter]
    injured: list[Fighter]
    recovered: list[Fighter]


def called(fighters: Iterable[Fighter], text: str) -> list[Fighter]:
    """The fighters of this name or YakTribe id. `Twin#2` is the second one called Twin."""
    listed = list(fighters)
    found = [f for f in listed if fold(f.name) == fold(text) or (text and f.yaktribe == text)]
    if not found and (numbered := re.fullmatch(r"(.+?) ?#([1-9][0-9]{0,3})", text)):
        # The last one stands in, for a namesake may have left the list since.
        return [f for f in listed if fold(f.name) == fold(numbered[1])][: int(numbered[2])][-1:]
    return found


def namesake(fighters: Sequence[Fighter], fighter: Fighter) -> int:
    """A fighter's number among those of its name, or 0 if no other of them is alive."""
    same = called(fighters, fighter.name)
    if sum(other.status != "dead" for other in same) < 2:
        return 0
    return next(n for n, other in enumerate(same, 1) if other is fighter)


def full_name(fighters: Sequence[Fighter], fighter: Fighter) -> str:
    number = namesake(fighters, fighter)
    return f"{fighter.name}#{number}" if number else fighter.name


def find(fighters: Sequence[Fighter], text: str, where: Where, status: str = "") -> Fighter:
    """The one fighter that `text` means. Of namesakes, the one with this `status`, or alive."""
    named = called(fighters, text)
    named = [fighter for fighter in named if fighter.status == status] or named
    named = [fighter for fighter in named if fighter.status != "dead"] or named[:1]
    if len(named) > 1:
        ids = [full_name(fighters, fighter) for fighter in named]
        costs, roles = [f.cost for f in named], [f.role for f in named]
        raise refusal("gang.namesakes", where, text=text, ids=ids, costs=costs, roles=roles)
    if not named:
        Names("fighter", ((fighter.name, ()) for fighter in fighters)).need(text, where)
    return named[0]


def changed(fighters: Iterable[Fighter], old: Fighter, new: Fighter | None) -> tuple[Fighter, ...]:
    """The list with `old` replaced by `new`, or dropped if `new` is None."""
    kept = (new if fighter is old else fighter for fighter in fighters)
    return tuple(fighter for fighter in kept if fighter)


def pair_up(old: Sequence[Fighter], new: Sequence[Fighter]) -> list[tuple[Fighter, Fighter | None]]:
    """Each old fighter with its new self: by YakTribe id, or by name where one has no id.

    Of namesakes, those who have changed least are paired first.
    """
    if old == new:  # by far the most common case
        return list(zip(old, new, strict=True))
    left, found = list(new), dict[int, Fighter]()
    for kept in (("role", "status"), ("role",), ("status",), ()):
        for place, was in enumerate(old):
            same = [] if place in found else _same(was, left)
            if alike := [f for f in same if all(getattr(f, k) == getattr(was, k) for k in kept)]:
                found[place] = left.pop(left.index(alike[0]))
    return [(was, found.get(place)) for place, was in enumerate(old)]


def _same(was: Fighter, listed: Sequence[Fighter]) -> list[Fighter]:
    return [f for f in listed if f.key == was.key] or [
        f for f in listed if not (f.yaktribe and was.yaktribe) and fold(f.name) == fold(was.name)
    ]


def turnover(old: Sequence[Fighter], new: Sequence[Fighter]) -> Turnover:
    pairs = pair_up(old, new)
    known = {id(now) for _, now in pairs}
    moved = [(was.status, now) for was, now in pairs if now and now.status != was.status]
    return Turnover(
        [fighter for fighter in new if id(fighter) not in known and fighter.status != "dead"],
        [now for _, now in moved if now.status == "dead"],
        [was for was, now in pairs if now is None and was.status != "dead"],
        [now for _, now in moved if now.status == "recovery"],
        [now for was, now in moved if now.status == "alive" and was == "recovery"],
    )


def _after_mishap(
    fighters: tuple[Fighter, ...], mishap: Mishap, rules: Rules, *, rested: bool = False
) -> tuple[Fighter, ...]:
    """Carry one of upkeep's results into a list of fighters that does not show it yet.

    A victim who has `rested` through a battle since then does not go back into Recovery,
    nor come out of it, as that battle may have put it there.
    """
    row = rules.injuries.get(mishap.result)
    victim = next((f for f in called(fighters, mishap.fighter) if f.status != "dead"), None)
    if victim and mishap.result == SOLD:
        return changed(fighters, victim, None)
    if victim and mishap.result == RECOVERED and not rested:
        return changed(fighters, victim, victim._replace(status="alive"))
    if victim and row and row.status != "alive":
        status = victim.status if rested and row.status == "recovery" else row.status
        hurt = victim._replace(status=status, maimed=victim.maimed or row.maims)
        return changed(fighters, victim, hurt)
    return fighters


def suffer(week: Week, gang: Gang, mishap: Mishap) -> None:
    """Apply a mishap to the gang's fighters now, and put it in the line for its player to enter."""
    week.tallies[gang.id].mishaps.append(mishap)
    replace_all(week, gang, _after_mishap(gang.fighters, mishap, week.rules))


def hunters(week: Week, gang: Gang, label: str, count: int) -> list[str]:
    """Roll the profiles of the Hunters that Venators get in place of recruits (M38)."""
    sides = week.rules.recruits.hunter_profiles
    return [f"hunter-{n}" for n in week.dice.roll(label, count, sides, who=gang.id, rule="M38")]


def _last_game(week: Week, gang: Gang) -> int:
    """The week of its last battle, even one that waits for a report."""
    state = week.state
    waiting = (state.week_of(b.played.date) for b in state.waiting if gang.id in b.played.gangs)
    return max([gang.last_fought, *waiting])


def with_mishaps(week: Week, gang: Gang, listed: tuple[Fighter, ...]) -> tuple[Fighter, ...]:
    """A roster's fighters, after all that its player has yet to enter."""
    fought = _last_game(week, gang)
    for line in gang.unentered:
        for mishap in line.mishaps:
            listed = _after_mishap(listed, mishap, week.rules, rested=line.week < fought)
    for mishap in week.tallies[gang.id].mishaps:
        listed = _after_mishap(listed, mishap, week.rules)
    return listed


def end_recovery(week: Week, gang: Gang, before: Sequence[Fighter], hurt: Sequence[str]) -> None:
    """Those who were in Recovery `before` a battle are back, unless it names them as `hurt`."""
    back = []
    for was, now in pair_up(before, gang.fighters):
        if now and was.status == now.status == "recovery":
            # A name that several share means one who fought.
            named = any(called([now], name) for name in hurt) and not namesake(gang.fighters, now)
            if not named:
                gang.fighters = changed(gang.fighters, now, now._replace(status="alive"))
                back.append(now.name)
    if back:
        week.log(events.FIGHTERS_CHANGED, gang.id, "R2", recovered=back)


def replace_all(week: Week, gang: Gang, new: tuple[Fighter, ...], *, fresh: bool = False) -> None:
    """Set the gang's fighters. Each leader or champion who is now out costs a slot (C4).

    A `fresh` list is a gang's first roster, where a name that is missing is no casualty.
    """
    tally, unlisted = week.tallies[gang.id], not gang.fighters
    old, gang.fighters = gang.fighters, new
    if unlisted and new:
        week.count_slots(gang)
    for was, now in pair_up(old, new):
        if was.status != "alive" or was.slot_key not in tally.slot_holders:
            continue
        tally.slot_holders.remove(was.slot_key)
        if now and now.status == "alive":
            tally.slot_holders.append(now.slot_key)
        elif now or not fresh:
            _casualty(week, gang, was)


def _casualty(week: Week, gang: Gang, fighter: Fighter) -> None:
    tally = week.tallies[gang.id]
    tally.own_slots -= 1
    tally.casualties += 1
    tally.fallen.append(fighter.slot_key)
    if week.state.withdrawal == "each":
        tally.owed = min(tally.owed + 1, len(week.state.withdrawable(gang.id)))
    owed = week.owed(gang.id)
    how = "owing" if owed else "clear"
    week.log(
        events.CASUALTY, gang.id, "C4", how=how, fighter=fighter.name, slots=tally.slots, owed=owed
    )


def revive(week: Week, gang: Gang, dead: Fighter) -> None:
    """Take back a death, with the slot that it cost this week and any line that would repeat it."""
    tally, injuries = week.tallies[gang.id], week.rules.injuries
    gang.fighters = changed(gang.fighters, dead, dead._replace(status="alive"))
    if dead.slot_key in tally.fallen:
        tally.fallen.remove(dead.slot_key)
        tally.slot_holders.append(dead.slot_key)
        tally.own_slots += 1
        tally.casualties -= 1
        tally.owed = min(tally.owed, tally.casualties)

    def kills(mishap: Mishap) -> bool:
        fatal = mishap.result in injuries and injuries[mishap.result].status == "dead"
        return fatal and fold(mishap.fighter) == fold(dead.name)

    gang.unentered = tuple(
        line._replace(mishaps=tuple(mishap for mishap in line.mishaps if not kills(mishap)))
        for line in gang.unentered
    )


def free_fighters(week: Week, gang: Gang) -> list[Fighter]:
    """The gang's fighters who are alive and nobody's captive."""
    free = [fighter for fighter in gang.fighters if fighter.status != "dead"]
    for captive in week.state.captives.values():
        if captive.gang == gang.id:
            named = [f for f in called(gang.fighters, captive.fighter) if f in free]
            if named := named or called(free, captive.name):
                free.remove(named[0])
    return free


def resting(week: Week, gang: Gang) -> list[str]:
    """The full names of its free fighters who are in Recovery."""
    free = free_fighters(week, gang)
    return [full_name(gang.fighters, fighter) for fighter in free if fighter.status == "recovery"]


def slopper_need(week: Week, gang: Gang) -> int | None:
    """The D6 that brings one of its fighters out of Recovery. None if nobody cooks."""
    feast_roll = week.rules.event(week.state.event).feast_roll
    has_slopper = any(is_type(fighter, "Slopper") for fighter in free_fighters(week, gang))
    if has_slopper and feast_roll:
        return feast_roll
    return week.rules.table.slopper_roll if has_slopper or feast_roll else None


def note_fed(week: Week, gang: Gang, names: Sequence[str], where: Where) -> None:
    """Remember whose Slopper was rolled at the table, so that upkeep does not roll it again."""
    found = (find(gang.fighters, name, where.at(n), "recovery") for n, name in enumerate(names))
    fed = [full_name(gang.fighters, fighter) for fighter in found]
    week.tallies[gang.id].fed.update(fed)
    week.log(events.FED, gang.id, "M12", fighters=fed)


def able(week: Week, gang: Gang) -> list[Fighter]:
    """Its free fighters who are neither in Recovery nor sick."""
    fit = [fighter for fighter in free_fighters(week, gang) if fighter.status == "alive"]
    # A week that version 0.2 closed has its sick only in the line to enter.
    lines = (line for line in gang.unentered if line.week >= _last_game(week, gang))
    names = gang.sick or [m.fighter for line in lines for m in line.mishaps if m.result == SICK]
    sick = [fighter for name in names for fighter in called(fit, name)[:1]]
    return [fighter for fighter in fit if not any(fighter is other for other in sick)]


def condition(week: Week, gang: Gang, fighter: Fighter) -> str:
    """A fighter's status, or else `captive` or `sick`. Only `alive` may take the field."""
    free = free_fighters(week, gang)
    if fighter.status != "dead" and not any(fighter is other for other in free):
        return "captive"
    is_able = any(fighter is other for other in able(week, gang))
    return "sick" if fighter.status == "alive" and not is_able else fighter.status
