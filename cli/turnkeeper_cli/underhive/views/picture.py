"""The cards of who holds what, as one picture to post."""

import textwrap
from typing import NamedTuple

from turnkeeper.core.messages import Speaker
from turnkeeper.core.phones import without_phones
from turnkeeper.core.problems import CampaignError
from turnkeeper.core.text import one_line
from turnkeeper.operations import Folder
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.play.week import Week
from turnkeeper_cli.render.emblems import Emblem, emblems
from turnkeeper_cli.render.html import templates
from turnkeeper_cli.render.palette import colour
from turnkeeper_cli.render.png import png
from turnkeeper_cli.underhive.views.holdings import StakeCard, cards

_CARD, _GAP, _PADDING, _TITLE, _BAND = 264, 12, 12, 72, 38
_LETTER = 0.52  # of the font's size: a generous average width


class Text(NamedTuple):
    """A wrapped text on a card. `top` is its distance from the top of the card."""

    lines: list[str]
    size: int
    style: str
    top: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * 1.25 + 6


def gang_emblems(state: State) -> dict[str, Emblem]:
    """Gives out emblems in order of joining, so that a new gang changes nobody's."""
    gangs = sorted(state.gangs.values(), key=lambda gang: (gang.joined, gang.id))
    return emblems("underhive", {gang.id: colour(n) for n, gang in enumerate(gangs)})


def holdings_file(folder: Folder, week: Week, speaker: Speaker) -> dict[str, bytes]:
    """Returns the picture under its file's name, or warns and returns nothing if none is drawn."""
    try:
        return {"holdings.png": holdings_png(week, speaker)}
    except CampaignError as error:
        folder.problems.warn("holdings.no-renderer", **error.problems[0].facts)
        return {}


def holdings_png(week: Week, speaker: Speaker) -> bytes:
    return png(*holdings_svg(week, speaker), failure="holdings.no-renderer")


def holdings_svg(week: Week, speaker: Speaker) -> tuple[str, float, float]:
    """Returns the SVG, its width and its height. Its columns keep it in a phone's proportions."""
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
    """Lays out a card's texts, without the boon, which would make the picture too tall."""
    parts = [(card.title, 23, "title"), (card.note, 16, "quiet")]
    parts += [(mark.text, 17, mark.tone) for mark in card.marks]
    texts, top = [], _BAND + 6.0
    for text, size, style in parts:
        if lines := textwrap.wrap(one_line(text), int((_CARD - 2 * _PADDING) / size / _LETTER)):
            texts.append(Text(lines, size, style, top))
            top += texts[-1].height
    return texts
