"""A state as plain data, file by file. None stands for what is absent or the default."""

from collections import Counter
from typing import Any

from turnkeeper.underhive.model.battles import WaitingBattle, WaitingReport
from turnkeeper.underhive.model.gangs import Fighter, Gang, Unentered
from turnkeeper.underhive.model.reports import FIGURES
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
                waiting=[_waiting(battle) for battle in state.waiting],
                announced=dict(state.announced),
                bounties=[kill._asdict() | {"gangs": list(kill.gangs)} for kill in state.bounties],
            ),
        },
        "captives.yaml": {"captives": {id_: _captive(c) for id_, c in state.captives.items()}},
        **{f"gangs/{id_}.yaml": _gang(gang) for id_, gang in state.gangs.items()},
    }


def _given(**values: Any) -> Dump:
    return {key: value or None for key, value in values.items()}


def _fields(holder: object, *keys: str) -> Dump:
    """These attributes under their own names, with tuples as lists."""
    values = {key: getattr(holder, key) for key in keys}
    return _given(**{key: list(v) if isinstance(v, tuple) else v for key, v in values.items()})


def _pause(state: State) -> Dump | None:
    if not state.paused_until:
        return None
    return {"until": state.paused_until, "income": None if state.pause_pays else False}


def _played(played: Played) -> Dump:
    game = played.game if played.game > 1 else None
    return _given(date=played.date, gangs=list(played.gangs), game=game)


def _waiting(battle: WaitingBattle) -> Dump:
    reports = {gang: _half(half) for gang, half in battle.halves.items() if any(half)}
    said = _fields(battle, "stake", "winner", "scenario", "missing")
    return _played(battle.played) | said | _given(reports=reports)


def _half(half: WaitingReport) -> Dump:
    return dict(half.tallies) | _given(
        captured=[_given(fighter=fighter, gang=gang) for fighter, gang in half.captured],
        lost=[_given(fighter=fighter, gang=gang) for fighter, gang in half.lost],
        dead=[{"name": fighter.name, "cost": fighter.cost} for fighter in half.dead],
        story=half.story,
    )


def _territory(land: Territory) -> Dump:
    named = _given(type=land.type, name=land.name.en, name_ru=land.name.ru)
    return named | _fields(land, "holder", "since", "former", "dice", "suit")


def _challenge(challenge: Challenge) -> Dump:
    return _fields(challenge, "by", "against", "stake", "week", "extended", "place", "waived")


def _captive(captive: Captive) -> Dump:
    data = _fields(captive, "name", "gang", "holder", "works", "worked", "since", "namesake")
    return data | {"worked": None} if captive.works else data


def _gang(gang: Gang) -> Dump:
    return {
        **_given(name=gang.name.en, name_ru=gang.name.ru),
        **_fields(gang, "aliases", "player", "house", "heir_of"),
        **_fields(gang, "joined", "last_fought", "left", "triumph", "excused"),
        **{key: getattr(gang, key) for key in FIGURES},
        **_fields(gang, "inspired", "entered", "reported"),
        **_given(unentered=[_line(line) for line in gang.unentered]),
        **_fields(gang, "sick", "yaktribe", "roster", "older_rosters"),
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
