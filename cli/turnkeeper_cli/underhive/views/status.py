"""`status` and `board`: the state with this week's entries applied, as text and as JSON."""

from typing import Any

from turnkeeper.core.messages import Speaker
from turnkeeper.core.names import fold
from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.model.stakes import Challenge
from turnkeeper.underhive.operations.figures import gang_figures
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.rules.rulebook import SETTLEMENT
from turnkeeper_cli.render.blocks import Block, Heading, Line, Paragraph, section
from turnkeeper_cli.underhive.views import board
from turnkeeper_cli.underhive.views.standings import captive_line, standings_table


def status_blocks(week: Week, speaker: Speaker) -> list[Block]:
    say, state = speaker.say, week.state
    dates = board.week_dates(state, week.number, speaker)
    land = []
    for gang in state.active:
        held = (_with_id("stake", one.id, speaker) for one in state.holdings(gang.id))
        land.append(Line(", ".join(held), _with_id("gang", gang.id, speaker) + ":"))
    if neutral := sorted(id_ for id_, one in state.territories.items() if not one.holder):
        names = [_with_id("stake", id_, speaker) for id_ in neutral]
        land.append(Line(say("board.neutral", names=names)))
    land.append(Line(say("board.unexplored-left", count=state.unexplored)))
    counts = {"entries": len(week.timeline.spans), "challenges": len(state.challenges)}
    under_way = "week.progress" if state.gangs else "week.first-step"
    step = "week.is-over" if state.ended else under_way
    return [
        Heading(say("report.title", name=state.name, number=week.number, dates=dates), 1),
        *board.event_paragraph(state, speaker),
        standings_table(state, speaker),
        *section(say("report.territories"), land),
        *section(say("report.captives"), [captive_line(state, c, speaker) for c in state.captives]),
        *section(say("board.owed"), list(board.owed_lines(week, speaker))),
        Heading(say("report.next-steps")),
        Paragraph(say(step, number=week.number, week=state.ended, **counts)),
    ]


def _with_id(kind: str, id_: str, speaker: Speaker) -> str:
    """A name followed by its id where they differ, so that the arbitrator sees what to type."""
    name = speaker.name(kind, id_)
    is_plain = id_ == SETTLEMENT or fold(name) == fold(id_) or name.endswith(f"({id_})")
    return name if is_plain else f"{name} ({id_})"


def _head(week: Week) -> dict[str, Any]:
    state = week.state
    return {
        "ok": True,
        "week": week.number,
        "first_day": state.first_day(week.number),
        "last_day": state.last_day(week.number),
        "event": state.event or None,
        "unexplored": state.unexplored,
        "pending": week.rolls.pending,
    }


def status_json(week: Week) -> dict[str, Any]:
    state = week.state
    return _head(week) | {
        "name": state.name.en,
        "entries": len(week.timeline.spans),
        "gangs": {
            gang.id: {
                "name": gang.name.en,
                "player": gang.player,
                "house": gang.house,
                "rank": rank,
                **gang_figures(state, gang),
                "last_fought": gang.last_fought or None,
                "unentered": [line.week for line in gang.unentered],
            }
            for rank, gang in state.standings()
        },
        "territories": {
            id_: {"type": land.type or None, "holder": land.holder or None}
            for id_, land in state.territories.items()
        },
        "captives": {
            id_: {"name": c.name, "gang": c.gang, "holder": c.holder, "works": c.works or None}
            for id_, c in state.captives.items()
        },
        "challenges": [_challenge_json(week, challenge) for challenge in state.challenges],
    }


def board_json(week: Week, only: str | None) -> dict[str, Any]:
    state = week.state
    return _head(week) | {
        "gangs": {g.id: _gang_json(week, g) for g in state.active if only in (None, g.id)},
        "claims": {stake: [c.by for c in claims] for stake, claims in state.claims().items()},
        "battles": [
            {
                "gangs": battle.played.gangs,
                "date": battle.played.date,
                "game": battle.played.game,
                "counted": battle.counts_at is not None,
                "missing": battle.missing,
                "disputed": bool(battle.disputes),
            }
            for battle in week.battles
            if only in (None, *battle.played.gangs)
        ],
    }


def _gang_json(week: Week, gang: Gang) -> dict[str, Any]:
    state, tally, rung = week.state, week.tallies[gang.id], board.penalty(week, gang)
    return {
        "slots": tally.slots,
        "free": tally.free,
        "queue": [_challenge_json(week, challenge) for challenge in state.queue(gang.id)],
        "issued": [_challenge_json(week, challenge) for challenge in state.issued_by(gang.id)],
        "must_play": len(state.leading(gang.id)),
        "must_withdraw": week.owed(gang.id),
        "protected": tally.protected,
        "idle": state.idle(gang),
        "penalty": rung._asdict() if rung else None,
    }


def _challenge_json(week: Week, challenge: Challenge) -> dict[str, Any]:
    due = board.due_week(week, challenge)
    for_land = "territory" if challenge.against else "claim"
    return {
        "by": challenge.by,
        "against": challenge.against or None,
        "stake": challenge.stake,
        "kind": "rescue" if challenge.rescue else for_land,
        "week": challenge.week,
        "due": due or None,
        "due_date": week.state.last_day(due) if due else None,
    }
