"""Files that can be made again at any time: posts, pictures, pages and exports."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from turnkeeper.core.problems import refusal
from turnkeeper.operations.locations import shown_path
from turnkeeper.store.files import inside
from turnkeeper.store.yaml.emitter import as_written, inline

_CAMPAIGN_FILES = (".yaml", ".yml", ".json", ".jsonl")


def write_output(path: Path, content: str | bytes) -> None:
    """Replace the file in one step, so that a failure leaves the old one whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    try:
        draft.unlink(missing_ok=True)
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


_GENERATED = (".html", ".svg", ".js", ".mjs", ".txt", ".png", ".wasm", ".zip")
_LISTING = ".site-files"  # what the last run wrote: only these are ever replaced or removed


def write_export(path: Path, content: str | bytes) -> None:
    """To a file that the user named, unless it could be one of a campaign's own."""
    if path.exists() and not path.is_file():  # a pipe or a device is written to, never replaced
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return
    path = path.resolve()  # and so is a link's target
    stored = path.name == "report.md" and (path.parent / "record.json").exists()
    if stored or (path.suffix.lower() in _CAMPAIGN_FILES and path.exists()):
        raise refusal("session.precious", path=str(path))
    write_output(path, content)


def write_folder(out: Path, files: Mapping[str, str | bytes | None], dry_run: bool) -> None:
    """None keeps a file of the last run. The rest of that run's files are removed."""
    listing = out / _LISTING
    ours = listing.read_text(encoding="utf-8").splitlines() if listing.exists() else []
    for name in files:
        if name not in (*ours, ".nojekyll") and inside(out, name).exists():
            raise refusal("site.foreign", path=shown_path(out, name))
    if dry_run:
        return
    # Listed first, so that a run that is cut short can be repeated.
    write_output(listing, "".join(f"{name}\n" for name in sorted({*ours, *files})))
    for name, text in files.items():
        if text is not None:
            write_output(inside(out, name), text)
    for name in ours:
        if name not in files and name.endswith(_GENERATED):
            inside(out, name).unlink(missing_ok=True)
    write_output(listing, "".join(f"{name}\n" for name in sorted(files)))


def yaml_line(value: Any) -> str:
    """As a player could paste it into a file."""
    return inline(as_written(value))
