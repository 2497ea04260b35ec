"""All that two players need at the table, on one screen."""

from collections.abc import Iterator

from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import NOWHERE
from turnkeeper.underhive import events as journal
from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.play import battles, challenges, fighters
from turnkeeper.underhive.play.gathering import next_game
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.rules.rulebook import underdog_aid
from turnkeeper.underhive.tabletop.meetings import Offer, offers
from turnkeeper_cli.render.blocks import Block, Heading, Line, Paragraph, section
from turnkeeper_cli.underhive.views import board
from turnkeeper_cli.underhive.views.events import episodes, event_line
from turnkeeper_cli.underhive.views.tabletop import table_boons
from turnkeeper_cli.underhive.views.words import aid_text, day

_ROLLED = ("field", "scenario", "favour")


def at_the_table(week: Week, one: str, other: str, speaker: Speaker) -> list[Block]:
    """For two gangs by their ids. Raises CampaignError if they may not play each other."""
    say, gangs = speaker.say, battles.opponents(week, (one, other), NOWHERE)
    stakes = [_offer(week, offer, speaker) for offer in offers(week, one, other)]
    blocks: list[Block] = [
        Heading(say("meeting.title", one=one, other=other), 1),
        *section(say("meeting.stakes"), stakes, 3),
        *section(say("meeting.rolled"), _rolled(week, sorted((one, other)), speaker), 3),
    ]
    strongest = max(gang.rating for gang in gangs)
    for gang in gangs:
        lines = list(_side(week, gang, strongest - gang.rating, speaker))
        title = say("table.gang", gang=gang.id, rating=gang.rating)
        blocks += section(title, lines or [Line(say("meeting.plain"), tone="quiet")], 3)
    return blocks + (board.event_paragraph(week.state, speaker) or [Paragraph(say("meeting.calm"))])


def _offer(week: Week, offer: Offer, speaker: Speaker) -> Line:
    say, challenge = speaker.say, offer.challenge
    lead = say(f"meeting.{offer.kind}", stakes=offer.stakes)
    lot = f"meeting.lot-{offer.kind}" if offer.kind in ("crossing", "land") else "meeting.lot"
    parts = [say("meeting.attacks", gang=offer.attacker) if offer.attacker else say(lot)]
    if not challenge:
        if offer.kind in ("land", "captive"):
            parts.insert(0, say("meeting.among", stakes=offer.stakes))
        return Line(" ".join(parts), lead)
    due = board.due_week(week, challenge)
    parts.append(say("meeting.due", date=day(speaker, week.state.last_day(due))))
    if first := challenges.ahead_of(week.state, challenge):
        parts.append(say("event.briefing-out-of-turn", who=challenge.against, stakes=first))
    return Line(" ".join(parts), lead, "warn" if first or due == week.number else "")


def _rolled(week: Week, ids: list[str], speaker: Speaker) -> list[Line]:
    """What `prebattle --record` has announced this week for their next game."""
    game = {"gangs": ids, "game": next_game(week, tuple(ids))}
    told = episodes(e for e in week.journal if e.kind in (journal.PREBATTLE, journal.BRIEFING))
    last = [briefing for head, *briefing in told if head.facts == game][-1:]
    rolled = (e for briefing in last for e in briefing if e.facts["how"].startswith(_ROLLED))
    return [event_line(event, speaker, cite=False) for event in rolled]


def _side(week: Week, gang: Gang, gap: int, speaker: Speaker) -> Iterator[Line]:
    say = speaker.say
    if any(aid := underdog_aid(week.rules, gap)):
        yield Line(f"{aid_text(speaker, *aid)}.", say("meeting.underdog", gap=gap), "good")
    absent = [
        f"{fighters.full_name(gang.fighters, fighter)} ({say(f'meeting.absent-{why}')})"
        for fighter in gang.fighters
        if (why := fighters.condition(week, gang, fighter)) not in ("alive", "dead")
    ]
    if absent:
        yield Line(", ".join(absent) + ".", say("meeting.absent"), "bad")
    if gang.inspired:
        yield Line(say("event.briefing-inspired", who=gang.id, bonus=gang.inspired))
    yield from table_boons(week, gang.id, speaker)
