"""The week in one message, and the list of what is due next."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from turnkeeper.core.messages import Speaker
from turnkeeper.operations.past import ClosedTurn
from turnkeeper.underhive import events as journal
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.play.week import Week
from turnkeeper_cli.render.blocks import Block, Bullets, Heading, Line, Paragraph, section
from turnkeeper_cli.underhive.views import board
from turnkeeper_cli.underhive.views.headlines import graded_headlines
from turnkeeper_cli.underhive.views.report import note_lines
from turnkeeper_cli.underhive.views.statements import in_short
from turnkeeper_cli.underhive.views.words import captives_in, day, lead, names_of, parties


def digests(week: Week, turn: ClosedTurn[State] | None, speaker: Speaker) -> Iterator[list[Block]]:
    """Yields ever shorter digests. The last is the whole one again, to be sent in several posts."""
    state, number = week.state, week.number
    if turn:
        number = turn.number
        for names in (captives_in(turn.events), names_of(turn.before), names_of(state)):
            speaker = speaker.knowing(names)
    say, dates = speaker.say, board.week_dates(state, number, speaker)
    title = Heading(say("report.title", name=state.name, number=number, dates=dates), 1)
    lines = _gangs(state, turn, speaker)
    gangs = section(say("digest.gangs" if turn else "report.standings"), lines)
    ranks = section(say("report.standings"), [Line(line.lead.rstrip(":")) for line in lines])
    ranks.append(Paragraph(say("digest.lists")))
    versions = _versions(week, turn, speaker)
    # The gangs' lines are the last thing to be given up for the sake of one post.
    for table, (news, ahead) in (*product((gangs, ranks), versions), (gangs, versions[0])):
        blocks: list[Block] = [title, Bullets(news), *table]
        if not state.ended:
            blocks += [Paragraph(say("digest.then", number=number))] if turn else []
            blocks.append(Heading(say("digest.due", number=week.number)))
            blocks += [*board.event_paragraph(state, speaker), Bullets(ahead)]
        yield blocks


def _versions(
    week: Week, turn: ClosedTurn[State] | None, speaker: Speaker
) -> list[tuple[list[Line], list[Line]]]:
    """The news and what is due, with ever less of what the report and the board repeat."""
    say, owed = speaker.say, due(week, speaker)
    brief = [*owed[:1], *(line for line in owed if line.tone == "bad"), Line(say("digest.board"))]
    if turn is None:
        return [([], owed), ([], brief)]
    great, lesser = graded_headlines(turn, speaker)
    battles, notes = _battles(turn, speaker), note_lines(turn.events, speaker)
    least = [*great, *notes]
    least += [Line(say("digest.more"))] if lesser or battles else []
    versions = [
        ([*great, *lesser, *battles, *notes], owed),
        ([*great, *lesser, *notes], owed),
        (least, owed),
        (least, brief),
    ]
    if notes:
        versions += [([*great, Line(say("digest.notes"))], ahead) for ahead in (owed, brief)]
    return versions


def due(week: Week, speaker: Speaker) -> list[Line]:
    """Lists what the gangs must do in the open week, the most pressing first."""
    say, state = speaker.say, week.state
    if state.ended:
        return []
    by_week: dict[int, list[str]] = defaultdict(list)
    for gang in state.active:
        for challenge in state.queue(gang.id):
            if not state.is_held(challenge):
                key = "digest.rescue" if challenge.rescue else "digest.challenge"
                by_week[board.due_week(week, challenge)].append(say(key, **parties(challenge)))
    closes = day(speaker, state.last_day(week.number))
    lines = [Line(say("digest.closes", date=closes))]
    for number, games in sorted(by_week.items()):
        title = say("digest.play-by", date=day(speaker, state.last_day(number)))
        lines.append(Line("", title, "warn" if number == week.number else "", games))
    idle = [speaker.name("gang", g.id) for g in state.active if board.idle_fine(week, g, speaker)]
    if idle:
        lines.append(Line(", ".join(idle) + ".", say("digest.idle", date=closes), "bad"))
    for gang in state.active:
        if leading := state.leading(gang.id):
            text = board.overload_text(len(leading), speaker)
            lines.append(Line(text, lead(speaker, gang.id), "warn"))
    lines += board.report_lines(week, speaker)
    return [*lines, *board.threats(week, state.active, speaker, idleness=False)]


def _battles(turn: ClosedTurn[State], speaker: Speaker) -> list[Line]:
    fought = [facts for _, facts in journal.BATTLE.among(turn.events)]
    results = []
    for facts in sorted(fought, key=lambda facts: facts["date"]):
        winner = facts["winner"]
        others = [gang for gang in facts["gangs"] if gang != winner]
        key = "digest.won" if winner else "digest.drawn"
        results.append(speaker.say(key, winner=winner, gangs=others))
    return [Line("; ".join(results) + ".", speaker.say("digest.battles"))] if results else []


def _gangs(now: State, turn: ClosedTurn[State] | None, speaker: Speaker) -> list[Line]:
    """A line for each gang, as it stood when the week closed, so as to agree with the report."""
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
