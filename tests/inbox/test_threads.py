import json
from datetime import date, datetime
from hashlib import sha256

import pytest

from tests.inbox import pages
from turnkeeper.core.problems import CampaignError, Problems, Where
from turnkeeper.inbox.markup import Stretch
from turnkeeper.inbox.messages import Message
from turnkeeper.inbox.threads import read_messages

SENT = datetime(2024, 3, 25, 14, 5)
POSTS = [("Аня", SENT, "one & <two>\nthree"), ("Bob", datetime(2024, 3, 26, 0, 7), "four")]
EXPORTS = [pages.whatsapp, pages.telegram, pages.telegram_page, pages.discord_text]


def read(text, problems=None):
    problems = Problems() if problems is None else problems
    return read_messages(text, Where("f"), date(2024, 4, 1), {"Аня", "Bob"}.__contains__, problems)


def told(text):
    return [(message.author, message.sent, message.said.strip()) for message in read(text)]


def roles(message):
    return [(part.role.value, part.text.strip()) for part in message.passages if part.text]


@pytest.mark.parametrize("forum", pages.PAGES)
def test_a_saved_page_gives_its_posts_without_signatures(forum):
    assert told(pages.page(forum, POSTS)) == POSTS


@pytest.mark.parametrize("export", EXPORTS)
def test_a_chat_export_gives_its_messages(export):
    assert told(export(POSTS)) == POSTS


def test_a_message_has_one_mark_in_every_export():
    marks = [[m.mark for m in read(export(POSTS))] for export in EXPORTS]
    assert marks == [marks[0]] * len(EXPORTS)
    assert len(set(marks[0])) == 2


@pytest.mark.parametrize(
    "header",
    [
        "25/03/2024, 14:05 - Аня: ",
        "25.03.24, 14:05 - ~\u202fАня: ",
        "\u200e[3/25/24, 2:05:00\u202fPM] Аня: ",
        "[25.03.2024, 14:05:00] Аня: ",
        "2024-03-25, 2:05 p.\u00a0m. - Аня: ",
        "25. 03. 2024 klo 14.05 - Аня: ",
        "25.03.24 14.05.00: Аня: ",
        "[14:05, 25/03/2024] Аня: ",
        "[25/03, 14:05] Аня: ",
        "Аня, [25.03.2024 14:05]\n",
        "[3/25/24 2:05 PM] Аня: ",
        "Сообщение Аня » 25 мар 2024, 14:05\n",
        "Post by Аня » Mon Mar 25, 2024 2:05 pm\n",
        "Аня, 25.03.2024 14:05\n",
        "25.03.2024, 2:05 дня - Аня: ",
        "25/03/2024, 2:05 in the afternoon - Аня: ",
        "25.03.24 um 2:05 nachm. - Аня: ",
        "[25.03.2024 14:05] Аня#1234 (pinned)\n",
        "Аня — 3/25/24, 2:05 PM\n",
        "by Аня » 25th March 2024, 14:05\n",
    ],
)
def test_every_header(header):
    assert told(f"{header}hi\nthere: 2") == [("Аня", SENT, "hi\nthere: 2")]


def test_a_paste_is_cut_at_the_players_names_but_not_inside_a_quotation():
    found = read("hello\n[b]Аня:[/b] one\n[quote]\nBob\nwar[/quote]\nBob\ntwo\nCat: three")
    assert [(m.author, m.line, m.said.strip()) for m in found] == [
        ("", 1, "hello"),
        ("Аня", 2, "one"),
        ("Bob", 7, "two\nCat: three"),
    ]


def test_the_order_of_day_and_month_comes_from_the_whole_chat():
    problems = Problems()
    (first, _) = read("03/04/24, 10:00 - Bob: a\n03/14/24, 10:00 - Bob: b", problems)
    assert (first.sent.month, len(problems)) == (3, 0)
    (only,) = read("03/04/24, 10:00 - Bob: a", problems)
    assert (only.sent.month, [p.code for p in problems]) == (4, ["inbox.date-order"])


@pytest.mark.parametrize(
    ("body", "said", "files"),
    [
        ("g.json (file attached)\ng.json\nmy roster", "my roster", ("g.json",)),
        ("\u200eg.json (файл добавлен)", "", ("g.json",)),
        ("g.json • 2 pages \u200e<attached: 00000012-g.json>", "", ("00000012-g.json",)),
        ("I won \u200e<прикреплено: 1.jpg>", "I won", ("1.jpg",)),
        ("<Без медиафайлов>\ng.json", "", ("g.json",)),
        ("g.json \u200edocument omitted", "", ("g.json",)),
        ("\u200eimage omitted", "", ()),
        ("rating 830 <This message was edited>", "rating 830", ()),
    ],
)
def test_attachments_and_notices(body, said, files):
    lines = ("You were added", "Bob: This message was deleted", f"Аня: {body}")
    (message,) = read("\n".join(f"25/03/2024, 14:05 - {line}" for line in lines))
    assert (message.said.strip(), message.attachments, message.line) == (said, files, 3)


