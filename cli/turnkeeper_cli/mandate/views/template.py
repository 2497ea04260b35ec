"""An orders file to fill in, with all that the player needs in its comments."""

import textwrap
from collections.abc import Iterator
from itertools import islice

from turnkeeper.core.messages import Speaker
from turnkeeper.core.text import one_line
from turnkeeper.mandate.model.empires import Project
from turnkeeper.mandate.orders import order_for
from turnkeeper.mandate.orders.aims import keys_of
from turnkeeper.mandate.preview import Outlook
from turnkeeper.mandate.rules.amounts import Amount, dealt, summed
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.rulebook import Item
from turnkeeper.operations.outputs import yaml_line
from turnkeeper_cli.mandate.views.status import credit_lines, happening_lines
from turnkeeper_cli.mandate.views.words import points
from turnkeeper_cli.render.blocks import nested, whole

_MOST_SITES = 24
_POWERS = {
    EffectType.COPY_DOCTRINE: "equilibrium: {%s: will}",
    EffectType.GROWTH_TRANSFER: "will: {%s: CITY}",
    EffectType.PURIFY: "purity: [%s]",
    EffectType.REMOTE_DEPOSITS: "dispersion: {%s: [HEX, HEX]}",
    EffectType.CONVERT: "integration: {%s: {from: 2P, to: 2F}}",
}


def template_text(outlook: Outlook, speaker: Speaker, body: str = "") -> str:
    """`body` is YAML that takes the place of the empty list and the examples."""
    head = [line for text in _briefing(outlook, speaker) for line in _comment(text)]
    address = [f"empire: {yaml_line(outlook.empire.id)}", f"turn: {outlook.turn.number}"]
    rest = (
        [body.rstrip("\n")] if body else [*_choices(outlook, speaker), *_examples(outlook, speaker)]
    )
    return "\n".join([*head, *address, *rest]) + "\n"


def _comment(text: str) -> list[str]:
    indent = "#   " if text.startswith(" ") else "# "
    lines = textwrap.wrap(
        one_line(text).strip(),
        96,
        initial_indent=indent,
        subsequent_indent=indent + "  ",
        break_on_hyphens=False,
    )
    return lines or ["#"]


def _briefing(outlook: Outlook, speaker: Speaker) -> Iterator[str]:
    say, turn, empire, name = speaker.say, outlook.turn, outlook.empire, outlook.turn.name
    rules = turn.rules

    def priced(item: Item, price: object) -> str:
        title = item.name.spoken(speaker.language)
        return (
            f"{item.id} ({price})" if title.lower() == item.id else f"{item.id} ({title}, {price})"
        )

    yield say("sheet.title", empire=empire.id, turn=turn.number)
    yield say("sheet.pool", pool=str(outlook.pool))
    yield from (f" {line}" for line in credit_lines(outlook, speaker))
    for city in empire.cities.values():
        facts = {
            "id": city.id,
            "at": name(city.at),
            "size": city.size,
            "reach": outlook.reach(city).distance,
        }
        sites = list(map(name, outlook.annex_sites(city))) or "—"
        yield say(
            "sheet.city",
            city=empire.ref(city.id),
            doctrines=city.doctrines or "—",
            sites=sites,
            **facts,
        )
    sites = [name(hex_) for hex_ in islice(outlook.city_sites(), _MOST_SITES + 1)]
    yield say(
        "sheet.city-sites",
        price=outlook.city_price,
        sites=sites[:_MOST_SITES] + ["…"] * (len(sites) > _MOST_SITES) or "—",
    )
    if idle := outlook.idle_deposits():
        yield say(
            "sheet.deposits",
            names=[f"{name(h)} ({speaker.name('item', turn.map.deposits[h])})" for h in idle],
        )
    yield ""
    for key, table in (
        ("buildings", rules.buildings),
        ("doctrines", rules.doctrines),
        ("equipment", rules.equipment),
    ):
        names = [
            priced(item, outlook.price(id_)) for id_, item in table.items() if outlook.is_open(id_)
        ]
        yield say(f"sheet.{key}", names=names, price=str(rules.numbers.squad_price))
    for key, wanted in (("affordable", True), ("dearer", False)):
        found = outlook.technologies.items()
        if names := [priced(rules.items[t], p) for t, p in found if _affords(outlook, p) == wanted]:
            yield say(f"sheet.{key}", names=names)
    yield say("sheet.miracles")
    for god, id_, price, home_price in outlook.miracles:
        miracle, cost = (
            rules.miracles[id_],
            f"{home_price}-{price}J" if home_price != price else f"{price}J",
        )
        keys = [f"god: {god}"] * (god != empire.id) + keys_of(miracle)[0]
        yield f" {priced(miracle, 'X J' if miracle.mechanism == 'counter' else cost)}" + (
            f": {', '.join(keys)}" if keys else ""
        )
    lists = {"enemies": turn.state.enemies(empire.id), "fallen": list(empire.fallen)}
    yield from (say(f"status.{key}", names=names) for key, names in lists.items() if names)
    if turn.dawn.gm.event:
        yield ""
        for depth, line in nested(happening_lines(turn.state, turn.dawn.gm.event, speaker)):
            yield " " * depth + whole(line)
    yield ""


def _affords(outlook: Outlook, price: Amount) -> bool:
    """P stands in for whatever else is lacking."""
    credits = (c.amount for c in outlook.credits if c.effect.covers("technology", ""))
    means = outlook.pool.plus(summed(credits))
    return price._replace(P=0).less(means).total + price.P <= means.P


def _choices(outlook: Outlook, speaker: Speaker) -> Iterator[str]:
    event = outlook.turn.dawn.gm.event
    if outlook.any_points:
        note = speaker.say("sheet.any", count=outlook.any_points)
        yield f"# any: {dealt(outlook.any_points)}  # {note}"
    if event:
        yield f"# {'vote' if event.kind == 'global' else 'choice'}: {next(iter(event.options))}"
    for city in outlook.empire.cities.values():
        powers = (line for type_, line in _POWERS.items() if outlook.side.effects.find(type_, city))
        yield from (f"# {line % city.id}" for line in powers)
    if not outlook.empire.designs:
        yield f"# designs: {{spears: {{name: {speaker.say('sheet.design')}, weapon: melee-1}}}}"


def _examples(outlook: Outlook, speaker: Speaker) -> Iterator[str]:
    say, empire, name = speaker.say, outlook.empire, outlook.turn.name
    yield f"orders:  # {say('sheet.orders')}"
    for project, deal in outlook.projects():
        left = deal and points(f"{deal.points_left} any" if deal.flat else deal.remaining, speaker)
        note = say("sheet.project", left=left) if deal else say("sheet.void")
        yield f"  # - {yaml_line(_continuing(outlook, project))}  # {note}"
    for id_ in empire.kept:
        yield f"  # - {yaml_line({'command': id_, 'duty': 'patrol'})}  # {say('sheet.kept')}"
    for city in list(empire.cities.values())[:1]:
        for hex_ in outlook.annex_sites(city)[:1]:
            yield f"  # - {{build: camp, at: {name(hex_)}}}"
        order = {
            "recruit": "first",
            "design": next(iter(empire.designs), "spears"),
            "city": city.id,
        }
        yield f"  # - {yaml_line({**order, 'expand': {'toward': name(city.at)}})}"
    for id_ in list(outlook.technologies)[:1]:
        yield f"  # - {{research: {id_}}}"


def _continuing(outlook: Outlook, project: Project) -> dict[str, str]:
    order = order_for(project, "price").as_data(outlook.turn.name)
    return {key: value for key, value in order.items() if key != "city" or "at" not in order}
