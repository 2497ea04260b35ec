"""What people really save. The files in `saved/` are model-written, with made-up people."""

import json
from datetime import date, datetime
from pathlib import Path

import pytest

from tests.campaigns import UNDERHIVE
from tests.inbox import pages
from tests.inbox.test_threads import EXPORTS, POSTS, SENT, read, roles, told
from turnkeeper import underhive
from turnkeeper.core.problems import CampaignError, Problems
from turnkeeper.operations.posts import open_exports

SAVED = Path(__file__).parent / "saved"
P1, T1, CLAIM = "Research P1", "Research T1", "I claim unexplored territory"
MYBB = [("Mark", "10-06 19:00", "запишите меня на неразведанную")]
DISCORD = [("anna", "10-07 18:00", P1), ("boris", "10-07 19:00", T1)]


def saved(*names):
    folder, paths = underhive.load(UNDERHIVE.state).folder, [SAVED / name for name in names]
    is_player = {"anna", "boris", "Mark", "Olga"}.__contains__
    exports = open_exports(folder, paths, date(2026, 10, 8), is_player)
    return [message for export in exports for message in export.messages]


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("discord-paste.txt", [("boris", "09-30 18:00", T1), ("anna", "10-02 19:00", P1)]),
        ("mybb-first-save.html", MYBB),
        ("mybb-later-save.html", MYBB),
        ("phpbb-short-year.html", [("anna", "10-08 22:30", P1)]),
        (
            "phpbb-page1.html phpbb-page2.html",
            [("anna", "10-07 18:00", P1), ("anna", "10-07 20:00", "Also put 3T into T1")],
        ),
        ("phpbb-avatar-first.html", [("anna", "10-07 18:00", P1), ("boris", "10-07 18:00", T1)]),
        ("day-period.txt", [("Mark", "10-05 09:02", CLAIM), ("Olga", "10-06 19:05", CLAIM)]),
        ("french.txt", [("Mark", "10-05 19:02", CLAIM), ("Olga", "10-06 19:05", CLAIM)]),
        ("telegram.html", [("Mark", "10-06 19:00", CLAIM)]),
        ("discord-export.json", DISCORD),
        ("discord-lines.txt", DISCORD),
        ("odd-sender.txt", [("Olga", "10-06 18:00", "hello"), (":Mark", "10-06 19:00", CLAIM)]),
        ("notice.txt", [("Mark", "10-06 19:03", "")]),
    ],
)
def test_who_said_what_and_when(names, expected):
    messages = saved(*names.split())
    assert [(m.author, f"{m.sent:%m-%d %H:%M}", m.said.strip()) for m in messages] == expected
    assert {(m.sent.year, m.doubt) for m in messages} == {(2026, "")}


def test_a_header_that_a_player_pasted_is_in_doubt():
    assert [(m.author, m.line, m.doubt) for m in saved("pasted-header.txt")] == [
        ("anna", 1, ""),
        ("anna", 5, "header"),
        ("anna", 2, ""),
        ("boris", 4, ""),
    ]


def test_a_header_that_is_dated_ahead_is_in_doubt_and_later_messages_recover():
    days = [1, 30, *range(2, 20)]
    found = read(pages.whatsapp([("Bob", datetime(2024, 3, day), "hi") for day in days]))
    assert [m.doubt for m in found[-2:]] == ["", "header"]


@pytest.mark.parametrize(
    "line", ["[24.03.2024, 10:00:00] Аня: war", "26.03.2024, 19:00 - game\nwar"]
)
def test_a_line_that_only_looks_like_a_header_loses_no_words(line):
    last = read(pages.whatsapp([("Bob", SENT, f"look\n{line}")]))[-1]
    assert (last.author, last.doubt, last.said[-3:]) == ("Bob", "header", "war")


def test_a_reaction_is_no_edit():
    assert [m.edited for m in saved("reaction-late.json", "reaction-scrap.json")] == [False] * 3
    export = json.loads((SAVED / "reaction-late.json").read_bytes())
    export["messages"][0]["edited"] = "2026-10-08T22:00:00"
    (message,) = read(json.dumps(export))
    assert (message.sent, message.edited) == (datetime(2026, 10, 7, 18), datetime(2026, 10, 8, 22))


