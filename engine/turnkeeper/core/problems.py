"""What is wrong with a campaign, and where. The words are the command line's business."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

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
    """`code` names a message, and `facts` fill it. The store adds the position and excerpt."""

    severity: Literal["error", "warning"]
    code: str
    where: Where = NOWHERE
    facts: Mapping[str, Any] = field(default_factory=dict)
    suggestions: tuple[str, ...] = ()
    line: int = 0
    column: int = 0
    excerpt: str = ""

    def __str__(self) -> str:
        keys = ".".join(map(str, self.where.path))
        place = f"{self.line}:{self.column}" if self.line else keys
        parts = (":".join(filter(None, (self.where.file, place))), self.severity, self.code)
        return ": ".join(filter(None, parts)) + (f" {dict(self.facts)}" if self.facts else "")


class CampaignError(Exception):
    """The campaign has at least one error. `problems` holds all that were found, warnings too."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(code: str, where: Where = NOWHERE, /, **facts: Any) -> CampaignError:
    """One error that stops the work at once."""
    return CampaignError([Problem("error", code, where, facts)])


class Problems:
    """Collects problems, so that one run reports them all."""

    def __init__(self, found: Iterable[Problem] = ()) -> None:
        self._found = list(found)

    def __iter__(self) -> Iterator[Problem]:
        return iter(self._found)

    def __len__(self) -> int:
        return len(self._found)

    def error(
        self, code: str, where: Where = NOWHERE, /, *, suggest: Sequence[str] = (), **facts: Any
    ) -> None:
        self._found.append(Problem("error", code, where, facts, tuple(suggest)))

    def warn(
        self, code: str, where: Where = NOWHERE, /, *, suggest: Sequence[str] = (), **facts: Any
    ) -> None:
        self._found.append(Problem("warning", code, where, facts, tuple(suggest)))

    def extend(self, problems: Iterable[Problem]) -> None:
        self._found.extend(problems)

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self._found if problem.severity == "error"]

    @property
    def warnings(self) -> list[Problem]:
        return [problem for problem in self._found if problem.severity == "warning"]

    def raise_errors(self) -> None:
        if self.errors:
            raise CampaignError(self._found)
