"""The campaign site's own pages for this game."""

from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.phases.scores import standings
from turnkeeper.mandate.preview import preview
from turnkeeper_cli.common.views.presenter import Page
from turnkeeper_cli.mandate.views.maps.page import map_page
from turnkeeper_cli.mandate.views.report import outlook_lines
from turnkeeper_cli.mandate.views.rulebook import articles, entries, rule_blocks
from turnkeeper_cli.mandate.views.score import score_blocks, standings_table
from turnkeeper_cli.mandate.views.status import empire_sheet
from turnkeeper_cli.mandate.views.tree import tree_page
from turnkeeper_cli.render.blocks import Block, Bullets, Heading, Line, section


def pages(state: State, closed: list[int], speaker: Speaker) -> list[Page]:
    say, ranked, outlooks = speaker.say, standings(state), preview(state)
    retired = [
        Line(speaker.name("empire", id_), link=f"empire-{id_}.html")
        for id_ in state.empires
        if id_ not in outlooks
    ]
    index: list[Block] = [
        Heading(
            say("status.title", name=state.name, turn=state.turn, epoch=state.epoch).lstrip(": "), 1
        ),
        standings_table(ranked, speaker, linked=True),
        Bullets(outlook_lines(state, speaker)),
        *score_blocks(state, ranked, speaker)[3:],
        *section(say("status.retired"), retired),
    ]
    rules = entries(state, speaker)
    return [
        Page("index", say("report.standings"), index),
        map_page(closed, speaker),
        tree_page(state, rules, speaker),
        Page(
            "rules",
            say("rulebook.rule"),
            rule_blocks(rules, speaker),
            "mandate/rules.html",
            articles=articles(state, speaker),
        ),
        *(
            Page(
                f"empire-{id_}",
                speaker.name("empire", id_),
                empire_sheet(state, e, outlooks.get(id_), speaker),
            )
            for id_, e in state.empires.items()
        ),
    ]
