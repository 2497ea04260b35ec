"""One fighter: how things stand now, and what the journals say."""

from collections.abc import Sequence
from typing import NamedTuple

from turnkeeper.core.events import ROLL
from turnkeeper.core.journal import Event
from turnkeeper.core.messages import Speaker
from turnkeeper.core.names import fold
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


class Named(NamedTuple):
    """A fighter. `stakes` are the ids that it has had as a captive.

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
        lines: list[Line | str] = [
            say(
                "why.fighter-now",
                role=say(f"word.{fighter.role}"),
                cost=fighter.cost,
                condition=condition_line(week, gang, fighter, speaker).text,
            )
            for fighter in fighters.called(gang.fighters, self.name)
        ]
        held = (c for c in week.state.captives.values() if (c.gang, c.name) == (gang.id, self.name))
        lines += [captive_line(week.state, captive.id, speaker) for captive in held]
        title = say("why.fighter", name=self.name, gang=self.gang)
        return [Heading(title, 1), Bullets(lines or [say("why.fighter-gone")])]

    def episodes(self, events: Sequence[Event]) -> list[list[Event]]:
        """Those that name it. A report's news of other fighters is left out."""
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


def fighter_meant(week: Week, words: list[str], events: Sequence[Event]) -> Named | None:
    """By its name, alone or after its gang's. A gang, a territory or a challenge comes first."""
    state, whole = week.state, " ".join(words)
    lands = set(stake_names(state).matches(whole)) - set(state.captives)
    if lands or week.names.gangs.matches(whole):
        return None
    known = {(gang.id, fighter.name) for gang in state.gangs.values() for fighter in gang.fighters}
    known |= {(e.who, name) for e in events for name in _names_in(e) if e.who in state.gangs}
    captures = [(who, f["name"], f["stake"]) for who, f in journal.CAPTURED.among(events)]
    captures += [(captive.gang, captive.name, captive.id) for captive in state.captives.values()]
    known |= {(gang, name) for gang, name, _ in captures}
    found = [pair for pair in sorted(known) if fold(whole) == fold(pair[1])]
    if len(found) > 1:  # one who was ever a captive goes before its namesakes
        found = [pair for pair in found if any(pair == one[:2] for one in captures)] or found
    if not found:
        found = [pair for pair in sorted(known) if fold(whole) == fold(" ".join(pair))]
        if any(one[:2] in found for one in captures):  # that names the challenge for its rescue
            return None
    if len(found) > 1:
        gangs = [gang for gang, _ in found]
        raise refusal("why.whose-fighter", name=found[0][1], gangs=gangs, gang=gangs[0])
    stakes = [stake for gang, name, stake in captures if (gang, name) in found]
    return Named(*found[0], stakes) if found else None


def condition_line(week: Week, gang: Gang, fighter: Fighter, speaker: Speaker) -> Line:
    condition = fighters.condition(week, gang, fighter)
    key, tone = _CONDITIONS["maimed" if condition == "alive" and fighter.maimed else condition]
    return Line(speaker.say(key), tone=tone)


def _names_in(event: Event) -> list[str]:
    """Those of the event's own gang's fighters."""
    if event.kind == journal.FIGHTERS_CHANGED:
        return [name for names in event.facts.values() for name in names]
    if event.kind == journal.FED:
        return list(event.facts["fighters"])
    is_own = event.kind != journal.WARNING and "fighter" in event.facts
    return [event.facts["fighter"]] if is_own else []
