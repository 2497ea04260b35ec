"""`new` and `import`."""

from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from turnkeeper.core.dates import read_date
from turnkeeper.core.languages import Name
from turnkeeper.core.problems import NOWHERE, Problems, Where, refusal
from turnkeeper.store.changes import Changes
from turnkeeper.store.files import read_bytes
from turnkeeper.store.history import turns
from turnkeeper.store.json_text import read_json
from turnkeeper.store.layout import CAMPAIGN, FORMAT
from turnkeeper.store.text import decode
from turnkeeper.underhive.model.dumps import dump_state
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.operations.imports import campaign_name, import_campaign
from turnkeeper.underhive.storage.rules import shipped_rules
from turnkeeper.underhive.storage.state import one_line_items, save_state
from turnkeeper.underhive.storage.yaktribe import clean
from turnkeeper_cli.common import scaffold
from turnkeeper_cli.common.program import holds_campaign
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.underhive import current
from turnkeeper_cli.underhive.standings import standings_table
from turnkeeper_cli.underhive.wording import names_of

_EMPTY = {"challenges.yaml": "challenges: []\n", "captives.yaml": "captives: {}\n"}


class Plan(NamedTuple):
    name: str | None
    starts: str | None
    week: int
    seed: str | None
    seal: bool | None


def create_campaign(run: Session, plan: Plan, dry_run: bool) -> None:
    _create(run, _empty_state(run, plan), plan, dry_run)
    if not dry_run:
        run.say("week.first-step")


def import_export(run: Session, file: Path, plan: Plan, dry_run: bool) -> None:
    where, problems = Where(str(file.absolute())), Problems()
    raw = read_bytes(file, where.file)  # there may be no campaign yet for the session to read in
    if raw is None:
        raise refusal("file.missing", where)
    data = read_json(decode(raw, where.file), where.file)
    if not run.has_campaign:
        raise refusal("gang.import-where")
    if holds_campaign(run.root):
        loaded = current.load(run)
        if loaded.entries:
            raise refusal("gang.import-into-used")
        if plan != Plan(None, None, 1, None, None):
            raise refusal("gang.import-options")
        state, changes = import_campaign(loaded.state, data, where, problems), Changes(run.folder)
        save_state(changes, loaded.state, state)
        turns.log_setup(changes, "import")
        run.write(changes, dry_run)
    else:
        plan = plan._replace(name=plan.name or campaign_name(data, where))
        state = import_campaign(_empty_state(run, plan), data, where, problems)
        _create(run, state, plan, dry_run)
    run.learn(names_of(state))
    run.tell(problems)
    run.show([standings_table(state, run.speaker)])
    counts = {"gangs": len(state.gangs), "territories": len(state.territories)}
    run.say("gang.imported", unexplored=state.unexplored, **counts)


def _empty_state(run: Session, plan: Plan) -> State:
    today, problems = date.today(), Problems()
    monday = today - timedelta(days=today.weekday(), weeks=plan.week - 1)
    starts = read_date(plan.starts, NOWHERE, problems) if plan.starts else monday
    problems.raise_errors()
    rules = shipped_rules()
    name = Name(clean(plan.name or run.root.absolute().name) or "Underhive")
    return State(name, starts or monday, plan.week, rules, min(rules.events))


def _create(run: Session, state: State, plan: Plan, dry_run: bool) -> None:
    changes = scaffold.begin(run)
    files = dump_state(state)
    files[CAMPAIGN] = {
        "format": FORMAT,
        "game": "underhive",
        "name": state.name.en,
        "language": run.language,
        "starts": state.starts,
        "week": state.week,
        "seed": plan.seed or scaffold.new_seed(),
        "event": state.event,
        "settings": {"withdrawal": state.withdrawal},
    }
    for path, data in files.items():
        schema = "gang" if "/" in path else path.removesuffix(".yaml")
        hint = scaffold.schema_hint(path, f"underhive/{schema}")
        if path in _EMPTY:
            changes.put(path, hint + _EMPTY[path])
        else:
            changes.update(path, None, one_line_items(data), header=hint)
    sealed = False if plan.seed and plan.seal is None else plan.seal
    scaffold.create(run, changes, sealed=sealed, dry_run=dry_run)
