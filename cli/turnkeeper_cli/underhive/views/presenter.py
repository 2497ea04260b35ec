"""Underhive, as the shared commands see it."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from turnkeeper.core.messages import NameBook, Speaker
from turnkeeper.core.phones import without_phones
from turnkeeper.core.problems import CampaignError
from turnkeeper.operations import Folder
from turnkeeper.operations.past import ClosedTurn
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.operations.figures import MEASURES
from turnkeeper.underhive.operations.weeks import GAME, sound_week
from turnkeeper.underhive.play.week import Week
from turnkeeper_cli.common.views.presenter import Handout, Page, Presenter, Topic
from turnkeeper_cli.render.blocks import Block, Line
from turnkeeper_cli.underhive.views.words import captives_in, names_of

if TYPE_CHECKING:
    from turnkeeper_cli.render.emblems import Emblem
    from turnkeeper_cli.site.links import Links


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
        from turnkeeper_cli.underhive.views.changes import inputs

        return inputs(folder, path, speaker)

    def pages(self, folder: Folder, speaker: Speaker) -> list[Page]:
        from turnkeeper_cli.underhive.views.pages import pages

        return pages(folder, *open_week(folder, speaker))

    def site_state(self, folder: Folder) -> State:
        return sound_week(folder).state

    def emblems(self, state: State, speaker: Speaker) -> Mapping[str, "Emblem"]:
        from turnkeeper_cli.underhive.views.emblems import gang_emblems

        return gang_emblems(state)

    def side_meant(self, folder: Folder, text: str) -> str:
        from turnkeeper.underhive.operations.spellings import Spellings

        return str(Spellings(sound_week(folder)).gang(text))

    def due(self, folder: Folder, speaker: Speaker) -> list[Line | str]:
        from turnkeeper_cli.underhive.views.digest import due

        return [*due(*open_week(folder, speaker))]

    def links(self, state: State, speaker: Speaker) -> "Links":
        from turnkeeper_cli.underhive.views.pages import links

        return links(state, speaker)

    def site_files(
        self, folder: Folder, speaker: Speaker, out: Path, runtime: Path | None
    ) -> Mapping[str, str | bytes]:
        from turnkeeper_cli.render.html import static

        picture = _picture(folder, *open_week(folder, speaker))
        return {"forms.js": static("underhive/forms.js"), **picture}

    def digests(
        self, folder: Folder, turn: ClosedTurn[State] | None, speaker: Speaker
    ) -> Iterator[list[Block]]:
        from turnkeeper_cli.underhive.views.digest import digests

        week, speaker = open_week(folder, speaker)
        return digests(week, turn, speaker)

    def handouts(
        self, folder: Folder, turn: ClosedTurn[State] | None, speaker: Speaker
    ) -> list[Handout]:
        from turnkeeper_cli.underhive.views.digest import board_handout

        week, speaker = open_week(folder, speaker)
        pictures = (Handout(*file) for file in _picture(folder, week, speaker).items())
        return [Handout("board", board_handout(week, speaker)), *pictures]


def _picture(folder: Folder, week: Week, speaker: Speaker) -> dict[str, bytes]:
    """By its file's name. If it cannot be drawn, there is a warning in its place."""
    from turnkeeper_cli.underhive.views.picture import holdings_png

    try:
        return {"holdings.png": holdings_png(week, speaker)}
    except CampaignError as error:
        folder.problems.warn("holdings.no-renderer", **error.problems[0].facts)
        return {}


def open_week(folder: Folder, speaker: Speaker) -> tuple[Week, Speaker]:
    """With its entries applied, and a speaker who knows the names that they brought and took."""
    week = sound_week(folder)
    for names in (names_of(week.before), captives_in(week.journal), names_of(week.state)):
        speaker = speaker.knowing(names)
    return week, speaker


PRESENTER = UnderhivePresenter()
