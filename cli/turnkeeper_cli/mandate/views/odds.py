"""`odds`: the chances of a fight, as tables and as JSON."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from turnkeeper.core.messages import Speaker
from turnkeeper.core.names import fold
from turnkeeper.core.problems import CampaignError, Problems, refusal
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.odds.chances import Odds, against_dark, against_line, struck_down
from turnkeeper.mandate.odds.matchups import Matchup, Party
from turnkeeper.mandate.rules.mechanisms import Mechanism
from turnkeeper.mandate.rules.rulebook import DARKEST, Miracle
from turnkeeper.mandate.storage.rules import shipped_rules
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.render import Format
from turnkeeper_cli.render.blocks import Block, Heading, Table

LONGEST_LINE = 12
_DARK = {fold(word) for word in ("dark", "тьма")}
Answer = tuple[list[Block], dict[str, Any]]


class PartyOptions(NamedTuple):
    squads: Sequence[str]
    fatigue: int
    technologies: Sequence[str]
    miracles: Sequence[str]


def show_odds(
    run: Session, one: PartyOptions, other: PartyOptions, city: int, format_: Format
) -> None:
    if len(other.squads) > LONGEST_LINE:
        raise refusal("odds.too-many", most=LONGEST_LINE)
    state = _state(run)
    rules = state.rules if state else shipped_rules()
    problems = Problems()
    run.learn({"item": {id_: item.name for id_, item in rules.items.items()}})
    matchup = Matchup(rules, state, problems)
    in_the_dark = all(fold(text) in _DARK for text in other.squads)
    named = [rules.miracles[id_] for id_ in rules.names["miracle"].matches(one.squads[0])]
    strike = next((m for m in named if m.mechanism in (Mechanism.FLAME, Mechanism.WHIRLWIND)), None)
    attacker = matchup.party(*(one._replace(squads=[]) if strike else one))
    defenders = matchup.party(*(other._replace(squads=[]) if in_the_dark and not strike else other))
    problems.raise_errors()
    if strike:
        blocks, data = _strike(matchup, strike, attacker, defenders, city, run.speaker)
    elif in_the_dark:
        blocks, data = _dark(matchup, attacker, defenders, run.speaker)
    else:
        blocks, data = _line(matchup, attacker, defenders, city, run.speaker)
    problems.raise_errors()
    run.tell(problems)
    if run.as_json:
        run.json({"ok": True, **data})
    else:
        run.show(blocks, format_)


def _state(run: Session) -> State | None:
    """The campaign's state, for its rules and designs, or None outside any campaign."""
    try:
        run.root  # noqa: B018
    except CampaignError:
        if run.has_campaign:  # there are several, or the one named is none
            run.note("odds.standard-rules")
        return None
    state: State = run.game.state(run.folder)
    return state


def _line(matchup: Matchup, one: Party, other: Party, city: int, speaker: Speaker) -> Answer:
    (attacker,) = matchup.combatants(one, other, "attacker", "squad")
    line = matchup.combatants(other, one, "defender", "squad", city)
    odds, say = against_line(matchup.rules, attacker, line), speaker.say
    figures = [str(squad.figures) for squad in line]
    outcomes = ("odds.attacker", "odds.defenders", "odds.nobody")
    chances = zip(outcomes, odds[:3], strict=True)
    rows = [[say(key, count=len(line)), _percent(chance)] for key, chance in chances]
    kills = [[str(count), _percent(chance)] for count, chance in enumerate(odds.kills)]
    blocks: list[Block] = [
        Heading(say("odds.title", attacker=str(attacker.figures), defenders=figures)),
        Table([say("odds.outcome"), say("odds.chance")], rows),
    ]
    if len(line) > 1:
        blocks.append(Heading(say("odds.losses"), 3))
        blocks.append(Table([say("odds.killed"), say("odds.chance")], kills))
    data = {"attacker": str(attacker.figures), "defenders": figures, **_as_json(odds)}
    return blocks, data | {"kills": list(map(float, odds.kills))}


def _dark(matchup: Matchup, one: Party, other: Party, speaker: Speaker) -> Answer:
    (squad,) = matchup.combatants(one, other, "attacker", "dark")
    rows, levels, say = [], [], speaker.say
    for glow in range(-1, DARKEST - 1, -1):
        dark = matchup.dark(one, glow)
        odds = against_dark(matchup.rules, squad, dark)
        rows.append([str(glow), str(dark), *map(_percent, odds[:3])])
        levels.append({"glow": glow, "dark": str(dark), **_as_json(odds)})
    head = [say(f"odds.{key}") for key in ("glow", "dark", "raises", "loses", "both")]
    title = Heading(say("odds.title-dark", attacker=str(squad.figures)))
    return [title, Table(head, rows)], {"attacker": str(squad.figures), "levels": levels}


def _strike(
    matchup: Matchup, miracle: Miracle, one: Party, other: Party, city: int, speaker: Speaker
) -> Answer:
    if not other.kits:
        raise refusal("odds.no-target", item=miracle.id)
    # True Flame shrinks the city before it strikes, and only it meets the walls.
    walls = max(city - miracle.count, 0) if miracle.mechanism == Mechanism.FLAME else 0
    squads = matchup.combatants(other, one, "defender", "strike", walls)
    chances = [(str(squad.figures), struck_down(miracle.value, squad)) for squad in squads]
    head = [speaker.say("odds.squad-column"), speaker.say("odds.is-hit")]
    table = Table(head, [[figures, _percent(chance)] for figures, chance in chances])
    strikes = [{"squad": figures, "hit": float(chance)} for figures, chance in chances]
    return [Heading(speaker.name("item", miracle.id)), table], {"strikes": strikes}


def _percent(chance: Fraction) -> str:
    return f"{float(chance):.3%}"


def _as_json(odds: Odds) -> dict[str, Any]:
    chances = dict(zip(("attacker_wins", "defenders_win", "all_die"), odds[:3], strict=True))
    return {key: float(chance) for key, chance in chances.items()}
