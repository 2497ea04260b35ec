"""A gang's page: what it must enter and play, what it may challenge for, and its forms."""

from collections import defaultdict
from typing import Any, NamedTuple

from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import NOWHERE, CampaignError, Problem, message
from turnkeeper.operations.past import ClosedTurn
from turnkeeper.underhive.entries.challenge import check_issue
from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.model.stakes import UNEXPLORED
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.operations.figures import gang_figures
from turnkeeper.underhive.play import fighters
from turnkeeper.underhive.play.queues import blocked_gangs
from turnkeeper.underhive.play.week import Week
from turnkeeper_cli.common.views.presenter import Page
from turnkeeper_cli.render.blocks import Block, Bullets, Heading, Line, Paragraph, Table, section
from turnkeeper_cli.underhive.views import board, standings
from turnkeeper_cli.underhive.views.events import battle_lines
from turnkeeper_cli.underhive.views.forms import FormOptions
from turnkeeper_cli.underhive.views.statements import assumption, to_enter
from turnkeeper_cli.underhive.views.words import cited, day


class Prospects(NamedTuple):
    """What the rules say to a challenge for each stake that is not the gang's own."""

    allowed: list[str]
    refused: dict[str, Problem]


def gang_page(week: Week, turn: ClosedTurn[State], gang: Gang, blanks: FormOptions) -> Page:
    speaker, state = blanks.speaker, week.state
    say, plays = speaker.say, not gang.left and not state.ended
    earlier = () if week.tallies[gang.id].stated_entered else turn.events
    assumed = assumption([*earlier, *week.journal], gang, speaker)
    enter = [] if gang.left else [*to_enter(turn, state, gang, speaker), *assumed]
    cards = [section(say("page.enter"), enter)]
    values: dict[str, Any] = {
        "about": _about(gang, speaker),
        "stats": [(say(f"measure.{key}"), n) for key, n in gang_figures(state, gang).items()],
        "forms": None,
    }
    if plays:
        found = prospects(week, gang)
        cards.insert(0, _duties(week, gang, speaker))
        values["prospects"] = _prospect_blocks(week, gang, found, speaker)
        values["forms"] = blanks.values(gang, found.allowed)
    blocks = [
        *section(say("page.battles"), battle_lines(week.journal, speaker, gang.id)),
        *section(say("page.holdings"), _holdings(state, gang, speaker)),
        *_fighters(week, gang, speaker),
    ]
    values["cards"] = [card for card in cards if card]
    title = speaker.name("gang", gang.id)
    return Page(f"gang-{gang.id}", title, blocks, "underhive/gang.html", values)


def prospects(week: Week, gang: Gang) -> Prospects:
    state, found = week.state, Prospects([], {})
    lands = sorted(state.territories.values(), key=lambda land: (land.holder, land.id))
    for stake in (
        *(id_ for id_, captive in sorted(state.captives.items()) if captive.gang == gang.id),
        UNEXPLORED,
        *(land.id for land in lands if land.type and land.holder != gang.id),
    ):
        try:
            check_issue(week, gang, stake, NOWHERE)
        except CampaignError as error:
            found.refused[stake] = error.problems[0]
        else:
            found.allowed.append(stake)
    return found


def _about(gang: Gang, speaker: Speaker) -> str:
    say = speaker.say
    parts = [say("report.joined", house=gang.house, player=gang.player, week=gang.joined)]
    if gang.heir_of:
        parts.append(say("report.heir", gang=gang.heir_of))
    if gang.left:
        parts.append(say("report.triumph" if gang.triumph else "report.left", week=gang.left))
    return " ".join(parts)


