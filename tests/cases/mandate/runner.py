"""Runs one Mandate rule case through the real loader, engine, writer and report.

`rule` cites rulings (R12), turn steps (S4), rulebook lines (L139) and the ids it shows. `given`
changes the world of `tests.mandate.worlds`. The other keys play a turn, and `then` lists more:

    orders      by empire; one that is left out orders nothing, and one set to `none` sends no file
    gm, flags   gm.yaml, and the switches of `resolve`
    initiative  by default, alphabetical
    rolls       by label. `a.x/b.y/1` is a whole exchange: win, lose, both or miss, or the natural
                attack and defence of the first squad and then of the second

and say what must come of it:

    errors      exactly these codes; nothing is resolved
    warnings    `check` gives these codes; `calm` lists those that it must not give
    pool, spent by empire: its income, and what it paid from the pool
    state       values in the saved files, by path: `a.cities.alpha.size`, `campaign.wars`
    owners, glow   by hex
    events      these, in this order; each gives `kind` and any of `who` and the facts
    absent      no event matches any of these
    figures     by squad: its Attack/Defence in each exchange
    score       by empire: points in victory categories
"""

import pytest

from tests.journals import check_facts
from tests.mandate.worlds import SHAPE, build, hexes, send
from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import CampaignError, Problems
from turnkeeper.mandate import load, resolve, save
from turnkeeper.mandate.operations.checks import check_turn
from turnkeeper.mandate.phases.scores import standings
from turnkeeper.mandate.storage import LAYOUT
from turnkeeper.mandate.storage.campaign import dump_campaign
from turnkeeper.mandate.storage.empires import dump_empire
from turnkeeper.mandate.storage.state import load_state
from turnkeeper.operations.past import ClosedTurn
from turnkeeper.store.folder import Folder
from turnkeeper_cli.common.views.presenter import speaker_for
from turnkeeper_cli.common.views.problems import describe
from turnkeeper_cli.mandate.views.events import event_line
from turnkeeper_cli.mandate.views.presenter import PRESENTER

EXCHANGES = {
    "win": [18, 18, 3, 3],
    "lose": [3, 3, 18, 18],
    "both": [18, 3, 18, 3],
    "miss": [3, 18, 3, 18],
}
INPUTS = {"name", "rule", "given", "then", "orders", "gm", "flags", "initiative", "rolls"}
RESULTS = {"errors", "warnings", "calm", "pool", "spent", "state", "owners", "glow"}
RESULTS |= {"events", "absent", "figures", "score"}
SPEAKERS = [Speaker("mandate", language) for language in ("en", "ru")]


def run_case(case, root):
    given, steps = case.get("given", {}), [case, *case.get("then", ())]
    build(root, given)
    assert any(RESULTS & step.keys() for step in steps), "a case expects something"
    ids = sorted(path.stem for path in (root / "empires").iterdir())
    ids = [id_ for id_ in ids if not (given.get(id_) or {}).get("retired")]
    for number, step in enumerate(steps, given.get("campaign", {}).get("turn", 1)):
        assert step.keys() <= INPUTS | RESULTS
        orders = {id_: step.get("orders", {}).get(id_, []) for id_ in ids}
        send(
            root, number, {id_: own for id_, own in orders.items() if own != "none"}, _gm(step, ids)
        )
    for step in steps:
        _play(step, root)


def _gm(step, ids):
    rolls = {"initiative": step.get("initiative", ids)} if len(ids) > 1 else {}
    for label, value in step.get("rolls", {}).items():
        if "." in label.split("/")[0]:
            one, other, number = label.split("/")
            pairs = (f"{one}/{other}", f"{other}/{one}")
            labels = [f"fight/{p}/{number}/{kind}" for p in pairs for kind in ("attack", "defence")]
            values = EXCHANGES[value] if isinstance(value, str) else value
            rolls |= {label: n for label, n in zip(labels, values, strict=True) if n}
        else:
            rolls[label] = value
    fixed = [
        {"roll": label, "value": value, "reason": "the case"} for label, value in rolls.items()
    ]
    gm = step.get("gm", {})
    return gm | {"rulings": [*gm.get("rulings", ()), *fixed]}


