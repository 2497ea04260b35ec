"""A state as plain data, file by file. None stands for what is absent or the default."""

from collections import Counter
from typing import Any

from turnkeeper.underhive.model.battles import WaitingBattle, WaitingReport
from turnkeeper.underhive.model.gangs import Fighter, Gang, Unentered
from turnkeeper.underhive.model.stakes import Captive, Challenge, Played, Territory
from turnkeeper.underhive.model.state import State

Dump = dict[str, Any]


def dump_state(state: State) -> dict[str, Dump]:
    return {
        "campaign.yaml": {
            "week": state.week,
            **_given(event=state.event, pause=_pause(state), ended=state.ended),
        },
        "territories.yaml": {
            "unexplored": state.unexplored,
            "drawn": list(state.drawn),
            "territories": {id_: _territory(land) for id_, land in state.territories.items()},
        },
        "challenges.yaml": {
            "challenges": [_challenge(challenge) for challenge in state.challenges],
            "overloads": {gang: count for gang, count in state.overloads.items() if count} or None,
            **_given(
                played=[_played(played) for played in state.played],
                waiting=[_unfinished(battle) for battle in state.waiting],
                announced=dict(state.announced),
                bounties=[kill._asdict() | {"gangs": list(kill.gangs)} for kill in state.bounties],
            ),
        },
        "captives.yaml": {"captives": {id_: _captive(c) for id_, c in state.captives.items()}},
        **{f"gangs/{id_}.yaml": _gang(gang) for id_, gang in state.gangs.items()},
    }


def _given(**values: Any) -> Dump:
    return {key: value or None for key, value in values.items()}


def _pause(state: State) -> Dump | None:
    if not state.paused_until:
        return None
    return {"until": state.paused_until, "income": None if state.pause_pays else False}


def _played(played: Played) -> Dump:
    game = played.game if played.game > 1 else None
    return _given(date=played.date, gangs=list(played.gangs), game=game)


def _unfinished(battle: WaitingBattle) -> Dump:
    return _played(battle.played) | _given(
        stake=battle.stake,
        winner=battle.winner,
        scenario=battle.scenario,
        missing=list(battle.missing),
        reports={gang: _half(half) for gang, half in battle.halves.items() if any(half)},
    )


def _half(half: WaitingReport) -> Dump:
    return dict(half.tallies) | _given(
        captured=[_given(fighter=fighter, gang=gang) for fighter, gang in half.captured],
        lost=[_given(fighter=fighter, gang=gang) for fighter, gang in half.lost],
        dead=[{"name": fighter.name, "cost": fighter.cost} for fighter in half.dead],
        story=half.story,
    )


def _territory(land: Territory) -> Dump:
    return _given(
        type=land.type,
        name=land.name.en,
        name_ru=land.name.ru,
        holder=land.holder,
        since=land.since,
        former=land.former,
        dice=land.dice,
        suit=land.suit,
    )


def _challenge(challenge: Challenge) -> Dump:
    return _given(
        by=challenge.by,
        against=challenge.against,
        stake=challenge.stake,
        week=challenge.week,
        extended=challenge.extended,
        place=challenge.place,
        waived=challenge.waived,
    )


def _captive(captive: Captive) -> Dump:
    return _given(
        name=captive.name,
        gang=captive.gang,
        holder=captive.holder,
        works=captive.works,
        worked=captive.worked and not captive.works,
        since=captive.since,
        namesake=captive.namesake,
    )


def _gang(gang: Gang) -> Dump:
    return {
        **_given(name=gang.name.en, name_ru=gang.name.ru, aliases=list(gang.aliases)),
        **_given(player=gang.player, house=gang.house),
        **_given(heir_of=gang.heir_of, joined=gang.joined, last_fought=gang.last_fought),
        **_given(left=gang.left, triumph=gang.triumph, excused=list(gang.excused)),
        "rating": gang.rating,
        "wealth": gang.wealth,
        "credits": gang.credits,
        "reputation": gang.reputation,
        **_given(inspired=gang.inspired, entered=gang.entered, reported=gang.reported),
        **_given(unentered=[_line(line) for line in gang.unentered]),
        **_given(sick=list(gang.sick)),
        **_given(yaktribe=gang.yaktribe, roster=gang.roster, older_rosters=[*gang.older_rosters]),
        **_given(fighters=[_fighter(fighter) for fighter in gang.fighters]),
    }


def _line(line: Unentered) -> Dump:
    mishaps = [mishap._asdict() for mishap in line.mishaps]
    recruits = list(line.recruits)
    if line.first:
        recruits = [f"{kind} x{n}" if n > 1 else kind for kind, n in Counter(recruits).items()]
    rest = _given(reputation=line.reputation, recruits=recruits, mishaps=mishaps, boons=line.boons)
    return {"week": line.week, "first": line.first or None, "credits": line.credits, **rest}


def _fighter(fighter: Fighter) -> Dump:
    return _given(**fighter._replace(status=fighter.status.replace("alive", ""))._asdict())
