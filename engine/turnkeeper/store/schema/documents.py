"""One YAML file, read against its schema."""

import re
from dataclasses import dataclass, field, replace
from typing import Any

import turnkeeper_schemas
from turnkeeper.core.names import fold
from turnkeeper.core.problems import CampaignError, Problem, Problems, Step, Where, unplaced
from turnkeeper.core.text import is_page
from turnkeeper.store.schema.coercion import MOST_ERRORS, Coercion
from turnkeeper.store.schema.quick_check import surely_fits
from turnkeeper.store.yaml.emitter import to_yaml
from turnkeeper.store.yaml.parser import Node, parse
from turnkeeper.store.yaml.repairs import position

_ABOUT_THE_KEY = frozenset(
    {"file.unknown-key", "file.same-key", "file.no-space", "file.comma", "name.bad-id"}
)
_NO_VALUE = re.compile(r"\s*[,}]")


@dataclass
class Document:
    """A YAML file as it was read.

    `data` has the schema's keys and types wherever it is `sound`, and is None if unreadable.
    `spellings` has each key that the file spells in another way, by its path.
    """

    file: str
    text: str = ""
    root: Node | None = None
    data: Any = None
    problems: Problems = field(default_factory=Problems)
    spellings: dict[tuple[Step, ...], str] = field(default_factory=dict)

    @property
    def where(self) -> Where:
        return Where(self.file)

    def sound(self, *path: Step) -> bool:
        """Whether the schema found nothing wrong at this path, under it, or with what holds it."""
        faults = (problem.where.path for problem in self.problems.errors)
        return self.data is not None and all(f[: len(path)] != path[: len(f)] for f in faults)

    def items(self) -> list[tuple[Where, Any]]:
        """Returns each item of a file that holds a list or a single item, with its place."""
        if isinstance(self.data, list):
            return [(self.where.at(n), item) for n, item in enumerate(self.data)]
        return [(self.where, self.data)]

    def locate(self, problem: Problem) -> Problem:
        """The problem with its line, column and excerpt. A web page gives no excerpt."""
        where, lines = problem.where, self.text.split("\n")
        line, column = where.line, where.column
        if not (where.path or line):  # about the whole file: there is nothing to mark
            return replace(problem, line=1, column=1) if self.root else problem
        if self.root is not None and where.path:
            key, node = self._walk(self.root, where.path)
            at_key = key is not None and (node.is_block or problem.code in _ABOUT_THE_KEY)
            line, column = position(self.text, key.start if key and at_key else node.start)
            if where.line and node.style in ("|", ">"):
                indent = next((len(t) - len(t.lstrip()) for t in lines[line:] if t.strip()), 0)
                line, column = line + where.line, indent + where.column
        excerpt = lines[line - 1] if 0 < line <= len(lines) and not is_page(self.text) else ""
        return replace(problem, line=line, column=column, excerpt=excerpt)

    def blame_commas(self, root: Node) -> None:
        """Report the pieces that commas cut from a text inside `{ }` as one error, not as keys."""
        problems, cut = Problems(), set()
        for problem in self.problems:
            path = problem.where.path
            key = self._walk(root, path)[0] if problem.code == "file.unknown-key" else None
            is_piece = key and _NO_VALUE.match(self.text, key.end)
            if not (key and is_piece and self.text[: key.start].rstrip().endswith(",")):
                problems.append(problem)
            elif path[:-1] not in cut:
                cut.add(path[:-1])
                problems.error("file.comma", problem.where, key=path[-1])
        self.problems = problems

    def _walk(self, node: Node, path: tuple[Step, ...]) -> tuple[Node | None, Node]:
        key = None
        for depth, step in enumerate(path, 1):
            if isinstance(step, int):
                if node.kind == "list" and step < len(node.children):
                    key, node = None, node.children[step]
                continue  # otherwise a single value stands for a list
            written = self.spellings.get(path[:depth], step)
            found = [n for n, other in enumerate(node.keys) if other.value == written]
            found = found or [n for n, k in enumerate(node.keys) if fold(k.value) == fold(written)]
            if not found:
                break
            key, node = node.keys[found[0]], node.children[found[0]]
        return key, node


def read_document(text: str, file: str, schema: str, *, may_be_empty: bool = False) -> Document:
    """Reads a text against a schema such as `mandate/empire`. Problems stay in the document."""
    document = Document(file, text)
    try:
        document.root = parse(text, file)
    except CampaignError as error:
        document.problems.extend(error.problems)
        return document
    if document.root.value is None and not may_be_empty:
        document.problems.error("file.empty", document.where.inside(1))
        return document
    if not text.strip():  # not even a comment, as a failed save leaves it
        document.problems.warn("file.empty", document.where.inside(1))
    rules = turnkeeper_schemas.load(schema)
    coercion = Coercion(document.problems)
    value = {} if document.root.value is None else document.root.value
    data = coercion.apply(value, rules, document.where)
    if len(document.problems) < MOST_ERRORS and not surely_fits(data, rules):
        from turnkeeper.store.schema.validator import validate

        validate(data, rules, document.where, document.problems)
    if len(document.problems) >= MOST_ERRORS:  # the check gave up, so no part is known to be sound
        document.problems.error("file.too-many-errors", document.where, most=MOST_ERRORS)
    elif isinstance(data, dict) or (isinstance(data, list) and rules.get("type") != "object"):
        document.data = data
    document.spellings = coercion.spellings
    document.blame_commas(document.root)
    return document


def read_typed(data: Any, schema: str) -> dict[str, Any]:
    """Returns what a command was given in the schema's own terms, or raises CampaignError."""
    document = read_document(to_yaml(data), "", schema)
    if document.problems.errors:
        raise CampaignError(unplaced(document.problems))
    return dict(document.data)