def test_accounts():
    assert [m.account for m in saved("namesakes.json", "discord-export.json")] == [
        "telegram:user1",
        "telegram:user77",
        "discord:9",
        "discord:10",
    ]
    page = pages.page("phpbb", POSTS[:1]).replace('"#"', '"memberlist.php?mode=view&amp;u=7"')
    assert read(page)[0].account == "forum:7"


@pytest.mark.parametrize("export", EXPORTS)
@pytest.mark.parametrize("byline", ["Bob:", "Bob", "*Bob:*"])
def test_a_players_name_alone_on_a_line_opens_a_message_in_doubt(export, byline):
    found = read(export([("Аня", SENT, f"one\n{byline}\ntwo")]))
    assert [(m.author, m.sent, m.said, m.doubt) for m in found] == [
        ("Аня", SENT, "one", ""),
        ("Bob", SENT, "two", "header"),
    ]


@pytest.mark.parametrize(
    "text", ["Bob, look\na", "a\nBob: look\nb", "Аня:\na", "a\nBob", "[quote]\nBob:\na[/quote]"]
)
def test_a_name_that_heads_nobody_elses_words_cuts_nothing(text):
    assert [(m.author, m.doubt) for m in read(pages.whatsapp([("Аня", SENT, text)]))] == [
        ("Аня", "")
    ]


@pytest.mark.parametrize(
    ("clock", "hour"),
    [("11:05 at night", 23), ("12:05 at night", 0), ("2:05 ночи", 2), ("12:05 дня", 12)],
)
def test_the_time_of_day_in_words(clock, hour):
    assert read(f"25.03.2024, {clock} - Bob: a")[0].sent == SENT.replace(hour=hour)


def test_a_byline_that_reads_both_ways_takes_the_nearer_day_and_says_so():
    problems = Problems()
    (message,) = read("Bob — 4/2/2024 7:00 PM\na", problems)
    assert (message.sent.month, [p.code for p in problems]) == (4, ["inbox.date-order"])


@pytest.mark.parametrize("forum", pages.PAGES)
@pytest.mark.parametrize("order", [(4, 3, 2, 1, 0), (0, 4, 3, 2, 1)])
def test_a_page_that_is_sorted_newest_first_is_turned_round(forum, order):
    posts = [("Bob", datetime(2024, 3, day), str(n)) for n, day in enumerate((1, 2, 2, 3, 4))]
    assert told(pages.page(forum, [posts[n] for n in order])) == posts


def test_a_time_that_is_shown_as_ago_is_moved_to_the_pages_zone():
    post = """<div class="post"><p class="author"><a class="username">Bob</a> »
<time datetime="{}+00:00">{}</time></p><div class="content">a</div></div>"""
    page = post.format("2024-03-25T22:05:00", "Today, 1:05 am")
    page += post.format("2024-03-25T23:00:00", "5 minutes ago")
    assert [m.sent for m in read(page)] == [datetime(2024, 3, 26, 1, 5), datetime(2024, 3, 26, 2)]


def test_telegrams_page():
    forward = '<div class="forwarded body">{}<div class="text">{}</div></div>'
    blocks = [
        ("Bob via @bot", '<div class="text"><blockquote>a</blockquote><s>b</s> c &amp; d</div>'),
        ("", '<div class="reply_to details">In reply to <a href="#go_to_message1">this</a></div>'),
        ("", '<a class="media block_link media_file" href="files/a&amp;b.json"></a>'),
        ("", '<div class="media media_file"><div class="title bold">\ng.json\n</div></div>'),
        ("", forward.format('<div class="from_name">Аня <span>1</span></div>', "e")),
        ("", forward.format("", "f")),
        ("", forward.format('<div class="from_name">Bob <span>1</span></div>', "g")),
    ]
    found = read(pages.telegram_page([(name, SENT, text) for name, text in blocks], is_html=True))
    assert {m.author for m in found} == {"Bob"}
    assert [(roles(m), m.attachments) for m in found] == [
        ([("quoted", "a"), ("struck", "b"), ("said", "c & d")], ()),
        ([], ()),
        ([], ("files/a&b.json",)),
        ([], ("g.json",)),
        ([("quoted", "e")], ()),
        ([("quoted", "f")], ()),
        ([("said", "g")], ()),
    ]


