"""`rule-on pack`."""

from typing import TYPE_CHECKING

from turnkeeper_cli.mandate.options import Editing

if TYPE_CHECKING:
    from turnkeeper.mandate.operations.pack import Added
    from turnkeeper_cli.common.session import Session


def pack(options: Editing) -> None:
    """Fill the blank technologies and the coming events with model-written ones."""
    from turnkeeper.mandate.operations.pack import add_pack
    from turnkeeper.operations import Changes
    from turnkeeper_cli.mandate.campaign import state_of

    with options.opened() as run:
        state_of(run)
        changes = Changes(run.folder)
        added = add_pack(changes, run.speaker)
        run.write(changes, options.dry_run)
        if not options.dry_run:
            tell_of_pack(run, added)


def tell_of_pack(run: "Session", added: "Added") -> None:
    if added.technologies or added.events:
        run.say("pack.added", technologies=len(added.technologies), events=len(added.events))
        run.say("pack.keep")
    else:
        run.say("pack.nothing")
    if added.clashing:
        run.say("pack.clashing", items=added.clashing)
