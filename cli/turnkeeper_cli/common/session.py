"""One run of a command: its campaign, its language, its output and its exit code."""

import errno
import json
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer

from turnkeeper.core.messages import NameBook, Speaker
from turnkeeper.core.phones import without_phones
from turnkeeper.core.problems import CampaignError, Problem, refusal
from turnkeeper.operations import Changes, Folder
from turnkeeper.operations.locations import find_root, holds_campaign, language_of, peek, shown_path
from turnkeeper.operations.outputs import write_export
from turnkeeper_cli.common.usage import system_language
from turnkeeper_cli.common.views import problems as wording
from turnkeeper_cli.common.views.presenter import presenter_of, side_named
from turnkeeper_cli.render import Format, render
from turnkeeper_cli.render.blocks import Block, Line, Paragraph

if TYPE_CHECKING:
    from rich.console import Console

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)
YES, NO = ("y", "yes", "д", "да"), ("n", "no", "н", "нет")
WRONG_USAGE = 2  # an exit code


class Session:
    """What a command works with: the campaign, the language, the shared options and the output.

    The campaign is found when `root` or `folder` is first used, so some commands need none. Until
    then, a command may set `campaign` to another path.
    """

    def __init__(
        self,
        game: str,
        campaign: Path | None = None,
        lang: str | None = None,
        dry_run: bool = False,
        as_json: bool = False,
    ) -> None:
        self.game_name, self.presenter = game, presenter_of(game)
        self.game = self.presenter.game
        self.campaign, self.lang = campaign, lang
        self.dry_run, self.as_json = dry_run, as_json
        self.exit_code = 0  # unless a command sets another, an error makes it 1
        self._names: list[NameBook] = []
        self._told: set[str] = set()
        self._cut_short = ""  # why some output was lost

    @cached_property
    def root(self) -> Path:
        return find_root(self.game.layout, self.campaign)

    @property
    def has_campaign(self) -> bool:
        """Whether a campaign was named or found, for commands that also work outside one."""
        try:
            return bool(self.root)
        except CampaignError as error:
            return error.problems[0].code not in ("session.no-campaign", "session.below")

    @cached_property
    def folder(self) -> Folder:
        return Folder.open(self.root, self.game.layout)

    @cached_property
    def language(self) -> str:
        return self.lang or self.campaign_language

    @cached_property
    def campaign_language(self) -> str:
        with suppress(CampaignError, OSError):
            if holds_campaign(self.root):
                return language_of(peek(self.game.layout, self.root))
        return system_language()

    @property
    def speaker(self) -> Speaker:
        speaker = Speaker(self.game_name, self.language)
        for names in self._names:
            speaker = speaker.knowing(names)
        return speaker

    @property
    def on_screen(self) -> bool:
        """Whether a person sees the output. A file or a program always gets all of it."""
        return sys.stdout.isatty()

    @property
    def may_ask(self) -> bool:
        """Whether a question may be put, if there is a terminal to put it at."""
        return not (self.dry_run or self.as_json)

    def learn(self, names: NameBook) -> None:
        """Adds names for the speaker to use in place of ids, in problems too."""
        self._names.append(names)

    def side(self, text: str, speaker: Speaker) -> str:
        """Returns the id of the empire or gang that the user named."""
        with suppress(CampaignError):
            return side_named(self.game, text, speaker)
        return side_named(self.game, self.presenter.side_meant(self.folder, text), speaker)

    def show(self, blocks: Sequence[Block], format_: Format = Format.terminal) -> None:
        """Prints a document. Any format but the terminal's is for posting, so has no phones."""
        if format_ is not Format.terminal:
            self.print(render(without_phones(blocks), format_, self.language))
            return
        from turnkeeper_cli.render import terminal  # `--json` is quicker without rich

        with self.console() as console:
            terminal.show(blocks, console)

    def present(self, blocks: Sequence[Block], format_: Format, out: Path | None) -> None:
        """Shows or exports a document that is meant for the players, and so has no phone number."""
        blocks = without_phones(blocks)
        if out is None:
            self.show(blocks, format_)
        else:
            self.export(out, render(blocks, format_, self.language))

    def export(self, out: Path | None, content: str | bytes) -> None:
        """Writes to the file that `--out` names, or else to standard output."""
        if out is None:
            self.print(str(content))
            return
        write_export(self.root, out, content)
        self.note("session.written", path=shown_path(out))

    @contextmanager
    def console(self) -> Iterator["Console"]:
        from rich.console import Console

        wide = sys.stdout.isatty() or "COLUMNS" in os.environ
        console = Console(width=None if wide else 80, highlight=False)
        if console.legacy_windows and sys.stdout.isatty():
            yield console  # an old console is coloured by system calls, not by text
            return
        with console.capture() as captured:
            yield console
        self.print(captured.get())

    def say(self, key: str, /, **facts: Any) -> None:
        self.show([Paragraph(Line(self.speaker.say(key, **facts)))])

    def note(self, key: str, /, **facts: Any) -> None:
        """Prints a message on standard error, so that it stays out of piped results."""
        self.print(self.speaker.say(key, **facts) + "\n", error=True)

    def confirm(self, key: str, /, **facts: Any) -> bool:
        """Asks until it gets yes or no, in either language. Enter is yes."""
        while True:
            question = self.speaker.say(key, **facts)
            self.print(f"{question} {self.speaker.say('session.yes-no')} ", error=True)
            if not (typed := sys.stdin.readline()):
                raise typer.Exit(1)
            answer = typed.strip().lower()
            if answer in ("", *YES, *NO):
                return answer not in NO

    def json(self, data: Any) -> None:
        plain = (sys.stdout.encoding or "").lower() != "utf-8"
        self.print(json.dumps(data, ensure_ascii=plain, indent=2, default=str) + "\n")

    def json_with_problems(self, **data: Any) -> None:
        """Prints the data between `ok` and the campaign's problems."""
        problems = self.folder.problems
        self.json({"ok": not problems.errors, **data, "problems": self.problems_json(problems)})

    def print(self, text: str, *, error: bool = False) -> None:
        stream = sys.stderr if error else sys.stdout
        try:
            stream.write(text)
            stream.flush()
        except OSError as failure:
            # Only a closed pipe is forgiven: its reader has had enough. The work goes on.
            if failure.errno not in _CLOSED_PIPE:
                self._cut_short = failure.strerror or str(failure)
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())

    def write(self, changes: Changes) -> None:
        """Writes the changes, or counts them in a dry run. Call it before showing the result."""
        if self.dry_run:
            self.note("session.dry-run", count=len(changes.with_staged()))
        else:
            changes.write()

    def problems_json(self, problems: Iterable[Problem]) -> list[dict[str, Any]]:
        return wording.as_json(self._located(problems), self.speaker)

    def tell(self, problems: Iterable[Problem]) -> None:
        """Prints problems on standard error, each once: warnings, then errors and their count."""
        speaker = self.speaker
        root = self.__dict__.get("root", Path())  # only if it has been found
        found = self._located(problems)
        found.sort(key=lambda p: (p.severity == "error", p.where.file, p.line, p.column))
        errors = 0
        for problem in found:
            text = wording.describe(problem, speaker, root)
            if text not in self._told:
                self._told.add(text)
                errors += problem.severity == "error"
                self.print(text + "\n", error=True)
        if errors > 1:
            self.note("problem.count", count=errors)

    def _located(self, problems: Iterable[Problem]) -> list[Problem]:
        return self.folder.located(problems) if "folder" in self.__dict__ else list(problems)

    @contextmanager
    def reporting_problems(self) -> Iterator[None]:
        """Goes around a command. Prints its problems afterwards, and exits with its code."""
        raised: Sequence[Problem] = ()
        if sys.getfilesystemencoding() == "ascii":
            self.note("session.ascii-locale")
        try:
            yield
        except CampaignError as error:
            raised = error.problems
        except OSError as error:
            facts = {"path": error.filename or "", "cause": error.strerror or str(error)}
            raised = refusal("session.system", **facts).problems
        found = [*(self.folder.problems if "folder" in self.__dict__ else ()), *raised]
        self.tell(found)
        if raised and self.as_json:
            unique = {str(problem): problem for problem in self.problems_json(found)}
            self.json({"ok": False, "problems": list(unique.values())})
        if self._cut_short:
            self.tell(refusal("session.cut-short", cause=self._cut_short).problems)
        if self.exit_code or self._cut_short or any(p.severity == "error" for p in found):
            raise typer.Exit(self.exit_code or 1)
