"""Where the campaign, and each empire, stands in the open turn."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from typing import Any

from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.events import NO_EVENT
from turnkeeper.mandate.model.empires import City, Empire, LastingEffect
from turnkeeper.mandate.model.inputs import Gm
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.preview import Outlook
from turnkeeper.mandate.rules.amounts import written
from turnkeeper_cli.mandate.views import words
from turnkeeper_cli.mandate.views.effects import describe
from turnkeeper_cli.mandate.views.events import event_line
from turnkeeper_cli.mandate.views.prospects import (
    coming_event_line,
    deadline_lines,
    outlook_lines,
    pact_lines,
    project_text,
)
from turnkeeper_cli.render.blocks import (
    Block,
    Bullets,
    Heading,
    Line,
    Paragraph,
    Row,
    Table,
    section,
)


def status_blocks(
    state: State,
    outlooks: Mapping[str, Outlook],
    sent: Container[str],
    missed: Mapping[str, int],
    gm: Gm,
    speaker: Speaker,
    has_open_cards: bool = False,
) -> list[Block]:
    say = speaker.say
    rows: list[Row] = []
    for id_, outlook in outlooks.items():
        name, empire = speaker.name("empire", id_), outlook.empire
        orders = Line(say("status.awaited"), tone="warn")
        if id_ in sent:
            orders = Line(say("status.sent"), tone="good")
        rows.append([name, empire.player, len(empire.cities), str(outlook.pool), orders])
    awaited = [id_ for id_ in outlooks if id_ not in sent]
    all_in = "status.unsettled" if has_open_cards else "status.ready"
    summary = say("status.waiting" if awaited else all_in, empires=awaited)
    title = say("status.title", name=state.name, turn=state.turn, epoch=state.epoch)
    head = [say(f"word.column-{key}") for key in ("empire", "player", "cities", "pool", "orders")]
    notes: list[Line | str] = [
        *deadline_lines(gm, speaker),
        *(say("status.missed", empire=id_, count=n) for id_, n in missed.items() if n),
        *outlook_lines(state, speaker),
    ]
    if gm.event:
        notes.append(coming_event_line(state.turn, gm.event, speaker))
    elif due := state.rules.event_due(state.turn):
        notes.append(event_line(NO_EVENT("", "", event=due, turn=state.turn), speaker))
    return [
        Heading(title.lstrip(": "), 1),
        Table(head, rows),
        Paragraph(summary if outlooks else say("turn.no-empires-hint")),
        Bullets(notes),
    ]


def status_json(
    state: State,
    outlooks: Mapping[str, Outlook],
    sent: Container[str],
    missed: Mapping[str, int],
    gm: Gm,
) -> dict[str, Any]:
    name = state.map.geometry.name
    empires = {
        id_: {
            "name": outlook.empire.name.spoken(state.language),
            "player": outlook.empire.player,
            "orders": id_ in sent,
            "missed": missed[id_],
            "income": outlook.pool.as_json(),
            "credits": [
                {"source": c.effect.source, "city": c.city, "amount": written(c.amount, c.free)}
                for c in outlook.credits
            ],
            "cities": {
                city.id: {
                    "at": name(city.at),
                    "size": city.size,
                    "reach": outlook.reach(city).distance,
                }
                for city in outlook.empire.cities.values()
            },
            "territory": len(outlook.territory),
            "technologies": list(outlook.empire.technologies),
            "faith": outlook.empire.god.faith,
        }
        for id_, outlook in outlooks.items()
    }
    return {
        "turn": state.turn,
        "epoch": state.epoch,
        "epoch_ends": state.epoch_ends or None,
        "deadline": gm.deadline and gm.deadline.isoformat(timespec="minutes"),
        "wars": state.wars,
        "missing": [id_ for id_ in outlooks if id_ not in sent],
        "empires": empires,
    }


def empire_sheet(
    state: State, empire: Empire, outlook: Outlook | None, speaker: Speaker
) -> list[Block]:
    """All that is public about an empire. A retired one has no `outlook`."""
    say, facts = speaker.say, about(empire, speaker)
    if outlook:
        pool, land = str(outlook.pool), len(outlook.territory)
        facts.append(say("status.pool", turn=state.turn, pool=pool, land=land))
    return [
        Heading(speaker.name("empire", empire.id), 1),
        Bullets(facts),
        *empire_sections(state, empire, outlook, speaker),
    ]


def about(empire: Empire, speaker: Speaker) -> list[str]:
    """Names the empire's player, and says if it has retired."""
    player = [speaker.say("status.player", player=empire.player.rstrip("."))]
    return (player if empire.player else []) + [speaker.say("change.retired")] * empire.retired


