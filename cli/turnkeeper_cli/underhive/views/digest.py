"""What is posted after upkeep besides the report: the digest, what is due, and the board."""

from collections import defaultdict
from collections.abc import Iterator

from turnkeeper.core.messages import Speaker
from turnkeeper.operations.past import ClosedTurn
from turnkeeper.underhive import events as journal
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.play.week import Week
from turnkeeper_cli.render.blocks import Block, Bullets, Heading, Line, Paragraph, section
from turnkeeper_cli.underhive.views import board, standings
from turnkeeper_cli.underhive.views.headlines import graded_headlines
from turnkeeper_cli.underhive.views.report import note_lines
from turnkeeper_cli.underhive.views.statements import in_short
from turnkeeper_cli.underhive.views.words import captives_in, day, names_of


def digests(week: Week, turn: ClosedTurn[State] | None, speaker: Speaker) -> Iterator[list[Block]]:
    speaker = speaker.knowing(captives_in(turn.events if turn else ()))
    for known in (turn.before, week.state) if turn else (week.state,):
        speaker = speaker.knowing(names_of(known))
    say, state = speaker.say, week.state
    number = turn.number if turn else week.number
    title = say(
        "report.title",
        name=state.name,
        number=number,
        dates=board.week_dates(state, number, speaker),
    )
    great, lesser = graded_headlines(turn, speaker) if turn else ([], [])
    battles, owed = _battles(turn, speaker) if turn else [], due(week, speaker)
    notes = note_lines(turn.events, speaker) if turn else []
    lines = _gangs(state, turn, speaker)
    gangs = section(say("digest.gangs" if turn else "report.standings"), lines)
    ranks = section(say("report.standings"), [Line(line.lead.rstrip(":")) for line in lines])
    ranks.append(Paragraph(say("digest.lists")))
    whole, least = [*great, *lesser, *battles, *notes], [*great, *notes]
    least += [Line(say("digest.more"))] if lesser or battles else []
    brief = [*owed[:1], *(line for line in owed if line.tone == "bad"), Line(say("digest.board"))]
    # What the report or the board repeats is given up for the sake of one post, the gangs' lines
    # last. The great news and the event never are: if they need several posts, those have it all.
    versions = [(whole, owed), ([*great, *lesser, *notes], owed), (least, owed), (least, brief)]
    if notes:
        versions += [([*great, Line(say("digest.notes"))], ahead) for ahead in (owed, brief)]
    tried = [(news, table, ahead) for table in (gangs, ranks) for news, ahead in versions]
    for news, table, ahead in (*tried, (whole, gangs, owed)):
        blocks: list[Block] = [Heading(title, 1), Bullets(news), *table]
        if not state.ended:
            blocks += [
                Paragraph(say("digest.then", number=number)) if turn else Bullets([]),
                Heading(say("digest.due", number=week.number)),
                *board.event_paragraph(state, speaker),
                Bullets(ahead),
            ]
        yield blocks


def due(week: Week, speaker: Speaker) -> list[Line]:
    """The most pressing first."""
    say, state = speaker.say, week.state
    if state.ended:
        return []
    by_week: dict[int, list[str]] = defaultdict(list)
    for gang in state.active:
        for challenge in state.queue(gang.id):
            if not state.is_held(challenge):
                key = "digest.rescue" if challenge.rescue else "digest.challenge"
                facts = {"by": challenge.by, "against": gang.id, "stake": challenge.stake}
                by_week[board.due_week(week, challenge)].append(say(key, **facts))
    games = [
        Line(
            "",
            say("digest.play-by", date=day(speaker, state.last_day(number))),
            "warn" if number == week.number else "",
            lines,
        )
        for number, lines in sorted(by_week.items())
    ]
    overloaded = [
        Line(
            board.overload_text(len(leading), speaker), speaker.name("gang", gang.id) + ":", "warn"
        )
        for gang in state.active
        if (leading := state.leading(gang.id))
    ]
    idle = [speaker.name("gang", g.id) for g in state.active if board.idle_fine(week, g, speaker)]
    closes = day(speaker, state.last_day(week.number))
    return [
        Line(say("digest.closes", date=closes)),
        *games,
        *([Line(", ".join(idle) + ".", say("digest.idle", date=closes), "bad")] if idle else []),
        *overloaded,
        *board.report_lines(week, speaker),
        *board.threats(week, state.active, speaker, idleness=False),
    ]


def board_handout(week: Week, speaker: Speaker) -> list[Block]:
    say, state = speaker.say, week.state
    held = [
        Line(say("board.stakes", stakes=[land.id for land in lands]), lead)
        if (lands := state.land_of(gang.id))
        else Line(say("board.landless"), lead)
        for _, gang in state.standings()
        for lead in [speaker.name("gang", gang.id) + ":"]
    ]
    captives = [standings.captive_line(state, id_, speaker) for id_ in sorted(state.captives)]
    return [
        *board.board(week, speaker),
        *section(say("board.holders"), held),
        *section(say("report.captives"), captives),
    ]


def _battles(turn: ClosedTurn[State], speaker: Speaker) -> list[Line]:
    fought = sorted(
        (facts for _, facts in journal.BATTLE.among(turn.events)), key=lambda f: f["date"]
    )
    results = [
        speaker.say(
            "digest.won" if facts["winner"] else "digest.drawn",
            winner=facts["winner"],
            gangs=[gang for gang in facts["gangs"] if gang != facts["winner"]],
        )
        for facts in fought
    ]
    return [Line("; ".join(results) + ".", speaker.say("digest.battles"))] if results else []


def _gangs(now: State, turn: ClosedTurn[State] | None, speaker: Speaker) -> list[Line]:
    """As the week closed, so that they agree with its report."""
    say, state = speaker.say, turn.after if turn else now
    return [
        Line(
            in_short(turn, gang, speaker)
            if turn
            else say("digest.figures", rating=gang.rating, reputation=state.reputation(gang)),
            say("digest.gang", rank=rank, gang=gang.id, land=len(state.land_of(gang.id))),
        )
        for rank, gang in state.standings()
    ]
