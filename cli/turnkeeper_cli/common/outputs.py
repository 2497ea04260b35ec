"""Showing a result, or writing it to the file that `--out` names."""

from collections.abc import Sequence
from pathlib import Path

from turnkeeper.core.phones import without_phones
from turnkeeper.operations.locations import shown_path
from turnkeeper.operations.outputs import write_export
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.render import Format, render
from turnkeeper_cli.render.blocks import Block


def export(run: Session, out: Path | None, content: str | bytes) -> None:
    """Writes to the file that `--out` names, or else to standard output."""
    if out is None:
        run.print(str(content))
        return
    write_export(run.root, out, content)
    run.note("session.written", path=shown_path(out))


def present(run: Session, blocks: Sequence[Block], format_: Format, out: Path | None) -> None:
    """Shows or exports a document that is meant for the players, and so has no phone number."""
    blocks = without_phones(blocks)
    if out is None:
        run.show(blocks, format_)
    else:
        export(run, out, render(blocks, format_, run.language))
