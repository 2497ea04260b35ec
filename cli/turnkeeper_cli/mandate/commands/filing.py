"""Writing order templates, and filing imported orders."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from turnkeeper.core.problems import Problem, Problems, Where, refusal
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.inputs import Gm, Inputs
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.operations.checks import check_turn
from turnkeeper.mandate.storage.inputs import load_gm, orders_directory, orders_from, senders
from turnkeeper.store.changes import Changes
from turnkeeper.store.schema.documents import Document, read_document
from turnkeeper.store.yaml.emitter import as_written, inline
from turnkeeper_cli.common.outputs import write_output
from turnkeeper_cli.common.problems import shown_path
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.mandate.commands.pasted import Piece, find_orders


def suggestion(state: State, gm: Gm, empire: str) -> str:
    """A bot's orders as a player would write them, one to a line."""
    from turnkeeper.mandate.bots import stand_in

    data = as_written(stand_in(state, Inputs(gm=gm), empire))
    orders = [f"  - {inline(order)}" for order in data.pop("orders", ())]
    return "\n".join([*(f"{key}: {inline(data[key])}" for key in data), "orders:", *orders])


def write_templates(
    run: Session,
    state: State,
    texts: Mapping[str, str],
    out: Path | None,
    *,
    force: bool,
    dry_run: bool,
) -> None:
    """A template that differs may have been filled in, so it is kept unless `force`."""
    if not texts:
        raise refusal("turn.no-empires")
    if str(out) == "-":
        run.print("\n".join(texts.values()))
        return
    out = out or run.root / f"templates/{state.turn:03}"
    if any(
        out.resolve().is_relative_to((run.root / own).resolve()) for own in ("turns", "empires")
    ):
        raise refusal("sheet.bad-place", path=str(out))
    files = {out / f"{id_}.yaml": text.encode() for id_, text in texts.items()}
    for path, content in files.items():
        if path.exists() and not force and path.read_bytes() != content:
            run.folder.problems.error("sheet.exists", path=shown_path(path))
    run.folder.problems.raise_errors()
    if dry_run:
        run.note("session.dry-run", files=list(map(str, files)), count=len(files))
        return
    for path, content in files.items():
        write_output(path, content)
    run.say("sheet.written", count=len(files), path=shown_path(out))


def file_orders(
    run: Session, state: State, file: Path, named: str | None, *, force: bool, lenient: bool
) -> tuple[Changes, dict[str, str]]:
    """The changes, and the path for each empire. With any error, none of the post is filed."""
    folder, directory = run.folder, Directory(state)
    post, where = run.read_outside(file)
    pieces, gm, sent = find_orders(post), load_gm(folder, directory), senders(folder, directory)
    if not pieces:
        raise refusal("sheet.no-orders", where)
    changes, filed = Changes(folder), dict[str, str]()
    for piece in pieces:
        document, hard, soft = (
            read_document(piece.text, where.file, "mandate/orders"),
            Problems(),
            Problems(),
        )
        id_ = _sender(directory, document, named, file.stem, hard)
        if id_ in filed:
            hard.error("sheet.twice", where.inside(1), empire=id_)
        elif id_:
            inputs = Inputs({id_: orders_from(directory, gm, id_, document, hard)}, gm)
            check_turn(state, inputs, soft, id_)
            path = filed[id_] = sent.get(id_, f"{orders_directory(state)}/{id_}.yaml")
            changes.put(path, piece.text)
            if id_ in sent and path in changes.contents and not force:
                hard.error("sheet.exists", path=shown_path(run.root, path))
        found = [replace(p, severity="warning") for p in soft] if lenient else list(soft)
        folder.problems.extend(_in_the_post([*hard, *found], document, piece, post))
    folder.problems.raise_errors()
    return changes, filed


def _sender(
    directory: Directory, document: Document, named: str | None, stem: str, problems: Problems
) -> str:
    names = directory.names["empire"]
    if document.data is None:
        problems.extend(document.problems)
        return ""
    if named:
        return named
    if "empire" in document.data:
        id_ = names.find(str(document.data["empire"]), document.where.at("empire"), problems) or ""
    elif len(names.matches(stem)) == 1:
        id_ = names.matches(stem)[0]
    else:
        problems.error("sheet.whose", Where(document.file))
        return ""
    if id_ and directory.state.empires[id_].retired:
        problems.error("setup.retired", document.where.at("empire"), empire=id_)
        return ""
    return id_


def _in_the_post(
    problems: Iterable[Problem], document: Document, piece: Piece, post: str
) -> list[Problem]:
    """Positions in the text as it was pasted."""
    lines, placed = post.split("\n"), []
    for problem in problems:
        if problem.where.file == document.file:
            found = document.locate(problem)
            line = min(max(found.line + piece.lines, 1), len(lines))
            problem = replace(
                found, line=line, column=found.column + piece.columns, excerpt=lines[line - 1]
            )
        placed.append(problem)
    return placed
