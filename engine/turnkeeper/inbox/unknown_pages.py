"""A saved page of unknown markup: its text is cut at the authors' names, as a paste is."""

import re
from dataclasses import replace
from itertools import islice

from bs4 import Tag

from turnkeeper.inbox.html_text import laid_out, one_line_text
from turnkeeper.inbox.messages import IsPlayer, Message, Source
from turnkeeper.inbox.pastes import pasted_messages

_PROFILE = re.compile(r"member|user|profile|/u/", re.IGNORECASE)
# It stands beside each of an author's posts, and changes from one save to the next.
_COUNTER = re.compile(
    r"(?:posts|messages|likes|сообщени[йя]|постов|симпатии|карма):?\s*[\d,. ]+", re.IGNORECASE
)


def unknown_page_messages(page: Tag, source: Source) -> list[Message]:
    """Returns the page's posts, all in doubt, or nothing unless a player wrote one."""
    links = _author_links(page, source.is_player)
    names = set(map(one_line_text, links))
    linked = source._replace(is_player=lambda name: name in names or source.is_player(name))
    for tag in page.find_all(["dd", "dl", "li", "div", "span", "p"]):
        if len(tag.contents) < 6 and _COUNTER.fullmatch(" ".join(islice(tag.stripped_strings, 3))):
            tag.clear()
    for link in links:
        link.name = "div"  # so that it has a line of its own
    for block in page.find_all("div"):
        if block.parent and block.parent.name == "li":
            block.parent.name = "div"  # it holds a post, and needs no bullet
    for _ in range(2):
        posts = pasted_messages(laid_out(page), linked)
        if any(post.author and source.is_player(post.author) for post in posts):
            return [replace(post, line=0, doubt="page") for post in posts if post.author]
        for fallback in page.find_all("noscript"):
            fallback.name = "div"  # a page that scripts would have drawn has its posts only here
    return []


def _author_links(page: Tag, is_player: IsPlayer) -> list[Tag]:
    """Finds the links to profiles that are styled as a player's is, strangers' among them."""
    links = []
    for link in page.find_all("a", href=_PROFILE):
        name, before = one_line_text(link), link.previous_sibling
        is_mention = name.startswith("@") or (isinstance(before, str) and before.strip())
        if 0 < len(name) < 100 and not is_mention:
            tags = (link, link.parent or link)
            links.append((link, name, [(t.name, t.get_attribute_list("class")[:1]) for t in tags]))
    settings = {str(setting) for _, name, setting in links if is_player(name)}
    return [link for link, _, setting in links if str(setting) in settings]
