"""Whatever is saved or pasted, both readers file it, ask or refuse. Neither crashes."""

from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.inbox import pages
from tests.support import run
from turnkeeper.store.yaml.parser import read_data

TESTS = Path(__file__).parent.parent
MARKS = [*'\n\n\t:;,.-–*•"«»()[]{}<>&/\\#?!=_~`\u200e\ufeff\x00', "```", "&amp;", "31.02", "25:61"]
MARKS += ["[quote]", "[/quote]", "[s]", "[hide=9]", "[code]", "<div>", "</div>", "9" * 30, "²", "٣"]
MARKS += ["\n- ", "приказы:\n", "вместо", "не", "вчера", "0", "A0", "ход 0", "неделя 99"]


def phrases(path):
    return read_data((TESTS / path).read_text(encoding="utf-8"))


POSTS = [case["text"] for case in phrases("mandate/words/regression/posts-1.yaml")]
CHAT = [m for case in phrases("underhive/words/regression/chats-1.yaml") for m in case["messages"]]
READERS = {
    "mandate": (["orders", "import"], "mandate/words/world", POSTS, ["player-1", "player-2", "GM"]),
    "underhive": (
        ["inbox"],
        "underhive/words/club",
        [str(message["text"]) for message in CHAT],
        sorted({message["from"] for message in CHAT}),
    ),
}


@st.composite
def damaged(draw, texts, pieces):
    text = draw(texts)
    for _ in range(draw(st.integers(0, 3))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(pieces) + text[at + draw(st.integers(0, 12)) :]
    return text


def saved(source, posts):
    if source == "paste":
        return "".join(f"{author}:\n{text}\n" for author, _, text in posts)
    return pages.page(source, posts) if source in pages.PAGES else getattr(pages, source)(posts)


def files(texts, authors):
    words = sorted({f" {word} " for text in texts for word in text.split()})
    pieces = st.sampled_from(MARKS) | st.sampled_from(words) | st.text(max_size=3)
    times = st.datetimes(datetime(2026, 11, 1), datetime(2026, 11, 10))
    posts = st.tuples(st.sampled_from(authors), times, damaged(st.sampled_from(texts), pieces))
    sources = st.sampled_from([*pages.PAGES, "whatsapp", "telegram", "paste"])
    whole = st.builds(saved, sources, st.lists(posts, min_size=1, max_size=4))
    return whole | damaged(whole, pieces)


@pytest.mark.parametrize("game", READERS)
@settings(max_examples=settings().max_examples // 4)
@given(data=st.data())
def test_no_text_crashes_a_reader(game, data):
    command, campaign, texts, authors = READERS[game]
    Path("saved").write_text(data.draw(files(texts, authors)), encoding="utf-8")
    ran = run(game, *command, "saved", "-C", TESTS / campaign, "--dry-run", expect=None)
    assert ran.code in (0, 1)
    assert ran.said.strip()
