"""The technology tree as a graph for each branch, laid out for the width of a phone."""

from collections.abc import Mapping, Sequence
from textwrap import wrap
from typing import NamedTuple

from turnkeeper.core.messages import Speaker
from turnkeeper.core.text import one_line
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.rules.amounts import FORCES
from turnkeeper.mandate.rules.rulebook import Technology
from turnkeeper_cli.common.views.presenter import Page
from turnkeeper_cli.mandate.views.rulebook import Listing, listing_line
from turnkeeper_cli.render.blocks import Bullets

WIDTH, HEIGHT = 340, 86  # of a graph, and of a node
_PITCH, _GAP, _WIDEST, _ABREAST = 118, 17, 150, 3
_LANE, _MOST_LANES, _LETTER = 6, 6, 7.2


class Node(NamedTuple):
    """A technology's box. `holders` are the colours of the empires that have it."""

    listing: Listing
    lines: list[str]
    classes: list[str]
    holders: list[str]
    x: int
    y: int
    width: int

    @property
    def middle(self) -> int:
        return self.x + self.width // 2


class Arrow(NamedTuple):
    source: str
    target: str
    path: str
    classes: list[str]


class Graph(NamedTuple):
    title: str
    nodes: list[Node]
    arrows: list[Arrow]
    height: int
    details: Bullets


def tree_page(
    state: State, found: Sequence[Listing], colours: Mapping[str, str], speaker: Speaker
) -> Page:
    listed = {entry.id: entry for entry in found if entry.kind == "technology"}
    graphs = (_graph(state, branch, listed, colours, speaker) for branch in range(len(FORCES)))
    values = {
        "graphs": [graph for graph in graphs if graph.nodes],
        "holders": [(speaker.name("empire", id_), colour) for id_, colour in colours.items()],
        "size": (WIDTH, HEIGHT),
    }
    return Page("technologies", speaker.say("rulebook.technology"), [], "mandate/tree.html", values)


def _graph(
    state: State,
    branch: int,
    listed: Mapping[str, Listing],
    colours: Mapping[str, str],
    speaker: Speaker,
) -> Graph:
    technologies = state.rules.technologies
    own = [tech for tech in technologies.values() if tech.branch == branch]
    needs = [(id_, tech) for tech in own for id_ in (*tech.requires_all, *tech.requires_any)]
    rows = _rows(own, list(dict.fromkeys(i for i, _ in needs if technologies[i].branch != branch)))
    places = {id_: (y, x) for y, row in enumerate(rows) for x, id_ in enumerate(row)}
    far = [(id_, tech.id) for id_, tech in needs if not _are_near(places[id_], places[tech.id])]
    room, nodes = WIDTH - _LANE * min(len(far), _MOST_LANES), {}
    for id_, (y, x) in places.items():
        tech, count = technologies[id_], len(rows[y])
        width = min((room - 4 - _GAP * (count - 1)) // count, _WIDEST)
        left = (room - count * width - _GAP * (count - 1)) // 2 + x * (width + _GAP)
        name = one_line(tech.name.spoken(speaker.language))
        lines = wrap(name, int(width / _LETTER), max_lines=2, placeholder="…")
        classes = list(listed[id_].status)
        classes += ["pivotal"] if tech.group else []
        classes += ["foreign"] if tech.branch != branch else []
        holders = [c for e, c in colours.items() if id_ in state.empires[e].technologies]
        nodes[id_] = Node(listed[id_], lines, classes, holders, left, 14 + y * _PITCH, width)
    arrows = []
    for id_, tech in needs:
        source, target = nodes[id_], nodes[tech.id]
        if (id_, tech.id) in far:
            path = _around(source, target, room + _LANE * (far.index((id_, tech.id)) % _MOST_LANES))
        else:
            path = _straight(source, target)
        classes = ["any"] if id_ in tech.requires_any and len(tech.requires_any) > 1 else []
        classes += ["closed"] if "closed" in source.classes + target.classes else []
        arrows.append(Arrow(id_, tech.id, path, classes))
    details = Bullets([listing_line(listed[tech.id], speaker) for tech in own])
    title = speaker.say(f"word.force-{FORCES[branch]}")
    return Graph(title, list(nodes.values()), arrows, len(rows) * _PITCH, details)


def _rows(own: Sequence[Technology], foreign: list[str]) -> list[list[str]]:
    """Puts each technology in the first row where it could be researched, below the `foreign`."""
    tiers, done, waiting = [foreign], set(foreign), list(own)
    while waiting:
        ready = [tech for tech in waiting if _is_ready(tech, done)] or waiting
        tiers.append([tech.id for tech in ready])
        done.update(tiers[-1])
        waiting = [tech for tech in waiting if tech.id not in done]
    return [tier[n : n + _ABREAST] for tier in tiers for n in range(0, len(tier), _ABREAST)]


def _is_ready(tech: Technology, done: set[str]) -> bool:
    has_one = not tech.requires_any or not done.isdisjoint(tech.requires_any)
    return has_one and done.issuperset(tech.requires_all)


def _are_near(source: tuple[int, int], target: tuple[int, int]) -> bool:
    """Whether a straight arrow would cross no other node."""
    down, across = target[0] - source[0], abs(target[1] - source[1])
    return down == 1 or (down == 0 and across == 1)


def _straight(source: Node, target: Node) -> str:
    if source.y != target.y:
        lean = (target.middle - source.middle) // 4
        return f"M{source.middle + lean} {source.y + HEIGHT}L{target.middle - lean} {target.y - 1}"
    # Two neighbours may each lead to the other, so the two ways lie apart.
    if source.x < target.x:
        return f"M{source.x + source.width} {source.y + 32}H{target.x - 1}"
    return f"M{source.x} {source.y + 54}H{target.x + target.width + 1}"


def _around(source: Node, target: Node, lane: int) -> str:
    """The path of an arrow that goes out to a lane at the side, and back in from above."""
    start, end = source.x + source.width - 12, target.x + target.width - 12
    return f"M{start} {source.y + HEIGHT}v7H{lane + 3}V{target.y - 12}H{end}v11"
