"""A receipt as plain text, to be sent back. A page imports this too, so it loads little."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from turnkeeper.core.messages import Speaker
from turnkeeper.core.phones import without_phones
from turnkeeper.core.problems import Problem, advice, message
from turnkeeper.core.text import one_line, without_mentions
from turnkeeper.mandate.storage.snippets import key_names
from turnkeeper.mandate.words.letters import Letter
from turnkeeper.mandate.words.printer import printed
from turnkeeper.mandate.words.receipts import Holdup, Receipt
from turnkeeper.mandate.words.rows import Fate
from turnkeeper_cli.mandate.views.words import capital

_LONGEST_TALK, _LONGEST_QUESTION = 100, 400


def receipt_text(receipt: Receipt, *, is_filed: bool | None = None) -> str:
    """A page files nothing, and so leaves `is_filed` out."""
    say, count = receipt.speaker.say, len(receipt.queries)
    lines = [say("receipt.title", empire=receipt.empire, turn=receipt.dossier.realm.state.turn)]
    if not receipt.dossier.is_given:
        lines.append(say("receipt.none"))
    elif count:
        lines.append(say("receipt.kept" if is_filed else "receipt.held", count=count))
    elif is_filed is not None:
        lines.append(say("receipt.accepted" if is_filed else "receipt.unfiled"))
    lines += _notes(receipt)
    sections = {
        "understood": list(_orders(receipt)),
        "questions": [line for query in receipt.queries for line in _question(query, receipt)],
        "warnings": list(
            dict.fromkeys(f"• {_sentence(w, receipt.speaker)}" for w in receipt.warnings)
        ),
        "talk": [f"• {_shortened(text, _LONGEST_TALK)}" for text in receipt.talk],
    }
    for key, section in sections.items():
        if section and (receipt.dossier.is_given or key == "talk"):
            lines += ["", say(f"receipt.{key}"), *section]
    return without_mentions(without_phones("\n".join(lines))) + "\n"


def question_lines(query: Holdup, receipt: Receipt) -> list[str]:
    """The player's line, and all that is wrong with it."""
    speaker = receipt.speaker
    lines = [speaker.say("receipt.quoted", text=_shortened(query.finding.text, _LONGEST_QUESTION))]
    for problem in query.problems:
        lines.append(f"  {_sentence(problem, speaker)}")
        # Advice on files and commands is for those who write files.
        if problem.code.startswith(("ask.", "file.", "name.")) or problem.suggestions:
            lines += [
                f"  {_own_keys(line, speaker)}"
                for line in advice(_keyed(problem, speaker), speaker)
            ]
    return list(dict.fromkeys(lines))


def _question(query: Holdup, receipt: Receipt) -> Iterator[str]:
    say, (line, *problems) = receipt.speaker.say, question_lines(query, receipt)
    yield from (f"• {line}", *problems)
    for number, option in enumerate(query.options):
        yield "  " + say(
            "receipt.other-option" if number else "receipt.option", line=one_line(option)
        )
    if query.example:
        yield "  " + say("receipt.example", line=one_line(query.example))


def _orders(receipt: Receipt) -> Iterator[str]:
    say = receipt.speaker.say
    for number, (line, cost) in enumerate(receipt.understood, 1):
        yield f"{number}. {one_line(line)}" + (f" — {cost}" if cost else "")
    if not receipt.understood and not receipt.queries:
        yield say("receipt.nothing")
    if receipt.understood or not receipt.queries:
        yield (
            say("receipt.left", amount=str(receipt.left)) if receipt.left else say("receipt.spent")
        )


def _notes(receipt: Receipt) -> Iterator[str]:
    say, realm = receipt.speaker.say, receipt.dossier.realm
    gm = realm.outlook.turn.start.gm
    for letter, replaces, dropped in receipt.dossier.revisions:
        yield say(
            "receipt.replaced" if replaces else "receipt.amended", post=_post(letter, receipt)
        )
        yield from (
            f"  {say('receipt.dropped', line=one_line(line))}" for line in printed(dropped, realm)
        )
    if receipt.displaced:
        yield say("receipt.displaced")
        yield from (f"  {say('receipt.dropped', line=one_line(x))}" for x in receipt.displaced)
    for letter in receipt.dossier.ordering:
        if letter.is_doubtful:
            yield say("receipt.undated", post=_post(letter, receipt))
        if gm.deadline and letter in receipt.late:
            deadline = f"{_moment(gm.deadline, receipt.speaker)} {gm.zone}".strip()
            yield say("receipt.late", post=_post(letter, receipt), deadline=deadline)
    if files := [one_line(name) for letter in receipt.letters for name in letter.files]:
        yield say("receipt.files", files=files)
    if receipt.earlier:
        yield say("receipt.earlier", count=receipt.earlier)
    if count := sum(len(f.rows) for _, f in receipt.dossier.findings if f.fate is Fate.FOREIGN):
        yield say("receipt.foreign", count=count)


def _post(letter: Letter, receipt: Receipt) -> str:
    if letter.sent:
        return receipt.speaker.say("receipt.dated-post", sent=_moment(letter.sent, receipt.speaker))
    number = next(n for n, other in enumerate(receipt.letters, 1) if other is letter)
    return receipt.speaker.say("receipt.post", number=number)


def _moment(moment: datetime, speaker: Speaker) -> str:
    return moment.strftime("%d.%m.%Y %H:%M" if speaker.language == "ru" else "%Y-%m-%d %H:%M")


def _sentence(problem: Problem, speaker: Speaker) -> str:
    text = capital(_own_keys(message(_keyed(problem, speaker), speaker), speaker))
    return text if text.endswith((".", "?")) else f"{text}."


def _keyed(problem: Problem, speaker: Speaker) -> Problem:
    """With the keys that it names as the player's language has them."""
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
    """A message has its keys in backticks."""
    names = key_names(speaker.language)

    def translated(code: re.Match[str]) -> str:
        return re.sub(r"[a-z][a-z_-]*", lambda word: names.get(word[0], word[0]), code[0])

    return re.sub(r"`[^`]*`", translated, text)


def _shortened(text: str, most: int) -> str:
    text = one_line(text)
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"
