import re
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from turnkeeper.core.messages import Speaker
from turnkeeper_cli.common.views.presenter import Page
from turnkeeper_cli.render import Format, render
from turnkeeper_cli.render.blocks import Bullets, Code, Fold, Heading, Line, Paragraph, Table
from turnkeeper_cli.site.frame import Frame
from turnkeeper_cli.site.links import Links

NAMES = [
    "[bold]x[/bold]",
    "[/b]x[url=y]z[/url]",
    "<script>alert(1)</script>",
    "a|b",
    "*x* _y_ ~~z~~ `w`",
    "=1+1",
    "2[F] 3[T]",
    "[F](link)",
    "![a](b)",
    "# x #",
    "1. x",
    "- x",
    "> x",
    "&amp;",
    "a\\",
]


def everywhere(name):
    return [
        Heading(name, 1),
        Paragraph(name),
        Bullets([name, Line(name, name, under=[name])]),
        Table([name, "n"], [[name, 1]]),
        Fold(name, [Paragraph(name)]),
    ]


class Seen(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data.replace("\u200b", "")


def as_html(name, format_):
    text = render(everywhere(name), format_)
    markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    return Seen(markdown.render(text) if format_ is Format.markdown else text.split("</head>")[1])


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("format_", [Format.markdown, Format.html])
def test_a_name_adds_no_tag_and_reads_as_typed(name, format_):
    seen = as_html(name, format_)
    assert seen.tags == as_html("plain", format_).tags
    assert seen.text.count(name) == 10


@pytest.mark.parametrize("name", NAMES)
def test_a_name_adds_no_bbcode(name):
    def tags(text):
        return re.findall(r"\[(/?[a-z*]+)[\]=]", render(everywhere(text), Format.bbcode))

    assert tags(name) == tags("plain")


@pytest.mark.parametrize("name", NAMES)
def test_the_terminal_shows_a_name_as_typed(name):
    assert render(everywhere(name), Format.terminal).count(name) == 10


@pytest.mark.parametrize("format_", list(Format))
def test_amounts_stay_and_escape_codes_go(format_):
    blocks = [*everywhere("\x1b[31m2[F]\x1b]0;title\x07\x1b\r\n"), Code("\x1b[2Jx")]
    text = render(blocks, format_)
    assert "2[F]" in text
    assert not re.search(r"[\x07\x1b\r]|31m|0;title", text)


def test_chat_has_no_hard_wraps_no_tables_and_no_mentions():
    table = Table(["#", "Gang", "Land"], [[1, "@everyone *Rats*", 3]])
    text = render([table, Paragraph("word " * 100)], Format.chat)
    assert text.startswith("• 1. @\u200beveryone ∗Rats∗: Land 3\n")
    assert len(text.splitlines()) == 2


def test_the_terminal_wraps_at_80_columns_and_loses_nothing():
    words = [f"слово{n}" for n in range(60)]
    text = render([Bullets([Line(" ".join(words[20:]), " ".join(words[:20]))])], Format.terminal)
    assert max(map(len, text.splitlines())) <= 80
    assert text.split() == ["-", *words]


def test_a_code_block_cannot_be_closed_from_inside():
    code = [Code("```\n[/code]")]
    assert render(code, Format.markdown) == "````\n```\n[/code]\n````\n"
    assert render(code, Format.bbcode).count("[/code]") == 1


def test_a_place_is_linked_once_in_a_line_and_once_in_a_fold():
    inner = Fold("Inner", [Paragraph("Oak")])
    fold = Fold("Detail", [Bullets([Line("Oak", under=["Oak"])]), Table(["a"], [["Oak"]]), inner])
    page = Page("p", "Title", [Paragraph("Oak and Oak"), fold, fold, Paragraph("Oak")])
    html = Frame("", [], Speaker("mandate")).html(page, Links({"Oak": "oak.html"}))
    assert [part.count('href="oak.html"') for part in html.split("Detail")] == [1, 1, 2]
