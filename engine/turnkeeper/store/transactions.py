"""All of a command's files are written, or none.

New contents are staged in `.turnkeeper/pending/`. Renaming the manifest into place is the moment
of commitment: before it the staging is thrown away, after it any command finishes the job.

A manifest can also arrive in a pull request. Git gives every file that it writes the present time,
so a manifest is dated in the past, by its own hash, and one with any other date is not ours.
"""

import hashlib
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from turnkeeper.core.problems import Problems, Where, refusal
from turnkeeper.store.files import Disk, cause_of, inside
from turnkeeper.store.layout import SECRET, usual_name

LOCAL = ".turnkeeper"
_PENDING = f"{LOCAL}/pending"
_MANIFEST = f"{_PENDING}/manifest.json"
_WAIT_SECONDS = 30


def write(disk: Disk, contents: Mapping[str, bytes | None], problems: Problems) -> None:
    """Write the files (None removes one), unless anything that `disk` has seen has changed."""
    root = disk.root
    steps = [[path, _digest(disk.read(path)), new is not None] for path, new in contents.items()]
    with _locked(root):
        _recover(root, problems)
        _refuse_if_changed(disk)
        pending, path = inside(root, _PENDING), _PENDING
        try:
            pending.mkdir()
            for number, (path, content) in enumerate(contents.items()):
                if content is not None:
                    _write_durably(pending / str(number), content, _is_secret(path))
            manifest, path = json.dumps(steps).encode(), _MANIFEST
            _write_durably(pending / "draft", manifest)
            with suppress(OSError):  # then it is finished now, or not at all
                os.utime(pending / "draft", (_stamp(manifest),) * 2)
            _refuse_if_changed(disk)
            (pending / "draft").replace(root / _MANIFEST)
        except OSError as error:
            raise refusal("store.not-written", path=path, cause=cause_of(error)) from None
        finally:
            if not (root / _MANIFEST).exists():
                with suppress(OSError):
                    _clear(pending)
        _finish(root, problems)


def recover(root: Path, problems: Problems) -> None:
    """Finish or discard a write that was cut short, and say which."""
    if (root / _PENDING).exists():
        with _locked(root):
            _recover(root, problems)


def _recover(root: Path, problems: Problems) -> None:
    pending = inside(root, _PENDING)
    if (manifest := inside(root, _MANIFEST)).exists():
        if int(manifest.stat().st_mtime) != _stamp(manifest.read_bytes()):
            raise refusal("store.foreign-write", Where(_MANIFEST))
        _finish(root, problems)
        problems.warn("store.finished")
    elif pending.exists():
        if any(pending.iterdir()):
            problems.warn("store.discarded")
        _clear(pending)


def _finish(root: Path, problems: Problems) -> None:
    """Move the staged files into place, as the manifest lists them. It is safe to repeat."""
    try:
        steps = json.loads(inside(root, _MANIFEST).read_bytes())
        targets = [(str(path), inside(root, path), was, keep) for path, was, keep in steps]
    except (ValueError, TypeError, AttributeError):
        raise refusal("store.bad-manifest", Where(_MANIFEST)) from None
    path = _MANIFEST
    try:
        _sync(root / _PENDING)
        for number, (path, target, was, keep) in enumerate(targets):
            staged = inside(root, f"{_PENDING}/{number}")
            if keep and not staged.exists():
                continue
            if target.exists() and _digest(target.read_bytes()) != was:
                _set_aside(root, path, problems)
            if keep:
                target.parent.mkdir(parents=True, exist_ok=True)
                staged.replace(target)
            else:
                target.unlink(missing_ok=True)
                with suppress(OSError):
                    target.parent.rmdir()  # only if that left it empty
        for directory in {target.parent for _, target, _, _ in targets}:
            _sync(directory)
        (root / _MANIFEST).unlink()
    except OSError as error:
        raise refusal("store.interrupted", Where(path), cause=cause_of(error)) from None
    with suppress(OSError):
        _clear(root / _PENDING)


def _set_aside(root: Path, path: str, problems: Problems) -> None:
    """Keep a copy of a file that someone edited after the write was cut short."""
    content = (root / path).read_bytes()
    kept = kept_copy(path, content)
    inside(root, kept).parent.mkdir(exist_ok=True)
    _write_durably(root / kept, content, _is_secret(path))
    problems.warn("store.set-aside", path=path, kept=kept)


def kept_copy(path: str, content: bytes) -> str:
    """Returns the local path for a backup of this content."""
    return f"{LOCAL}/kept/{_digest(content)[:8]}-{Path(path).name}"


def _stamp(manifest: bytes) -> int:
    """A time between 2001 and 2003, in the whole even seconds that a FAT disk can hold."""
    return 1_000_000_000 + int(_digest(manifest)[:6], 16) * 2


def _is_secret(path: str) -> bool:
    return usual_name(path).lower() == SECRET


def _refuse_if_changed(disk: Disk) -> None:
    now = Disk(disk.root)
    changed = [path for path, content in disk.seen.items() if now.read(path) != content]
    for directory, names in disk.listed.items():
        # Editors and file managers leave hidden and backup files; those change no result.
        others = set(now.names(directory)) ^ set(names)
        changed += sorted(f"{directory}/{n}".strip("/") for n in others if not is_litter(n))
    if changed:
        raise refusal("store.changed", path=changed[0])


def is_litter(name: str) -> bool:
    """Whether it is a file that git, editors or file managers leave, which nothing reads."""
    system = (".gitkeep", ".keep", ".gitignore", ".ds_store", "thumbs.db", "desktop.ini")
    return name.lower() in system or name.startswith("._") or name.endswith((".swp", ".swo"))


def make_local_folder(root: Path) -> None:
    """Make the folder of this copy's own files, and have git ignore it."""
    inside(root, LOCAL).mkdir(parents=True, exist_ok=True)
    ignore = inside(root, f"{LOCAL}/.gitignore")
    if not (ignore.exists() and ignore.stat().st_size):
        ignore.write_bytes(b"*\n")


def replace_local(root: Path, path: str, content: bytes) -> None:
    """Replace one private file. No other command writes it, so no lock is taken."""
    make_local_folder(root)
    draft = inside(root, f"{path}.new")
    _write_durably(draft, content, private=True)
    draft.replace(inside(root, path))
    _sync(draft.parent)


@contextmanager
def _locked(root: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout

    try:
        make_local_folder(root)
        held = FileLock(inside(root, f"{LOCAL}/lock")).acquire(timeout=_WAIT_SECONDS)
    except Timeout:
        raise refusal("store.busy") from None
    except OSError as error:
        raise refusal("store.not-written", path=LOCAL, cause=cause_of(error)) from None
    with held:
        yield


def _digest(content: bytes | None) -> str:
    return "" if content is None else hashlib.sha256(content).hexdigest()


def _write_durably(path: Path, content: bytes, private: bool = False) -> None:
    mode = 0o600 if private else 0o666
    with open(path, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _sync(directory: Path) -> None:
    with suppress(OSError):  # Windows cannot open a directory, and needs no such step
        descriptor = os.open(directory, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _clear(pending: Path) -> None:
    for staged in pending.iterdir():
        staged.unlink()
    pending.rmdir()
