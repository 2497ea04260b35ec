"""Event choices and votes, access to closed miracles, and war and peace."""

from collections import Counter

from turnkeeper.core.names import Names, closest
from turnkeeper.mandate import events
from turnkeeper.mandate.orders.declaration import Declaration
from turnkeeper.mandate.play.deeds import bestow, bestow_on_all
from turnkeeper.mandate.play.event_targets import bestow_aimed, read_target
from turnkeeper.mandate.play.magic import Occasion
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.effects import effect_data
from turnkeeper.mandate.rules.rulebook import Miracle, TurnEvent, aim_data


def event_facts(event: TurnEvent) -> events.Happened:
    """The whole event for the journal, since one in `gm.yaml` is in no state file."""
    options: dict[str, events.Offered] = {}
    for id_, option in event.options.items():
        options[id_] = {
            "name": option.name._asdict(),
            "text": option.text._asdict(),
            "effects": list(map(effect_data, option.effects)),
        }
        if option.action:
            options[id_]["aim"] = aim_data(option.action)
    name, text = event.name._asdict(), event.text._asdict()
    return {"event": event.kind, "name": name, "text": text, "options": options}


def read_ballots(turn: Turn) -> None:
    """Reads each empire's option in the turn's event, and that option's target."""
    event = turn.start.gm.event
    wanted = {"imperial": "choice", "global": "vote"}[event.kind] if event else ""
    for side in turn.sides.values():
        for key, text in (("choice", side.orders.choice), ("vote", side.orders.vote)):
            if text is not None:
                with turn.refusals.of_choice(side.orders, key):
                    if event is None or key != wanted:
                        raise Refused("order.no-event", key=key)
                    side.ballot = _option_named(event, text)
            elif key == wanted:
                turn.refusals.warn("order.no-ballot", side.orders.where, key=key)
        action = event.options[side.ballot].action if event and side.ballot else None
        read_target(turn, side, action)


def _option_named(event: TurnEvent, text: str) -> str:
    found = Names("option", ((id_, o.name) for id_, o in event.options.items())).matches(text)
    if len(found) != 1:
        options = closest(text, event.options) or list(event.options)
        raise Refused("order.no-option", text=text, options=options)
    return found[0]


def hold_event(turn: Turn) -> None:
    if event := turn.start.gm.event:
        turn.log(events.EVENT, "", "events", **event_facts(event))
        if event.kind == "global":
            _hold_vote(turn, event)
        else:
            _apply_choices(turn, event)
    elif due := turn.rules.event_due(turn.number):
        turn.log(events.NO_EVENT, "", "events", event=due, turn=turn.number)


def _hold_vote(turn: Turn, event: TurnEvent) -> None:
    votes = {id_: side.ballot for id_, side in sorted(turn.sides.items()) if side.ballot}
    count: Counter[str] = Counter()
    for id_, ballot in votes.items():
        count[ballot] += turn.numbers_of(id_).votes
    leaders = [id_ for id_ in event.options if count[id_] == max(count.values(), default=0)]
    leaders = [event.default] if event.default and not votes else leaders
    winner = turn.dice.pick("vote", leaders, rule="events")
    option = event.options[winner]
    turn.log(events.VOTED, "", "events", option=winner, name=option.name._asdict(), votes=votes)
    for effect in option.effects:
        bestow_on_all(turn, effect, event.name.ru)


def _apply_choices(turn: Turn, event: TurnEvent) -> None:
    """An option's effects for everyone are given once, however many choose it."""
    shared: set[str] = set()
    for id_, side in sorted(turn.sides.items()):
        chosen = side.ballot or event.default
        if not chosen:
            turn.log(events.DEFAULT, id_, "events", choice="no-choice", value="")
            continue
        option = event.options[chosen]
        name = option.name._asdict()
        turn.log(events.CHOSE, id_, "events", option=chosen, name=name, default=not side.ballot)
        if option.action and side.target:
            turn.log(events.AIMED, id_, "events", **side.target.aims(turn.name))
            bestow_aimed(turn, side, option.action, event.name.ru)
            continue
        for effect in option.effects:
            if effect.scope == "holder":
                bestow(turn, effect, Occasion(id_, source_ru=event.name.ru))
            elif chosen not in shared:
                bestow_on_all(turn, effect, event.name.ru)
        shared.add(chosen)


def declare(turn: Turn) -> None:
    """Applies access to miracles, new miracles and declarations. They count from next turn."""
    for side in turn.sides.values():
        if side.orders.access is not None:
            side.empire.god = side.empire.god._replace(access=side.orders.access)
            turn.log(events.ACCESS, side.id, "gods", empires=list(side.orders.access))
        with turn.refusals.of_choice(side.orders, "new_miracle"):
            _choose_miracle(turn, side)
        for order in Declaration.among(side.orders):
            with turn.refusals.of_order(side.id, order):
                order.check(turn, side)
                subject = order.subject(side.id, turn.name)
                turn.log(events.DECLARED, side.id, order.rule, order=subject)
                order.take_effect(turn, side)


def _choose_miracle(turn: Turn, side: Side) -> None:
    """Teaches the god a miracle that an effect made room for. An open place is filled first."""
    id_, god, numbers = side.orders.new_miracle, side.empire.god, side.effects.numbers()
    if id_ is None:
        if _has_room_for_a_miracle(side) and numbers is not turn.rules.numbers:
            turn.refusals.warn("order.miracle-slot", side.orders.where)
        return
    need_learnable(side, turn.rules.miracles[id_])
    is_open = len(god.open) < numbers.open_miracles
    if is_open:
        side.empire.god = god._replace(open=(*god.open, id_))
    else:
        side.empire.god = god._replace(closed=(*god.closed, id_))
    turn.log(events.NEW_MIRACLE, side.id, "gods", item=id_, open=is_open)


def _has_room_for_a_miracle(side: Side) -> bool:
    god, numbers = side.empire.god, side.effects.numbers()
    return len(god.open) < numbers.open_miracles or len(god.closed) < numbers.closed_miracles


def need_learnable(side: Side, miracle: Miracle) -> None:
    """Raises `Refused` if the empire's god cannot learn the miracle."""
    god = side.empire.god
    if miracle.id in (*god.open, *god.closed):
        raise Refused("order.has-miracle", item=miracle.id)
    if not _has_room_for_a_miracle(side):
        raise Refused("order.no-miracle-slot")
    if god.domains and miracle.domain not in god.domains:
        raise Refused("setup.domain", item=miracle.id, domain=miracle.domain)
    if side.effects.lack(miracle) is not None:
        raise Refused("order.locked", item=miracle.id)
