"""The GM's answers to what players wrote in free words."""

from typing import Any

from turnkeeper.core.names import fold
from turnkeeper.core.problems import CampaignError, Problems, refusal, unplaced
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.orders import Orders, Question
from turnkeeper.mandate.operations.gm_file import GmFile, checked
from turnkeeper.mandate.storage.inputs import order_files, orders_from
from turnkeeper.store.yaml.emitter import Flow

_LONGEST_TEXT = 1000


def answer(file: GmFile, empire: str, text: str, about: str) -> None:
    """Answer the one question whose words hold `about`, in place of any earlier answer."""
    question = _question(file, empire, about)
    quoted = question.text
    if len(quoted) > _LONGEST_TEXT:
        quoted = f"{quoted[: _LONGEST_TEXT - 1]}…"
    typed = {"text": quoted, "empire": empire, question.key: _meaning(question.key, text)}
    entry = Flow(checked({"answers": [typed]})["answers"][0])
    answers = list(file.data.get("answers", ()))
    if question.answer is None:
        answers.append(entry)
    elif "empire" in answers[index := int(question.answered_at.path[1])]:
        answers[index] = answers[index] | {question.key: entry[question.key]}
    else:  # the earlier answer may serve other empires too
        answers.insert(index, entry)
    known = _orders(file, empire).faults
    file.put(answers=answers)
    if faults := [fault for fault in _orders(file, empire).faults if fault not in known]:
        raise CampaignError(unplaced(faults))


def _orders(file: GmFile, empire: str) -> Orders:
    directory = Directory(file.state)
    document = order_files(file.folder, directory, empire).get(empire)
    if document is None:
        return Orders(empire)
    return orders_from(directory, file.reading.gm, empire, document, Problems())


def _question(file: GmFile, empire: str, about: str) -> Question:
    """Returns the question that holds `about`. Of several, it is the one with no answer."""
    asked = list({(q.text, q.key): q for q in _orders(file, empire).questions}.values())
    if not asked:
        raise refusal("rule-on.no-question", empire=empire)
    fitting = [q for q in asked if fold(about) == fold(q.text)]
    fitting = fitting or [q for q in asked if fold(about) in fold(q.text)]
    waiting = [question for question in fitting if question.answer is None] or fitting
    if len(waiting) != 1:
        texts = [f"«{question.text}»" for question in waiting or asked]
        raise refusal("rule-on.which-question", empire=empire, texts=texts)
    return waiting[0]


def _meaning(key: str, text: str) -> Any:
    """Reads an answer: a reply is prose, and anything else one word or `key: value, value`."""
    name, colon, rest = (part.strip() for part in text.partition(":"))
    if key == "reply":
        return text
    if not colon:
        return {"duty": name} if key == "order" else name
    values = [value.strip() for value in rest.split(",")]
    return {name: values if len(values) > 1 else rest}