def _duties(week: Week, gang: Gang, speaker: Speaker) -> list[Block]:
    say, state = speaker.say, week.state
    notes = board.queue_notes(week, gang, speaker)
    claims = [
        Line(say("page.claim", stake=stake, n=n))
        for stake, line in state.claims().items()
        for n, claim in enumerate(line, 1)
        if claim.by == gang.id
    ]
    warnings = [
        *([Line(" ".join(notes), tone="warn")] if notes else []),
        *board.report_lines(week, speaker, gang.id),
        *(line._replace(lead="") for line in board.threats(week, [gang], speaker)),
    ]
    return [
        Heading(say("page.must-play")),
        Bullets(board.queue_lines(week, gang, speaker) or [say("page.no-queue")]),
        *(Paragraph(line._replace(text=_capital(line.text))) for line in warnings),
        *section(say("board.issued"), [*board.issued_lines(week, gang.id, speaker), *claims], 3),
    ]


def _prospect_blocks(week: Week, gang: Gang, found: Prospects, speaker: Speaker) -> list[Block]:
    say, state, tally = speaker.say, week.state, week.tallies[gang.id]
    allowed, refused = defaultdict(list), defaultdict(list)
    for stake in found.allowed:
        allowed[state.holder_of(stake)].append(stake)
    for stake, problem in found.refused.items():
        refused[_why_not(week, problem, speaker)].append(stake)
    neutral = allowed.pop("", [])
    lines = [Line(_stakes(state, neutral, speaker), say("page.neutral"))] if neutral else []
    lines += [
        Line(_stakes(state, stakes, speaker), speaker.name("gang", holder) + ":")
        for holder, stakes in allowed.items()
    ]
    blocks: list[Block] = [Paragraph(say("page.slots", free=tally.free, slots=tally.slots))]
    blocks += section(say("page.may"), lines, 3)
    if neutral and gang.id in blocked_gangs(state):
        blocks.append(Paragraph(Line(cited(say("page.blocked"), "C7"), tone="warn")))
    closed = [
        Line(_stakes(state, stakes, speaker), under=[Line(why, tone="quiet")])
        for why, stakes in refused.items()
    ]
    return blocks + section(say("page.may-not"), closed, 3)


def _stakes(state: State, stakes: list[str], speaker: Speaker) -> str:
    return ", ".join(
        speaker.say(
            "page.rescue" if stake in state.captives else "board.stakes", stake=stake, stakes=stake
        )
        for stake in stakes
    )


def _why_not(week: Week, problem: Problem, speaker: Speaker) -> str:
    """A refusal as it is told to a player, who needs the day and no command."""
    key = f"why-not.{problem.code.partition('.')[2]}"
    if not speaker.has(key):
        return _capital(message(problem, speaker)) + "."
    return speaker.say(key, **{**problem.facts, "date": day(speaker, week.next_opens)})


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _holdings(state: State, gang: Gang, speaker: Speaker) -> list[Line]:
    lands = [] if gang.left else state.holdings(gang.id)
    captives = (id_ for id_, c in sorted(state.captives.items()) if gang.id in (c.gang, c.holder))
    return [
        *(standings.boon_line(land, state.boon(land), speaker) for land in lands),
        *(standings.captive_line(state, id_, speaker) for id_ in captives),
    ]


def _fighters(week: Week, gang: Gang, speaker: Speaker) -> list[Block]:
    say = speaker.say
    free = {id(fighter) for fighter in fighters.free_fighters(week, gang)}
    able = {id(fighter) for fighter in fighters.able(gang, fighters.free_fighters(week, gang))}
    rows: list[list[Line | str | int]] = []
    for fighter in gang.fighters:
        if fighter.status == "dead":
            status = Line(say("word.dead"), tone="quiet")
        elif id(fighter) not in free:
            status = Line(say("page.captive"), tone="bad")
        elif fighter.status == "recovery":
            status = Line(say("word.recovery"), tone="warn")
        elif id(fighter) not in able:
            status = Line(say("page.sick"), tone="warn")
        else:
            status = Line(say("page.maimed" if fighter.maimed else "word.alive"))
        rows.append([Line(say(f"word.{fighter.role}").lower(), fighter.name), fighter.cost, status])
    head = [say(f"column.{key}") for key in ("fighter", "cost", "status")]
    return [Heading(say("report.fighters")), Table(head, rows)] if rows else []
