"""Runs one Underhive rule case through the real loader.

`given` is the club (see `tests.underhive.clubs.make`). `rulings` and `example` give the numbers,
in docs/underhive/rulings.md, of what the case shows. Each of its `steps` is one of:

    enter: [ENTRY...]       add entries; `fight: [a, b]` is a battle that both sides report,
                            and one that is dated in a closed week goes there at once
    upkeep: {LABEL: ROLL}   close the week with these rolls fixed
    run: COMMAND            run a command with --json

A step may have `refused` or `warns` (the problems' codes), `expect` (a part of `view`, or of the
command's JSON) and `events` (parts of events, in their order). Refused entries are taken back.
"""

import shlex
from copy import deepcopy

from tests.journals import check_facts
from tests.support import snapshot, write_files
from tests.underhive import clubs
from turnkeeper.core.dice import Keys, Opening
from turnkeeper.core.messages import Speaker
from turnkeeper.operations import Changes
from turnkeeper.operations.past import closed_turn
from turnkeeper.underhive import CampaignError, load, resolve, save
from turnkeeper.underhive.operations.backdating import backdate_own, late_in, no_report
from turnkeeper.underhive.phases.entries import report_disputes
from turnkeeper.underhive.resolution import play
from turnkeeper_cli.common.views.presenter import speaker_for
from turnkeeper_cli.common.views.problems import describe
from turnkeeper_cli.underhive.views.events import event_line
from turnkeeper_cli.underhive.views.presenter import PRESENTER

STEP_KEYS = {"enter", "upkeep", "run", "refused", "warns", "expect", "events"}


def run_case(case, root):
    clubs.make(root, **case.get("given", {}))
    for number, step in enumerate(case["steps"], 1):
        assert step.keys() <= STEP_KEYS
        (act,) = (act for key, act in ACTS.items() if key in step)
        seen, events, problems = act(root, step, number)
        said = {"error": [], "warning": []}
        for severity, code in problems:
            said[severity].append(code)
        assert said["error"] == step.get("refused", []), (number, said)
        if "warns" in step:
            assert said["warning"] == step["warns"], (number, said)
        if "expect" in step:
            assert part_of(seen, step["expect"]) == step["expect"], (
                number,
                part_of(seen, step["expect"]),
            )
        left = iter(events)
        for wanted in step.get("events", ()):
            assert any(part_of(event, wanted) == wanted for event in left), (wanted, events)


def part_of(seen, wanted):
    """As much of `seen` as `wanted` speaks of. An empty mapping speaks of all of it."""
    if isinstance(seen, dict) and isinstance(wanted, dict) and wanted:
        return {key: part_of(seen.get(key), inner) for key, inner in wanted.items()}
    return seen


def view(week):
    state = week.state

    def each(figure):
        return {id_: figure(gang) for id_, gang in state.gangs.items()}

    def last_line(gang):
        line = gang.unentered[-1]
        return line._asdict() | {
            "recruits": list(line.recruits),
            "mishaps": [f"{fighter} {result}" for fighter, result in line.mishaps],
        }

    return {
        "week": state.week,
        "event": state.event,
        "unexplored": state.unexplored,
        "drawn": state.drawn,
        "holders": {id_: land.holder or "neutral" for id_, land in state.territories.items()},
        "captives": [f"{c.id} {c.holder} {c.works}".strip() for c in state.captives.values()],
        "challenges": [f"{c.by} {c.stake}" for c in state.challenges],
        "claims": {stake: [c.by for c in line] for stake, line in state.claims().items()},
        "overloaded": sorted(state.overloads),
        "waiting": [" ".join(battle.played.gangs) for battle in state.waiting],
        "announced": state.announced,
        "lines": each(lambda gang: [line.week for line in gang.unentered]),
        "active": [gang.id for gang in state.active],
        "queue": each(lambda gang: [c.stake for c in state.queue(gang.id)]),
        "land": each(lambda gang: len(state.land_of(gang.id))),
        "reputation": each(lambda gang: gang.own_reputation),
        "with_boons": each(state.reputation),
        "balance": each(lambda gang: gang.balance),
        "on_roster": each(lambda gang: [gang.credits, gang.reputation]),
        "rating": each(lambda gang: gang.rating),
        "last_fought": each(lambda gang: gang.last_fought),
        "inspired": each(lambda gang: gang.inspired),
        "sick": each(lambda gang: list(gang.sick)),
        "slots": each(lambda gang: week.tallies[gang.id].slots),
        "free": each(lambda gang: week.tallies[gang.id].free),
        "line": each(lambda gang: last_line(gang) if gang.unentered else None),
        "fighters": each(lambda gang: {f.name: f.status for f in gang.fighters}),
    }


