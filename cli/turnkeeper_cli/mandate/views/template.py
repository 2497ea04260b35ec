"""A sheet for a player to fill in. All that it tells is behind a `#`, and so orders nothing."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import Any

from turnkeeper.core.messages import Speaker
from turnkeeper.core.phones import without_phones
from turnkeeper.core.text import one_line, without_mentions
from turnkeeper.mandate.preview import Outlook
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.words.draft import Draft
from turnkeeper.mandate.words.entries import entries_of
from turnkeeper.mandate.words.examples import examples, open_orders
from turnkeeper.mandate.words.meanings import plain_draft
from turnkeeper.mandate.words.printer import printed
from turnkeeper.reader.readings import Entry
from turnkeeper_cli.mandate.views.effects import describe_option, sentences
from turnkeeper_cli.mandate.views.prospects import deadline_lines, remainder
from turnkeeper_cli.mandate.views.status import credit_lines
from turnkeeper_cli.mandate.views.words import held_options, price_text, squad_lists

_MOST_SITES = 12
_ALWAYS = ("technologies", "designs")  # the short lists that are the empire's own


def template_text(
    outlook: Outlook,
    speaker: Speaker,
    plan: dict[str, Any],
    news: Iterable[str] = (),
    last: Outlook | None = None,
) -> str:
    """Writes the sheet, filled in with the orders in `plan` and told this player's `news`.

    With the outlook of the `last` turn, the prices that have not changed since are left out.
    """
    draft, say = plain_draft(outlook, speaker.language), speaker.say
    sections = (
        _resources(outlook, speaker),
        news,
        _sites(outlook, speaker),
        _price_lines(outlook, last, speaker),
        _event(outlook, speaker),
        _projects(draft, speaker),
        () if plan else _examples(draft, speaker),
    )
    lines = [
        one_line(say("sheet.address", empire=draft.empire.id)),
        say("sheet.turn", turn=outlook.turn.start.state.turn),
    ]
    for section in map(list, sections):
        lines += ["", *(f"# {one_line(line)}" for line in section)] if section else []
    lines += ["", f"# {say('sheet.advice')}", say("sheet.orders")]
    lines += map(one_line, printed(entries_of(plan), draft))
    return without_mentions(without_phones("\n".join(lines))) + "\n"


def _resources(outlook: Outlook, speaker: Speaker) -> Iterator[str]:
    empire = outlook.empire
    yield from deadline_lines(outlook.turn.start.gm, speaker)
    saves = outlook.side.effects.has(EffectType.SAVINGS)
    yield speaker.say("sheet.pool-saved" if saves else "sheet.pool", pool=str(outlook.pool))
    yield from credit_lines(outlook, speaker)
    lists = {"enemies": outlook.turn.state.enemies(empire.id), **squad_lists(empire, speaker)}
    yield from (speaker.say(f"status.{key}", names=names) for key, names in lists.items() if names)
    if held := held_options(empire, speaker):
        yield speaker.say("sheet.held", names=held)
    if miracles := outlook.new_miracles():
        yield speaker.say("sheet.new-miracles", items=miracles)


def _sites(outlook: Outlook, speaker: Speaker) -> Iterator[str]:
    say, name = speaker.say, outlook.turn.name
    for city in outlook.empire.cities.values():
        inner = outlook.inner_annexes(city)
        inside = [say("sheet.inside", at=name(city.at), items=inner)] if inner else []
        around = [name(hex_) for hex_ in outlook.annex_sites(city) if hex_ != city.at]
        yield say(
            "sheet.city",
            city=outlook.empire.ref(city.id),
            at=name(city.at),
            size=city.size,
            reach=outlook.reach(city).distance,
            sites=[*inside, *around] or "—",
        )
    sites = [name(hex_) for hex_ in islice(outlook.city_sites(), _MOST_SITES + 1)]
    sites[_MOST_SITES:] = ["…"] if len(sites) > _MOST_SITES else []
    yield say("sheet.city-sites", price=outlook.city_price, sites=sites or "—").replace("….", "…")
    deposits = outlook.turn.map.deposits
    idle = [f"{name(h)} ({speaker.name('item', deposits[h])})" for h in outlook.idle_deposits()]
    if idle:
        yield say("sheet.deposits", names=idle)


def _price_lines(outlook: Outlook, last: Outlook | None, speaker: Speaker) -> Iterator[str]:
    earlier = list(_prices(last, speaker)) if last else []
    for key, names, facts in _prices(outlook, speaker):
        known = next((were for k, were, f in earlier if (k, f) == (key, facts)), [])
        if new := [name for name in names if key in _ALWAYS or name not in known]:
            yield speaker.say(f"sheet.{key}", names=new, **facts)
    if last:
        yield speaker.say("sheet.same-prices")


def _prices(outlook: Outlook, speaker: Speaker) -> Iterator[tuple[str, list[str], dict[str, str]]]:
    """Yields each price list: the name of its message, its items, and the message's other facts."""
    rules, empire = outlook.turn.rules, outlook.empire

    def priced(ids: Iterable[str]) -> list[str]:
        return [
            f"{speaker.name('item', i)} ({outlook.price(i)})" for i in ids if outlook.is_open(i)
        ]

    yield "buildings", priced(rules.buildings), {}
    yield "doctrines", priced(rules.doctrines), {}
    yield "technologies", priced(outlook.technologies), {}
    for city in list(empire.cities.values())[:1]:
        names = [
            f"{design.name.spoken(speaker.language)} ({outlook.squad_price(id_, city)})"
            for id_, design in empire.designs.items()
        ]
        yield "designs", names, {}
    yield "equipment", priced(rules.equipment), {"price": str(rules.numbers.squad_price)}
    for god, castables in groupby(outlook.miracles, lambda castable: castable.god):
        names = []
        for _, id_, price, home_price in castables:
            cost = f"{home_price}-{price}J" if home_price != price else f"{price}J"
            cost = "X J" if rules.miracles[id_].mechanism == "counter" else cost
            names.append(f"{speaker.name('item', id_)} ({cost})")
        yield "miracles", names, {"god": god}
    for key, table in (("actions", rules.actions), ("options", rules.options)):
        names = [
            f"{speaker.name('item', id_)} ({price_text(one, outlook.price_to_order(one), speaker)})"
            for id_, one in table.items()
            if outlook.is_open(id_)
        ]
        yield key, names, {}
    yield "pacts", [speaker.name("item", id_) for id_ in rules.pacts if outlook.is_open(id_)], {}


