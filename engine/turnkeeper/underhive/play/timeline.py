"""What came when among the week's entries."""

from datetime import date

from turnkeeper.core.problems import Where
from turnkeeper.underhive.model.stakes import Challenge


class Timeline:
    """`position` counts the entries as their dates sort them. Other numbers count them as filed."""

    def __init__(self) -> None:
        self.position = 0
        self.acting: list[int] = []  # the entry at hand, or all that make up the battle at hand
        self.spans: dict[Where, list[int]] = {}  # each entry's part of the journal
        self.announcers: dict[str, int] = {}  # the entry that records each roll
        self.explored: dict[str, tuple[int, str]] = {}  # by label: the entry, and the type drawn
        self.ended: set[tuple[str, str]] = set()  # challenges, by gang and stake
        self.issued_on: dict[Challenge, date] = {}
        self.won: set[str] = set()  # stakes that have changed hands in a battle

    def came_after(self, challenge: Challenge, day: date) -> bool:
        return self.issued_on.get(challenge, day) > day
