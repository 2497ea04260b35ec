"""The `why` command: explaining a result from the journal."""

from turnkeeper.core.problems import refusal
from turnkeeper.operations.past import closed_numbers, read_journal
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.options import Formatted
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.mandate.campaign import state_of
from turnkeeper_cli.mandate.views.why import answer, relevant, understand
from turnkeeper_cli.render import Format


@command("why campaigns/dow aurelia income", "why hex J5", json=True)
def why(
    run: Session,
    words: list[str],
    turn: int | None = None,
    format_: Formatted = Format.terminal,
) -> None:
    """Explain a result from the journal, with the rules behind it."""
    state, numbers = state_of(run), closed_numbers(run.folder)
    question = understand(words, state, run.speaker)
    if turn is not None and turn not in numbers:
        raise refusal("record.none", number=turn)
    if not (numbers or question.now):
        raise refusal("record.none-yet")
    found = {}
    for number in reversed(numbers) if turn is None else [turn]:
        if events := relevant(question, read_journal(run.folder, number)):
            found[number] = events
            if not question.history:
                break
    found = dict(sorted(found.items()))
    if run.as_json:
        listed = [{"turn": n, **event.as_json()} for n, own in found.items() for event in own]
        run.json({"subject": question.title, "events": listed})
    else:
        run.show(answer(question, found, state, run.speaker), format_)
