"""Mandate of Heaven, as the shared commands see it."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from turnkeeper.core.messages import NameBook, Speaker
from turnkeeper.core.phones import without_phones
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.operations.figures import MEASURES
from turnkeeper.mandate.operations.turns import GAME
from turnkeeper.mandate.storage.state import load_state
from turnkeeper.operations import Folder
from turnkeeper.operations.past import ClosedTurn
from turnkeeper_cli.common.views.presenter import Handout, Page, Presenter, Topic
from turnkeeper_cli.mandate.views.words import state_names
from turnkeeper_cli.render.blocks import Block, Line

if TYPE_CHECKING:
    from turnkeeper_cli.render.emblems import Emblem
    from turnkeeper_cli.site.links import Links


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

    def pages(self, folder: Folder, speaker: Speaker) -> list[Page]:
        from turnkeeper_cli.mandate.views.pages import pages

        return pages(folder, load_state(folder), speaker)

    def emblems(self, state: State, speaker: Speaker) -> Mapping[str, "Emblem"]:
        from turnkeeper_cli.mandate.views.maps.scene import scene_of
        from turnkeeper_cli.render.emblems import emblems

        return emblems("mandate", scene_of(state, speaker).colours)

    def links(self, state: State, speaker: Speaker) -> "Links":
        from turnkeeper_cli.mandate.views.links import MandateLinks

        return MandateLinks(state, speaker)

    def turn_files(
        self, turn: ClosedTurn[State], speaker: Speaker, *, first: bool
    ) -> Mapping[str, str]:
        from turnkeeper_cli.mandate.views.maps.page import turn_maps

        return turn_maps(turn, speaker, first)

    def site_files(
        self, folder: Folder, speaker: Speaker, out: Path, runtime: Path | None
    ) -> Mapping[str, str | bytes]:
        from turnkeeper.mandate.operations.outlooks import look_ahead
        from turnkeeper_cli.mandate.views.maps.page import open_map
        from turnkeeper_cli.mandate.views.order_page.page import order_page_files

        state = load_state(folder)
        gm, _ = look_ahead(folder, state)
        return open_map(state, speaker) | order_page_files(state, gm, speaker, out, runtime)

    def due(self, folder: Folder, speaker: Speaker) -> list[Line | str]:
        from turnkeeper_cli.mandate.views.posts import due

        return due(folder, speaker)

    def digests(
        self, folder: Folder, turn: ClosedTurn[State] | None, speaker: Speaker
    ) -> Iterator[list[Block]]:
        from turnkeeper.mandate.operations.outlooks import look_ahead
        from turnkeeper_cli.mandate.views.digest import digests

        state = load_state(folder)
        return digests(turn, state, *look_ahead(folder, state), speaker)

    def handouts(
        self, folder: Folder, turn: ClosedTurn[State] | None, speaker: Speaker
    ) -> list[Handout]:
        from turnkeeper_cli.mandate.views.posts import handouts

        return handouts(folder, turn, speaker)


PRESENTER = MandatePresenter()
