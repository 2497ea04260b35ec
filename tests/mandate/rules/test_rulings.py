"""Every rule has a case, and the examples that a case's small world cannot hold."""

import re

import pytest

from tests.mandate.worlds import INVENTIONS
from tests.support import PROJECT
from turnkeeper.core.languages import Name
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.empires import God
from turnkeeper.mandate.model.map import Map
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.operations.empires import Newcomer, add_empire
from turnkeeper.mandate.orders.reader import read_orders
from turnkeeper.mandate.preview import preview
from turnkeeper.mandate.resolution import rehearse
from turnkeeper.mandate.rules.amounts import Amount
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.hexes import geometry
from turnkeeper.mandate.storage.rules import shipped_rules
from turnkeeper.store.yaml.parser import read_data

RULES = shipped_rules()
TEXTS = [path.read_text("utf-8") for path in (PROJECT / "tests/cases/mandate").glob("*.yaml")]
CASES = [case for text in TEXTS for case in read_data(text)]
KNOWN = [id_ for id_, technology in RULES.technologies.items() if technology.written]
RULINGS, STEPS = [f"R{n}" for n in range(1, 43)], [f"S{n}" for n in range(1, 13)]


def citing(rule):
    return [case for case in CASES if rule in case["rule"].split()]


def test_the_rules_hold_all_that_the_rulebook_lists():
    tables = (RULES.doctrines, RULES.miracles, RULES.domains, RULES.technologies, KNOWN)
    assert [len(table) for table in tables] == [10, 29, 20, 34, 10]
    tables = (RULES.groups, RULES.buildings, RULES.equipment, RULES.deposits, RULES.victory)
    assert [len(table) for table in tables] == [8, 6, 6, 9, 11]


def test_every_ruling_and_step_has_a_case():
    assert [rule for rule in RULINGS + STEPS if not citing(rule)] == []


def test_every_miracle_doctrine_and_known_technology_has_a_case_that_uses_it():
    def used(id_):
        return any(f"'{id_}'" in str({**case, "rule": ""}) for case in citing(id_))

    assert [id_ for id_ in (*RULES.miracles, *RULES.doctrines, *KNOWN) if not used(id_)] == []


def test_every_type_of_effect_is_in_the_shipped_rules_or_in_a_case():
    shipped = {effect.type for item in RULES.items.values() for effect in item.effects}
    written = re.findall(r"type: ([\w-]+)", "".join([*TEXTS, INVENTIONS]))
    assert set(EffectType) - shipped - set(written) == set()


def test_the_docs_give_every_ruling_and_type_of_effect():
    rulings, effects = (
        (PROJECT / f"docs/mandate/{page}.md").read_text("utf-8") for page in ("rulings", "effects")
    )
    numbers = re.findall(r"(?m)^(\d+)\. \*\*", rulings)
    assert [f"R{number}" for number in numbers] == RULINGS
    russian = (PROJECT / "docs/mandate/rulings.ru.md").read_text("utf-8")
    names = [item.name for item in (*RULES.miracles.values(), *RULES.doctrines.values())]
    for language, page in (("en", rulings), ("ru", russian)):
        listed = ", ".join(re.findall(r"(?m)^\| (.+?) \|", page)).split(", ")
        assert [name for name in names if name.spoken(language) not in listed] == []
    assert [type_ for type_ in EffectType if f"| `{type_}`" not in effects] == []


def newcomer(doctrine=""):
    shape = geometry(50, 9)
    plain = Map(shape, ["."] * shape.size, [0] * shape.size, [""] * shape.size)
    god = God(Name("Sky"), open=("age-of-conquest", "weightless-steps"), closed=("insight",))
    joining = Newcomer("a", Name("A"), god, shape.find("E5"), doctrine=doctrine)
    return add_empire(State(RULES, plain), joining)


@pytest.mark.parametrize(
    ("doctrine", "pool"),
    [
        ("will", Amount(10, 9, 9, 9)),
        ("might", Amount(10, 10, 10, 10)),
        ("", Amount(12, 12, 11, 11)),
    ],
)
def test_an_empire_starts_with_37_hexes_and_the_change_from_its_doctrine(doctrine, pool):
    outlook = preview(newcomer(doctrine))["a"]
    assert (len(outlook.territory), outlook.pool) == (37, pool)
    assert outlook.empire.cities["a"].doctrines == (doctrine,) * bool(doctrine)


@pytest.mark.parametrize("doctrine", ["purity", "integration", "equilibrium"])
def test_a_starting_doctrine_of_12_lacks_2j(doctrine):
    outlook = preview(newcomer(doctrine))["a"]
    assert [deal.remaining for _, deal in outlook.projects()] == [Amount(J=2)]
    assert outlook.pool == Amount(9, 9, 9, 9)


def test_age_of_conquest_and_materialism_reach_19_and_38_when_weightless():
    state = newcomer("materialism")
    state.empires["a"].cities["a"].size, state.empires["a"].windfall = 3, Amount(J=2)
    casts = [{"cast": "age-of-conquest"}, {"cast": "weightless-steps", "squad": "y"}]
    data = {"orders": [*casts, {"recruit": "x"}, {"recruit": "y"}]}
    turn = rehearse(preview(state)["a"].turn.start, read_orders(Directory(state), "a", data))
    farthest = [
        max(turn.geometry.distance(squad.city.at, hex_) for hex_ in squad.reach.hexes())
        for squad in turn.squads()
    ]
    assert farthest == [19, 38]
