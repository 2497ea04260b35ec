"""Taking orders in: from a pasted post, or from a program."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import turnkeeper_schemas
from turnkeeper.core.names import fold
from turnkeeper.core.problems import Problem, Problems, Where, refusal
from turnkeeper.inbox.pastes import Piece, find_orders
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.operations.checks import check_turn
from turnkeeper.mandate.storage.inputs import load_gm, orders_directory, orders_from, senders
from turnkeeper.operations.locations import read_outside, shown_path
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.schema.coercion import key_table, verb_of
from turnkeeper.store.schema.documents import Document, read_document
from turnkeeper.store.yaml.emitter import to_yaml


def file_orders(
    folder: Folder,
    root: Path,
    state: State,
    file: Path,
    named: str | None,
    *,
    force: bool,
    lenient: bool,
) -> tuple[Changes, dict[str, str]]:
    """The changes, and the path for each empire. With any error, none of the post is filed."""
    directory = Directory(state)
    post, where = read_outside(folder, file)
    pieces, gm, sent = (
        find_orders(post, _opens),
        load_gm(folder, directory),
        senders(folder, directory),
    )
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
            path = filed[id_] = _path_of(state, sent, id_)
            changes.put(path, piece.text)
            if id_ in sent and path in changes.contents and not force:
                hard.error("sheet.exists", path=shown_path(root, path))
        found = [replace(p, severity="warning") for p in soft] if lenient else list(soft)
        folder.problems.extend(_in_the_post([*hard, *found], document, piece, post))
    folder.problems.raise_errors()
    return changes, filed


def orders_file(
    folder: Folder, state: State, empire: str, orders: str | Mapping[str, Any]
) -> dict[str, bytes]:
    """A program's orders, at the path that they will be read from."""
    text = orders if isinstance(orders, str) else to_yaml(dict(orders))
    return {_path_of(state, senders(folder, Directory(state)), empire): text.encode()}


def _path_of(state: State, sent: Mapping[str, str], empire: str) -> str:
    return sent.get(empire, f"{orders_directory(state)}/{empire}.yaml")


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


_KEY = re.compile(r"(?P<indent> *)(?P<dash>[-–—•] +\{? *)?(?P<key>[^\W\d][\w -]{0,30}):(?: |$)")


def _opens(line: str) -> str:
    """The key of an orders file that starts this line, or `-` for an order."""
    match, schema = _KEY.match(line), turnkeeper_schemas.load("mandate/orders")
    if match is None or not match["dash"]:
        return key_table(schema).get(fold(match["key"]), "") if match else ""
    verbs = schema["properties"]["orders"]["items"]["anyOf"]
    is_verb = any(key_table(verb).get(fold(match["key"])) == verb_of(verb) for verb in verbs)
    return "-" if is_verb else ""
