"""Underhive's own part of the site. It shows the open week with its entries applied."""

from itertools import chain

from turnkeeper.core.messages import Speaker, messages
from turnkeeper.operations import Folder
from turnkeeper.operations.past import ClosedTurn, closed_numbers, closed_turn
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.operations.chronicle import chronicle, journals_of
from turnkeeper.underhive.operations.weeks import GAME, sound_week
from turnkeeper.underhive.play.week import Week
from turnkeeper_cli.common.views.presenter import Page, Site
from turnkeeper_cli.render.blocks import Block, Heading, section
from turnkeeper_cli.render.html import static
from turnkeeper_cli.site.links import Links
from turnkeeper_cli.underhive.views import board, holdings, lookup, standings
from turnkeeper_cli.underhive.views.chronicle import chronicle_blocks
from turnkeeper_cli.underhive.views.digest import due
from turnkeeper_cli.underhive.views.events import battle_lines
from turnkeeper_cli.underhive.views.forms import FormOptions
from turnkeeper_cli.underhive.views.gang_page import gang_page
from turnkeeper_cli.underhive.views.meeting import Meetings
from turnkeeper_cli.underhive.views.picture import gang_emblems, holdings_file
from turnkeeper_cli.underhive.views.words import captives_in, knowing_week, names_of


def site(folder: Folder, speaker: Speaker) -> Site[State]:
    week = sound_week(folder)
    speaker = knowing_week(speaker, week)
    files: dict[str, str | bytes] = {"forms.js": static("underhive/forms.js")}
    files |= holdings_file(folder, week, speaker)
    pages = _pages(folder, week, speaker)
    emblems = gang_emblems(week.state)
    return Site(week.state, speaker, emblems, due(week, speaker), pages, files, _links)


def _pages(folder: Folder, week: Week, speaker: Speaker) -> list[Page]:
    say, state = speaker.say, week.state
    if closed_numbers(folder):
        turn = closed_turn(GAME, folder)
    else:
        turn = ClosedTurn(week.number - 1, (), week.before, week.before)
    journals = journals_of(folder, week)
    speaker = speaker.knowing(captives_in(chain(*journals.values()))).knowing(names_of(state))
    story = chronicle(journals, state)
    forms, meetings = FormOptions(week, speaker), Meetings(week, speaker)
    battles = section(say("page.battles"), battle_lines(week.journal, speaker))
    front = _index(week, battles, speaker)
    stakes = {"stakes": holdings.cards(week, speaker)}
    history = chronicle_blocks(story, speaker)
    rules = lookup.rule_blocks(state.rules, speaker, state)
    articles = lookup.searchables(state.rules, speaker, state)
    return [
        Page("index", say("report.standings"), front, "underhive/front.html"),
        Page("board", say("change.challenges"), [*board.board_blocks(week, speaker), *battles]),
        Page("territories", say("report.territories"), [], "underhive/territories.html", stakes),
        Page("chronicle", say("chronicle.title"), history, "underhive/chronicle.html"),
        Page("rules", say("lookup.title"), rules, "rules.html", articles=articles),
        *(gang_page(turn, story, gang, forms, meetings) for _, gang in sorted(state.gangs.items())),
    ]


def _links(state: State, speaker: Speaker) -> Links:
    speaker = speaker.knowing(names_of(state))
    rules = {id_.upper(): f"rules.html#{id_.upper()}" for id_ in messages("underhive", "rule")}
    # A territory that is not in this state leads to its rule.
    lands = {
        speaker.name("territory-type", id_): f"rules.html#territories-{id_}"
        for id_ in state.rules.territories
    } | {
        speaker.name("stake", id_): f"territories.html#land-{id_}"
        for id_, land in state.territories.items()
        if land.type
    }
    # An heir may have the name of the gang before it, and then the name means the heir.
    gangs = sorted(state.gangs.values(), key=lambda gang: not gang.left)
    names = {speaker.name("gang", gang.id): f"gang-{gang.id}.html" for gang in gangs}
    return Links(rules | lands | names)


def _index(week: Week, battles: list[Block], speaker: Speaker) -> list[Block]:
    say, state = speaker.say, week.state
    dates = board.week_dates(state, week.number, speaker)
    gone = [standings.gang_link(speaker, id_) for id_, g in sorted(state.gangs.items()) if g.left]
    title = (
        say("report.final") if state.ended else say("report.next", number=week.number, dates=dates)
    )
    return [
        Heading(title, 1),
        *board.event_paragraph(state, speaker),
        Heading(say("report.standings")),
        standings.standings_table(state, speaker, linked=True),
        *battles,
        *section(say("report.former"), gone),
    ]
