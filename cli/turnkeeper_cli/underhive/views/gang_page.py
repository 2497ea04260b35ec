"""A gang's page: what it must enter and play, its forms, what it holds and its story."""

from collections import defaultdict
from typing import Any

from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import NOWHERE, CampaignError, Problem, message
from turnkeeper.operations.past import ClosedTurn
from turnkeeper.underhive.entries.challenge import check_issue
from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.model.stakes import UNEXPLORED
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.operations.chronicle import Chronicle
from turnkeeper.underhive.operations.figures import gang_figures
from turnkeeper.underhive.play.queues import blocked_gangs
from turnkeeper.underhive.play.week import Week
from turnkeeper_cli.common.views.presenter import Page
from turnkeeper_cli.render.blocks import (
    Block,
    Bullets,
    Fold,
    Heading,
    Line,
    Paragraph,
    Row,
    Table,
    capital,
    section,
)
from turnkeeper_cli.underhive.views import board, holdings
from turnkeeper_cli.underhive.views.chronicle import gang_chronicle, record_text
from turnkeeper_cli.underhive.views.fighter_history import condition_line
from turnkeeper_cli.underhive.views.forms import FormOptions
from turnkeeper_cli.underhive.views.meeting import Meetings
from turnkeeper_cli.underhive.views.statements import assumption, to_enter
from turnkeeper_cli.underhive.views.words import cited, day, leaving_text


def gang_page(
    turn: ClosedTurn[State], story: Chronicle, gang: Gang, forms: FormOptions, meetings: Meetings
) -> Page:
    week, state, speaker = forms.week, forms.state, forms.speaker
    say = speaker.say
    earlier = () if week.tallies[gang.id].stated_entered else turn.events
    assumed = assumption([*earlier, *week.journal], gang, speaker)
    enter = [] if gang.left else [*to_enter(turn, state, gang, speaker), *assumed]
    roster = [_fighters(week, gang, speaker)]
    stakes = [] if gang.left else holdings.cards_of(week, gang.id, speaker)
    taken = (captive for captive in state.captives.values() if captive.gang == gang.id)
    values: dict[str, Any] = {
        "about": _about(gang, speaker),
        "stats": [(say(f"measure.{key}"), n) for key, n in gang_figures(state, gang).items()],
        "stakes": stakes + [holdings.captive_card(week, captive, speaker) for captive in taken],
        "roster": roster,
        "chronicle": gang_chronicle(story, gang.id, speaker),
        "forms": None,
    }
    if gang.left or state.ended:
        roster.append(section(say("page.enter"), enter))
    else:
        allowed, refused = _prospects(week, gang, speaker)
        values["week"] = [_duties(week, gang, speaker), section(say("page.enter"), enter)]
        values["prospects"] = _prospect_blocks(week, gang, allowed, refused, speaker)
        values["awaited"] = [*map(Paragraph, board.report_lines(week, speaker, gang.id))]
        values["forms"] = forms.values(gang, allowed)
        values["meetings"] = {
            other.id: [
                Paragraph(Line(record_text(story, gang.id, other.id, speaker), tone="quiet")),
                *meetings.blocks(gang.id, other.id),
            ]
            for other in state.active
            if not other.shares_player(gang)
        }
    title = speaker.name("gang", gang.id)
    return Page(f"gang-{gang.id}", title, [], "underhive/gang.html", values)


def _prospects(week: Week, gang: Gang, speaker: Speaker) -> tuple[list[str], dict[str, list[str]]]:
    """The stakes that a gang may challenge for, and the others by the reason against them."""
    state, allowed, refused = week.state, [], defaultdict(list)
    lands = sorted(state.territories.values(), key=lambda land: (land.holder, land.id))
    for stake in (
        *(id_ for id_, captive in sorted(state.captives.items()) if captive.gang == gang.id),
        UNEXPLORED,
        *(land.id for land in lands if land.type and land.holder != gang.id),
    ):
        try:
            check_issue(week, gang, stake, NOWHERE)
        except CampaignError as error:
            refused[_why_not(week, error.problems[0], speaker)].append(stake)
        else:
            allowed.append(stake)
    return allowed, refused


def _about(gang: Gang, speaker: Speaker) -> str:
    say = speaker.say
    parts = [say("report.joined", house=gang.house, player=gang.player, week=gang.joined)]
    if gang.heir_of:
        parts.append(say("report.heir", gang=gang.heir_of))
    if gang.left:
        parts.append(leaving_text(gang, speaker))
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
        *(Paragraph(line._replace(text=capital(line.text))) for line in warnings),
        *section(say("board.issued"), [*board.issued_lines(week, gang.id, speaker), *claims], 3),
    ]


def _prospect_blocks(
    week: Week, gang: Gang, allowed: list[str], refused: dict[str, list[str]], speaker: Speaker
) -> list[Block]:
    say, state, tally = speaker.say, week.state, week.tallies[gang.id]
    blocks: list[Block] = [Paragraph(say("page.slots", free=tally.free, slots=tally.slots))]
    if gang.id in blocked_gangs(state) and not all(map(state.holder_of, allowed)):
        blocks.append(Paragraph(Line(cited(say("page.blocked"), "C7"), tone="warn")))
    closed = [Line(why, _stakes(state, stakes, speaker) + ".") for why, stakes in refused.items()]
    return [*blocks, Fold(say("page.may-not"), [Bullets(closed)])]


def _stakes(state: State, stakes: list[str], speaker: Speaker) -> str:
    keys = {stake: "page.rescue" if stake in state.captives else "board.stakes" for stake in stakes}
    return ", ".join(speaker.say(key, stake=stake, stakes=stake) for stake, key in keys.items())


def _why_not(week: Week, problem: Problem, speaker: Speaker) -> str:
    """Words a refusal for a player, who needs the day when it ends and no command."""
    key = f"why-not.{problem.code.partition('.')[2]}"
    if not speaker.has(key):
        return capital(message(problem, speaker)) + "."
    return speaker.say(key, **{**problem.facts, "date": day(speaker, week.next_opens)})


def _fighters(week: Week, gang: Gang, speaker: Speaker) -> list[Block]:
    say = speaker.say
    rows: list[Row] = []
    for fighter in gang.fighters:
        name = Line(say(f"word.{fighter.role}").lower(), fighter.name)
        rows.append([name, fighter.cost, condition_line(week, gang, fighter, speaker)])
    head = [say(f"column.{key}") for key in ("fighter", "cost", "status")]
    return [Heading(say("report.fighters")), Table(head, rows)] if rows else []
