"""Underhive's views, as the shared commands call them."""

from pathlib import Path

from turnkeeper.core.messages import NameBook, Speaker
from turnkeeper.core.phones import without_phones
from turnkeeper.operations import Folder
from turnkeeper.operations.past import ClosedTurn
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.operations.figures import MEASURES
from turnkeeper.underhive.operations.weeks import GAME, sound_week
from turnkeeper_cli.common.views.presenter import Posts, Presenter, Site, Topic
from turnkeeper_cli.render.blocks import Block, Line
from turnkeeper_cli.underhive.views.words import names_of


class UnderhivePresenter(Presenter[State]):
    game = GAME
    measures = (*MEASURES, "income")

    def names(self, state: State) -> NameBook:
        return names_of(state)

    def report(
        self, turn: ClosedTurn[State], speaker: Speaker, side: str | None = None
    ) -> list[Block]:
        from turnkeeper_cli.underhive.views.report import report

        return without_phones(report(turn, speaker, side))

    def changes(self, old: State, new: State, speaker: Speaker) -> list[Topic]:
        from turnkeeper_cli.underhive.views.changes import changes

        return changes(old, new, speaker)

    def inputs(self, folder: Folder, path: str, speaker: Speaker) -> list[Line | str]:
        from turnkeeper_cli.underhive.views.changes import input_lines

        return input_lines(folder, path, speaker)

    def posts(self, folder: Folder, turn: ClosedTurn[State] | None, speaker: Speaker) -> Posts:
        from turnkeeper_cli.underhive.views.posts import posts

        return posts(folder, turn, speaker)

    def site(self, folder: Folder, speaker: Speaker, runtime: Path | None) -> Site[State]:
        from turnkeeper_cli.underhive.views.pages import site

        return site(folder, speaker)

    def side_meant(self, folder: Folder, text: str) -> str:
        from turnkeeper.underhive.operations.spellings import Spellings

        return str(Spellings(sound_week(folder)).gang(text))


PRESENTER = UnderhivePresenter()
