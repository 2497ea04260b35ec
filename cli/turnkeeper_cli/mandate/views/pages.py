"""The campaign site's own pages for this game."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.model.empires import Empire
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.operations.outlooks import look_ahead
from turnkeeper.mandate.phases.scores import Standing, standings
from turnkeeper.mandate.preview import Outlook
from turnkeeper.mandate.rules.amounts import FORCES
from turnkeeper.operations import Folder
from turnkeeper.operations.past import closed_numbers
from turnkeeper_cli.common.views.presenter import Page
from turnkeeper_cli.mandate.views.maps.page import map_page, terrain_file
from turnkeeper_cli.mandate.views.maps.picture import Picture
from turnkeeper_cli.mandate.views.maps.scene import scene_of
from turnkeeper_cli.mandate.views.order_page.page import order_page
from turnkeeper_cli.mandate.views.prospects import outlook_lines
from turnkeeper_cli.mandate.views.rulebook import articles, entries, rule_blocks
from turnkeeper_cli.mandate.views.score import score_blocks, standings_table
from turnkeeper_cli.mandate.views.status import about, empire_sections
from turnkeeper_cli.mandate.views.tree import tree_page
from turnkeeper_cli.render.blocks import Block, Bullets, Fold, Heading, Line, section

_STATS = ("population", "territory", "technologies", "faith")


def pages(folder: Folder, state: State, speaker: Speaker) -> list[Page]:
    say, (gm, outlooks) = speaker.say, look_ahead(folder, state)
    rules, ranked = entries(state, speaker), standings(state)
    return [
        _front_page(state, outlooks, ranked, speaker),
        order_page(state, gm, speaker),
        map_page(closed_numbers(folder), speaker),
        tree_page(state, rules, speaker),
        Page(
            "rules",
            say("rulebook.rule"),
            rule_blocks(
                sorted(rules, key=lambda entry: entry.kind != "rule"), speaker, for_files=False
            ),
            "rules.html",
            articles=articles(state, speaker),
        ),
        *(
            _empire_page(state, empire, outlooks.get(id_), ranked, speaker)
            for id_, empire in state.empires.items()
        ),
    ]


def _front_page(
    state: State, outlooks: Mapping[str, Outlook], ranked: Sequence[Standing], speaker: Speaker
) -> Page:
    say, scene = speaker.say, scene_of(state, speaker)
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
    say, stats = speaker.say, []
    for standing in (one for one in ranked if one.empire == empire.id):
        stats = [
            (say("status.place"), standing.place),
            (say("word.column-points"), standing.points),
        ]
        stats += [(say(f"measure.{key}"), standing.measures[key]) for key in _STATS]
    values = {
        "id": empire.id,
        "turn": state.turn,
        "about": " ".join(about(empire, speaker)),
        "stats": stats,
        "pool": list(zip(FORCES, outlook.pool, strict=True)) if outlook else [],
    }
    blocks = empire_sections(state, empire, outlook, speaker)
    title = speaker.name("empire", empire.id)
    return Page(f"empire-{empire.id}", title, blocks, "mandate/empire.html", values)
