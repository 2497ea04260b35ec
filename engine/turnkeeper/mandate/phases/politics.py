"""Event choices and votes, access to closed miracles, and war and peace."""

from collections import Counter

from turnkeeper.core.names import Names, closest
from turnkeeper.mandate.model import war_between
from turnkeeper.mandate.orders import Order
from turnkeeper.mandate.phases.research import bestow
from turnkeeper.mandate.reading.effects import effect_data
from turnkeeper.mandate.rules import Happening
from turnkeeper.mandate.turn import Refused, Side, Turn


def event_facts(event: Happening) -> dict[str, object]:
    """All that a report needs, since an event in `gm.yaml` is in no state file."""
    options = {
        id_: {
            "name": option.name._asdict(),
            "text": option.text._asdict(),
            "effects": list(map(effect_data, option.effects)),
        }
        for id_, option in event.options.items()
    }
    facts = {"name": event.name._asdict(), "text": event.text._asdict()}
    return {"event": event.kind, **facts, "options": options}


def read_ballots(turn: Turn) -> dict[str, str]:
    """Each empire's option in the turn's event."""
    event, ballots = turn.dawn.gm.event, {}
    wanted = {"imperial": "choice", "global": "vote"}[event.kind] if event else ""
    names = Names("option", ((id_, o.name) for id_, o in (event.options if event else {}).items()))
    for side in turn.sides.values():
        where = side.orders.where
        for key, text in (("choice", side.orders.choice), ("vote", side.orders.vote)):
            if text is None:
                if key == wanted:
                    turn.warn("order.no-ballot", where, key=key)
            elif event is None or key != wanted:
                turn.refuse_choice(side, where.at(key), "order.no-event", key=key)
            elif len(found := names.matches(text)) == 1:
                ballots[side.id] = found[0]
            else:
                options = closest(text, event.options) or list(event.options)
                turn.refuse_choice(
                    side, where.at(key), "order.no-option", text=text, options=options
                )
    return ballots


def hold_event(turn: Turn) -> None:
    event, ballots = turn.dawn.gm.event, read_ballots(turn)
    if event is None:
        if due := turn.rules.event_due(turn.number):
            turn.log("no-event", "", "events", event=due, turn=turn.number)
        return
    turn.log("event", "", "events", **event_facts(event))
    if event.kind == "global":
        count = Counter(ballots.values())
        leaders = [id_ for id_ in event.options if count[id_] == max(count.values(), default=0)]
        leaders = [event.default] if event.default and not ballots else leaders
        winner = turn.dice.pick("vote", leaders, rule="events")
        name = event.options[winner].name._asdict()
        turn.log(
            "voted", "", "events", option=winner, name=name, votes=dict(sorted(ballots.items()))
        )
        ballots = dict.fromkeys(turn.sides, winner)
    shared: set[str] = set()
    for id_ in sorted(turn.sides):
        chosen = ballots.get(id_, event.default)
        if not chosen:
            turn.log("default", id_, "events", choice="no-choice", value="")
            continue
        option = event.options[chosen]
        if event.kind == "imperial":
            facts = {"option": chosen, "name": option.name._asdict(), "default": id_ not in ballots}
            turn.log("chose", id_, "events", **facts)
        for effect in option.effects:
            everyone = effect.scope == "everyone"
            for target in [id_] if not everyone else () if chosen in shared else turn.sides:
                bestow(turn, target, effect, source_ru=event.name.ru)
        shared.add(chosen)


def declare(turn: Turn) -> None:
    """All of it counts from next turn."""
    wars = list(turn.state.wars)
    for side in turn.sides.values():
        if side.orders.access is not None:
            side.empire.god = side.empire.god._replace(access=side.orders.access)
            turn.log("access", side.id, "gods", empires=list(side.orders.access))
        for order in side.orders.orders:
            if order.verb in ("declare-war", "offer-peace"):
                try:
                    _declare(turn, side, order, wars)
                except Refused as refused:
                    turn.journal.events.append(turn.failure(side, order, refused))
    turn.state.wars = tuple(wars)


def _declare(turn: Turn, side: Side, order: Order, wars: list[tuple[str, str]]) -> None:
    pair, other = war_between(side.id, order.what), turn.sides.get(order.what)
    if order.what == side.id:
        raise Refused("order.self", order.verb)
    if order.verb == "declare-war" and pair in turn.state.wars:
        raise Refused("order.at-war", order.verb, empire=order.what)
    if order.verb == "offer-peace" and pair not in turn.state.wars:
        raise Refused("order.at-peace", order.verb, empire=order.what)
    turn.log("declared", side.id, "war", order=turn.subject(side, order))
    if order.verb == "declare-war" and pair not in wars:
        wars.append(pair)
        turn.log("war", "", "war", empire=side.id, other=order.what)
    elif order.verb == "offer-peace" and pair in wars:
        answers = [(o.verb, o.what) for o in other.orders.orders] if other else []
        if ("offer-peace", side.id) in answers or turn.state.empires[order.what].retired:
            wars.remove(pair)
            turn.log("peace", "", "war", empire=pair[0], other=pair[1])
