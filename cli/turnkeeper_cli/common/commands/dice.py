"""Seal the dice, make a logged roll, or recheck them all."""

from typing import Annotated

import typer

from turnkeeper.operations.audit import audit_dice
from turnkeeper.operations.dice import commitment_of, mix_value, roll_freely, seal_dice
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.session import WRONG_USAGE, Session
from turnkeeper_cli.common.views.audit import audit_blocks, audit_json


@command("dice seal", dry_run=True)
def seal(run: Session, lost: Annotated[str | None, typer.Option(metavar="REASON")] = None) -> None:
    """Move from the open seed to a secret, so that nobody else can foresee a roll."""
    changes, made = seal_dice(run.folder, run.root, lost)
    run.write(changes)
    if not run.dry_run:
        run.say("dice.sealed", commitment=commitment_of(changes.after()))
        run.say("dice.publish" if made else "dice.publish-kept")


@command(
    'dice mix "4 8 15 16 23 42"',
    'dice mix --source "the six balls of the Saturday lottery"',
    dry_run=True,
)
def mix(
    run: Session,
    value: Annotated[str | None, typer.Argument()] = None,
    source: str | None = None,
) -> None:
    """Mix a public value into the open dice key, so that the GM cannot foresee it either."""
    if value is None and source is None:
        run.exit_code = WRONG_USAGE  # `mix_value` refuses it
    changes, log = mix_value(run.folder, value, source)
    run.write(changes)
    if "public" in log:
        run.say("opening.mixed", value=log["public"])
    else:
        run.say("dice.announced", source=log["source"])


@command("dice roll 2d6 weather", dry_run=True, json=True)
def roll(run: Session, dice: str, label: str) -> None:
    """Make a labelled roll for anything else. It is logged, and the next report shows it."""
    changes, rolled = roll_freely(run.folder, dice, label)
    if changes:
        run.write(changes)
    if run.as_json:
        run.json({"ok": True, **rolled, "total": sum(rolled["faces"])})
    else:
        run.say("dice.rolled", count=len(rolled["faces"]), total=sum(rolled["faces"]), **rolled)


@command("dice audit --{period} 3", json=True)
def audit(run: Session, number: Annotated[int | None, typer.Option("--{period}")] = None) -> None:
    """Recheck each commitment and roll; list overrides, and inputs changed after a reveal."""
    audited, whole_history = audit_dice(run.folder, run.root, number)
    if run.as_json:
        run.json_with_problems(audited=list(map(audit_json, audited)))
    else:
        run.show(audit_blocks(audited, whole_history, run.speaker))
