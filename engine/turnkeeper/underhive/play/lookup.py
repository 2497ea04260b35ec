"""Finding the gang or the stake that an entry names."""

from turnkeeper.core.names import Names, fold
from turnkeeper.core.problems import CampaignError, Problem, Where, refusal
from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.model.names import stake_names
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.rules.rulebook import SETTLEMENT


class HangsOnRoll(Exception):
    """The entry names land whose type is still to be rolled."""


class GangNames(Names):
    """Gangs' names. One that an heir shares with its elder means the gang that is playing."""

    def __init__(self, state: State) -> None:
        self._state = state
        super().__init__("gang", ((g.id, (*g.name, *g.aliases)) for g in state.gangs.values()))

    def matches(self, text: str) -> list[str]:
        gangs, found = self._state.gangs, super().matches(text)
        playing = [id_ for id_ in found if id_ in gangs and not gangs[id_].left]
        return playing or [id_ for id_ in found if id_ in gangs] or found


class Lookup:
    """Finds gangs and stakes by name. `gangs` also knows those who join later in the week."""

    def __init__(self, state: State) -> None:
        self._state = state
        self.gangs = GangNames(state)

    def gang(self, text: str, where: Where, *, may_have_left: bool = False) -> Gang:
        gang = self._state.gangs.get(self.gangs.need(text, where))
        if gang is None:
            raise refusal("gang.not-yet", where, text=text)
        if gang.left and not may_have_left:
            raise refusal("gang.left", where, gang=gang.id, week=gang.left)
        return gang

    def stake(self, text: str, where: Where, *words: str) -> str:
        """The id of a territory or a captive, or one of the `words`."""
        land = self._state.territories.get(text)
        if (land and land.type) or text in self._state.captives or text in words:
            return text
        if land:
            raise refusal("stake.pending", where)
        names = stake_names(self._state, words)
        if not names.matches(text):
            settlement = self._state.rules.territories[SETTLEMENT]
            if fold(text) in map(fold, (SETTLEMENT, *settlement.name)):
                raise refusal("stake.settlement", where)
            for gang in self.gangs.matches(text)[:1]:
                held = [land.id for land in self._state.land_of(gang)]
                held += [id_ for id_, c in self._state.captives.items() if c.holder == gang]
                problem = Problem("error", "stake.is-gang", where, {"gang": gang}, tuple(held))
                raise CampaignError([problem])
            if self._may_be_pending(text):
                raise HangsOnRoll
        return names.need(text, where)

    def _may_be_pending(self, text: str) -> bool:
        if all(land.type for land in self._state.territories.values()):
            return False
        stem = fold(text).rstrip("0123456789").rstrip("-")
        types = self._state.rules.territories.items()
        return any(stem in map(fold, (id_, kind.short, *kind.name)) for id_, kind in types)
