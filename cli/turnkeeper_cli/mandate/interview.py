"""The GM answers an import's questions on the spot."""

import sys

from turnkeeper.mandate.operations.threads import ThreadImport
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.mandate.views.receipt import question_lines


def at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stderr.isatty()


def interview(run: Session, thread: ThreadImport) -> None:
    """Each answer reads the empire's posts again, as it may settle or raise other questions."""
    for empire in thread.receipts:
        passed = set[tuple[int, int]]()
        while True:
            receipt = thread.receipts[empire]
            left = (q for q in receipt.queries if (id(q.letter), q.finding.places[0]) not in passed)
            if (query := next(left, None)) is None:
                break
            say = receipt.speaker.say
            lines = [
                f"\n{receipt.speaker.name('empire', empire)}: ",
                *question_lines(query, receipt),
            ]
            lines += [f"  {number}: {line}" for number, line in enumerate(query.options, 1)]
            lines += [f"  {say('receipt.talk-answer')}", f"{say('receipt.prompt')}: "]
            run.print(lines[0] + "\n".join(lines[1:]), error=True)
            typed = sys.stdin.readline()
            if not typed:
                return
            answer = typed.strip()
            if not answer:
                passed.add((id(query.letter), query.finding.places[0]))
            elif answer.lower() in ("t", "т"):
                thread.answer(empire, query, None)
            elif not answer.isdecimal():
                if not thread.answer(empire, query, answer):
                    run.print(f"{say('receipt.no-order')}\n", error=True)
            elif 0 < int(answer[:9]) <= len(query.options):
                thread.answer(empire, query, query.options[int(answer) - 1])
