"""Reading the open turn's inputs, and what stands in for them in a record's flags."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.problems import NOWHERE, CampaignError, Problem, Problems, Where
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.inputs import Gm, Inputs
from turnkeeper.mandate.model.orders import Orders
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.orders.reader import read_orders
from turnkeeper.mandate.rules.reader import event_of
from turnkeeper.mandate.storage import LAYOUT
from turnkeeper.mandate.storage.gm import gm_document, gm_path, read_gm
from turnkeeper.mandate.storage.secrets import (
    hidden_technologies,
    read_secrets,
    read_stock,
    secret_data,
    split_things,
    stocked_event,
)
from turnkeeper.store.folder import Folder
from turnkeeper.store.schema.documents import Document, read_document
from turnkeeper.store.yaml.emitter import to_yaml

# Orders that are addressed to another empire or turn are never half taken.
_MISADDRESSED = ("order.other-empire", "order.other-turn")


@dataclass(frozen=True)
class Flags:
    """All that a resolution depends on besides the state and the turn's own files.

    `stand_ins` is orders data by empire; `next_event` is the `event` of next turn's `gm.yaml`;
    `secrets` is the secret file's technologies, with None for each that a record must not show.
    With `from_stock` the next event is the secret file's, and has yet to be put into `gm.yaml`.
    """

    allow_missing: bool = False
    skip_invalid: bool = False
    stand_ins: Mapping[str, Any] = field(default_factory=dict)
    next_event: Any = None
    secrets: Mapping[str, Any] = field(default_factory=dict)
    from_stock: bool = False

    def as_json(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if value and key != "from_stock"}


def orders_directory(state: State) -> str:
    return f"{LAYOUT.directory(state.turn)}/orders"


def orders_path(state: State, sent: Mapping[str, str], empire: str) -> str:
    """Returns the path of an empire's orders: as `senders` found it, or else the usual one."""
    return sent.get(empire, f"{orders_directory(state)}/{empire}.yaml")


def look_around(folder: Folder, state: State, flags: Flags) -> Flags:
    """Returns the flags with the secret technologies and next turn's event added."""
    directory, secret, event = Directory(state), secret_data(folder), None
    stock = read_stock(directory, secret, folder.problems)
    due = next((id_ for id_ in stock if stock[id_].turn == state.turn + 1), None)
    ahead = gm_document(folder, state.turn + 1)
    if ahead:
        found = Problems(p for p in ahead.problems.errors if p.where.path[:1] in ((), ("event",)))
        if ahead.sound("event"):
            event = ahead.data.get("event")
            event_of(directory.reader(found), state.rules, 0, event, ahead.where.at("event"))
        if found or not ahead.sound("event"):
            event = due = None
            folder.problems.warn("gm.next-unreadable", ahead.where)
            folder.problems.extend(replace(problem, severity="warning") for problem in found)
    if due and event is None:
        flags, event = replace(flags, from_stock=True), stocked_event(secret, due)
    secrets = hidden_technologies(directory, secret, folder.problems)
    return replace(flags, next_event=event, secrets=secrets)


def flags_from(folder: Folder, data: Mapping[str, Any]) -> Flags:
    """Reads a record's flags. They may come from anybody, so they are checked like files."""
    where = Where(LAYOUT.record_path(folder.open_number))

    def checked(value: Any, schema: str) -> Any:
        document = read_document(to_yaml(value), where.file, schema, may_be_empty=True)
        if not document.sound():
            folder.problems.error("record.damaged", where)
        return document.data if document.sound() else {}

    parts = {key: data.get(key, {}) for key in ("stand_ins", "secrets")}
    if not all(isinstance(part, dict) for part in parts.values()):
        folder.problems.error("record.damaged", where)
        return Flags()
    secrets = dict.fromkeys(parts["secrets"])
    for id_, shown in parts["secrets"].items():
        own, things = split_things(shown) if isinstance(shown, dict) else (shown, {})
        if shown and (read := checked({"technologies": {id_: own}, **things}, "mandate/secret")):
            secrets[id_] = read["technologies"].get(id_, {}) | split_things(read)[1]
    return Flags(
        bool(data.get("allow_missing")),
        bool(data.get("skip_invalid")),
        {id_: checked(orders, "mandate/orders") for id_, orders in parts["stand_ins"].items()},
        checked({"event": data.get("next_event")}, "mandate/gm").get("event"),
        secrets,
    )


