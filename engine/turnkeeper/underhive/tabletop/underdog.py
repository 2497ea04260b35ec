"""The weaker gang's bonus experience (M5, M18)."""

from collections.abc import Sequence
from typing import NamedTuple

from turnkeeper.core.dice import Dice, PendingRoll
from turnkeeper.core.messages import Speaker
from turnkeeper.core.names import Names
from turnkeeper.core.problems import NOWHERE, Problems, refusal
from turnkeeper.underhive.model.battles import Lineup
from turnkeeper.underhive.play import battles, fighters
from turnkeeper.underhive.play.gathering import next_game
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.rules.rulebook import Aid, Rules, underdog_aid
from turnkeeper.underhive.tabletop.rolls import loose_dice


class Crew(NamedTuple):
    """Who took the field, by name or by number. With neither, all who could."""

    names: list[str]
    size: int | None
    leader_absent: bool
    unpainted: list[str]


class Handicap(NamedTuple):
    """The weaker gang's aid. `experience` is by fighter, or None while its lot is pending."""

    gang: str | None
    game: int | None
    gap: int
    aid: Aid
    label: str
    experience: dict[str, int] | None
    unpainted: Sequence[str] = ()


def handicap_by_gap(rules: Rules, gap: int, crew: Crew, speaker: Speaker) -> Handicap:
    """The aid for a gap in rating, outside any campaign, dealt with fresh dice."""
    found = Handicap(None, None, gap, underdog_aid(rules, gap), "underdog", {})
    return _dealt(found, _names(None, crew, speaker), crew, loose_dice())


def handicap_between(
    week: Week,
    texts: Sequence[str],
    gap: int | None,
    game: int | None,
    crew: Crew,
    speaker: Speaker,
) -> Handicap:
    """The aid in a game between gangs: by default their last this week, or else their first."""
    gangs = battles.opponents(week, texts, NOWHERE)
    ids = tuple(sorted(gang.id for gang in gangs))
    game = game or max(next_game(week, ids) - 1, 1)
    sides = _going_in(week, ids, game)
    weaker = min(gangs, key=lambda gang: sides[gang.id].rating).id
    if gap is None:
        gap = max(side.rating for side in sides.values()) - sides[weaker].rating
    label = f"underdog/{'.'.join(ids)}/{game}"
    found = Handicap(weaker, game, gap, underdog_aid(week.rules, gap), label, {})
    return _dealt(found, _names(sides[weaker], crew, speaker), crew, loose_dice(week.dice.keys))


def _dealt(found: Handicap, names: list[str], crew: Crew, dice: Dice) -> Handicap:
    """Deals the XP in equal shares, and the rest by lot. The unpainted lose theirs (M18)."""
    if not (names and any(found.aid)):
        return found
    unpainted = _unpainted(names, crew)
    each, rest = divmod(found.aid.spread, len(names))
    try:
        lucky = dice.draw(found.label, names, rest, rule="M5", early=True)
    except PendingRoll:
        return found._replace(experience=None)
    experience = {name: found.aid.flat + each + (name in lucky) for name in names}
    experience |= dict.fromkeys(unpainted, 0)
    return found._replace(experience=experience, unpainted=unpainted)


def _going_in(week: Week, ids: tuple[str, ...], game: int) -> dict[str, Lineup]:
    """Each gang as it went into the game, before its report changed its rating and crew."""
    games = sorted((b for b in week.battles if b.played.gangs == ids), key=lambda b: b.order)
    if game <= len(games) and games[game - 1].sides:
        return games[game - 1].sides
    return {id_: battles.lineup(week, week.state.gangs[id_]) for id_ in ids}


def _names(side: Lineup | None, crew: Crew, speaker: Speaker) -> list[str]:
    """The names of all who took the field, and of the leader even if absent."""
    absent = [speaker.say("word.leader")] * crew.leader_absent
    if crew.size:
        return [speaker.say("word.fighter", number=n) for n in range(1, crew.size + 1)] + absent
    if not (side and side.fighters):
        return _apart(crew.names + absent)
    crewed = [fighters.find(side.fighters, name, NOWHERE) for name in crew.names]
    crewed = list(dict.fromkeys(crewed)) or [
        f for f in side.able if f.role not in ("hanger-on", "hired")
    ]
    leaders = [f for f in side.fighters if f.role == "leader" and f.status != "dead"]
    return _apart([f.name for f in (*crewed, *(f for f in leaders if f not in crewed))])


def _apart(names: list[str]) -> list[str]:
    """The names, with repeated ones numbered."""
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
