"""Reading and dumping `campaign.yaml`."""

from collections.abc import Iterable
from typing import Any

import turnkeeper_schemas
from turnkeeper.core.data import Data, given
from turnkeeper.core.problems import Where
from turnkeeper.mandate.model.empires import Empire
from turnkeeper.mandate.model.map import Map
from turnkeeper.mandate.model.state import GlowSpell, Loan, Settings, State, Treaty, war_between
from turnkeeper.mandate.rules.rulebook import Rules
from turnkeeper.mandate.rules.values import Reader, name_of
from turnkeeper.store.yaml.emitter import Flow


def read_campaign(
    reader: Reader, data: Data, where: Where, rules: Rules, map_: Map, empires: dict[str, Empire]
) -> State:
    wars = []
    for number, pair in enumerate(data.get("wars", ())):
        sides = reader.ids("empire", pair, where.at("wars", number))
        if len(sides) == 2 and war_between(*sides) not in wars:
            wars.append(war_between(*sides))
    since = {
        reader.id("technology", text, where.at("discounted_since", text)): turn
        for text, turn in data.get("discounted_since", {}).items()
    }
    spells = tuple(
        GlowSpell(
            spell.get("source", ""),
            spell["value"],
            reader.hexes(spell["hexes"], where.at("glow_spells", number, "hexes")),
            spell["until"],
            spell.get("exact", False),
        )
        for number, spell in enumerate(data.get("glow_spells", ()))
    )
    return State(
        rules,
        map_,
        name_of(data),
        data.get("language", "en"),
        data.get("turn", 1),
        dict(sorted(empires.items())),
        Settings(**data.get("settings", {})),
        tuple(wars),
        since,
        spells,
        data.get("epoch", 1),
        data.get("epoch_ends", 0),
        {entry["epoch"]: entry.get("points", {}) for entry in data.get("scores", ())},
        tuple(
            _loan(reader, entry, where.at("loans", number))
            for number, entry in enumerate(data.get("loans", ()))
        ),
        _treaties(reader, data.get("pacts", ()), where.at("pacts")),
    )


def _treaties(reader: Reader, entries: Iterable[Data], where: Where) -> tuple[Treaty, ...]:
    found: list[Treaty] = []
    for number, data in enumerate(entries):
        pact = reader.id("pact", data["pact"], where.at(number, "pact"))
        sides = reader.ids("empire", data["empires"], where.at(number, "empires"))
        if pact and len(sides) == 2:
            treaty = Treaty(pact, war_between(*sides), data.get("until", 0))
            if any(old[:2] == treaty[:2] for old in found):
                reader.problems.error("value.repeated", where.at(number), text=pact)
            found.append(treaty)
    return tuple(found)


def _loan(reader: Reader, data: Data, where: Where) -> Loan:
    item = reader.id("item", data["item"], where.at("item"))
    return Loan(item, reader.hex(data["at"], where.at("at")) or 0, data["until"])


def default_settings() -> dict[str, Any]:
    """Returns the settings of a new campaign."""
    return Settings(city_damage="each-empire", crossed_claims="nearer")._asdict()


def setting_values() -> dict[str, list[Any]]:
    """What each setting may be."""
    schemas = turnkeeper_schemas.load("mandate/campaign")["properties"]["settings"]["properties"]
    return {key: schema.get("enum", [True, False]) for key, schema in schemas.items()}


def dump_campaign(state: State) -> dict[str, Any]:
    """The keys that play changes."""
    name = state.map.geometry.name
    spells = [
        Flow(source=spell.source, value=spell.value, hexes=list(map(name, spell.hexes)))
        | {"until": spell.until}
        | ({"exact": True} if spell.exact else {})
        for spell in state.glow_spells
    ]
    pacts = [
        Flow(given(pact=pact, empires=list(pair), until=n or None))
        for pact, pair, n in state.treaties
    ]
    return {
        "turn": state.turn,
        "wars": [list(pair) for pair in state.wars],
        "pacts": pacts or None,
        "discounted_since": dict(state.discounted_since) or None,
        "glow_spells": spells or None,
        "loans": [Flow(item=item, at=name(at), until=n) for item, at, n in state.loans] or None,
        "epoch": state.epoch if state.epoch > 1 else None,
        "epoch_ends": state.epoch_ends or None,
        "scores": [{"epoch": n, "points": dict(p)} for n, p in state.scores.items()] or None,
    }
