"""What a command was given, as the ids and dates that a file keeps. Ids outlast a renaming."""

import re
from dataclasses import replace
from datetime import date, timedelta
from functools import cached_property
from typing import TYPE_CHECKING, Any

from turnkeeper.core.names import fold
from turnkeeper.core.problems import NOWHERE, refusal
from turnkeeper.inbox.days import loose_day
from turnkeeper.underhive.model.battles import DRAW
from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.model.names import STAKE_WORDS, stake_names
from turnkeeper.underhive.play.week import Week

if TYPE_CHECKING:
    from turnkeeper.underhive.words.names import LooseNames

_NO_GANGS = frozenset(map(fold, (DRAW, "tie", "ничья", "neutral")))
_AS_PRINTED = re.compile(r".*\(([^()]+)\)\s*")
_WITH_A_YEAR = re.compile(r"\d{4}|\d+[./-]\d+[./-]\d+")


class Spellings:
    """Turns typed names into ids. Unknown text stays, for the rules to refuse with advice."""

    def __init__(self, week: Week) -> None:
        self._week, self._state = week, week.state
        self._stakes = stake_names(week.state, STAKE_WORDS)

    @cached_property
    def _loose(self) -> "LooseNames":
        from turnkeeper.underhive.words.names import LooseNames  # the dictionary is slow to load

        return LooseNames(self._state)

    def gang(self, typed: Any, among: tuple[str, ...] = ()) -> Any:
        """Returns a gang's id. A player with two gangs means the one `among` those of the entry."""
        if not isinstance(typed, str) or fold(typed) in _NO_GANGS:
            return typed
        if exact := self._week.names.gangs.matches(typed):
            return exact[0] if len(exact) == 1 else typed
        found = self._loose.gangs(typed)
        return _only("gang", typed, [id_ for id_ in found if id_ in among] or found)

    def elder(self, typed: Any) -> Any:
        """The gang that an heir succeeds: it has left, and has no heir yet."""
        if not isinstance(typed, str) or self._week.names.gangs.matches(typed):
            return self.gang(typed)
        from turnkeeper.underhive.words.names import LooseNames

        gangs = self._state.gangs.values()
        succeeded = {gang.heir_of for gang in gangs}
        # Loose names are known only for gangs that are playing.
        elders = {g.id: replace(g, left=0) for g in gangs if g.left and g.id not in succeeded}
        found = LooseNames(replace(self._state, gangs=elders)).gangs(typed)
        return _only("gang", typed, found) if found else self.gang(typed)

    def stake(self, typed: Any, by: tuple[str, ...] = ()) -> Any:
        """Returns a stake's id: of several, the one that a gang in `by` has a challenge for."""
        if not isinstance(typed, str):
            return typed
        printed = _AS_PRINTED.fullmatch(typed)
        if exact := self._stakes.matches(typed) or (printed and self._stakes.matches(printed[1])):
            return exact[0] if len(exact) == 1 else typed
        found = self._loose.stakes(typed)
        live = [c.stake for c in self._state.challenges if c.by in by or c.against in by]
        return _only("stake", typed, [id_ for id_ in found if id_ in live] or found)

    def fighter(self, typed: Any) -> Any:
        known = (fighter.name for gang in self._state.active for fighter in gang.fighters)
        if not isinstance(typed, str) or typed.isascii() or fold(typed) in map(fold, known):
            return typed
        found = self._loose.fighters(typed)
        return found[0] if len(found) == 1 else typed

    def day(self, typed: Any) -> Any:
        """Returns a loose date in full: «вчера» from today, and «3.11» near the open week."""
        if not isinstance(typed, str) or _WITH_A_YEAR.search(typed):
            return typed
        today, opens = date.today(), self._state.first_day(self._week.number)
        near = min(max(today, opens), opens + timedelta(days=13))
        numbered = re.search(r"\d", typed) and not re.search("назад|ago", typed)
        return loose_day(typed, near if numbered else today) or typed


def gang_named(week: Week, typed: str) -> Gang:
    """Returns the gang that a person means, or raises CampaignError."""
    return week.names.gang(Spellings(week).gang(typed), NOWHERE)


def _only(kind: str, typed: str, found: list[str]) -> str:
    if len(found) > 1:
        raise refusal("name.ambiguous", kind=kind, text=typed, ids=found)
    return found[0] if found else typed
