"""`battle`: from options, from a filled-in report, or the blank to fill in."""

from dataclasses import replace
from datetime import date
from pathlib import Path

from turnkeeper.core.problems import NOWHERE, CampaignError, refusal
from turnkeeper.store.schema.documents import read_document
from turnkeeper.store.yaml.emitter import inline
from turnkeeper.underhive.entries.battle import Battle
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.model.reports import FIGURES
from turnkeeper.underhive.model.stakes import by_priority
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.storage.entries import ENTRY_SCHEMA
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.render.blocks import Code
from turnkeeper_cli.underhive import current
from turnkeeper_cli.underhive.entering import Data, Desk, Trial

_REPORT_KEYS = (
    *("roster", *FIGURES, "entered", "out_of_action", "killed", "captured", "lost"),
    *("recovery", "recovered", "dead", "territories"),
)


def report_battle(run: Session, data: Data, dry_run: bool, as_json: bool) -> None:
    desk = Desk(run)
    gangs, dated = [desk.gang_id(gang) for gang in data["battle"]], bool(data.get("date"))
    if not dated:
        data = data | _when(desk.before, gangs, data)
    trial = desk.attempt(data)
    _refuse_repeat(desk, trial, any_day=not (dated or data.get("game")))
    desk.check(trial)
    if not trial.events:
        _look_ahead(desk, trial, data)
        _warn_of_other_day(desk, trial, tuple(sorted(gangs)))
    desk.write(trial, dry_run)
    desk.announce(trial, dry_run, as_json)


def _refuse_repeat(desk: Desk, trial: Trial, *, any_day: bool) -> None:
    """A command with no date, typed again the next morning, would be a second battle."""

    def content(battle: Battle) -> tuple[object, ...]:
        reports = {gang: report.says for gang, report in battle.reports.items()}
        hired = {gang: report.hired for gang, report in battle.reports.items()}
        said = (battle.stake, battle.winner, battle.accepted, battle.scenario, reports, hired)
        return sorted(battle.gangs), said, any_day or (battle.date, battle.game)

    assert isinstance(trial.entry, Battle)
    for entry in desk.loaded.entries:
        if isinstance(entry, Battle) and content(entry) == content(trial.entry):
            raise refusal("battle.entered-twice", file=entry.where.file)


def _warn_of_other_day(desk: Desk, trial: Trial, gangs: tuple[str, ...]) -> None:
    """Two sides that date one battle differently would each wait for the other."""
    assert isinstance(trial.entry, Battle)
    for meeting in desk.before.meetings:
        played, waits = meeting.played, meeting.counts_at is None
        supplied = set(meeting.missing).intersection(trial.entry.reports)
        if played.gangs == gangs and played.date != trial.entry.date and waits and supplied:
            facts = {"date": str(played.date), "file": meeting.where.file}
            desk.run.folder.problems.warn("battle.other-day", **facts)


def _when(week: Week, gangs: list[str], data: Data) -> Data:
    """That of the gangs' unfinished battle; else today, or the open week's nearest day."""
    for meeting in week.meetings:
        played, unfinished = meeting.played, meeting.missing or meeting.disputes
        if played.gangs == tuple(sorted(gangs)) and unfinished and not data.get("game"):
            return {"date": played.date, "game": played.game if played.game > 1 else None}
    first, last = week.state.first_day(week.number), week.state.last_day(week.number)
    return {"date": min(max(date.today(), first), last)}


def _look_ahead(desk: Desk, trial: Trial, data: Data) -> None:
    """A battle that waits for a report is refused now if it could not count then."""

    def accepted(entry: Entry) -> Entry:
        return replace(entry, accepted="?") if isinstance(entry, Battle) else entry

    errors = desk.attempt(data, accepted).week.problems.errors
    # A captive may be a new fighter, whom only the missing roster lists.
    certain = [p for p in errors if p.where.file == trial.path and "captured" not in p.where.path]
    if certain:
        raise CampaignError(desk.placed(trial, certain))


def file_report(run: Session, file: Path, dry_run: bool, as_json: bool) -> None:
    """Rosters that the report names are looked for beside it, and nowhere else."""
    text, where = run.read_outside(file)
    document = read_document(text, where.file, ENTRY_SCHEMA)
    if document.problems.errors:
        raise CampaignError(map(document.locate, document.problems))
    data = document.data
    if not isinstance(data, dict) or "battle" not in data:
        raise refusal("battle.not-a-report")
    for report in data.get("reports", {}).values():
        if "roster" in report:
            beside = file.parent / report["roster"].replace("\\", "/").rpartition("/")[2]
            if beside.is_symlink():
                raise refusal("file.outside", path=report["roster"])
            report["roster"] = beside
    # A player's text rules on nothing and announces no roll.
    for key in ("accepted", "rolls"):
        if key in data:
            raise refusal("battle.arbitrators-key", key=key)
    report_battle(run, {"battle": data["battle"]} | data, dry_run, as_json)


def show_blank(run: Session, data: Data, as_json: bool) -> None:
    week = current.sound_week(run)
    say = run.speaker.say
    gangs = [week.names.gang(text, NOWHERE) for text in data["battle"]]
    ids = [gang.id for gang in gangs] or ["gang-1", "gang-2"]
    between = by_priority(c for c in week.state.challenges if c.by in ids and c.against in ids)
    stake = data["stake"] or (between[0].stake if len(between) == 1 else "")
    when = data["date"] or _when(week, ids, data)["date"]
    lines = [
        f"battle: {inline(ids)}",
        f"date: {when}  # {say('blank.date')}",
        f"game: {data['game'] or 1}  # {say('blank.game')}",
        f"stake: {inline(stake) if stake else ''}  # {say('blank.stake')}",
        f"winner:  # {say('blank.winner')}",
        "reports:",
    ]
    for id_ in ids:
        lines.append(f"  {inline(id_)}:")
        waiting = week.state.gangs[id_].unentered if gangs else ()
        for key in _REPORT_KEYS:
            hint = say(f"blank.{key.replace('_', '-')}")
            if key == "entered" and waiting:
                hint = say("blank.waiting", weeks=[line.week for line in waiting])
            lines.append(f"    {key}:  # {hint}")
    text = "\n".join(lines) + "\n"
    if as_json:
        run.json({"ok": True, "blank": text})
    else:
        run.show([Code(text)])
