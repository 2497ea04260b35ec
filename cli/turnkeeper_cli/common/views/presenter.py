"""What the shared commands need from a game in order to show it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol

from turnkeeper.core.languages import LANGUAGES
from turnkeeper.core.messages import NameBook, Speaker
from turnkeeper.core.names import Names
from turnkeeper.operations import Folder
from turnkeeper.operations.game import Game, GameState
from turnkeeper.operations.locations import language_of
from turnkeeper.operations.past import ClosedTurn
from turnkeeper_cli.render import Format, render
from turnkeeper_cli.render.blocks import Block, Line

if TYPE_CHECKING:
    from turnkeeper.operations.redo import Reruns


class Topic(NamedTuple):
    """A titled part of a `diff`."""

    title: str
    lines: Sequence[Line | str]


class Page(NamedTuple):
    """A page of the site. `name` is its file's stem; with `searchable` it gets a filter box."""

    name: str
    title: str
    blocks: Sequence[Block]
    searchable: bool = False


class Extra(Protocol):
    """A page of a game's own that is more than text."""

    def add(self, turn: ClosedTurn[Any], speaker: Speaker) -> None: ...

    def finish(self, state: Any, speaker: Speaker) -> tuple[Page, str, Mapping[str, Any]]:
        """The page, its template's name, and that template's values."""

    @property
    def files(self) -> Mapping[str, str]: ...


class Presenter(ABC, Generic[GameState]):
    """Each game's `views.presenter` holds one. Its methods import their code when called."""

    game: Game[GameState]
    measures: tuple[str, ...]  # what `history` shows; each has a message `measure.NAME`

    @abstractmethod
    def names(self, state: GameState) -> NameBook:
        """The names of everything that a message may mention by id."""

    @abstractmethod
    def report(
        self, turn: ClosedTurn[GameState], speaker: Speaker, side: str | None = None
    ) -> list[Block]:
        """The whole report, or one empire's or gang's part of it."""

    @abstractmethod
    def changes(self, old: GameState, new: GameState, speaker: Speaker) -> list[Topic]:
        """What differs between two states, in the game's terms."""

    @abstractmethod
    def inputs(self, folder: Folder, path: str, speaker: Speaker) -> list[Line | str]:
        """What one input file says, a line for each order or entry. Raises CampaignError."""

    @abstractmethod
    def figures(self, turn: ClosedTurn[GameState]) -> Mapping[str, Mapping[str, int]]:
        """Each empire's or gang's `measures` when the turn ended."""

    @abstractmethod
    def pages(self, folder: Folder, speaker: Speaker) -> list[Page]:
        """The site's own pages for this game: `index`, `SIDE-ID` for each side, and any others."""

    def site_extra(self) -> Extra | None:
        return None


def presenter_of(game: str) -> Presenter[Any]:
    found: Presenter[Any] = import_module(f"turnkeeper_cli.{game}.views.presenter").PRESENTER
    return found


def reruns_of(game: str) -> "Reruns[Any]":
    found: Reruns[Any] = import_module(f"turnkeeper.{game}.operations.reruns").RERUNS
    return found


def stored_report(presenter: Presenter[Any], turn: ClosedTurn[Any], language: str) -> str:
    """The text of `report.md`."""
    speaker = speaker_for(presenter, turn, Speaker(presenter.game.layout.game, language))
    return render(presenter.report(turn, speaker), Format.markdown)


def speaker_for(
    presenter: Presenter[GameState], turn: ClosedTurn[GameState], speaker: Speaker
) -> Speaker:
    """A speaker who also knows what vanished during the turn."""
    return speaker.knowing(presenter.names(turn.before)).knowing(presenter.names(turn.after))


def report_text(
    folder: Folder, turn: ClosedTurn[Any], format_: str, language: str | None, side: str | None
) -> str:
    presenter = presenter_of(folder.layout.game)
    format_ = Names("format", ((known.value, ()) for known in Format)).need(format_)
    language = Names("language", ((known, ()) for known in LANGUAGES)).need(
        language or language_of(folder)
    )
    speaker = speaker_for(presenter, turn, Speaker(folder.layout.game, language))
    only = side_named(presenter.game, side, speaker) if side else None
    return render(presenter.report(turn, speaker, only), Format(format_), language)


def side_named(game: Game[Any], text: str, speaker: Speaker) -> str:
    """The id of the empire or gang that the user named."""
    return Names("side", speaker.names.get(game.side, {}).items()).need(text)
