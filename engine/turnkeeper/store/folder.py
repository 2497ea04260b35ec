"""A campaign's folder, as a game reads it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any

from turnkeeper.core.names import check_id, closest
from turnkeeper.core.phones import find_phones
from turnkeeper.core.problems import CampaignError, Problem, Problems, Step, Where, refusal
from turnkeeper.store import transactions
from turnkeeper.store.files import Disk, Files, Memory
from turnkeeper.store.json_text import read_json
from turnkeeper.store.layout import (
    CAMPAIGN,
    FORMAT,
    OUTPUTS,
    SECRET,
    SKIPPED,
    YAML_ENDING,
    Layout,
    usual_name,
)
from turnkeeper.store.schema.documents import Document, read_document
from turnkeeper.store.text import decode
from turnkeeper.store.yaml.parser import parse

MOST_FILES = 2000
_DICE_SECRET = re.compile(r"(?i)\bdice\s*:\s*\S{8}|[0-9a-f]{16}")
_KEPT_BY_THE_STORE = (*OUTPUTS, "setup.json", "dice.yaml", SKIPPED)
_NO_PHONES = (SECRET, "map.yaml")  # one is never quoted, and the other is rows of digits


class Folder:
    """Reads a campaign's files, and gathers what is wrong in them in `problems`.

    Errors raised `with folder.locating()` get their lines and columns. `read` has the documents
    that were read so far, by path.
    """

    def __init__(self, files: Files, layout: Layout) -> None:
        self.files = files
        self.layout = layout
        self.problems = Problems()
        self.read: dict[str, Document] = {}
        self.quotes_secret = False  # whether the secret file's errors are told in full

    @staticmethod
    def open(root: Path, layout: Layout) -> "Folder":
        folder = Folder(Disk(root), layout)
        transactions.recover(root, folder.problems)
        with folder.locating():
            folder.check_kind()
        return folder

    def with_files(self, files: Mapping[str, bytes | None]) -> "Folder":
        """Returns a new view of the campaign with these files in place. None hides a file."""
        return Folder(Memory(files, self.files), self.layout)

    def afresh(self) -> "Folder":
        """Returns a new view of the same files, which has none of this one's problems."""
        return Folder(self.files, self.layout)

    def where(self, path: str, *steps: Step) -> Where:
        """Returns a place in a file, which is named as it is on disk."""
        return Where(self.find(path) or path, steps)

    def data_at(self, where: Where) -> Any:
        """Returns the value at a place in a document that has been read."""
        return reduce(getitem, where.path, self.read[where.file].data)

    def check_kind(self) -> None:
        """Refuse a newer format or another game before its keys are called unknown."""
        if self.find(CAMPAIGN) is None:
            raise refusal("file.no-campaign", Where(CAMPAIGN), game=self.layout.game)
        where = self.where(CAMPAIGN)
        format_, game = self.setting("format"), self.setting("game").lower().rstrip(".")
        if format_.isdecimal() and int(format_[:9]) > FORMAT:
            raise refusal("file.newer-format", where.at("format"), found=format_, known=FORMAT)
        if game in ("mandate", "underhive") and game != self.layout.game:
            raise refusal("file.other-game", where.at("game"), game=game)

    def setting(self, key: str, file: str = CAMPAIGN) -> str:
        """Returns a top-level scalar as written, or "". The file is not checked."""
        path = self.find(file) or file
        data = parse(self.text(path) or "", path).value
        found = (v for k, v in data.items() if k.lower() == key) if isinstance(data, dict) else ()
        return next((str(value) for value in found if isinstance(value, str)), "")

    @property
    def open_number(self) -> int:
        """The open turn or week, without loading the campaign."""
        key = self.layout.period
        number = self.setting(key).strip(" .+") or "1"
        if not number.isdecimal() or len(number) > 9:
            where = self.where(CAMPAIGN, key)
            raise refusal("file.wrong-type", where, key=key, expected="integer", text=number)
        return int(number)

    def find(self, path: str) -> str | None:
        """The file's name as it is on disk, in any case and with either YAML ending."""
        directory, slash, name = path.rpartition("/")
        wanted = usual_name(name).lower()
        found = [n for n in self.files.names(directory) if usual_name(n).lower() == wanted]
        if len(found) > 1:
            raise refusal("file.twins", Where(directory + slash + found[1]), other=found[0])
        return directory + slash + found[0] if found else None

    def text(self, path: str) -> str | None:
        raw = self.files.read(path)
        return None if raw is None else decode(raw, path)

    def json(self, path: str) -> Any:
        text = self.text(path)
        if text is None:
            raise refusal("file.missing", Where(path))
        return read_json(text, path)

    def document(
        self, path: str, schema: str, *, required: bool = True, report: bool = True
    ) -> Document | None:
        """Reads a YAML file against a schema, or returns None if it is missing.

        Without `report`, its problems stay in the document and are not added to the folder's.
        """
        found = self.find(path)
        if found is None:
            if required:
                self.problems.error("file.missing", Where(path))
            return None
        return self._document(found, schema, not required, report)

    def documents(
        self, directory: str, schema: str, *, ids: bool = True, report: bool = True
    ) -> dict[str, Document]:
        """Every file of a directory, by its name less the ending. Any other file is an error."""
        names = [n for n in self.files.names(directory) if not transactions.is_litter(n)]
        if len(names) > MOST_FILES:
            raise refusal("file.too-many-files", Where(directory), most=MOST_FILES)
        found: dict[str, Document] = {}
        for name in names:
            path, stem = f"{directory}/{name}", usual_name(name).removesuffix(".yaml")
            if not YAML_ENDING.search(name):
                self.problems.error("file.stray", Where(path))
            elif twin := next((d for s, d in found.items() if s.lower() == stem.lower()), None):
                self.problems.error("file.twins", Where(path), other=twin.file)
            elif not ids or check_id(stem, Where(path), self.problems, found):
                found[stem] = self._document(path, schema, False, report)
        return found

    def check_strays(self, number: int) -> None:
        """Report files that were meant as this turn's inputs but lie where nothing reads them."""
        directory, known = self.layout.directory(number), self.layout.inputs + _KEPT_BY_THE_STORE
        for name in self.files.names(directory):
            usual = name if name.endswith("/") else usual_name(name).lower()
            if usual not in known and not transactions.is_litter(name):
                near = closest(name, self.layout.inputs) or self.layout.inputs
                self.problems.error("file.misplaced", Where(f"{directory}/{name}"), suggest=near)
        parent, _, own = directory.partition("/")
        for name in self.files.names(parent):
            if name != f"{own}/" and name.strip("/").lstrip("0") == str(number):
                where = Where(f"{parent}/{name}")
                self.problems.error("file.misplaced", where, suggest=[directory])
        for name in self.files.names(""):
            usual = usual_name(name).lower()
            if usual in (*self.layout.state, SECRET) or not re.search(r"\.ya?ml\b", usual):
                continue
            absent = [f for f in (*self.layout.state, SECRET) if "/" not in f and not self.find(f)]
            if near := closest(usual.partition(".")[0], [f.partition(".")[0] for f in absent]):
                self.problems.warn("file.misplaced", Where(name), suggest=[f"{near[0]}.yaml"])

    def warn_of_phones(self, path: str, text: str, known: bytes | None = None) -> None:
        """Warn of each phone number in a YAML file, unless the `known` bytes hold it already."""
        name = usual_name(path).lower()
        if not name.endswith(".yaml") or name in _NO_PHONES:
            return
        for start, end in find_phones(text):
            if (number := text[start:end]).encode() not in (known or b""):
                self.problems.warn("file.phone", path=path, number=number)

    def state_files(self) -> dict[str, bytes]:
        return self._gather("", self.layout.state)

    def input_files(self, number: int) -> dict[str, bytes]:
        return self._gather(self.layout.directory(number) + "/", (*self.layout.inputs, "dice.yaml"))

    def located(self, problems: Iterable[Problem]) -> list[Problem]:
        """Returns the problems with their lines, columns and excerpts."""
        placed = (problem if problem.line else self._locate(problem) for problem in problems)
        return [replace(problem, game=self.layout.game) for problem in placed]

    @contextmanager
    def locating(self) -> Iterator[None]:
        try:
            yield
        except CampaignError as error:
            seen = {(p.code, p.where) for p in error.problems}
            earlier = [p for p in self.problems if (p.code, p.where) not in seen]
            raise CampaignError(self.located([*earlier, *error.problems])) from None

    def _document(self, path: str, schema: str, may_be_empty: bool, report: bool) -> Document:
        try:
            document = read_document(self.text(path) or "", path, schema, may_be_empty=may_be_empty)
        except CampaignError as error:
            document = Document(path, problems=Problems(error.problems))
        self.read[path] = document
        if report:
            self.problems.extend(document.problems)
        return document

    def _gather(self, prefix: str, entries: Iterable[str]) -> dict[str, bytes]:
        paths: list[str | None] = []
        for entry in entries:
            if entry.endswith("/"):
                names = self.files.names(prefix + entry.strip("/"))
                kept = (n for n in names if not (n.endswith("/") or transactions.is_litter(n)))
                paths += [prefix + entry + name for name in kept]
            else:
                paths.append(self.find(prefix + entry))
        return {path: self.files.read(path) or b"" for path in paths if path}

    def _locate(self, problem: Problem) -> Problem:
        file = problem.where.file
        if file and file not in self.read:
            document = Document(file)
            try:
                document.file = file = self.find(file) or file
                document.text = self.text(file) or ""
                document.root = parse(document.text) if problem.where.path else None
            except CampaignError:
                pass  # the problem at hand is why the file cannot be read
            problem = replace(problem, where=problem.where._replace(file=file))
            located = self.read.get(file, document).locate(problem)
        else:
            located = self.read[file].locate(problem) if file else problem
        if usual_name(file).lower() != SECRET or problem.code.startswith("dice."):
            return located
        if self.quotes_secret and not _DICE_SECRET.search(f"{located.excerpt} {located.facts}"):
            return located
        # Errors get pasted into chats and logs, so they quote nothing from the secret file.
        facts = {"cause": problem.code}
        place = located.line, located.column
        return Problem(problem.severity, "file.secret", Where(file), facts, (), *place)