def test_telegrams_quotations_and_forwards_are_not_the_senders_words():
    parts = [{"type": "blockquote", "text": "war"}, "\npay ", {"type": "bold", "text": "4"}]
    messages = [
        {"type": "service", "actor": "Bob"},
        {"type": "message", "from": "Bob", "text": parts, "file": "files/g.json"},
        {"type": "message", "from": "Bob", "text": "war", "forwarded_from": "Аня"},
    ]
    first, second = read(json.dumps({"chats": {"list": [{"messages": messages}]}}))
    assert (roles(first), first.attachments) == (
        [("quoted", "war"), ("said", "pay 4")],
        ("files/g.json",),
    )
    assert roles(second) == [("quoted", "war")]


BOX = '<div class="quote-box {}">{}<blockquote><p>{}</p></blockquote></div>'
LOCKED = "Для просмотра скрытого текста - войдите"


@pytest.mark.parametrize(
    ("forum", "body", "expected"),
    [
        ("phpbb", "<blockquote><cite>Bob:</cite>a</blockquote>b", [("quoted", "a"), ("said", "b")]),
        (
            "phpbb",
            '<div class="codebox"><p>Code:</p><pre><code>a</code></pre></div>',
            [("said", "a")],
        ),
        (
            "phpbb",
            "<ul><li><s>a</s></li><li>b &amp;amp;</li></ul>",
            [("said", "-"), ("struck", "a"), ("said", "- b &amp;")],
        ),
        (
            "xenforo",
            '<div class="bbCodeBlock--quote"><div class="bbCodeBlock-title">Bob</div>a</div>',
            [("quoted", "a")],
        ),
        ("mybb", BOX.format("", "<cite>Bob</cite>", "a"), [("quoted", "a")]),
        ("mybb", BOX.format("spoiler-box", '<div onclick="x">Title</div>', "a"), [("said", "a")]),
        ("mybb", BOX.format("hide-box", "", BOX.format("", "", "a")), [("quoted", "a")]),
        ("mybb", BOX.format("hide-box", "", LOCKED), [("doubtful", LOCKED)]),
    ],
)
def test_boxes_on_a_page(forum, body, expected):
    (message,) = read(pages.page(forum, [("Аня", SENT, body)], is_html=True))
    assert [found for found in roles(message) if found[0] != "signature"] == expected


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ('{"messages": [\n{]}', "inbox.bad-json", 2),
        ('{"name": "x"}', "inbox.not-a-chat", 0),
        ('```json\n{"name": "x", "messages": []}\n```', "inbox.bad-json", 1),
        ('{"messageCount": 1, "channel": {}, "messages": [1]}', "inbox.bad-message", 0),
        ('{"messages": [1]}', "inbox.bad-message", 0),
        ("<html><form>Log in</form></html>", "inbox.not-a-thread", 0),
        ("25/03/2024, 14:05 - Bob: a\n45/45/2024, 14:05 - Bob: a", "file.bad-date", 2),
    ],
)
def test_what_cannot_be_read_is_refused(text, code, line):
    with pytest.raises(CampaignError) as raised:
        read(text)
    assert [(p.code, p.where.line) for p in raised.value.problems] == [(code, line)]


def test_a_stored_mark_still_fits_its_message():
    message = Message("", None, (Stretch("звоните +7 912 345-67-89 или 345-67-89"),))
    assert message.mark == sha256(" звоните … или 345-67-89".encode()).hexdigest()[:12]


@pytest.mark.parametrize(
    "byline",
    ["{} 14:05", "{} вчера в 14:05", "{} — 25.03.2024 14:05", "#12 Сегодня 14:05:09\n{}"],
)
def test_a_strangers_post_in_a_paste_is_not_the_last_players(byline):
    posts = [("Аня", "one\nsee you at 19:00"), ("Cat", "two"), ("Bob", "three")]
    text = "".join(f"{byline.format(name)}\n{said}\n" for name, said in posts)
    assert [(author, said) for author, _, said in told(text)] == posts


def test_the_gms_line_in_a_paste_is_not_the_last_players():
    assert [m.author for m in read("Аня: one\nМастер: two\nBob: three")] == ["Аня", "Мастер", "Bob"]


def test_a_quotation_in_a_copied_page_is_doubtful_up_to_a_blank_line():
    first, second = read("Bob\nАня написал(а):\nwar\nmore\n\nmine\nАня\nhers")
    assert roles(first)[1:] == [("doubtful", "war"), ("doubtful", "more"), ("said", "mine")]
    assert second.said == "hers"


@pytest.mark.parametrize("mark", "»|·")
@pytest.mark.parametrize("stranger", ["Прохожий_5", "просто мимо шёл"])
def test_a_mark_before_the_date_is_no_part_of_any_authors_name(mark, stranger):
    text = f"Аня {mark} 25 мар 2024, 14:05\none\n\n{stranger} {mark} 25 мар 2024, 14:05\ntwo"
    assert told(text) == [("Аня", SENT, "one"), (stranger, SENT, "two")]
