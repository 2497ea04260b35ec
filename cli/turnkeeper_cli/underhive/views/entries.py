"""Announces an entry that has just been filed, and writes the blank form of a battle's entry."""

from turnkeeper.core.data import Data
from turnkeeper.core.events import ROLL
from turnkeeper.core.messages import Speaker
from turnkeeper.operations.locations import shown_path
from turnkeeper.operations.outputs import yaml_line
from turnkeeper.underhive import events as journal
from turnkeeper.underhive.model.reports import FIGURES
from turnkeeper.underhive.model.stakes import by_priority
from turnkeeper.underhive.operations.battles import likely_day
from turnkeeper.underhive.operations.entry_writer import Filed
from turnkeeper.underhive.operations.spellings import Spellings, gang_named
from turnkeeper.underhive.play.week import Week
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.render.blocks import Bullets
from turnkeeper_cli.underhive.views.events import episode_line, with_asides

_REPORT_KEYS = (
    *("roster", *FIGURES, "entered", "out_of_action", "killed", "captured", "lost"),
    *("recovery", "recovered", "dead", "territories"),
)


def blank_report(week: Week, data: Data, speaker: Speaker) -> str:
    say = speaker.say
    gangs = [gang_named(week, text) for text in data["battle"]]
    ids = [gang.id for gang in gangs] or ["gang-1", "gang-2"]
    between = by_priority(c for c in week.state.challenges if c.by in ids and c.against in ids)
    spelt = Spellings(week)
    stake = spelt.stake(data["stake"], tuple(ids))
    if not stake and len(between) == 1:
        stake = between[0].stake
    when = spelt.day(data["date"]) or likely_day(week, ids, dict(data))["date"]
    lines = [
        f"battle: {yaml_line(ids)}",
        f"date: {when}  # {say('blank.date')}",
        f"game: {data['game'] or 1}  # {say('blank.game')}",
        f"stake: {yaml_line(stake) if stake else ''}  # {say('blank.stake')}",
        f"winner:  # {say('blank.winner')}",
        "reports:",
    ]
    for id_ in ids:
        lines.append(f"  {yaml_line(id_)}:")
        waiting = week.state.gangs[id_].lines_before(week.number) if gangs else ()
        for key in _REPORT_KEYS:
            hint = say(f"blank.{key.replace('_', '-')}")
            if key == "entered" and waiting:
                hint = say("blank.waiting", weeks=[line.week for line in waiting])
            lines.append(f"    {key}:  # {hint}")
    return "\n".join(lines) + "\n"


def announce(run: Session, filed: Filed | None) -> None:
    if run.as_json:
        path, events = (filed.path, filed.events) if filed else (None, [])
        told = {"file": path, "events": [event.as_json() for event in events]}
        run.json({"ok": True, **told, "problems": run.problems_json(run.folder.problems)})
    elif filed is None:
        run.say("week.no-change")
    else:
        shown = (e for e in filed.events if e.kind not in (ROLL, journal.WARNING))
        run.show([Bullets([episode_line(episode, run.speaker) for episode in with_asides(shown)])])
        run.tell(run.folder.problems)
        if not run.dry_run:
            run.note("week.entered", path=shown_path(run.root, filed.path))
