"""The `dice` commands."""

import re
import unicodedata

from turnkeeper.core.dice import MOST_DICE, MOST_SIDES, faces
from turnkeeper.core.journal import Event
from turnkeeper.core.problems import refusal
from turnkeeper.core.text import one_line
from turnkeeper.store.changes import Changes
from turnkeeper.store.git import Repository
from turnkeeper.store.history.audit import SEAL, audit, changed_after_reveal, free_label
from turnkeeper.store.history.keys import turn_key
from turnkeeper.store.history.records import need_record, resolved_numbers
from turnkeeper.store.history.seals import seal
from turnkeeper.store.history.turns import dice_log, log_setup
from turnkeeper.store.layout import SECRET
from turnkeeper.store.yaml.emitter import Flow
from turnkeeper_cli.common.opening import opening_line, roll_text
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.render.blocks import Block, Bullets, Line, Paragraph

_DICE = re.compile(r"([0-9]{0,9}) ?[dдк]([0-9]{1,9})", re.IGNORECASE)


def seal_dice(run: Session, lost: str | None, dry_run: bool) -> None:
    folder = run.folder
    if folder.setting("sealed") and not (lost and lost.strip()):
        raise refusal("dice.already-sealed")
    repository = Repository.if_any(run.root)
    if repository and repository.tracks(secret := folder.find(SECRET) or SECRET):
        raise refusal("dice.secret-tracked", path=secret)
    changes = Changes(folder)
    seal(changes, fresh=bool(lost))
    log_setup(changes, f"{SEAL} --lost" if lost else SEAL, lost or "")
    run.write(changes, dry_run)
    if not dry_run:
        run.say("dice.sealed", commitment=changes.after().setting("sealed"))
        run.say("dice.publish" if SECRET in changes.contents else "dice.publish-kept")


def mix_value(run: Session, value: str, dry_run: bool) -> None:
    number, value = run.folder.open_number, _tidy(value)
    mixed = dice_log(run.folder, number).get("public")
    if mixed not in (None, value):
        raise refusal("dice.already-mixed", value=mixed)
    changes = Changes(run.folder)
    changes.update(_log_path(run, number), {"public": mixed}, {"public": value})
    run.write(changes, dry_run)
    run.say("opening.mixed", value=value)


def roll_freely(run: Session, dice: str, label: str, dry_run: bool, as_json: bool) -> None:
    written = _DICE.fullmatch(dice.strip())
    if written is None:
        raise refusal("dice.bad-dice", text=dice)
    count, sides, label = int(written[1] or 1), int(written[2]), _tidy(label)
    if not (0 < count <= MOST_DICE and 0 < sides <= MOST_SIDES):
        raise refusal("dice.too-many", label=label, dice=MOST_DICE, sides=MOST_SIDES)
    number = run.folder.open_number
    rolls = dice_log(run.folder, number).get("rolls", [])
    roll = next((earlier for earlier in rolls if earlier["label"] == label), None)
    if roll is None:
        key = turn_key(run.folder, number, required=True).keys.early or ""
        roll = Flow(
            label=label, sides=sides, faces=[*faces(key, free_label(label), [sides] * count)]
        )
        changes = Changes(run.folder)
        changes.update(_log_path(run, number), {"rolls": rolls}, {"rolls": [*rolls, roll]})
        run.write(changes, dry_run)
    elif (len(roll["faces"]), roll["sides"]) != (count, sides):
        raise refusal("dice.label-used", label=label)
    if as_json:
        run.json({"ok": True, **roll, "total": sum(roll["faces"])})
    else:
        run.say("dice.rolled", count=count, total=sum(roll["faces"]), **roll)


def show_audit(run: Session, number: int | None, as_json: bool) -> None:
    folder, speaker, repository = run.folder, run.speaker, Repository.if_any(run.root)
    lines, listed = [], []
    for each in resolved_numbers(folder) if number is None else [number]:
        record, errors = need_record(folder, each), len(folder.problems.errors)
        found, changed = (
            audit(folder, record, folder.problems),
            changed_after_reveal(folder, record, repository),
        )
        sound = len(folder.problems.errors) == errors
        notes = [Line(_notable(event, run), tone="warn") for event in found.notable]
        notes += [Line(speaker.say("audit.changed", path=path), tone="warn") for path in changed]
        if record.dice.public:
            notes.append(Line(speaker.say("opening.mixed", value=record.dice.public)))
        key = "audit.sealed" if record.dice.commitment else "audit.open"
        text = speaker.say(key if sound else "audit.unsound", rolls=found.rolls)
        lines.append(
            Line(text, speaker.say("audit.lead", number=each), "" if sound else "bad", notes)
        )
        listed.append(
            {
                "number": each,
                "ok": sound,
                "key": record.dice.key,
                "commitment": record.dice.commitment,
                "public": record.dice.public,
                "rolls": found.rolls,
                "notable": [event.as_json() for event in found.notable],
                "changed_inputs": changed,
            }
        )
    if as_json:
        problems = run.problems_json(folder.problems)
        run.json({"ok": not folder.problems.errors, "audited": listed, "problems": problems})
        return
    blocks: list[Block] = [Bullets(lines or [speaker.say("history.empty")])]
    if repository is None or repository.is_shallow:
        blocks.append(Paragraph(Line(speaker.say("audit.no-history"), tone="quiet")))
    run.show(blocks)


def _notable(event: Event, run: Session) -> str:
    if event.kind == "roll":
        ruled = event.facts.get("source") == "ruling"
        text = roll_text(event, run.speaker)
    else:
        ruled, text = event.kind != "free-roll", opening_line(event, run.speaker).text
    return text if ruled else run.speaker.say("audit.former-key", roll=text)


def _tidy(text: str) -> str:
    """As the log will read it back."""
    tidy = " ".join(one_line(unicodedata.normalize("NFC", text)).split())
    if not tidy:
        raise refusal("dice.empty")
    return tidy


def _log_path(run: Session, number: int) -> str:
    return f"{run.game.layout.directory(number)}/dice.yaml"