def _write(root, entries, name):
    week = load(root).state.week
    folder, files, written = f"weeks/{week:03}", {}, []
    for entry in deepcopy(entries):
        if "fight" in entry:
            entry = clubs.fight(entry.pop("fight"), entry.pop("week", week), **entry)
        for report in (entry, *entry.get("reports", {}).values()):
            if isinstance(export := report.get("roster"), dict):
                gangers = [clubs.ganger(*row) for row in export.get("gangers", ())] or clubs.CREW
                report["roster"] = path = f"rosters/{name}-{len(files)}.json"
                files[f"{folder}/{path}"] = clubs.export(**export | {"gangers": gangers})
        written.append(entry)
    files |= {f"{folder}/entries/{name}.yaml": written} if written else {}
    write_files(root, files)
    return files


def _told(problems, file=""):
    own = (p for p in problems if p.severity == "error" or p.where.file.endswith(file))
    return [(problem.severity, problem.code) for problem in own]


def _facts(events):
    return [{"kind": e.kind, "who": e.who, "rule": e.rule, **e.facts} for e in events]


def _speaks(events, names, problems, root):
    """Whatever a case brings about can be said in both languages."""
    check_facts("underhive", events)
    for language in ("en", "ru"):
        speaker = Speaker("underhive", language, names)
        assert all(event_line(event, speaker).text for event in events)
        assert all(describe(problem, speaker, root) for problem in problems)


def _enter(root, step, number):
    files = _write(root, step["enter"], f"{number:03}")
    if late_in(load(root)):
        return _enter_late(root, files)
    week = clubs.played(root)
    report_disputes(week, refuse=False)
    _speaks(week.journal, PRESENTER.names(week.state), week.problems, root)
    for file in files if "refused" in step else ():
        (root / file).unlink()
    return view(week), _facts(week.journal), _told(week.problems, f"{number:03}.yaml")


def _enter_late(root, files):
    """The events and the warnings are the entries' own, in their closed week."""
    try:
        done = backdate_own(load(root), no_report)
        Changes(done.unasked()).write()
    except CampaignError as error:
        for file in files:
            (root / file).unlink()
        return view(clubs.played(root)), [], _told(error.problems)
    events = [event for result in done.results if result.filed for event in result.filed.events]
    problems = [problem for result in done.results for problem in result.problems]
    return view(clubs.played(root)), _facts(events), _told(problems)


def _upkeep(root, step, number):
    rolls = (step["upkeep"] or {}).items()
    rulings = [{"ruling": "roll", "label": k, "value": v, "reason": "case"} for k, v in rolls]
    _write(root, rulings, f"{number:03}")
    week, before = load(root), snapshot(root)
    try:
        closed = resolve(week)
    except CampaignError as error:
        assert snapshot(root) == before
        return {}, [], _told(error.problems)
    assert "week.unused-ruling" not in [problem.code for problem in closed.warnings]
    save(closed)
    after = load(root)
    turn = closed_turn(PRESENTER.game, after.folder, week.state.week)
    _speaks(closed.events, PRESENTER.names(after.state), closed.warnings, root)
    for language in ("en", "ru"):
        assert PRESENTER.report(turn, speaker_for(PRESENTER, turn, Speaker("underhive", language)))
    seen = view(play(after.state, (), Opening(Keys())))
    return seen, _facts(closed.events), _told(closed.warnings)


def _run(root, step, number):
    args, before = shlex.split(step["run"]), snapshot(root)
    data = clubs.underhive(root, *args, "--json", expect=int("refused" in step)).json
    assert snapshot(root) == before
    clubs.underhive(root, *args, "--lang", "ru", expect=int("refused" in step))
    if data.get("experience"):
        data["shares"] = sorted(data["experience"].values(), reverse=True)
    events = [{"kind": e["kind"], "who": e["who"], **e["facts"]} for e in data.get("events", ())]
    return data, events, [(p["severity"], p["code"]) for p in data.get("problems", ())]


ACTS = {"enter": _enter, "upkeep": _upkeep, "run": _run}
