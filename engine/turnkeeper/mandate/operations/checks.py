"""Finding what is wrong with a turn's inputs, without rolling a die."""

from collections.abc import Iterator, Mapping

from turnkeeper.core.journal import Journal
from turnkeeper.core.problems import Problems, Where
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.model.orders import Orders
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.phases.invariants import steep_pairs
from turnkeeper.mandate.phases.rulings import open_turn
from turnkeeper.mandate.play.modifiers import defenders
from turnkeeper.mandate.play.movement import reach_from
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.play.turn_start import TurnStart
from turnkeeper.mandate.resolution import Mode, play, rehearse
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import Effect
from turnkeeper.mandate.storage import LAYOUT, RULES
from turnkeeper.mandate.storage.inputs import Flags, discreet, load_inputs, look_around
from turnkeeper.store.folder import Folder
from turnkeeper.store.history import turns
from turnkeeper.store.layout import SECRET, usual_name
from turnkeeper.store.transactions import LOCAL


def check_turn(
    state: State, inputs: Inputs, problems: Problems, only: str | None = None
) -> dict[str, Turn]:
    """Adds the problems of all empires, or `only` one, and returns each one's rehearsal."""
    if any(e.where.file == inputs.gm.where.file or e.code == "gm.private" for e in problems.errors):
        # Without the GM's event, answers and rulings, sound orders would be called wrong.
        problems.extend(fault for orders in inputs.orders.values() for fault in orders.faults)
        return {}
    found = Problems()
    start = open_turn(state, inputs, Journal(), found)
    rehearsals = _check_orders(start, found, only)
    problems.extend(discreet(found, inputs.gm) if only else found)
    if not only:
        _warn_the_gm(start, inputs, problems)
    return rehearsals


def _check_orders(start: TurnStart, problems: Problems, only: str | None) -> dict[str, Turn]:
    state, inputs, rehearsals = start.state, start.inputs, {}
    for id_ in [only] if only else state.playing:
        if (orders := inputs.orders.get(id_)) is None:
            problems.warn("turn.awaited", empire=id_)
            continue
        rehearsals[id_] = rehearse(start, orders)
        problems.extend([*orders.faults, *rehearsals[id_].refusals.problems])
        for question in orders.questions:
            if question.answer is None:
                problems.warn("gm.question", question.where, **question.facts(state.turn))
    if any(map(start.state.enemies, rehearsals)):
        _warn_of_raids(start, rehearsals, problems)
    return rehearsals


def _warn_of_raids(start: TurnStart, rehearsals: Mapping[str, Turn], problems: Problems) -> None:
    """Warn of undefended cities within an enemy's reach. No enemy's orders are used."""
    world = play(Turn(start, map(Orders, start.state.playing), Journal()), Mode.PREVIEW)
    reaches = {
        id_: [reach_from(world, side, city) for city in side.empire.cities.values()]
        for id_, side in world.sides.items()
    }
    for id_, turn in rehearsals.items():
        side, enemies = turn.sides[id_], start.state.enemies(id_)
        for city in side.empire.cities.values():
            near = [e for e in enemies if any(r.covers(city.at) for r in reaches.get(e, ()))]
            if near and not defenders(turn, city.at):
                ref = side.empire.ref(city.id)
                problems.warn("order.undefended", side.orders.where, city=ref, empires=near)


def _warn_the_gm(start: TurnStart, inputs: Inputs, problems: Problems) -> None:
    state, gm = start.state, inputs.gm
    blank = [id_ for id_ in start.tree.unwritten() if id_ not in inputs.secrets]
    if blank and all(usual_name(e.where.file).lower() != SECRET for e in problems.errors):
        problems.warn("gm.unwritten", items=blank, first=blank[0])
    if gm.event is None and (due := state.rules.event_due(state.turn)):
        remind_of_event(problems, due, state.turn)
    asked = [q.answered_at for orders in inputs.orders.values() for q in orders.questions]
    for answer in gm.answers:
        if answer.where not in asked and len(inputs.orders) >= len(state.playing):
            problems.warn("gm.unasked", answer.where.at("text"), text=answer.data["text"])
    _warn_of_unwearable(state, inputs, problems)
    geometry = state.map.geometry
    if pair := next(steep_pairs(state.map, range(geometry.size)), None):
        at, other = map(geometry.name, pair)
        problems.warn("state.steep-glow", Where("map.yaml", ("glow",)), at=at, other=other)


def remind_of_event(problems: Problems, kind: str, turn: int) -> None:
    problems.warn("gm.no-event", event=kind, turn=turn, folder=LAYOUT.directory(turn))


def check_files(folder: Folder, state: State, only: str | None) -> Turn | None:
    """Adds the problems to the folder. With `only`, returns that empire's rehearsal."""
    if not only:
        turns.start(folder, state.turn)
        warn_of_held_orders(folder, state)
    flags = Flags() if only else look_around(folder, state, Flags())
    rehearsals = check_turn(state, load_inputs(folder, state, flags, only), folder.problems, only)
    return rehearsals.get(only or "")


def warn_of_held_orders(folder: Folder, state: State) -> None:
    """Quote the posts that version 0.2.0 held in a local note, as the ledger lacks them."""
    for empire in state.playing:
        path = f"{LOCAL}/held/{state.turn:03}-{empire}.json"
        if folder.files.read(path) is None:
            continue
        match folder.json(path):
            case {"orders": [*orders], "questions": [*questions]}:
                lines = [*(order[-1] for order in orders), *questions]
                folder.problems.warn("turn.held", Where(path), empire=empire, lines=lines)


def _warn_of_unwearable(state: State, inputs: Inputs, problems: Problems) -> None:
    """Warn of equipment for which no squad will ever have a slot."""
    for piece in state.rules.equipment.values():
        key = f"{piece.slot}_slots"
        raising = (
            e.covers(piece.kind, piece.id) if e.type == EffectType.GEAR_SLOTS else key in e.of
            for e in _known_effects(state, inputs)
            if e.value > 0
        )
        if not getattr(state.rules.numbers, key) and not any(raising):
            where = Where(RULES, ("equipment", piece.id))
            problems.warn("rules.no-slot", where, item=piece.id, key=key)


def _known_effects(state: State, inputs: Inputs) -> Iterator[Effect]:
    yield from state.rules.all_effects()
    yield from (lasting.effect for empire in state.empires.values() for lasting in empire.effects)
    events = filter(None, (inputs.gm.event, inputs.next_event))
    lists = [option.effects for event in events for option in event.options.values()]
    lists += [secret.effects for secret in inputs.secrets.values() if secret]
    lists += [ruling.effects for ruling in inputs.gm.rulings]
    yield from (inner for effects in lists for effect in effects for inner in effect.nested())
