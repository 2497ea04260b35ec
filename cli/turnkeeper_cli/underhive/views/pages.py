"""The site's own pages. They show the open week with its entries applied."""

from turnkeeper.core.messages import Speaker, messages
from turnkeeper.operations import Folder
from turnkeeper.operations.past import ClosedTurn, closed_numbers, one_past
from turnkeeper.underhive.model.stakes import Territory
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.operations.weeks import GAME
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.rules.rulebook import Boon
from turnkeeper_cli.common.views.presenter import Page
from turnkeeper_cli.render.blocks import Block, Bullets, Heading, Line, section
from turnkeeper_cli.site.links import Links, Pattern
from turnkeeper_cli.underhive.views import board, lookup, standings
from turnkeeper_cli.underhive.views.events import battle_lines
from turnkeeper_cli.underhive.views.forms import FormOptions
from turnkeeper_cli.underhive.views.gang_page import gang_page
from turnkeeper_cli.underhive.views.words import names_of


def pages(folder: Folder, week: Week, speaker: Speaker) -> list[Page]:
    say, state = speaker.say, week.state
    if closed_numbers(folder):
        turn = one_past(GAME, folder).turn
    else:
        turn = ClosedTurn(week.number - 1, (), week.before, week.before)
    blanks = FormOptions(week, speaker)
    battles = section(say("page.battles"), battle_lines(week.journal, speaker))
    return [
        Page("index", say("report.standings"), _index(week, battles, speaker)),
        Page("board", say("change.challenges"), [*board.board(week, speaker), *battles]),
        Page("territories", say("report.territories"), _territories(state, speaker)),
        Page(
            "rules",
            say("lookup.title"),
            lookup.rule_blocks(state.rules, speaker),
            articles=lookup.searchables(state.rules, speaker),
        ),
        *(gang_page(week, turn, gang, blanks) for _, gang in sorted(state.gangs.items())),
    ]


def links(state: State, speaker: Speaker) -> Links:
    speaker, rules = speaker.knowing(names_of(state)), messages("underhive", "rule")
    # A territory that the open week has found is not in this state, so it leads to its rule.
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


def _territories(state: State, speaker: Speaker) -> list[Block]:
    def line(land: Territory, boon: Boon) -> Line:
        return standings.boon_line(land, boon, speaker)._replace(anchor=f"land-{land.id}")

    say = speaker.say
    blocks: list[Block] = []
    for _, gang in state.standings():
        held = [line(land, state.boon(land)) for land in state.land_of(gang.id)]
        blocks += section(speaker.name("gang", gang.id), held, 3)
    neutral = [line(land, state.rules.territories[land.type].basic) for land in state.land_of("")]
    captives = [standings.captive_line(state, id_, speaker) for id_ in sorted(state.captives)]
    return [
        *blocks,
        Heading(say("board.claims")),
        Bullets([*neutral, say("board.unexplored-left", count=state.unexplored)]),
        *section(say("report.captives"), captives),
    ]
