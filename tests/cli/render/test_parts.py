import re
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from turnkeeper_cli.common.commands.post import PlaceName
from turnkeeper_cli.render.blocks import Bullets, Code, Fold, Heading, Line, Paragraph, Table
from turnkeeper_cli.render.parts import parts
from turnkeeper_cli.render.places import PLACES, written_for

# The limits as each place publishes them.
LIMITS = {"whatsapp": 65536, "telegram": 4096, "discord": 2000, "vk": 9000}
LIMITS |= {"phpbb": 60000, "xenforo": 10000, "mybb": 65535}
WORDS = st.integers(0, 300).flatmap(
    lambda n: st.sampled_from(["я", "😀", "[x] *", "w"]).map(lambda w: [w] * (n * n // 300 + 1))
)


def document(draw):
    count = iter(range(10**6))

    def text():
        return " ".join(f"{word}q{next(count)}q" for word in draw(WORDS))

    def line(depth=0):
        under = [line(depth + 1) for _ in range(draw(st.integers(0, 2 - depth)))]
        return Line(text(), f"q{next(count)}q", under=under)

    def block(kind):
        match kind:
            case 0:
                return Heading(text(), 2)
            case 1:
                return Paragraph(text())
            case 2:
                return Bullets([line() for _ in range(3)])
            case 3:
                return Table(["a", "b"], [[text(), 1], [text(), 2]])
            case 4:
                return Fold("More", [block(2), block(1)])
        return Code(f"{text()}\n{text()}")

    return [block(kind) for kind in draw(st.lists(st.integers(0, 5), min_size=1, max_size=6))]


@given(st.data(), st.sampled_from(sorted(PLACES)), st.sampled_from([500, 2000]))
def test_every_part_fits_and_together_they_lose_nothing(data, name, limit):
    blocks, place = document(data.draw), PLACES[name]._replace(limit=limit)
    texts = parts(place, blocks)
    for text in texts:
        pasted = text.replace("\n", "\r\n")
        assert len(pasted.encode("utf-8" if name == "mybb" else "utf-16-le")) <= limit * (
            1 if name == "mybb" else 2
        )
        for tag in ("list", "table", "spoiler", "code", "b"):
            assert len(re.findall(rf"\[{tag}[\]=]", text)) == text.count(f"[/{tag}]")
    assert re.findall(r"q\d+q", "".join(texts)) == re.findall(r"q\d+q", written_for(place, blocks))


def test_the_places_and_their_limits():
    assert {name: place.limit for name, place in PLACES.items()} == LIMITS
    assert set(get_args(PlaceName)) == set(LIMITS)


def test_a_cut_falls_between_sections_and_the_parts_are_numbered():
    blocks = [b for n in range(5) for b in (Heading(f"Part {n}"), Bullets(["word " * 30] * 5))]
    texts = parts(PLACES["discord"], blocks)
    assert [text.split("\n")[:2] for text in texts] == [
        ["(1/3)", "## Part 0"],
        ["(2/3)", "## Part 2"],
        ["(3/3)", "## Part 4"],
    ]


@pytest.mark.parametrize(
    ("name", "hidden"),
    [
        ("telegram", "||• x||"),
        ("discord", "||• x||"),
        ("mybb", '[spoiler="More"]\n• x'),
        ("vk", "— More —\n• x"),
        ("phpbb", "[b]More[/b]\n[list]"),
    ],
)
def test_detail_goes_in_a_spoiler_where_there_are_any(name, hidden):
    assert hidden in written_for(PLACES[name], [Fold("More", [Bullets(["x"])])])


def test_telegrams_spoilers_keep_to_one_line_and_to_a_hundred_in_a_post():
    texts = parts(PLACES["telegram"], [Fold("More", [Bullets([f"r{n}" for n in range(150)])])])
    hidden = [re.findall(r"(?m)^\|\|• (r\d+)\|\|$", text) for text in texts]
    assert [line for part in hidden for line in part] == [f"r{n}" for n in range(150)]
    assert [len(part) for part in hidden] == [99, 51]  # the bold title is a mark too
