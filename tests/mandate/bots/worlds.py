"""Fresh worlds for bots to play in, and a game with every rule of thumb checked."""

from collections import Counter
from itertools import islice
from pathlib import Path
from random import Random

from turnkeeper.core.languages import Name
from turnkeeper.core.problems import Problems
from turnkeeper.mandate.bots.games import styles_for, turns
from turnkeeper.mandate.maps.generator import generate
from turnkeeper.mandate.model.empires import God
from turnkeeper.mandate.model.inputs import Gm, Inputs
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.operations.empires import Newcomer, add_empire
from turnkeeper.mandate.rules.hexes import geometry
from turnkeeper.mandate.storage.rules import rules_from, shipped_rules
from turnkeeper.store.schema.documents import read_document
from turnkeeper.store.yaml.emitter import to_yaml
from turnkeeper.store.yaml.parser import read_data

CHOICES = read_data((Path(__file__).parent.parent / "choices.yaml").read_text(encoding="utf-8"))


def rules_with(data):
    problems = Problems()
    rules = rules_from(read_document(to_yaml(data), "rules.yaml", "mandate/rules"), problems)
    assert not problems and rules is not shipped_rules()
    return rules


def world(seed, empires=7, width=60, height=40, rules=None):
    """The gods' miracles are dealt from a shuffled pack, so that games differ."""
    rules, random = rules or shipped_rules(), Random(str(seed))
    state = State(rules, generate(geometry(width, height), empires, str(seed), rules), Name("Test"))
    pack = random.sample(list(rules.miracles), len(rules.miracles)) * empires
    for number in range(empires):
        first, second, closed = pack[3 * number : 3 * number + 3]
        god = God(Name(f"God {number}"), open=(first, second), closed=(closed,))
        doctrine = random.choice(list(shipped_rules().doctrines))
        state = add_empire(
            state, Newcomer(f"e{number}", Name(f"Empire {number}"), god, doctrine=doctrine)
        )
    return state


def checked_game(game, most_turns=25, **size):
    """Counts what the bots did. The engine raises at an illegal order or a broken invariant."""
    state, tally = world(game, rules=rules_with(CHOICES) if game % 2 else None, **size), Counter()
    played = turns(
        state, Inputs(gm=Gm(state.rules.events.get("envoys"))), styles_for(state, game), str(game)
    )
    for plans, resolution in islice(played, most_turns):
        state = resolution.state
        assert not [event for event in resolution.events if event.kind == "skipped"]
        assert all(1 <= city.size <= 6 for _, city in state.cities())
        for plan in plans.values():
            tally["withdrawn"] += plan.withdrawn
            tally["orders"] += len(plan.orders.orders)
            tally.update(f"{key}:" for key in plan.data)
            tally.update(key for entry in plan.data["orders"] for key in entry)
            tally.update(o.what for o in plan.orders.orders if o.verb != "research")
        tally["turns"] += 1
        if state.epoch > 1:
            tally["epochs"] += 1
            break
    return tally


def never_used(tally):
    rules = rules_with(CHOICES)
    tasks = ("expand", "brighten", "attack", "hunt", "duty")
    choices = ("equilibrium", "will", "purity", "dispersion", "integration", "target")
    verbs = set(Verb) - {Verb.RENAME, Verb.GIVE, Verb.CUSTOM}  # a bot has no cause for these
    wanted = (*verbs, *tasks, *rules.doctrines, *rules.miracles, *rules.buildings)
    wanted += (*rules.actions, *rules.options, *rules.pacts)
    return [key for key in (*wanted, *(f"{choice}:" for choice in choices)) if not tally[key]]