def _event(outlook: Outlook, speaker: Speaker) -> Iterator[str]:
    if event := outlook.turn.start.gm.event:
        yield speaker.say(f"sheet.event-{event.kind}", name=event.name, text=event.text).strip()
        for id_, option in event.options.items():
            told = [option.text.spoken(speaker.language), *describe_option(option, speaker)]
            name = option.name.spoken(speaker.language) or id_
            yield f"• {name}: {sentences(told) or speaker.say('word.no-effect')}"
        if name := event.fallback.spoken(speaker.language):
            yield speaker.say("sheet.default", name=name)


def _projects(draft: Draft, speaker: Speaker) -> Iterator[str]:
    for number, (project, deal) in enumerate(draft.outlook.projects()):
        if not number:
            yield speaker.say("sheet.projects")
        data = project.entry(draft.outlook.turn.name)
        (line,) = printed(entries_of({"orders": [data]}), draft)
        left = deal and remainder(deal, speaker)
        note = speaker.say("sheet.project", left=left) if deal else speaker.say("sheet.void")
        yield f"{line} {note}"


def _examples(draft: Draft, speaker: Speaker) -> Iterator[str]:
    """Yields sample orders. Of options that exclude each other, only the first gets a line."""
    yield speaker.say("sheet.examples")
    pieces = draft.rules.equipment
    weapons = [i for i in pieces if pieces[i].slot == "weapon" and draft.outlook.is_open(i)]
    designs = []
    if weapons and not draft.empire.designs:
        designs = [{"design": "spears", "name": speaker.say("sheet.design"), "weapon": weapons[0]}]
    yield from printed([*designs, *examples(draft.knowing(designs))], draft)
    shown, rivals, options = list[Entry](), list[str](), draft.rules.options
    for entry in open_orders(draft):
        option = options.get(entry.get("choose", ""))
        if option and any(other.get("choose") in option.rivals for other in shown):
            rivals.append(option.id)
        else:
            shown.append(entry)
    yield from printed(shown, draft)
    if rivals:
        yield speaker.say("sheet.rivals", items=rivals)
