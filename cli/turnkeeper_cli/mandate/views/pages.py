"""The campaign site's own pages for this game."""

from collections.abc import Mapping
from itertools import pairwise
from urllib.parse import quote

from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.operations.outlooks import look_ahead
from turnkeeper.mandate.phases.scores import standings
from turnkeeper.mandate.preview import Outlook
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
from turnkeeper_cli.mandate.views.status import empire_sheet
from turnkeeper_cli.mandate.views.tree import tree_page
from turnkeeper_cli.render.blocks import Block, Bullets, Fold, Heading, Line, Paragraph, section


def pages(folder: Folder, state: State, speaker: Speaker) -> list[Page]:
    say, (gm, outlooks) = speaker.say, look_ahead(folder, state)
    rules = entries(state, speaker)
    return [
        _front_page(state, outlooks, speaker),
        order_page(state, gm, speaker),
        map_page(closed_numbers(folder), speaker),
        tree_page(state, rules, speaker),
        Page(
            "rules",
            say("rulebook.rule"),
            rule_blocks(sorted(rules, key=lambda entry: entry.kind != "rule"), speaker),
            "rules.html",
            articles=articles(state, speaker),
        ),
        *(_empire_page(state, id_, outlooks.get(id_), speaker) for id_ in state.empires),
    ]


def _front_page(state: State, outlooks: Mapping[str, Outlook], speaker: Speaker) -> Page:
    say, ranked, scene = speaker.say, standings(state), scene_of(state, speaker)
    title = say("status.title", name=state.name, turn=state.turn, epoch=state.epoch).lstrip(": ")
    pools = {id_: outlook.pool for id_, outlook in outlooks.items()}
    scores = score_blocks(state, ranked, speaker)[3:]
    retired = [
        Line(speaker.name("empire", id_), link=f"empire-{id_}.html")
        for id_ in state.empires
        if id_ not in outlooks
    ]
    blocks: list[Block] = [
        Heading(title, 1),
        Heading(say("report.standings")),
        standings_table(ranked, speaker, linked=True, pools=pools),
        Paragraph(Line(say("report.figures", number=state.turn), tone="quiet")),
        Bullets(outlook_lines(state, speaker)),
        *(Fold(h.text, [body]) for h, body in pairwise(scores) if isinstance(h, Heading)),
        *section(say("status.retired"), retired),
    ]
    values = {"terrain": terrain_file(Picture(scene, bare=True))[0]}
    return Page("index", say("report.standings"), blocks, "mandate/front.html", values)


def _empire_page(state: State, id_: str, outlook: Outlook | None, speaker: Speaker) -> Page:
    blocks = empire_sheet(state, state.empires[id_], outlook, speaker)
    if outlook:
        write = Line(speaker.say("order_page.write"), link=f"orders.html?empire={quote(id_)}")
        blocks.insert(1, Paragraph(write))
    return Page(f"empire-{id_}", speaker.name("empire", id_), blocks)
