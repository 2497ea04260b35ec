"""Empires that join, change hands and leave."""

from collections.abc import Sequence
from itertools import product
from string import ascii_lowercase
from typing import NamedTuple

from turnkeeper.core.languages import Name
from turnkeeper.core.names import check_id, fold, is_id, make_id
from turnkeeper.core.phones import without_phones
from turnkeeper.core.problems import NOWHERE, Problems, Where, refusal
from turnkeeper.mandate.maps.starts import late_sites
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.empires import City, Empire, God, Project
from turnkeeper.mandate.model.map import NEUTRAL
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.sites import check_city_site, raze
from turnkeeper.mandate.preview import preview
from turnkeeper.mandate.rules.amounts import dealt
from turnkeeper.mandate.storage import EMPIRES, LAYOUT
from turnkeeper.mandate.storage.inputs import senders
from turnkeeper.mandate.storage.state import save_state
from turnkeeper.operations.schemas import SCHEMAS, schema_hint
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.history.turns import log_setup

_LONGEST_NAME, _MOST_ALIASES = 200, 50
_FREE_ENOUGH = 2 / 3  # of the land around a start site that others have grown toward


class Newcomer(NamedTuple):
    """A new empire, with exact ids. The god's domains default to those of its miracles."""

    id: str
    name: Name
    god: God
    at: int | None = None
    capital: Name = Name("")
    doctrine: str = ""
    player: str = ""
    tag: str = ""
    aliases: tuple[str, ...] = ()
    head_start: bool = False


class Application(NamedTuple):
    """A newcomer as the GM typed it. A list's items may hold several names, parted by commas."""

    empire: str
    open: Sequence[str]
    closed: Sequence[str]
    name: str = ""
    name_ru: str = ""
    player: str = ""
    at: str | None = None
    capital: str = ""
    god: str = ""
    domains: Sequence[str] = ()
    doctrine: str | None = None
    tag: str = ""
    aliases: Sequence[str] = ()
    head_start: bool = False


def admit(folder: Folder, state: State, typed: Application) -> tuple[str, State, Changes]:
    """Returns the new empire's id, the state with it, and the changes to write."""
    newcomer = _read_application(state, typed, folder.problems)
    after = add_empire(state, newcomer)
    _warn_of_same_player(folder.problems, state, newcomer.id, newcomer.player)
    changes = _logged(folder, state, after, f"empire add {newcomer.id}")
    return newcomer.id, after, changes


def retire(folder: Folder, state: State, id_: str, free_land: bool, reason: str) -> Changes:
    """Retires an empire. Its cities and land stay, unless freed."""
    after = state.copy()
    empire = after.empires[id_]
    if empire.retired and not (free_land and id_ in state.map.owners):
        raise refusal("setup.retired", empire=id_)
    empire.retired, empire.projects, empire.kept, empire.fallen = True, (), {}, {}
    if free_land:
        for city in list(empire.cities):
            raze(empire, city)
        empire.structures = {}
        after.map.owners = [NEUTRAL if owner == id_ else owner for owner in state.map.owners]
        after.wars = tuple(pair for pair in state.wars if id_ not in pair)
    command = f"empire retire {id_} --free-land" if free_land else f"empire retire {id_}"
    changes = _logged(folder, state, after, command, reason)
    if path := senders(folder, Directory(state)).get(id_):
        folder.problems.warn("setup.orders-left", Where(path))
    return changes


def hand_over(
    folder: Folder, state: State, id_: str, player: str, aliases: Sequence[str]
) -> Changes:
    """Gives an empire a new player and aliases. A retired one with a city plays again."""
    after = state.copy()
    empire = after.empires[id_]
    if empire.retired and not empire.cities:
        raise refusal("setup.retired", empire=id_)
    _check_lengths(folder.problems, {"player": player}, aliases)
    folder.problems.raise_errors()
    empire.player, empire.aliases, empire.retired = player, _distinct(aliases), False
    _warn_of_same_player(folder.problems, state, id_, player)
    return _logged(folder, state, after, f"empire hand-over {id_}", without_phones(player))


