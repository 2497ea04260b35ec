"""The facts that a message gives of a battle or of a gang's figures, as keys and values."""

from collections.abc import Sequence

from turnkeeper.underhive.model.reports import FATES, FIGURES
from turnkeeper.underhive.words.vocabulary import shared

Fact = tuple[str, str]
OWN_RESULTS = ("won", "lost")  # told of the sender's own gang
RESULTS = (*OWN_RESULTS, "result", "winner", "loser")
TALLIES = ("out_of_action", "killed")
CAPTURES = ("captured", "captive", "taken")  # by the gang, from it, and either
ENTERED = ("entered", "unentered", "all-entered", "not-entered")
REPORTED = (*FIGURES, *TALLIES, *FATES, *CAPTURES, *ENTERED, "figures", "roster", "hired", "story")


class Facts:
    """Some facts, in the order in which they were told."""

    def __init__(self, told: Sequence[Fact]) -> None:
        self.told, self.keys = told, {key for key, _ in told}

    def has(self, *keys: str) -> bool:
        """Whether any of these is told."""
        return not self.keys.isdisjoint(keys)

    def values(self, *keys: str) -> list[str]:
        return [value for key, value in self.told if key in keys]

    def things(self, *keys: str) -> list[list[str]]:
        """Each gang or stake that these facts name, once, as all that it may be."""
        found: list[list[str]] = []
        for ids in shared(self.values(*keys)):
            if all(set(ids).isdisjoint(other) for other in found):
                found.append(ids)
        return found

    @property
    def is_telling(self) -> bool:
        """Whether they are more than a mention of names."""
        return self.has(*RESULTS, *REPORTED, "played")

    @property
    def has_sides(self) -> bool:
        return self.has("opponent", "winner", "loser", "stake", "friendly")

    @property
    def is_of_a_battle(self) -> bool:
        """Whether they give a result, or «сыграли» or a placed opponent with something more."""
        if self.has("played"):
            return self.has_sides or self.has(*RESULTS, *REPORTED)
        is_placed = self.has("opponent") and self.has("day", "stake")
        return self.has(*RESULTS) or (is_placed and self.has(*REPORTED))
