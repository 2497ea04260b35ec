"""Long games by bots under invented rules: in memory, or by post through the commands."""

from collections import Counter
from itertools import cycle, islice
from random import Random

from tests.journals import check_facts
from tests.mandate.bots.worlds import CHOICES, rules_with, world
from tests.mandate.phases.test_random_turns import (
    Played,
    assert_accounted,
    assert_readable,
    assert_reported,
)
from tests.mandate.words.scores import meaning
from tests.mandate.worlds import INVENTIONS
from tests.support import git, run, snapshot, write_files
from turnkeeper import mandate
from turnkeeper.mandate.bots import plans
from turnkeeper.mandate.bots.games import styles_for, turns
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.phases.invariants import steep_pairs
from turnkeeper.mandate.preview import preview
from turnkeeper.mandate.storage.rules import shipped_rules
from turnkeeper.mandate.words.entries import entries_of
from turnkeeper.mandate.words.meanings import plain_draft
from turnkeeper.mandate.words.printer import printed
from turnkeeper.store.yaml.parser import read_data

LANGUAGES = ("en", "ru")


def invented(random, length):
    """The inventions, dealt anew to the blank technologies so that rival keys' effects meet too.

    Gives the rules' data with no events, and an event for each turn that is due one.
    """
    data, shipped = read_data(INVENTIONS), shipped_rules()
    technologies, events = data["technologies"], list(data.pop("events").values())
    data |= {table: dict(CHOICES[table]) for table in ("actions", "options", "pacts")}
    aimed = CHOICES["events"]["envoys"]
    events.append({key: aimed[key] for key in aimed if key != "turn"} | {"kind": "imperial"})
    blank = [id_ for id_ in technologies if id_ in shipped.technologies]
    dealt = random.sample([technologies[id_] for id_ in blank], len(blank))
    technologies.update(zip(blank, dealt, strict=True))
    due = {turn: kind for turn in range(1, length + 2) if (kind := shipped.event_due(turn))}
    return data, {
        turn: random.choice([event for event in events if event["kind"] == kind])
        for turn, kind in due.items()
    }


def size(random):
    """From two to seven empires, close enough to come to blows. Small games are the quickest."""
    empires = random.choice((2, 2, 3, 3, 3, 4, 4, 5, 7))
    return {"empires": empires, "width": 14 + 4 * empires, "height": 12 + 2 * empires}


def in_memory(game, length=20):
    """Counts turns, orders and kinds of event. A crash or a broken invariant raises."""
    random, tally = Random(game), Counter()
    data, events = invented(random, length)
    data["events"] = {f"turn-{turn}": event | {"turn": turn} for turn, event in events.items()}
    state = world(game, rules=rules_with(data), **size(random))
    state.settings = state.settings._replace(city_damage="each-empire", crossed_claims="nearer")
    played = turns(state, Inputs(), styles_for(state, game), str(game))
    for made, (after, journal, _) in islice(played, length):
        inputs = Inputs({id_: plan.orders for id_, plan in made.items()})
        turn = Played(state, inputs, None, after, journal)
        tally += _checked(turn, made)
        # These two cost as much as a turn, so games take them in rotation.
        if (state.turn + game) % 5 == 0:
            assert_readable(after)
            assert_reported(turn)
        state = after
    return tally


def _checked(turn, made):
    """The engine has checked its own invariants. These are worked out anew from the journal."""
    check_facts("mandate", turn.events)
    assert_accounted(turn)
    assert not any(steep_pairs(turn.after.map, range(turn.after.map.geometry.size)))
    tally = Counter(event.kind for event in turn.events)
    assert not tally["skipped"]
    # A bot orders every squad that it keeps, and so pays the upkeep with that order.
    commands = (e for e in turn.events if e.facts.get("order", {}).get("verb") == "command")
    tally["upkeep"] += sum(event.facts.get("paid", "0") != "0" for event in commands)
    for plan in made.values():
        tally["orders"] += len(plan.orders.orders)
        tally["withdrawn"] += plan.withdrawn
        tally.update(order.what for order in plan.orders.orders if order.verb != "research")
        tally.update(p for d in (plan.orders.designs or {}).values() for p in d.equipment)
    return tally + Counter(turns=1)


