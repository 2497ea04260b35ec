"""What the GM has decided about a message."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from turnkeeper.reader.cards import LineKey
from turnkeeper.reader.readings import Entry

YES, NO, SKIP = "yes", "no", "skip"
_WORDS = dict.fromkeys(("y", "да", "д", "ага", "верно"), YES) | dict.fromkeys(("n", "нет", "н"), NO)
_WORDS |= dict.fromkeys(("talk", "пропустить", "пропуск", "болтовня"), SKIP)
# The picks that both games know. A doubt about a whole message is lifted by a pick of its name.
SEEN = "seen"  # its card was accepted, so a line that is still open holds up no other
GUESSED = "guessed"  # `--guess` took it as it is ticked
SKIPPED = "skipped"  # all of it is talk
SENDER = "sender"
EDITED, BESIDE = "edited", "beside"  # an edit in place of its first wording, or next to it
LIKELY = ("page", EDITED)  # the doubts with which a message is still ticked


@dataclass(frozen=True)
class Decision:
    """The GM's answers about one message.

    `lines` gives the entries that each line is taken for; none make it talk. `picks` settle other
    points, by name. `text` is read in place of the message's own words. `replies` answer its lines
    in the report, and `given` are the answers that `--answer` gave.
    """

    lines: Mapping[LineKey, tuple[Entry, ...]] = field(default_factory=dict)
    picks: Mapping[str, str] = field(default_factory=dict)
    text: str = ""
    replies: Mapping[str, str] = field(default_factory=dict)
    given: tuple[str, ...] = ()

    def plus(self, later: "Decision") -> "Decision":
        """Adds a later decision. An empty pick or reply in it takes the earlier one away."""
        return Decision(
            {**self.lines, **later.lines},
            {key: pick for key, pick in {**self.picks, **later.picks}.items() if pick},
            later.text or self.text,
            {line: reply for line, reply in {**self.replies, **later.replies}.items() if reply},
            (*self.given, *later.given),
        )


UNDECIDED = Decision()
Change = list[tuple[str, Decision]]  # what one step adds to decisions, by their messages' marks


def picking(mark: str, key: str, value: str = YES) -> Change:
    return [(mark, Decision(picks={key: value}))]


def answer_word(text: str) -> str:
    """Returns `yes`, `no` or `skip` for any of their words, or else the text in small letters."""
    word = text.strip().lower()
    return _WORDS.get(word.rstrip(".!"), word)
