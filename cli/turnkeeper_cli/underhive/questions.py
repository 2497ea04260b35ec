"""What a command asks at a terminal, where a word from the arbitrator saves typing it again."""

import sys
from typing import Any

import typer

from turnkeeper.core.problems import CampaignError, Problem, advice, message
from turnkeeper.operations import Changes
from turnkeeper.underhive.operations.weeks import Result, read_week, resolve
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.underhive.campaign import watcher

_YES, _NO = ("y", "yes", "д", "да"), ("n", "no", "н", "нет")


def at_terminal() -> bool:
    return sys.stdin.isatty()


def ask(question: str) -> str:
    return str(typer.prompt(question, default="", show_default=False, err=True)).strip()


def with_event_named(run: Session, result: Result) -> Result:
    """The same week with a ruling on the next event, if the lot has none and one is named."""
    if not (any(p.code == "week.name-event" for p in result.warnings) and at_terminal()):
        return result
    if not (name := ask(run.speaker.say("week.ask-event", week=result.state.week))):
        return result
    from turnkeeper_cli.underhive.filing import file_entry

    Changes(result.campaign.folder).write()  # late entries that were moved to their weeks
    del run.folder
    reason = run.speaker.say("week.event-named")
    file_entry(
        run, {"ruling": "event", "event": name, "next": True, "reason": reason}, False, False
    )
    del run.folder  # it remembers the files as they were before this entry
    return resolve(read_week(run.folder, watcher(run)))


def file_asking(run: Session, data: dict[str, Any], dry_run: bool, as_json: bool) -> None:
    """With no answer, the refusal stands."""
    from turnkeeper_cli.underhive.filing import file_entry

    while True:
        try:
            file_entry(run, data, dry_run, as_json)
            return
        except CampaignError as error:
            problem = next(p for p in error.problems if p.severity == "error")
            may_ask = at_terminal() and not as_json and not problem.where.file
            if not (may_ask and _settle(run, problem, data)):
                raise


def _settle(run: Session, problem: Problem, data: dict[str, Any]) -> bool:
    """Puts the answer into the entry, if there is a question and it gets one."""
    facts, reports = problem.facts, data.get("reports")
    if problem.code == "report.entered" and (week := _entered(run, problem)):
        report = data if reports is None else reports.setdefault(facts["gang"], {})
        report["entered"] = week
        return True
    if problem.code == "gang.namesakes":
        answer = ask(" ".join([message(problem, run.speaker), *advice(problem, run.speaker)]))
        meant = [
            id_ for id_ in facts["ids"] if answer and id_.endswith("#" + answer.split("#")[-1])
        ]
        for report in (reports.values() if reports else [data]) if meant else ():
            for names in report.values():
                if isinstance(names, list) and facts["text"] in names:
                    names[names.index(facts["text"])] = meant[0]
                    return True
    return False


def _entered(run: Session, problem: Problem) -> str:
    """The question is about the later of the two weeks, so that yes means "entered"."""
    facts = problem.facts
    (earlier, if_no), (later, if_yes) = sorted(
        [(facts["likely"], facts["balance"]), (facts["other"], facts["other_balance"])]
    )
    question = run.speaker.say(
        "report.ask-entered",
        gang=facts["gang"],
        week=later,
        if_yes=if_yes,
        if_no=if_no,
        likely="true" if later == facts["likely"] else "false",
    )
    answer = ask(question).lower()
    if answer in (*_YES, *_NO):
        return str(later if answer in _YES else earlier)
    return answer if answer.isdecimal() else ""