def load_inputs(folder: Folder, state: State, flags: Flags, only: str | None = None) -> Inputs:
    """Reads the open turn's inputs, or of the orders `only` one empire's.

    Errors in single orders stay in their `faults`. All others go to the folder's problems.
    """
    directory, problems = Directory(state), folder.problems
    if not only:
        folder.check_strays(state.turn)
    gm = load_gm(folder, directory, private=only in state.empires)
    orders = {
        id_: orders_from(directory, gm, id_, document, problems)
        for id_, document in order_files(folder, directory, only).items()
    }
    for id_, data in flags.stand_ins.items():
        if id_ in state.playing and id_ not in orders:
            orders[id_] = read_orders(directory, id_, data, answers=gm.answers, stand_in=True)
    reader = directory.reader(problems)
    upcoming = event_of(reader, state.rules, state.turn + 1, flags.next_event, NOWHERE)
    secrets = read_secrets(folder, state, flags.secrets)
    return Inputs(orders, gm, upcoming, secrets, flags.allow_missing, flags.skip_invalid)


def load_gm(folder: Folder, directory: Directory, private: bool = False) -> Gm:
    """Reads `gm.yaml`. With `private`, its errors quote nothing, so a player may see them."""
    path = gm_path(directory.state.turn)
    document = gm_document(folder, directory.state.turn)
    found = Problems(document.problems if document else ())
    data = document.data if document and document.sound() else {}
    gm = read_gm(directory, data, document.where if document else Where(path), found)
    folder.problems.extend(discreet(found, gm) if private else found)
    return gm


def discreet(problems: Problems, gm: Gm) -> list[Problem]:
    """Returns the problems with those in `gm.yaml` as one error that quotes nothing."""
    theirs = [problem for problem in problems if problem.where.file == gm.where.file]
    others = [problem for problem in problems if problem.where.file != gm.where.file]
    wrong = any(problem.severity == "error" for problem in theirs)
    return [*others, Problem("error", "gm.private")] if wrong else others


def senders(folder: Folder, directory: Directory, turn: int = 0) -> dict[str, str]:
    """Returns the path of each empire's orders in a turn, by default the open one."""
    path, found = f"{LAYOUT.directory(turn or directory.state.turn)}/orders", {}
    for name in folder.files.names(path):
        stem, _, ending = name.rpartition(".")
        ids = directory.names["empire"].matches(stem)
        if len(ids) == 1 and ending.lower() in ("yaml", "yml"):
            found[ids[0]] = f"{path}/{name}"
    return found


def missed_turns(folder: Folder, directory: Directory) -> dict[str, int]:
    """For how many of the last turns in a row each empire sent nothing, bot or no bot."""
    state = directory.state
    missed, absent = dict.fromkeys(state.playing, 0), state.playing
    for turn in range(state.turn - 1, 0, -1):
        if not absent or "record.json" not in folder.files.names(LAYOUT.directory(turn)):
            break
        sent = senders(folder, directory, turn)
        absent = [id_ for id_ in absent if id_ not in sent and state.empires[id_].joined <= turn]
        for id_ in absent:
            missed[id_] += 1
    return missed


def order_files(
    folder: Folder, directory: Directory, only: str | None = None
) -> dict[str, Document]:
    """Reads the orders files, by empire. A file may bear any of its empire's names."""
    state, found = directory.state, dict[str, Document]()
    path, problems = orders_directory(state), folder.problems
    if only:
        own = senders(folder, directory).get(only)
        document = own and folder.document(own, "mandate/orders", report=False)
        return {only: document} if document else {}
    for stem, document in folder.documents(path, "mandate/orders", ids=False, report=False).items():
        ids = directory.names["empire"].matches(stem)
        if len(ids) != 1:
            near = ids or state.playing[:12]
            problems.error("turn.no-empire", document.where, suggest=near, text=stem)
        elif state.empires[ids[0]].retired:
            problems.error("setup.retired", document.where, empire=ids[0])
        elif ids[0] in found:
            other = found[ids[0]].file
            problems.error("turn.two-files", document.where, empire=ids[0], other=other)
        else:
            found[ids[0]] = document
    return found


def orders_from(
    directory: Directory, gm: Gm, empire: str, document: Document, problems: Problems
) -> Orders:
    data, faults = document.data or {}, document.problems.errors
    orders = read_orders(directory, empire, data, document.where, gm.answers, faults)
    problems.extend(fault for fault in orders.faults if fault.code in _MISADDRESSED)
    return orders


def input_data(folder: Folder, path: str) -> Data:
    """What one of a turn's files says, whether or not it is legal. Raises CampaignError."""
    name = path.lower().rpartition("/")[2].rpartition(".")[0]
    schema = "mandate/gm" if name == "gm" else "common/dice"
    if "/orders/" in path:
        schema = "mandate/orders"
    document = folder.document(path, schema, report=False)
    if document is None or not document.sound():
        raise CampaignError(document.problems if document else folder.problems)
    return dict(document.data)
