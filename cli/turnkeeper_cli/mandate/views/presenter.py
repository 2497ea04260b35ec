"""Mandate of Heaven, as the shared commands see it."""

from collections.abc import Mapping

from turnkeeper.core.messages import NameBook, Speaker
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.operations.turns import GAME
from turnkeeper.mandate.phases.scores import standings
from turnkeeper.mandate.storage.state import load_state
from turnkeeper.operations import Folder
from turnkeeper.operations.past import ClosedTurn
from turnkeeper_cli.common.views.presenter import Extra, Page, Presenter, Topic
from turnkeeper_cli.mandate.views.words import state_names
from turnkeeper_cli.render.blocks import Block, Line


class Mandate(Presenter[State]):
    game = GAME
    measures = ("points", "income", "population", "territory", "technologies", "faith")

    def names(self, state: State) -> NameBook:
        return state_names(state)

    def report(
        self, turn: ClosedTurn[State], speaker: Speaker, side: str | None = None
    ) -> list[Block]:
        from turnkeeper_cli.mandate.views.report import report

        return report(turn, speaker, side)

    def changes(self, old: State, new: State, speaker: Speaker) -> list[Topic]:
        from turnkeeper_cli.mandate.views.changes import changes

        return changes(old, new, speaker)

    def inputs(self, folder: Folder, path: str, speaker: Speaker) -> list[Line | str]:
        from turnkeeper_cli.mandate.views.changes import input_lines

        return input_lines(folder, path, speaker)

    def figures(self, turn: ClosedTurn[State]) -> Mapping[str, Mapping[str, int]]:
        found = {}
        for standing in standings(turn.after):
            known = {**standing.measures, "points": standing.points}
            known["income"] = sum(
                known[f] for f in ("fortitude", "prudence", "temperance", "justice")
            )
            found[standing.empire] = {measure: known[measure] for measure in self.measures}
        return found

    def pages(self, folder: Folder, speaker: Speaker) -> list[Page]:
        from turnkeeper_cli.mandate.views.pages import pages

        state = load_state(folder)
        return pages(state, speaker.knowing(state_names(state)))

    def site_extra(self) -> Extra:
        from turnkeeper_cli.mandate.views.maps.page import MapPage

        return MapPage()


PRESENTER = Mandate()