def by_post(game, root, length=20, **shape):
    """As a GM runs it: each turn's thread is imported, resolved and verified."""
    random, tally = Random(game), Counter()
    data, events = invented(random, length)
    _found(root, game, data, random, **shape or size(random))
    slip = random.randint(1, length)
    for number in range(1, length + 1):
        if event := events.get(number + 1):
            write_files(root, {f"turns/{number + 1:03}/gm.yaml": {"event": event}})
        tally += _posted_turn(root, game)
        run("mandate", "verify", root)
        if number == slip:
            resolved = snapshot(root)
            run("mandate", "undo", root)
            run("mandate", "resolve-turn", root)
            assert snapshot(root) == resolved
    _correct(root, random.randint(max(length - 5, 1), length))
    run("mandate", "verify", root, "--base", "HEAD")
    run("mandate", "check", root)
    return tally


def _found(root, game, data, random, empires, width, height):
    """Half of the blank technologies are kept in `secret.yaml` until they are won."""
    shape = ["--players", empires, "--width", width, "--height", height]
    language = LANGUAGES[game % 2]
    run("mandate", "new", root, *shape, "--seed", game, "--no-seal", "--lang", language)
    known, shipped = data["technologies"], shipped_rules()
    hidden = [id_ for id_ in known if id_ in shipped.technologies][::2]
    secret = {"technologies": {id_: known.pop(id_) for id_ in hidden}}
    secret["actions"] = {"feast": data["actions"].pop("feast") | {"needs": hidden[0]}}
    write_files(root, {"rules.yaml": data, "secret.yaml": secret})
    pack = cycle(random.sample([*shipped.miracles, *data["miracles"]], len(shipped.miracles)))
    for id_ in ("aurelia", "borea", "cinder", "dunmark", "esk", "fenris", "galdor")[:empires]:
        first, second, closed = islice(pack, 3)
        god = ["--god", f"{id_.title()}us", "--open", f"{first},{second}", "--closed", closed]
        doctrine = random.choice(list(shipped.doctrines))
        own = ["--player", f"{id_}-player", "--capital", f"{id_.title()}ton"]
        run("mandate", "empire", "add", id_, "-C", root, *god, *own, "--doctrine", doctrine)
    git(root, "init", "--quiet")
    git(root, "add", ".")
    git(root, "-c", "user.name=GM", "-c", "user.email=gm@example.invalid", "commit", "-m", "Start")


def _posted_turn(root, game):
    campaign = mandate.load(root)
    state, inputs = campaign.state, campaign.inputs
    made, thread = plans(state, inputs, styles_for(state, game), str(game)), []
    for place, (id_, outlook) in enumerate(preview(state, inputs).items()):
        draft = plain_draft(outlook, LANGUAGES[(place + state.turn) % 2])
        if lines := printed(entries_of(made[id_].data), draft):
            thread += [state.empires[id_].player, f"Turn {state.turn}", *lines, ""]
    run("mandate", "orders", "import", "-C", root, stdin="\n".join(thread))
    for id_, plan in made.items():
        path = root / f"turns/{state.turn:03}/orders/{id_}.yaml"
        filed = read_data(path.read_text(encoding="utf-8"))
        assert meaning(state, id_, filed, names=False) == meaning(
            state, id_, plan.data, names=False
        ), path
    campaign = mandate.load(root)
    result = mandate.resolve(campaign)
    run("mandate", "resolve-turn", root)
    saved = mandate.load(root).state
    assert (saved.empires, saved.map) == (result.state.empires, result.state.map)
    return _checked(Played(state, campaign.inputs, None, saved, result.events), made)


def _correct(root, number):
    """`redo` changes nothing by itself, carries a correction through, and takes it back again."""

    def outcome():
        state = mandate.load(root).state
        return state.empires, state.map, state.wars, state.rules.technologies

    played, path = outcome(), root / f"turns/{number:03}/orders/aurelia.yaml"
    run("mandate", "redo", number, "-C", root)
    assert outcome() == played
    sent = path.read_bytes()
    path.write_bytes(b"orders: []\n")
    run("mandate", "redo", number, "-C", root, "--skip-invalid")
    run("mandate", "verify", root, "--base", "HEAD")
    path.write_bytes(sent)
    run("mandate", "redo", number, "-C", root)
    assert outcome() == played
