"""Words a receipt as plain text for the player. The order page imports it, so it loads little."""

import re
from collections.abc import Iterator
from dataclasses import replace

from turnkeeper.core.messages import Speaker
from turnkeeper.core.phones import without_phones
from turnkeeper.core.problems import Problem, advice, message
from turnkeeper.core.text import one_line, shortened, without_mentions
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.storage.snippets import key_names
from turnkeeper.mandate.words.posts import Post
from turnkeeper.mandate.words.printer import printed
from turnkeeper.mandate.words.receipts import Question, Receipt
from turnkeeper.reader.readings import Reading
from turnkeeper_cli.mandate.views.words import moment_text, reason, state_names
from turnkeeper_cli.render.blocks import capital

_LONGEST_TALK, _LONGEST_QUESTION = 100, 400


def receipt_text(receipt: Receipt, *, is_filed: bool | None = None) -> str:
    """The whole receipt. `is_filed` is None on the order page, which files nothing."""
    say = receipt.speaker.say
    count, is_given = len(receipt.questions), receipt.orders.is_given
    lines = [say("receipt.title", empire=receipt.empire, turn=receipt.draft.sender.state.turn)]
    if not is_given:
        lines.append(say("receipt.none"))
    elif count:
        lines.append(say("receipt.kept" if is_filed else "receipt.held", count=count))
    elif is_filed is not None:
        lines.append(say("receipt.accepted" if is_filed else "receipt.unfiled"))
    lines += _notes(receipt)
    questions = [line for one in receipt.questions for line in _question(one, receipt)]
    questions += [say("receipt.how")] if questions else []
    warnings = (f"• {_sentence(warning, receipt)}" for warning in receipt.warnings)
    sections = {
        "understood": list(_orders(receipt)),
        "questions": questions,
        "warnings": list(dict.fromkeys(warnings)),
        "talk": [
            f"{'!' if line.is_marked else '•'} {shortened(line.text, _LONGEST_TALK)}"
            for line in receipt.talk
        ],
    }
    for key, section in sections.items():
        if section and (is_given or key == "talk"):
            lines += ["", say(f"receipt.{key}"), *section]
    return without_mentions(without_phones("\n".join(lines))) + "\n"


def question_lines(question: Question, receipt: Receipt) -> list[str]:
    """Quotes the player's line, and says all that is in doubt about it."""
    speaker = receipt.speaker
    lines = [speaker.say("receipt.quoted", text=shortened(question.line.text, _LONGEST_QUESTION))]
    is_yaml = question.line.text.startswith("{")
    for problem in question.problems:
        lines.append(f"  {_sentence(problem, receipt, is_yaml)}")
        # Advice on files and commands is for those who write files.
        if problem.code.startswith(("doubt.", "file.", "name.")) or problem.suggestions:
            remedies = advice(_keyed(problem, speaker), speaker)
            lines += [f"  {_own_keys(line, speaker)}" for line in remedies]
    return list(dict.fromkeys(lines))


def _question(question: Question, receipt: Receipt) -> Iterator[str]:
    say = receipt.speaker.say
    line, *problems = question_lines(question, receipt)
    yield from (f"• {line}", *problems)
    for number, offer in enumerate(offer for one, offer in question.offers if not _is_refused(one)):
        first = "receipt.ticked" if question.is_ticked else "receipt.option"
        yield "  " + say("receipt.other-option" if number else first, line=one_line(offer))


def _is_refused(reading: Reading) -> bool:
    return any(not problem.code.startswith("doubt.") for problem in reading.problems)


def _orders(receipt: Receipt) -> Iterator[str]:
    say = receipt.speaker.say
    for number, one in enumerate(receipt.understood, 1):
        cost = f" — {one.cost}" if one.cost else ""
        mark = f" ({say('sheet.unconfirmed')})" if one.is_open else ""
        yield f"{number}. {one_line(one.line)}{cost}{mark}"
    if not receipt.understood and not receipt.questions:
        yield say("receipt.nothing")
    if receipt.understood or not receipt.questions:
        saves = receipt.draft.outlook.side.effects.has(EffectType.SAVINGS)
        key = "receipt.left-saved" if saves else "receipt.left"
        yield say(key if receipt.left else "receipt.spent", amount=str(receipt.left))


def _notes(receipt: Receipt) -> Iterator[str]:
    say, draft = receipt.speaker.say, receipt.draft
    gm = draft.outlook.turn.start.gm
    for post, replaces, dropped, _ in receipt.orders.revisions:
        yield say("receipt.replaced" if replaces else "receipt.amended", post=_post(post, receipt))
        for text in printed(dropped, draft):
            yield f"  {say('receipt.dropped', line=one_line(text))}"
    for line in receipt.orders.answered:
        yield say("receipt.answered", text=shortened(line.text, _LONGEST_QUESTION))
    if receipt.displaced:
        yield say("receipt.displaced")
        yield from (f"  {say('receipt.dropped', line=one_line(x))}" for x in receipt.displaced)
    if gm.deadline:
        deadline = moment_text(gm.deadline, receipt.speaker, gm.zone)
        for post in receipt.late:
            yield say("receipt.late", post=_post(post, receipt), deadline=deadline)
    if files := [one_line(name) for post in receipt.posts for name in post.files]:
        yield say("receipt.files", files=files)
    if receipt.earlier:
        yield say("receipt.earlier", count=receipt.earlier)
    if count := sum(row.is_foreign for post in receipt.posts for row in post.rows):
        yield say("receipt.foreign", count=count)


def _post(post: Post, receipt: Receipt) -> str:
    if post.sent:
        return receipt.speaker.say(
            "receipt.dated-post", sent=moment_text(post.sent, receipt.speaker)
        )
    number = next(n for n, other in enumerate(receipt.posts, 1) if other is post)
    return receipt.speaker.say("receipt.post", number=number)


def _sentence(problem: Problem, receipt: Receipt, is_yaml: bool = False) -> str:
    """Words a problem as a sentence. It names keys only if the order was written in YAML."""
    names = state_names(receipt.draft.sender.state)
    speaker = replace(receipt.speaker, names=names).knowing(receipt.speaker.names)
    if problem.code.startswith("order.") and not is_yaml:
        text = capital(reason(problem, receipt.empire, speaker))
    else:
        text = capital(_own_keys(message(_keyed(problem, speaker), speaker), speaker))
    return text if text.endswith((".", "?")) else f"{text}."


def _keyed(problem: Problem, speaker: Speaker) -> Problem:
    """The problem with the keys among its facts translated to the player's language."""
    names, facts = key_names(speaker.language), dict(problem.facts)
    if isinstance(facts.get("keys"), list):
        facts["keys"] = [names.get(key, key) for key in facts["keys"]]
    if "key" in facts and problem.code != "file.unknown-key":
        facts["key"] = names.get(facts["key"], facts["key"])
    suggestions = dict.fromkeys(
        names.get(word, word) if isinstance(word, str) else word for word in problem.suggestions
    )
    return replace(problem, facts=facts, suggestions=tuple(suggestions))


def _own_keys(text: str, speaker: Speaker) -> str:
    """Translates the keys that a message has in backticks."""
    names = key_names(speaker.language)

    def translated(code: re.Match[str]) -> str:
        return re.sub(r"[a-z][a-z_-]*", lambda word: names.get(word[0], word[0]), code[0])

    return re.sub(r"`[^`]*`", translated, text)
