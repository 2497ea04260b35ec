"""Key races, finished technologies, reveals, discounts, and projects that lapse."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from turnkeeper.mandate import events
from turnkeeper.mandate.model.effects import holds_for
from turnkeeper.mandate.model.empires import LastingEffect, Project
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.model.tree import Tree
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders import order_for
from turnkeeper.mandate.play.fights import fates
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.amounts import dealt
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import Effect
from turnkeeper.mandate.rules.mechanisms import Mechanism
from turnkeeper.mandate.rules.rulebook import Technology

_LAST_TURN = 99_999


def finish_research(turn: Turn) -> None:
    learned = {id_: list(side.works.researched) for id_, side in turn.sides.items()}
    for group, keys in turn.rules.groups.items():
        votes = {id_: key for id_, own in learned.items() for key in own if key in keys}
        if votes and not turn.dawn.tree.winner(group):
            winner = _race(turn, group, votes)
            for id_, key in votes.items():
                learned[id_][learned[id_].index(key)] = winner
    for id_, technologies in learned.items():
        turn.sides[id_].empire.technologies += tuple(technologies)
        for technology in technologies:
            turn.log(events.LEARNED, id_, "delay", item=technology)
    tree = Tree(turn.state)
    unseal(turn.state, tree.revealed, turn.dawn.inputs.secrets)
    turn.rules = turn.state.rules
    for technology in tree.revealed:
        if technology not in turn.dawn.tree.revealed:
            turn.log(events.REVEALED, "", "reveal", item=technology)
    _start_effects(turn, learned)
    _discount(turn, tree)


def unseal(
    state: State,
    revealed: Iterable[str],
    secrets: Mapping[str, Technology | None],
) -> list[str]:
    """Bring the GM's secret text of revealed technologies into the rules. Gives their ids."""
    known = state.rules.technologies
    found = {id_: tech for id_ in revealed if (tech := secrets.get(id_)) and not known[id_].written}
    if found:
        state.rules = replace(state.rules, technologies={**known, **found})
    return list(found)


def bestow(turn: Turn, id_: str, effect: Effect, city: str = "", source_ru: str = "") -> None:
    """Give an empire an effect from next turn: once, for its duration, or for good."""
    empire = turn.empire(id_)
    if effect.type.form.once and not holds_for(turn.state, empire, effect):
        return
    if effect.type == EffectType.GRANT:
        empire.windfall = empire.windfall.plus(effect.amount).plus(dealt(effect.value))
    elif effect.type == EffectType.VICTORY_POINTS:
        empire.victory_points += effect.value
    elif not city or city in empire.cities:
        until = min(turn.number + effect.duration, _LAST_TURN) if effect.duration > 0 else 0
        empire.effects += (
            LastingEffect(effect._replace(duration=0, scope="holder"), city, until, source_ru),
        )


def _race(turn: Turn, group: str, votes: dict[str, str]) -> str:
    count = Counter(votes.values())
    leaders = sorted(key for key in count if count[key] == max(count.values()))
    label = f"key/{group}"
    named = [
        s for s in fates(turn, turn.magic.spells.get(Mechanism.FATE, [])) if s.cast.key in leaders
    ]
    if len(leaders) > 1 and named and label not in turn.dice.overrides:
        winner, named[0].uses = named[0].cast.key, 1
        turn.log(
            events.FATE, named[0].caster.id, "miracles", **named[0].named, label=label, value=winner
        )
    else:
        winner = turn.dice.pick(label, leaders, rule="keys")
    closed = [key for key in turn.rules.groups[group] if key != winner]
    turn.log(events.KEY, "", "keys", item=winner, closed=closed, votes=dict(sorted(votes.items())))
    return winner


def _start_effects(turn: Turn, learned: dict[str, list[str]]) -> None:
    """One-off and timed effects of what was finished. A technology gives to everyone only once."""
    shared = set(turn.dawn.tree.holders)
    for id_ in sorted(learned):
        for source, city in [(tech, "") for tech in learned[id_]] + turn.sides[id_].works.completed:
            for effect in turn.rules.items[source].effects:
                if not effect.standing and effect.scope == "holder":
                    bestow(turn, id_, effect, city)
                elif not effect.standing and source not in shared:
                    for other in turn.sides:
                        bestow(turn, other, effect)
            if source in turn.rules.technologies:
                shared.add(source)


def _discount(turn: Turn, tree: Tree) -> None:
    since = {}
    for id_ in filter(tree.is_discounted, turn.rules.technologies):
        running = turn.dawn.tree.is_discounted(id_)
        since[id_] = (
            turn.state.discounted_since.get(id_, turn.number) if running else turn.number + 1
        )
        if not running:
            turn.log(events.DISCOUNTED, "", "discount", item=id_)
    turn.state.discounted_since = since


def settle_projects(turn: Turn) -> None:
    tree = Tree(turn.state)
    for side in turn.sides.values():
        kept = []
        for project in side.works.projects.values():
            if cause := _void(turn, side, project, tree):
                subject = order_for(project, "token").subject(side.id, turn.name)
                turn.log(
                    events.LAPSED,
                    side.id,
                    "projects",
                    order=subject,
                    cause=cause,
                    paid=str(project.paid),
                )
            else:
                kept.append(project)
        side.empire.projects = tuple(kept)


def _void(turn: Turn, side: Side, project: Project, tree: Tree) -> str:
    empire = side.empire
    if project.verb == Verb.RESEARCH:
        if project.what in empire.technologies:
            return "held"
        if tree.closed_by(turn.rules.technologies[project.what]):
            return "closed"
    if project.city and project.city not in empire.cities:
        return "site"
    if project.at is not None:
        site = turn.sites.get(project.at)
        inner = site and site.is_city and site.city == project.city
        built_over = site and not inner and (project.verb == Verb.BUILD or site.city)
        if turn.map.owners[project.at] != side.id or built_over:
            return "site"
    return "" if project.key in side.works.fed else "unfed"
