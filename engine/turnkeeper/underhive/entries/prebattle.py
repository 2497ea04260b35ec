"""`prebattle`: the stake, the attacker, the field, the scenario and the favours of a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Unpack

from turnkeeper.underhive import events
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.model.stakes import NO_STAKE, UNEXPLORED, Challenge, by_priority
from turnkeeper.underhive.model.verbs import Verb
from turnkeeper.underhive.play import battles, briefings, challenges, gathering, queues
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.rules.rulebook import row_for, underdog_aid


@dataclass(frozen=True)
class Prebattle(Entry):
    verb, subject = Verb.PREBATTLE, "gangs"

    gangs: Sequence[str]
    stake: str = ""
    game: int = 0

    def apply(self, week: Week) -> None:
        """Log what the players need, as `briefing` events. No state changes."""
        where = self.where.at("prebattle")
        ids = gathering.gang_ids(week, self.gangs, where)
        gangs = battles.opponents(week, ids, where)
        game = self.game or gathering.next_game(week, ids)
        label = briefings.label_of(ids, game)
        where = self.where.at("stake")
        named = week.names.stake(self.stake, where, UNEXPLORED, NO_STAKE) if self.stake else ""
        if named not in ("", NO_STAKE):
            battles.check_stake(week, ids, named, where, week.state.last_day(week.number))
        week.log(events.PREBATTLE, "", "M36", gangs=list(ids), game=game)
        _stake_and_attacker(week, ids, named, label)
        field = week.rolls.lot(f"{label}/field", week.rules.fields, "", "M36")
        _brief(week, "field" if field else "field-pending", "M36", field=field)
        _scenario(week, gangs, label)
        for gang in gangs:
            _favour(week, gang, label)
        strongest = max(gang.rating for gang in gangs)
        for gang in gangs:
            gap = strongest - gang.rating
            if any(aid := underdog_aid(week.rules, gap)):
                _brief(week, "underdog", "M5", gang.id, gap=gap, **aid._asdict())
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


def _stake_and_attacker(week: Week, ids: Sequence[str], stake: str, label: str) -> None:
    """`stake` is the one that the entry names, if it does."""
    between = by_priority(c for c in week.state.challenges if c.by in ids and c.against in ids)
    pair = challenges.crossing(week, *ids) if len(ids) == 2 else []
    crossing = [challenge.stake for challenge in pair]
    rescue_first = not stake and any(challenge.rescue for challenge in between)
    if pair and not rescue_first and stake in ("", *crossing):
        drawn = challenges.crossing_lot(week, pair)
        if not drawn:
            _brief(week, "crossing-pending", "C9", stakes=crossing)
            return
        _brief(week, "crossing", "C9", drawn.by, stakes=crossing, stake=drawn.stake)
        stake = drawn.stake
    open_ = [*(challenge.stake for challenge in between), *neutral_stakes(week, ids)]
    chosen = stake or next(iter(open_), NO_STAKE)
    _brief(week, "friendly" if chosen == NO_STAKE else "stake", "C5", stake=chosen)
    others = [other for other in dict.fromkeys(open_) if other != chosen]
    if others and not pair:
        _brief(week, "other-stakes", "C5", stakes=others)
    attacker = _attacker(week, ids, chosen, between, label)
    if not (stake or open_) and len(ids) == 2:
        _without_challenge(week, ids, attacker)


def _attacker(
    week: Week, ids: Sequence[str], stake: str, between: Sequence[Challenge], label: str
) -> str | None:
    """Log and return who attacks: a captive's gang, the challenger, or else one drawn by lot."""
    state = week.state
    candidates = [gang for gang in ids if gang != state.holder_of(stake)]
    if challenge := next((c for c in between if c.stake == stake), None):
        candidates = [challenge.by]
        if first := challenges.ahead_of(state, challenge):
            rule = "C8" if challenge.against in state.overloads else "C6"
            _brief(week, "out-of-turn", rule, challenge.against, stakes=first)
    label += "/attacker" if len(candidates) == len(ids) else f"/attacker/{'.'.join(candidates)}"
    captive = state.captives.get(stake)
    attacker = captive.gang if captive else week.rolls.lot(label, candidates, "", "M36")
    _brief(week, "attacker" if attacker else "attacker-pending", "M36", attacker or "")
    return attacker


def _without_challenge(week: Week, ids: Sequence[str], drawn: str | None) -> None:
    """Log what two gangs may stake by agreement (C3). A landless gang always attacks."""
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
        sides = rules.recruits.hunter_profiles
        if profile := week.rolls.throw(f"{label}/profile", 1, sides, gang.id, "M38"):
            _brief(week, "favour-hunter", "M38", gang.id, profile=profile[0])


ENTRY = Prebattle
