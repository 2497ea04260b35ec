"""The interface through which the shared commands show either game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from turnkeeper.core.languages import LANGUAGES
from turnkeeper.core.messages import NameBook, Speaker
from turnkeeper.core.names import Names
from turnkeeper.operations import Folder
from turnkeeper.operations.game import Game, GameState
from turnkeeper.operations.locations import language_of
from turnkeeper.operations.past import ClosedTurn
from turnkeeper_cli.render import Format, render
from turnkeeper_cli.render.blocks import Block, Line, nested, whole

if TYPE_CHECKING:
    from turnkeeper.operations.reruns import Reruns
    from turnkeeper_cli.common.views.search import Searchable
    from turnkeeper_cli.render.emblems import Emblem
    from turnkeeper_cli.site.links import Links


class Topic(NamedTuple):
    """A titled part of a `diff`."""

    title: str
    lines: Sequence[Line | str]

    def as_json(self) -> dict[str, Any]:
        return {"title": self.title, "lines": [whole(line) for _, line in nested(self.lines)]}


class Page(NamedTuple):
    """A page of the site. `name` is its file's stem, and `values` are for its template.

    With `articles` it gets a search box. Each names the anchor of one of its list items.
    """

    name: str
    title: str
    blocks: Sequence[Block]
    template: str = "page.html"
    values: Mapping[str, Any] = {}
    articles: Sequence["Searchable"] = ()


class Posts(NamedTuple):
    """What a game posts besides its report.

    `digests` are ever shorter versions of the digest, and the first that fits is sent. `handouts`
    are texts by their files' stems, and pictures by their files' names.
    """

    digests: Iterator[list[Block]]
    handouts: Mapping[str, Sequence[Block] | bytes]


class Site(NamedTuple, Generic[GameState]):
    """A game's own part of the site. `speaker` knows the names in `state`, which the pages show.

    `pages` start with `index`, whose first block is its title. `files` are the scripts, data and
    pictures that they load. `links` gives the links for the open state or for a past one.
    `turn_files` gives the files of one closed turn, and is told whether it is the first.
    """

    state: GameState
    speaker: Speaker
    emblems: Mapping[str, "Emblem"]
    due: Sequence[Line | str]
    pages: Sequence[Page]
    files: Mapping[str, str | bytes]
    links: Callable[[GameState, Speaker], "Links"]
    turn_files: Callable[[ClosedTurn[GameState], Speaker, bool], Mapping[str, str]] = lambda *_: {}


class Presenter(ABC, Generic[GameState]):
    """A game's views. Every command loads it, so its methods import their code when called."""

    game: Game[GameState]
    measures: tuple[str, ...]  # what `history` shows; each has a message `measure.NAME`

    @abstractmethod
    def names(self, state: GameState) -> NameBook:
        """The names of everything that a message may mention by id."""

    @abstractmethod
    def report(
        self, turn: ClosedTurn[GameState], speaker: Speaker, side: str | None = None
    ) -> list[Block]:
        """The whole report, or one empire's or gang's part of it. It has no phone number."""

    @abstractmethod
    def changes(self, old: GameState, new: GameState, speaker: Speaker) -> list[Topic]:
        """What differs between two states, in the game's terms."""

    @abstractmethod
    def inputs(self, folder: Folder, path: str, speaker: Speaker) -> list[Line | str]:
        """What one input file says, a line for each order or entry. Raises CampaignError."""

    @abstractmethod
    def posts(self, folder: Folder, turn: ClosedTurn[GameState] | None, speaker: Speaker) -> Posts:
        """The digests and handouts that follow `turn`, which is the last closed one."""

    @abstractmethod
    def site(self, folder: Folder, speaker: Speaker, runtime: Path | None) -> Site[GameState]:
        """The game's own pages and files."""

    def side_meant(self, folder: Folder, text: str) -> str:
        """The id of the side that a loosely typed name means, or else the text."""
        return text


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
    """Returns a speaker who knows the names from both before and after the turn."""
    return speaker.knowing(presenter.names(turn.before)).knowing(presenter.names(turn.after))


def report_text(
    folder: Folder, turn: ClosedTurn[Any], format_: str, language: str | None, side: str | None
) -> str:
    """Renders a report for the Python API, whose arguments are text and so are checked here."""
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