def add_empire(state: State, newcomer: Newcomer) -> State:
    problems, rules, id_ = Problems(), state.rules, newcomer.id
    check_id(id_, NOWHERE, problems, state.empires)
    for other in () if problems.errors else state.empires.values():
        taken = set(map(fold, (other.id, *other.name)))
        if twins := [name for name in newcomer.name if name and fold(name) in taken]:
            problems.error("name.taken", text=twins[0], other=other.id)
    god = _checked_god(state, newcomer.god, problems)
    tag = _tag(state, id_, newcomer.tag, problems)
    at = _start(state, newcomer.at, problems)
    doctrine = rules.doctrines.get(newcomer.doctrine)
    if doctrine and (doctrine.locked or doctrine.needs or doctrine.epoch > state.epoch):
        problems.error("order.locked", item=doctrine.id)
    problems.raise_errors()
    name = newcomer.capital if any(newcomer.capital) else newcomer.name
    city = City(make_id(without_phones(name.spoken("en")), fallback="city"), name, at)
    empire = Empire(id_, newcomer.name, tag, god, newcomer.player, capital=city.id)
    empire.cities = {city.id: city}
    empire.joined = state.turn if state.turn > 1 else 0
    empire.aliases = newcomer.aliases
    points, price = rules.numbers.start_points, doctrine.price.total if doctrine else 0
    if doctrine and price > points:
        paid = doctrine.price.first(points)
        empire.projects = (Project(Verb.ADOPT, doctrine.id, city=city.id, paid=paid),)
    else:
        city.doctrines = (doctrine.id,) if doctrine else ()
        empire.windfall = dealt(points - price)
    state = state.copy()
    state.empires = dict(sorted({**state.empires, id_: empire}.items()))
    for hex_ in state.map.geometry.within(at, rules.numbers.start_radius):
        state.map.owners[hex_] = state.map.owners[hex_] or id_
    if newcomer.head_start:
        _catch_up(state, id_)
    return state


def _logged(folder: Folder, before: State, after: State, command: str, note: str = "") -> Changes:
    """Returns the changes, logged so that they are not taken for a hand edit."""
    changes = Changes(folder)
    header = schema_hint(LAYOUT, f"{EMPIRES}/") if folder.files.names(SCHEMAS) else ""
    save_state(changes, before, after, header)
    log_setup(changes, command, note)
    return changes


def _read_application(state: State, typed: Application, problems: Problems) -> Newcomer:
    reader, empire = Directory(state).reader(problems), typed.empire

    def ids(kind: str, texts: Sequence[str]) -> tuple[str, ...]:
        parts = [part.strip() for text in texts for part in text.split(",")]
        return reader.ids(kind, filter(None, parts), NOWHERE)

    texts = {
        "name": typed.name or empire,
        "name-ru": typed.name_ru,
        "player": typed.player,
        "capital": typed.capital,
        "god": typed.god,
    }
    _check_lengths(problems, texts, typed.aliases)
    newcomer = Newcomer(
        empire.lower() if is_id(empire) else make_id(without_phones(empire), fallback="empire"),
        Name(typed.name or (empire.capitalize() if empire.islower() else empire), typed.name_ru),
        God(
            Name(typed.god),
            ids("domain", typed.domains),
            ids("miracle", typed.open),
            ids("miracle", typed.closed),
        ),
        reader.hex(typed.at, NOWHERE),
        Name(typed.capital),
        reader.id("doctrine", typed.doctrine, NOWHERE),
        typed.player,
        typed.tag,
        _distinct(typed.aliases),
        typed.head_start,
    )
    problems.raise_errors()
    return newcomer


def _check_lengths(problems: Problems, texts: dict[str, str], aliases: Sequence[str]) -> None:
    for key, text in (texts | {"alias": max(aliases, key=len, default="")}).items():
        if len(text) > _LONGEST_NAME:
            problems.error("file.too-long", key=f"--{key}", limit=_LONGEST_NAME)
    if len(aliases) > _MOST_ALIASES:
        problems.error("file.too-many", key="--alias", limit=_MOST_ALIASES)


