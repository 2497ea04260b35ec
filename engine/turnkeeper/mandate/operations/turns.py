"""The open turn: reading its inputs, its guards, and resolving it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from turnkeeper.core.journal import Event
from turnkeeper.core.names import Names
from turnkeeper.core.problems import Problem, Where, refusal
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.operations.checks import check_turn, warn_of_held_orders
from turnkeeper.mandate.operations.figures import figures
from turnkeeper.mandate.operations.private_orders import stop_hiding
from turnkeeper.mandate.resolution import resolve_turn
from turnkeeper.mandate.storage import LAYOUT, RULES
from turnkeeper.mandate.storage.gm import gm_path
from turnkeeper.mandate.storage.inputs import (
    Flags,
    flags_from,
    load_inputs,
    look_around,
    orders_directory,
    orders_path,
    senders,
)
from turnkeeper.mandate.storage.rules import own_rules
from turnkeeper.mandate.storage.secrets import split_things
from turnkeeper.mandate.storage.state import load_state, save_state
from turnkeeper.operations.game import Game
from turnkeeper.operations.past import ClosedTurn
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.history import turns
from turnkeeper.store.yaml.emitter import to_yaml
from turnkeeper.store.yaml.merge import stated

_LAST_TURN = 99_999


@dataclass(frozen=True)
class Campaign:
    """A campaign as it was read: its `state`, and the open turn's `inputs`."""

    state: State
    inputs: Inputs
    folder: Folder = field(repr=False)
    start: turns.Start = field(repr=False)
    flags: Flags = field(repr=False)


@dataclass(frozen=True)
class Result:
    """A resolved turn that is not saved yet: the new `state`, and the journal's `events`."""

    campaign: Campaign = field(repr=False)
    state: State
    events: Sequence[Event]
    warnings: Sequence[Problem]

    @property
    def closed(self) -> ClosedTurn[State]:
        before = self.campaign.state
        return ClosedTurn(before.turn, self.events, before, self.state)


def resolve(
    campaign: Campaign, *, allow_missing: bool = False, skip_invalid: bool = False
) -> Result:
    """Resolve the open turn in memory. Raises CampaignError."""
    flags = replace(campaign.flags, allow_missing=allow_missing, skip_invalid=skip_invalid)
    inputs = replace(campaign.inputs, allow_missing=allow_missing, skip_invalid=skip_invalid)
    campaign = replace(campaign, inputs=inputs, flags=flags)
    with campaign.folder.locating():
        turns.need_key(campaign.folder, campaign.start)
        state, events, warnings = resolve_turn(campaign.state, inputs, campaign.start.opening)
    return Result(campaign, state, events, campaign.folder.located(warnings))


def open_campaign(
    folder: Folder, state: State, stand_ins: Mapping[str, Any] | None = None
) -> Campaign:
    if state.turn >= _LAST_TURN:
        raise refusal("file.too-large", key="turn", limit=_LAST_TURN - 1)
    start = turns.start(folder, state.turn)
    warn_of_held_orders(folder, state)
    flags = look_around(folder, state, Flags(stand_ins=stand_ins or {}))
    return _with_inputs(folder, state, start, flags)


def resolve_guarded(
    folder: Folder,
    state: State,
    number: int | None,
    autopilot: Sequence[str],
    *,
    allow_missing: bool,
    skip_invalid: bool,
) -> Result:
    """Resolves as the command does. With no orders it needs the turn's `number`.

    Otherwise a command that was repeated by mistake would close a second turn.
    """
    if number not in (None, state.turn):
        raise refusal("turn.not-open", given=number, open=state.turn)
    if not state.playing:
        raise refusal("turn.no-empires")
    campaign = open_campaign(folder, state)
    if not campaign.inputs.orders and not ((allow_missing or autopilot) and number):
        facts = {"number": state.turn, "directory": orders_directory(state)}
        raise refusal("turn.nobody", empires=state.playing, **facts)
    if autopilot:
        campaign = _with_stand_ins(campaign, autopilot)
    result = resolve(campaign, allow_missing=allow_missing, skip_invalid=skip_invalid)
    folder.problems.extend(result.warnings)
    return result


