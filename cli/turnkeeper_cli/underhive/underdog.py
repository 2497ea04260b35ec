"""`underdog`: the weaker gang's bonus experience (M5, M18)."""

from typing import NamedTuple

from turnkeeper.core.dice import PendingRoll
from turnkeeper.core.messages import Speaker
from turnkeeper.core.names import Names
from turnkeeper.core.problems import NOWHERE, Problems, refusal
from turnkeeper.underhive.model.meetings import Lineup
from turnkeeper.underhive.play import battles, fighters
from turnkeeper.underhive.play.meetings import next_game
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.rules.rulebook import underdog_aid
from turnkeeper.underhive.tabletop.calculators import deal_experience
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.underhive import current
from turnkeeper_cli.underhive.tabletop import answer, loose_dice


class Crew(NamedTuple):
    """Who took the field, by name or by number. With neither, all who could."""

    names: list[str]
    size: int | None
    leader_absent: bool
    unpainted: list[str]


def show_underdog(
    run: Session, texts: list[str], gap: int | None, crew: Crew, game: int | None, as_json: bool
) -> None:
    label, weaker, side, week = "underdog", None, None, None
    if texts:
        week = current.sound_week(run)
        gangs = battles.opponents(week, texts, NOWHERE)
        ids = tuple(sorted(gang.id for gang in gangs))
        game = game or max(next_game(week, ids) - 1, 1)
        sides = _going_in(week, ids, game)
        weaker = min(gangs, key=lambda gang: sides[gang.id].rating)
        side = sides[weaker.id]
        gap = max(other.rating for other in sides.values()) - side.rating if gap is None else gap
        label = f"underdog/{'.'.join(ids)}/{game}"
    aid = underdog_aid(week.rules if week else current.rules(run), gap or 0)
    say, names = run.speaker.say, _names(week, side, crew, run.speaker)
    lines = [say("table.underdog", gap=gap, **aid._asdict())]
    if weaker and gap:
        lines[0] = say("table.weaker", gang=weaker.id, number=game, aid=lines[0])
    dealt: dict[str, int] | None = {}
    if names and any(aid):
        unpainted = _unpainted(names, crew)
        try:
            dice = loose_dice(week.dice.keys if week else None)
            dealt = deal_experience(aid, names, unpainted, dice, label)
            lines += [
                say(
                    "table.unpainted" if name in unpainted else "table.experience", name=name, xp=xp
                )
                for name, xp in dealt.items()
            ]
            if not (crew.names or crew.size):
                lines.append(say("table.whole-crew"))
        except PendingRoll:
            dealt = None
            lines.append(say("board.pending", label=label))
    data = {"gang": weaker.id if weaker else None, "gap": gap, "experience": dealt}
    answer(run, as_json, "M5", lines, **data, **aid._asdict())


def _going_in(week: Week, ids: tuple[str, ...], game: int) -> dict[str, Lineup]:
    """Experience is dealt after the game, when its reports may have changed ratings and crews."""
    games = sorted((m for m in week.meetings if m.played.gangs == ids), key=lambda m: m.order)
    if game <= len(games) and games[game - 1].sides:
        return games[game - 1].sides
    return {id_: battles.lineup(week, week.state.gangs[id_]) for id_ in ids}


def _names(week: Week | None, side: Lineup | None, crew: Crew, speaker: Speaker) -> list[str]:
    """All who took the field, and the leader once."""
    absent = [speaker.say("word.leader")] * crew.leader_absent
    if crew.size:
        return [speaker.say("word.fighter", number=n) for n in range(1, crew.size + 1)] + absent
    if not (week and side and side.fighters):
        return _apart(crew.names + absent)
    able = [f for f in side.free if f.status == "alive"]
    crewed = [fighters.find(side.fighters, name, NOWHERE) for name in crew.names]
    crewed = list(dict.fromkeys(crewed)) or [
        f for f in able if f.role not in ("hanger-on", "hired")
    ]
    leaders = [f for f in side.fighters if f.role == "leader" and f.status != "dead"]
    return _apart([f.name for f in (*crewed, *(f for f in leaders if f not in crewed))])


def _apart(names: list[str]) -> list[str]:
    """Namesakes are numbered, so that each is dealt in."""
    return [
        name if name not in names[:n] else f"{name} ({names[:n].count(name) + 1})"
        for n, name in enumerate(names)
    ]


def _unpainted(names: list[str], crew: Crew) -> list[str]:
    if crew.size and crew.unpainted:
        count = crew.unpainted[0]
        if len(crew.unpainted) > 1 or count not in map(str, range(len(names) + 1)):
            raise refusal("table.unpainted-count", most=len(names))
        return names[: int(count)]
    known, problems = Names("fighter", ((name, ()) for name in names)), Problems()
    found = [known.find(text, NOWHERE, problems) or "" for text in crew.unpainted]
    problems.raise_errors()
    return found
