"""The site's own pages. They show the open week with its entries applied."""

from itertools import chain

from turnkeeper.core.messages import Speaker, messages
from turnkeeper.operations import Folder
from turnkeeper.operations.past import ClosedTurn, closed_numbers, one_past
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.operations.chronicle import chronicle, journals_of
from turnkeeper.underhive.operations.weeks import GAME
from turnkeeper.underhive.play.week import Week
from turnkeeper_cli.common.views.presenter import Page
from turnkeeper_cli.render.blocks import Block, Heading, section
from turnkeeper_cli.site.links import Links, Pattern
from turnkeeper_cli.underhive.views import board, holdings, lookup, standings
from turnkeeper_cli.underhive.views.chronicle import chronicle_blocks
from turnkeeper_cli.underhive.views.events import battle_lines
from turnkeeper_cli.underhive.views.forms import FormOptions
from turnkeeper_cli.underhive.views.gang_page import gang_page
from turnkeeper_cli.underhive.views.words import captives_in, names_of


def pages(folder: Folder, week: Week, speaker: Speaker) -> list[Page]:
    say, state = speaker.say, week.state
    if closed_numbers(folder):
        turn = one_past(GAME, folder).turn
    else:
        turn = ClosedTurn(week.number - 1, (), week.before, week.before)
    journals = journals_of(folder, week)
    speaker = speaker.knowing(captives_in(chain(*journals.values()))).knowing(names_of(state))
    story, stakes = chronicle(journals, state), {"stakes": holdings.cards(week, speaker)}
    blanks = FormOptions(week, speaker)
    battles = section(say("page.battles"), battle_lines(week.journal, speaker))
    front = _index(week, battles, speaker)
    return [
        Page("index", say("report.standings"), front, "underhive/front.html"),
        Page("board", say("change.challenges"), [*board.board(week, speaker), *battles]),
        Page("territories", say("report.territories"), [], "underhive/territories.html", stakes),
        Page(
            "chronicle",
            say("chronicle.title"),
            chronicle_blocks(story, speaker),
            "underhive/chronicle.html",
        ),
        Page(
            "rules",
            say("lookup.title"),
            lookup.rule_blocks(state.rules, speaker, state),
            "rules.html",
            articles=lookup.searchables(state.rules, speaker, state),
        ),
        *(gang_page(turn, story, gang, blanks) for _, gang in sorted(state.gangs.items())),
    ]


def links(state: State, speaker: Speaker) -> Links:
    speaker, rules = speaker.knowing(names_of(state)), messages("underhive", "rule")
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
    cited = Pattern(r"[MCRS]\d\d?", lambda id_: f"rules.html#{id_}" if id_.lower() in rules else "")
    return Links(lands | names, [cited])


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
