"""The files that one command means to write."""

from collections.abc import Mapping
from typing import Any

from turnkeeper.core.problems import CampaignError, Problem
from turnkeeper.store import transactions
from turnkeeper.store.files import MOST_BYTES, Disk, Staging, too_big
from turnkeeper.store.folder import Folder
from turnkeeper.store.schema.documents import read_document
from turnkeeper.store.text import decode, encode
from turnkeeper.store.yaml.editor import edit
from turnkeeper.store.yaml.emitter import as_written, to_yaml
from turnkeeper.store.yaml.merge import merge, pruned
from turnkeeper.store.yaml.parser import parse


class Changes:
    """New contents by path, which reach the disk only on `write`. A dry run skips that."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.contents: dict[str, bytes | None] = {}

    def after(self) -> Folder:
        """The campaign as it will be."""
        return self.folder.with_files(self.contents)

    def put(self, path: str, content: str | bytes | None) -> None:
        """Set a whole file. None removes it."""
        old = self.folder.files.read(path)
        if isinstance(content, str):
            self.folder.warn_of_phones(path, content, old)
            content = content.encode()
        self.contents[path] = content
        if content == old:
            del self.contents[path]

    def put_all(self, files: Mapping[str, bytes | None]) -> None:
        for path, content in files.items():
            self.put(path, content)

    def add_lines(self, path: str, lines: str) -> None:
        """Append those of the lines that a text file lacks."""
        raw = self.after().files.read(path)
        text = decode(raw or b"", path)
        missing = "".join(
            f"{line}\n" for line in lines.splitlines() if line not in text.split("\n")
        )
        if missing:
            self.put(path, encode(text + "\n" * (text[-1:] not in "\n") + missing, raw, path))

    def update(self, path: str, before: Any, after: Any, *, header: str = "") -> None:
        """Carry into a YAML file what differs between two dumps of its state.

        A dump is plain data (dates, `Flow` and `Grid` too) with None for what is absent.
        `before` is None for a new file, which starts with `header`; `after` to remove the file.
        """
        if before == after:
            return
        current = self.after()
        path = current.find(path) or path
        raw = current.files.read(path)
        if after is None:
            self.put(path, None)
            return
        if raw is None:
            text = header + to_yaml(pruned(after))
            parse(text, path)  # never write what could not be read back
        else:
            text, document = decode(raw, path), self.folder.read.get(path)
            spellings = document.spellings if document else {}
            written = parse(text, path).value or {}
            merged = merge(written, as_written(before or {}), as_written(after), spellings)
            text = edit(text, merged, path)
        content = encode(text, raw, path)
        if len(content) > MOST_BYTES:
            raise too_big(path, MOST_BYTES)
        self._check(path, text, raw)
        self.folder.warn_of_phones(path, text, raw)
        self.put(path, content)

    def write(self) -> None:
        """Write these and any staged files, all or nothing. A campaign in memory is not written."""
        base, contents = self.folder.files, self.with_staged()
        base = base.base if isinstance(base, Staging) else base
        if contents and isinstance(base, Disk):
            transactions.write(base, contents, self.folder.problems)

    def with_staged(self) -> dict[str, bytes | None]:
        """Returns all that `write` would write."""
        files = self.folder.files
        return (
            {**files.staged, **self.contents} if isinstance(files, Staging) else dict(self.contents)
        )

    def _check(self, path: str, text: str, was: bytes | None) -> None:
        """Refuse a state file that has schema errors which it did not have as it `was`."""
        schema = self.folder.layout.schema_of(path)
        if schema is None:
            return
        document = read_document(text, path, schema, may_be_empty=True)
        errors = document.problems.errors
        if errors and was:
            old = read_document(decode(was, path), path, schema, may_be_empty=True).problems
            known = {(problem.code, problem.where) for problem in old}
            errors = [error for error in errors if (error.code, error.where) not in known]
        if errors:
            unfit = Problem("error", "store.unfit", facts={"path": path})
            raise CampaignError([unfit, *map(document.locate, errors)])
