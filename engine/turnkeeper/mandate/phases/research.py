"""Key races, finished technologies, reveals, discounts, and projects that lapse."""

from collections import Counter

from turnkeeper.mandate import events
from turnkeeper.mandate.model.effects import Spot
from turnkeeper.mandate.model.empires import Project
from turnkeeper.mandate.model.tree import Tree
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders import order_for
from turnkeeper.mandate.play.deeds import start_effects
from turnkeeper.mandate.play.discoveries import reveal
from turnkeeper.mandate.play.fights import unused_fates
from turnkeeper.mandate.play.magic import Occasion
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.mechanisms import Mechanism


def finish_research(turn: Turn) -> None:
    learned = {id_: list(side.works.researched) for id_, side in turn.sides.items()}
    for group, keys in turn.rules.groups.items():
        votes = {id_: key for id_, own in learned.items() for key in own if key in keys}
        if votes and not turn.start.tree.winner(group):
            winner = _race(turn, group, votes)
            for id_, key in votes.items():
                learned[id_][learned[id_].index(key)] = winner
    for id_, technologies in learned.items():
        turn.sides[id_].empire.technologies += tuple(technologies)
        for technology in technologies:
            turn.log(events.LEARNED, id_, "delay", item=technology)
    tree = reveal(turn, turn.start.tree.revealed)
    _start_effects(turn, learned)
    _discount(turn, tree)


def _race(turn: Turn, group: str, votes: dict[str, str]) -> str:
    """Returns the key that most empires finished. Predestination or a lot breaks a tie."""
    count = Counter(votes.values())
    leaders = sorted(key for key in count if count[key] == max(count.values()))
    label = f"key/{group}"
    fates = unused_fates(turn, turn.magic.spells.get(Mechanism.FATE, ()))
    named = [spell for spell in fates if spell.cast.key in leaders]
    if len(leaders) > 1 and named and label not in turn.dice.overrides:
        winner = named[0].cast.key
        named[0].uses = 1
        turn.log_spell(events.FATE, named[0], label=label, value=winner)
    else:
        winner = turn.dice.pick(label, leaders, rule="keys")
    closed = [key for key in turn.rules.groups[group] if key != winner]
    turn.log(events.KEY, "", "keys", item=winner, closed=closed, votes=dict(sorted(votes.items())))
    return winner


def _start_effects(turn: Turn, learned: dict[str, list[str]]) -> None:
    """Gives the one-off and timed effects of what was finished. Those for all come once."""
    shared = set(turn.start.tree.holders)
    for id_ in sorted(learned):
        side = turn.sides[id_]
        for source in learned[id_]:
            start_effects(turn, source, Occasion(id_), source not in shared)
            shared.add(source)
        for source, city, at in side.works.completed:
            if not city or city in side.empire.cities:
                spot = Spot(side.empire.cities.get(city), at, source)
                start_effects(turn, source, Occasion(id_, spot), True)


def _discount(turn: Turn, tree: Tree) -> None:
    since = {}
    for id_ in filter(tree.is_discounted, turn.rules.technologies):
        if turn.start.tree.is_discounted(id_):
            since[id_] = turn.state.discounted_since.get(id_, turn.number)
        else:
            since[id_] = turn.number + 1
            turn.log(events.DISCOUNTED, "", "discount", item=id_)
    turn.state.discounted_since = since


def settle_projects(turn: Turn) -> None:
    tree = Tree(turn.state)
    for side in turn.sides.values():
        kept = []
        for project in side.works.projects.values():
            if cause := _cause_of_lapse(turn, side, project, tree):
                order = order_for(project, "token").subject(side.id, turn.name)
                paid = str(project.paid)
                turn.log(events.LAPSED, side.id, "projects", order=order, cause=cause, paid=paid)
            else:
                kept.append(project)
        side.empire.projects = tuple(kept)


def _cause_of_lapse(turn: Turn, side: Side, project: Project, tree: Tree) -> str:
    """Why the project lapses, or "" if it stays."""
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
