"""`prebattle`, `looters` and `table`."""

import secrets
from collections.abc import Callable, Sequence
from typing import Any

from turnkeeper.core.dice import Dice, Keys
from turnkeeper.core.journal import Journal
from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import NOWHERE, Problems, refusal
from turnkeeper.store.history.keys import turn_key
from turnkeeper.underhive.model.labels import is_type
from turnkeeper.underhive.play import fighters
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.rules.rulebook import row_for
from turnkeeper.underhive.tabletop.calculators import (
    guards_need,
    horrors,
    pay_looters,
    slopper_need,
    stray_stop,
)
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.render import Format
from turnkeeper_cli.render.blocks import Block, Bullets, Heading, Line, Paragraph, section
from turnkeeper_cli.underhive import current
from turnkeeper_cli.underhive.board import event_paragraph
from turnkeeper_cli.underhive.entering import Data, Desk
from turnkeeper_cli.underhive.wording import cited, event_line

_OF_A_GANG = ("favour", "underdog", "inspired")


def show_prebattle(
    run: Session, data: Data, format_: Format, *, record: bool, dry_run: bool, as_json: bool
) -> None:
    desk = Desk(run)
    trial = desk.check(desk.attempt(data))
    head = next((event for event in trial.events if event.kind == "prebattle"), None)
    if head is None:
        raise refusal("stake.pending")
    if record:
        trial.data["game"] = head.facts["game"]
        desk.write(trial, dry_run)
    if as_json:
        events = [event.as_json() for event in trial.events]
        run.json({"ok": True, "file": trial.path if record else None, "events": events})
        return
    speaker, week = run.speaker, trial.week
    briefing = [event for event in trial.events if event.kind == "briefing"]
    own = [event for event in briefing if event.facts["how"].startswith(_OF_A_GANG)]
    blocks: list[Block] = [
        Heading(event_line(head, speaker, cite=False).text.rstrip("."), 1),
        Bullets([event_line(event, speaker) for event in briefing if event not in own]),
        *event_paragraph(week.state, speaker),
    ]
    for id_ in head.facts["gangs"]:
        lines = [event_line(event, speaker) for event in own if event.who == id_]
        title = speaker.say("table.gang", gang=id_, rating=week.state.gangs[id_].rating)
        blocks += section(title, lines + _boons(week, id_, speaker))
    run.show(blocks, format_)


def _boons(week: Week, gang: str, speaker: Speaker) -> list[Line]:
    """Those that act only on the table."""
    return [
        Line(text.spoken(speaker.language), speaker.name("stake", land.id) + ":")
        for land in week.state.holdings(gang)
        if (text := week.state.boon(land).text)
    ]


def answer(run: Session, as_json: bool, rule: str, lines: Sequence[str], **data: Any) -> None:
    if as_json:
        run.json({"ok": True, **data})
    else:
        run.show([Paragraph(cited(lines[0], rule)), Bullets(lines[1:])])


def show_looters(
    run: Session, owed: int, credits: int | None, gang: str | None, stash: list[int], as_json: bool
) -> None:
    if credits is None:
        credits = current.sound_week(run).names.gang(gang or "", NOWHERE).balance
    paid, say = pay_looters(owed, credits, stash), run.speaker.say
    lines = [say("table.looters", total=paid.total, credits=paid.credits)]
    if paid.items:
        lines.append(say("table.looters-items", items=paid.items))
    if paid.total != owed:
        key = "table.looters-over" if paid.total > owed else "table.looters-short"
        lines.append(say(key, amount=abs(paid.total - owed)))
    answer(run, as_json, "M33", lines, total=paid.total, **paid._asdict())


def show_horrors(
    run: Session, crews: list[int], scenario: bool, arbitrator: bool, as_json: bool
) -> None:
    rules, say = current.rules(run), run.speaker.say
    count, guards = horrors(rules, crews, scenario, arbitrator)
    lines = [say("table.horrors", count=count) if count else say("table.no-horrors")]
    if guards:
        lines.append(say("table.guards-may", **rules.table._asdict()))
    answer(run, as_json, "M6", lines, triggers=count, guards=guards)


