"""What differs between two states, and what an input file says, in the game's terms."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from turnkeeper.core.messages import Speaker
from turnkeeper.core.text import shown
from turnkeeper.mandate.model.empires import City, Empire
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.storage.inputs import input_data
from turnkeeper.operations import Folder
from turnkeeper_cli.common.views.presenter import Topic
from turnkeeper_cli.mandate.views.effects import describe
from turnkeeper_cli.mandate.views.prospects import pact_lines
from turnkeeper_cli.mandate.views.words import (
    equipment_text,
    held_options,
    order_title,
    project_title,
    scores_text,
    squad_lists,
)
from turnkeeper_cli.render.blocks import Line


def changes(old: State, new: State, speaker: Speaker) -> list[Topic]:
    say = speaker.say
    topics = [
        Topic(say("change.campaign"), list(_campaign(old, new, speaker))),
        Topic(say("change.map"), list(_map(old, new, speaker))),
    ]
    for id_ in sorted({*old.empires, *new.empires}):
        before, after = old.empires.get(id_), new.empires.get(id_)
        if before and after:
            lines = list(_empire(old, new, before, after, speaker)) if before != after else []
        else:
            lines = [say("change.joined" if after else "change.removed")]
        topics.append(Topic(speaker.name("empire", id_), lines))
    return topics


def input_lines(folder: Folder, path: str, speaker: Speaker) -> list[Line | str]:
    """Lists what an input file says, including any orders that are not legal."""
    lines: list[Line | str] = []
    for key, value in input_data(folder, path).items():
        if key == "orders":
            lines += [_order(order, speaker) for order in value]
        elif key in ("rulings", "answers", "rolls"):
            lines += [f"{key}: {_pairs(entry)}" for entry in value]
        elif key not in ("empire", "turn"):
            lines.append(_pairs({key: value}))
    return lines


def _order(data: Mapping[str, Any], speaker: Speaker) -> str:
    verb = next(verb for verb in Verb if verb in data)
    rest = _pairs({key: value for key, value in data.items() if key != verb})
    title = order_title({"verb": verb, "what": data[verb]}, "", speaker)
    return f"{title} ({rest})" if rest else title


def _pairs(data: Mapping[str, Any]) -> str:
    return ", ".join(f"{key}: {shown(data[key])}" for key in sorted(data))


def _campaign(old: State, new: State, speaker: Speaker) -> Iterator[str]:
    say = speaker.say
    for key in ("turn", "epoch", "epoch_ends"):
        yield from _figure(key, getattr(old, key), getattr(new, key), speaker)
    yield from (say("report.war", one=a, other=b) for a, b in new.wars if (a, b) not in old.wars)
    ended = (pair for pair in old.wars if pair not in new.wars)
    yield from (say("event.peace", empire=a, other=b) for a, b in ended)
    yield from pact_lines((t for t in new.treaties if t not in old.treaties), speaker)
    for id_, (one, two), _ in (t for t in old.treaties if t not in new.treaties):
        yield say("event.pact-ended-left", item=id_, empire=one, other=two)
    for id_ in new.discounted_since:
        if new.discounted_since[id_] != old.discounted_since.get(id_):
            yield say("change.discounted", item=id_, turn=new.discounted_since[id_])
    for state, other, key in ((new, old, "change.spell"), (old, new, "change.spell-ended")):
        for spell in state.glow_spells:
            if spell not in other.glow_spells:
                hexes = list(map(state.map.geometry.name, spell.hexes))
                yield say(key, item=spell.source, hexes=hexes)
    for epoch, points in new.scores.items():
        if old.scores.get(epoch) != points:
            yield f"{say('score.final', epoch=epoch)} {scores_text(points, speaker)}"


def _map(old: State, new: State, speaker: Speaker) -> Iterator[str]:
    say, before, after, name = speaker.say, old.map, new.map, new.map.geometry.name
    if before.geometry != after.geometry:
        yield say("change.new-map", width=after.geometry.width, height=after.geometry.height)
        return

    def moved(was: Iterable[Any], now: Iterable[Any]) -> dict[tuple[Any, Any], list[str]]:
        groups = defaultdict(list)
        for hex_, pair in enumerate(zip(was, now, strict=True)):
            if pair[0] != pair[1]:
                groups[pair].append(name(hex_))
        return groups

    for (was, now), hexes in moved(before.owners, after.owners).items():
        gained = "change.passed" if was else "change.claimed"
        yield say(
            gained if now else "change.freed", was=was, now=now, hexes=hexes, count=len(hexes)
        )
    for key in ("glow", "terrain"):
        for (was, now), hexes in moved(getattr(before, key), getattr(after, key)).items():
            yield say(f"change.{key}", was=was, now=now, hexes=hexes)
    yield from _placed(before.deposits.items(), after.deposits.items(), new, speaker)


def _empire(
    old: State, new: State, before: Empire, after: Empire, speaker: Speaker
) -> Iterator[str]:
    say = speaker.say
    if before.retired != after.retired:
        yield say("change.retired" if after.retired else "change.returned")
    for id_ in {**before.cities, **after.cities}:
        was, now, ref = before.cities.get(id_), after.cities.get(id_), after.ref(id_)
        if was and now:
            yield from _city(new, ref, was, now, speaker)
        elif now:
            yield say("change.founded", city=ref, at=new.map.geometry.name(now.at))
            yield from _city(new, ref, City(id_, now.name, now.at), now, speaker)
        else:
            yield say("change.destroyed", city=ref)
    yield from _placed(before.structures.items(), after.structures.items(), new, speaker)

    def lists(state: State, empire: Empire) -> dict[str, list[str]]:
        god = empire.god
        return {
            "technologies": [speaker.name("item", id_) for id_ in empire.technologies],
            "projects": [
                f"{project_title(state, empire.id, p, speaker)} — {p.paid}" for p in empire.projects
            ],
            "designs": [
                f"{speaker.name('design', empire.ref(id_))} ({equipment_text(design, speaker)})"
                for id_, design in empire.designs.items()
            ],
            "options": held_options(empire, speaker),
            **squad_lists(empire, speaker),
            "effects": describe((lasting.effect for lasting in empire.effects), speaker),
            "open": [speaker.name("item", id_) for id_ in god.open],
            "closed": [speaker.name("item", id_) for id_ in god.closed],
            "access": [speaker.name("empire", id_) for id_ in god.access],
        }

    earlier = lists(old, before)
    for key, values in lists(new, after).items():
        yield from _members(say(f"change.{key}"), earlier[key], values, speaker)
    figures = _figures(before, speaker)
    for key, figure in _figures(after, speaker).items():
        yield from _figure(key, figures[key], figure, speaker)


def _figures(empire: Empire, speaker: Speaker) -> dict[str, object]:
    def city(id_: str) -> str:
        return id_ and speaker.name("city", empire.ref(id_))

    return {
        "name": " / ".join(filter(None, empire.name)),
        "player": empire.player,
        "aliases": ", ".join(empire.aliases),
        "capital": city(empire.capital),
        "faith": empire.god.faith,
        "windfall": empire.windfall,
        "victory_points": empire.victory_points,
        "any": ", ".join(f"{city(c)} {a}".strip() for c, a in sorted(empire.any.items())),
    }


def _city(state: State, ref: str, was: City, now: City, speaker: Speaker) -> Iterator[str]:
    say, name, title = speaker.say, state.map.geometry.name, speaker.name("city", ref)
    if was.size != now.size:
        key = "change.grew" if now.size > was.size else "change.shrank"
        yield say(key, city=ref, was=was.size, now=now.size)
    if was.name != now.name:
        yield say("event.renamed", was=was.name, name=now.name)
    if was.at != now.at:
        yield say("event.moved", city=ref, was=name(was.at), at=name(now.at))
    old, new = ([speaker.name("item", id_) for id_ in city.doctrines] for city in (was, now))
    yield from _members(say("change.doctrines", city=ref), old, new, speaker)
    old, new = (list(map(name, city.dispersion)) for city in (was, now))
    yield from _members(say("change.dispersion", city=ref), old, new, speaker)
    for line in _placed(was.buildings(), now.buildings(), state, speaker):
        yield f"{title}. {line}"
    for key in ("attacked", "exhausted"):
        if getattr(now, key) and not getattr(was, key):
            yield say(f"change.{key}", city=ref)
    if now.moves_to not in (None, was.moves_to):
        yield say("change.moving", city=ref, at=name(now.moves_to or 0))


def _placed(
    was: Iterable[tuple[int, str]], now: Iterable[tuple[int, str]], state: State, speaker: Speaker
) -> Iterator[str]:
    before, after = set(was), set(now)
    for key, things in (("change.gone", before - after), ("change.built", after - before)):
        for hex_, id_ in sorted(things):
            yield speaker.say(key, item=id_, at=state.map.geometry.name(hex_))


def _members(title: str, was: list[str], now: list[str], speaker: Speaker) -> Iterator[str]:
    for key, these, others in (("change.less", was, now), ("change.more", now, was)):
        if names := [name for name in these if name not in others]:
            yield speaker.say(key, title=title, names=names)


def _figure(key: str, was: object, now: object, speaker: Speaker) -> Iterator[str]:
    if was != now:
        old, new = (str(value) or "—" for value in (was, now))
        yield f"{speaker.say(f'change.{key}')}: {old} → {new}"
