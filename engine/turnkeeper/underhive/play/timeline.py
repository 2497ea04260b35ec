"""What came when among the week's entries."""

from turnkeeper.core.problems import Where
from turnkeeper.underhive.model.stakes import Challenge


class Timeline:
    """Positions count the entries. A battle that waited for its reports needs to know them."""

    def __init__(self) -> None:
        self.position = 0
        self.spans: dict[Where, range] = {}  # each entry's part of the journal
        self.ended: set[tuple[str, str]] = set()  # challenges, by gang and stake
        self.issued_at: dict[Challenge, int] = {}
        self.moved_at: dict[str, int] = {}

    def came_after(self, challenge: Challenge, position: int) -> bool:
        return self.issued_at.get(challenge, -1) > position
