"""Questions at a terminal, whose answers save the arbitrator from typing a command again."""

import sys
from typing import Any

import typer

from turnkeeper.core.problems import CampaignError, Problem, advice, message
from turnkeeper.operations import Changes
from turnkeeper.underhive.operations.weeks import Result, read_week, resolve
from turnkeeper_cli.common.session import NO, YES, Session
from turnkeeper_cli.underhive.campaign import watcher
from turnkeeper_cli.underhive.filing import file_entry


def at_terminal() -> bool:
    return sys.stdin.isatty()


def ask(question: str) -> str:
    return str(typer.prompt(question, default="", show_default=False, err=True)).strip()


def with_event_named(run: Session, result: Result) -> Result:
    """Asks for next week's event, and resolves the week again with a ruling that names it."""
    if not at_terminal():
        return result
    if not (name := ask(run.speaker.say("week.ask-event", week=result.state.week))):
        return result
    Changes(result.campaign.folder).write()  # late entries that were moved to their weeks
    del run.folder
    reason = run.speaker.say("week.event-named")
    file_entry(run, {"ruling": "event", "event": name, "next": True, "reason": reason})
    del run.folder  # it remembers the files as they were before this entry
    return resolve(read_week(run.folder, watcher(run)))


def file_asking(run: Session, data: dict[str, Any]) -> None:
    """Files an entry, and asks about a refusal that an answer can mend. With none, it stands."""
    while True:
        try:
            file_entry(run, data)
            return
        except CampaignError as error:
            problem = next(p for p in error.problems if p.severity == "error")
            may_ask = at_terminal() and not run.as_json and not problem.where.file
            if not (may_ask and _mend_entry(run, problem, data)):
                raise


def _mend_entry(run: Session, problem: Problem, data: dict[str, Any]) -> bool:
    """Asks about the problem and puts the answer into the entry. Returns whether it did."""
    facts = problem.facts
    reports = data.get("reports")
    if problem.code == "report.entered" and (week := _ask_entered(run, problem)):
        report = data if reports is None else reports.setdefault(facts["gang"], {})
        report["entered"] = week
        return True
    if problem.code == "gang.namesakes" and (fighter := _ask_namesake(run, problem)):
        for report in reports.values() if reports else [data]:
            for names in report.values():
                if isinstance(names, list) and facts["text"] in names:
                    names[names.index(facts["text"])] = fighter
                    return True
    return False


def _ask_namesake(run: Session, problem: Problem) -> str:
    """Returns the id of the fighter whose number was typed, or nothing."""
    answer = ask(" ".join([message(problem, run.speaker), *advice(problem, run.speaker)]))
    ending = "#" + answer.split("#")[-1]
    return next((id_ for id_ in problem.facts["ids"] if id_.endswith(ending)), "")


def _ask_entered(run: Session, problem: Problem) -> str:
    """Asks which of two weeks' upkeep a report includes. Yes means the later one."""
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
    if answer in (*YES, *NO):
        return str(later if answer in YES else earlier)
    return answer if answer.isdecimal() else ""
