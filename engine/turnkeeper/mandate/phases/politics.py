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
    """All that a report needs, since an event in `gm.yaml` is in no state file."""
    options: dict[str, events.Offered] = {
        id_: {
            "name": option.name._asdict(),
            "text": option.text._asdict(),
            "effects": list(map(effect_data, option.effects)),
        }
        for id_, option in event.options.items()
    }
    for id_, option in event.options.items():
        if option.action:
            options[id_]["aim"] = aim_data(option.action)
    name, text = event.name._asdict(), event.text._asdict()
    return {"event": event.kind, "name": name, "text": text, "options": options}


def read_ballots(turn: Turn) -> None:
    """Each empire's option in the turn's event."""
    event = turn.start.gm.event
    wanted = {"imperial": "choice", "global": "vote"}[event.kind] if event else ""
    names = Names("option", ((id_, o.name) for id_, o in (event.options if event else {}).items()))
    for side in turn.sides.values():
        where = side.orders.where
        for key, text in (("choice", side.orders.choice), ("vote", side.orders.vote)):
            if text is None:
                if key == wanted:
                    turn.refusals.warn("order.no-ballot", where, key=key)
            elif event is None or key != wanted:
                turn.refusals.refuse_choice(side, where.at(key), "order.no-event", key=key)
            elif len(found := names.matches(text)) == 1:
                side.ballot = found[0]
            else:
                options = closest(text, event.options) or list(event.options)
                turn.refusals.refuse_choice(
                    side, where.at(key), "order.no-option", text=text, options=options
                )
        read_target(
            turn, side, event.options[side.ballot].action if event and side.ballot else None
        )


def hold_event(turn: Turn) -> None:
    event = turn.start.gm.event
    ballots = {side.id: side.ballot for side in turn.sides.values() if side.ballot}
    if event is None:
        if due := turn.rules.event_due(turn.number):
            turn.log(events.NO_EVENT, "", "events", event=due, turn=turn.number)
        return
    turn.log(events.EVENT, "", "events", **event_facts(event))
    if event.kind == "global":
        count: Counter[str] = Counter()
        for id_, ballot in ballots.items():
            count[ballot] += turn.sides[id_].effects.numbers().votes
        leaders = [id_ for id_ in event.options if count[id_] == max(count.values(), default=0)]
        leaders = [event.default] if event.default and not ballots else leaders
        winner = turn.dice.pick("vote", leaders, rule="events")
        name = event.options[winner].name._asdict()
        turn.log(
            events.VOTED,
            "",
            "events",
            option=winner,
            name=name,
            votes=dict(sorted(ballots.items())),
        )
        for effect in event.options[winner].effects:
            bestow_on_all(turn, effect, event.name.ru)
        return
    shared: set[str] = set()
    for id_ in sorted(turn.sides):
        chosen = ballots.get(id_, event.default)
        if not chosen:
            turn.log(events.DEFAULT, id_, "events", choice="no-choice", value="")
            continue
        option = event.options[chosen]
        name = option.name._asdict()
        turn.log(events.CHOSE, id_, "events", option=chosen, name=name, default=id_ not in ballots)
        if option.action and (aim := turn.sides[id_].target):
            turn.log(events.AIMED, id_, "events", **aim.aims(turn.name))
            bestow_aimed(turn, turn.sides[id_], option.action, event.name.ru)
            continue
        for effect in option.effects:
            if effect.scope == "holder":
                bestow(turn, effect, Occasion(id_, source_ru=event.name.ru))
            elif chosen not in shared:
                bestow_on_all(turn, effect, event.name.ru)
        shared.add(chosen)


def declare(turn: Turn) -> None:
    """All of it counts from next turn."""
    for side in turn.sides.values():
        if side.orders.access is not None:
            side.empire.god = side.empire.god._replace(access=side.orders.access)
            turn.log(events.ACCESS, side.id, "gods", empires=list(side.orders.access))
        _choose_miracle(turn, side)
        for order in Declaration.among(side.orders):
            try:
                order.check(turn, side)
            except Refused as refused:
                turn.refusals.fail(side.id, order, refused)
            else:
                turn.log(
                    events.DECLARED, side.id, order.rule, order=order.subject(side.id, turn.name)
                )
                order.take_effect(turn, side)


def _choose_miracle(turn: Turn, side: Side) -> None:
    """An effect may give the god room for more. An open place is filled before a closed one."""
    id_, god, numbers = side.orders.new_miracle, side.empire.god, side.effects.numbers()
    if id_ is None:
        if _has_room_for_a_miracle(side) and numbers is not turn.rules.numbers:
            turn.refusals.warn("order.miracle-slot", side.orders.where)
    elif refused := new_miracle_refusal(side, turn.rules.miracles[id_]):
        where = side.orders.where.at("new_miracle")
        turn.refusals.refuse_choice(side, where, refused.code, **refused.facts)
    else:
        is_open = len(god.open) < numbers.open_miracles
        side.empire.god = (
            god._replace(open=(*god.open, id_))
            if is_open
            else god._replace(closed=(*god.closed, id_))
        )
        turn.log(events.NEW_MIRACLE, side.id, "gods", item=id_, open=is_open)


def _has_room_for_a_miracle(side: Side) -> bool:
    god, numbers = side.empire.god, side.effects.numbers()
    return len(god.open) < numbers.open_miracles or len(god.closed) < numbers.closed_miracles


def new_miracle_refusal(side: Side, miracle: Miracle) -> Refused | None:
    """Why the empire's god cannot learn it."""
    god = side.empire.god
    if miracle.id in (*god.open, *god.closed):
        return Refused("order.has-miracle", item=miracle.id)
    if not _has_room_for_a_miracle(side):
        return Refused("order.no-miracle-slot")
    if god.domains and miracle.domain not in god.domains:
        return Refused("setup.domain", item=miracle.id, domain=miracle.domain)
    if side.effects.lack(miracle) is not None:
        return Refused("order.locked", item=miracle.id)
    return None
