"""What one empire pays toward and finishes during a turn."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from turnkeeper.core.journal import Event
from turnkeeper.mandate import events
from turnkeeper.mandate.model.empires import Project
from turnkeeper.mandate.model.state import Site
from turnkeeper.mandate.rules.amounts import NOTHING, Amount


class Outlay(NamedTuple):
    """What one order did with its points. It is logged once rivals can no longer undo it."""

    event: Event
    order: events.Subject
    paid: Amount = NOTHING
    finished: Project | None = None


class Works:
    def __init__(self, projects: Iterable[Project]) -> None:
        self.projects: dict[object, Project] = {project.key: project for project in projects}
        self.fed: set[object] = set()
        self.researched: list[str] = []
        self.completed: list[tuple[str, str, int]] = []  # built or adopted, its city and hex
        self.raised: dict[int, Site] = {}  # built now; rivals learn of it when all have spent
        self.ring: dict[int, int] = {}  # hexes that new cities claim, and how far they lie
        self.bargains: Counter[tuple[object, ...]] = Counter()  # uses of limited prices
        self.given = 0  # points, to other empires
        self.outlays: list[Outlay] = []

    def continued(self, project: Project) -> Project:
        """The project with what has been paid toward it before."""
        earlier = self.projects.get(project.key)
        return project._replace(paid=earlier.paid) if earlier else project
