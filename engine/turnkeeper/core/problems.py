"""What is wrong with a campaign, and where."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from turnkeeper.core.languages import Name
from turnkeeper.core.messages import Speaker, game_with
from turnkeeper.core.text import one_line

Step = str | int


class Where(NamedTuple):
    """A place in a campaign: a file, relative to the campaign, and the keys down to a value.

    `line` and `column` count from 1. With a path they count inside that value (a map grid);
    without one, inside the file.
    """

    file: str = ""
    path: tuple[Step, ...] = ()
    line: int = 0
    column: int = 0

    def at(self, *steps: Step) -> "Where":
        return Where(self.file, self.path + steps)

    def inside(self, line: int, column: int = 1) -> "Where":
        return Where(self.file, self.path, line, column)


NOWHERE = Where()


@dataclass(frozen=True)
class Problem:
    """An error or a warning. `code` names its message, and `facts` fill that.

    The store adds its position and game.
    """

    severity: Literal["error", "warning"]
    code: str
    where: Where = NOWHERE
    facts: Mapping[str, Any] = field(default_factory=dict)
    suggestions: tuple[str | Name, ...] = ()
    line: int = 0
    column: int = 0
    excerpt: str = ""
    game: str = field(default="", compare=False, repr=False)

    def __str__(self) -> str:
        return self.sentence()

    def sentence(self, language: str = "en") -> str:
        """`file:line:column: error: what is wrong`, and what to do about it."""
        speaker = Speaker(self.game or game_with(self.code), language)
        said = headline(self, speaker, self.where.file)
        remedies = advice(self, speaker)
        return " ".join([f"{said.rstrip('.')}.", *remedies]) if remedies else said


class CampaignError(Exception):
    """The campaign has at least one error. `problems` holds all that were found, warnings too."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(code: str, where: Where = NOWHERE, /, **facts: Any) -> CampaignError:
    """Returns an exception with one error, to stop the work at once."""
    return CampaignError([Problem("error", code, where, facts)])


def unplaced(problems: Iterable[Problem]) -> list[Problem]:
    """Returns the problems with no place in a file, for what was typed on the command line."""
    return [replace(problem, where=NOWHERE) for problem in problems]


class Problems(list[Problem]):
    """Collects problems, so that one run reports them all."""

    def error(
        self,
        code: str,
        where: Where = NOWHERE,
        /,
        *,
        suggest: Sequence[str | Name] = (),
        **facts: Any,
    ) -> None:
        self.append(Problem("error", code, where, facts, tuple(suggest)))

    def warn(
        self,
        code: str,
        where: Where = NOWHERE,
        /,
        *,
        suggest: Sequence[str | Name] = (),
        **facts: Any,
    ) -> None:
        self.append(Problem("warning", code, where, facts, tuple(suggest)))

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self if problem.severity == "error"]

    @property
    def warnings(self) -> list[Problem]:
        return [problem for problem in self if problem.severity == "warning"]

    def make_errors_of(self, codes: Container[str]) -> None:
        self[:] = [replace(p, severity="error") if p.code in codes else p for p in self]

    def raise_errors(self) -> None:
        if self.errors:
            raise CampaignError(self)


_LONGEST_FACT = 300


def message(problem: Problem, speaker: Speaker) -> str:
    return one_line(speaker.say(problem.code, **_facts(problem)))


def advice(problem: Problem, speaker: Speaker) -> list[str]:
    """Returns the lines that say what to do: suggestions, a hint, and YAML to copy."""
    lines = []
    if options := problem.suggestions:
        key = "problem.did-you-mean" if len(options) <= 3 else "problem.one-of"
        lines.append(speaker.say(key, options=options))
    for hint in (f"{problem.code}-hint", f"{problem.code}-{problem.facts.get('kind')}-hint"):
        if speaker.has(hint):
            lines.append(speaker.say(hint, **_facts(problem)))
    lines = [one_line(line) for line in lines]
    if speaker.has(sample := f"{problem.code}-sample"):  # YAML to copy, so it keeps its indents
        for line in speaker.say(sample, **_facts(problem)).split("\n"):
            lines.append(" " * (len(line) - len(line.lstrip())) + one_line(line.lstrip()))
    return lines


def _facts(problem: Problem) -> dict[str, Any]:
    """Returns its facts with long texts cut short."""
    facts = dict(problem.facts)
    for key, value in facts.items():
        if isinstance(value, str) and len(value) > _LONGEST_FACT:
            facts[key] = value[:_LONGEST_FACT] + "…"
    return facts


def headline(problem: Problem, speaker: Speaker, path: str) -> str:
    """Returns `path:line:column: error: what is wrong`."""
    place = f"{path}:{problem.line}:{problem.column}" if problem.line else path
    parts = (place, speaker.say(f"problem.{problem.severity}"), message(problem, speaker))
    return ": ".join(filter(None, parts))
