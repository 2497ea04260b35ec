"""Files that can be made again at any time: posts, pictures, pages and exports."""

from collections.abc import Sequence
from pathlib import Path

from turnkeeper.core.problems import refusal
from turnkeeper_cli.common.problems import shown_path
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.render import Format, render
from turnkeeper_cli.render.blocks import Block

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


def export(run: Session, out: Path | None, content: str | bytes) -> None:
    """To the file that `--out` names, else to standard output."""
    if out is None:
        run.print(str(content))
        return
    stored = out.name == "report.md" and (out.parent / "record.json").exists()
    if stored or (out.suffix.lower() in _CAMPAIGN_FILES and out.exists()):
        raise refusal("session.precious", path=str(out))
    write_output(out, content)
    run.note("session.written", path=shown_path(out))


def present(run: Session, blocks: Sequence[Block], format_: Format, out: Path | None) -> None:
    if out is None:
        run.show(blocks, format_)
    else:
        export(run, out, render(blocks, format_, run.language))
