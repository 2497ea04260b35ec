"""Threads as forums and chats save them. A post is an author, a time and its text or HTML."""

import json
from html import escape

PAGES = {
    "phpbb": """<div id="p{n}" class="post has-profile"><dl class="postprofile"><dt>
<div class="avatar-container"></div><a href="#" class="username">{author}</a></dt>
<dd>Posts: 4</dd></dl>
<div class="postbody"><h3>Re: Turn</h3><p class="author">by <strong>{author}</strong> &raquo;
<time datetime="2001-01-01T00:00:00+00:00">{sent:%a %b %d, %Y %I:%M %p}</time></p>
<div class="content">{body}</div><div class="signature">I declare war</div></div></div>""",
    "xenforo": """<article class="message" data-author="{author}" data-content="post-{n}">
<time datetime="{sent:%Y-%m-%dT%H:%M:%S}+0300">{sent:%b %d, %Y}</time>
<article class="message-body"><div class="bbWrapper">{body}</div></article>
<aside class="message-signature"><div class="bbWrapper">I declare war</div></aside></article>""",
    "mybb": """<div id="p{n}" class="post">
<h3><a class="permalink">{sent:%Y-%m-%d %H:%M:%S}</a></h3>
<ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>{author}</a></li></ul>
<div class="post-content"><p>{body}</p><p class="lastedit">Отредактировано</p>
<dl class="post-sig"><dd>I declare war</dd></dl></div></div>""",
}


def page(forum, posts, *, is_html=False):
    shown = (
        PAGES[forum].format(
            n=n, author=escape(author), sent=sent, body=text if is_html else as_html(text)
        )
        for n, (author, sent, text) in enumerate(posts, 1)
    )
    return "<!DOCTYPE html><html><body>" + "\n".join(shown) + "</body></html>"


def as_html(text):
    return escape(text).replace("  ", "&nbsp; ").replace("\n", "<br>\n")


def whatsapp(posts):
    return "".join(f"{sent:%d.%m.%Y, %H:%M} - {author}: {text}\n" for author, sent, text in posts)


def telegram(posts):
    messages = [
        {"id": n, "type": "message", "date": sent.isoformat(), "from": author, "text": text}
        for n, (author, sent, text) in enumerate(posts, 1)
    ]
    return json.dumps({"name": "Club", "messages": messages}, ensure_ascii=False)


def telegram_page(posts, *, is_html=False):
    """With `is_html`, a text is all that follows the sender's name. No author joins a message."""
    blocks = []
    for n, (author, sent, text) in enumerate(posts, 1):
        name = f'<div class="from_name">\n{escape(author)} \n</div>' if author else ""
        words = escape(text).replace("\n", "<br>")
        blocks.append(
            f"""<div class="message default clearfix{" joined" * (not author)}" id="message{n}">
<div class="body"><div class="pull_right date details" title="{sent:%d.%m.%Y %H:%M:%S} UTC+03:00">
{sent:%H:%M}</div>{name}
{text if is_html else f'<div class="text">{words} </div>'}</div></div>"""
        )
    day = '<div class="message service" id="message-1"><div class="body details">Day</div></div>'
    return f'<!DOCTYPE html><html><body><div class="history">{day}{"".join(blocks)}</div></html>'


def discord_text(posts):
    rule = "=" * 62
    shown = "".join(
        f"[{sent:%m/%d/%Y %I:%M %p}] {name}\n{text}\n\n\n" for name, sent, text in posts
    )
    end = f"{rule}\nExported {len(posts)} message(s)\n{rule}\n"
    return f"{rule}\nGuild: Club\nChannel: orders\n{rule}\n\n{shown}{end}"
