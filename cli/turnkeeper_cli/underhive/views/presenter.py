"""Underhive, as the shared commands see it."""

from collections.abc import Mapping

from turnkeeper.core.messages import NameBook, Speaker
from turnkeeper.operations import Folder
from turnkeeper.operations.past import ClosedTurn
from turnkeeper.underhive.events import UNENTERED
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.operations.weeks import GAME
from turnkeeper_cli.common.views.presenter import Page, Presenter, Topic
from turnkeeper_cli.render.blocks import Block, Line
from turnkeeper_cli.underhive.views import standings
from turnkeeper_cli.underhive.views.words import names_of


class Underhive(Presenter[State]):
    game = GAME
    measures = (*standings.MEASURES, "income")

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

    def figures(self, turn: ClosedTurn[State]) -> Mapping[str, Mapping[str, int]]:
        income = {gang: line["credits"] for gang, line in UNENTERED.among(turn.events)}
        return {
            gang.id: standings.figures(turn.after, gang) | {"income": income.get(gang.id, 0)}
            for gang in turn.after.active
        }

    def pages(self, folder: Folder, speaker: Speaker) -> list[Page]:
        from turnkeeper_cli.underhive.views.pages import pages

        return pages(folder, speaker)


PRESENTER = Underhive()
