"""`undo` and `verify`."""

from turnkeeper.core.problems import Where
from turnkeeper.store.folder import Folder
from turnkeeper.store.git import Repository
from turnkeeper.store.history.undo import undo
from turnkeeper.store.history.verification import Verification
from turnkeeper.store.layout import SECRET
from turnkeeper_cli.common.opening import opening_lines
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.render.blocks import Line, Paragraph, section


def take_back(run: Session, dry_run: bool) -> None:
    record, changes = undo(run.folder)
    run.write(changes, dry_run)
    if not dry_run:
        run.say("undo.done", number=record.number)
    if record.dice.commitment:
        run.note("undo.revealed")


def show_verdict(run: Session, base: str | None, allow_edits: bool, as_json: bool) -> None:
    folder, speaker = run.folder, run.speaker
    check = Verification(folder, run.game.replay, allow_edits=allow_edits)
    repository = Repository.around(run.root) if base else Repository.if_any(run.root)
    if repository and base:
        revision = repository.at(base)
        check.base = Folder(revision, folder.layout)
        check.touched = repository.changed_paths(revision.commit)
    if repository and repository.tracks(secret := folder.find(SECRET) or SECRET):
        folder.problems.error("dice.secret-tracked", Where(), path=secret)
    check.run()
    folder.problems.extend(check.problems)
    sound = not folder.problems.errors
    if as_json:
        run.json(
            {
                "ok": sound,
                "replayed": check.replayed,
                "disclosed": [event.as_json() for event in check.opening],
                "problems": run.problems_json(folder.problems),
            }
        )
        return
    blocks = section(speaker.say("verify.disclosed"), opening_lines(check.opening, speaker), 3)
    if sound:
        key = "verify.sound" if check.replayed else "verify.nothing"
        blocks.append(Paragraph(Line(speaker.say(key, numbers=check.replayed), tone="good")))
    run.show(blocks)
