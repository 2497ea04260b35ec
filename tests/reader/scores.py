"""How one case was read, in both games."""

from typing import NamedTuple


class Score(NamedTuple):
    is_filed: bool  # with no question
    is_right: bool  # what is ticked is just what was meant
    has_wrong_tick: bool
    is_shown: bool  # the right reading is on the card

    @property
    def is_misfiled(self):
        return self.is_filed and not self.is_right

    @property
    def verdict(self):
        if self.is_misfiled:
            return "MISFILED"
        return "WRONG" if self.has_wrong_tick else "UNTICKED" if self.is_shown else "MISSED"


def summary(scores):
    fields = ("is_filed", "is_misfiled", "is_right", "has_wrong_tick", "is_shown")
    counts = {field: sum(getattr(score, field) for score in scores) for field in fields}
    return {"cases": len(scores)} | counts
