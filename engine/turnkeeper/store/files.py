"""Where a campaign's bytes come from. Paths are relative to the campaign, with `/`."""

import errno
import os
import stat
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Protocol

from turnkeeper.core.problems import CampaignError, Where, refusal

MOST_BYTES = 4 * 2**20
MOST_GENERATED_BYTES = 64 * 2**20
_GENERATED = ("record.json", "journal.jsonl", "setup.json", "report.md", "messages.json")
_CAUSES = {
    errno.EFBIG: "too-large",
    errno.ENOSPC: "disk-full",
    errno.EDQUOT: "quota",
    errno.EACCES: "denied",
    errno.ENOTDIR: "not-a-folder",
    errno.EEXIST: "not-a-folder",
}


class Files(Protocol):
    def read(self, path: str) -> bytes | None: ...

    def names(self, directory: str) -> list[str]:
        """Returns a directory's names, sorted. A subdirectory's ends with `/`."""
        ...


class Disk:
    """Files on disk. It remembers what it has read, so that a write can tell if that changed."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.seen: dict[str, bytes | None] = {}
        self.listed: dict[str, list[str]] = {}

    def read(self, path: str) -> bytes | None:
        if path not in self.seen:
            most = MOST_GENERATED_BYTES if path.endswith(_GENERATED) else MOST_BYTES
            self.seen[path] = read_bytes(inside(self.root, path), path, most)
        return self.seen[path]

    def names(self, directory: str) -> list[str]:
        if directory not in self.listed:
            try:
                with os.scandir(inside(self.root, directory)) as entries:
                    found = [e.name + "/" * e.is_dir(follow_symlinks=False) for e in entries]
            except FileNotFoundError:
                found = []
            except OSError as error:
                raise refusal("file.unreadable", Where(directory), cause=error.strerror) from None
            self.listed[directory] = sorted(n for n in found if not n.startswith(".turnkeeper"))
        return self.listed[directory]

    def renew(self, written: Mapping[str, bytes | None]) -> None:
        """Updates what it remembers after its own write, for a command that writes again."""
        self.seen |= written
        now = Disk(self.root)
        self.listed = {directory: now.names(directory) for directory in self.listed}


class Memory:
    """Files held in memory, over those of `base` if given. None hides a file."""

    def __init__(self, files: Mapping[str, bytes | None], base: Files | None = None) -> None:
        self._files, self._base = files, base

    def read(self, path: str) -> bytes | None:
        if path in self._files or self._base is None:
            return self._files.get(path)
        return self._base.read(path)

    def names(self, directory: str) -> list[str]:
        prefix = f"{directory}/" if directory else ""
        names = set(self._base.names(directory) if self._base else ())
        for path, content in self._files.items():
            if path.startswith(prefix):
                name, slash, _ = path.removeprefix(prefix).partition("/")
                if content is not None:
                    names.add(name + slash)
                elif not slash:
                    names.discard(name)
        return sorted(names)


class Staging(Memory):
    """Unsaved files over `base`, which are written together with any changes made over them."""

    def __init__(self, files: Mapping[str, bytes | None], base: Files) -> None:
        earlier: Mapping[str, bytes | None] = {}
        if isinstance(base, Staging):
            earlier, base = base.staged, base.base
        self.staged: dict[str, bytes | None] = {**earlier, **files}
        self.base: Files = base
        super().__init__(self.staged, base)


def walk(files: Files, directory: str) -> Iterator[str]:
    for name in files.names(directory):
        path = f"{directory}/{name}".strip("/")
        yield from walk(files, path) if name.endswith("/") else [path]


def inside(root: Path, path: str) -> Path:
    """The file that `path` names, refused if it leads out of the campaign or through a link."""
    parts = [part for part in path.split("/") if part not in ("", ".")]
    odd = path.startswith("/") or any(char in path for char in "\\:\0")
    if odd or any(part.rstrip(". ").lower() in ("", ".git") for part in parts):
        raise refusal("file.outside", path=path)
    for depth in range(1, len(parts) + 1):
        inner = "/".join(parts[:depth])
        # Path.is_symlink is slow, and raises on an over-long name.
        if os.path.islink(f"{root}/{inner}"):  # noqa: PTH114
            raise refusal("file.link", Where(inner))
    return root.joinpath(*parts)


def too_big(file: str, most: int) -> CampaignError:
    return refusal("file.too-big", Where(file), most=most // 2**20)


def cause_of(error: OSError) -> str:
    """Why a write failed: the name of a message in `cause.yaml`, or else the system's words."""
    return _CAUSES.get(error.errno or 0) or error.strerror or str(error)


def read_bytes(path: Path, shown_as: str, most: int = MOST_BYTES) -> bytes | None:
    """Returns a regular file's bytes, or None if it is missing. Refuses more than `most`."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise refusal("file.not-a-file", Where(shown_as))
        if status.st_size > most:
            raise too_big(shown_as, most)
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise refusal("file.unreadable", Where(shown_as), cause=cause) from None