def _distinct(aliases: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, aliases))))


def _warn_of_same_player(problems: Problems, state: State, own: str, player: str) -> None:
    for id_ in state.playing if player else ():
        if id_ != own and fold(state.empires[id_].player) == fold(player):
            problems.warn("setup.same-player", player=player, empire=id_)


def _checked_god(state: State, god: God, problems: Problems) -> God:
    numbers, picked = state.rules.numbers, (*god.open, *god.closed)
    counts = len(god.open), len(god.closed), len(set(picked))
    if counts != (numbers.open_miracles, numbers.closed_miracles, len(picked)):
        problems.error("setup.miracles", open=numbers.open_miracles, closed=numbers.closed_miracles)
    domains = {id_: state.rules.miracles[id_].domain for id_ in picked}
    for id_, domain in domains.items():
        if god.domains and domain not in god.domains:
            problems.error("setup.domain", item=id_, domain=domain)
    return god._replace(domains=god.domains or tuple(dict.fromkeys(domains.values())))


def _tag(state: State, id_: str, wanted: str, problems: Problems) -> str:
    taken = {fold(empire.tag): empire.id for empire in state.empires.values()}
    if not wanted:
        pairs = map("".join, product(ascii_lowercase, repeat=2))
        options: Sequence[str] = [*filter(str.isalpha, id_.lower()), *ascii_lowercase, *pairs]
        return next((tag for tag in options if fold(tag) not in taken), make_id("t", taken))
    if len(wanted) > 3 or not wanted.isalnum():
        problems.error("setup.tag", tag=wanted)
    elif fold(wanted) in taken:
        problems.error("state.same-tag", tag=wanted, other=taken[fold(wanted)])
    return wanted


def _start(state: State, wanted: int | None, problems: Problems) -> int:
    sites, map_, radius = state.sites(), state.map, state.rules.numbers.start_radius

    def obstacle(hex_: int) -> Refused | None:
        if owner := map_.owners[hex_]:
            return Refused("order.taken", at=map_.geometry.name(hex_), empire=owner)
        try:
            check_city_site(state, sites, NEUTRAL, hex_, map_.glow[hex_])
        except Refused as refused:
            return refused
        return None

    if wanted is not None:
        if refused := obstacle(wanted):
            problems.error(refused.code, **refused.facts)
        return wanted
    for hex_ in map_.starts:
        owners = [map_.owners[h] for h in map_.geometry.within(hex_, radius)]
        if not obstacle(hex_) and owners.count(NEUTRAL) >= len(owners) * _FREE_ENOUGH:
            return hex_
    open_ = (hex_ for hex_ in range(map_.geometry.size) if not obstacle(hex_))
    best = late_sites(map_, [city.at for _, city in state.cities()], radius, open_)
    if best:
        problems.error("setup.sites", hexes=list(map(map_.geometry.name, best)))
    else:
        problems.error("setup.no-start")
    return 0


def _catch_up(state: State, id_: str) -> None:
    """Give a late empire the smallest capital, what all know, and once the smallest pool."""
    empire = state.empires[id_]
    others = [state.empires[other] for other in state.playing if other != id_]
    if not others:
        return
    outlooks = preview(state)
    grown = (outlooks[other.id].empire for other in others)
    sizes = (other.cities[other.capital].size for other in grown if other.capital)
    empire.cities[empire.capital].size = min(sizes, default=1)
    known = others[0].technologies
    empire.technologies = tuple(t for t in known if all(t in e.technologies for e in others))
    least = min((outlooks[e.id].side.purse.standing for e in others), key=lambda pool: pool.total)
    gap = least.total - preview(state)[id_].side.purse.standing.total
    empire.windfall = empire.windfall.plus(dealt(max(gap, 0)))
