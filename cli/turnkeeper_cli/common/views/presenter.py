"""What the shared commands need from a game in order to show it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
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
from turnkeeper_cli.render.blocks import Block, Bullets, Line

if TYPE_CHECKING:
    from turnkeeper.operations.redo import Reruns
    from turnkeeper_cli.common.views.search import Searchable
    from turnkeeper_cli.render.emblems import Emblem
    from turnkeeper_cli.site.links import Links


class Topic(NamedTuple):
    """A titled part of a `diff`."""

    title: str
    lines: Sequence[Line | str]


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


class Handout(NamedTuple):
    """Something to post: a text by its file's stem, or a picture by its file's name."""

    name: str
    content: Sequence[Block] | bytes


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
        """The whole report, or one empire's or gang's part of it. It has no phone number."""

    @abstractmethod
    def changes(self, old: GameState, new: GameState, speaker: Speaker) -> list[Topic]:
        """What differs between two states, in the game's terms."""

    @abstractmethod
    def inputs(self, folder: Folder, path: str, speaker: Speaker) -> list[Line | str]:
        """What one input file says, a line for each order or entry. Raises CampaignError."""

    @abstractmethod
    def pages(self, folder: Folder, speaker: Speaker) -> list[Page]:
        """The site's own pages: `index` with its title first, `SIDE-ID`s, and any others."""

    def site_state(self, folder: Folder) -> GameState:
        """The state that `pages` show, which gives the site its names, colours and links."""
        return self.game.state(folder)

    def emblems(self, state: GameState, speaker: Speaker) -> Mapping[str, "Emblem"]:
        """Each side's colour and emblem."""
        return {}

    def side_meant(self, folder: Folder, text: str) -> str:
        """The id of the side that a loosely typed name means, or else the text."""
        return text

    def due(self, folder: Folder, speaker: Speaker) -> list[Line | str]:
        """What the players must do in the open turn, and by when."""
        return []

    def links(self, state: GameState, speaker: Speaker) -> "Links":
        """Where the site's names, hexes and rule numbers lead."""
        from turnkeeper_cli.site.links import Links

        side = self.game.side
        return Links(
            {speaker.name(side, id_): f"{side}-{id_}.html" for id_ in self.names(state)[side]}
        )

    def turn_files(
        self, turn: ClosedTurn[GameState], speaker: Speaker, *, first: bool
    ) -> Mapping[str, str]:
        """The site's files that depend on one closed turn alone, and so are made only once."""
        return {}

    def site_files(
        self, folder: Folder, speaker: Speaker, out: Path, runtime: Path | None
    ) -> Mapping[str, str | bytes]:
        """The scripts and data that the game's own pages load. `out` has the last run's."""
        return {}

    def digests(
        self, folder: Folder, turn: ClosedTurn[GameState] | None, speaker: Speaker
    ) -> Iterator[list[Block]]:
        """The digest, ever shorter: the first that fits is sent. `turn` is the last closed one."""
        news = self.report(turn, speaker)[:4] if turn else []
        yield [*news, Bullets(self.due(folder, speaker))]

    def handouts(
        self, folder: Folder, turn: ClosedTurn[GameState] | None, speaker: Speaker
    ) -> list[Handout]:
        """What is posted besides the digest and the report."""
        return []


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
