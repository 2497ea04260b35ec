"""The cards of who holds what, as one picture to post."""

import textwrap
from typing import NamedTuple

from turnkeeper.core.messages import Speaker
from turnkeeper.core.phones import without_phones
from turnkeeper.core.problems import refusal
from turnkeeper.core.text import one_line
from turnkeeper.underhive.play.week import Week
from turnkeeper_cli.render.html import templates
from turnkeeper_cli.render.png import png
from turnkeeper_cli.underhive.views.emblems import gang_emblems
from turnkeeper_cli.underhive.views.holdings import StakeCard, cards

_CARD, _GAP, _PADDING, _TITLE, _BAND = 264, 12, 12, 72, 38
_LETTER = 0.52  # of the font's size: a generous average width


class Text(NamedTuple):
    """Wrapped lines whose first starts `top` below the top of their card."""

    lines: list[str]
    size: int
    style: str
    top: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * 1.25 + 6


def holdings_png(week: Week, speaker: Speaker) -> bytes:
    """Raises CampaignError on a system where the renderer does not load."""
    try:
        return png(*holdings_svg(week, speaker))
    except (ImportError, OSError) as error:
        raise refusal("holdings.no-renderer", reason=str(error)) from None


def holdings_svg(week: Week, speaker: Speaker) -> tuple[str, float, float]:
    """With its width and height. It has as few columns as keep it in a phone's proportions."""
    every, say = without_phones(cards(week, speaker)), speaker.say
    columns = max(round((len(every) / 3.5) ** 0.5), 2)
    placed, top = [], float(_TITLE)
    for start in range(0, len(every), columns):
        row = [(card, _texts(card)) for card in every[start : start + columns]]
        height = max(texts[-1].top + texts[-1].height for _, texts in row) + _PADDING / 2
        for column, (card, texts) in enumerate(row):
            placed.append((_GAP + column * (_CARD + _GAP), top, height, card, texts))
        top += height + _GAP
    width = _GAP + columns * (_CARD + _GAP)
    name = without_phones(week.state.name.spoken(speaker.language))
    values = {
        "titles": (say("holdings.title"), say("holdings.week", name=name, number=week.number)),
        "placed": placed,
        "emblems": gang_emblems(week.state),
        "card_width": _CARD,
        "band": _BAND,
    }
    template = templates().get_template("underhive/holdings.svg")
    return template.render(values, width=width, height=top), width, top


def _texts(card: StakeCard) -> list[Text]:
    """A boon's own text is left to the site: it would make the picture too tall for a chat."""
    parts = [(card.title, 23, "title"), (card.note, 16, "quiet")]
    parts += [(mark.text, 17, mark.tone) for mark in card.marks]
    texts, top = [], _BAND + 6.0
    for text, size, style in parts:
        if lines := textwrap.wrap(one_line(text), int((_CARD - 2 * _PADDING) / size / _LETTER)):
            texts.append(Text(lines, size, style, top))
            top += texts[-1].height
    return texts
