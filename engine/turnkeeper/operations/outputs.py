"""Files that can be made again at any time: posts, pictures, pages and exports.

They never go among a campaign's own files, and replace only what the tool wrote for that campaign.
"""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from turnkeeper.core.problems import refusal
from turnkeeper.operations.locations import holds_campaign, shown_path
from turnkeeper.store.files import cause_of, inside
from turnkeeper.store.folder import Folder
from turnkeeper.store.layout import YAML_ENDING
from turnkeeper.store.transactions import LOCAL, make_local_folder
from turnkeeper.store.yaml.emitter import as_written, inline

CAMPAIGN_NAMES = ("turns", "empires", "weeks", "gangs", "ledger", "inbox.txt", LOCAL)
_LISTING = ".site-files"  # in an output folder: whose it is, and what the last run wrote
_EXPORTS = f"{LOCAL}/exports"  # in a campaign: the files that `--out FILE` has written
_REMOVABLE = (".html", ".svg", ".js", ".mjs", ".txt", ".png", ".wasm", ".zip")
_OF_A_SIDE = ("empire-", "gang-", "sheet-", "board.")


class Owner(NamedTuple):
    """The command and the campaign that wrote a folder.

    A campaign has no id. It is known by either of two hashes, so that it may be renamed or moved:
    `place` is of its path from the folder, and `name` of its name.
    """

    command: str
    game: str
    place: str
    name: str

    def is_same(self, other: "Owner") -> bool:
        same_campaign = self.place == other.place or self.name == other.name
        return (self.command, self.game) == (other.command, other.game) and same_campaign


def owner_of(out: Path, command: str, folder: Folder, root: Path) -> Owner:
    marks = (_relative(root, out), folder.setting("name"))
    place, name = (sha256(mark.encode(errors="replace")).hexdigest()[:12] for mark in marks)
    return Owner(command, folder.layout.game, place, name)


def write_output(path: Path, content: str | bytes) -> None:
    """Replace the file in one step, so that a failure leaves the old one whole."""
    draft = path.with_name(f".{path.name}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        draft.write_bytes(_bytes(content))
        draft.replace(path)
    except OSError as error:
        raise refusal("output.failed", path=shown_path(path), cause=cause_of(error)) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def refuse_campaign_paths(paths: Iterable[Path]) -> None:
    """Refuse any path where git or a campaign, this or another, would take a file for its own."""
    resolved = {path: path.resolve() for path in paths}
    roots = list(filter(holds_campaign, {up for path in resolved.values() for up in path.parents}))
    for given, path in resolved.items():
        tops = [path.relative_to(root).parts[0] for root in roots if root in path.parents]
        tops = [top.rstrip(". ").lower() for top in tops]  # as Windows reads a name
        is_read = any(top in CAMPAIGN_NAMES or YAML_ENDING.search(top) for top in tops)
        if is_read or ".git" in map(str.lower, path.parts):
            raise refusal("output.in-campaign", path=shown_path(given))


def write_export(root: Path, path: Path, content: str | bytes) -> None:
    """Write the file that the user named. `root` is the campaign, which remembers its name."""
    refuse_campaign_paths([path])
    if path.is_dir():
        raise refusal("output.folder", path=shown_path(path))
    if path.exists() and not path.is_file():  # a pipe or a device is written to, never replaced
        path.write_bytes(_bytes(content))
        return
    exports, name = _lines(inside(root, _EXPORTS)), _relative(path, root)
    if name not in exports and _would_lose(path, content):
        raise refusal("output.foreign-file", path=shown_path(path))
    write_output(path.resolve(), content)  # through a link, which stays
    if name not in exports:
        with suppress(OSError):  # a campaign that is read-only can still be exported
            make_local_folder(root)
            inside(root, _EXPORTS).write_bytes(_joined([*exports, name]))


def write_folder(
    out: Path, owner: Owner, files: Mapping[str, str | bytes | None], dry_run: bool
) -> None:
    """Writes the files, and removes the last run's others. None keeps one as it is."""
    refuse_campaign_paths([out, *(inside(out, name) for name in files)])
    owner, ours = _last_run(out, owner, files)
    for name, content in files.items():
        if name not in ours and content is not None and _would_lose(inside(out, name), content):
            raise refusal("output.foreign", path=shown_path(out, name))
    stale = [inside(out, name) for name in ours if name not in files and name.endswith(_REMOVABLE)]
    refuse_campaign_paths(stale)
    if dry_run:
        return
    head = " ".join(["#", *owner])
    # Listed first, so that a run that is cut short can be repeated.
    write_output(out / _LISTING, _joined([head, *sorted({*ours, *files})]))
    for name, content in files.items():
        if content is not None:
            write_output(inside(out, name), content)
    for path in stale:
        path.unlink(missing_ok=True)
    write_output(out / _LISTING, _joined([head, *sorted(files)]))


def yaml_line(value: Any) -> str:
    """Returns the value as YAML on one line."""
    return inline(as_written(value))


def _last_run(out: Path, owner: Owner, files: Iterable[str]) -> tuple[Owner, list[str]]:
    """Returns the owner to list, and the last run's files. Refuses a folder with another's."""
    names = _lines(out / _LISTING)
    match names[0].split() if names else None:
        case None:
            return owner, []
        case ["#", command, game, place, name]:
            last, names = Owner(command, game, place, name), names[1:]
            is_ours = owner.is_same(last)
            if is_ours and owner.name == last.name:
                owner = last  # a folder that was copied elsewhere keeps its bytes
        case _:  # earlier versions named no owner, so the pages and the players must tell
            command = "site" if "index.html" in names else "post"
            old, new = _sides(names), _sides(files)
            is_ours = command == owner.command and (not old or bool(old & new))
    if not is_ours and any(inside(out, name).exists() for name in names if name[:1] not in "."):
        code = "output.other-campaign" if command == owner.command else "output.other-command"
        raise refusal(code, path=shown_path(out), command=command)
    return owner, names


def _sides(names: Iterable[str]) -> set[str]:
    return {name.partition(".")[0] for name in names if name.startswith(_OF_A_SIDE)}


def _would_lose(path: Path, content: str | bytes) -> bool:
    """Whether the path holds anything but this content."""
    return path.exists() and not (path.is_file() and path.read_bytes() in (b"", _bytes(content)))


def _relative(path: Path, start: Path) -> str:
    try:
        return Path(os.path.relpath(path.resolve(), start.resolve())).as_posix()
    except ValueError:  # on another drive
        return path.resolve().as_posix()


def _lines(path: Path) -> list[str]:
    return path.read_text("utf-8-sig", errors="replace").splitlines() if path.is_file() else []


def _joined(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode(errors="replace")


def _bytes(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content
