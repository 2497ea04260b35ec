"""The empire whose orders are being read, and what it may name."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from turnkeeper.core.names import fold
from turnkeeper.core.problems import Where
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.empires import Empire
from turnkeeper.mandate.model.inputs import Answer
from turnkeeper.mandate.model.orders import Question, Ref
from turnkeeper.mandate.rules.values import Reader


@dataclass
class Author:
    """Reads names for one empire. A city or squad named without an empire is its own."""

    directory: Directory
    reader: Reader
    empire: Empire
    answers: Sequence[Answer]
    armies: dict[str, tuple[str, ...]] = field(default_factory=dict)
    questions: list[Question] = field(default_factory=list)

    def city(self, text: str, where: Where) -> Ref:
        if self.reader.names["city"].matches(text):
            return Ref(self.empire.id, self.reader.id("city", text, where))
        return Ref(*self.directory.city(text, where, self.reader))

    def squad(self, text: str, where: Where) -> Ref:
        """Reads a squad's name. A rival's cannot be checked, as its orders are unknown."""
        owner, slash, id_ = (part.strip() for part in text.partition("/"))
        owner = self.reader.id("empire", owner, where) if slash else self.empire.id
        if owner == self.empire.id:
            return Ref(owner, self.reader.id("squad", id_ if slash else text, where))
        return Ref(owner, id_)

    def ask(self, text: str, key: str, where: Where) -> tuple[Any, Where]:
        """The GM's answer to free text, and where it stands. None if there is none yet."""
        whole = [one for one in self.answers if fold(one.data["text"]) == fold(text)]
        begun = [one for one in self.answers if _begins(one.data["text"], text)]
        for answer in (*whole, *begun):
            if answer.empire in ("", self.empire.id) and key in answer.data:
                self.questions.append(Question(text, where, answer.data[key], answer.where, key))
                return answer.data[key], answer.where.at(key)
        self.questions.append(Question(text, where, key=key))
        return None, where


def _begins(quoted: str, text: str) -> bool:
    """Whether `quoted` is the start of the text, cut short with «…»."""
    start = fold(quoted.removesuffix("…"))
    return quoted.endswith("…") and bool(start) and fold(text).startswith(start)
