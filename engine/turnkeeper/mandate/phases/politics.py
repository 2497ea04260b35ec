"""Event choices and votes, access to closed miracles, and war and peace."""

from collections import Counter

from turnkeeper.core.names import Names, closest
from turnkeeper.mandate import events
from turnkeeper.mandate.orders.declaration import Declaration
from turnkeeper.mandate.phases.research import bestow
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.effects import effect_data
from turnkeeper.mandate.rules.rulebook import Happening


def event_facts(event: Happening) -> events.Happened:
    """All that a report needs, since an event in `gm.yaml` is in no state file."""
    options: dict[str, events.Offered] = {
        id_: {
            "name": option.name._asdict(),
            "text": option.text._asdict(),
            "effects": list(map(effect_data, option.effects)),
        }
        for id_, option in event.options.items()
    }
    name, text = event.name._asdict(), event.text._asdict()
    return {"event": event.kind, "name": name, "text": text, "options": options}


def read_ballots(turn: Turn) -> None:
    """Each empire's option in the turn's event."""
    event = turn.dawn.gm.event
    wanted = {"imperial": "choice", "global": "vote"}[event.kind] if event else ""
    names = Names("option", ((id_, o.name) for id_, o in (event.options if event else {}).items()))
    for side in turn.sides.values():
        where = side.orders.where
        for key, text in (("choice", side.orders.choice), ("vote", side.orders.vote)):
            if text is None:
                if key == wanted:
                    turn.clerk.warn("order.no-ballot", where, key=key)
            elif event is None or key != wanted:
                turn.clerk.refuse_choice(side, where.at(key), "order.no-event", key=key)
            elif len(found := names.matches(text)) == 1:
                side.ballot = found[0]
            else:
                options = closest(text, event.options) or list(event.options)
                turn.clerk.refuse_choice(
                    side, where.at(key), "order.no-option", text=text, options=options
                )


def hold_event(turn: Turn) -> None:
    event = turn.dawn.gm.event
    ballots = {side.id: side.ballot for side in turn.sides.values() if side.ballot}
    if event is None:
        if due := turn.rules.event_due(turn.number):
            turn.log(events.NO_EVENT, "", "events", event=due, turn=turn.number)
        return
    turn.log(events.EVENT, "", "events", **event_facts(event))
    if event.kind == "global":
        count = Counter(ballots.values())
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
        ballots = dict.fromkeys(turn.sides, winner)
    shared: set[str] = set()
    for id_ in sorted(turn.sides):
        chosen = ballots.get(id_, event.default)
        if not chosen:
            turn.log(events.DEFAULT, id_, "events", choice="no-choice", value="")
            continue
        option = event.options[chosen]
        if event.kind == "imperial":
            turn.log(
                events.CHOSE,
                id_,
                "events",
                option=chosen,
                name=option.name._asdict(),
                default=id_ not in ballots,
            )
        for effect in option.effects:
            everyone = effect.scope == "everyone"
            for target in [id_] if not everyone else () if chosen in shared else turn.sides:
                bestow(turn, target, effect, source_ru=event.name.ru)
        shared.add(chosen)


def declare(turn: Turn) -> None:
    """All of it counts from next turn."""
    for side in turn.sides.values():
        if side.orders.access is not None:
            side.empire.god = side.empire.god._replace(access=side.orders.access)
            turn.log(events.ACCESS, side.id, "gods", empires=list(side.orders.access))
        for order in Declaration.among(side.orders):
            try:
                order.check(turn, side)
            except Refused as refused:
                turn.clerk.fail(side.id, order, refused)
            else:
                turn.log(
                    events.DECLARED, side.id, order.rule, order=order.subject(side.id, turn.name)
                )
                order.take_effect(turn, side)
