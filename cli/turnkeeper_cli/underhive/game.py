"""Underhive, as the shared commands see it."""

from collections.abc import Mapping, Sequence
from typing import Any

from turnkeeper.core.journal import Event
from turnkeeper.core.messages import NameBook, Speaker
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.history.turns import Start
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.operations.weeks import read_week, resolve
from turnkeeper.underhive.storage import LAYOUT
from turnkeeper.underhive.storage.state import load_state, save_state
from turnkeeper_cli.common.game import Game, Page, Topic, Turn
from turnkeeper_cli.render.blocks import Block, Line
from turnkeeper_cli.underhive import standings, wording


class Underhive(Game[State]):
    layout = LAYOUT
    side = "gang"
    measures = (*standings.MEASURES, "income")

    def state(self, folder: Folder) -> State:
        return load_state(folder)

    def names(self, state: State) -> NameBook:
        return wording.names_of(state)

    def replay(
        self, folder: Folder, begun: Start, flags: Mapping[str, Any]
    ) -> tuple[Changes, Sequence[Event]]:
        week = read_week(folder, begun)
        closed, changes = resolve(week), Changes(folder)
        save_state(changes, week.state, closed.state)
        return changes, closed.events

    def report(self, turn: Turn[State], speaker: Speaker, side: str | None = None) -> list[Block]:
        from turnkeeper_cli.underhive.report import report

        return report(turn, speaker, side)

    def changes(self, old: State, new: State, speaker: Speaker) -> list[Topic]:
        from turnkeeper_cli.underhive.comparing import changes

        return changes(old, new, speaker)

    def inputs(self, folder: Folder, path: str, speaker: Speaker) -> list[Line | str]:
        from turnkeeper_cli.underhive.comparing import inputs

        return inputs(folder, path, speaker)

    def figures(self, turn: Turn[State]) -> Mapping[str, Mapping[str, int]]:
        income = {e.who: e.facts["credits"] for e in turn.events if e.kind == "unentered"}
        return {
            gang.id: standings.figures(turn.after, gang) | {"income": income.get(gang.id, 0)}
            for gang in turn.after.active
        }

    def pages(self, folder: Folder, speaker: Speaker) -> list[Page]:
        from turnkeeper_cli.underhive.pages import pages

        return pages(folder, speaker)


GAME = Underhive()