def test_discords_json():
    common = {
        "timestamp": "2024-03-25T14:05:00.5+03:00",
        "author": {"name": "b", "nickname": "Bob"},
    }
    messages = [
        {"type": "ChannelPinnedMessage", "content": "Pinned a message."},
        {
            "type": "Reply",
            "content": "a\n>>> b\nc",
            "reference": {"messageId": "7"},
            "attachments": [{"url": "https://x/1/g.json?ex=1"}, {"url": "x_Files\\h-1.txt"}],
        },
        {"content": "", "forwardedMessage": {"content": "d"}, "timestampEdited": "2024-03-26"},
    ]
    first, second = read(json.dumps({"channel": {}, "messages": [common | m for m in messages]}))
    assert (first.author, first.said) == ("Bob", "a")
    assert first.attachments == ("g.json", "x_Files/h-1.txt")
    assert (roles(second), second.edited) == ([("quoted", "d")], datetime(2024, 3, 26))


def test_discords_text():
    texts = [
        "Pinned a message.",
        "a\n\n{Attachments}\nhttps://x/1/g.json?ex=1\n\n{Embed}\nwar\n\n{Reactions}\n👍 (2)",
        "\n\n{Forwarded Message}\nb\n\nc\nOriginally sent: 3/1/2024 1:00 PM\n\n{Reactions}\n👍",
    ]
    first, second = read(pages.discord_text([("Bob", SENT, text) for text in texts]))
    assert (roles(first), first.attachments) == ([("said", "a")], ("g.json",))
    assert roles(second) == [("quoted", "b"), ("quoted", "c")]


UNKNOWN = {
    "invision": """<article><aside><h3><strong><a href="/profile/1-a/">{name}</a></strong></h3>
<ul><li><a href="/profile/1-a/content/">42</a></li></ul></aside><div data-role="commentContent">
<blockquote class="ipsQuote"><div>Bob</div><p>war</p></blockquote><p>{text}</p>
<p><a href="/profile/2-b/">@Bob</a> look</p></div><div data-role="memberSignature">war</div>
</article>""",
    "discourse": """<noscript><div class="topic-body"><span class="creator"><a href="/u/a"><span>
{name}</span></a></span><span>#1</span><div class="post"><aside class="quote"><div>Bob:</div>
<blockquote>war</blockquote></aside><p>{text}</p></div></div></noscript>""",
    "vbulletin": """<ol><li><div><a class="username" href="member.php?1"><b>{name}</b></a>
<ul><li><a href="member.php?1">View Profile</a></li></ul></div><blockquote class="postcontent">
<div class="bbcode_quote">Bob<br>war</div>{text}</blockquote>
<blockquote class="signature restore">war</blockquote></li></ol>""",
    "smf": """<div class="poster"><h4><a href="?action=profile;u=1">{name}</a></h4></div>
<div class="post"><div class="quoteheader">Bob</div><blockquote>war</blockquote>{text}</div>
<div class="signature">war</div>""",
}


@pytest.mark.parametrize("forum", UNKNOWN)
def test_a_page_of_unknown_markup_is_cut_at_its_authors_names(forum):
    posts = [("Аня", "one"), ("Cat", "two"), ("Bob", "three")]
    shown = "".join(UNKNOWN[forum].format(name=name, text=text) for name, text in posts)
    found = read(f"<html><title>Bob</title><body><h1>Turn 1</h1>{shown}</body></html>")
    assert [(m.author, m.doubt) for m in found] == [(name, "page") for name, _ in posts]
    for message, (_, text) in zip(found, posts, strict=True):
        assert {"one", "two", "three", "war"} & set(message.said.split()) == {text}
    with pytest.raises(CampaignError, match="no posts were found"):
        read("<html>" + UNKNOWN[forum].format(name="Cat", text="two"))


def test_a_theme_that_hides_its_authors_is_read_as_unknown_markup():
    (message,) = read('<div class="post"><h4>Bob</h4><div class="content">a</div></div>')
    assert (message.author, message.said, message.doubt) == ("Bob", "a", "page")
