"""Underhive, as the shared commands see it."""

from turnkeeper.core.messages import NameBook, Speaker
from turnkeeper.operations import Folder
from turnkeeper.operations.past import ClosedTurn
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.operations.figures import MEASURES
from turnkeeper.underhive.operations.weeks import GAME
from turnkeeper_cli.common.views.presenter import Page, Presenter, Topic
from turnkeeper_cli.render.blocks import Block, Line
from turnkeeper_cli.underhive.views.words import names_of


class Underhive(Presenter[State]):
    game = GAME
    measures = (*MEASURES, "income")

    def names(self, state: State) -> NameBook:
        return names_of(state)

    def report(
        self, turn: ClosedTurn[State], speaker: Speaker, side: str | None = None
    ) -> list[Block]:
        from turnkeeper_cli.underhive.views.report import report

        return report(turn, speaker, side)

    def changes(self, old: State, new: State, speaker: Speaker) -> list[Topic]:
        from turnkeeper_cli.underhive.views.changes import changes

        return changes(old, new, speaker)

    def inputs(self, folder: Folder, path: str, speaker: Speaker) -> list[Line | str]:
        from turnkeeper_cli.underhive.views.changes import inputs

        return inputs(folder, path, speaker)

    def pages(self, folder: Folder, speaker: Speaker) -> list[Page]:
        from turnkeeper_cli.underhive.views.pages import pages

        return pages(folder, speaker)


PRESENTER = Underhive()