def _play(step, root):
    if "errors" in step:
        with pytest.raises(CampaignError) as raised:
            resolve(load(root), **step.get("flags", {}))
        _say(raised.value.problems, root)
        errors = [problem.code for problem in raised.value.problems if problem.severity == "error"]
        assert errors == step["errors"], raised.value
        return
    campaign = load(root)
    found = Problems(campaign.folder.problems)
    check_turn(campaign.state, campaign.inputs, found)
    _say(found, root)
    codes = {problem.code for problem in found.warnings}
    assert set(step.get("warnings", ())) <= codes, codes
    assert not codes & set(step.get("calm", ()))
    result = resolve(campaign, **step.get("flags", {}))
    assert not result.warnings, "a roll of the case was never made"
    check_facts("mandate", result.events)
    save(result)
    state = load_state(Folder.open(root, LAYOUT))
    assert (state.empires, state.map) == (result.state.empires, result.state.map)
    turn = ClosedTurn(campaign.state.turn, result.events, campaign.state, state)
    for speaker in (speaker_for(PRESENTER, turn, speaker) for speaker in SPEAKERS):
        assert PRESENTER.report(turn, speaker)
        assert all(event_line(event, speaker).text for event in result.events)
        assert PRESENTER.changes(campaign.state, state, speaker)
    _check_events(step, result.events)
    _check_state(step, state)


def _say(problems, root):
    assert all(describe(problem, speaker, root) for problem in problems for speaker in SPEAKERS)


def _matches(wanted, found):
    if isinstance(wanted, dict):
        return all(key in found and _matches(value, found[key]) for key, value in wanted.items())
    return wanted == found or str(wanted) == found


def _check_events(step, events):
    flat = [{"kind": event.kind, "who": event.who, **event.facts} for event in events]
    story = "\n".join(str(event) for event in flat if event["kind"] not in ("roll", "ruling"))
    rest = iter(flat)
    for wanted in step.get("events", ()):
        assert any(_matches(wanted, event) for event in rest), f"no {wanted} in:\n{story}"
    for unwanted in step.get("absent", ()):
        assert not any(_matches(unwanted, event) for event in flat), f"{unwanted} in:\n{story}"
    ledgers = {event["who"]: event for event in flat if event["kind"] == "ledger"}
    for key, fact in (("pool", "income"), ("spent", "spent")):
        for id_, amount in step.get(key, {}).items():
            assert ledgers[id_][fact] == str(amount), story
    figures = {}
    for fight in (event for event in flat if event["kind"] == "fight"):
        for first, second in fight["exchanges"]:
            for ref, own, other in (
                (fight["attacker"], first, second),
                (fight["defender"], second, first),
            ):
                shown = f"{own['attack'][1]}/{other['defence'][1]}"
                figures.setdefault(ref.replace("/", ".") or "dark", []).append(shown)
    for squad, wanted in step.get("figures", {}).items():
        assert figures.get(squad, []) == wanted, story


def _check_state(step, state):
    files = {id_: dump_empire(empire, SHAPE.name) for id_, empire in state.empires.items()}
    for path, wanted in step.get("state", {}).items():
        found = files | {"campaign": dump_campaign(state)}
        for key in path.split("."):
            found = found[int(key)] if isinstance(found, list) else (found or {}).get(key)
        assert (found or None) == (wanted or None), f"{path} is {found}"
    for key, layer in (("owners", state.map.owners), ("glow", state.map.glow)):
        for place, wanted in step.get(key, {}).items():
            assert {layer[hex_] for hex_ in hexes(place)} == {"" if wanted == "." else wanted}, (
                place
            )
    awards = {s.empire: s.awards | {"bonus": s.bonus} for s in standings(state) if "score" in step}
    for id_, wanted in step.get("score", {}).items():
        assert {key: awards[id_][key] for key in wanted} == wanted
