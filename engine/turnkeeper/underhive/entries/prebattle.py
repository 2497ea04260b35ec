"""`prebattle`: the stake, the attacker, the field, the scenario and the favours of a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Unpack

from turnkeeper.core.data import Data
from turnkeeper.core.problems import Where
from turnkeeper.underhive import events
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.entries.figures import RosterReader
from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.model.stakes import NO_STAKE, UNEXPLORED, by_priority
from turnkeeper.underhive.model.verbs import Verb
from turnkeeper.underhive.play import battles, briefings, challenges, gathering, queues
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.rules.rulebook import row_for, underdog_aid


@dataclass(frozen=True)
class Prebattle(Entry):
    verb, subject = Verb.PREBATTLE, "gangs"

    gangs: tuple[str, ...]
    stake: str = ""
    game: int = 0

    @classmethod
    def details(cls, data: Data, where: Where, rosters: RosterReader) -> dict[str, Any]:
        return {"gangs": tuple(data[cls.verb])}

    def apply(self, week: Week) -> None:
        """Logs what the players need, as `briefing` events. It changes no state."""
        where = self.where.at("prebattle")
        ids = gathering.gang_ids(week, self.gangs, where)
        gangs = battles.opponents(week, ids, where)
        game = self.game or gathering.next_game(week, ids)
        label = briefings.label_of(ids, game)
        named = self.stake and week.names.stake(
            self.stake, self.where.at("stake"), UNEXPLORED, NO_STAKE
        )
        if named not in ("", NO_STAKE):
            day = week.state.last_day(week.number)
            battles.check_stake(week, gangs, named, self.where.at("stake"), day)
        week.log(events.PREBATTLE, "", "M36", gangs=list(ids), game=game)
        _stake_and_attacker(week, gangs, named, label)
        field = week.rolls.lot(f"{label}/field", week.rules.fields, "", "M36")
        _brief(week, "field" if field else "field-pending", "M36", field=field)
        _scenario(week, gangs, label)
        for gang in gangs:
            _favour(week, gang, label)
        strongest = max(gang.rating for gang in gangs)
        for gang in gangs:
            gap = strongest - gang.rating
            if any(aid := underdog_aid(week.rules, gap)):
                _brief(
                    week,
                    "underdog",
                    "M5",
                    gang.id,
                    gap=gap,
                    spread=aid.spread,
                    flat=aid.flat,
                    hunters=aid.hunters,
                )
            if gang.inspired:
                _brief(week, "inspired", "M12", gang.id, bonus=gang.inspired)


def neutral_stakes(week: Week, ids: Sequence[str]) -> list[str]:
    """The neutral land that these gangs may fight for now (C7)."""
    state = week.state
    if queues.blocked_gangs(state).intersection(ids):
        return []
    return [stake for stake, claims in state.claims().items() if any(c.by in ids for c in claims)]


def _brief(week: Week, how: str, rule: str, who: str = "", **facts: Unpack[events.Brief]) -> None:
    week.log(events.BRIEFING, who, rule, how=how, **facts)


def _stake_and_attacker(week: Week, gangs: Sequence[Gang], stake: str, label: str) -> None:
    state, ids = week.state, [gang.id for gang in gangs]
    between = by_priority(c for c in state.challenges if c.by in ids and c.against in ids)
    pair = challenges.crossing(week, *ids) if len(ids) == 2 else []
    rescue_first = not stake and any(challenge.rescue for challenge in between)
    if pair and not rescue_first and stake in ("", *(challenge.stake for challenge in pair)):
        drawn = challenges.crossing_lot(week, pair)
        stakes = [challenge.stake for challenge in pair]
        if not drawn:
            _brief(week, "crossing-pending", "C9", stakes=stakes)
            return
        _brief(week, "crossing", "C9", drawn.by, stakes=stakes, stake=drawn.stake)
        stake = drawn.stake
    open_ = [*(challenge.stake for challenge in between), *neutral_stakes(week, ids)]
    chosen = stake or next(iter(open_), NO_STAKE)
    _brief(week, "friendly" if chosen == NO_STAKE else "stake", "C5", stake=chosen)
    if others := [other for other in dict.fromkeys(open_) if other != chosen and not pair]:
        _brief(week, "other-stakes", "C5", stakes=others)
    for challenge in [c for c in between if c.stake == chosen][:1]:
        if first := challenges.ahead_of(state, challenge):
            rule = "C8" if challenge.against in state.overloads else "C6"
            _brief(week, "out-of-turn", rule, challenge.against, stakes=first)
    holder, captive = state.holder_of(chosen), state.captives.get(chosen)
    attackers = [c.by for c in between if c.stake == chosen][:1] or [g for g in ids if g != holder]
    attacker = captive.gang if captive else None
    attacker = attacker or week.rolls.lot(
        _attack_label(label, attackers, ids), attackers, "", "M36"
    )
    _brief(week, "attacker" if attacker else "attacker-pending", "M36", attacker or "")
    if not stake and chosen == NO_STAKE and len(ids) == 2:
        _without_challenge(week, ids, attacker)


def _attack_label(label: str, attackers: Sequence[str], ids: Sequence[str]) -> str:
    among = "" if len(attackers) == len(ids) else "/" + ".".join(attackers)
    return f"{label}/attacker{among}"


def _without_challenge(week: Week, ids: Sequence[str], drawn: str | None) -> None:
    """What the two may stake by agreement (C3). The lot decides, but a landless gang attacks."""
    state = week.state
    landed = [gang for gang in ids if state.land_of(gang)]
    attacker = next(g for g in ids if g not in landed) if len(landed) == 1 else drawn
    if landed and attacker:
        defender = next(gang for gang in ids if gang != attacker)
        stakes = [land.id for land in state.land_of(defender)]
        _brief(week, "for-land", "C3", attacker, stakes=stakes)
    held = [id_ for id_, c in sorted(state.captives.items()) if {c.gang, c.holder} == set(ids)]
    if held:
        _brief(week, "for-captive", "C3", stakes=held)


def _scenario(week: Week, gangs: Sequence[Gang], label: str) -> None:
    faces = week.rolls.throw(f"{label}/scenario", 2, 6, "", "M36")
    if faces is None:
        _brief(week, "scenario-pending", "M36")
        return
    row = row_for(week.rules.scenarios, sum(faces))
    chooser = None
    if row.chooser:
        land = {gang.id: len(week.state.land_of(gang.id)) for gang in gangs}
        wanted = max(land.values()) if row.chooser == "more" else min(land.values())
        tied = [gang for gang, count in land.items() if count == wanted]
        chooser = week.rolls.lot(f"{label}/chooser/{'.'.join(tied)}", tied, "", "M36")
    how = "scenario-chosen" if chooser else "scenario"
    _brief(week, how, "M36", chooser or "", faces=list(faces), result=row.id)


def _favour(week: Week, gang: Gang, label: str) -> None:
    rules, label = week.rules, f"{label}/favour/{gang.id}"
    faces = week.rolls.throw(label, 2, 6, gang.id, "M38")
    if faces is None:
        _brief(week, "favour-pending", "M38", gang.id)
        return
    above = sum(other.rating > gang.rating for other in week.state.active)
    bonus = week.rolls.hold(f"{label}/bonus", min(above, rules.table.favour_bonus))
    row = row_for(rules.favours, sum(faces) + bonus)
    _brief(week, "favour", "M38", gang.id, faces=list(faces), bonus=bonus, result=row.id)
    if dice := row.amount:
        rolled = week.rolls.throw(f"{label}/{row.id}", dice.dice, dice.sides, gang.id, "M38")
        if rolled:
            amount = sum(rolled) * dice.times + dice.plus
            _brief(week, "favour-amount", "M38", gang.id, faces=list(rolled), amount=amount)
    if row.recruit and rules.is_venator(gang.house):
        profile = week.rolls.throw(
            f"{label}/profile", 1, rules.recruits.hunter_profiles, gang.id, "M38"
        )
        if profile:
            _brief(week, "favour-hunter", "M38", gang.id, profile=profile[0])


ENTRY = Prebattle