def loose_dice(keys: Keys | None = None) -> Dice:
    """Dice that no journal keeps. Without `keys`, they are new each time."""
    return Dice(keys or Keys.of(secrets.token_hex(16)), Journal(), Problems())


class Table:
    """Faces come from real dice if given, else from the campaign's by label, else by chance."""

    def __init__(self, run: Session, given: list[int], label: str | None, as_json: bool) -> None:
        self.run, self.given, self.label, self.as_json = run, given, label, as_json
        self.rules = current.rules(run)

    def roll(self, what: str, count: int) -> Sequence[int]:
        if self.given:
            if len(self.given) != count:
                raise refusal("table.faces", count=count)
            return self.given
        keys = None
        if self.label:
            keys = turn_key(self.run.folder, self.run.folder.open_number, required=True).keys
        return loose_dice(keys).roll(f"table/{what}/{self.label}", count, early=True)

    def say(self, key: str, /, **facts: Any) -> str:
        return self.run.speaker.say(key, **facts)

    def answer(self, rule: str, lines: Sequence[str], **data: Any) -> None:
        answer(self.run, self.as_json, rule, lines, **data)


def roll_guards(at: Table, round_: int) -> None:
    needs = guards_need(at.rules, round_)
    if needs is None:
        line = at.say("table.guards-early", **at.rules.table._asdict())
        at.answer("M6", [line], needs=None, faces=[], come=False)
        return
    (face,) = at.roll(f"guards/{round_}", 1)
    key = "table.guards-come" if face >= needs else "table.guards-stay"
    line = at.say(key, round=round_, needs=needs, face=face)
    at.answer("M6", [line], needs=needs, faces=[face], come=face >= needs)


def roll_stray(at: Table, obstacles: int) -> None:
    # Real dice stop being rolled at the first obstacle that is hit.
    ended = stray_stop(at.rules, at.given) and len(at.given) <= obstacles
    faces = at.given if ended else at.roll("stray", obstacles)
    stop = stray_stop(at.rules, faces)
    faces = faces[:stop]
    line = at.say("table.stray-stops" if stop else "table.stray-passes", faces=faces, n=stop)
    at.answer("M39", [line], faces=faces, obstacle=stop)


def roll_injuries(at: Table, count: int) -> None:
    faces = at.roll("injury", 2 * count)
    rolls = [10 * tens + units for tens, units in zip(faces[::2], faces[1::2], strict=True)]
    results = [{"roll": roll, "result": row_for(at.rules.injuries, roll).id} for roll in rolls]
    lines = [at.say("table.injuries"), *(at.say("table.injury", **row) for row in results)]
    at.answer("", lines, injuries=results)


def roll_slopper(at: Table, text: str) -> None:
    week = current.sound_week(at.run)
    gang = week.names.gang(text, NOWHERE)
    free = fighters.free_fighters(week, gang)
    cook = any(is_type(fighter, "Slopper") for fighter in free)
    needs = slopper_need(week.rules, week.rules.event(week.state.event), cook)
    resting = [fighter.name for fighter in free if fighter.status == "recovery"] if needs else []
    faces = at.roll(f"slopper/{gang.id}", len(resting)) if resting else ()
    results = [
        {"fighter": name, "face": face, "recovered": face >= (needs or 0)}
        for name, face in zip(resting, faces, strict=True)
    ]
    key = "table.slopper" if results else "table.nobody-resting" if needs else "table.no-slopper"
    lines = [at.say(key, gang=gang.id, needs=needs)]
    lines += [at.say("table.fed" if r["recovered"] else "table.unfed", **r) for r in results]
    at.answer("M12", lines, needs=needs, fighters=results)


ROLLS: dict[str, Callable[[Table, int], None]] = {
    "guards": roll_guards,
    "stray": roll_stray,
    "injury": roll_injuries,
}
