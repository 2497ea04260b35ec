"""The GM answers an import's questions on the spot."""

import sys

from turnkeeper.mandate.operations.threads import ThreadImport
from turnkeeper.mandate.words.receipts import Question
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.mandate.views.receipt import question_lines


def at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stderr.isatty()


def interview(run: Session, thread: ThreadImport) -> None:
    """Each answer reads the empire's posts again, as it may settle or raise other questions."""
    for empire in thread.receipts:
        passed: list[object] = []
        while True:
            left = (
                q for q in thread.receipts[empire].questions if (q.post, q.line.key) not in passed
            )
            if (question := next(left, None)) is None:
                break
            run.print(_prompt(thread, empire, question), error=True)
            typed = sys.stdin.readline()
            if not typed:
                return
            if not typed.strip() and not question.can_be_accepted:
                passed.append((question.post, question.line.key))
            elif not _answer(thread, empire, question, typed.strip()):
                run.print(
                    f"{thread.receipts[empire].speaker.say('receipt.no-order')}\n", error=True
                )


def _prompt(thread: ThreadImport, empire: str, question: Question) -> str:
    receipt = thread.receipts[empire]
    say, lines = receipt.speaker.say, question_lines(question, receipt)
    for number, (_, offer) in enumerate(question.offers, 1):
        lines.append(f"  {number}: {'✓ ' * (number == 1 and question.is_ticked)}{offer}")
    prompt = "receipt.prompt-ticked" if question.can_be_accepted else "receipt.prompt"
    lines += [f"  {say('receipt.talk-answer')}", f"{say(prompt)}: "]
    return f"\n{receipt.speaker.name('empire', empire)}: " + "\n".join(lines)


def _answer(thread: ThreadImport, empire: str, question: Question, text: str) -> bool:
    """Enter takes the line as it is ticked. Gives whether the text was an answer."""
    if not text:
        thread.answer(empire, question, question.line.entries)
    elif text.lower() in ("t", "т"):
        thread.answer(empire, question, ())
    elif text.isdecimal() and 0 < int(text[:9]) <= len(question.offers):
        thread.answer(empire, question, question.offers[int(text) - 1][0].entries)
    else:
        return thread.rewrite(empire, question, text)
    return True
