"""`why` for one fighter: its condition now, and the events that name it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from turnkeeper.core.events import ROLL
from turnkeeper.core.journal import Event
from turnkeeper.core.messages import Speaker
from turnkeeper.core.names import fold, make_id
from turnkeeper.core.problems import refusal
from turnkeeper.underhive import events as journal
from turnkeeper.underhive.model.gangs import Fighter, Gang
from turnkeeper.underhive.model.names import stake_names
from turnkeeper.underhive.play import fighters
from turnkeeper.underhive.play.week import Week
from turnkeeper_cli.render.blocks import Block, Bullets, Heading, Line, Tone
from turnkeeper_cli.underhive.views.events import with_asides
from turnkeeper_cli.underhive.views.standings import captive_line

_UNTOLD = (ROLL, journal.BRIEFING, journal.PREBATTLE)
_CONDITIONS: dict[str, tuple[str, Tone]] = {
    "alive": ("word.alive", ""),
    "maimed": ("page.maimed", ""),
    "recovery": ("word.recovery", "warn"),
    "sick": ("page.sick", "warn"),
    "captive": ("page.captive", "bad"),
    "dead": ("word.dead", "quiet"),
}


class KnownFighter(NamedTuple):
    """A fighter whom the state or a journal names. `stakes` are its ids as a captive.

    Journals give only names, so namesakes in one gang share a history.
    """

    gang: str
    name: str
    stakes: list[str]

    @property
    def stake(self) -> str:
        return self.stakes[-1] if self.stakes else ""

    def now(self, week: Week, speaker: Speaker) -> list[Block]:
        say, gang = speaker.say, week.state.gangs[self.gang]
        lines: list[Line | str] = []
        for one in fighters.called(gang.fighters, self.name):
            role, condition = say(f"word.{one.role}"), condition_line(week, gang, one, speaker)
            lines.append(say("why.fighter-now", role=role, cost=one.cost, condition=condition.text))
        held = (c for c in week.state.captives.values() if (c.gang, c.name) == (gang.id, self.name))
        lines += [captive_line(week.state, captive.id, speaker) for captive in held]
        title = say("why.fighter", name=self.name, gang=self.gang)
        return [Heading(title, 1), Bullets(lines or [say("why.fighter-gone")])]

    def episodes(self, events: Sequence[Event]) -> list[list[Event]]:
        """The episodes that name the fighter, without a report's news of other fighters."""
        told = (self._own_part(e) for e in events if e.kind not in _UNTOLD)
        return [episode for episode in with_asides(told) if any(map(self._touches, episode))]

    def _own_part(self, event: Event) -> Event:
        if event.kind != journal.FIGHTERS_CHANGED:
            return event
        own = {key: [self.name] for key, names in event.facts.items() if self.name in names}
        return event._replace(facts=own)

    def _touches(self, event: Event) -> bool:
        is_own = event.who == self.gang and self.name in _names_in(event)
        return is_own or (event.facts.get("stake") in self.stakes and event.kind != journal.WARNING)


def fighter_meant(week: Week, words: list[str], events: Sequence[Event]) -> KnownFighter | None:
    """Finds the fighter named, alone or after its gang. A gang or stake of that name wins."""
    state, whole = week.state, " ".join(words)
    lands = set(stake_names(state).matches(whole)) - set(state.captives)
    if lands or week.names.gangs.matches(whole):
        return None
    known = _everyone(week, events)
    if not any(fold(whole).endswith(fold(one.name)) for one in known):
        whole = re.sub(" ?#[0-9]+$", "", whole)  # a namesake's number
    found = [one for one in known if fold(whole) == fold(one.name)]
    found = [one for one in found if one.stakes] or found  # a captive goes before its namesakes
    # After its gang's name, a captive's means the challenge for its rescue.
    free = (one for one in known if not one.stakes)
    found += [one for one in free if fold(whole) == fold(f"{one.gang} {one.name}")]
    if len(found) > 1:
        gangs = [one.gang for one in found]
        raise refusal("why.whose-fighter", name=found[0].name, gangs=gangs, gang=gangs[0])
    return found[0] if found else None


def _everyone(week: Week, events: Sequence[Event]) -> list[KnownFighter]:
    """Every fighter who is on a roster, or whom only the journals remember."""
    state = week.state
    pairs = [(gang.id, fighter.name) for gang in state.gangs.values() for fighter in gang.fighters]
    pairs += [(e.who, name) for e in events for name in _names_in(e) if e.who in state.gangs]
    stakes: dict[tuple[str, str], list[str]] = {pair: [] for pair in pairs}
    captures = [(who, f["name"], f["stake"]) for who, f in journal.CAPTURED.among(events)]
    captures += [(captive.gang, captive.name, captive.id) for captive in state.captives.values()]
    for who, freed in journal.FREED.among(events):  # it may have been taken before the first week
        own = (name for gang, name in stakes if gang == who and make_id(name) == freed["stake"])
        captures += [(who, name, freed["stake"]) for name in own]
    for gang, name, stake in captures:
        stakes.setdefault((gang, name), []).append(stake)
    return [KnownFighter(*pair, ids) for pair, ids in sorted(stakes.items())]


def condition_line(week: Week, gang: Gang, fighter: Fighter, speaker: Speaker) -> Line:
    condition = fighters.condition(week, gang, fighter)
    key, tone = _CONDITIONS["maimed" if condition == "alive" and fighter.maimed else condition]
    return Line(speaker.say(key), tone=tone)


def _names_in(event: Event) -> list[str]:
    """The names of its own gang's fighters that an event mentions."""
    if event.kind == journal.FIGHTERS_CHANGED:
        return [name for names in event.facts.values() for name in names]
    if event.kind == journal.FED:
        return list(event.facts["fighters"])
    is_own = event.kind != journal.WARNING and "fighter" in event.facts
    return [event.facts["fighter"]] if is_own else []