def empire_sections(
    state: State, empire: Empire, outlook: Outlook | None, speaker: Speaker
) -> list[Block]:
    say, god = speaker.say, empire.god

    def listed(**lists: Sequence[str]) -> list[str]:
        return [say(f"status.{key}", names=names) for key, names in lists.items() if names]

    politics = listed(enemies=state.enemies(empire.id), **words.squad_lists(empire, speaker))
    politics += pact_lines(state.treaties_of(empire.id), speaker)
    owned = listed(
        technologies=empire.technologies,
        structures=_buildings(empire.structures.items(), state, speaker),
        options=words.held_options(empire, speaker),
    )
    religion = [
        say("status.god", god=empire.id, domains=god.domains, faith=god.faith),
        *listed(open=god.open, closed=god.closed, access=god.access),
    ]
    begun = outlook.projects() if outlook else [(project, None) for project in empire.projects]
    projects = [project_text(state, empire.id, project, deal, speaker) for project, deal in begun]
    designs = [
        Line(
            words.equipment_text(design, speaker),
            f"{design.name.spoken(speaker.language) or id_}:",
            under=[design.description] if design.description else [],
        )
        for id_, design in empire.designs.items()
    ]
    effects = [_effect_line(empire, lasting, speaker) for lasting in empire.effects]
    cities = [_city_line(state, empire, city, speaker) for city in empire.cities.values()]
    return [
        *section(say("word.column-cities"), cities),
        *section(say("status.politics"), politics),
        *section(say("status.projects"), projects),
        *section(say("status.credits"), credit_lines(outlook, speaker) if outlook else []),
        *section(say("status.religion"), religion),
        *section(say("status.owned"), owned),
        *section(say("status.designs"), designs),
        *section(say("status.effects"), effects),
    ]


def _city_line(state: State, empire: Empire, city: City, speaker: Speaker) -> Line:
    key = "status.capital" if city.id == empire.capital else "status.city"
    inside = [speaker.name("item", id_) for id_ in city.doctrines]
    inside += _buildings(city.buildings(), state, speaker)
    return Line(
        speaker.say(key, at=state.map.geometry.name(city.at), size=city.size),
        speaker.name("city", empire.ref(city.id)) + ":",
        under=["; ".join(inside)] if inside else [],
    )


def _effect_line(empire: Empire, lasting: LastingEffect, speaker: Speaker) -> Line:
    parts, source = describe([lasting.effect], speaker), lasting.effect.source
    if lasting.city:
        parts.append(speaker.name("city", empire.ref(lasting.city)))
    if lasting.until:
        parts.append(speaker.say("status.until", turn=lasting.until))
    return Line(", ".join(parts), f"{words.source(source, speaker)}:" if source else "")


def _buildings(built: Iterable[tuple[int, str]], state: State, speaker: Speaker) -> list[str]:
    """Names each kind of building once, with its hexes."""
    hexes = defaultdict(list)
    for hex_, id_ in built:
        hexes[id_].append(state.map.geometry.name(hex_))
    return [f"{speaker.name('item', id_)} ({', '.join(at)})" for id_, at in hexes.items()]


def credit_lines(outlook: Outlook, speaker: Speaker) -> list[str]:
    return [
        f"{words.source(credit.effect.source, speaker)}"
        + (f" ({speaker.name('city', outlook.empire.ref(credit.city))})" if credit.city else "")
        + f". {describe([credit.effect], speaker)[0]}."
        for credit in outlook.credits
    ]
