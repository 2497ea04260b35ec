"""Who holds what: a card for each territory and captive, for the pages and for the picture."""

from collections.abc import Iterator
from typing import NamedTuple

from turnkeeper.core.messages import Speaker
from turnkeeper.underhive.model.stakes import UNEXPLORED, Captive, Territory
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.rules.rulebook import SETTLEMENT
from turnkeeper_cli.render.blocks import Line
from turnkeeper_cli.underhive.views.board import due_week
from turnkeeper_cli.underhive.views.effects import boon_text
from turnkeeper_cli.underhive.views.words import day


class StakeCard(NamedTuple):
    """A territory or captive. `gang` is its holder's id, if any, and `marks` its challenges."""

    id: str
    title: str
    gang: str
    holder: str
    boon: str
    note: str
    marks: list[Line]


def cards(week: Week, speaker: Speaker) -> list[StakeCard]:
    """The gangs' cards by their standing, then neutral land. A Settlement is shown only alone."""
    state, found = week.state, []
    for _, gang in state.standings():
        settlement, *others = cards_of(week, gang.id, speaker)
        found += others or [settlement]
    found += [_land(week, land, speaker) for land in state.land_of("")]
    if state.unexplored:
        title, holder = speaker.say("holdings.unexplored"), speaker.say("holdings.neutral")
        left = speaker.say("holdings.left", count=state.unexplored)
        marks = list(_marks(week, UNEXPLORED, speaker))
        found.append(StakeCard(UNEXPLORED, title, "", holder, "", left, marks))
    return found


def cards_of(week: Week, gang: str, speaker: Speaker) -> list[StakeCard]:
    """A gang's cards: its Settlement, its other land and its captives."""
    found = [_land(week, land, speaker) for land in week.state.holdings(gang)]
    held = (captive for _, captive in sorted(week.state.captives.items()) if captive.holder == gang)
    return found + [captive_card(week, captive, speaker) for captive in held]


def captive_card(week: Week, captive: Captive, speaker: Speaker) -> StakeCard:
    key = "holdings.worker" if captive.works else "holdings.captive"
    return StakeCard(
        captive.id,
        speaker.say("holdings.held", stake=captive.id),
        captive.holder,
        speaker.name("gang", captive.holder),
        "",
        speaker.say(key, gang=captive.gang, mine=captive.works),
        list(_marks(week, captive.id, speaker)),
    )


def _land(week: Week, land: Territory, speaker: Speaker) -> StakeCard:
    state = week.state
    boon = state.boon(land)
    if land.type and not land.holder:
        boon = state.rules.territories[land.type].basic
    return StakeCard(
        land.id,
        speaker.name("stake", land.id),
        land.holder,
        speaker.name("gang", land.holder) if land.holder else speaker.say("holdings.neutral"),
        boon_text(boon, speaker),
        _enhanced(state, land, speaker),
        [] if land.id == SETTLEMENT else list(_marks(week, land.id, speaker)),
    )


def _enhanced(state: State, land: Territory, speaker: Speaker) -> str:
    """Whether the boon shown is the enhanced one, and which houses get that."""
    if state.is_enhanced(land):
        return speaker.say("holdings.is-enhanced", house=state.gangs[land.holder].house)
    houses = state.rules.territories[land.type].houses if land.type else ()
    return speaker.say("holdings.enhanced-for", houses=houses) if houses else ""


def _marks(week: Week, stake: str, speaker: Speaker) -> Iterator[Line]:
    say, state, holder = speaker.say, week.state, week.state.holder_of(stake)
    if claims := state.claims().get(stake):
        yield Line(say("holdings.claimed", gangs=[claim.by for claim in claims]), tone="warn")
    for challenge in (c for c in state.queue(holder) if holder and c.stake == stake):
        due, key = due_week(week, challenge), "rescue" if challenge.rescue else "challenge"
        if state.is_held(challenge):
            yield Line(say("holdings.played", by=challenge.by), tone="warn")
        else:
            text = say(f"holdings.{key}", by=challenge.by, date=day(speaker, state.last_day(due)))
            yield Line(text, tone="bad" if due == week.number else "warn")
    if holder and week.tallies[holder].protected:
        yield Line(say("holdings.protected", date=day(speaker, week.next_opens)), tone="good")