def player_named(state: State, text: str) -> str:
    """The id of an empire that still plays, by its own name or else by its player's."""
    names = Names("side", ((id_, empire.name) for id_, empire in state.empires.items()))
    if not names.matches(text):
        for empire in (state.empires[id_] for id_ in state.playing):
            names.add(empire.id, empire.player, *empire.aliases)
    id_ = names.need(text)
    if state.empires[id_].retired:
        raise refusal("setup.retired", empire=id_)
    return id_


def orders_file(
    folder: Folder, state: State, empire: str, orders: str | Mapping[str, Any]
) -> dict[str, bytes]:
    """Returns a program's orders as a file, by its path."""
    text = orders if isinstance(orders, str) else to_yaml(dict(orders))
    return {orders_path(state, senders(folder, Directory(state)), empire): text.encode()}


def _with_stand_ins(campaign: Campaign, names: Iterable[str]) -> Campaign:
    """Returns the campaign with bots' orders for these empires, which must have sent none."""
    from turnkeeper.mandate.bots import stand_in

    folder, state, inputs = campaign.folder, campaign.state, campaign.inputs
    ids = sorted({player_named(state, name) for name in names})
    for id_ in inputs.orders.keys() & ids:
        folder.problems.error("sheet.not-absent", Where(inputs.orders[id_].where.file), who=id_)
    folder.problems.raise_errors()
    return open_campaign(folder, state, {id_: stand_in(state, inputs, id_) for id_ in ids})


def _replay(
    folder: Folder, start: turns.Start, recorded: Mapping[str, Any]
) -> tuple[Changes, Sequence[Event]]:
    flags = flags_from(folder, recorded)
    campaign = _with_inputs(folder, load_state(folder), start, flags)
    result = resolve(campaign, allow_missing=flags.allow_missing, skip_invalid=flags.skip_invalid)
    return _state_changes(result), result.events


def _state_changes(result: Result) -> Changes:
    """The new state, with the technologies that this turn revealed copied to the tracked rules."""
    campaign = result.campaign
    changes = Changes(campaign.folder)
    save_state(changes, campaign.state, result.state)
    if revealed := _revealed(result):
        names = result.state.rules.names
        written = own_rules(campaign.folder).get("technologies", {})
        keys = {id_: key for key in written for id_ in names["technology"].matches(key)}
        before: dict[str, Any] = {keys[id_]: {} for id_ in revealed if id_ in keys}
        after: dict[str, Any] = {"technologies": {}}
        for id_, data in revealed.items():
            after["technologies"][keys.get(id_, id_)], things = split_things(stated(data))
            for table, entries in things.items():
                after.setdefault(table, {}).update(entries)
        changes.update(RULES, {table: {} for table in after} | {"technologies": before}, after)
    return changes


def closing_changes(result: Result, report: str | None) -> Changes:
    """All the files of a resolved turn."""
    campaign, changes = result.campaign, _state_changes(result)
    secrets = dict.fromkeys(campaign.flags.secrets) | _revealed(result)
    flags = replace(campaign.flags, secrets=dict(sorted(secrets.items())))
    turns.close(
        changes, campaign.start, result.events, flags.as_json(), report, figures(result.closed)
    )
    stop_hiding(changes, campaign.state)
    if flags.from_stock:
        changes.update(gm_path(result.state.turn), {}, {"event": flags.next_event})
    return changes


def _with_inputs(folder: Folder, state: State, start: turns.Start, flags: Flags) -> Campaign:
    inputs = load_inputs(folder, state, flags)
    if folder.problems.errors:
        check_turn(state, inputs, folder.problems)  # so that one run reports everything
        folder.problems.raise_errors()
    return Campaign(state, inputs, folder, start, flags)


def _revealed(result: Result) -> dict[str, Any]:
    before, after = result.campaign.state.rules.technologies, result.state.rules.technologies
    secrets = result.campaign.flags.secrets
    return {id_: secrets[id_] for id_ in after if after[id_].written and not before[id_].written}


GAME = Game(LAYOUT, "empire", load_state, _replay, figures)
