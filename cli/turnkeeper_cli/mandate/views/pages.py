"""Mandate's own part of the site."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path

from turnkeeper.core.messages import Speaker
from turnkeeper.core.phones import without_phones
from turnkeeper.mandate.model.empires import Empire
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.operations.outlooks import look_ahead
from turnkeeper.mandate.phases.scores import Standing, standings
from turnkeeper.mandate.preview import Outlook
from turnkeeper.mandate.rules.amounts import FORCES
from turnkeeper.mandate.storage.state import load_state
from turnkeeper.operations import Folder
from turnkeeper.operations.past import closed_numbers
from turnkeeper_cli.common.views.presenter import Page, Site
from turnkeeper_cli.mandate.views.links import MandateLinks
from turnkeeper_cli.mandate.views.maps.page import map_page, open_map, terrain_file, turn_maps
from turnkeeper_cli.mandate.views.maps.picture import Picture
from turnkeeper_cli.mandate.views.maps.scene import MapScene, scene_of
from turnkeeper_cli.mandate.views.order_page.page import order_page, order_page_files
from turnkeeper_cli.mandate.views.posts import last_journal
from turnkeeper_cli.mandate.views.prospects import due_lines, outlook_lines
from turnkeeper_cli.mandate.views.rulebook import articles, entries, rule_blocks
from turnkeeper_cli.mandate.views.score import COLUMNS, score_blocks, standings_table
from turnkeeper_cli.mandate.views.status import about, empire_sections
from turnkeeper_cli.mandate.views.tree import tree_page
from turnkeeper_cli.mandate.views.words import state_names
from turnkeeper_cli.render.blocks import Block, Bullets, Fold, Heading, Line, section
from turnkeeper_cli.render.emblems import emblems


def site(folder: Folder, speaker: Speaker, runtime: Path | None) -> Site[State]:
    state = load_state(folder)
    speaker = speaker.knowing(without_phones(state_names(state)))
    gm, outlooks = look_ahead(folder, state)
    scene, ranked, rules = scene_of(state, speaker), standings(state), entries(state, speaker)
    prose_first = sorted(rules, key=lambda entry: entry.kind != "rule")
    rulebook = rule_blocks(prose_first, speaker, for_files=False)
    searched = articles(state, speaker)
    pages = [
        _front_page(scene, outlooks, ranked),
        order_page(state, gm, speaker),
        map_page(closed_numbers(folder), speaker),
        tree_page(state, rules, scene.colours, speaker),
        Page("rules", speaker.say("rulebook.rule"), rulebook, "rules.html", articles=searched),
    ]
    for id_, empire in state.empires.items():
        pages.append(_empire_page(state, empire, outlooks.get(id_), ranked, speaker))
    files = open_map(scene) | order_page_files(state, gm, speaker, runtime)
    due = due_lines(state, gm, last_journal(folder), speaker)
    sides = emblems("mandate", scene.colours)
    return Site(state, speaker, sides, due, pages, files, MandateLinks, turn_maps)


def _front_page(
    scene: MapScene, outlooks: Mapping[str, Outlook], ranked: Sequence[Standing]
) -> Page:
    state, speaker, say = scene.state, scene.speaker, scene.speaker.say
    scores = score_blocks(state, ranked, speaker)[3:]
    retired = [
        Line(speaker.name("empire", id_), link=f"empire-{id_}.html")
        for id_ in state.empires
        if id_ not in outlooks
    ]
    blocks: list[Block] = [
        Heading(say("status.heading", turn=state.turn, epoch=state.epoch), 1),
        Heading(say("report.standings")),
        standings_table(ranked, speaker, linked=True),
        Bullets(outlook_lines(state, speaker)),
        *(Fold(h.text, [body]) for h, body in pairwise(scores) if isinstance(h, Heading)),
        *section(say("status.retired"), retired),
    ]
    values = {"terrain": terrain_file(Picture(scene, bare=True))[0]}
    return Page("index", say("report.standings"), blocks, "mandate/front.html", values)


def _empire_page(
    state: State,
    empire: Empire,
    outlook: Outlook | None,
    ranked: Sequence[Standing],
    speaker: Speaker,
) -> Page:
    say, stats = speaker.say, {}
    for standing in (one for one in ranked if one.empire == empire.id):
        stats = {"status.place": standing.place, "word.column-points": standing.points}
        stats |= {f"measure.{key}": standing.measures[key] for key in COLUMNS}
    values = {
        "id": empire.id,
        "turn": state.turn,
        "about": " ".join(about(empire, speaker)),
        "stats": [(say(key), number) for key, number in stats.items()],
        "pool": list(zip(FORCES, outlook.pool, strict=True)) if outlook else [],
    }
    blocks = empire_sections(state, empire, outlook, speaker)
    title = speaker.name("empire", empire.id)
    return Page(f"empire-{empire.id}", title, blocks, "mandate/empire.html", values)
