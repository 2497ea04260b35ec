"""Mandate's views, as the shared commands call them."""

from pathlib import Path

from turnkeeper.core.messages import NameBook, Speaker
from turnkeeper.core.phones import without_phones
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.operations.figures import MEASURES
from turnkeeper.mandate.operations.turns import GAME
from turnkeeper.operations import Folder
from turnkeeper.operations.past import ClosedTurn
from turnkeeper_cli.common.views.presenter import Posts, Presenter, Site, Topic
from turnkeeper_cli.mandate.views.words import state_names
from turnkeeper_cli.render.blocks import Block, Line


class MandatePresenter(Presenter[State]):
    game = GAME
    measures = MEASURES

    def names(self, state: State) -> NameBook:
        return state_names(state)

    def report(
        self, turn: ClosedTurn[State], speaker: Speaker, side: str | None = None
    ) -> list[Block]:
        from turnkeeper_cli.mandate.views.report import report

        return without_phones(report(turn, speaker, side))

    def changes(self, old: State, new: State, speaker: Speaker) -> list[Topic]:
        from turnkeeper_cli.mandate.views.changes import changes

        return changes(old, new, speaker)

    def inputs(self, folder: Folder, path: str, speaker: Speaker) -> list[Line | str]:
        from turnkeeper_cli.mandate.views.changes import input_lines

        return input_lines(folder, path, speaker)

    def posts(self, folder: Folder, turn: ClosedTurn[State] | None, speaker: Speaker) -> Posts:
        from turnkeeper_cli.mandate.views.posts import posts

        return posts(folder, turn, speaker)

    def site(self, folder: Folder, speaker: Speaker, runtime: Path | None) -> Site[State]:
        from turnkeeper_cli.mandate.views.pages import site

        return site(folder, speaker, runtime)


PRESENTER = MandatePresenter()
