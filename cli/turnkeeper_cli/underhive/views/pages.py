"""The site's own pages. They show the open week with its entries applied."""

from turnkeeper.core.messages import Speaker
from turnkeeper.operations import Folder
from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.model.stakes import Territory
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.operations.figures import gang_figures
from turnkeeper.underhive.operations.weeks import sound_week
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.rules.rulebook import Boon
from turnkeeper_cli.common.views.presenter import Page
from turnkeeper_cli.render.blocks import Block, Bullets, Heading, Line, Table, section
from turnkeeper_cli.underhive.views import board, lookup, standings
from turnkeeper_cli.underhive.views.words import fighter_news, names_of


def pages(folder: Folder, speaker: Speaker) -> list[Page]:
    week = sound_week(folder)
    state, speaker = week.state, speaker.knowing(names_of(week.state))
    say = speaker.say
    return [
        Page("index", say("report.standings"), _index(week, speaker)),
        Page("board", say("change.challenges"), board.board(week, speaker)),
        Page("territories", say("report.territories"), _territories(state, speaker)),
        Page(
            "rules",
            say("lookup.title"),
            lookup.rule_blocks(state.rules, speaker),
            articles=lookup.searchables(state.rules, speaker),
        ),
        *(
            Page(f"gang-{id_}", speaker.name("gang", id_), _gang(week, gang, speaker))
            for id_, gang in sorted(state.gangs.items())
        ),
    ]


def _index(week: Week, speaker: Speaker) -> list[Block]:
    state = week.state
    dates = board.week_dates(state, week.number, speaker)
    gone = [standings.gang_link(speaker, id_) for id_, g in sorted(state.gangs.items()) if g.left]
    return [
        Heading(speaker.say("report.title", name=state.name, number=week.number, dates=dates), 1),
        *board.event_paragraph(state, speaker),
        standings.standings_table(state, speaker, linked=True),
        *section(speaker.say("report.former"), gone),
    ]


def _territories(state: State, speaker: Speaker) -> list[Block]:
    say = speaker.say
    neutral = [
        _boon_line(land, state.rules.territories[land.type].basic, speaker)
        for _, land in sorted(state.territories.items())
        if not land.holder
    ]
    held = [
        standings.gang_link(speaker, gang.id)._replace(
            under=[_boon_line(land, state.boon(land), speaker) for land in lands]
        )
        for _, gang in state.standings()
        if (lands := state.land_of(gang.id))
    ]
    captives = [standings.captive_line(state, id_, speaker) for id_ in sorted(state.captives)]
    unexplored = say("board.unexplored-left", count=state.unexplored)
    return [
        Bullets(held),
        *section(say("board.claims"), [*neutral, unexplored]),
        *section(say("report.captives"), captives),
    ]


def _boon_line(land: Territory, boon: Boon, speaker: Speaker) -> Line:
    return Line(lookup.boon_text(boon, speaker), speaker.name("stake", land.id) + ".")


def _gang(week: Week, gang: Gang, speaker: Speaker) -> list[Block]:
    say, state = speaker.say, week.state
    facts = [Line(say("report.joined", house=gang.house, player=gang.player, week=gang.joined))]
    if gang.heir_of:
        facts.append(Line(say("report.heir", gang=gang.heir_of), link=f"gang-{gang.heir_of}.html"))
    if gang.left:
        facts.append(Line(say("report.triumph" if gang.triumph else "report.left", week=gang.left)))
    facts.append(Line(say("report.figures", **gang_figures(state, gang))))
    fighters: list[list[str | int]] = [
        [f.name, say(f"word.{f.role}"), f.cost, say(f"word.{f.status}")] for f in gang.fighters
    ]
    waiting = [
        Line(
            say("report.lines" if line.first else "report.line", **line._asdict()),
            under=fighter_news(line, speaker),
        )
        for line in gang.unentered
    ]
    return [
        Bullets([*facts, *standings.holdings_lines(state, gang, speaker)]),
        *([] if gang.left else section(say("report.enter").rstrip(":"), waiting)),
        *([] if gang.left else board.board_sections(week, speaker, gang.id, 2)),
        *([Heading(say("report.fighters"))] if fighters else []),
        Table([say(f"column.{key}") for key in ("fighter", "role", "cost", "status")], fighters),
    ]
