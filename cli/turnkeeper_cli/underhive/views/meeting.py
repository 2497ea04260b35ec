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
    """The screen for two gangs, by their ids. Raises CampaignError if they may not play."""
    title = Heading(speaker.say("meeting.title", one=one, other=other), 1)
    return [title, *Meetings(week, speaker).blocks(one, other)]


class Meetings:
    """Words the meetings of one week. The site shows every pair, so a gang is worded only once."""

    def __init__(self, week: Week, speaker: Speaker) -> None:
        self._week, self._speaker = week, speaker
        self._gangs = {gang.id: list(_gang(week, gang, speaker)) for gang in week.state.active}
        self._event = board.event_paragraph(week.state, speaker)
        briefings = (e for e in week.journal if e.kind in (journal.PREBATTLE, journal.BRIEFING))
        self._briefings = list(episodes(briefings))

    def blocks(self, one: str, other: str) -> list[Block]:
        week, speaker, say = self._week, self._speaker, self._speaker.say
        gangs = battles.opponents(week, (one, other), NOWHERE)
        stakes = [_offer(week, offer, speaker) for offer in offers(week, one, other)]
        blocks = section(say("meeting.stakes"), stakes, 3)
        blocks += section(say("meeting.rolled"), self._rolled(sorted((one, other))), 3)
        strongest = max(gang.rating for gang in gangs)
        for gang in gangs:
            lines = [*self._aid(strongest - gang.rating), *self._gangs[gang.id]]
            title = say("table.gang", gang=gang.id, rating=gang.rating)
            blocks += section(title, lines or [Line(say("meeting.plain"), tone="quiet")], 3)
        return blocks + (self._event or [Paragraph(say("meeting.calm"))])

    def _rolled(self, ids: list[str]) -> list[Line]:
        """What `prebattle --record` has announced this week for these gangs' next game."""
        game = {"gangs": ids, "game": next_game(self._week, tuple(ids))}
        told = [rest for head, *rest in self._briefings if head.facts == game] or [[]]
        rolled = (event for event in told[-1] if event.facts["how"].startswith(_ROLLED))
        return [event_line(event, self._speaker, cite=False) for event in rolled]

    def _aid(self, gap: int) -> Iterator[Line]:
        if any(aid := underdog_aid(self._week.rules, gap)):
            lead = self._speaker.say("meeting.underdog", gap=gap)
            yield Line(f"{aid_text(self._speaker, *aid)}.", lead, "good")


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


def _gang(week: Week, gang: Gang, speaker: Speaker) -> Iterator[Line]:
    """What a gang lacks and has at the table, whoever its opponent is."""
    say = speaker.say
    absent = []
    for fighter in gang.fighters:
        condition = fighters.condition(week, gang, fighter)
        if condition not in ("alive", "dead"):
            name = fighters.full_name(gang.fighters, fighter)
            absent.append(f"{name} ({say(f'meeting.absent-{condition}')})")
    if absent:
        yield Line(", ".join(absent) + ".", say("meeting.absent"), "bad")
    if gang.inspired:
        yield Line(say("event.briefing-inspired", who=gang.id, bonus=gang.inspired))
    yield from table_boons(week, gang.id, speaker)
